"""How well a practising student knows a topic, and which topic they should meet next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from quizgen.bank import Topic

Level = Literal["new", "weak", "learning", "mastered"]

_WEIGHTS = (5, 4, 3, 2, 1)
_PROOF = sum(_WEIGHTS[:3])  # One lucky answer is not mastery.
_WEAK_BELOW, _MASTERED_FROM = 0.6, 0.8
_WEAK_SHARE = 0.4
_REST = 2
_UNSEEN_BOOST = 8  # An evening on one chapter should reach all of its topics.


@dataclass(frozen=True)
class Mastery:
    shares: tuple[float, ...] = ()
    """The share of the points earned on each question, latest first."""

    @property
    def value(self) -> float:
        """From 0 to 1."""
        return self._earned / max(self._possible, _PROOF)

    @property
    def level(self) -> Level:
        if not self.shares:
            return "new"
        if self._earned < _WEAK_BELOW * self._possible:
            return "weak"
        return "mastered" if self.value >= _MASTERED_FROM else "learning"

    @property
    def _earned(self) -> float:
        return sum(weight * share for weight, share in zip(_WEIGHTS, self.shares, strict=False))

    @property
    def _possible(self) -> int:
        return sum(_WEIGHTS[: len(self.shares)])


def next_topic(
    topics: Mapping[str, Topic], mastery: Mapping[str, Mastery], recent: Sequence[str], rng: Random
) -> str:
    """`recent` is latest first. Weak topics get a fixed share, or a whole course would swamp them."""
    resting = recent[: max(min(_REST, len(topics) - 2), 0)]
    ready = [name for name in topics if name not in resting]
    weak = [name for name in ready if mastery[name].level == "weak"]
    if weak and rng.random() < _WEAK_SHARE:
        return rng.choice(weak)
    return rng.choices(ready, [_need(topics[name], mastery[name], name in recent) for name in ready])[0]


def _need(topic: Topic, mastery: Mastery, is_recent: bool) -> float:
    """A topic that was skipped has no answers, but has been seen."""
    boost = 1 if mastery.shares or is_recent else _UNSEEN_BOOST
    return (1.2 - mastery.value) * (2 if topic.starred else 1) * boost

"""The decisions that stand, filed so that those about one answer are found without reading the rest."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from quizgen.grading import decisions as d
from quizgen.grading.submission import Answer

_Decided = TypeVar("_Decided", d.ReadAs, d.SetMark)


@dataclass(frozen=True)
class StandingDecisions:
    """A decision's place is how many that stand were made before it."""

    decisions: tuple[d.Decision, ...] = ()
    wider: Mapping[int, d.Decision] = field(default_factory=dict)
    """By place, those that are not about single answers."""
    _keys: Mapping[str, Mapping[int, d.AboutKeys]] = field(default_factory=dict)
    """By template, and then by place."""
    _about: Mapping[d.Answers, Sequence[tuple[int, d.AboutAnswers]]] = field(default_factory=dict)
    _grouped: frozenset[int] = frozenset()

    @classmethod
    def of(cls, decisions: Iterable[d.Decision]) -> "StandingDecisions":
        return cls().followed_by(decisions)

    def followed_by(self, later: Iterable[d.Decision]) -> "StandingDecisions":
        later, wider = tuple(later), dict(self.wider)
        keys, about = dict(self._keys), dict(self._about)
        for place, decision in enumerate(later, len(self.decisions)):
            if isinstance(decision, d.AboutAnswers):
                about[decision.answers] = (*about.get(decision.answers, ()), (place, decision))
            else:
                wider[place] = decision
            if isinstance(decision, d.AboutKeys):
                keys[d.template_of(decision)] = {**keys.get(d.template_of(decision), {}), place: decision}
        grouped = {one.slot for one in d.subjects_in(later) if isinstance(one, d.IdenticalAnswers)}
        return StandingDecisions(self.decisions + later, wider, keys, about, self._grouped | grouped)

    def about(self, subject: d.Answers) -> Sequence[tuple[int, d.AboutAnswers]]:
        """With their places, oldest first."""
        return self._about.get(subject, ())

    def newest_first(self, kind: type[_Decided], subject: d.Answers, answer: Answer) -> list[_Decided]:
        """What was decided about one submission's answer says nothing of another's.

        A decision with no `written` is about whatever was written, so any about some other answer ends it,
        along with all before it.
        """
        found: list[_Decided] = []
        is_ended = False
        for _, decision in reversed(self.about(subject)):
            if not isinstance(decision, kind):
                continue
            if decision.written not in ("", answer.written):
                is_ended = True
            elif is_ended and not decision.written:
                break
            else:
                found.append(decision)
        return found

    def outlasts_doubt(self, answer: Answer, ranked: Sequence[d.AboutAnswers], one: d.AboutAnswers) -> bool:
        """`ranked` is all that was decided about the answer, the strongest first."""
        since = (x for x in ranked[: ranked.index(one) + 1] if self.place_of(x) >= self.place_of(one))
        return not answer.reopens(one, since)

    def place_of(self, decision: d.AboutAnswers) -> int:
        """Of the last time that it was made, against the same keys. It must be one that stands."""
        return max(place for place, one in self.about(decision.answers) if vars(one) == vars(decision))

    def keys_of(self, template: str) -> Mapping[int, d.AboutKeys]:
        """What was decided about its keys, by place."""
        return self._keys.get(template, {})

    def has_groups_in(self, slot: int) -> bool:
        """Whether anything was decided there under a fingerprint."""
        return slot in self._grouped

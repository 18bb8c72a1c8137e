"""Which of a person's marks for an answer counts, once the keys that they were given against have changed."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from quizgen import answers
from quizgen.answers import Key
from quizgen.exam.model import Part
from quizgen.grading import notes
from quizgen.grading.decisions import SetMark, digest
from quizgen.grading.judging import as_said, matches
from quizgen.grading.marks import Mark, Outcome
from quizgen.language import Language

_LENGTH = 6
"""Of each key's digest in a seal."""


def seal_of(part: Part) -> str:
    """Stands for the part's keys, as `SetMark.against`. Records hold these, so the way must not change."""
    return "".join(sorted(_credited(part)))


def _credited(part: Part) -> dict[str, Key | None]:
    """Each thing that earns the points, by its digest. A rubric is one such thing, since all of it counts."""
    if not answers.is_automatic(part.form.kind):
        return {_digest([item.text.split() for item in part.rubric]): None}
    keys: Iterable[Key] = part.keys
    if part.form.kind == "text":
        keys = (Key([term]) for key in part.keys for term in key.value)
    return {_digest(key.value): key for key in keys}


def _digest(value: object) -> str:
    """A formula that is only rearranged may move a key's last digits."""
    rounded = json.loads(json.dumps(value), parse_float=lambda text: float(f"{float(text):.9g}") + 0.0)
    return digest(rounded)[:_LENGTH]


@dataclass(frozen=True)
class Seen:
    """What earned a part's points when a person marked it, or earns them now."""

    part: Part
    """As the decisions that stood then, and still do, have it."""
    seal: str = ""
    """If given, it has the last word: the marker's sheet may have been older, or a decision undone since."""

    @property
    def names(self) -> set[tuple[str, int | None, int | None]]:
        """A key that is asked to other places is another key."""
        seal, form = self.seal or seal_of(self.part), self.part.form
        return {(seal[at : at + _LENGTH], form.places, form.figures) for at in range(0, len(seal), _LENGTH)}

    def credits(self, now: Mark) -> bool:
        known, said = _credited(now.part) | _credited(self.part), as_said(now.part, now.typed)
        keys = (key for name, *_ in self.names if (key := known.get(name)))
        return any(key == now.granted or matches(self.part, key, said) for key in keys)


@dataclass(frozen=True)
class Given:
    mark: SetMark
    seen: Seen
    place: int
    """Among the decisions that stand."""

    def holds_under(self, other: Seen, now: Mark) -> bool:
        old, new, score = self.seen.names, other.names, self.mark.score
        has_gained, has_lost = bool(new - old), bool(old - new)
        if now.verdict is Outcome.BLANK or not (has_gained or has_lost):
            return True
        if now.verdict is not Outcome.PENDING:
            if other.credits(now):
                return self.seen.credits(now)  # If it was right all along, the mark was no matter of the key.
            if not has_lost:
                return True
        return not ((has_gained and score < now.part.points) or (has_lost and score > 0))


def counting(given: Sequence[Given], keys: Seen, now: Mark) -> SetMark | None:
    """`given` has the strongest first, and `now` is automatic. A mark that was overruled never comes back."""
    for rank, one in enumerate(given):
        later = (stronger for stronger in given[:rank] if stronger.place > one.place)
        if one.holds_under(keys, now) and not any(one.holds_under(other.seen, now) for other in later):
            return one.mark
    return None


def after_lapse(given: Sequence[Given], now: Mark, language: Language) -> Mark:
    """No points that a person gave are taken away unseen."""
    last = counting(given, max(given, key=attrgetter("place")).seen, now) or given[0].mark
    if now.verdict is not Outcome.PENDING:
        if now.score >= max(last.score, given[0].mark.score):
            return now
        note = notes.FOR_A_PERSON[language]
        now = replace(
            now, verdict=Outcome.PENDING, score=0.0, mistake="", diagnosis=None, note=note, comment=""
        )
    why = notes.KEY_CHANGED[language].format(f"{last.score:g} / {now.part.points:g}")
    doubt = "" if now.doubt == notes.NOT_ENTERED[language] else now.doubt
    return replace(
        now,
        waits_again=True,
        doubt=now.doubt and notes.joined([why, doubt], language),
        comment=notes.joined([why, now.comment], language),
    )

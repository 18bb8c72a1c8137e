"""Whether a person's mark outlasts a change to the key that it was given against."""

import json
from collections.abc import Iterable
from dataclasses import replace

from quizgen import answers
from quizgen.answers import Key
from quizgen.exam.model import Part
from quizgen.grading import notes
from quizgen.grading.decisions import digest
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


def outlasts(score: float, seal: str, now: Mark) -> bool:
    """Whether so many points, given against the keys with this seal, still count. `now` is automatic."""
    old = {seal[start : start + _LENGTH] for start in range(0, len(seal), _LENGTH)}
    part, new = now.part, _credited(now.part)
    has_gained, has_lost = bool(new.keys() - old), bool(old - new.keys())
    if now.verdict is Outcome.BLANK or not (has_gained or has_lost):
        return True
    if now.verdict is Outcome.PENDING:
        return not ((has_gained and score < part.points) or (has_lost and score > 0))
    said = as_said(part, now.typed)
    if any(key and matches(part, key, said) for name, key in new.items() if name in old):
        return True  # It was right all along, so the mark was no matter of the key.
    return not has_lost and now.score < part.points


def after_lapse(score: float, now: Mark, language: Language) -> Mark:
    """No points that a person gave are taken away unseen."""
    if now.verdict is not Outcome.PENDING:
        if now.score >= score:
            return now
        note = notes.FOR_A_PERSON[language]
        now = replace(
            now, verdict=Outcome.PENDING, score=0.0, mistake="", diagnosis=None, note=note, comment=""
        )
    why = notes.KEY_CHANGED[language]
    doubt = "" if now.doubt == notes.NOT_ENTERED[language] else now.doubt
    return replace(
        now,
        waits_again=True,
        doubt=now.doubt and notes.joined([why, doubt], language),
        comment=notes.joined([why, now.comment], language),
    )

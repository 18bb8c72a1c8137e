"""One typed answer against several keys, and what it then earns."""

from collections.abc import Iterable
from typing import NamedTuple

from quizgen import answers
from quizgen.answers import Judgement, Key, Verdict
from quizgen.exam.model import Part


class Match(NamedTuple):
    judgement: Judgement
    key: Key


def best_match(part: Part, keys: Iterable[Key], typed: str) -> Match:
    """The reading that is best for the student. One that may be right beats one that is surely wrong."""
    matches = []
    for key in keys:
        match = Match(part.judge(typed, key), key)
        if match.judgement.verdict is Verdict.CORRECT:
            return match
        matches.append(match)
    return max(matches, key=lambda m: (m.judgement.verdict is Verdict.UNREADABLE, m.judgement.share))


def matches(part: Part, key: Key, typed: str) -> bool:
    return part.judge(typed, key).verdict is Verdict.CORRECT


def as_said(part: Part, typed: str) -> str:
    """What was typed, with an option's text as its letter."""
    return answers.as_letters(part.form, [option.text for option in part.options], typed)


def points_for(part: Part, judgement: Judgement, credit: float = 0.0) -> float:
    """`credit` is the share that a diagnosed mistake still earns. The student gets the larger."""
    if judgement.verdict is Verdict.CORRECT:
        return part.points
    if part.rubric:
        return sum((item.points for item in part.rubric if item.id in judgement.items), 0.0)
    return part.points * max(judgement.share, credit)

"""What parts are worth, and how a total is shared out among them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.exam.model import Part, Question

SMALLEST = 0.5


def share_out(total: float, weights: Sequence[float], least: Sequence[float]) -> list[float]:
    """Shares that add up to the total, in proportion to the weights, in whole points where that can be."""
    if sum(least) > total:
        raise QuizgenError(
            f"{total:g} points are too few; these questions need at least {sum(least):g}",
            f"{total:g} 分太少；这些题目至少需要 {sum(least):g} 分",
        )
    due = [total * weight / sum(weights) for weight in weights]
    whole = [float(math.ceil(minimum)) for minimum in least]
    if total % 1 == 0 and sum(whole) <= total:
        shares = _topped_up(whole, due, unit=1.0)
        # A whole point for every small piece may leave too little for a large one.
        if all(owed - share < 1 for owed, share in zip(due, shares, strict=True)):
            return shares
    return _topped_up(least, due, unit=SMALLEST)


def _topped_up(least: Sequence[float], due: Sequence[float], unit: float) -> list[float]:
    shares = list(least)
    for _ in range(round((sum(due) - sum(shares)) / unit)):
        shares[max(range(len(shares)), key=lambda index: due[index] - shares[index])] += unit
    return shares


def pieces_of(question: Question) -> list[float]:
    """The points of each thing that is marked on its own: a part, or an item of its rubric."""
    return [points for part in question.parts for points in [i.points for i in part.rubric] or [part.points]]


def worth(question: Question, total: float) -> Question:
    weights = pieces_of(question)
    if sum(weights) == total:
        return question
    shares = iter(share_out(total, weights, [SMALLEST] * len(weights)))
    parts: list[Part] = []
    for part in question.parts:
        rubric = tuple(replace(item, points=next(shares)) for item in part.rubric)
        parts.append(replace(part, rubric=rubric, points=sum(item.points for item in rubric) or next(shares)))
    return replace(question, parts=tuple(parts))

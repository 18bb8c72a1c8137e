"""What is asked, what is right, and what was made of a typed answer."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from quizgen.language import Phrase

KindName = str
"""A name in the table of kinds."""

Style = Literal["choice", "calculation", "symbolic", "short", "drawing"]
"""A sort of question, as a syllabus counts them."""

# `integer` means a positive whole number, `probability` lies in (0, 1), and a pair is a matrix's shape.
Domain = Literal["real", "positive", "integer", "probability"] | tuple[int, int]


class Verdict(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    BLANK = "blank"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Form:
    """How a part is asked. Nothing here depends on the key, so a student may see all of it."""

    kind: KindName
    places: int | None = None
    figures: int | None = None
    unit: str | None = None
    symbols: dict[str, Domain] = field(default_factory=dict)
    options: int = 5
    formulas: bool = True
    """Whether an unevaluated formula such as `3*3*64` may stand for its value."""


@dataclass(frozen=True)
class Key:
    """An answer to compare with, as JSON data: the right one, or the one that a mistake gives."""

    value: Any
    rounded: Any = None
    """What a student gets by rounding every step. Answers between this and `value` are accepted."""


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    share: float = 0.0
    """The part of the points earned: 1 when correct, and between 0 and 1 for partial credit."""
    value: Any = None
    """The one value that the student gave, in the form of `Key.value`, if there is one."""
    reason: Phrase | None = None
    """Why the answer is unreadable, or why it is wrong whatever the key is."""
    items: tuple[str, ...] = ()
    """The rubric items earned, where the kind marks by rubric."""

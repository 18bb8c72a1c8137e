"""A student who uses the right method, and rounds after every arithmetic operation.

The generator's own student rounds only at named steps. This one is independent of it, and tests it.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from quizgen import answers, engine
from quizgen.answers import Key, Verdict
from quizgen.bank import AskedPart
from quizgen.engine.record import Record, fields_of
from quizgen.errors import QuizgenError
from quizgen.exam.keys import Worked, key_value
from quizgen.exam.solver import Solution

EXTRA_DECIMALS = 2
_FEWEST_FIGURES = 3
_ENGINE = frozenset(engine.FUNCTIONS.values())


class _Rounding(np.ndarray[Any, Any]):
    """Carries the rounding into the engine's functions."""

    shorten: Callable[[Any], Any]

    def __array_finalize__(self, source: Any) -> None:
        self.shorten = getattr(source, "shorten", _bare)

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False, /) -> Any:
        return _watched(np.asarray(array), self.shorten)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        options.pop("out", None)
        result = getattr(ufunc, method)(*map(_bare, inputs), **options)
        return _watched(np.asarray(self.shorten(result)), self.shorten)


def _watched(value: Any, shorten: Callable[[Any], Any]) -> Any:
    if not isinstance(value, float | np.ndarray):
        return value
    watched = np.asarray(value).view(_Rounding)
    watched.shorten = shorten
    return watched


def _bare(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return np.asarray(value) if value.ndim else value.item()
    if isinstance(value, list | tuple):
        return type(value)(map(_bare, value))
    if isinstance(value, Record):
        return Record(**{name: _bare(field) for name, field in fields_of(value).items()})
    return value


class _Student(Solution):
    def __init__(self, exact: Solution, places: int | None, figures: int) -> None:
        super().__init__(exact.template, exact.givens)
        self.places, self.figures = places, figures

    def operate(self, function: Callable[..., Any], *operands: Any, **options: Any) -> Any:
        if function in _ENGINE:
            operands = tuple(_watched(operand, self.shorten) for operand in operands)
        return self.shorten(_bare(super().operate(function, *operands, **options)))

    def shorten(self, value: Any) -> Any:
        if isinstance(value, np.ndarray) and value.dtype.kind == "f":
            return np.reshape([self.shorten(entry) for entry in value.ravel().tolist()], value.shape)
        if not isinstance(value, float) or value == 0 or not math.isfinite(value):
            return value
        for_figures = self.figures - 1 - math.floor(math.log10(abs(value)))
        return round(float(value), for_figures if self.places is None else max(self.places, for_figures))


def parts_lost(worked: Worked, extra: int) -> list[str] | None:
    """The parts that such a student gets wrong with so many extra digits. None if no part is rounded."""
    parts = [
        part for part in worked.solution.template.asked if part.form.places is not None or part.form.figures
    ]
    students: dict[tuple[int | None, int], _Student] = {}
    lost = []
    for part in parts:
        places, figures = part.form.places, part.form.figures
        kept = (None, figures + extra) if figures else ((places or 0) + extra, _FEWEST_FIGURES)
        if kept not in students:
            students[kept] = _Student(worked.solution, *kept)
        if not _is_accepted(students[kept], part, worked.keys[part.name][0]):
            lost.append(part.name)
    return lost if parts else None


def _is_accepted(student: _Student, part: AskedPart, key: Key) -> bool:
    try:
        typed = answers.as_typed(part.form, Key(key_value(part, student.value(part.name))))
    except (QuizgenError, ValueError):
        return False
    return answers.judge(part.form, key, typed).verdict is Verdict.CORRECT

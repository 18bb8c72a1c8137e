"""Draws a template's numbers."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from textwrap import shorten
from typing import Any

import numpy as np

from quizgen.answers.numerals import magnitude
from quizgen.bank import Template
from quizgen.bank.expressions import Context, ExpressionError, Local, evaluate, message_of
from quizgen.bank.functions import CONSTANTS
from quizgen.bank.literals import is_expression, literal, packed
from quizgen.bank.noise import noise_in
from quizgen.bank.schema import Given, loop_ends
from quizgen.bank.series import Series
from quizgen.engine.limits import MAX_ENTRIES
from quizgen.engine.record import Record, fields_of
from quizgen.errors import QuizgenError
from quizgen.exam.solver import Givens, passes_of
from quizgen.exam.values import freeze, thaw
from quizgen.language import Message, Phrase
from quizgen.yamlfile import Place

Choose = Callable[[int], int]
"""Picks one of so many. At random on a paper; in turn when `check` goes through every variant."""
_TRIES_FOR_ONE_VALUE = 100
_LONGEST_SHOWN = 60
_TRUSTED_PLACES = 12


class Rejected(QuizgenError):
    """These numbers won't do, and others should be drawn."""

    def __init__(self, rule: str, place: Place) -> None:
        super().__init__(rule)
        self.place = place


def draw_givens(template: Template, rng: np.random.Generator, choose: Choose | None = None) -> Givens:
    drawing = _Drawing(template, rng, choose)
    for name, given in template.given.items():
        noise = noise_in([given.value, given.sample, given.one_of])
        try:
            # Solving with the values as they are stored is what lets grading reproduce the key.
            drawing.values[name] = thaw(freeze(drawing.draw(name, given), noise))
        except (TypeError, ValueError, ArithmeticError) as error:
            raise ExpressionError(name, message_of(error), ("given", name)) from None
        except ExpressionError as error:
            raise _with_drawn_values(error, template, drawing.values) from None
    return drawing.values


def variant_of(givens: Givens) -> str:
    """The same only for draws of a template that are solved alike."""
    return repr([freeze(value) for value in givens.values()])


@contextmanager
def naming_the_draw(template: Template, givens: Givens) -> Iterator[None]:
    """A failure inside says which numbers led to it."""
    try:
        yield
    except ExpressionError as error:
        raise _with_drawn_values(error, template, givens) from None


def _with_drawn_values(error: ExpressionError, template: Template, givens: Givens) -> ExpressionError:
    drawn = (name for name in givens if template.given[name].value is None)
    values = ", ".join(f"{name} = {shorten(str(_plain(givens[name])), _LONGEST_SHOWN)}" for name in drawn)
    return ExpressionError(error.source, error.cause, error.place, values)


def _plain(value: Any) -> Any:
    if isinstance(value, Series | list):
        return [_plain(entry) for entry in value]
    if isinstance(value, Record):
        return {name: _plain(field) for name, field in fields_of(value).items()}
    if isinstance(value, Phrase):
        return value["en"]
    return value.tolist() if isinstance(value, np.ndarray) else value


def _point_of_range(low: Any, high: Any, step: Any, index: int) -> Any:
    """Floats err by a share of the range's ends, however near 0 the point is."""
    point = low + index * step
    if not isinstance(point, float):
        return point
    return round(point, _TRUSTED_PLACES - magnitude(max(abs(low), abs(high))))


class _Drawing(Context):
    def __init__(self, template: Template, rng: np.random.Generator, choose: Choose | None) -> None:
        self.template, self.rng = template, rng
        self.choose = choose or (lambda count: int(rng.integers(count)))
        self.tries = 1 if choose else _TRIES_FOR_ONE_VALUE
        self.values: dict[str, Any] = {}

    def lookup(self, name: str) -> Any:
        if name in self.values:
            return self.values[name]
        return self.template.graph if name == "diagram" else CONSTANTS[name]

    def draw(self, name: str, given: Given) -> Any:
        if not given.loop:
            return self._draw_once(name, given, {})
        passes = passes_of(given.loop, [evaluate(end, self) for end in loop_ends(given.loop)], self).items()
        return Series.of({index: self.spend(self._draw_once(name, given, local)) for index, local in passes})

    def _draw_once(self, name: str, given: Given, local: Local) -> Any:
        if given.value is not None:
            return self._read(given.value, local, in_a_list=False)
        if given.sample:
            return evaluate(given.sample, self, local)
        count, value_at = self._candidates(given, local)
        excluded = np.ravel(evaluate(given.excluded, self, local)).tolist() if given.excluded else []
        shape = np.ravel(evaluate(given.shape, self, local)).tolist() if given.shape else []
        if math.prod(shape) > MAX_ENTRIES:
            raise OverflowError(
                Message(
                    f"an array may have at most {MAX_ENTRIES:,} entries",
                    f"数组不能超过 {MAX_ENTRIES:,} 个元素",
                )
            )
        entries: list[Any] = []
        for _ in range(math.prod(shape)):
            tries = (value_at(self.choose(count)) for _ in range(self.tries if count > 0 else 0))
            taken = excluded + entries if given.distinct else excluded
            entries.append(next((value for value in tries if not taken or value not in taken), None))
            if entries[-1] is None:
                raise Rejected(
                    Message(f"`{name}` has no value left to take", f"`{name}` 没有可取的值"), ("given", name)
                )
        if not shape:
            return entries[0]
        return np.reshape(entries, shape) if len(shape) > 1 else packed(entries)

    def _candidates(self, given: Given, local: Local) -> tuple[int, Callable[[int], Any]]:
        if given.between:
            low, high = evaluate(given.between, self, local)
            step = evaluate(given.step, self, local)
            return math.floor((high - low) / step + 1e-9) + 1, partial(_point_of_range, low, high, step)
        written = given.one_of or []
        if isinstance(written, list):
            return len(written), lambda index: self._read(written[index], local, in_a_list=True)
        items = list(evaluate(written, self, local))
        return len(items), lambda index: self.spend(items[index])

    def _read(self, written: Any, local: Local, *, in_a_list: bool) -> Any:
        known = {*self.values, *local, *["diagram"] * bool(self.template.graph)}
        if is_expression(written, known, in_a_list=in_a_list):
            return evaluate(written, self, local)
        if isinstance(written, list):
            return packed([self._read(entry, local, in_a_list=True) for entry in written])
        return literal(written)

"""Ways to spell a value out in a question's text or solution."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from quizgen.answers import format_number
from quizgen.engine.record import Record, fields_of
from quizgen.language import Message


@dataclass(frozen=True)
class Spelt:
    """A run of maths: each piece is LaTeX, or a value to print as it would be printed there."""

    pieces: tuple[Any, ...]


def _joined(values: Iterable[Any], sign: str) -> Spelt:
    entries = values.ravel().tolist() if isinstance(values, np.ndarray) else values
    return Spelt(tuple(piece for entry in entries for piece in (sign, entry))[1:])


def sum_of(values: Iterable[Any]) -> Spelt:
    """Written out as a sum: `3 + (-2) + 5`."""
    return _joined(values, " + ")


def product_of(values: Iterable[Any]) -> Spelt:
    """Written out as a product: `3 · (-2) · 5`."""
    return _joined(values, r" \cdot ")


def list_of(values: Iterable[Any]) -> Spelt:
    """Separated by commas, with no brackets."""
    return _joined(values, r",\ ")


def dot(left: Any, right: Any) -> Spelt:
    """A sum of products, entry by entry: `1 · 2 + (-3) · 4`."""
    pairs = zip(np.ravel(left).tolist(), np.ravel(right).tolist(), strict=True)
    return sum_of([product_of(pair) for pair in pairs])


def squares(values: Any) -> Spelt:
    """A sum of squares: `3² + (-2)²`."""
    return sum_of([Spelt((value, "^2")) for value in np.ravel(values).tolist()])


def column(values: Any) -> Any:
    """A vector as a column."""
    return np.reshape(values, (-1, 1))


def fixed(value: Any, places: int) -> Any:
    """A number or array with exactly this many decimals."""
    if not 0 <= places <= 12:
        raise ValueError(Message("`places` goes from 0 to 12", "`places` 应在 0 到 12 之间"))
    if np.ndim(value):
        return np.frompyfunc(lambda entry: fixed(entry, places), 1, 1)(value)
    return Spelt((format_number(float(value), places),))


def numbered(rows: Iterable[Record]) -> list[Record]:
    """A table with a first column that counts its rows from 1."""
    return [Record(**{"#": number}, **fields_of(row)) for number, row in enumerate(rows, 1)]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sum": sum_of,
    "product": product_of,
    "list": list_of,
    "dot": dot,
    "squares": squares,
    "column": column,
    "fixed": fixed,
    "numbered": numbered,
}

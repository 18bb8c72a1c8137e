"""A key as separate numbers with their accepted intervals, for software that only compares numbers."""

from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from quizgen.answers import tolerance
from quizgen.answers.kinds import kind_of
from quizgen.answers.model import Form, Key
from quizgen.answers.numerals import format_number

Span = tuple[Decimal, Decimal]
"""The lowest and the highest accepted value."""


@dataclass(frozen=True)
class Entry:
    place: tuple[int, ...]
    """Its index in a shape, vector or matrix. A single number has none."""
    value: Decimal
    """In the asked unit, and rounded as asked."""
    spans: tuple[Span, ...]


def entries(form: Form, key: Key) -> tuple[Entry, ...]:
    """Row by row. A key that isn't made of numbers has none."""
    kind = kind_of(form.kind)
    numbers = kind.numbers(form, key)
    if numbers is None:
        return ()
    form = form if kind.is_rounded else Form(form.kind)
    if not isinstance(numbers.value, list | tuple):
        return (_entry(form, (), numbers.value, numbers.rounded),)
    values = np.array(numbers.value, dtype=object)
    others = np.broadcast_to(np.array(numbers.rounded, dtype=object), values.shape)
    return tuple(
        _entry(form, place, values.item(place), others.item(place)) for place in np.ndindex(values.shape)
    )


def _entry(form: Form, place: tuple[int, ...], key: float, rounded: float | None) -> Entry:
    spans = tuple(
        (Decimal(format_number(low)), Decimal(format_number(high)))
        for low, high in tolerance.accepted_spans(form, key, rounded)
    )
    return Entry(place, Decimal(format_number(key, form.places, form.figures)), spans)

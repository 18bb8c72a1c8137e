"""The precision that a given is typed with. A length of 2.50 m says more than one of 2.5 m."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import MAX_PREC, Context, Decimal
from typing import Any

from quizgen.bank.literals import NUMBER
from quizgen.bank.schema import Given

# A given by itself, an entry or a field of it, or those spelt out by `show`. Not what is worked out from it.
_AS_DRAWN = re.compile(r"(?:show\.\w+\()?(\w+)(?:\[[^\]]*\]|\.\w+)*\)?")
_TRAILING_ZERO = re.compile(r"\.\d*0(?:[eE]|$)")
_UNLIMITED = Context(prec=MAX_PREC)


@dataclass(frozen=True)
class Precision:
    typed: Mapping[float, Decimal] = field(default_factory=dict)
    """The numbers that were typed with a last 0."""
    last_place: Decimal | None = None
    """A number that ends where all of a range's numbers do."""

    def digits(self, value: float) -> Decimal | None:
        """The value with the zeros that it was meant to have."""
        if not isinstance(value, float):
            return None
        if self.last_place is None:
            return self.typed.get(value)
        digits = _UNLIMITED.quantize(Decimal(repr(value)), self.last_place)
        return digits if float(digits) == value else None


def precision_of(source: str, givens: Mapping[str, Given]) -> Precision | None:
    """None unless the expression only prints a given."""
    match = _AS_DRAWN.fullmatch(source)
    if not match or not (given := givens.get(match[1])):
        return None
    if given.between:
        return Precision(last_place=_last_place(given.between.strip("[]").split(","), given.step))
    numbers = filter(_TRAILING_ZERO.search, _numbers_in([given.value, given.one_of]))
    return Precision({float(number): Decimal(number) for number in numbers})


def _last_place(ends: list[str], step: str) -> Decimal | None:
    """By steps of 0.1, `[9.5, 10.5]` states one decimal, and `[-1, 1]` states none."""
    written = [number.strip() for number in (*ends, step)]
    if not all(map(NUMBER.fullmatch, written)) or not all("." in end for end in ends):
        return None
    numbers = list(map(Decimal, written))
    finest = min(numbers, key=lambda number: int(number.as_tuple().exponent))
    return finest if any(end.same_quantum(finest) for end in numbers[:-1]) else None


def _numbers_in(written: Any) -> Iterator[str]:
    if isinstance(written, list | dict):
        for entry in written.values() if isinstance(written, dict) else written:
            yield from _numbers_in(entry)
    elif isinstance(written, str) and NUMBER.fullmatch(written):
        yield written

"""Banks come from colleagues, so no argument may buy unbounded memory or time."""

import math
from collections.abc import Iterable

MAX_ENTRIES = 10_000
MAX_DIGITS = 1_000
MAX_TERMS = 500  # of a symbolic expression
MAX_DEGREE = 64
MAX_SYMBOLIC_ENTRIES = 100


def check_entries(count: int, what: str = "entries") -> None:
    if count > MAX_ENTRIES:
        raise ValueError(f"too many {what}: the limit is {MAX_ENTRIES:,}")


def check_shape(shape: Iterable[int]) -> None:
    # An empty axis must not hide a huge one beside it.
    check_entries(math.prod(max(side, 1) for side in shape))


def check_digits(digits: float) -> None:
    if digits > MAX_DIGITS:
        raise ValueError(f"the number is too long: the limit is {MAX_DIGITS:,} digits")

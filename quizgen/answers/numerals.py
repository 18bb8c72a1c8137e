"""Numbers as decimal text, rounded half away from zero."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from numbers import Integral, Real
from typing import Any

from quizgen.language import Message

_WIDE = Context(prec=800, rounding=ROUND_HALF_UP)
# The last digits of a computed float are noise, and would decide a tie such as 2.675.
_TRUSTED_DIGITS = 14
_WHOLE_PART = re.compile(r"(?<![\d.])\d{5,}")
# A key is tested, typed and shown, and comes up on many papers. By type, since only floats lose digits.
_remembered = lru_cache(maxsize=4096, typed=True)


def _decimal(x: float) -> Decimal:
    if (type(x) is not float and isinstance(x, Integral)) or (abs(x) < 2**53 and x == int(x)):
        return Decimal(int(x))
    return Decimal(f"{float(x):.{_TRUSTED_DIGITS}g}")


def magnitude(x: float) -> int:
    """The power of ten of the first significant digit; 0 for zero."""
    return _decimal(x).adjusted()


@_remembered
def format_number(x: float, places: int | None = None, figures: int | None = None) -> str:
    """Plain decimal text, with its trailing zeros if `places` or `figures` is given."""
    number = _decimal(x)
    if not number.is_finite():
        raise ValueError(Message(f"{x} is not a finite number", f"{x} 不是有限的数"))
    if places is None and figures is not None:
        number = Context(prec=figures, rounding=ROUND_HALF_UP).plus(number)
        places = figures - 1 - number.adjusted()
    if places is not None:
        number = _WIDE.quantize(number, Decimal(1).scaleb(-places))
    return f"{number if number else abs(number):f}"


@_remembered
def _scientific(x: float, places: int | None, figures: int | None) -> tuple[str, int]:
    """Digits and a power of ten, which is 0 unless plain decimals would be hard to read or misleading."""
    plain = format_number(x, places, figures)
    power = Decimal(plain).adjusted()
    highest = math.inf if figures is None else figures - 1
    lowest = -6 if figures is None else -3
    if places is not None or not x or lowest <= power <= highest:
        return plain, 0
    digits = Decimal(plain).scaleb(-power)
    return (f"{digits.normalize():f}" if figures is None else f"{digits:.{figures - 1}f}"), power


def typed_number(x: float, places: int | None = None, figures: int | None = None) -> str:
    digits, power = _scientific(x, places, figures)
    return f"{digits}e{power}" if power else digits


def latex_number(x: float, places: int | None = None, figures: int | None = None) -> str:
    digits, power = _scientific(x, places, figures)
    if power:
        return rf"{digits} \times 10^{{{power}}}"
    return _WHOLE_PART.sub(lambda whole: f"{int(whole[0]):,}".replace(",", r"\,"), digits)


def finite_number(value: Any) -> int | float:
    """A computed number (Python's, NumPy's or SymPy's) as a plain one."""
    if getattr(value, "size", None) == 1 and hasattr(value, "item"):
        value = value.item()
    if isinstance(value, bool) or not (isinstance(value, Real) or getattr(value, "is_number", False)):
        raise ValueError(Message(f"expected a number, but got {value!r}", f"结果应为一个数，却是 {value!r}"))
    try:
        number = float(value)
    except (TypeError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(Message("the value is not a finite real number", "结果不是有限的实数"))
    return int(value) if isinstance(value, Integral) else number


def whole_number(value: Any) -> int:
    number = finite_number(value)
    if abs(number - round(number)) > 1e-9:
        raise ValueError(
            Message(f"expected a whole number, but got {number}", f"结果应为整数，却是 {number}")
        )
    return round(number)

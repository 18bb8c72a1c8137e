"""Functions of each entry, on numbers, arrays and symbols alike."""

import builtins
import decimal
from collections.abc import Callable
from typing import Any

import numpy as np

from quizgen.engine.limits import MAX_DIGITS, check_digits
from quizgen.engine.values import Tensor, Whole, cancelled, cas, holds_symbols, like

__all__ = [
    "abs", "acos", "asin", "atan", "atan2", "ceil", "clip", "cos", "degrees", "exp", "floor", "ln", "log2",
    "log10", "maximum", "minimum", "radians", "relu", "round", "sigmoid", "sign", "sin", "softmax", "sqrt",
    "tan", "tanh", "terminates", "where",
]  # fmt: skip

_DECIMALS = decimal.Context(prec=2 * MAX_DIGITS + 2)
_WIDEST_ANGLE = 1000
_NEAR_ONE = 1e-3


def _apply(ufunc: Callable[..., Any], name: str, *args: Any) -> Any:
    if any(map(holds_symbols, args)):
        return cas().apply(name, *args)
    return ufunc(*args)


def _real(x: Any) -> Any:
    """NumPy has no square root for a Python integer past 64 bits, and uses half precision for booleans."""
    if isinstance(x, int):
        return float(x)
    if isinstance(x, np.ndarray) and x.dtype.kind in "bO" and not holds_symbols(x):
        return x.astype(float)
    return x


def _wave(ufunc: Callable[..., Any], name: str, angle: Any) -> Any:
    """cos(π/2) is 0, though the float that stands for π/2 is a little off."""
    if holds_symbols(angle):
        return cas().apply(name, angle)
    return cancelled(ufunc(_real(angle)), np.minimum(np.abs(np.asarray(_real(angle))), _WIDEST_ANGLE))


def _logarithm(ufunc: Callable[..., Any], x: Any, *base: int) -> Any:
    """That of 0.1 · 3 / 0.3 is 0, though in floats this is not quite 1."""
    if holds_symbols(x):
        return cas().apply("log", x, *base)
    return cancelled(ufunc(_real(x)), _NEAR_ONE)


def sqrt(x: Tensor) -> Any:
    """The square root."""
    return _apply(np.sqrt, "sqrt", _real(x))


def exp(x: Tensor) -> Any:
    """e to the power x."""
    return _apply(np.exp, "exp", _real(x))


def ln(x: Tensor) -> Any:
    """The natural logarithm."""
    return _logarithm(np.log, x)


def log10(x: Tensor) -> Any:
    """The logarithm to base 10: a calculator's "log" key."""
    return _logarithm(np.log10, x, 10)


def log2(x: Tensor) -> Any:
    """The logarithm to base 2."""
    return _logarithm(np.log2, x, 2)


def sin(x: Tensor) -> Any:
    """The sine of an angle in radians."""
    return _wave(np.sin, "sin", x)


def cos(x: Tensor) -> Any:
    """The cosine of an angle in radians."""
    return _wave(np.cos, "cos", x)


def tan(x: Tensor) -> Any:
    """The tangent of an angle in radians."""
    return _wave(np.tan, "tan", x)


def asin(x: Tensor) -> Any:
    """arcsin x, in radians from −π/2 to π/2."""
    return _apply(np.arcsin, "asin", _real(x))


def acos(x: Tensor) -> Any:
    """arccos x, in radians from 0 to π."""
    return _apply(np.arccos, "acos", _real(x))


def atan(x: Tensor) -> Any:
    """arctan x, in radians between −π/2 and π/2."""
    return _apply(np.arctan, "atan", _real(x))


def atan2(y: Tensor, x: Tensor) -> Any:
    """The angle of the point (x, y), in radians above −π and up to π: the phase of x + jy."""
    # Adding 0 clears a negative zero, which would give −π.
    return _apply(np.arctan2, "atan2", _real(y) + 0, _real(x) + 0)


def degrees(x: Tensor) -> Any:
    """An angle in radians, as degrees."""
    return _apply(np.degrees, "deg", _real(x))


def radians(x: Tensor) -> Any:
    """An angle in degrees, as radians."""
    return _apply(np.radians, "rad", _real(x))


def tanh(x: Tensor) -> Any:
    """(eˣ − e⁻ˣ) / (eˣ + e⁻ˣ)."""
    return _apply(np.tanh, "tanh", _real(x))


def sigmoid(x: Tensor) -> Any:
    """σ(x) = 1 / (1 + e⁻ˣ). Of a symbol it stays σ(x), with derivative σ(x)(1 − σ(x))."""
    if holds_symbols(x):
        return cas().apply("sigma", x)
    with np.errstate(over="ignore"):  # e⁻ˣ = ∞ rightly gives 0
        return 1 / (1 + np.exp(-_real(x)))


def relu(x: Tensor) -> Any:
    """max(0, x)."""
    return maximum(x, 0)


def softmax(x: Tensor, axis: Whole = -1) -> Any:
    """e^xᵢ / Σⱼ e^xⱼ along an axis; by default each row sums to 1. A score of -inf gets 0."""
    if not holds_symbols(x):
        # Shift only scores whose powers would leave a float's range; otherwise work as a student does.
        top = np.max(x.view(np.ndarray), axis=axis, keepdims=True)
        if np.any(np.abs(top) > 30):
            x = x - top
    powers = exp(x)
    return powers / np.sum(powers, axis=axis, keepdims=True)


def abs(x: Tensor) -> Any:
    """The absolute value."""
    return _apply(builtins.abs, "Abs", x)


def sign(x: Tensor) -> Any:
    """−1, 0 or 1."""
    return _apply(np.sign, "sign", x)


def maximum(a: Tensor, b: Tensor) -> Any:
    """The larger of a and b, entry by entry."""
    return _apply(np.maximum, "Max", a, b)


def minimum(a: Tensor, b: Tensor) -> Any:
    """The smaller of a and b, entry by entry."""
    return _apply(np.minimum, "Min", a, b)


def clip(x: Tensor, low: Tensor, high: Tensor) -> Any:
    """Each entry held between low and high."""
    return minimum(maximum(x, low), high)


def where(condition: Tensor, if_true: Tensor, if_false: Tensor) -> Any:
    """Entry by entry, if_true where the condition holds and if_false elsewhere."""
    return like(np.where(condition, if_true, if_false), if_true, if_false)


def _to_places(x: Any, places: int, mode: str) -> Any:
    check_digits(builtins.abs(places))
    if isinstance(x, np.ndarray):
        entries = [_to_places(entry, places, mode) for entry in x.ravel().tolist()]
        return like(np.array(entries).reshape(x.shape), x)
    if not isinstance(x, int) and not np.isfinite(float(x)):
        return x
    # Fifteen figures recover the decimal that a float stands for: 2.675, not 2.67499999999999982.
    exact = decimal.Decimal(int(x) if x == int(x) else f"{float(x):.15g}")
    rounded = exact.quantize(decimal.Decimal(1).scaleb(-places), mode, _DECIMALS)
    return int(rounded) if places <= 0 or isinstance(x, int) else float(rounded) + 0.0


def floor(x: Tensor) -> Any:
    """Rounded down to a whole number."""
    return cas().apply("floor", x) if holds_symbols(x) else _to_places(x, 0, decimal.ROUND_FLOOR)


def ceil(x: Tensor) -> Any:
    """Rounded up to a whole number."""
    return cas().apply("ceiling", x) if holds_symbols(x) else _to_places(x, 0, decimal.ROUND_CEILING)


def round(x: Tensor, places: Whole = 0) -> Any:
    """Rounded as on paper, a half going away from zero: round(2.675, 2) is 2.68."""
    return _to_places(x, places, decimal.ROUND_HALF_UP)


def terminates(x: Tensor, places: Whole) -> bool:
    """Whether every entry is exact at that many decimals. For keeping numbers friendly."""
    entries = np.array(x, dtype=float)
    if not np.all(np.isfinite(entries)):
        return False
    rounded = np.array(round(entries, places), dtype=float)
    return bool(np.allclose(entries, rounded, rtol=1e-14, atol=10.0 ** -max(12, places + 6)))

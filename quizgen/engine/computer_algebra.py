"""Every call into SymPy, bounded. Imported on first use, since SymPy is slow to load.

SymPy runs any string it is given as Python, so values enter through `to_sympy` alone.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
import sympy

from quizgen.engine.limits import MAX_DEGREE, MAX_TERMS, check_digits
from quizgen.engine.values import NOISE

PI = sympy.pi
_LARGEST_TERMS = 10**6
"""Of a fraction that a float is taken for: its numerator times its denominator."""


class sigma(sympy.Function):  # type: ignore[misc]
    """The sigmoid, left opaque so that keys stay short."""

    nargs = 1

    def fdiff(self, argindex: int = 1) -> Any:
        return self * (1 - self)

    def _eval_evalf(self, prec: int) -> Any:
        return (1 / (1 + sympy.exp(-self.args[0])))._eval_evalf(prec) if self.is_number else None

    def _eval_is_extended_real(self) -> Any:
        return self.args[0].is_extended_real


def to_sympy(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, sympy.Basic):
        return value
    if isinstance(value, int):
        return sympy.Integer(int(value))
    if isinstance(value, float):
        return sympy.Integer(int(value)) if value.is_integer() else sympy.Float(value)
    raise ValueError(f"expected a number or a symbolic expression, but got {value!r}")


def exact(value: Any) -> Any:
    """A float as the decimal fraction that it was written as."""
    if isinstance(value, float) and math.isfinite(value):
        return sympy.Rational(*Fraction(repr(value)).as_integer_ratio())
    return to_sympy(value)


def as_written(value: Any) -> Any:
    """A float as a short fraction if it is one, such as 1/3, and otherwise as a decimal."""
    if not isinstance(value, float):
        return to_sympy(value)
    fraction = Fraction(repr(value) if abs(value) < math.inf else value).limit_denominator(_LARGEST_TERMS)
    above, below = fraction.as_integer_ratio()
    is_decimal = abs(above) >= 100 and _LARGEST_TERMS % below == 0  # 3.14 is not written 157/50.
    is_short = below == 1 or (abs(above * below) <= _LARGEST_TERMS and not is_decimal)
    if is_short and math.isclose(fraction, value, rel_tol=NOISE):
        return sympy.Rational(above, below)
    return sympy.Float(value)


def _each(function: Callable[..., Any], *values: Any) -> Any:
    if any(isinstance(value, np.ndarray) and value.ndim for value in values):
        return np.frompyfunc(lambda *entries: _each(function, *entries), len(values), 1)(*values)
    return function(*map(to_sympy, values))


def apply(name: str, *values: Any) -> Any:
    """One of SymPy's functions, or `sigma`, on each entry."""
    function = sigma if name == "sigma" else getattr(sympy, name)

    def on_entry(first: Any, *others: Any) -> Any:
        if first.is_Matrix:
            entry = sympy.Dummy("entry", real=True)
            return first.applyfunc(sympy.Lambda(entry, function(entry, *others)))
        return function(first, *others)

    if len(values) > MAX_DEGREE:
        raise ValueError(f"too many symbolic values to compare: the limit is {MAX_DEGREE}")
    return _each(on_entry, *values)


def small(expr: Any) -> Any:
    for count, _ in enumerate(sympy.preorder_traversal(expr)):
        if count >= MAX_TERMS:
            raise ValueError(f"the expression is too large: the limit is {MAX_TERMS} terms")
    return expr


def _expansion(expr: Any) -> tuple[int, int]:
    """Upper bounds on the terms and the degree once multiplied out, refused as soon as they are too large."""
    parts = [_expansion(argument) for argument in expr.args if isinstance(argument, sympy.Expr)]
    terms, degree = 1, int(not expr.is_Number)
    if isinstance(expr, sympy.Add):
        terms, degree = sum(t for t, _ in parts), max(d for _, d in parts)
    elif isinstance(expr, sympy.Mul):
        terms, degree = math.prod(t for t, _ in parts), sum(d for _, d in parts)
    elif isinstance(expr, sympy.Pow | sympy.MatPow):
        # Expanding splits b**(n + 9) into b**n * b**9, so any number in the exponent may become a power.
        power = math.prod(math.ceil(abs(n)) + 1 for n in expr.exp.atoms(sympy.Number) if n.is_finite) - 1
        power = min(max(power, 1) ** max(parts[1][1], 1), MAX_DEGREE + 1)
        base_terms = parts[0][0]
        terms = base_terms**power if expr.is_Matrix else math.comb(base_terms + power - 1, power)
        degree = max(parts[0][1], 1) * power
    if terms > MAX_TERMS or degree > MAX_DEGREE:
        raise ValueError(
            f"the expression is too large: the limits are {MAX_TERMS} terms and degree {MAX_DEGREE}"
        )
    return terms, degree


def _expandable(expr: Any) -> Any:
    _expansion(small(expr))
    return expr


def expand(expr: Any) -> Any:
    return _each(lambda entry: sympy.expand(_expandable(entry)), expr)


def factor(expr: Any) -> Any:
    return _each(lambda entry: sympy.factor(_expandable(entry)), expr)


def _symbol(value: Any) -> Any:
    if not isinstance(value, sympy.Symbol | sympy.MatrixSymbol):
        raise ValueError(f"expected a symbol, but got {value!r}")
    return value


def derivative(expr: Any, symbol: Any) -> Any:
    return _each(lambda entry: sympy.diff(small(entry), _symbol(symbol)), expr)


def _replace(expr: Any, values: dict[Any, Any]) -> Any:
    """Bottom up, so that a power is sized before SymPy works it out."""
    if expr in values:
        return values[expr]
    if not expr.free_symbols & values.keys():
        return expr
    arguments = [_replace(argument, values) for argument in expr.args]
    if expr.is_Pow and arguments[1].is_Rational:
        longest = max((max(abs(n.p), n.q) for n in arguments[0].atoms(sympy.Rational)), default=1)
        check_digits(abs(arguments[1]) * math.log10(longest))
    return expr.func(*arguments)


def substitute(expr: Any, symbols: Sequence[Any], values: Sequence[Any]) -> Any:
    pairs = {_symbol(symbol): small(to_sympy(value)) for symbol, value in zip(symbols, values, strict=True)}
    return _each(lambda entry: _replace(small(entry), pairs), expr)


def _float(expr: Any) -> float:
    if expr.free_symbols:
        raise ValueError(f"the expression still depends on {', '.join(sorted(map(str, expr.free_symbols)))}")
    # Inside out, so that a tower of powers is refused at its first storey past a float's range.
    for part in sympy.postorder_traversal(small(expr)):
        value = part.evalf(20)
        if not value.is_real or not math.isfinite(float(value)):
            raise ValueError("the expression has no finite real value")
    return float(value)


def value_of(expr: Any) -> Any:
    values = _each(_float, expr)
    return values.astype(float) if isinstance(values, np.ndarray) else values


def hadamard(a: Any, b: Any) -> Any:
    return sympy.HadamardProduct(a, b) if a.is_Matrix and b.is_Matrix else a * b


def diagonal(vector: Any) -> Any:
    return sympy.DiagMatrix(vector) if vector.is_Matrix else vector

"""Definite integrals by parts. SymPy's own search can take any length of time, so it is not used."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

import sympy

from quizgen.engine import computer_algebra

_WAVES = (sympy.exp, sympy.sin, sympy.cos)
_KNOWN = "`integrate` takes sums of powers, and of polynomials times exp, sin or cos of a linear term"
_DIVERGES = "the integral is not known to converge; check its ends, and which symbols are `positive`"


def integral(expr: Any, x: Any, low: Any, high: Any) -> Any:
    expr, x, low, high = map(computer_algebra.to_sympy, (expr, x, low, high))
    if not x.is_Symbol:
        raise ValueError(f"expected a symbol, but got {x!r}")
    terms = []
    for term in sympy.Add.make_args(computer_algebra.expand(expr)):
        factor, power, wave = _taken_apart(term, x)
        if wave == 1:
            area = _of_power(power, x, low, high)
        else:
            area = _by_parts(power, wave, x, high) - _by_parts(power, wave, x, low)
        terms += [factor * piece for piece in sympy.Add.make_args(area)]
    return _collected(computer_algebra.small(sympy.Add(*terms)))


def _collected(total: Any) -> Any:
    """One term for each exp, sin, cos or ln, with its coefficient cancelled down where that is shorter."""
    coefficients: dict[Any, Any] = defaultdict(int)
    for term in sympy.Add.make_args(total):
        coefficient, function = term.as_independent(sympy.Function, as_Add=False)
        coefficients[function] += coefficient
    return sympy.Add(*(_shortest(coefficient) * function for function, coefficient in coefficients.items()))


def _shortest(coefficient: Any) -> Any:
    if coefficient.is_Add and not coefficient.is_polynomial():
        with suppress(ValueError):  # Too large to factor, and right as it is.
            return min(coefficient, computer_algebra.factor(coefficient), key=sympy.count_ops)
    return coefficient


def _taken_apart(term: Any, x: Any) -> tuple[Any, Any, Any]:
    """The term as factor · x^power · wave."""
    factor, rest = sympy.factor_terms(term).as_independent(x, as_Add=False)
    power, wave = sympy.Integer(0), sympy.Integer(1)
    for piece in sympy.Mul.make_args(rest):
        base, exponent = piece.as_base_exp()
        if base == x and not exponent.has(x):
            power += exponent
        else:
            wave *= piece
    return factor, power, sympy.powsimp(wave)


def _of_power(power: Any, x: Any, low: Any, high: Any) -> Any:
    raised = power + 1
    is_clear_of_zero = (low * high).is_extended_positive
    if (not raised.is_positive and not is_clear_of_zero) or not (raised.is_zero or raised.is_nonzero):
        raise ValueError(_DIVERGES)
    if (low.is_infinite or high.is_infinite) and not raised.is_negative:
        raise ValueError(_DIVERGES)
    antiderivative = sympy.log(abs(x)) if raised.is_zero else x**raised / raised
    return _at(antiderivative, x, high) - _at(antiderivative, x, low)


def _by_parts(power: Any, wave: Any, x: Any, end: Any) -> Any:
    """The antiderivative of x^power · wave, at one end."""
    if not (isinstance(wave, _WAVES) and power.is_Integer and power >= 0):
        raise ValueError(_KNOWN)
    if (rate := sympy.diff(wave.args[0], x)).has(x):
        raise ValueError(_KNOWN)
    if end.is_infinite and not (isinstance(wave, sympy.exp) and (rate * sympy.sign(end)).is_negative):
        raise ValueError(_DIVERGES)
    total, polynomial, turn = sympy.Integer(0), x**power, 1 if isinstance(wave, sympy.exp) else -1
    while polynomial != 0:
        wave = turn * sympy.diff(wave, x) / rate**2  # Its second derivative is ±rate² times itself.
        total += polynomial * wave
        polynomial = -sympy.diff(polynomial, x)
    return _at(total, x, end)


def _at(antiderivative: Any, x: Any, end: Any) -> Any:
    """An infinite end gets this far only where the antiderivative dies away."""
    return sympy.Integer(0) if end.is_infinite else computer_algebra.substitute(antiderivative, [x], [end])

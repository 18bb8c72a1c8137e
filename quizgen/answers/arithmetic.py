"""The value of a formula without symbols: exact where it can be, and never costly."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from quizgen.answers.grammar import LARGEST
from quizgen.answers.reasons import DIVISION_BY_ZERO, TOO_LARGE, UNDEFINED, Unreadable, not_understood
from quizgen.answers.tree import Node

Value = Fraction | float

_MOST_EXACT_BITS = 2048
_LARGEST_FACTORIAL = 170


def _power(base: Value, exponent: Value) -> Value:
    if base == 0 and exponent < 0:
        raise ZeroDivisionError
    if isinstance(base, Fraction) and isinstance(exponent, Fraction) and exponent.denominator == 1:
        bits = max(base.numerator.bit_length(), base.denominator.bit_length())
        if bits * abs(exponent.numerator) <= _MOST_EXACT_BITS:
            return base**exponent.numerator
    return math.pow(base, exponent)


def _factorial(n: Value) -> Value:
    if n > _LARGEST_FACTORIAL:
        raise OverflowError
    if n != int(n):
        raise ValueError
    return Fraction(math.factorial(int(n)))


def _snapped(x: Value) -> Value:
    """A float that misses a whole number by rounding error alone, as log(8)/log(2) may, is that number."""
    if isinstance(x, float) and abs(x) < 1e12 and math.isclose(x, round(x), rel_tol=1e-15):
        return Fraction(round(x))
    return x


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "**": _power,
    "neg": operator.neg, "e": lambda: math.e, "pi": lambda: math.pi, "factorial": _factorial,
    "Max": max, "Min": min, "Abs": abs, "sigma": lambda x: math.exp(min(x, 0)) / (1 + math.exp(-abs(x))),
    "floor": lambda x: Fraction(math.floor(x)), "ceiling": lambda x: Fraction(math.ceil(x)),
    "exp": math.exp, "log": math.log, "sqrt": math.sqrt, "sin": math.sin, "cos": math.cos, "tan": math.tan,
    "sinh": math.sinh, "cosh": math.cosh, "tanh": math.tanh, "hadamard": operator.mul,
    "hadamard_power": _power, "asin": math.asin, "acos": math.acos, "atan": math.atan, "atan2": math.atan2,
}  # fmt: skip


def evaluate(node: Node) -> Value:
    if node.op == "number":
        return node.number
    return operate(node.op, list(map(evaluate, node.args)))


def operate(op: str, operands: list[Value]) -> Value:
    if op not in _OPERATIONS:
        raise not_understood(op)
    try:
        value: Value = _OPERATIONS[op](*operands)
    except ZeroDivisionError:
        raise Unreadable(DIVISION_BY_ZERO) from None
    except OverflowError:
        raise Unreadable(TOO_LARGE) from None
    except ValueError:
        raise Unreadable(UNDEFINED) from None
    size, denominator = (value, 1) if isinstance(value, float) else value.as_integer_ratio()
    if not abs(size) <= LARGEST * denominator:
        raise Unreadable(TOO_LARGE)
    return float(value) if denominator.bit_length() > _MOST_EXACT_BITS else _snapped(value)

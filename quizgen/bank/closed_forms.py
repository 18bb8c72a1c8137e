"""Keeps π, √2 and ln 2 exact for a formula, while everything else goes on seeing plain floats."""

import ast
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from quizgen.bank import operators
from quizgen.bank.functions import FUNCTIONS, record
from quizgen.engine.values import cas, is_symbolic

_MOST_OPERATIONS = 24
_ROOTS = 60
"""Only a root whose degree divides this is kept: 2^0.137 reads better as a decimal."""
_POWER = operators.BINARY[ast.Pow]
_ARITHMETIC = frozenset(
    [operators.BINARY[op] for op in (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow)]
    + [FUNCTIONS[name] for name in ("abs", "maximum", "minimum", "relu")]
)
_IRRATIONAL = frozenset(
    FUNCTIONS[name]
    for name in (
        "sqrt", "exp", "ln", "log2", "log10", "sin", "cos", "tan", "asin", "acos", "atan", "atan2",
        "radians", "degrees", "tanh", "sigmoid",
    )
)  # fmt: skip


class ClosedForm(float):
    """A float that can say how it was made. SymPy is loaded only if it is asked to."""

    formula: Callable[[], Any]
    operations: int

    @classmethod
    def of(cls, value: float, formula: Callable[[], Any], operations: int = 0) -> "ClosedForm":
        number = cls(value)
        number.formula, number.operations = formula, operations
        return number

    def __neg__(self) -> "ClosedForm":
        return self.of(-float(self), lambda: -self.formula(), self.operations + 1)


PI = ClosedForm.of(math.pi, lambda: cas().PI)


def operate(function: Callable[..., Any], operands: tuple[Any, ...], options: Mapping[str, Any]) -> Any:
    """Calls an operator or a function. Beside a symbol, a closed form takes part as its formula."""
    if function is record:
        return function(*operands, **options)
    is_algebra = function is FUNCTIONS["frac"] or _holds_a_formula(operands)
    convert = as_formula if is_algebra else _as_float
    named = {name: _each(convert, option) for name, option in options.items()}
    result = function(*_each(convert, operands), **named)
    if not isinstance(result, float) or options or not _has_closed_form(function, operands):
        return result
    operations = 1 + sum(getattr(operand, "operations", 0) for operand in operands)
    if operations > _MOST_OPERATIONS:
        return result
    return ClosedForm.of(result, lambda: _exactly(function, operands), operations)


def as_formula(value: Any) -> Any:
    """A closed form's formula, or its decimal if that is past the limits. Any other value as it is."""
    if isinstance(value, ClosedForm):
        with suppress(OverflowError):
            return value.formula()
    return _as_float(value)


def _as_float(value: Any) -> Any:
    return float(value) if isinstance(value, ClosedForm) else value


def _each(convert: Callable[[Any], Any], value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(_each(convert, entry) for entry in value)
    return convert(value)


def _holds_a_formula(value: Any) -> bool:
    return any(map(_holds_a_formula, value)) if isinstance(value, list | tuple) else is_symbolic(value)


def _has_closed_form(function: Callable[..., Any], operands: tuple[Any, ...]) -> bool:
    if not all(isinstance(operand, int | float) and math.isfinite(operand) for operand in operands):
        return False
    if function is _POWER and operands[1] % 1 and not isinstance(operands[1], ClosedForm):
        return math.isclose(operands[1] * _ROOTS, round(operands[1] * _ROOTS, 0))
    if function in _ARITHMETIC:
        return any(isinstance(operand, ClosedForm) for operand in operands)
    return function in _IRRATIONAL


def _exactly(function: Callable[..., Any], operands: tuple[Any, ...]) -> Any:
    formula = function(*(cas().as_written(as_formula(operand)) for operand in operands))
    operators.size_of(formula)
    return formula

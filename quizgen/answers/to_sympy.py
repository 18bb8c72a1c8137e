"""A formula's tree as a SymPy expression, for follow-through. No text ever reaches SymPy."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

import sympy
from sympy.matrices.expressions import hadamard_power

from quizgen.answers.model import Domain
from quizgen.answers.tree import Node, walk
from quizgen.engine import computer_algebra, symbolic
from quizgen.language import Message

_MOST_NODES = 300
_MOST_BITS = 256
_LARGEST_IN_EXPONENT = 1000


def _like(matrix: Any, other: Any) -> Any:
    """A scalar that is added to a matrix is added to each entry."""
    return other * sympy.OneMatrix(*matrix.shape) if matrix.is_Matrix and not other.is_Matrix else other


def _product(a: Any, b: Any) -> Any:
    no_matrix_product = a.is_Matrix and b.is_Matrix and a.cols != b.rows
    return computer_algebra.hadamard(a, b) if no_matrix_product else a * b


def _power(base: Any, exponent: Any) -> Any:
    entrywise = base.is_Matrix and not base.is_square
    return hadamard_power(base, exponent) if entrywise else base**exponent


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": lambda a, b: _like(b, a) + _like(a, b),
    "-": lambda a, b: _like(b, a) - _like(a, b),
    "*": _product,
    "/": operator.truediv,
    "**": _power,
    "neg": operator.neg,
    "e": lambda: sympy.E,
    "pi": lambda: sympy.pi,
    "transpose": lambda a: a.T if a.is_Matrix else a,
    "hadamard": computer_algebra.hadamard,
    "hadamard_power": hadamard_power,
    "diag": computer_algebra.diagonal,
}


def to_sympy(tree: Node, domains: Mapping[str, Domain]) -> Any:
    if sum(1 for _ in walk(tree)) > _MOST_NODES:
        raise ValueError(Message("the formula is too long to work with", "公式过长，无法处理"))
    try:
        return _build(tree, domains)
    except (TypeError, NotImplementedError) as error:
        raise ValueError(
            Message(f"the formula can't be worked with: {error}", f"无法处理这个公式：{error}")
        ) from None


def _build(node: Node, domains: Mapping[str, Domain]) -> Any:
    if node.op == "name":
        return symbolic.symbol(node.name, domains[node.name])
    if node.op == "identity":
        return sympy.Identity(int(node.number))
    if node.op == "number":
        value = node.number
        return _bounded(sympy.Integer(int(value)) if value.denominator == 1 else sympy.Float(float(value)))
    operands = [_build(child, domains) for child in node.args]
    # SymPy works out (2x)^n and exp(n ln 2) at once, however large n is.
    if node.op in ("**", "hadamard_power", "exp") and _largest(operands[-1]) > _LARGEST_IN_EXPONENT:
        raise ValueError(
            Message("the formula has too large an exponent to work with", "公式中的指数过大，无法处理")
        )
    if node.op in _OPERATIONS:
        return _bounded(_OPERATIONS[node.op](*operands))
    return _bounded(computer_algebra.apply(node.op, *operands))


def _largest(expr: Any) -> int:
    sizes = (
        max(abs(n.p), n.q) if n.is_Rational else int(abs(n)) for n in expr.atoms(sympy.Rational, sympy.Float)
    )
    return max(sizes, default=0)


def _bounded(expr: Any) -> Any:
    if _largest(expr).bit_length() > _MOST_BITS:
        raise ValueError(
            Message("the formula has too large a number to work with", "公式中的数过大，无法处理")
        )
    return expr

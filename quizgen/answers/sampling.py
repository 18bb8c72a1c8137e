"""Comparing two formulas by their values at fixed points of their symbols' domains."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quizgen.answers import arithmetic
from quizgen.answers.model import Domain
from quizgen.answers.reasons import TOO_COMPLEX, TOO_LARGE, Unreadable
from quizgen.answers.tokens import Symbols
from quizgen.answers.tree import Node, walk

Array = NDArray[np.float64]
"""A value at each point: shape (points,) for a scalar, and (points, rows, columns) for a matrix."""

# Smooth formulas that agree near 0 agree everywhere, and far from 0 they lose digits to cancellation.
# So the far points are used only for formulas with corners, or that are undefined near 0.
_NEAR_POINTS, _FAR_POINTS = 48, 48
_FEWEST_POINTS = 6
_CORNERS = frozenset(("Max", "Min", "Abs", "floor", "ceiling"))
_LARGEST_SIDE = 4
_LARGEST_MATRIX_POWER = 100
_MOST_POWERS_WITH_MATRICES = 24


class _ShapeMismatch(Exception):
    """The matrices don't fit together."""


@dataclass(frozen=True)
class Sample:
    values: Array | None
    """None when the formula's matrices don't fit together."""
    has_corners: bool


def _draw(domain: Domain, point: int, stream: random.Random) -> float:
    """Some points are all positive or all below 1, so that keys with many roots or logs are defined."""
    far, share = point >= _NEAR_POINTS, stream.random()
    if domain == "integer":
        return 1 + int(share * (60 if far else (5, 9, 20)[point % 3]))
    if domain == "probability":
        return 0.02 + 0.96 * share
    size = 300**share if far else 0.05 + share * (0.9 if point % 4 == 0 else 2.4)
    return size if domain == "positive" or point % 4 < 2 or stream.random() < 0.35 else -size


@lru_cache(maxsize=256)
def _points(symbols: Symbols) -> dict[str, Array]:
    count = _NEAR_POINTS + _FAR_POINTS
    # Matrices are shrunk: sides that differ still differ, and the work stays small.
    sides = sorted({side for _, domain in symbols if not isinstance(domain, str) for side in domain} - {1})
    shrunk = {1: 1} | {side: min(side, _LARGEST_SIDE + rank) for rank, side in enumerate(sides)}
    points = {f"identity {side}": np.tile(np.eye(small), (count, 1, 1)) for side, small in shrunk.items()}
    for name, domain in symbols:
        stream = random.Random(name)
        if isinstance(domain, str):
            points[name] = np.array([_draw(domain, point, stream) for point in range(count)], dtype=float)
        else:
            shape = (count, shrunk[domain[0]], shrunk[domain[1]])
            entries = np.reshape([stream.random() for _ in range(count * shape[1] * shape[2])], shape)
            entries[1::2] = 2 * entries[1::2] - 1
            points[name] = entries
    return points


def _is_matrix(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.ndim == 3


def _entrywise(function: Callable[..., Any], *operands: Any) -> Any:
    shapes = {operand.shape for operand in operands if _is_matrix(operand)}
    if len(shapes) > 1:
        raise _ShapeMismatch
    if shapes:
        operands = tuple(x if _is_matrix(x) else np.reshape(x, (-1, 1, 1)) for x in operands)
    return function(*operands)


def _product(left: Any, right: Any) -> Any:
    """The matrix product. Two vectors, or two matrices of one shape that have none, go entry by entry."""
    if _is_matrix(left) and _is_matrix(right) and left.shape[2] == right.shape[1]:
        product = left @ right
        return product[:, 0, 0] if product.shape[1:] == (1, 1) else product
    return _entrywise(np.multiply, left, right)


def _power(base: Any, exponent: Any) -> Any:
    if not _is_matrix(base) or base.shape[1] != base.shape[2] or _is_matrix(exponent):
        return _entrywise(np.power, base, exponent)
    exponents, result = np.broadcast_to(exponent, len(base)), np.full_like(base, np.nan)
    usable = (exponents == np.round(exponents)) & (np.abs(exponents) <= _LARGEST_MATRIX_POWER)
    factor, remaining = base.copy(), np.abs(np.where(usable, exponents, 0)).astype(int)
    if (inverted := usable & (exponents < 0)).any():
        factor[inverted] = np.linalg.inv(base[inverted])
    result[usable] = np.eye(base.shape[1])
    while remaining.any():
        result = np.where((remaining % 2 == 1)[:, None, None], result @ factor, result)
        factor, remaining = factor @ factor, remaining // 2
    return result


def _diag(vector: Any) -> Any:
    if not _is_matrix(vector):
        return vector
    if 1 not in vector.shape[1:]:
        raise _ShapeMismatch
    return vector * np.eye(max(vector.shape[1:]))


_MATRIX_OPERATIONS: dict[str, Callable[..., Any]] = {
    "*": _product, "**": _power, "diag": _diag,
    "transpose": lambda x: x.swapaxes(1, 2) if _is_matrix(x) else x,
}  # fmt: skip
_ENTRYWISE: dict[str, Callable[..., Any]] = {
    "+": np.add, "-": np.subtract, "/": np.divide, "neg": np.negative, "hadamard": np.multiply,
    "Max": np.maximum, "Min": np.minimum, "Abs": np.abs, "sigma": lambda x: 1 / (1 + np.exp(-x)),
    "floor": lambda x: np.floor(x + 1e-9), "ceiling": lambda x: np.ceil(x - 1e-9),
    "exp": np.exp, "log": np.log, "sqrt": np.sqrt, "sin": np.sin, "cos": np.cos, "tan": np.tan,
    "sinh": np.sinh, "cosh": np.cosh, "tanh": np.tanh, "hadamard_power": np.power,
    "asin": np.arcsin, "acos": np.arccos, "atan": np.arctan, "atan2": np.arctan2,
}  # fmt: skip


def _evaluate(node: Node, points: dict[str, Array]) -> Any:
    if node.op == "name":
        return points[node.name]
    if node.op == "identity":
        return points[f"identity {node.number}"]
    if node.op == "number":
        return node.number
    operands = []
    for child in node.args:  # A plain loop takes one stack frame for each level of a long product.
        operands.append(_evaluate(child, points))
    if not any(isinstance(operand, np.ndarray) for operand in operands):
        return arithmetic.operate(node.op, operands)
    operands = [x if isinstance(x, np.ndarray) else float(x) for x in operands]
    if node.op in _MATRIX_OPERATIONS:
        return _MATRIX_OPERATIONS[node.op](*operands)
    return _entrywise(_ENTRYWISE[node.op], *operands)


def check_work(trees: list[Node], symbols: Symbols) -> None:
    """A matrix's power is the one costly operation."""
    if any(map(_is_matrix, _points(symbols).values())):
        powers = sum(node.op == "**" for tree in trees for node in walk(tree))
        if powers > _MOST_POWERS_WITH_MATRICES:
            raise Unreadable(TOO_COMPLEX)


def sample(tree: Node, symbols: Symbols) -> Sample:
    has_corners = any(node.op in _CORNERS for node in walk(tree))
    try:
        with np.errstate(all="ignore"):
            values = _evaluate(tree, _points(symbols))
    except (_ShapeMismatch, np.linalg.LinAlgError):
        return Sample(None, has_corners)
    if not isinstance(values, np.ndarray):
        values = np.full(_NEAR_POINTS + _FAR_POINTS, float(values))
    return Sample(values, has_corners)


def _finite(values: Array) -> NDArray[np.bool_]:
    return np.asarray(np.isfinite(values).reshape(len(values), -1).all(axis=1))


def is_defined(key: Sample) -> bool:
    return key.values is not None and _finite(key.values).sum() >= _FEWEST_POINTS


def agree(key: Sample, answer: Sample) -> bool:
    """Whether the answer has the key's value wherever the key is defined."""
    if key.values is None or answer.values is None or key.values.shape != answer.values.shape:
        return False
    used = _finite(key.values)
    if not (key.has_corners or answer.has_corners) and used[:_NEAR_POINTS].sum() >= _FEWEST_POINTS:
        used[_NEAR_POINTS:] = False
    expected, given = key.values[used], answer.values[used]
    finite = _finite(given) if len(given) else used[:0]
    if not finite.all() or not len(given):
        # A few gaps are forgiven: (t^2 - 1)/(t - 1) is t + 1, though not at t = 1.
        if np.isinf(given).sum() > given.size / 4:
            raise Unreadable(TOO_LARGE)
        if finite.sum() <= 0.87 * len(given):
            return False
        expected, given = expected[finite], given[finite]
    with np.errstate(all="ignore"):
        size = np.abs(expected)
        error = np.abs(given - expected) / (size + 1e-3 * min(1.0, size.max() or 1.0))
    # Cancellation may cost digits at a few points, but a small extra term shows at most of them.
    return bool(error.max() < 1e-6 and np.count_nonzero(error > 1e-10) <= error.size / 4)

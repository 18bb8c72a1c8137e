"""Making and rearranging lists and arrays."""

import builtins
from typing import Any

import numpy as np

from quizgen.engine.limits import check_entries, check_shape
from quizgen.engine.values import (
    Items,
    Tensor,
    Whole,
    cas,
    is_symbolic,
    like,
    product,
    to_items,
    to_shape,
    to_tensor,
)  # fmt: skip

__all__ = [
    "array", "concat", "diag", "dot", "enumerate", "eye", "flatten", "flip", "len", "matrix_power", "ones",
    "outer", "range", "reshape", "reversed", "shape", "sorted", "stack", "zeros", "zip",
]  # fmt: skip


def _one_or_several(arguments: tuple[Any, ...]) -> Any:
    return arguments[0] if builtins.len(arguments) == 1 else arguments


def len(values: Items) -> int:
    """The number of items in a list, or of rows in a matrix."""
    return builtins.len(values)


def range(*bounds: Whole) -> list[int]:
    """range(stop) or range(start, stop, step): whole numbers up to, and not including, stop."""
    return to_items(builtins.range(*bounds))


def zip(*lists: Items) -> list[tuple[Any, ...]]:
    """Items paired by position, as far as the shortest list goes."""
    check_entries(builtins.sum(map(builtins.len, lists)))
    return list(builtins.zip(*lists, strict=False))


def enumerate(values: Items, start: Whole = 0) -> list[tuple[int, Any]]:
    """(position, item) for each item."""
    return list(builtins.enumerate(values, start))


def sorted(values: Items, reverse: bool = False) -> list[Any]:
    """A list from smallest to largest."""
    return builtins.sorted(values, reverse=reverse)


def reversed(values: Items) -> list[Any]:
    """A list from last to first."""
    return values[::-1]


def array(values: Tensor) -> Any:
    """A vector from a list, or a matrix from a list of rows."""
    return values


def zeros(*shape: Any) -> Any:
    """zeros(3), zeros(2, 3) or zeros(shape(x))."""
    return np.zeros(to_shape(_one_or_several(shape)), dtype=int)


def ones(*shape: Any) -> Any:
    """ones(3), ones(2, 3) or ones(shape(x))."""
    return zeros(*shape) + 1


def eye(n: Whole) -> Any:
    """The n×n identity matrix."""
    check_shape((n, n))
    return np.eye(n, dtype=int)


def diag(x: Tensor) -> Any:
    """A diagonal matrix from a vector, or the diagonal of a matrix."""
    if is_symbolic(x):
        return cas().diagonal(x)
    if np.ndim(x) == 1:
        check_shape((x.size, x.size))
    return like(np.diag(x), x)


def outer(a: Tensor, b: Tensor) -> Any:
    """abᵀ: entry (i, j) is aᵢbⱼ."""
    if is_symbolic(a) and is_symbolic(b):
        return a * b.T
    check_shape((np.size(a), np.size(b)))
    return np.ravel(a)[:, None] * np.ravel(b)


def dot(a: Tensor, b: Tensor) -> Any:
    """Σaᵢbᵢ for vectors; the matrix product for matrices."""
    return product(a, b)


def matrix_power(x: Tensor, n: Whole) -> Any:
    """A square matrix multiplied by itself n times, in floats."""
    check_entries(abs(n), "factors")
    return x**n if is_symbolic(x) else like(np.linalg.matrix_power(np.array(x, dtype=float), n), x)


def flip(x: Tensor, axis: int | None = None) -> Any:
    """Reversed along an axis, or along all of them: a kernel turned through 180°."""
    return np.flip(x, axis)


def reshape(x: Tensor, *shape: Any) -> Any:
    """The same entries, row by row, in a new shape: reshape(x, 2, 3). One side may be -1."""
    return np.reshape(x, to_shape(_one_or_several(shape)))


def flatten(x: Tensor) -> Any:
    """All entries, row by row, as a vector."""
    return np.ravel(x)


def _parts(parts: tuple[Any, ...]) -> list[Any]:
    tensors, size = [], 0
    for part in to_items(_one_or_several(parts)):
        tensors.append(to_tensor(part))
        size += np.size(tensors[-1])
        check_entries(size)
    return tensors


def concat(*parts: Any, axis: Whole = 0) -> Any:
    """Arrays joined end to end: concat(h, x) or concat([h, x]). With axis=1, side by side."""
    tensors = _parts(parts)
    return like(np.concatenate([np.atleast_1d(part) for part in tensors], axis=axis), *tensors)


def stack(*parts: Any, axis: Whole = 0) -> Any:
    """Arrays of one shape along a new axis: vectors become rows, or columns with axis=1."""
    tensors = _parts(parts)
    return like(np.stack(tensors, axis=axis), *tensors)


def shape(x: Tensor) -> tuple[Any, ...]:
    """The length of each axis."""
    return tuple(side if is_symbolic(side) and side.free_symbols else int(side) for side in np.shape(x))

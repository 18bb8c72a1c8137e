"""Sums, extremes and statistics of a collection."""

import builtins
import functools
import itertools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from quizgen.engine.basics.elementwise import sqrt
from quizgen.engine.values import (
    Axis,
    Tensor,
    Whole,
    cancelled,
    cas,
    holds_symbols,
    is_float,
    plain,
    to_items,
    to_tensor,
)

__all__ = [
    "all", "any", "argmax", "argmin", "argsort", "cumprod", "cumsum", "distinct", "l2norm", "max", "mean",
    "min", "prod", "sum", "variance",
]  # fmt: skip


def _exact(x: Any) -> Any:
    """Whole numbers as Python integers, which cannot overflow."""
    x = np.asanyarray(x)
    return x.astype(object) if type(x) is np.ndarray and x.dtype.kind in "biu" else x


def _entries(values: Any) -> Any:
    """A collection as an array. NumPy would turn a list with 2⁶³ in it into floats."""
    if not np.iterable(values) or isinstance(values, np.ndarray):
        return _exact(to_tensor(values))
    items = to_items(values)
    if builtins.all(isinstance(item, int) for item in items):
        return np.array([int(item) for item in items], dtype=object)
    return _exact(to_tensor(items))


def _narrow(result: Any) -> Any:
    return to_tensor(result) if isinstance(result, np.ndarray) else result


def _multiply(a: Any, b: Any) -> Any:
    return plain(a * b)  # refuses a runaway product as soon as it is too long


def sum(values: Any, axis: Axis = None) -> Any:
    """The sum of all entries, or along an axis: axis=0 adds up the rows, or a list of matrices."""
    x = _entries(values)
    total = np.sum(x, axis=axis)
    return cancelled(total, np.abs(np.asarray(x)).sum(axis)) if is_float(x) else _narrow(total)


def prod(values: Any, axis: Axis = None) -> Any:
    """The product of all entries, or along an axis. Of nothing, 1."""
    x = _entries(values)
    if x.dtype == object and axis is None:
        return functools.reduce(_multiply, x.flat, 1)
    return _narrow(np.prod(x, axis=axis))


def cumsum(values: Any) -> Any:
    """Running totals: a, a + b, a + b + c, ..."""
    x = _entries(values)
    totals = to_tensor(itertools.accumulate(x, operator.add))
    return cancelled(totals, np.abs(np.asarray(x)).cumsum(axis=0)) if is_float(x) else totals


def cumprod(values: Any) -> Any:
    """Running products: a, ab, abc, ..."""
    return to_tensor(itertools.accumulate(_entries(values), _multiply))


def _count(x: Any, axis: Axis) -> int:
    if np.size(x) == 0:
        raise ValueError("an empty list has no mean or variance")
    return int(np.size(x) if axis is None else np.prod(np.take(np.shape(x), axis)))


def mean(x: Tensor, axis: Axis = None) -> Any:
    """The mean of all entries, or along an axis: axis=0 gives one for each column."""
    return (sum(x, axis) if is_float(x) else np.sum(x, axis=axis)) / _count(x, axis)


def variance(x: Tensor, axis: Axis = None, ddof: Whole = 0) -> Any:
    """Σ(x − mean)² / (N − ddof). The course divides by N."""
    n = _count(x, axis)
    deviations = cancelled(x - np.sum(x, axis=axis, keepdims=True) / n, x)
    return np.sum(deviations**2, axis=axis) / (n - ddof)


def l2norm(x: Tensor, axis: Axis = None) -> Any:
    """√Σx², the length of a vector."""
    return sqrt(np.sum(x * x, axis=axis))


def _extreme(reduce: Callable[..., Any], name: str, values: tuple[Any, ...], axis: Axis) -> Any:
    x = _entries(values[0] if len(values) == 1 else values)
    if len(values) > 1 and x.ndim > 1:
        raise ValueError(f"to compare arrays entry by entry, use {name.lower()}imum(a, b)")
    if holds_symbols(x) and axis is None:
        return cas().apply(name, *x.flat)
    return _narrow(reduce(x, axis=axis))


def max(*values: Any, axis: Axis = None) -> Any:
    """The largest of several numbers, or of one collection (along an axis, if given)."""
    return _extreme(np.max, "Max", values, axis)


def min(*values: Any, axis: Axis = None) -> Any:
    """The smallest of several numbers, or of one collection (along an axis, if given)."""
    return _extreme(np.min, "Min", values, axis)


def argmax(x: Tensor, axis: int | None = None) -> Any:
    """The position of the largest entry, from 0. A tie goes to the first."""
    return np.argmax(np.array(x), axis=axis)


def argmin(x: Tensor, axis: int | None = None) -> Any:
    """The position of the smallest entry, from 0. A tie goes to the first."""
    return np.argmin(np.array(x), axis=axis)


def argsort(x: Tensor) -> Any:
    """Positions, from 0, of the entries from smallest to largest. Ties keep their order."""
    return np.argsort(np.array(x), kind="stable")


def all(conditions: Tensor) -> bool:
    """Whether every entry is true."""
    return bool(np.all(np.array(conditions)))


def any(conditions: Tensor) -> bool:
    """Whether at least one entry is true."""
    return bool(np.any(np.array(conditions)))


def distinct(*values: Any) -> bool:
    """Whether no two entries are equal, in one collection or among several arguments.

    Floats that agree to 12 figures are equal. In a list of shapes or other tuples, each is one entry.
    """
    items = values[0] if len(values) == 1 else values
    entries = to_items(items.ravel().tolist() if isinstance(items, np.ndarray) else items)
    if not builtins.all(isinstance(entry, str | tuple) for entry in entries):
        entries = _entries(entries).ravel().tolist()
    keys = {float(f"{entry:.12g}") if isinstance(entry, float) else entry for entry in entries}
    return len(keys) == len(entries)

"""Samplers of numbers that suit a hand calculator. Bounds include both ends."""

import functools
import itertools
import math
from typing import Any

import numpy as np
from numpy.random import Generator

from quizgen.engine.detection import iou_matrix
from quizgen.engine.limits import check_entries, check_shape
from quizgen.engine.record import Record
from quizgen.engine.values import Count, Shape, Whole

__all__ = [
    "batch", "box_pair", "mask", "nms_boxes", "no_ties", "nonzero", "permutation", "probabilities",
    "symmetric", "whole_norm",
]  # fmt: skip

_ATTEMPTS = 200


def _pick(rng: Generator, options: Any) -> Any:
    return options[int(rng.integers(len(options)))]


def _between(low: int, high: int) -> Any:
    check_entries(high - low + 1, "values to draw from")
    return np.arange(low, high + 1)


def no_ties(rng: Generator, shape: Shape, low: Whole = -9, high: Whole = 9, zero: bool = True) -> Any:
    """Whole numbers that all differ, so that no max or vote is tied. With zero=False, none is 0."""
    values = _between(low, high)
    values = values if zero else values[values != 0]
    if len(values) < math.prod(shape):
        raise ValueError(f"{low} to {high} does not hold {math.prod(shape)} different values")
    return rng.choice(values, shape, replace=False)


def nonzero(rng: Generator, shape: Shape, low: Whole = -4, high: Whole = 4) -> Any:
    """Whole numbers other than 0. Where the bounds and size allow, both signs appear: inputs for a ReLU."""
    values = _between(low, high)
    entries = rng.choice(values[values != 0], math.prod(shape))
    if low < 0 < high and entries.size > 1:
        entries[:2] = rng.integers(low, 0), rng.integers(1, high + 1)
    return rng.permutation(entries).reshape(shape)


def permutation(rng: Generator, n: Whole) -> list[int]:
    """0 to n − 1 in a new order, never the original one."""
    check_entries(n)
    if n < 2:
        raise ValueError("only two or more items can be reordered")
    order = list(range(n))
    while order == sorted(order):
        rng.shuffle(order)
    return order


def mask(rng: Generator, shape: Shape, keep: Count = 0.8) -> Any:
    """A dropout mask with about that share of 1s, and always at least one 1 and one 0."""
    size = math.prod(shape)
    if size < 2:
        raise ValueError("a mask needs at least two units")
    kept = min(max(round(keep * size), 1), size - 1)
    return (rng.permutation(size) < kept).astype(int).reshape(shape)


def probabilities(rng: Generator, n: Whole, places: Whole = 1) -> Any:
    """n positive numbers with that many decimals, which sum to 1."""
    if not (1 <= places <= 4 and 1 <= n <= 10**places):
        raise ValueError("use 1 to 4 decimals, and enough of them for every entry to be positive")
    cuts = np.sort(rng.choice(10**places - 1, n - 1, replace=False)) + 1
    return np.diff(cuts, prepend=0, append=10**places) / 10**places


@functools.cache
def _patterns(n: int, halves: bool, square: bool) -> list[tuple[int, ...]]:
    """Sorted whole numbers from 0, whose mean and variance are friendly."""
    spread = {2: 10, 3: 10, 4: 12, 5: 12, 6: 10}.get(n, 8)
    patterns = []
    for rest in itertools.combinations_with_replacement(range(spread + 1), n - 1):
        if rest[-1] == 0 or sum(rest) * (2 if halves else 1) % n:
            continue
        scaled = n * sum(value**2 for value in rest) - sum(rest) ** 2  # n² times the variance
        root = math.isqrt(scaled)
        friendly = root**2 == scaled and root * (2 if halves else 1) % n == 0
        if friendly if square else 100 * scaled % n**2 == 0:
            patterns.append((0, *rest))
    return patterns


def batch(
    rng: Generator, rows: Whole, cols: Whole, *,
    axis: Whole = 0, square: bool = False, halves: bool = False, low: Whole = -4, high: Whole = 12,
) -> Any:  # fmt: skip
    """Whole numbers whose columns (rows, with axis=1) have a whole mean, and a variance above 0 with at most
    2 decimals. `square` makes the standard deviation whole; `halves` allows it and the mean to end in .5."""
    check_shape((rows, cols))
    n, count = (rows, cols) if axis == 0 else (cols, rows)
    if not 2 <= n <= 8:
        raise ValueError("a friendly batch has 2 to 8 values for each mean")
    patterns = [pattern for pattern in _patterns(n, halves, square) if pattern[-1] <= high - low]
    if not patterns:
        raise ValueError(f"no {n} whole numbers from {low} to {high} have such a mean and variance")
    lines = np.array([patterns[i] for i in rng.choice(len(patterns), count, replace=count > len(patterns))])
    lines = rng.permuted(lines + rng.integers(low, high - lines[:, -1:] + 1), axis=1)
    return lines.T if axis == 0 else lines


@functools.cache
def _whole_norms(n: int, high: int) -> list[tuple[int, ...]]:
    vectors = itertools.combinations_with_replacement(range(1, high + 1), n)
    return [vector for vector in vectors if math.sqrt(sum(x * x for x in vector)).is_integer()]


def whole_norm(rng: Generator, n: Whole, high: Whole = 12, signed: bool = True) -> Any:
    """n nonzero whole numbers, none larger than `high`, whose L2 norm is whole: (3, −4), (1, 2, 2)."""
    if not (1 <= n <= 6 and 1 <= high <= (30 if n <= 3 else 12)):
        raise ValueError("use up to 3 entries no larger than 30, or up to 6 no larger than 12")
    if not (vectors := _whole_norms(n, high)):
        raise ValueError(f"no {n} numbers up to {high} have a whole norm")
    vector = rng.permutation(_pick(rng, vectors))
    return vector * rng.choice([-1, 1], n) if signed else vector


def symmetric(rng: Generator, kind: str = "any") -> Record:
    """Record(matrix, eigenvalues): a non-diagonal symmetric 2×2 and its rising eigenvalues, all whole.

    As a Hessian it is a `minimum`, a `maximum`, a `saddle` or `any` of them; no eigenvalue is 0.
    """
    kinds = ("minimum", "maximum", "saddle")
    if kind not in (*kinds, "any"):
        raise ValueError(f"unknown kind `{kind}`; use {', '.join(kinds)} or any")
    kind = _pick(rng, kinds) if kind == "any" else kind
    # The eigenvalues are centre ± gap/2, where gap² = (a − c)² + (2b)².
    difference, b, gap = _pick(rng, [(0, 1, 2), (0, 2, 4), (0, 3, 6), (3, 2, 5), (-3, 2, 5), (6, 4, 10)])
    options = {"minimum": range(1, 6), "maximum": range(-gap - 5, -gap), "saddle": range(1 - gap, 0)}
    smallest = _pick(rng, options[kind])
    a, b = smallest + (gap + difference) // 2, b * _pick(rng, (-1, 1))
    return Record(matrix=np.array([[a, b], [b, a - difference]]), eigenvalues=np.array([0, gap]) + smallest)


def box_pair(rng: Generator, size: Whole = 10) -> Record:
    """Record(a, b): two boxes (x₁, y₁, x₂, y₂) with whole corners from 0 to size, overlapping at a corner."""
    if size < 3:
        raise ValueError("two overlapping boxes need a size of at least 3")
    spans = []
    for _ in range(2):
        p, q, r, s = np.sort(no_ties(rng, (4,), 0, size))
        spans.append(rng.permutation([[p, r], [q, s]]))
    a, b = np.stack(spans, axis=-1).reshape(2, 4)
    return Record(a=a, b=b)


def nms_boxes(rng: Generator, n: Whole = 4, threshold: Count = 0.5) -> Record:
    """Record(boxes, scores): n different boxes around two objects, with different scores. NMS keeps at least
    two and drops at least one, and no IoU is within 0.03 of the threshold."""
    if not (3 <= n <= 6 and 0.2 <= threshold <= 0.7):
        raise ValueError("use 3 to 6 boxes and a threshold from 0.2 to 0.7")
    on_second = np.arange(n) >= (n + 1) // 2
    for _ in range(_ATTEMPTS):
        sides = rng.integers(5, 9, 2)
        apart = rng.permuted(np.array([[1, 0]]), axis=1) * (sides + rng.integers(-2, 2))
        shifts = np.concatenate([rng.permutation(6)[: (n + 1) // 2], rng.permutation(6)[: n // 2]])
        corners = np.stack(np.divmod(shifts, 2), axis=1) + on_second[:, None] * apart
        boxes = np.hstack([corners, corners + sides])
        overlaps = iou_matrix(boxes, boxes)
        suppresses = overlaps > threshold
        # A box that suppressed all the others would leave only itself.
        varied = np.sum(suppresses) > n and not np.any(np.all(suppresses, axis=1))
        if varied and np.sum(overlaps == 1) == n and np.all(np.abs(overlaps - threshold) > 0.03):
            return Record(boxes=rng.permutation(boxes), scores=no_ties(rng, (n,), 10, 19) / 20)
    raise ValueError(f"found no {n} boxes that stay clear of the threshold {threshold}")

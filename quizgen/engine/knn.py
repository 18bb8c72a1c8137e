"""Distances and nearest neighbours."""

from collections import Counter
from typing import Any

import numpy as np

from quizgen.engine.basics.reductions import l2norm
from quizgen.engine.values import Items, Tensor, Whole

__all__ = ["distances", "l1", "l2", "nearest", "vote"]


def l1(a: Tensor, b: Tensor) -> Any:
    """Σ|a − b|."""
    return np.sum(abs(a - b))


def l2(a: Tensor, b: Tensor) -> Any:
    """√Σ(a − b)²."""
    return l2norm(a - b)


def distances(points: Tensor, query: Tensor, p: Whole = 2) -> Any:
    """The L1 or L2 distance from the query to each row of points."""
    if p not in (1, 2):
        raise ValueError("p must be 1 or 2")
    offsets = (points - query).reshape(len(points), -1)
    return np.sum(abs(offsets), axis=1) if p == 1 else l2norm(offsets, axis=1)


def nearest(points: Tensor, query: Tensor, k: Whole = 1, p: Whole = 2) -> list[int]:
    """The positions, from 0, of the k closest points, closest first. Ties keep their order."""
    if not 1 <= k <= len(points):
        raise ValueError(f"k must be between 1 and the {len(points)} points")
    return [int(i) for i in np.argsort(np.array(distances(points, query, p)), kind="stable")[:k]]


def vote(labels: Items) -> Any:
    """The commonest label, the first of them in a tie."""
    return Counter(labels).most_common(1)[0][0]

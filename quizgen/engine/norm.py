"""Normalization. Variances divide by N, and ε goes under the root."""

import math
from typing import Any

import numpy as np

from quizgen.engine.basics.elementwise import sqrt
from quizgen.engine.record import Record
from quizgen.engine.values import Axis, Count, Counts, Tensor, Whole, is_symbolic

__all__ = [
    "batch", "batch_backward", "group", "instance", "layer", "normalize", "params", "running", "standardize",
    "statistic_count", "token", "values_per_statistic",
]  # fmt: skip


def normalize(x: Tensor, mean: Tensor, variance: Tensor, eps: Tensor = 0) -> Any:
    """x̂ = (x − μ) / √(σ² + ε), with the statistics given."""
    return (x - mean) / sqrt(variance + eps)


def _mean(x: Any, axis: Axis) -> Any:
    total = np.sum(x, axis=axis, keepdims=True)
    return total / (x.size // total.size)


def standardize(x: Tensor, axis: Axis = None, eps: Tensor = 0) -> Any:
    """x̂, with μ and σ² taken over the given axes of x."""
    mean = _mean(x, axis)
    return normalize(x, mean, _mean((x - mean) ** 2, axis), eps)


def _per_channel(values: Any, x: Any) -> Any:
    return values.reshape(-1, *[1] * (x.ndim - 2)) if np.ndim(values) else values


def _all_but_channels(x: Any) -> tuple[int, ...]:
    return (0, *range(2, x.ndim))


def batch(x: Tensor, gamma: Tensor = 1, beta: Tensor = 0, eps: Tensor = 0) -> Any:
    """BN in training: γx̂ + β, with statistics for each column of N×D, or each channel of N×C×H×W."""
    return _per_channel(gamma, x) * standardize(x, _all_but_channels(x), eps) + _per_channel(beta, x)


def batch_backward(x: Tensor, upstream: Tensor, gamma: Tensor = 1, eps: Tensor = 0) -> Record:
    """Record(dx, dgamma, dbeta): dβ = Σg, dγ = Σg·x̂, dx = γ(g − mean g − x̂·mean(g·x̂)) / √(σ² + ε)."""
    axes = _all_but_channels(x)
    x_hat = standardize(x, axes, eps)
    std = sqrt(_mean((x - _mean(x, axes)) ** 2, axes) + eps)
    centred = upstream - _mean(upstream, axes) - x_hat * _mean(upstream * x_hat, axes)
    return Record(
        dx=_per_channel(gamma, x) * centred / std,
        dgamma=np.sum(upstream * x_hat, axis=axes),
        dbeta=np.sum(upstream, axis=axes),
    )


def layer(x: Tensor, gamma: Tensor = 1, beta: Tensor = 0, eps: Tensor = 0) -> Any:
    """LN: γx̂ + β, with statistics for each sample: a vector, a row of N×D, or the C×H×W of an image."""
    return gamma * standardize(x, tuple(range(1, x.ndim)) or 0, eps) + beta


def token(x: Tensor, gamma: Tensor = 1, beta: Tensor = 0, eps: Tensor = 0) -> Any:
    """A Transformer's LN: γx̂ + β, with statistics over the last axis, each token's features."""
    return gamma * standardize(x, -1, eps) + beta


def group(x: Tensor, groups: Whole, gamma: Tensor = 1, beta: Tensor = 0, eps: Tensor = 0) -> Any:
    """GN on N×C×H×W: statistics for each sample and each of `groups` runs of adjacent channels."""
    if x.shape[1] % groups:
        raise ValueError(f"{x.shape[1]} channels do not split into {groups} groups")
    x_hat = standardize(x.reshape(len(x), groups, -1), -1, eps).reshape(x.shape)
    return _per_channel(gamma, x) * x_hat + _per_channel(beta, x)


def instance(x: Tensor, gamma: Tensor = 1, beta: Tensor = 0, eps: Tensor = 0) -> Any:
    """IN on N×C×H×W: statistics for each sample and channel."""
    return group(x, x.shape[1], gamma, beta, eps)


def running(old: Tensor, batch: Tensor, momentum: Tensor = 0.1) -> Any:
    """(1 − m)·old + m·batch: the momentum weights the new batch."""
    return (1 - momentum) * old + momentum * batch


def params(features: Count) -> Any:
    """2D learned numbers, γ and β. BN stores as many running values, which are not learned."""
    return 2 * features


def statistic_count(kind: str, shape: Counts, groups: Count = 1) -> Any:
    """How many means are taken on N×C×H×W: batch C, layer N, instance N·C, group N·G."""
    n, c = shape[:2]
    counts = {"batch": c, "layer": n, "instance": n * c, "group": n * groups}
    if kind not in counts:
        raise ValueError(f"unknown normalization `{kind}`; use {', '.join(counts)}")
    return counts[kind]


def values_per_statistic(kind: str, shape: Counts, groups: Count = 1) -> Any:
    """How many values each mean pools: batch N·H·W, layer C·H·W, instance H·W, group (C/G)·H·W."""
    if not 2 <= len(shape) <= 5:
        raise ValueError(f"expected a shape such as N×C×H×W, but got {len(shape)} axes")
    total, count = math.prod(shape), statistic_count(kind, shape, groups)
    return total / count if is_symbolic(total) or is_symbolic(count) else total // count

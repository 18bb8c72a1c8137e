"""Pooling and unpooling, on each channel alone. The stride defaults to the kernel."""

from collections.abc import Callable
from typing import Any

import numpy as np

from quizgen.engine import conv
from quizgen.engine.limits import check_shape
from quizgen.engine.values import Count, Tensor, Whole, like

__all__ = [
    "average", "average_backward", "global_average", "max", "max_backward", "output_size", "unpool_max",
    "unpool_nearest", "unpool_zeros",
]  # fmt: skip


def output_size(size: Count, kernel: Count, stride: Count = None, pad: Count = 0) -> Any:
    """⌊(H + 2P − K) / S⌋ + 1, with S = K unless given."""
    return conv.output_size(size, kernel, kernel if stride is None else stride, pad)


def _windows(x: Any, kernel: int, stride: int) -> tuple[Any, Any]:
    grid = conv.output_grid(x.shape, (kernel, kernel), stride or kernel)
    return (*x.shape[:-2], *grid), conv.sliding(grid, (kernel, kernel), stride or kernel)


def _pool(reduce: Callable[..., Any], x: Any, kernel: int, stride: int) -> Any:
    shape, windows = _windows(x, kernel, stride)
    return like(
        np.stack([reduce(x[patch], axis=(-2, -1)) for _, patch in windows], axis=-1).reshape(shape), x
    )


def _spread(share: Callable[[Any], Any], x: Any, upstream: Any, kernel: int, stride: int) -> Any:
    shape, windows = _windows(x, kernel, stride)
    if upstream.shape != shape:
        raise ValueError(f"expected values of the pooled shape {shape}, but got {upstream.shape}")
    dx = np.zeros(x.shape, upstream.dtype)
    for position, patch in windows:
        dx[patch] = dx[patch] + share(x[patch]) * upstream[position][..., None, None]
    return like(dx, upstream)


def _winner(patch: Any) -> Any:
    entries = np.array(patch).reshape(*patch.shape[:-2], -1)
    return (np.arange(entries.shape[-1]) == entries.argmax(axis=-1, keepdims=True)).reshape(patch.shape)


def max(x: Tensor, kernel: Whole = 2, stride: Count = None) -> Any:
    """The largest value in each window. The stride is the kernel unless given."""
    return _pool(np.max, x, kernel, stride)


def max_backward(x: Tensor, upstream: Tensor, kernel: Whole = 2, stride: Count = None) -> Any:
    """Each window's gradient goes to its winner, the first in a tie. Overlaps add."""
    return _spread(_winner, x, upstream, kernel, stride)


def average(x: Tensor, kernel: Whole = 2, stride: Count = None) -> Any:
    """The mean of each window. The stride is the kernel unless given."""
    return _pool(np.sum, x, kernel, stride) / kernel**2


def average_backward(x: Tensor, upstream: Tensor, kernel: Whole = 2, stride: Count = None) -> Any:
    """Each window's gradient is shared equally by its K² inputs. Overlaps add."""
    return _spread(lambda patch: 1, x, upstream, kernel, stride) / kernel**2


def global_average(x: Tensor) -> Any:
    """The mean of each channel: C×H×W becomes C."""
    return np.sum(x, axis=(-2, -1)) / (x.shape[-2] * x.shape[-1])


def unpool_nearest(x: Tensor, scale: Whole = 2) -> Any:
    """Each value fills a scale×scale block."""
    check_shape((*x.shape, scale, scale))
    return x.repeat(scale, axis=-2).repeat(scale, axis=-1)


def unpool_zeros(x: Tensor, scale: Whole = 2) -> Any:
    """Each value goes to the top left of a scale×scale block of zeros ("bed of nails")."""
    result = np.zeros_like(unpool_nearest(x, scale))
    result[..., ::scale, ::scale] = x
    return result


def unpool_max(values: Tensor, source: Tensor, kernel: Whole = 2) -> Any:
    """Each value goes to where its window of `source` had its maximum; the rest is 0."""
    return max_backward(source, values, kernel)

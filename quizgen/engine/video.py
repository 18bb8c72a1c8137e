"""Convolutions and tokens over time. A clip's shape is (T, H, W)."""

from typing import Any

import numpy as np

from quizgen.engine import conv
from quizgen.engine.limits import check_shape
from quizgen.engine.values import Count, Counts, Tensor, Whole, is_symbolic

__all__ = ["conv3d_params", "conv3d_shape", "flow_channels", "inflate", "tokens"]


def conv3d_params(c_in: Count, c_out: Count, kernel_t: Count, kernel: Count, bias: bool = True) -> Any:
    """K_t·K²·C_in·C_out weights, plus one bias per filter."""
    return conv.params(kernel_t * c_in, c_out, kernel, bias)


def conv3d_shape(
    clip: Counts, kernel: Counts, stride: Counts = (1, 1, 1), pad: Counts = (0, 0, 0)
) -> tuple[Any, ...]:
    """(T′, H′, W′), each by ⌊(size + 2P − K) / S⌋ + 1. Every argument is a triple."""
    return tuple(conv.output_size(*axis) for axis in zip(clip, kernel, stride, pad, strict=True))


def inflate(kernel: Tensor, kernel_t: Whole) -> Any:
    """I3D: a 2D kernel repeated K_t times along a new time axis, and divided by K_t."""
    check_shape((kernel_t, *kernel.shape))
    return np.expand_dims(kernel, -3).repeat(kernel_t, axis=-3) / kernel_t


def tokens(frames: Count, height: Count, width: Count, patch_t: Count, patch: Count) -> Any:
    """(T/t)(H/p)(W/p) tokens, without the class token."""
    if any(map(is_symbolic, (frames, height, width, patch_t, patch))):
        return frames * height * width / (patch_t * patch**2)
    return (frames // patch_t) * (height // patch) * (width // patch)


def flow_channels(frames: Count) -> Any:
    """2(T − 1): a (dx, dy) for each pair of adjacent frames."""
    return 2 * (frames - 1)

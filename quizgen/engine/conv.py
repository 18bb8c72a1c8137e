"""Convolution, which in deep learning is cross-correlation. Padding is per side, and images are C×H×W."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from quizgen.engine.limits import check_shape
from quizgen.engine.record import Record
from quizgen.engine.values import Count, Counts, Tensor, Whole, is_symbolic, like, plain

__all__ = [
    "backward", "dilated_span", "forward", "macs", "output_size", "padded", "params", "receptive_field",
    "receptive_fields", "same_pad", "separable_params", "transposed", "transposed_size", "window",
]  # fmt: skip


def dilated_span(kernel: Count, dilation: Count) -> Any:
    """d(K − 1) + 1, the width that a dilated kernel covers. Dilation 1 is an ordinary kernel."""
    return dilation * (kernel - 1) + 1


def output_size(size: Count, kernel: Count, stride: Count = 1, pad: Count = 0, dilation: Count = 1) -> Any:
    """⌊(H + 2P − K) / S⌋ + 1, with P zeros on each side. Below 1 when the kernel does not fit."""
    steps = (size + 2 * pad - dilated_span(kernel, dilation)) // stride
    return (steps if is_symbolic(steps) else int(steps)) + 1


def same_pad(kernel: Count, dilation: Count = 1) -> Any:
    """(K − 1) / 2, the padding per side that keeps the size at stride 1. K must be odd."""
    total = dilated_span(kernel, dilation) - 1
    if is_symbolic(total):
        return total / 2
    if total % 2:
        raise ValueError(f"no padding keeps the size with an even kernel ({kernel})")
    return total // 2


def transposed_size(size: Count, kernel: Count, stride: Count = 1, pad: Count = 0) -> Any:
    """(H − 1)S − 2P + K, with no output padding."""
    return (size - 1) * stride - 2 * pad + kernel


def params(c_in: Count, c_out: Count, kernel: Count, bias: bool = True, groups: Count = 1) -> Any:
    """K²·C_in·C_out / groups weights, plus one bias per filter."""
    symbolic = is_symbolic(c_in) or is_symbolic(groups)
    if not symbolic and c_in % groups:
        raise ValueError(f"{c_in} channels do not split into {groups} groups")
    depth = c_in / groups if symbolic else c_in // groups
    return c_out * (kernel**2 * depth + (1 if bias else 0))


def separable_params(c_in: Count, c_out: Count, kernel: Count, bias: bool = False) -> Any:
    """K²·C_in + C_in·C_out: a depthwise step, then a 1×1 step. Biases add C_in + C_out."""
    return params(1, c_in, kernel, bias) + params(c_in, c_out, 1, bias)


def macs(c_in: Count, c_out: Count, kernel: Count, out_size: Count, groups: Count = 1) -> Any:
    """H′W′·C_out·K²·C_in / groups multiply-adds for a square output. Biases are not counted."""
    return out_size**2 * params(c_in, c_out, kernel, False, groups)


def receptive_fields(kernels: Counts, strides: Counts = ()) -> list[Any]:
    """The field on the input after each layer: lₖ = lₖ₋₁ + (fₖ − 1)·Π of earlier strides, from l₀ = 1."""
    if strides and len(strides) != len(kernels):
        raise ValueError(f"there are {len(kernels)} kernels but {len(strides)} strides")
    fields, field, jump = [], 1, 1
    for kernel, stride in zip(kernels, strides or [1] * len(kernels), strict=True):
        field += (kernel - 1) * jump
        jump = plain(jump * stride)
        fields.append(field)
    return fields


def receptive_field(kernels: Counts, strides: Counts = ()) -> Any:
    """The side of the input patch that one output of the last layer sees. Strides default to 1."""
    return [1, *receptive_fields(kernels, strides)][-1]


def padded(x: Tensor, pad: Whole) -> Any:
    """The image with `pad` zeros on each side."""
    check_shape((*x.shape[:-2], *(side + 2 * pad for side in x.shape[-2:])))
    return like(np.pad(x, [(0, 0)] * (x.ndim - 2) + [(pad, pad)] * 2), x)


def window(x: Tensor, row: Whole, col: Whole, kernel: Whole, stride: Whole = 1, pad: Whole = 0) -> Any:
    """The patch of the padded image that output (row, col) sees, counting from 0."""
    patch = padded(x, pad)[..., row * stride :, col * stride :][..., :kernel, :kernel]
    if min(row, col) < 0 or patch.shape[-2:] != (kernel, kernel):
        raise ValueError(f"the output has no position ({row}, {col})")
    return patch


def output_grid(image: tuple[int, ...], kernel: tuple[int, ...], stride: int, dilation: int = 1) -> Any:
    if min(stride, dilation, *kernel) < 1:
        raise ValueError("kernel, stride and dilation must be at least 1")
    grid = tuple(output_size(h, k, stride, 0, dilation) for h, k in zip(image[-2:], kernel[-2:], strict=True))
    if min(grid) < 1:
        raise ValueError("the kernel is larger than the image")
    return grid


def sliding(grid: Any, kernel: tuple[int, ...], stride: int, dilation: int = 1) -> Iterator[tuple[Any, Any]]:
    """Each output position, with the index of the patch that it sees."""
    height, width = (dilated_span(side, dilation) for side in kernel[-2:])
    for row, col in np.ndindex(*grid):
        top, left = row * stride, col * stride
        yield (..., row, col), (..., slice(top, top + height, dilation), slice(left, left + width, dilation))


def _filters(x: Any, kernel: Any) -> Any:
    """The kernel as C_out×C_in×K×K."""
    if x.ndim not in (2, 3) or kernel.ndim not in ((2,) if x.ndim == 2 else (3, 4)):
        raise ValueError("use an H×W image with a K×K kernel, or C×H×W with C×K×K or C_out×C×K×K")
    if x.ndim == 3 and kernel.shape[-3] != x.shape[0]:
        raise ValueError(f"the image has {x.shape[0]} channels but the kernel has {kernel.shape[-3]}")
    return kernel.reshape((1,) * (4 - kernel.ndim) + kernel.shape)


def forward(
    x: Tensor, kernel: Tensor, stride: Whole = 1, pad: Whole = 0, bias: Tensor = 0, dilation: Whole = 1
) -> Any:
    """Slide the unflipped kernel, sum the products over window and channels, and add one bias.

    A K×K or C×K×K kernel gives H′×W′; C_out×C×K×K gives C_out×H′×W′.
    """
    filters, image = _filters(x, kernel), padded(x, pad)
    grid = output_grid(image.shape, kernel.shape, stride, dilation)
    check_shape((len(filters), *grid))
    patches = sliding(grid, kernel.shape, stride, dilation)
    sums = [np.sum(filters * image[patch], axis=(1, 2, 3)) + bias for _, patch in patches]
    return like(np.stack(sums, axis=-1).reshape((*kernel.shape[:-3], *grid)), x, kernel)


def backward(x: Tensor, kernel: Tensor, upstream: Tensor, stride: Whole = 1, pad: Whole = 0) -> Record:
    """Record(dx, dkernel, dbias): each output's gradient scales its patch for dkernel, the kernel for dx."""
    filters, image = _filters(x, kernel), padded(x, pad)
    grid = output_grid(image.shape, kernel.shape, stride)
    if upstream.shape != (*kernel.shape[:-3], *grid):
        raise ValueError("the upstream gradient must have the output's shape")
    dtype = np.result_type(x, kernel, upstream)
    d_image, d_filters = np.zeros(image.shape, dtype), np.zeros(filters.shape, dtype)
    for position, patch in sliding(grid, kernel.shape, stride):
        g = np.reshape(upstream[position], (-1, 1, 1, 1))
        d_filters = d_filters + g * image[patch]
        d_image[patch] = d_image[patch] + np.sum(g * filters, axis=0).reshape(image[patch].shape)
    dx = like(d_image[..., pad : pad + x.shape[-2], pad : pad + x.shape[-1]], x, kernel, upstream)
    return Record(dx=dx, dkernel=d_filters.reshape(kernel.shape), dbias=np.sum(upstream, axis=(-2, -1)))


def transposed(x: Tensor, kernel: Tensor, stride: Whole = 1, pad: Whole = 0) -> Any:
    """Each entry of an H×W map stamps a scaled kernel; overlaps add; `pad` is cut from each side."""
    shape = tuple(transposed_size(h, k, stride, pad) for h, k in zip(x.shape, kernel.shape, strict=True))
    check_shape(shape)
    return backward(np.zeros(shape, dtype=int), kernel, x, stride, pad).dx

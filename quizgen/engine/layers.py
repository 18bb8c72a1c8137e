"""Layer tables. A shape is (C, H, W), or (N,) after a fully connected layer. Nothing here is allocated."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from quizgen.engine import conv as convolution
from quizgen.engine.random_net import random_net
from quizgen.engine.record import Record
from quizgen.engine.values import Count, Counts, Items, is_symbolic, plain, to_count

__all__ = [
    "activations", "basic_block_weights", "bottleneck_weights", "conv", "fc", "fc_params", "jumps", "macs",
    "mlp_params", "output_shape", "params", "pool", "random_net", "receptive_field", "receptive_fields",
    "resnet_params", "shapes", "summary", "total_macs", "total_params",
]  # fmt: skip


def conv(filters: Count, kernel: Count, stride: Count = 1, pad: Count = 0) -> Record:
    """A convolution's row: Record(layer, filters, kernel, stride, pad)."""
    return Record(layer="conv", filters=filters, kernel=kernel, stride=stride, pad=pad)


def pool(kernel: Count = 2, stride: Count = None, pad: Count = 0) -> Record:
    """A pooling layer's row. The stride is the kernel unless given."""
    return Record(layer="pool", filters=None, kernel=kernel, stride=stride or kernel, pad=pad)


def fc(outputs: Count) -> Record:
    """A fully connected layer's row, with its outputs in `filters`."""
    return Record(layer="fc", filters=outputs, kernel=None, stride=None, pad=None)


def _row(layer: Record) -> Record:
    """The row again, checked, since an author may have built it by hand."""
    if layer.layer == "conv":
        return conv(*map(to_count, (layer.filters, layer.kernel, layer.stride, layer.pad)))
    if layer.layer == "pool":
        return pool(*map(to_count, (layer.kernel, layer.stride, layer.pad or 0)))
    if layer.layer == "fc":
        return fc(to_count(layer.filters))
    raise ValueError(f"unknown layer `{layer.layer}`; use conv, pool or fc")


def _size(shape: tuple[Any, ...]) -> Any:
    if len(shape) > 8:
        raise ValueError("a shape has at most 8 axes")
    return math.prod(shape)


def output_shape(shape: Counts, layer: Record) -> tuple[Any, ...]:
    """The shape after one layer: (C, H, W) for conv and pool, (outputs,) for fc."""
    row = _row(layer)
    if row.layer == "fc":
        return (row.filters,)
    if len(shape) != 3:
        raise ValueError(f"a {row.layer} layer needs a C×H×W input, but got {shape}")
    sides = [plain(convolution.output_size(side, row.kernel, row.stride, row.pad)) for side in shape[1:]]
    if any(not is_symbolic(side) and side < 1 for side in sides):
        raise ValueError(f"a kernel of {row.kernel} does not fit a {shape[1]}×{shape[2]} map")
    return (row.filters if row.layer == "conv" else shape[0], *sides)


def fc_params(inputs: Count, outputs: Count, bias: bool = True) -> Any:
    """inputs·outputs weights, plus one bias per output."""
    return outputs * (inputs + (1 if bias else 0))


def params(shape: Counts, layer: Record, bias: bool = True) -> Any:
    """One layer's parameters, given its input shape. fc flattens its input; pool has none."""
    row = _row(layer)
    if row.layer == "conv":
        return convolution.params(shape[0], row.filters, row.kernel, bias)
    return fc_params(_size(shape), row.filters, bias) if row.layer == "fc" else 0


def macs(shape: Counts, layer: Record) -> Any:
    """One layer's multiply-adds, given its input shape. Biases, activations and pooling cost nothing."""
    return params(shape, layer, bias=False) * _size(output_shape(shape, layer)[1:])


def shapes(input: Counts, layers: Items) -> list[tuple[Any, ...]]:
    """The output shape of each layer."""
    return list(itertools.accumulate(layers, output_shape, initial=input))[1:]


def _with_inputs(input: tuple[Any, ...], layers: list[Record]) -> Iterator[tuple[Any, Record]]:
    return zip([input, *shapes(input, layers)], layers, strict=False)


def summary(input: Counts, layers: Items, bias: bool = True) -> list[Record]:
    """For each layer, Record(layer, input, output, values, params, macs); `values` counts its outputs."""
    return [
        Record(
            layer=layer.layer,
            input=shape,
            output=(output := output_shape(shape, layer)),
            values=_size(output),
            params=params(shape, layer, bias),
            macs=macs(shape, layer),
        )
        for shape, layer in _with_inputs(input, layers)
    ]


def total_params(input: Counts, layers: Items, bias: bool = True) -> Any:
    """The parameters of all layers."""
    return sum(params(shape, layer, bias) for shape, layer in _with_inputs(input, layers))


def total_macs(input: Counts, layers: Items) -> Any:
    """The multiply-adds of all layers, for one image."""
    return sum(macs(shape, layer) for shape, layer in _with_inputs(input, layers))


def activations(input: Counts, layers: Items, with_input: bool = False) -> Any:
    """The values in every layer's output, for one image; the image itself only if asked."""
    return sum(map(_size, shapes(input, layers))) + (_size(input) if with_input else 0)


def _spatial(layers: list[Record]) -> list[Record]:
    return [row for row in map(_row, layers) if row.layer != "fc"]


def receptive_fields(layers: Items) -> list[Any]:
    """The receptive field on the input after each conv or pool layer. fc layers are left out."""
    rows = _spatial(layers)
    return convolution.receptive_fields(tuple(row.kernel for row in rows), tuple(row.stride for row in rows))


def receptive_field(layers: Items) -> Any:
    """The receptive field on the input of the last conv or pool layer, not cut to the image."""
    return [1, *receptive_fields(layers)][-1]


def jumps(layers: Items) -> list[Any]:
    """The product of the strides up to and including each conv or pool layer."""
    return list(itertools.accumulate((row.stride for row in _spatial(layers)), lambda a, b: plain(a * b)))


def mlp_params(widths: Counts, bias: bool = True) -> Any:
    """Σ in·out + out over a fully connected net, given its widths from input to output."""
    return sum(fc_params(inputs, outputs, bias) for inputs, outputs in itertools.pairwise(widths))


def basic_block_weights(channels: Count) -> Any:
    """18C²: two 3×3 convolutions at width C, without biases."""
    return 2 * convolution.params(channels, channels, 3, bias=False)


def bottleneck_weights(narrow: Count, wide: Count = None) -> Any:
    """1×1 from `wide` to `narrow`, 3×3, and 1×1 back, without biases. 17C² when wide is the default 4C."""
    wide = 4 * narrow if wide is None else wide
    return 2 * wide * narrow + 9 * narrow**2


def _conv_bn(c_in: Any, c_out: Any, kernel: int) -> Any:
    return convolution.params(c_in, c_out, kernel, bias=False) + 2 * c_out


def resnet_params(blocks: Counts, widths: Counts, classes: Count = 1000, bottleneck: bool = False) -> Any:
    """A ResNet with a 7×7 RGB stem: bias-free convs, a BN after each, a 1×1 projection where the
    channels change, and one fc layer with biases."""

    def block(c_in: Any, width: Any, c_out: Any) -> Any:
        skip = 0 if c_in == c_out else _conv_bn(c_in, c_out, 1)
        if bottleneck:
            return _conv_bn(c_in, width, 1) + _conv_bn(width, width, 3) + _conv_bn(width, c_out, 1) + skip
        return _conv_bn(c_in, width, 3) + _conv_bn(width, c_out, 3) + skip

    channels = widths[0]
    total = _conv_bn(3, channels, 7)
    for count, width in zip(blocks, widths, strict=True):
        c_out = 4 * width if bottleneck else width
        total += block(channels, width, c_out) + (count - 1) * block(c_out, width, c_out)
        channels = c_out
    return total + fc_params(channels, classes)

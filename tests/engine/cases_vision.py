"""Convolutions, layer tables and regions, against PyTorch's layers."""

import itertools

import numpy as np

from quizgen.engine.record import Record
from tests.engine.cases_training import named
from tests.engine.oracle import (
    F,
    case,
    count,
    either,
    gradients,
    multiply_adds,
    nn,
    one_of,
    real,
    torch,
    whole,
)


def side(layer, size):
    return layer(torch.zeros(1, 1, size, size)).shape[-1]


def support(kernels, strides, dilation=1):
    """The extent of the inputs that the first output's gradient reaches."""

    def first_output(x):
        for kernel, stride in zip(kernels, strides, strict=True):
            x = F.conv1d(x, torch.ones(1, 1, kernel), stride=stride, dilation=dilation)
        return x[0, 0]

    return int(gradients(first_output, [torch.ones(1, 600)])[0][0].nonzero().max()) + 1


def supports(kernels, strides):
    return [support(kernels[:n], strides[:n]) for n in range(1, len(kernels) + 1)]


def row(layer, filters=None, kernel=None, stride=None, pad=None):
    return {"layer": layer, "filters": filters, "kernel": kernel, "stride": stride, "pad": pad}


def net(rng):
    def conv():
        return row("conv", *rng.integers([1, 1, 1, 0], [6, 5, 3, 3]).tolist())

    rows = [conv(), row("pool", None, int(rng.integers(2, 4)), 2, 0), conv(), row("fc", 7), row("fc", 3)]
    return [Record(**fields) for fields in rows]


def any_layer(rng):
    return net(rng)[rng.integers(5)]


def run(shape, layers, bias=True):
    x, rows = torch.zeros(shape), []
    for layer in layers:
        if layer.layer == "conv":
            module = nn.Conv2d(len(x), layer.filters, layer.kernel, layer.stride, layer.pad, bias=bias)
        elif layer.layer == "pool":
            module = nn.MaxPool2d(layer.kernel, layer.stride)
        else:
            module = nn.Sequential(nn.Flatten(0), nn.Linear(x.numel(), layer.filters, bias))
        y = module(x)
        shapes = {"input": tuple(x.shape), "output": tuple(y.shape), "values": y.numel()}
        rows.append(
            {"layer": layer.layer, **shapes, "params": count(module), "macs": multiply_adds(module, x.shape)}
        )
        x = y
    return rows


def total(field):
    return lambda *args: sum(layer[field] for layer in run(*args))


def windows(layers):
    return [layer.kernel for layer in layers[:3]], [layer.stride for layer in layers[:3]]


def jumps(layers):
    """A kernel of 2 after a layer widens the field by the distance between that layer's outputs."""
    kernels, strides = windows(layers)
    return [
        support([*kernels[:n], 2], [*strides[:n], 1]) - support(kernels[:n], strides[:n]) for n in (1, 2, 3)
    ]


def convs(*specs, bias=False):
    return nn.Sequential(*(nn.Conv2d(*spec, bias=bias) for spec in specs))


def resnet(blocks, widths, classes, bottleneck):
    specs, c = [(3, widths[0], 7)], widths[0]
    for w in np.repeat(widths, blocks).tolist():
        block = [(c, w, 1), (w, w, 3), (w, 4 * w, 1)] if bottleneck else [(c, w, 3), (w, w, 3)]
        out = block[-1][1]
        specs += block + [(c, out, 1)] * (c != out)
        c = out
    return count(
        nn.Sequential(convs(*specs), *(nn.BatchNorm2d(spec[1]) for spec in specs), nn.Linear(c, classes))
    )


def conv_backward(x, kernel, upstream, stride, pad):
    inputs = [x, kernel, kernel[:, 0, 0, 0]]
    return named("dx dkernel dbias", gradients(lambda *a: F.conv2d(*a, stride, pad), inputs, upstream))


def sampled(values, x, y):
    height, width = values.shape
    grid = values.new_tensor([[[[2 * x / (width - 1) - 1, 2 * y / (height - 1) - 1]]]])
    return F.grid_sample(values[None, None], grid, padding_mode="border", align_corners=True).squeeze()


def roi_align(values, box, bins, half_pixel):
    xs, ys = (np.linspace(box[i], box[i + 2], 2 * bins + 1)[1::2] - half_pixel / 2 for i in (0, 1))
    return [[sampled(values, x, y) for x in xs] for y in ys]


def rpn(height, width, k, per_anchor):
    heads = (nn.Conv2d(1, outputs * k, 1) for outputs in (per_anchor, 4))
    return named("scores offsets", [head(torch.zeros(1, height, width)).numel() for head in heads])


def inflated(kernel, frames):
    """The gradient of a 2D response averaged over frames is the 3D kernel that computes it."""
    return gradients(lambda clip: (clip * kernel).sum((1, 2)).mean(), [kernel.expand(frames, -1, -1)])[0]


size, k, s, p, c = whole(12, 40), whole(1, 5), whole(1, 3), whole(0, 2), one_of(2, 4, 6)
image, shape, stack = real(2, 7, 6), (3, 40, 33), (whole(1, 5, 4), whole(1, 3, 4))

CASES = [
    case(
        "conv.output_size", lambda size, *args: side(nn.Conv2d(1, 1, *args), size), size, k, s, p, whole(1, 2)
    ),
    case(
        "conv.transposed_size", lambda size, *args: side(nn.ConvTranspose2d(1, 1, *args), size), size, k, s, p
    ),
    case(
        "conv.same_pad",
        lambda k, d: next(p for p in range(9) if side(nn.Conv2d(1, 1, k, 1, p, d), 20) == 20),
        one_of(1, 3, 5),
        s,
    ),
    case("conv.dilated_span", lambda k, d: support([k], [1], d), k, s),
    case(
        "conv.params",
        lambda i, o, k, bias, g: count(nn.Conv2d(i, o, k, groups=g, bias=bias)),
        c,
        c,
        k,
        either,
        whole(1, 2),
    ),
    case(
        "conv.separable_params",
        lambda i, o, k, bias: count(convs((i, i, k, 1, 0, 1, i), (i, o, 1), bias=bias)),
        c,
        c,
        k,
        either,
    ),
    case(
        "conv.macs",
        lambda i, o, k, out, g: multiply_adds(nn.Conv2d(i, o, k, groups=g), (i, out + k - 1, out + k - 1)),
        c,
        c,
        k,
        size,
        whole(1, 2),
    ),
    case("conv.receptive_field", support, *stack),
    case("conv.receptive_fields", supports, *stack),
    case("conv.padded", lambda x, p: F.pad(x, [p] * 4), image, p),
    case(
        "conv.window",
        lambda x, i, j, k, s, p: F.pad(x, [p] * 4).unfold(1, k, s).unfold(2, k, s)[:, i, j],
        image,
        whole(0, 1),
        whole(0, 1),
        3,
        s,
        p,
    ),
    case(
        "conv.forward",
        lambda x, w, s, p, b, d: F.conv2d(x, w, b, s, p, d),
        image,
        real(3, 2, 3, 2),
        s,
        p,
        real(3),
        whole(1, 2),
    ),
    case(
        "conv.forward",
        lambda x, w, s: F.conv2d(x[None], w[None, None], stride=s)[0],
        real(5, 6),
        real(2, 2),
        s,
    ),
    case("conv.backward", conv_backward, image, real(3, 2, 3, 3), real(3, 4, 3), 2, 1),
    case(
        "conv.transposed",
        lambda x, w, s, p: F.conv_transpose2d(x[None], w[None, None], None, s, p)[0],
        real(2, 3),
        real(3, 3),
        s,
        whole(0, 1),
    ),
    case(
        "pool.output_size", lambda size, *args: side(nn.MaxPool2d(*args), size), size, k, one_of(None, 1, 2)
    ),
    case("pool.max", lambda *args: F.max_pool2d(*args), image, s, s),
    case("pool.average", lambda *args: F.avg_pool2d(*args), image, s),
    case(
        "pool.max_backward",
        lambda x, g, *args: gradients(lambda x: F.max_pool2d(x, *args), [x], g)[0],
        image,
        real(2, 3, 2),
        3,
        2,
    ),
    case(
        "pool.average_backward",
        lambda x, g, *args: gradients(lambda x: F.avg_pool2d(x, *args), [x], g)[0],
        image,
        real(2, 3, 2),
        3,
        2,
    ),
    case("pool.global_average", lambda x: F.adaptive_avg_pool2d(x, 1).flatten(), image),
    case("pool.unpool_nearest", lambda x, n: F.interpolate(x[None], scale_factor=n)[0], image, s),
    case(
        "pool.unpool_max",
        lambda y, x: F.max_unpool2d(y, F.max_pool2d(x, 2, return_indices=True)[1], 2),
        real(2, 2, 3),
        real(2, 4, 6),
    ),
    case("layers.conv", lambda *args: row("conv", *args), c, k, s, p),
    case("layers.pool", lambda k: row("pool", None, k, nn.MaxPool2d(k).stride, 0), k),
    case("layers.fc", lambda n: row("fc", n), c),
    case("layers.output_shape", lambda shape, layer: run(shape, [layer])[0]["output"], shape, any_layer),
    case(
        "layers.params",
        lambda shape, layer, bias: total("params")(shape, [layer], bias),
        shape,
        any_layer,
        either,
    ),
    case("layers.macs", lambda shape, layer: total("macs")(shape, [layer]), shape, any_layer),
    case("layers.shapes", lambda *args: [layer["output"] for layer in run(*args)], shape, net),
    case("layers.summary", run, shape, net, either),
    case("layers.total_params", total("params"), shape, net, either),
    case("layers.total_macs", total("macs"), shape, net),
    case(
        "layers.activations",
        lambda shape, net, first: total("values")(shape, net) + first * np.prod(shape),
        shape,
        net,
        either,
    ),
    case("layers.receptive_field", lambda net: support(*windows(net)), net),
    case("layers.receptive_fields", lambda net: supports(*windows(net)), net),
    case("layers.jumps", jumps, net),
    case("layers.fc_params", lambda *args: count(nn.Linear(*args)), size, size, either),
    case(
        "layers.mlp_params",
        lambda ws, bias: sum(count(nn.Linear(*pair, bias)) for pair in itertools.pairwise(ws)),
        whole(1, 9, 4),
        either,
    ),
    case("layers.basic_block_weights", lambda c: count(convs((c, c, 3), (c, c, 3))), size),
    case(
        "layers.bottleneck_weights",
        lambda c, wide: count(convs((wide, c, 1), (c, c, 3), (c, wide, 1))),
        c,
        size,
    ),
    case("layers.resnet_params", resnet, whole(1, 3, 3), (2, 4, 8), size, either),
    case(
        "detection.roi_pool",
        lambda x, box, n: F.adaptive_max_pool2d(x[None, 1:7, 2:8], n)[0],
        real(8, 9),
        (2, 1, 8, 7),
        s,
    ),
    case("detection.bilinear", sampled, real(4, 5), real(low=-1, high=5), real(low=-1, high=4)),
    case(
        "detection.roi_align",
        roi_align,
        real(6, 7),
        lambda rng: (rng.random(4) + np.array([0, 1, 4, 3])).tolist(),
        s,
        either,
    ),
    case("detection.rpn_outputs", rpn, size, size, k, whole(1, 2)),
    case(
        "video.conv3d_params",
        lambda i, o, t, k, bias: count(nn.Conv3d(i, o, (t, k, k), bias=bias)),
        c,
        c,
        s,
        k,
        either,
    ),
    case(
        "video.conv3d_shape",
        lambda clip, *args: tuple(nn.Conv3d(1, 1, *args)(torch.zeros(1, *clip)).shape[1:]),
        whole(5, 9, 3),
        *[whole(1, 3, 3)] * 3,
    ),
    case("video.inflate", inflated, real(3, 3), k),
]

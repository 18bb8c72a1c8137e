"""Figures of a stack of layers."""

from collections.abc import Iterator
from dataclasses import replace

from quizgen.diagrams.plots.common import MARGIN, check_count, label, listed, said
from quizgen.diagrams.scene import Box, Circle, Fill, Line, Point, Polygon, Scene, Shape
from quizgen.engine import conv
from quizgen.engine import layers as tables
from quizgen.engine.record import Record
from quizgen.engine.values import Items, Wholes
from quizgen.language import Phrase

_INPUT = Phrase("Input", "输入")
_JOINED = "Layer {}, unit {} is joined to units {} to {} below.", "第 {} 层单元 {} 连到下方单元 {} 至 {}。"
_STOREY = 36
_CAPTIONS = 46
_FILLS: dict[str, Fill] = {"conv": "light", "pool": "white", "fc": "mid"}


def receptive_field(kernels: Wholes, strides: Wholes = (), cone: bool = True) -> Scene:
    """One row of units for each layer, with the cone that a unit of the last layer sees shaded.

    With `cone=false`, only the windows of the first two units of each layer are drawn, and nothing is shaded.
    """
    strides = strides or (1,) * len(kernels)
    check_count(len(kernels), 6, "layers")
    if len(strides) != len(kernels) or min(*kernels, *strides) < 1:
        raise ValueError("each layer needs a kernel and a stride of at least 1")
    field = conv.receptive_field(kernels, strides)
    check_count(field, 45, "inputs")
    # Three units at the top, of which the middle one's cone is drawn.
    counts, seen = [3 if cone else 2], [[1]]
    for kernel, stride in zip(kernels[::-1], strides[::-1], strict=True):
        counts.insert(0, (counts[0] - 1) * stride + kernel)
        seen.insert(0, sorted({unit * stride + tap for unit in seen[0] for tap in range(kernel)}))
    check_count(counts[0], 60, "inputs")
    rows = _rows(kernels, strides, counts)
    shapes: list[Shape] = []
    words = [said("Units in each row, from the input up: {}.", "自输入起各行单元数：{}。", listed(counts))]
    if cone:
        left, right = ([row[units[end]] for row, units in zip(rows, seen, strict=True)] for end in (0, -1))
        shapes.append(Polygon((*left, *right[::-1]), "light", "none"))
    for depth, (kernel, stride) in enumerate(zip(kernels, strides, strict=True), 1):
        for unit in seen[depth] if cone else range(2):
            window = rows[depth - 1][unit * stride :][:kernel]
            words.append(said(*_JOINED, depth, unit + 1, unit * stride + 1, unit * stride + kernel))
            dashed = not cone and unit == 1
            shapes += [
                Line((at, rows[depth][unit]), stroke="thin", dash="dashed" if dashed else "solid")
                for at in window
            ]
    for depth, (row, units) in enumerate(zip(rows, seen, strict=True)):
        shapes += [Circle(at, 3, "black" if cone and i in units else "white") for i, at in enumerate(row)]
        name = Phrase(f"Layer {depth}", f"第 {depth} 层") if depth else _INPUT
        shapes.append(label((_CAPTIONS - 11, row[0][1]), name, anchor="end"))
    return Scene(rows[0][-1][0] + 2 * MARGIN, rows[0][0][1] + 8, tuple(shapes), tuple(words))


def _rows(kernels: tuple[int, ...], strides: tuple[int, ...], counts: list[int]) -> list[list[Point]]:
    """Each unit stands over the middle of its window."""
    pitch = min(18, 400 / counts[0])
    xs = [[_CAPTIONS + unit * pitch for unit in range(counts[0])]]
    for kernel, stride, count in zip(kernels, strides, counts[1:], strict=True):
        xs.append([(xs[-1][unit * stride] + xs[-1][unit * stride + kernel - 1]) / 2 for unit in range(count)])
    return [[(x, 8 + (len(kernels) - depth) * _STOREY) for x in row] for depth, row in enumerate(xs)]


def layer_stack(input: Wholes, layers: Items, shapes: bool = False) -> Scene:
    """A layer table as numbered blocks, with kernel K, stride S and padding P. `shapes` adds the outputs."""
    check_count(len(layers), 8, "layers")
    outputs = tables.shapes(input, layers)
    width, gap, left, y = 56, 14, 50, 38
    drawn: list[Shape] = [label((left / 2, y - 6), _INPUT), _shape((left / 2, y + 6), input, left - 4)]
    words = [said("Input: {}.", "输入：{}。", _sizes(input))]
    for index, (layer, output) in enumerate(zip(layers, outputs, strict=True)):
        start = left + index * (width + gap)
        x = start + gap + width / 2
        drawn += [Line(((start, y), (start + gap, y)), "end"), label((x, 6), str(index + 1), 8)]
        drawn += _block((x, y), width, layer)
        words.append(said("Layer {}: {}.", "第 {} 层：{}。", index + 1, _in_one_line(_lines(layer))))
        if shapes:
            drawn.append(_shape((x, y + 34), output, width + gap - 6))
            words.append(said("Its output: {}.", "其输出：{}。", _sizes(output)))
    right = left + len(layers) * (width + gap) + MARGIN
    return Scene(right, y + (42 if shapes else 27), tuple(drawn), tuple(words))


def _in_one_line(lines: list[Phrase]) -> Phrase:
    return Phrase(", ".join(line["en"] for line in lines), "，".join(line["zh"] for line in lines))


def _sizes(shape: tuple[int, ...]) -> str:
    return "×".join(map(str, shape))


def _shape(at: Point, shape: tuple[int, ...], fit: float) -> Shape:
    return replace(label(at, _sizes(shape)), fit=fit)


def _lines(layer: Record) -> list[Phrase]:
    window = Phrase(f"$K$ = {layer.kernel}, $S$ = {layer.stride}")
    lines = {
        "conv": [Phrase("Conv", "卷积"), Phrase(f"{layer.filters} filters", f"{layer.filters} 个核"), window],
        "pool": [Phrase("Max pool", "最大池化"), window],
        "fc": [Phrase("FC", "全连接"), Phrase(f"{layer.filters} units", f"{layer.filters} 个单元")],
    }[layer.layer]
    if layer.layer == "conv" or layer.pad:
        lines.append(Phrase(f"$P$ = {layer.pad}"))
    return lines


def _block(centre: Point, width: float, layer: Record) -> Iterator[Shape]:
    lines = _lines(layer)
    yield Box(centre, (width, 49), 3, _FILLS[layer.layer])
    for index, line in enumerate(lines):
        at = centre[0], centre[1] + 10.8 * (index - (len(lines) - 1) / 2)
        yield replace(label(at, line, 8.5), bold=index == 0, fit=width - 5)

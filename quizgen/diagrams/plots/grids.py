"""Figures on squared paper: a convolution's window, an attention mask, and boxes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from math import ceil
from typing import Any

import numpy as np

from quizgen.diagrams.plots.common import MARGIN, check_count, label, listed, number, said
from quizgen.diagrams.scene import Box, Dash, Fill, Label, Line, Point, Scene, Shape, Stroke
from quizgen.engine import conv
from quizgen.engine.values import Tensor, Whole
from quizgen.language import Phrase

_DASHES: tuple[Dash, ...] = ("solid", "dashed", "dotted")
_WINDOW = (
    "A grid of {} rows and {} columns, counting a dotted border of width {}. Shaded: rows {} of columns {}.",
    "网格共 {} 行 {} 列（含宽 {} 格的虚线边框）。阴影位于第 {} 行的第 {} 列。",
)
_OUTPUT = "Output: {} by {}, shaded at row {}, column {}.", "输出共 {} 行 {} 列，阴影位于第 {} 行第 {} 列。"
_BOX = "Box {}: x from {} to {}, y from {} to {}.", "框 {}：x 从 {} 到 {}，y 从 {} 到 {}。"


@dataclass(frozen=True)
class _Grid:
    left: float
    top: float
    cell: float

    def at(self, row: float, col: float) -> Point:
        return self.left + col * self.cell, self.top + row * self.cell

    def block(
        self,
        row: float,
        col: float,
        rows: float = 1,
        cols: float = 1,
        fill: Fill = "none",
        stroke: Stroke = "thin",
    ) -> Box:
        return Box(
            self.at(row + rows / 2, col + cols / 2), (cols * self.cell, rows * self.cell), 0, fill, stroke
        )

    def entry(self, row: int, col: int, value: float) -> Label:
        return replace(label(self.at(row + 0.5, col + 0.5), number(value)), fit=self.cell - 3)


def conv_window(
    x: Tensor,
    kernel: Whole,
    stride: Whole = 1,
    pad: Whole = 0,
    row: Whole = 0,
    col: Whole = 0,
    dilation: Whole = 1,
    output: bool = False,
) -> Scene:
    """The window of output (row, col), from 0, on a matrix or on an empty grid of that size.

    Padding is dotted. `output` adds the output's grid, and so shows its size.
    """
    rows, cols = (x, x) if np.ndim(x) == 0 else np.shape(x)
    check_count(max(rows, cols) + 2 * pad, 24, "cells a side")
    if min(kernel, stride, dilation) < 1 or pad < 0:
        raise ValueError("the kernel, stride and dilation are at least 1, and the padding at least 0")
    outputs = [int(conv.output_size(side, kernel, stride, pad, dilation)) for side in (rows, cols)]
    if not (0 <= row < outputs[0] and 0 <= col < outputs[1]):
        raise ValueError(f"the output has no row {row}, column {col}; they count from 0")
    grid = _Grid(MARGIN, MARGIN, 18 if np.ndim(x) else 12)
    taps = set(product(*(range(at * stride, at * stride + kernel * dilation, dilation) for at in (row, col))))
    span = conv.dilated_span(kernel, dilation)
    shapes = [
        *_padded(grid, x, (rows, cols), pad, taps),
        grid.block(row * stride, col * stride, span, span, stroke="bold"),
    ]
    right, bottom = grid.at(rows + 2 * pad, cols + 2 * pad)
    shaded = (listed(sorted({at + 1 for at in side})) for side in zip(*taps, strict=True))
    entries = _rows_said(np.pad(x, pad)) if np.ndim(x) else ()
    words = said(*_WINDOW, rows + 2 * pad, cols + 2 * pad, pad, *shaded), *entries
    if not output:
        return Scene(right + MARGIN, bottom + MARGIN, tuple(shapes), words)
    result = _Grid(right + 44, (bottom + MARGIN - outputs[0] * grid.cell) / 2, grid.cell)
    shapes += [result.block(i, j) for i, j in product(*map(range, outputs))]
    middle, end = (bottom + MARGIN) / 2, result.at(0, outputs[1])[0]
    shapes += [
        result.block(row, col, fill="mid", stroke="bold"),
        Line(((right + 8, middle), (result.left - 8, middle)), "end"),
        label(((MARGIN + right) / 2, bottom + 10), Phrase("Input", "输入")),
        label(((result.left + end) / 2, bottom + 10), Phrase("Output", "输出")),
    ]
    return Scene(end + 10, bottom + 18, tuple(shapes), (*words, said(*_OUTPUT, *outputs, row + 1, col + 1)))


def _rows_said(matrix: Tensor) -> list[Phrase]:
    return [said("Row {}: {}.", "第 {} 行：{}。", i, listed(row)) for i, row in enumerate(matrix, 1)]


def _padded(
    grid: _Grid, x: Any, size: tuple[int, int], pad: int, taps: set[tuple[int, ...]]
) -> Iterator[Shape]:
    rows, cols = (side + 2 * pad for side in size)
    yield from (grid.block(i, j, fill="mid", stroke="none") for i, j in sorted(taps))
    # Whole lines, since the dashes of two cells that share a side would fill each other's gaps.
    rulings: list[tuple[int, Dash]] = [(0, "dotted"), (pad, "solid")]
    for inset, dash in rulings:
        runs = [((i, inset), (i, cols - inset)) for i in range(inset, rows - inset + 1)]
        runs += [((inset, j), (rows - inset, j)) for j in range(inset, cols - inset + 1)]
        yield from (Line((grid.at(*a), grid.at(*b)), stroke="thin", dash=dash) for a, b in runs)
    yield grid.block(pad, pad, *size, stroke="normal")
    if np.ndim(x):
        for (i, j), value in np.ndenumerate(np.pad(x, pad)):
            is_padding = not (pad <= i < rows - pad and pad <= j < cols - pad)
            yield replace(grid.entry(i, j, value), ink="dark" if is_padding else "black")


def mask(allowed: Tensor, values: Tensor = None) -> Scene:
    """An attention mask, with queries as rows. Its 0s are shaded; with `values`, they show −∞."""
    if np.ndim(allowed) != 2 or (values is not None and np.shape(values) != np.shape(allowed)):
        raise ValueError("expected a matrix of 0s and 1s, and values of the same shape")
    rows, cols = allowed.shape
    check_count(max(rows, cols), 12, "positions")
    grid = _Grid(26, 25, 14 if values is None else 24)
    shapes: list[Shape] = []
    for (i, j), is_open in np.ndenumerate(allowed):
        shapes.append(grid.block(i, j, fill="white" if is_open else "dark" if values is None else "mid"))
        if values is not None:
            shapes.append(grid.entry(i, j, values[i, j] if is_open else -np.inf))
    shapes += [label((19, grid.at(i + 0.5, 0)[1]), str(i + 1), 8) for i in range(rows)]
    shapes += [label((grid.at(0, j + 0.5)[0], 18), str(j + 1), 8) for j in range(cols)]
    (x, y), (right, bottom) = grid.at(rows / 2, cols / 2), grid.at(rows, cols)
    shapes += [label((x, 6), Phrase("Key", "键")), Label((6, y), Phrase("Query", "查询"), turned=True)]
    words = [said("{} rows of queries, {} columns of keys.", "{} 行查询，{} 列键。", rows, cols)]
    for query, row in enumerate(allowed, 1):
        dark = listed(np.flatnonzero(row == 0) + 1) or Phrase("none", "无")
        words.append(said("Query {}, dark keys: {}.", "查询 {} 的深色键：{}。", query, dark))
    words += [] if values is None else _rows_said(np.where(allowed, values, -np.inf))
    return Scene(right + MARGIN, bottom + MARGIN, tuple(shapes), tuple(words))


def boxes(corners: Tensor, names: Sequence[str] | None = None, overlap: bool = False) -> Scene:
    """Boxes (x₁, y₁, x₂, y₂) named A, B, … on a grid, y running down. `overlap` shades what two share."""
    if np.shape(corners)[1:] != (4,) or np.min(corners) < 0 or np.any(corners[:, 2:] <= corners[:, :2]):
        raise ValueError("expected rows (x₁, y₁, x₂, y₂), with 0 ≤ x₁ < x₂ and 0 ≤ y₁ < y₂")
    check_count(len(corners), 8, "boxes")
    cols, rows = (ceil(side) + 1 for side in corners[:, 2:].max(axis=0))
    check_count(max(rows, cols), 40, "squares a side")
    grid = _Grid(18, 15, min(14, 190 / max(rows, cols)))
    shapes: list[Shape] = []
    for one, other in combinations(corners, 2) if overlap else ():
        (x1, y1), (x2, y2) = np.maximum(one, other)[:2].tolist(), np.minimum(one, other)[2:].tolist()
        if x1 < x2 and y1 < y2:
            shapes.append(grid.block(y1, x1, y2 - y1, x2 - x1, "mid", "none"))
    shapes += _squared_paper(grid, rows, cols)
    names = [f"${letter}$" for letter in "ABCDEFGH"[: len(corners)]] if names is None else names
    words = [Phrase("Overlaps are shaded.", "重叠部分画有阴影。")] if overlap else []
    for index, (name, (x1, y1, x2, y2)) in enumerate(zip(names, corners.tolist(), strict=True)):
        shapes.append(replace(grid.block(y1, x1, y2 - y1, x2 - x1, stroke="bold"), dash=_DASHES[index % 3]))
        shapes.append(label(_free_corner(grid, corners, index), name, 10))
        words.append(said(*_BOX, name, *map(number, (x1, x2, y1, y2))))
    right, bottom = grid.at(rows, cols)
    return Scene(right + 20, bottom + 22, tuple(shapes), tuple(words))


def _squared_paper(grid: _Grid, rows: int, cols: int) -> Iterator[Shape]:
    yield from (Line((grid.at(i, 0), grid.at(i, cols)), stroke="faint") for i in range(1, rows + 1))
    yield from (Line((grid.at(0, j), grid.at(rows, j)), stroke="faint") for j in range(1, cols + 1))
    right, bottom = grid.at(rows, cols)
    yield Line(((grid.left, bottom + 9), grid.at(0, 0), (right + 9, grid.top)), "both", stroke="thin")
    yield label((right + 15, grid.top), "$x$")
    yield label((grid.left, bottom + 14), "$y$")
    every = ceil(11.5 / grid.cell)
    yield from (label((grid.at(0, j)[0], grid.top - 7), str(j), 8) for j in range(0, cols + 1, every))
    yield from (label((grid.left - 4, grid.at(i, 0)[1]), str(i), 8, "end") for i in range(0, rows + 1, every))


def _free_corner(grid: _Grid, corners: Any, index: int) -> Point:
    """Just inside the corner of a box that the fewest other boxes cover, so that its name is its alone."""
    (x1, y1, x2, y2), inset = corners[index].tolist(), 7 / grid.cell
    spots = product((y1 + inset, y2 - inset), (x1 + inset, x2 - inset))
    return grid.at(
        *min(spots, key=lambda at: sum(a <= at[1] <= c and b <= at[0] <= d for a, b, c, d in corners))
    )

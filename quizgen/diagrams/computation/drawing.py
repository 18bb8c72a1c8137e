"""A computational graph as a figure: values run above the wires, and gradients below."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import copysign

from quizgen.diagrams.computation import gates, passes
from quizgen.diagrams.computation.layout import Layout, depths_of, lay_out
from quizgen.diagrams.computation.model import INPUT, Wire, wires_of
from quizgen.diagrams.computation.writing import decimal, definition, with_constant
from quizgen.diagrams.plots.common import said
from quizgen.diagrams.scene import Circle, Label, Line, Point, Scene, Shape
from quizgen.engine.record import Record
from quizgen.language import Phrase

_RADIUS = 13
_ROW = 44
_TOP = 16
_LINE = 11
_MARGIN = 2
_TEXT = 9.5
_LIFT = 8  # from a wire to the middle of the text beside it
_CHARACTER = 5.3
_BARE_WIRE = 30
_PAGE = 460


def figure(graph: Record, values: bool = True) -> Scene:
    """The graph for the paper: its wires' names, and the inputs' values unless `values` is false."""
    wires = wires_of(graph)
    shown = {i: _text(wire.number, 6) for i, wire in enumerate(wires, 1) if values and wire.gate == INPUT}
    return _Drawing(wires, lay_out(wires), shown, {}, {}).scene()


def solved(graph: Record, places: int = 3) -> Scene:
    """The graph for the key, with every value above its wire and every gradient below."""
    wires = wires_of(graph)
    values = passes.forward(wires)
    gradients, flows = passes.backward(wires, values)
    above = {index: _text(value, places) for index, value in values.items()}
    below = {index: _text(gradient, places) for index, gradient in gradients.items()}
    branches = {edge: _text(flow, places) for edge, flow in flows.items()}
    layout = lay_out(wires)
    scene = _Drawing(wires, layout, above, below, branches).scene()
    return scene if scene.width <= _PAGE else _Drawing(wires, layout, above, below, branches, True).scene()


def _text(number: float, places: int) -> str:
    return decimal(number, places).replace("-", "−")


def _width(*texts: str) -> float:
    return _CHARACTER * max(map(len, texts)) + 10


@dataclass(frozen=True)
class _Drawing:
    wires: Sequence[Wire]
    layout: Layout
    values: dict[int, str]
    gradients: dict[int, str]
    flows: dict[tuple[int, int], str]
    is_stacked: bool = False
    """Whether names stand over the values instead of beside them, to save width."""

    @cached_property
    def _room(self) -> dict[int, float]:
        """The length of wire that its labels take."""
        room = {}
        for index, wire in enumerate(self.wires, 1):
            value = self.values.get(index, "")
            above = value if self.is_stacked or not value else f"{wire.name.replace('_', '')} = {value}"
            room[index] = max(_BARE_WIRE, _width(above, self.gradients.get(index, "")))
        return room

    @cached_property
    def _spans(self) -> dict[int, tuple[float, float]]:
        """Where each wire's labelled stretch starts and ends. Gates of one depth share a column."""
        depths = depths_of(self.wires)
        spans: dict[int, tuple[float, float]] = {}
        left: float = _MARGIN
        for depth in range(max(depths.values()) + 1):
            column = [index for index in depths if depths[index] == depth]
            right = left + max(self._room[index] for index in column)
            spans |= dict.fromkeys(column, (left, right))
            left = right + max(map(self._branch_room, column)) + 2 * _RADIUS + 3
        return spans

    def _branch_room(self, index: int) -> float:
        if index not in self.layout.forks:
            return 0
        flows = [
            text for (gate, slot), text in self.flows.items() if self.wires[gate - 1].inputs[slot] == index
        ]
        return max(20, _width("", *flows))

    def scene(self) -> Scene:
        numbers = range(1, len(self.wires) + 1)
        end = self._spans[len(self.wires)]
        y = self._y(self.layout.rows[len(self.wires)])
        shapes: list[Shape] = [Line(((end[0], y), (end[1] + 4, y)), "end")]
        shapes += [self._edge(gate, slot) for gate, slot in self.layout.lanes]
        shapes += [shape for index in numbers for shape in self._gate(index)]
        shapes += [label for index in numbers for label in self._labels(index)]
        bottom = self._y(max(*self.layout.rows.values(), *self.layout.lanes.values(), 0))
        return Scene(end[1] + 4 + _MARGIN, bottom + _RADIUS + 3, tuple(shapes), tuple(self._words()))

    def _words(self) -> Iterator[Phrase]:
        """Of a solved graph, where only its place tells a value from a gradient."""
        for index, gradient in self.gradients.items():
            name, value = definition(self.wires, self.wires[index - 1]), self.values[index]
            yield said("${}$: value {}, gradient {}.", "${}$：值 {}，梯度 {}。", name, value, gradient)
        for (index, slot), flow in self.flows.items():
            if (source := self.wires[index - 1].inputs[slot]) in self.layout.forks:
                ends = self.wires[index - 1].name, self.wires[source - 1].name
                yield said("Gradient from ${}$ to ${}$: {}.", "从 ${}$ 传回 ${}$ 的梯度：{}。", *ends, flow)

    def _centre(self, index: int) -> Point:
        return self._spans[index][0] - _RADIUS, self._y(self.layout.rows[index])

    def _edge(self, gate: int, slot: int) -> Line:
        source = self.wires[gate - 1].inputs[slot]
        (left, right), row = self._spans[source], self._y(self.layout.rows[source])
        (x, y), lane = self._centre(gate), self._y(self.layout.lanes[gate, slot])
        start = [(left, row)] if lane == row else [(right, row), (right, lane)]
        end = [(x - _RADIUS, y)] if lane == y else [(x, lane), (x, y + copysign(_RADIUS, lane - y))]
        return Line((*start, *end), "end", rounding=4)

    def _gate(self, index: int) -> Iterator[Shape]:
        wire, (left, right), (x, y) = self.wires[index - 1], self._spans[index], self._centre(index)
        if index in self.layout.forks:
            yield Line(((left, y), (right, y)))
            yield Circle((right, y), 1.8, "black")
        if wire.gate != INPUT:
            sign = with_constant(gates.named(wire.gate).sign, wire.number).replace("-", "−")
            size = 12 if sign.startswith("$") else 9
            yield Circle((x, y), _RADIUS, "light")
            yield Label((x, y), Phrase(sign), size, fit=2 * _RADIUS - 4.5)

    def _labels(self, index: int) -> Iterator[Label]:
        wire, (left, right) = self.wires[index - 1], self._spans[index]
        x, y = (left + right) / 2, self._y(self.layout.rows[index])
        name, value = f"${wire.name}$", self.values.get(index)
        if value and self.is_stacked:
            yield Label((x, y - _LIFT - _LINE), Phrase(name), _TEXT)
            yield Label((x, y - _LIFT), Phrase(value), _TEXT)
        else:
            yield Label((x, y - _LIFT), Phrase(f"{name} = {value}" if value else name), _TEXT)
        if index in self.gradients:
            yield Label((x, y + _LIFT), Phrase(self.gradients[index]), _TEXT, bold=True)
        for slot, source in enumerate(wire.inputs):
            if self.flows and source in self.layout.forks:
                at = self._spans[source][1] + 5, self._y(self.layout.lanes[index, slot]) + _LIFT
                yield Label(at, Phrase(self.flows[index, slot]), _TEXT, "start", bold=True)

    def _y(self, row: float) -> float:
        return _TOP + row * _ROW + (row + 1) * _LINE * self.is_stacked

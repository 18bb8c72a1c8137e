"""Curves against time. Lines differ by dash and are named where they end, so they need no colour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil, floor, log10

import numpy as np

from quizgen.diagrams.plots.common import check_count, label, number, said
from quizgen.diagrams.scene import Circle, Dash, Label, Line, Point, Scene, Shape
from quizgen.engine.values import Tensor
from quizgen.language import Phrase

_DASHES: tuple[Dash, ...] = ("solid", "dashed")
_MEASURES = {"accuracy": Phrase("Accuracy (%)", "准确率（%）"), "loss": Phrase("Loss", "损失")}
_CLOCKS = {"epoch": Phrase("Epoch", "轮次"), "iteration": Phrase("Iteration", "迭代次数")}
_RATE = Phrase("Learning rate", "学习率")
_SPLITS = Phrase("training", "训练"), Phrase("validation", "验证")
_AXES = "{} (0 to {}) against {} (0 to {}).", "纵轴为{}（0 至 {}），横轴为{}（0 至 {}）。"
_SKETCH = (
    "{0} against {2}. There are no scales, so both are given in percent of their range.",
    "纵轴为{0}，横轴为{2}。图中没有刻度，两者均按各自范围的百分比给出。",
)
_TOP = 10
_FEW_POINTS, _MOST_SAID = 15, 40
_NAME_SPACING = 10


def learning_curves(times: Tensor, train: Tensor, validation: Tensor, measure: str = "accuracy") -> Scene:
    """Training and validation `accuracy`, in percent, or `loss`, at each of these epochs."""
    chart = _Chart.around(times, [train, validation], 100 if measure == "accuracy" else 0)
    return chart.scene([train, validation], _SPLITS, _CLOCKS["epoch"], _word(measure, _MEASURES))


def loss_curves(times: Tensor, losses: Tensor) -> Scene:
    """The loss of several runs at each of these epochs: one for each row, numbered (1), (2) and so on."""
    check_count(len(losses), 6, "curves")
    names = [Phrase(f"({run})") for run in range(1, len(losses) + 1)]
    return _Chart.around(times, losses).scene(losses, names, _CLOCKS["epoch"], _MEASURES["loss"])


def schedule(times: Tensor, rates: Tensor, clock: str = "epoch", sketch: bool = False) -> Scene:
    """The learning rate at each `epoch` or `iteration`. Give a time twice for a sheer drop.

    A `sketch` is small and has no scales, for `plot.beside`.
    """
    chart = _Chart.around(times, [rates])
    if sketch:
        chart = replace(chart, left=14, width=80, height=58, x_ticks=(), y_ticks=(), y_end=1.1 * max(rates))
    return chart.scene([rates], [], _word(clock, _CLOCKS), _RATE)


def _word(word: str, known: dict[str, Phrase]) -> Phrase:
    if word not in known:
        raise ValueError(f"expected {' or '.join(known)}, but got `{word}`")
    return known[word]


def _ticks(end: float) -> tuple[float, ...]:
    """From 0 to the first round number at or past the end, in at most 10 steps."""
    power = 10.0 ** floor(log10(end / 10))
    step = next(power * factor for factor in (1, 2, 5, 10) if end / (power * factor) <= 10 + 1e-9)
    return tuple(step * count for count in range(ceil(end / step - 1e-9) + 1))


@dataclass(frozen=True)
class _Chart:
    times: list[float]
    x_ticks: tuple[float, ...]
    y_ticks: tuple[float, ...]
    x_end: float
    y_end: float
    left: float = 42
    width: float = 220
    height: float = 112

    @classmethod
    def around(cls, times: Tensor, curves: Sequence[Tensor], at_least: float = 0) -> "_Chart":
        if np.ndim(times) != 1 or any(np.shape(curve) != np.shape(times) for curve in curves):
            raise ValueError("each curve needs one value for each time")
        check_count(len(times), 500, "points", least=2)
        if not all(np.min(values) >= 0 and 0 < np.max(values) < np.inf for values in (times, curves)):
            raise ValueError("times and values must be finite and at least 0, and not all 0")
        x_ticks, y_ticks = _ticks(float(np.max(times))), _ticks(max(float(np.max(curves)), at_least))
        return cls(times.tolist(), x_ticks, y_ticks, x_ticks[-1], y_ticks[-1])

    def at(self, x: float, y: float) -> Point:
        return self.left + float(x / self.x_end) * self.width, _TOP + float(1 - y / self.y_end) * self.height

    def scene(self, curves: Sequence[Tensor], names: Sequence[Phrase], across: Phrase, up: Phrase) -> Scene:
        (left, bottom), right = self.at(0, 0), self.left + self.width
        below = bottom + (21 if self.x_ticks else 8)
        shapes = [
            *self._scales(),
            Line(((left, _TOP - 8), (left, bottom), (right + 8, bottom)), "both", stroke="thin"),
            label(((left + right) / 2, below), across),
            Label((6, _TOP + self.height / 2), up, turned=True),
        ]
        for index, curve in enumerate(curves):
            points = tuple(map(self.at, self.times, curve))
            shapes.append(Line(points, stroke="normal" if names else "bold", dash=_DASHES[index % 2]))
            if names and len(points) <= _FEW_POINTS:
                shapes += [Circle(point, 1.7, "white" if index % 2 else "black") for point in points]
        shapes += self._names(curves, names)
        room = max((5 * len(name["en"]) for name in names), default=0)
        axes = said(*(_AXES if self.x_ticks else _SKETCH), up, number(self.y_end), across, number(self.x_end))
        called = [said("The curve “{}”", "曲线“{}”", name) for name in names] or [Phrase("The curve", "曲线")]
        readings = map(self._reading, curves, called)
        return Scene(right + 16 + room, below + 7, tuple(shapes), (axes, *readings))

    def _reading(self, curve: Tensor, name: Phrase) -> Phrase:
        """Evenly spaced points and the turns between them, to a tenth of a square, as the eye reads."""
        kept = np.unique(np.linspace(0, len(curve) - 1, 11).round().astype(int))
        while len(kept) < _MOST_SAID:
            missed = abs(curve - np.interp(self.times, np.take(self.times, kept), curve[kept]))
            missed[kept] = 0  # At a sheer drop, one time has two values.
            if missed.max() < self.y_end / 20:
                break
            kept = np.union1d(kept, [missed.argmax()])
        ends = np.array([self.x_end, self.y_end] if self.x_ticks else [100, 110])
        unit, scale = np.array([_ticks(end)[1] / 10 for end in ends]), ends / (self.x_end, self.y_end)
        points = [[*map(number, np.round((self.times[i], curve[i]) * scale / unit) * unit)] for i in kept]
        en, zh = "; ".join(f"{y} at {x}" for x, y in points), "；".join(f"{x} 处为 {y}" for x, y in points)
        return said("{} is about {}.", "{}的近似值：横坐标 {}。", name, Phrase(en, zh))

    def _scales(self) -> Iterator[Shape]:
        is_crowded = len(self.x_ticks) * max((len(number(x)) for x in self.x_ticks), default=0) > 40
        for index, x in enumerate(self.x_ticks):
            yield Line((self.at(x, 0), self.at(x, self.y_end)), stroke="faint")
            if not (is_crowded and index % 2):
                yield label((self.at(x, 0)[0], _TOP + self.height + 8), number(x), 8)
        for y in self.y_ticks:
            yield Line((self.at(0, y), self.at(self.x_end, y)), stroke="faint")
            yield label((self.left - 4, self.at(0, y)[1]), number(y), 8, "end")

    def _names(self, curves: Sequence[Tensor], names: Sequence[Phrase]) -> Iterator[Shape]:
        """Each level with its curve's end, or pushed up to clear the one below, or the axis."""
        ends = [
            (self.at(self.times[-1], curve[-1]), name) for curve, name in zip(curves, names, strict=False)
        ]
        lowest = _TOP + self.height - 6
        heights = []
        for (_, y), _ in sorted(ends, key=lambda end: -end[0][1]):
            heights.append(min(y, lowest))
            lowest = heights[-1] - _NAME_SPACING
        drop = max(0, 6 - min(heights, default=6))
        for ((x, _), name), y in zip(sorted(ends, key=lambda end: -end[0][1]), heights, strict=True):
            yield label((x + 5, y + drop), name, anchor="start")

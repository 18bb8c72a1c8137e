"""Several figures as one."""

from collections.abc import Sequence
from dataclasses import replace

from quizgen.diagrams.plots.common import check_count, label, said
from quizgen.diagrams.scene import Box, Circle, Label, Line, Point, Polygon, Scene, Shape
from quizgen.engine.values import Items
from quizgen.language import Phrase

_GAP = 12
_CAPTION = 16


def beside(figures: Items, captions: Sequence[str | Phrase] | None = None) -> Scene:
    """Figures in a row, with captions below: (1), (2) and so on, unless others are given."""
    check_count(len(figures), 6, "panels")
    if not all(isinstance(figure, Scene) for figure in figures):
        raise ValueError("expected a list of figures")
    if captions is None:
        captions = [f"({count})" for count in range(1, len(figures) + 1)]
    if len(captions) != len(figures):
        raise ValueError("each figure needs one caption")
    height, left = max(figure.height for figure in figures), 0.0
    shapes: list[Shape] = []
    words: tuple[Phrase, ...] = ()
    for figure, caption in zip(figures, captions, strict=True):
        shapes += [_moved(shape, left, height - figure.height) for shape in figure.shapes]
        shapes.append(label((left + figure.width / 2, height + _CAPTION / 2), caption, 10))
        words += (said("Panel {}.", "小图 {}。", caption), *figure.words)
        left += figure.width + _GAP
    is_all_said = all(figure.words for figure in figures)
    return Scene(left - _GAP, height + _CAPTION, tuple(shapes), words if is_all_said else ())


def _moved(shape: Shape, dx: float, dy: float) -> Shape:
    def move(point: Point) -> Point:
        return point[0] + dx, point[1] + dy

    match shape:
        case Box() | Circle():
            return replace(shape, centre=move(shape.centre))
        case Line():
            return replace(shape, points=tuple(map(move, shape.points)))
        case Polygon():
            return replace(shape, corners=tuple(map(move, shape.corners)))
        case Label():
            return replace(shape, at=move(shape.at))

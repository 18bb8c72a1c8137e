"""A figure as pure geometry, in points, with the origin at the top left and y running down.

Each shape has a required field that no other has, so JSON needs no tag and may leave out every default.
"""

from dataclasses import dataclass, field
from typing import Literal

from quizgen.language import Phrase

Point = tuple[float, float]
Fill = Literal["none", "white", "light", "mid", "dark", "black"]
Stroke = Literal["none", "faint", "thin", "normal", "bold"]
"""`faint` is a grey hairline for grids, and `bold` is for emphasis."""
Dash = Literal["solid", "dashed", "dotted"]
Anchor = Literal["start", "middle", "end"]


@dataclass(frozen=True)
class Box:
    centre: Point
    size: Point
    rounding: float = 0
    fill: Fill = "none"
    stroke: Stroke = "normal"
    dash: Dash = "solid"


@dataclass(frozen=True)
class Circle:
    centre: Point
    radius: float
    fill: Fill = "none"
    stroke: Stroke = "normal"
    dash: Dash = "solid"


@dataclass(frozen=True)
class Line:
    """Straight runs through `points`, with corners rounded to the radius `rounding`."""

    points: tuple[Point, ...]
    arrow: Literal["none", "end", "both"] = "none"
    rounding: float = 0
    stroke: Stroke = "normal"
    dash: Dash = "solid"


@dataclass(frozen=True)
class Polygon:
    corners: tuple[Point, ...]
    fill: Fill = "none"
    stroke: Stroke = "normal"
    dash: Dash = "solid"


@dataclass(frozen=True)
class Label:
    """Text with optional `$LaTeX$` and line breaks, centred vertically on `at`."""

    at: Point
    text: Phrase
    size: float = 9
    anchor: Anchor = "middle"
    bold: bool = False
    ink: Literal["black", "dark", "white"] = "black"
    turned: bool = False
    """Whether it reads upwards, as beside a vertical axis."""
    fit: float | None = None
    """A width to stay within, by shrinking if need be."""


Shape = Box | Circle | Line | Polygon | Label


@dataclass(frozen=True)
class Scene:
    """Shapes, painted in order. A scene wider than the page's text is scaled down to fit."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    words: tuple[Phrase, ...] = field(default=(), compare=False, repr=False)
    """Sentences for a screen reader, where labels and arrows won't do: all that is seen, and no more.

    Stored figures may have none, and are the same figures all the same.
    """

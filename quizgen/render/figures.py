"""A scene as standalone SVG. Labels are outlines, so it needs no font and holds no text to leak.

`figures_pdf` prints it, and knows only the attributes that are written here.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import dist

from quizgen.diagrams.scene import Box, Circle, Label, Line, Point, Polygon, Scene, Shape
from quizgen.language import Language
from quizgen.render.figures_text import outlines

MAX_WIDTH = 460

_GREYS = {
    "none": "none",
    "white": "#ffffff",
    "light": "#f0f0f0",
    "mid": "#d6d6d6",
    "dark": "#777777",
    "black": "#000000",
}
_WIDTHS = {"faint": 0.4, "thin": 0.5, "normal": 0.8, "bold": 1.9}
_DASHES = {"solid": "", "dashed": ' stroke-dasharray="4 2.5"', "dotted": ' stroke-dasharray="1 1.8"'}
_KAPPA = 0.5523  # places a cubic's control points so that it follows a quarter circle

_Stroke = tuple[str, str]
"""A path's attributes, and its data."""


@lru_cache(maxsize=256)
def to_svg(scene: Scene, language: Language) -> str:
    """Sized in points, and scaled down if the scene is wider than `MAX_WIDTH`."""
    scale = min(1, MAX_WIDTH / scene.width)
    elements = []
    for kind, shapes in groupby(scene.shapes, type):
        paths = [path for shape in shapes for path in _paths(shape, language)]
        if kind is Line:  # WeasyPrint pays by the element, and lines look the same in any order
            styles = dict.fromkeys(style for style, _ in paths)
            paths = [(style, "".join(data for own, data in paths if own == style)) for style in styles]
        elements += [f'<path {style} d="{data}"/>' for style, data in paths if data]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{scene.width * scale:.5g}pt" '
        f'height="{scene.height * scale:.5g}pt" viewBox="0 0 {scene.width:g} {scene.height:g}">'
        f"{''.join(elements)}</svg>"
    )


@lru_cache(maxsize=8192)
def _paths(shape: Shape, language: Language) -> Sequence[_Stroke]:
    """Papers' figures differ in their numbers, and share most of their shapes."""
    match shape:
        case Label():
            return _label(shape, language)
        case Line():
            return _line(shape)
        case Polygon():
            data = _trace(shape.corners, 0) + "Z" if shape.corners else ""
        case Circle():
            data = _rectangle(shape.centre, (2 * shape.radius, 2 * shape.radius), shape.radius)
        case Box():
            data = _rectangle(shape.centre, shape.size, shape.rounding)
    return [(f'fill="{_GREYS[shape.fill]}"{_pen(shape)}', data)]


def _ink(shape: Box | Circle | Line | Polygon) -> str:
    return "#aaaaaa" if shape.stroke == "faint" else _GREYS["black"]


def _pen(shape: Box | Circle | Line | Polygon) -> str:
    if shape.stroke == "none":
        return ""
    return f' stroke="{_ink(shape)}" stroke-width="{_WIDTHS[shape.stroke]}"{_DASHES[shape.dash]}'


def _label(label: Label, language: Language) -> list[_Stroke]:
    strokes = []
    for unit, data in outlines(label.text[language], label.size, label.anchor, label.fit, label.bold):
        axes = f"0 {-unit:.4g} {-unit:.4g} 0" if label.turned else f"{unit:.4g} 0 0 {-unit:.4g}"
        strokes.append((f'fill="{_GREYS[label.ink]}" transform="matrix({axes} {_pair(label.at)})"', data))
    return strokes


def _line(line: Line) -> list[_Stroke]:
    points = [point for point, _ in groupby(line.points)]
    if len(points) < 2 or line.stroke == "none":
        return []
    length = 3.6 + 2 * _WIDTHS[line.stroke]
    heads = ""
    for end, before in {"none": [], "end": [(-1, -2)], "both": [(-1, -2), (0, 1)]}[line.arrow]:
        tip, run = points[end], dist(points[end], points[before])
        dx, dy = ((points[before][i] - tip[i]) * length / run for i in (0, 1))
        wings = [(tip[0] + dx + side * dy, tip[1] + dy - side * dx) for side in (0.38, -0.38)]
        heads += _trace([tip, wings[0], (tip[0] + 0.8 * dx, tip[1] + 0.8 * dy), wings[1]], 0) + "Z"
        points[end] = _towards(tip, points[before], min(0.7 * length, 0.9 * run))
    shaft = (f'fill="none" stroke-linejoin="round"{_pen(line)}', _trace(points, line.rounding))
    return [shaft, (f'fill="{_ink(line)}"', heads)]


def _rectangle(centre: Point, size: Point, rounding: float) -> str:
    (x, y), across, down = centre, size[0] / 2, size[1] / 2
    corners = [(x + i * across, y + j * down) for i, j in ((1, -1), (1, 1), (-1, 1), (-1, -1))]
    if not rounding or not all(size):
        return _trace(corners, 0) + "Z"
    return _trace([(x, y - down), *corners, (x, y - down)], min(rounding, across, down)) + "Z"


def _trace(points: list[Point] | tuple[Point, ...], rounding: float) -> str:
    data = "M" + _pair(points[0])
    for index, corner in enumerate(points[1:], 1):
        if not rounding or index == len(points) - 1:
            data += "L" + _pair(corner)
            continue
        before, after = points[index - 1], points[index + 1]
        # A run between two corners is shared by both; the first and last runs belong to one.
        radius = min(
            rounding,
            dist(before, corner) / (1 if index == 1 else 2),
            dist(corner, after) / (1 if index == len(points) - 2 else 2),
        )
        handle = radius * (1 - _KAPPA)
        curve = (
            _towards(corner, before, handle),
            _towards(corner, after, handle),
            _towards(corner, after, radius),
        )
        data += f"L{_pair(_towards(corner, before, radius))}C{' '.join(map(_pair, curve))}"
    return data


def _towards(start: Point, goal: Point, length: float) -> Point:
    share = length / (dist(start, goal) or 1)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _pair(point: Point) -> str:
    return f"{round(point[0], 2):zg} {round(point[1], 2):zg}"

"""A diagram as a scene: whole, or with nodes blanked, parts left out, or parts picked out."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from math import dist

from quizgen.diagrams.model import Diagram, Edge, Ends, Node, Note
from quizgen.diagrams.scene import Box, Circle, Fill, Label, Line, Point, Scene, Shape, Stroke
from quizgen.diagrams.vocabulary import Outline
from quizgen.language import Phrase

_SIZES: dict[Outline, Point] = {"circle": (16, 16), "text": (30, 16), "point": (0, 0)}
_TAG_TYPE, _TAG_HEIGHT = 9, 11.0


@dataclass(frozen=True)
class View:
    """How to depart from the plain figure. Nodes go by their ids, and arrows by their ends."""

    blanks: Mapping[str, str] = field(default_factory=dict)
    """What to show in place of a node's label."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """A name to pin on a node."""
    hidden: Collection[str | Ends] = ()
    stressed: Collection[str | Ends] = ()


@dataclass(frozen=True)
class Spot:
    """The room that a node takes."""

    centre: Point
    size: Point
    shape: Outline

    def holds(self, point: Point, margin: float = 0) -> bool:
        if self.shape == "circle":
            return dist(point, self.centre) <= self.size[0] / 2 + margin
        (x, y), (width, height) = self.centre, self.size
        return abs(point[0] - x) <= width / 2 + margin and abs(point[1] - y) <= height / 2 + margin

    def border(self, inside: Point, outside: Point) -> Point:
        """Where a straight run leaves the node, found by bisection so that any outline will do."""
        for _ in range(16):
            middle = ((inside[0] + outside[0]) / 2, (inside[1] + outside[1]) / 2)
            inside, outside = (middle, outside) if self.holds(middle) else (inside, middle)
        return round(inside[0], 1), round(inside[1], 1)


def draw(diagram: Diagram, view: View | None = None) -> Scene:
    view = view or View()
    spots = {id: spot_of(diagram, node) for id, node in diagram.nodes.items()}
    edges = [edge for edge in diagram.edges if edge.ends not in view.hidden]
    routes = [route(edge, spots) for edge in edges]
    shapes: list[Shape] = []
    for frame in diagram.frames:
        left, top, right, bottom = frame.corners
        centre, size = ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top)
        shapes.append(Box(centre, size, 8, "none", "thin", "dashed" if frame.dashed else "solid"))
    for edge, points in zip(edges, routes, strict=True):
        stroke: Stroke = "bold" if edge.ends in view.stressed else "normal"
        shapes.append(Line(points, "none" if spots[edge.ends[1]].shape == "point" else "end", 5, stroke))
    shown = {id: spot for id, spot in spots.items() if id not in view.hidden}
    for id, spot in shown.items():
        shapes += _node(diagram, id, spot, view)
    shapes += [_note(note) for note in (*diagram.notes, *(edge.note for edge in edges)) if note]
    for id, tag in view.tags.items():
        shapes += _tag(tag, spots[id], shown.values(), shapes, diagram.size)
    return Scene(*diagram.size, tuple(shapes))


def spot_of(diagram: Diagram, node: Node) -> Spot:
    usual = diagram.vocabulary[node.type].shape
    shape = usual if usual == "point" else node.shape or usual
    size = _SIZES["point"] if shape == "point" else node.size or _SIZES.get(shape, diagram.box)
    return Spot(node.at, size, shape)


def label_of(diagram: Diagram, node: Node) -> Phrase:
    type = diagram.vocabulary[node.type]
    return node.label or type.symbol or type.name


def route(edge: Edge, spots: Mapping[str, Spot]) -> tuple[Point, ...]:
    source, target = edge.ends
    return _route(spots[source], tuple(edge.turns), spots[target])


@lru_cache(maxsize=1024)
def _route(source: Spot, turns: tuple[tuple[str, float], ...], target: Spot) -> tuple[Point, ...]:
    """Follows the turns, then meets the target squarely if it can. Every view of a diagram has the same."""
    points = [source.centre]
    for axis, value in turns:
        points.append((value, points[-1][1]) if axis == "x" else (points[-1][0], value))
    (x, y), (target_x, target_y) = points[-1], target.centre
    square = [end for end in ((x, target_y), (target_x, y)) if target.holds(end)]
    if turns and not square:
        points.append((x, target_y) if turns[-1][0] == "x" else (target_x, y))
    points.append(square[0] if square else target.centre)
    return clipped(points, source, target)


def clipped(points: list[Point], source: Spot, target: Spot) -> tuple[Point, ...]:
    """The part of a route that lies between the borders of its two nodes."""
    for spot in (source, target):
        while len(points) > 2 and spot.holds(points[1]):
            points = points[1:]
        points = [spot.border(points[0], points[1]), *points[1:]][::-1]
    return tuple(points)


def outline(spot: Spot, fill: Fill, stroke: Stroke = "normal") -> Shape:
    if spot.shape == "circle":
        return Circle(spot.centre, spot.size[0] / 2, fill, stroke)
    return Box(spot.centre, spot.size, min(spot.size) / 2 if spot.shape == "pill" else 3, fill, stroke)


def _node(diagram: Diagram, id: str, spot: Spot, view: View) -> Iterator[Shape]:
    node = diagram.nodes[id]
    if id in view.blanks:
        yield outline(spot, "white", "bold")
        yield Label(spot.centre, Phrase(view.blanks[id]), 10, bold=True)
    elif spot.shape != "point":
        stressed = id in view.stressed
        if stressed or spot.shape != "text":
            yield outline(spot, diagram.vocabulary[node.type].fill, "bold" if stressed else "normal")
        fit = None if spot.shape == "text" else spot.size[0] - 4
        size = 10 if spot.shape in ("text", "circle") else 9
        yield Label(spot.centre, label_of(diagram, node), size, fit=fit)
        if node.note:
            yield _note(node.note, spot.centre)


def _note(note: Note, origin: Point = (0, 0)) -> Label:
    return Label((origin[0] + note.at[0], origin[1] + note.at[1]), note.text, 8.5, note.anchor)


def _tag(tag: str, spot: Spot, others: Collection[Spot], drawn: list[Shape], size: Point) -> list[Shape]:
    """Pins a badge on the node's clearest corner. It touches the node, so it can't be taken for another's."""
    (x, y), across, down = spot.centre, spot.size[0] / 2, spot.size[1] / 2
    half = (3 + 2.6 * len(tag), _TAG_HEIGHT / 2)
    reach = {"circle": (across + half[0] - 4.5, down + 2), "text": (min(across, 10), down + 4)}
    sideways, upward = reach.get(spot.shape, (across - 3, down + 2.5))
    places = [(x + side * sideways, y + up * upward) for up in (-1, 1) for side in (1, -1)]
    if spot.shape == "text":
        places[:0] = [(x + side * (across + half[0] - 1), y) for side in (1, -1)]
    runs = [tuple(map(sorted, zip(*run, strict=True))) for shape in drawn for run in _runs(shape)]

    def clashes(place: Point) -> int:
        near = sum(
            left - half[0] < place[0] < right + half[0] and top - half[1] < place[1] < bottom + half[1]
            for (left, right), (top, bottom) in runs
        )
        is_off_page = not all(half[i] <= place[i] <= size[i] - half[i] for i in (0, 1))
        return near + sum(other.holds(place, 6) for other in others if other is not spot) + 9 * is_off_page

    place = min(places, key=clashes)
    badge = Box(place, (2 * half[0], _TAG_HEIGHT), half[1], "black", "none")
    return [badge, Label(place, Phrase(tag), _TAG_TYPE, bold=True, ink="white")]


def _runs(shape: Shape) -> list[tuple[Point, Point]]:
    """The straight stretches of a shape that a tag must keep off."""
    if isinstance(shape, Line):
        return list(pairwise(shape.points))
    if isinstance(shape, Box) and shape.fill == "none":
        (x, y), (width, height) = shape.centre, shape.size
        corners = [(x + i * width / 2, y + j * height / 2) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        return list(pairwise(corners + corners[:1]))
    if isinstance(shape, Label) and shape.size < 9:
        x = shape.at[0] + {"start": 8, "middle": 0, "end": -8}[shape.anchor]
        return [((x - 7, shape.at[1] - 4), (x + 7, shape.at[1] + 4))]
    return []

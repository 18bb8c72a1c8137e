"""A figure in words. They come only from what is drawn, so they give no more away than the figure does."""

import re
from collections import Counter
from itertools import pairwise
from math import dist, hypot

from quizgen.diagrams.completion import tagged_nodes, tags_on
from quizgen.diagrams.scene import Box, Circle, Label, Line, Point, Scene
from quizgen.language import Language, Phrase
from quizgen.render.plain_text import plain_formula

_FIGURE, _OPENING = Phrase("Figure", "图"), Phrase("{}.", "{}。")
_LABELS = Phrase(" Labels, from the top: {}.", "图中文字（自上而下）：{}。")
_ARROWS = Phrase(" Arrows: {}.", "箭头：{}。")
_TO, _BESIDE = Phrase("{} to {}", "{} 指向 {}"), Phrase("{}, marked {}", "{}，标有 {}")
_UNSAID = Phrase(" Its lines and shading are not described.", "图中的线条和阴影没有文字描述。")
_INSIDE, _NEAR = 4, 14  # In points: past a line's end, and from a line to a label that belongs to it.

_Nodes = dict[Box | Circle, str]


def describe(scene: Scene, language: Language, title: str = "") -> str:
    opening = _OPENING[language].format(title or _FIGURE[language])
    if scene.words:
        return " ".join([opening, *(_words(one[language]) for one in scene.words)])
    nodes = _nodes(scene, language)
    lines = [shape for shape in scene.shapes if isinstance(shape, Line)]
    # An arrow out of a fork starts where a plain line ends.
    stems = {line.points[-1]: line.points[:-1] for line in lines if line.arrow == "none"}
    routes = [stems.get(line.points[0], ()) + line.points for line in lines if line.arrow == "end"]
    ends = [(_reached(route[::-1], nodes), _reached(route, nodes)) for route in routes]
    joined = {node for pair in ends for node in pair}
    nodes |= _numbered({node: words for node, words in nodes.items() if node in joined})
    runs = list(map(_runs, routes))
    loose = (node for node in nodes if node not in joined and node.stroke == "none")
    nearest = {node: _nearest(node.centre, runs) for node in loose}
    arrows = []
    for n, (source, target) in enumerate(ends):
        beside = ", ".join(nodes[node] for node in nearest if n in nearest[node])
        # A wire with a loose end is an input or an output, and goes by its label.
        names = [nodes[end] if end else beside for end in (source, target)]
        if all(names) and (source or target):
            arrow = _TO[language].format(*names)
            arrows.append(_BESIDE[language].format(arrow, beside) if source and target and beside else arrow)
    listed = _LABELS[language].format("; ".join(nodes.values())) if nodes else ""
    drawn = _ARROWS[language].format("; ".join(arrows)) if arrows else _UNSAID[language]
    return opening + listed + drawn


def _words(text: str) -> str:
    return " ".join(re.sub(r"\$([^$\n]+)\$", lambda latex: plain_formula(latex[1]), text).split())


def _nodes(scene: Scene, language: Language) -> _Nodes:
    """The words in each shaded outline, or in the room that a label takes."""
    outlines = [shape for shape in scene.shapes if isinstance(shape, Box | Circle) and shape.fill != "none"]
    tags, nodes = tags_on(scene), _Nodes()
    labels = (shape for shape in scene.shapes if isinstance(shape, Label) and shape not in tags)
    for label in sorted(labels, key=lambda label: (round(label.at[1]), label.at[0])):
        if words := _words(label.text[language]):
            room = Box(label.at, (label.size * (2.4 + 0.5 * len(words)), 1.5 * label.size), stroke="none")
            node = next((shape for shape in outlines if _gap(label.at, shape) <= 0), room)
            nodes[node] = f"{nodes[node]}, {words}" if node in nodes else words
    for tag, text in zip(tags, tagged_nodes(scene).values(), strict=True):
        words = _words(text[language])
        node = min(nodes, key=lambda node: (nodes[node] != words, _gap(tag.at, node)))
        nodes[node] = f"{tag.text.en} {nodes[node]}"
    return nodes


def _numbered(nodes: _Nodes) -> _Nodes:
    """Tells namesakes apart."""
    counts, seen = Counter(nodes.values()), Counter[str]()
    for node, words in nodes.items():
        seen[words] += 1
        if counts[words] > 1:
            nodes[node] = f"{words} ({seen[words]})"
    return nodes


def _reached(route: tuple[Point, ...], nodes: _Nodes) -> Box | Circle | None:
    """What a line would run into, if it went on."""
    start, end = route[-2:]
    share = _INSIDE / (dist(start, end) or 1)
    point = end[0] + (end[0] - start[0]) * share, end[1] + (end[1] - start[1]) * share
    hit = (node for node in nodes if _gap(point, node) <= 0)
    return min(hit, key=lambda node: (node.stroke == "none", dist(point, node.centre)), default=None)


def _runs(route: tuple[Point, ...]) -> list[Box]:
    """Its level and upright runs, and the middle of each that slopes."""
    return [
        Box(((x + u) / 2, (y + v) / 2), (abs(x - u) * (y == v), abs(y - v) * (x == u)))
        for (x, y), (u, v) in pairwise(route)
    ]


def _nearest(point: Point, routes: list[list[Box]]) -> list[int]:
    gaps = [round(min(_gap(point, run) for run in runs), 1) for runs in routes]
    least = min([*gaps, _NEAR])
    return [n for n, gap in enumerate(gaps) if gap == least]


def _gap(point: Point, shape: Box | Circle) -> float:
    if isinstance(shape, Circle):
        return dist(point, shape.centre) - shape.radius
    (x, y), (width, height) = shape.centre, shape.size
    return hypot(max(abs(point[0] - x) - width / 2, 0), max(abs(point[1] - y) - height / 2, 0))

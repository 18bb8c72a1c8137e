"""A figure in words. They come only from what is drawn, so they give no more away than the figure does."""

import re
from collections import Counter
from math import dist, hypot

from quizgen.diagrams.scene import Box, Circle, Label, Line, Point, Scene
from quizgen.language import Language, Phrase

_LABELS = Phrase("Labels, from the top: {}.", "图中文字（自上而下）：{}。")
_ARROWS = Phrase(" Arrows include: {}.", "箭头包括：{}。")
_TO = Phrase("{} to {}", "{} 指向 {}")
_TOUCHING = 3


def describe(scene: Scene, language: Language) -> str:
    labels = [shape for shape in scene.shapes if isinstance(shape, Label) and _words(shape, language)]
    labels.sort(key=lambda label: (round(label.at[1]), label.at[0]))
    if not labels:
        return ""
    nodes = _nodes(scene, labels, language)
    arrows = []
    for line in scene.shapes:
        if isinstance(line, Line) and line.arrow == "end":
            ends = [_touched(point, nodes) for point in (line.points[0], line.points[-1])]
            if all(ends) and ends[0] != ends[1]:
                arrows.append(_TO[language].format(*ends))
    listed = _LABELS[language].format("; ".join(_words(label, language) for label in labels))
    return listed + (_ARROWS[language].format("; ".join(arrows)) if arrows else "")


def _words(label: Label, language: Language) -> str:
    return re.sub(r"(?:\\(?:math|text)\w*|[$\\{}_\s])+", " ", label.text[language]).strip()


def _nodes(scene: Scene, labels: list[Label], language: Language) -> list[tuple[Box | Circle, str]]:
    """Each label with the outline around it, or the room that it takes. Namesakes are numbered."""
    outlines = [shape for shape in scene.shapes if isinstance(shape, Box | Circle)]
    counts, seen = Counter(_words(label, language) for label in labels), Counter[str]()
    nodes = []
    for label in labels:
        words = _words(label, language)
        seen[words] += 1
        room = Box(label.at, (label.size * (1 + 0.5 * len(words)), 2 * label.size), stroke="none")
        outline = next((shape for shape in outlines if dist(shape.centre, label.at) < _TOUCHING), room)
        nodes.append((outline, f"{words} ({seen[words]})" if counts[words] > 1 else words))
    return nodes


def _touched(point: Point, nodes: list[tuple[Box | Circle, str]]) -> str | None:
    near = [node for node in nodes if _gap(point, node[0]) <= _TOUCHING]
    outlined = [node for node in near if node[0].stroke != "none"] or near
    return outlined[0][1] if len(outlined) == 1 else None


def _gap(point: Point, shape: Box | Circle) -> float:
    if isinstance(shape, Circle):
        return dist(point, shape.centre) - shape.radius
    return hypot(*(max(abs(point[i] - shape.centre[i]) - shape.size[i] / 2, 0) for i in (0, 1)))

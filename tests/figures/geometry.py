"""Where a scene puts ink. Labels are measured from their glyphs' outlines."""

from itertools import combinations, pairwise
from math import hypot

from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import SVGPath

from quizgen.diagrams import Label, Line
from quizgen.render.figures_text import outlines


def of_type(scene, kind):
    return [shape for shape in scene.shapes if isinstance(shape, kind)]


def bounds(label, language="en"):
    ink = BoundsPen(None)
    for unit, data in outlines(label.text[language], label.size, label.anchor, label.fit, label.bold):
        SVGPath.fromstring(f'<path d="{data}"/>', transform=(unit, 0, 0, -unit, 0, 0)).draw(ink)
    xs, ys = ink.bounds[::2], ink.bounds[1::2]
    if label.turned:
        xs, ys = ys, [-x for x in xs]
    return label.at[0] + min(xs), label.at[1] + min(ys), label.at[0] + max(xs), label.at[1] + max(ys)


def runs(scene):
    """The bounds of each straight run of each line."""
    pairs = (pair for line in of_type(scene, Line) for pair in pairwise(line.points))
    return [(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)) for (x1, y1), (x2, y2) in pairs]


def gap(a, b):
    return hypot(max(a[0] - b[2], b[0] - a[2], 0), max(a[1] - b[3], b[1] - a[3], 0))


def assert_labels_are_clear(scene, language="en"):
    boxes = [bounds(label, language) for label in of_type(scene, Label)]
    for left, top, right, bottom in boxes:
        assert 0 <= left < right <= scene.width
        assert 0 <= top < bottom <= scene.height
    assert all(gap(one, other) > 0.5 for one, other in combinations(boxes, 2))

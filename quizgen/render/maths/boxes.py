"""Boxes of placed glyphs and rules. Lengths are in ems of the surrounding text, and y points up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from quizgen.render.maths.font import Glyph

AXIS = 0.258
"""The height of a minus sign, on which fractions and brackets are centred."""


class Mark(NamedTuple):
    x: float
    y: float
    glyph: Glyph
    size: float

    def moved(self, x: float, y: float) -> "Mark":
        return Mark(self.x + x, self.y + y, self.glyph, self.size)


class Rule(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def moved(self, x: float, y: float) -> "Rule":
        return Rule(self.x + x, self.y + y, self.width, self.height)


class Box(NamedTuple):
    width: float = 0.0
    height: float = 0.0
    depth: float = 0.0
    ink: tuple[Mark | Rule, ...] = ()
    """In reading order."""
    letter: Mark | None = None
    """The one glyph that scripts and accents attach to, if the box is a single letter."""
    ends_clause: bool = False
    """Of a formula's piece: whether the break after it is a better one than those inside its clause."""


def of_glyph(glyph: Glyph, size: float) -> Box:
    mark = Mark(0.0, 0.0, glyph, size)
    return Box(glyph.width * size, glyph.height * size, glyph.depth * size, (mark,), mark)


def of_rule(width: float, height: float) -> Box:
    return Box(width, height, 0.0, (Rule(0.0, 0.0, width, height),))


def overlay(placed: Iterable[tuple[float, float, Box]], width: float) -> Box:
    """One box from several, each with its origin at the given x and y."""
    ink: list[Mark | Rule] = []
    height = depth = 0.0
    for x, y, box in placed:
        height, depth = max(height, box.height + y), max(depth, box.depth - y)
        ink += [item.moved(x, y) for item in box.ink] if x or y else box.ink
    return Box(width, height, depth, tuple(ink))


def beside(boxes: Iterable[Box]) -> Box:
    placed, x = [], 0.0
    for box in boxes:
        placed.append((x, 0.0, box))
        x += box.width
    return placed[0][2] if len(placed) == 1 else overlay(placed, x)


def clauses(pieces: Iterable[Box]) -> Iterator[list[Box]]:
    clause: list[Box] = []
    for piece in pieces:
        clause.append(piece)
        if piece.ends_clause:
            yield clause
            clause = []
    if clause:
        yield clause


def centred(*layers: tuple[float, Box]) -> Box:
    """Boxes above one another, each with its baseline at the given y."""
    width = max(box.width for _, box in layers)
    return overlay((((width - box.width) / 2, y, box) for y, box in layers), width)


def on_axis(box: Box, size: float) -> Box:
    return overlay([(0.0, AXIS * size - (box.height - box.depth) / 2, box)], box.width)

"""A figure's label, with its small formulas, as glyph outlines from the shipped fonts."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any, NamedTuple

import uharfbuzz as hb

from quizgen.diagrams.scene import Point
from quizgen.errors import QuizgenError
from quizgen.render.fonts import FOLDER
from quizgen.render.maths.boxes import Mark, Rule, beside
from quizgen.render.maths.typesetter import typeset

_MATHS = "maths.ttf"
_REGULAR = ("text.ttf", _MATHS, "chinese.otf")
_BOLD = ("text-bold.ttf", "sans-bold.otf", *_REGULAR)
_UNITS = 6000
"""To the em. Fonts have 1000, and in sixths of those a curve's points stay whole numbers, even in a PDF."""
_LEADING = 1.2
_AXIS = 0.29  # how far the middle of a line of text lies above its baseline


class _Outline(NamedTuple):
    """A glyph in `_UNITS`, with y running up from the baseline."""

    start: Point
    rest: str
    """SVG path data that is relative to the start, and so the same wherever the glyph stands."""


class _Ink(NamedTuple):
    """Lengths are in ems, with y running up from the baseline."""

    width: float = 0
    outlines: tuple[tuple[float, float, float, _Outline], ...] = ()
    """Each after its x, y and scale."""

    def placed(self, x: float = 0, y: float = 0, scale: float = 1) -> "_Ink":
        moved = tuple((x + a * scale, y + b * scale, s * scale, shape) for a, b, s, shape in self.outlines)
        return _Ink(x + self.width * scale, moved)


@lru_cache(maxsize=4096)
def outlines(
    text: str, size: float, anchor: str, fit: float | None, bold: bool = False
) -> tuple[tuple[float, str], ...]:
    """A label anchored at the origin, as SVG path data for each size of type, after the length of its unit.

    In the data, y runs up.
    """
    lines = [_line(line, _BOLD if bold else _REGULAR) for line in text.strip().split("\n")]
    widest = max(line.width for line in lines)
    size = min(size, fit / widest) if fit and widest else size
    data: defaultdict[float, str] = defaultdict(str)
    for number, line in enumerate(lines):
        left = -line.width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        baseline = ((len(lines) - 1) / 2 - number) * _LEADING - _AXIS
        for x, y, scale, (start, rest) in line.placed(left, baseline).outlines:
            unit = scale / _UNITS
            data[unit * size] += f"M{round(x / unit + start[0])} {round(y / unit + start[1])}{rest}"
    return tuple(data.items())


def _line(text: str, files: tuple[str, ...]) -> _Ink:
    pieces = enumerate(re.split(r"\$([^$]+)\$", text))
    return _row([_formula(piece) if i % 2 else _text(piece, files) for i, piece in pieces])


def _row(inks: list[_Ink]) -> _Ink:
    row = _Ink()
    for ink in inks:
        moved = ink.placed(row.width)
        row = _Ink(moved.width, row.outlines + moved.outlines)
    return row


def _text(text: str, files: tuple[str, ...]) -> _Ink:
    return _row([_character(character, files) for character in text])


def _formula(latex: str) -> _Ink:
    box = beside(typeset(latex, False))
    return _Ink(box.width, tuple(outline for item in box.ink for outline in _typeset(item).outlines))


def _typeset(item: Mark | Rule) -> _Ink:
    if isinstance(item, Rule):
        width, height = round(item.width * _UNITS), round(item.height * _UNITS)
        # Clockwise like the glyphs, or it would cut a hole where it overlaps one.
        return _Ink(item.width, ((item.x, item.y, 1, _Outline((0, 0), f"v{height}h{width}v{-height}z")),))
    ink = _glyph(_MATHS, item.glyph.number) if item.glyph.number else _text(item.glyph.meaning, _REGULAR)
    return ink.placed(item.x, item.y, item.size)


@cache
def _font(file: str) -> Any:
    font = hb.Font(hb.Face(hb.Blob((FOLDER / file).read_bytes())))
    font.scale = (_UNITS, _UNITS)
    return font


@cache
def _glyph(file: str, number: int) -> _Ink:
    pen = _Pen()
    _font(file).draw_glyph_with_pen(number, pen)
    return pen.ink(_font(file).get_glyph_h_advance(number) / _UNITS)


def _character(character: str, files: tuple[str, ...]) -> _Ink:
    for file in files:
        if number := _font(file).get_nominal_glyph(ord(" " if character.isspace() else character)):
            return _glyph(file, number)
    raise QuizgenError(f"a figure's label has the character `{character}`, which no shipped font has")


class _Pen:
    """Records an outline as short path data, by the method names that HarfBuzz calls."""

    def __init__(self) -> None:
        self._start: Point | None = None
        self._at: Point = (0, 0)
        self._smooth: Point | None = None  # The control point that SVG would assume for the next curve.
        self._data = ""

    def ink(self, width: float) -> _Ink:
        shapes = ((0, 0, 1, _Outline(self._start, self._data)),) if self._start else ()
        return _Ink(width, shapes)

    def _add(self, verb: str, *points: Point) -> None:
        steps = (f"{x - self._at[0]:g} {y - self._at[1]:g}" for x, y in points)
        self._data += verb + " ".join(steps).replace(" -", "-")
        self._at, self._smooth = points[-1], None

    def moveTo(self, point: Point) -> None:
        if self._start:
            self._add("m", point)
        else:
            self._start = self._at = point

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:
        if control == self._smooth:
            self._add("t", end)
        else:
            self._add("q", control, end)
        self._smooth = (2 * end[0] - control[0], 2 * end[1] - control[1])

    def closePath(self) -> None:
        """HarfBuzz has by now drawn back to where the contour began."""
        self._data += "z"

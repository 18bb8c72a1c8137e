"""A figure's label, with its small formulas, as glyph outlines from the shipped fonts."""

import re
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import uharfbuzz as hb
from latex2mathml.converter import convert_to_element

from quizgen.diagrams.scene import Point
from quizgen.errors import QuizgenError
from quizgen.render.fonts import FOLDER

_UPRIGHT = ("text.ttf", "maths.ttf", "chinese.otf")
_ITALIC = ("text-italic.ttf", *_UPRIGHT)
_MATHS = ("maths.ttf", *_UPRIGHT)
_UNITS = 6000
"""To the em. Fonts have 1000, and in sixths of those a curve's points stay whole numbers, even in a PDF."""
_SCRIPT = 0.72
_LEADING = 1.2
_AXIS = 0.29  # how far the middle of a line of text lies above its baseline
_ACCENTS = {"~": "˜", "^": "ˆ", "¯": "¯", "―": "¯"}


class _Outline(NamedTuple):
    """A glyph in `_UNITS`, with y running up from the baseline."""

    start: Point
    rest: str
    """SVG path data that is relative to the start, and so the same wherever the glyph stands."""


class _Ink(NamedTuple):
    """Lengths are in ems, with y running up from the baseline."""

    width: float = 0
    top: float = 0
    outlines: tuple[tuple[float, float, float, _Outline], ...] = ()
    """Each after its x, y and scale."""

    def placed(self, x: float = 0, y: float = 0, scale: float = 1) -> "_Ink":
        moved = tuple((x + a * scale, y + b * scale, s * scale, shape) for a, b, s, shape in self.outlines)
        return _Ink(x + self.width * scale, y + self.top * scale, moved)


@lru_cache(maxsize=4096)
def outlines(text: str, size: float, anchor: str, fit: float | None) -> tuple[tuple[float, str], ...]:
    """A label anchored at the origin, as SVG path data for each size of type, after the length of its unit.

    In the data, y runs up.
    """
    lines = [_line(line) for line in text.strip().split("\n")]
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


def _line(text: str) -> _Ink:
    pieces = enumerate(re.split(r"\$([^$]+)\$", text))
    return _row([_formula(convert_to_element(piece)) if i % 2 else _text(piece) for i, piece in pieces])


def _row(inks: list[_Ink]) -> _Ink:
    row = _Ink()
    for ink in inks:
        row = _overlay(row, ink.placed(row.width))
    return row


def _overlay(*inks: _Ink) -> _Ink:
    shapes = tuple(outline for ink in inks for outline in ink.outlines)
    return _Ink(max(ink.width for ink in inks), max(ink.top for ink in inks), shapes)


def _formula(element: Element, tight: bool = False) -> _Ink:
    if element.tag in ("mi", "mn", "mo", "mtext"):
        return _token(element, tight)
    if element.tag == "mspace":
        return _Ink(0.2)
    if element.tag in ("msub", "msup", "msubsup"):
        base = _formula(element[0], True)
        shifts = {"msub": [-0.2], "msup": [0.38], "msubsup": [-0.24, 0.4]}[element.tag]
        scripts = zip(element[1:], shifts, strict=True)
        return _overlay(base, *(_formula(e, True).placed(base.width + 0.03, y, _SCRIPT) for e, y in scripts))
    if element.tag == "mover":
        base, sign = _formula(element[0], True), _characters(element[1])
        accent = _text(_ACCENTS.get(sign, sign))
        return _overlay(base, accent.placed((base.width - accent.width) / 2 + 0.1, base.top - 0.44))
    # An operator with nothing on one side, such as a sign, takes no space.
    outer = (0, len(element) - 1)
    inks = [_formula(e, tight or (i in outer and e.tag == "mo")) for i, e in enumerate(element)]
    if element.tag == "mfrac":
        return _row([inks[0], _text("/"), *inks[1:]])
    return _root(_row(inks)) if element.tag == "msqrt" else _row(inks)


def _root(body: _Ink) -> _Ink:
    top, end = body.top + 0.12, body.width + 0.6
    corners = [(0.16, 0.36), (0.31, -0.03), (0.52, top + 0.045), (end, top + 0.045), (end, top), (0.555, top)]
    corners += [(0.3, -0.18), (0.11, 0.28), (0.04, 0.23)]
    pen = _Pen()
    pen.moveTo((0.02 * _UNITS, 0.26 * _UNITS))
    for x, y in corners:
        pen.lineTo((x * _UNITS, y * _UNITS))
    pen.closePath()
    return _overlay(pen.ink(end), body.placed(0.58))


def _characters(element: Element) -> str:
    return re.sub(r"&#x(\w+);", lambda code: chr(int(code[1], 16)), element.text or "")


def _token(element: Element, tight: bool) -> _Ink:
    text = _characters(element)
    if text.startswith("\\"):
        raise QuizgenError(f"a figure's label uses the unknown command `{text}`")
    if element.tag == "mi" and len(text) == 1 and text.isalpha() and not element.get("mathvariant"):
        return _text(text, _ITALIC)
    if text and unicodedata.category(text[0]) == "Sm":
        space = _Ink(0 if tight or text in "|∂∇" else 0.2)
        return _row([space, _text(text, _MATHS), space])
    return _text(text + " " * (text == "," and not tight))


def _text(text: str, files: tuple[str, ...] = _UPRIGHT) -> _Ink:
    return _row([_glyph(character, files) for character in text])


@cache
def _font(file: str) -> Any:
    font = hb.Font(hb.Face(hb.Blob((FOLDER / file).read_bytes())))
    font.scale = (_UNITS, _UNITS)
    return font


@cache
def _glyph(character: str, files: tuple[str, ...]) -> _Ink:
    for font in map(_font, files):
        if glyph := font.get_nominal_glyph(ord(" " if character.isspace() else character)):
            pen = _Pen()
            font.draw_glyph_with_pen(glyph, pen)
            return pen.ink(font.get_glyph_h_advance(glyph) / _UNITS)
    raise QuizgenError(f"a figure's label has the character `{character}`, which no shipped font has")


class _Pen:
    """Records an outline as short path data, by the method names that HarfBuzz calls."""

    def __init__(self) -> None:
        self._start: Point | None = None
        self._at: Point = (0, 0)
        self._smooth: Point | None = None  # The control point that SVG would assume for the next curve.
        self._top = 0.0
        self._data = ""

    def ink(self, width: float) -> _Ink:
        shapes = ((0, 0, 1, _Outline(self._start, self._data)),) if self._start else ()
        return _Ink(width, self._top / _UNITS, shapes)

    def _add(self, verb: str, *points: Point) -> None:
        steps = (f"{x - self._at[0]:g} {y - self._at[1]:g}" for x, y in points)
        self._data += verb + " ".join(steps).replace(" -", "-")
        self._at, self._smooth, self._top = points[-1], None, max(self._top, points[-1][1])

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

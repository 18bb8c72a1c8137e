"""A figure's label, with its small formulas, as glyph outlines from the shipped fonts."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import uharfbuzz as hb
from latex2mathml.converter import convert_to_element

from quizgen.errors import QuizgenError
from quizgen.render.fonts import FOLDER

_UPRIGHT = ("text.ttf", "maths.ttf", "chinese.otf")
_ITALIC = ("text-italic.ttf", *_UPRIGHT)
_MATHS = ("maths.ttf", *_UPRIGHT)
_SCRIPT = 0.72
_LEADING = 1.2
_AXIS = 0.29  # how far the middle of a line of text lies above its baseline
_ACCENTS = {"~": "˜", "^": "ˆ", "¯": "¯", "―": "¯"}


class _Ink(NamedTuple):
    """Path commands in ems, with y running up from the baseline."""

    width: float = 0
    commands: tuple[tuple[str, tuple[float, ...]], ...] = ()

    def placed(self, x: float = 0, y: float = 0, scale: float = 1) -> "_Ink":
        moved = tuple(
            (verb, tuple(value * scale + (y if index % 2 else x) for index, value in enumerate(values)))
            for verb, values in self.commands
        )
        return _Ink(x + self.width * scale, moved)

    @property
    def top(self) -> float:
        return max((y for _, values in self.commands for y in values[1::2]), default=0)


@lru_cache(maxsize=4096)
def outlines(text: str, size: float, anchor: str, fit: float | None) -> str:
    """SVG path data for a label anchored at the origin."""
    lines = [_line(line) for line in text.strip().split("\n")]
    widest = max(line.width for line in lines)
    size = min(size, fit / widest) if fit and widest else size
    data = []
    for number, line in enumerate(lines):
        x = -line.width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        y = ((len(lines) - 1) / 2 - number) * _LEADING - _AXIS
        for verb, values in line.placed(x, y).commands:
            scaled = (round(value * (-size if index % 2 else size), 2) for index, value in enumerate(values))
            data.append(verb + " ".join(f"{value:g}" for value in scaled))
    return "".join(data)


def _line(text: str) -> _Ink:
    pieces = enumerate(re.split(r"\$([^$]+)\$", text))
    return _row([_formula(convert_to_element(piece)) if i % 2 else _text(piece) for i, piece in pieces])


def _row(inks: list[_Ink]) -> _Ink:
    row = _Ink()
    for ink in inks:
        row = _overlay(row, ink.placed(row.width))
    return row


def _overlay(*inks: _Ink) -> _Ink:
    return _Ink(max(ink.width for ink in inks), tuple(command for ink in inks for command in ink.commands))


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
    sign = _Ink(end, (("M", (0.02, 0.26)), *(("L", corner) for corner in corners), ("Z", ())))
    return _overlay(sign, body.placed(0.58))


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
    return hb.Font(hb.Face(hb.Blob((FOLDER / file).read_bytes())))


@cache
def _glyph(character: str, files: tuple[str, ...]) -> _Ink:
    for font in map(_font, files):
        if glyph := font.get_nominal_glyph(ord(" " if character.isspace() else character)):
            pen = _Pen()
            font.draw_glyph_with_pen(glyph, pen)
            return _Ink(font.get_glyph_h_advance(glyph), tuple(pen.commands)).placed(scale=1 / font.face.upem)
    raise QuizgenError(f"a figure's label has the character `{character}`, which no shipped font has")


class _Pen:
    """Records an outline, by the method names that HarfBuzz calls."""

    def __init__(self) -> None:
        self.commands: list[tuple[str, tuple[float, ...]]] = []

    def moveTo(self, point: tuple[float, float]) -> None:
        self.commands.append(("M", point))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.commands.append(("L", point))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.commands.append(("C", tuple(value for point in points for value in point)))

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        start = self.commands[-1][1][-2:]
        first, second = (((p[0] + 2 * control[0]) / 3, (p[1] + 2 * control[1]) / 3) for p in (start, end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.commands.append(("Z", ()))

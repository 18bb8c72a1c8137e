"""Makes formulas as cheap to print as plain words.

WeasyPrint's time goes by the box, and a formula as HTML has many. So for printing, each glyph at each size
and height becomes a character of its own, a stamp, in a small font made for the documents in hand. The
font's positioning table raises the stamps, and a formula is then one run of text.

Text can't run backwards, so a stamp that lies behind the pen, as a denominator does, floats: it is an
accent to the font, takes no room, and hangs on the end of the floating stamp before it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from quizgen.render.maths import spans
from quizgen.render.maths.boxes import Box, Mark, Rule, clauses
from quizgen.render.maths.font import UNITS
from quizgen.render.maths.typesetter import typeset

FIRST = 0x100000
"""Stamp n is the private character FIRST + n."""
_GRAIN = 10  # Moves are whole hundredths of an em, so that many glyphs share a stamp.
_BREAK = "\N{ZERO WIDTH SPACE}"
_MOST = 3000  # A font's table holds about 5,000. Formulas past this many are printed from their HTML.
_WORD_GAP = 150
_LONGEST = 30_000  # A font's lengths are 16-bit.


class Stamp(NamedTuple):
    """A glyph, a rule or a bare move. Lengths are in font units."""

    meaning: str
    advance: int
    rise: int = 0
    glyph: int = 0
    size: float = 1.0
    rule: tuple[int, int] | None = None
    floats: bool = False


def _units(length: float) -> int:
    return round(length * UNITS / _GRAIN) * _GRAIN


class Stamps:
    """The stamps of some documents. `widest` is the room for a formula, in ems; a wider one is shrunk."""

    def __init__(self, widest: float) -> None:
        self.characters: dict[Stamp, str] = {}
        self._widest = widest
        self._formulas: dict[str, str] = {}

    @property
    def is_full(self) -> bool:
        return len(self.characters) >= _MOST

    def apply(self, html: str) -> str:
        return spans.FORMULA.sub(self._formula, html)

    def _formula(self, match: re.Match[str]) -> str:
        if match[0] not in self._formulas:
            if self.is_full:
                return match[0]
            latex, display = spans.source(match)
            boxes = typeset(latex, display)
            heights = [spans.line_height(box) for box in boxes]
            if display:
                text = _BREAK.join(map(self._clause, clauses(boxes)))
                height = max(filter(None, heights), default="inherit")
                text = f'<span class="display" style="line-height:{height}">{text}</span>'
            else:
                text = _BREAK.join(map(self._piece, boxes, heights))
            self._formulas[match[0]] = text
        return self._formulas[match[0]]

    def _clause(self, pieces: list[Box]) -> str:
        """It may break only if it is too long for a line of its own."""
        fits = sum(piece.width for piece in pieces) <= self._widest
        return ("" if fits else _BREAK).join(self._piece(piece, None) for piece in pieces)

    def _piece(self, box: Box, line_height: float | None) -> str:
        style = [f"line-height:{line_height}"] if line_height else []
        if any(isinstance(item, Mark) and not item.glyph.number for item in box.ink):
            style.append("white-space:nowrap")
        if box.width > self._widest:
            style.append(f"font-size:{self._widest / box.width:.3f}em")
        text = "".join(item if isinstance(item, str) else self._character(item) for item in _written(box))
        return f'<span class="piece" style="{";".join(style)}">{text}</span>' if style else text

    def _character(self, stamp: Stamp) -> str:
        return self.characters.setdefault(stamp, chr(FIRST + len(self.characters)))


def _written(box: Box) -> Iterator[Stamp | str]:
    """The stamps of a piece, with HTML for any character that the maths font lacks."""
    pen = cursor = 0  # The cursor leaves the pen while stamps float.
    ink = [part for item in box.ink for part in _in_lengths(item)]
    for item, following in zip(ink, [*(item.x for item in ink[1:]), box.width], strict=False):
        if isinstance(item, Mark) and not item.glyph.number:
            yield spans.run_html([item], item.x - pen / UNITS)
            pen = cursor = round((item.x + item.size) * UNITS)
            continue
        floats = item.x * UNITS < pen - _GRAIN
        if not floats:
            cursor = pen
        move = _distance(cursor, item.x)
        stamp = _stamp(item, following - item.x, floats)
        yield from _moves(move, floats)
        yield stamp
        cursor += move + stamp.advance
        if not floats:
            pen = cursor
    yield from _moves(max(0, _distance(pen, box.width)), floats=False)


def _distance(cursor: int, x: float) -> int:
    return _units(x - cursor / UNITS) if abs(x * UNITS - cursor) > _GRAIN else 0


def _moves(distance: int, floats: bool) -> Iterator[Stamp]:
    while distance:
        step = max(-_LONGEST, min(_LONGEST, distance))
        yield Stamp(" ", step, floats=floats)
        distance -= step


def _in_lengths(item: Mark | Rule) -> list[Mark | Rule]:
    longest = _LONGEST / UNITS
    if isinstance(item, Mark) or item.width <= longest:
        return [item]
    rest = item._replace(x=item.x + longest, width=item.width - longest)
    return [item._replace(width=longest), *_in_lengths(rest)]


def _stamp(item: Mark | Rule, to_next: float, floats: bool) -> Stamp:
    rise = round(item.y * UNITS)
    if isinstance(item, Rule):
        return Stamp(" ", 0, rise, rule=(_units(item.width), round(item.height * UNITS)), floats=floats)
    # A small gap joins the glyph before it, so that text copied from the PDF has spaces only between words.
    width = item.glyph.width * item.size
    advance = max(0.0, to_next) if abs(to_next - width) * UNITS < _WORD_GAP else width
    return Stamp(
        item.glyph.meaning, round(advance * UNITS), rise, item.glyph.number, item.size, floats=floats
    )

"""Generous estimates of the room that a short text takes, in ems, for choosing columns before layout."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from quizgen.render import markup
from quizgen.render.maths import font, spans
from quizgen.render.maths.typesetter import typeset

LINE = 1.4
_OPTION_TRIM = 2.4  # Its letter, and a gap before the next.


class Extent(NamedTuple):
    pieces: tuple[float, ...]
    """The widths of what can't be broken across lines."""
    line: float

    @property
    def width(self) -> float:
        return sum(self.pieces)

    @property
    def widest(self) -> float:
        return max(self.pieces, default=0.0)

    def height(self, room: float) -> float:
        lines, used = 1, 0.0
        for piece in self.pieces:
            if used and used + piece > room:
                lines, used = lines + 1, 0.0
            used += piece
        return lines * self.line


@lru_cache(maxsize=4096)
def extent(markdown: str) -> Extent:
    pieces, line = [], LINE
    for item in markup.split(markdown):
        if isinstance(item, markup.Formula):
            boxes = typeset(item.latex, item.display)
            pieces += [box.width for box in boxes]
            line = max([line, *(spans.line_height(box) or LINE for box in boxes)])
        else:
            pieces += plain_extent(item).pieces
    return Extent(tuple(pieces), line)


def plain_extent(text: str) -> Extent:
    pieces = []
    for word in text.split():
        widths = [1.06 * font.glyph(letter).width for letter in word]
        pieces += [sum(widths) + 0.25] if word.isascii() else widths
    return Extent(tuple(pieces), LINE)


def option_columns(options: Iterable[str], room: float) -> int:
    """As many as leave every option on one line, in rows that are evenly filled."""
    widths = [
        inf if "![" in text or "$$" in text or "\n\n" in text else extent(text).width for text in options
    ]
    counts = {3: (3,), 5: (5, 3, 2)}.get(len(widths), (4, 2))
    fitting = (count for count in counts if max(widths) + _OPTION_TRIM <= room / count)
    return next(fitting, 1)

"""The sheet's drawings, as `data:` URLs of SVG that has only the paths which `figures_pdf` can paint.

A run of cells is one picture, since each box costs layout time.
"""

import re
from functools import lru_cache

import segno

from quizgen.exam.sheet import BUBBLE_SHARE, LETTER_OFFSET, Box, Code
from quizgen.render.figures_text import outlines
from quizgen.render.style import data_url

BLEED = 1.0
"""How far a box's drawing reaches beyond it on each side, so that its outline is whole."""

_LETTER_SIZE = 8.5
_INK = "#14245c"
_PEN = f'fill="none" stroke="{_INK}" stroke-width="1.25" stroke-linecap="round" stroke-linejoin="round"'
# Pen strokes in a cell of 16 by 22.
_STROKES = {
    "0": "M8 4C3 4 3 18 8 18S13 4 8 4",
    "1": "M8.6 4L7.6 18",
    "2": "M4.5 7.5C5 3 12 3 11.5 8C11 11.5 6 15 4 18H12.5",
    "3": "M4.5 5.5C8 2.5 13 5 10.5 9Q9.5 10.5 7 10.7C14 10.5 13 21 4 17",
    "4": "M6 4L3.5 13H13M10.5 5L10 18",
    "5": "M12 4H5.5L4.8 10.3C14 7 14.5 21.5 4 17.2",
    "6": "M10.5 4C4 7 2.5 18 8 18C13.5 18 13.5 8.5 4.7 13",
    "7": "M3.8 4.3H12.3L7 18",
    "8": "M8 10.5C2.5 8 4.5 4 8 4S13.5 8 8 10.5S4 18 8 18S13.5 13 8 10.5",
    "9": "M11.5 6C9 2 3.5 4.5 4.2 8.5S11 11.5 11.5 6L10 18",
    ".": "M7.5 17a.5 .5 0 1 0 1 0a.5 .5 0 1 0 -1 0",
    "-": "M4 11H12",
    "e": "M4.5 13.5H11.5C11.5 7.5 4.3 7.5 4.3 13.5C4.3 18 9 19 11.8 16.8",
    "x": "M4.3 8.5L11.7 17.5M11.7 8.5L4.3 17.5",
    "/": "M12.5 3.5L3.5 18.5",
}


def _drawing(width: float, height: float, *paths: str) -> str:
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">'
    return data_url(f"{head}{''.join(paths)}</svg>".encode(), "image/svg+xml")


def _of_box(box: Box, *paths: str) -> str:
    return _drawing(box.width + 2 * BLEED, box.height + 2 * BLEED, *paths)


def _path(data: str, paint: str, x: float = 0) -> str:
    return f'<path transform="matrix(1 0 0 1 {x + BLEED:g} {BLEED})" d="{data}" {paint}/>'


@lru_cache(maxsize=256)
def cells(box: Box, text: str = "") -> str:
    """Light and thin, so that the borders drop out of a scan. A frame is one large cell."""
    walls = "".join(f"M{slot * box.pitch:g} 0v{box.height:g}" for slot in range(1, box.slots))
    outline = f"M0 0h{box.width:g}v{box.height:g}h{-box.width:g}z{walls}"
    written = (_path(_STROKES[character], _PEN, slot * box.pitch) for slot, character in enumerate(text))
    return _of_box(box, *written, _path(outline, 'fill="none" stroke="#999999" stroke-width="0.5"'))


@lru_cache(maxsize=256)
def bubbles(box: Box, filled: tuple[int, ...] = (), letters: tuple[str, ...] = ()) -> str:
    """The letters are drawn too: as text, they would take as long to lay out as the rest of the sheet."""
    y, r = box.height / 2, box.height / 2 * BUBBLE_SHARE
    centres = [(slot + 0.5) * box.pitch for slot in range(box.slots)]
    ring = f"a{r:g} {r:g} 0 0 0 {2 * r:g} 0a{r:g} {r:g} 0 0 0 {-2 * r:g} 0z"
    rings = [f"M{x - r:g} {y:g}{ring}" for x in centres]
    discs = (_path(rings[slot], f'fill="{_INK}"') for slot in filled)
    outline = _path("".join(rings), 'fill="none" stroke="#222222" stroke-width="0.7"')
    lettering = (_letter(letter, x - LETTER_OFFSET, y) for letter, x in zip(letters, centres, strict=False))
    return _of_box(box, *discs, outline, *lettering)


def _letter(letter: str, x: float, y: float) -> str:
    ((unit, shape),) = outlines(letter, _LETTER_SIZE, "middle", None)
    place = f"matrix({unit:g} 0 0 {-unit:g} {x + BLEED:g} {y + BLEED:g})"
    return f'<path transform="{place}" d="{shape}" fill="#000000"/>'


def corner_mark(pattern: str) -> str:
    inner = [[bit == "0" for bit in pattern[start : start + 4]] for start in range(0, 16, 4)]
    return _squares([[True] * 6, *([True, *row, True] for row in inner), [True] * 6])


@lru_cache(maxsize=16)
def qr_code(code: Code) -> str:
    """A page of questions has little room for its code, and less depends on it."""
    made = segno.make_qr(str(code), error="q" if code.page else "m")
    return _squares([list(map(bool, row)) for row in made.matrix])


def _squares(rows: list[list[bool]]) -> str:
    """Each move is relative, so that all is filled as one shape, with no seams between the rows."""
    path, left, top = "M0 0", 0, 0
    for y, row in enumerate(rows):
        for run in re.finditer(b"\x01+", bytes(row)):
            path += f"m{run.start() - left} {y - top}h{len(run[0])}v1h-{len(run[0])}z"
            left, top = run.start(), y
    return _drawing(len(rows), len(rows), f'<path d="{path}" fill="#000000"/>')

"""The sheet's drawings, as `data:` URLs. A run of cells is one picture, since each box costs layout time."""

from functools import lru_cache

import segno

from quizgen.exam.sheet import BUBBLE_SHARE, Box, Code
from quizgen.render.style import data_url

BLEED = 1.0
"""How far a box's drawing reaches beyond it on each side, so that its outline is whole."""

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


def _picture(view: str, content: str) -> str:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{content}</svg>'
    return data_url(svg.encode(), "image/svg+xml")


def _of_box(box: Box, content: str) -> str:
    return _picture(f"{-BLEED} {-BLEED} {box.width + 2 * BLEED} {box.height + 2 * BLEED}", content)


@lru_cache(maxsize=256)
def cells(box: Box, text: str = "") -> str:
    """Light and thin, so that the borders drop out of a scan. A frame is one large cell."""
    walls = "".join(f"M{slot * box.pitch:g} 0v{box.height:g}" for slot in range(1, box.slots))
    outline = f"M0 0h{box.width:g}v{box.height:g}H0z{walls}"
    written = (
        f'<path transform="translate({slot * box.pitch:g})" d="{_STROKES[character]}" {_PEN}/>'
        for slot, character in enumerate(text)
    )
    return _of_box(
        box, f'<path d="{outline}" fill="none" stroke="#999" stroke-width=".5"/>{"".join(written)}'
    )


@lru_cache(maxsize=256)
def bubbles(box: Box, filled: tuple[int, ...] = ()) -> str:
    middle = box.height / 2
    circles = (
        f'<circle cx="{(slot + 0.5) * box.pitch:g}" cy="{middle:g}" r="{middle * BUBBLE_SHARE:g}" '
        f'fill="{_INK if slot in filled else "none"}" stroke="#222" stroke-width=".7"/>'
        for slot in range(box.slots)
    )
    return _of_box(box, "".join(circles))


def corner_mark(pattern: str) -> str:
    inner = [[bit == "0" for bit in pattern[start : start + 4]] for start in range(0, 16, 4)]
    return _squares([[True] * 6, *([True, *row, True] for row in inner), [True] * 6])


def qr_code(code: Code) -> str:
    """A page of questions has little room for its code, and less depends on it."""
    made = segno.make_qr(str(code), error="q" if code.page else "m")
    return _squares([list(map(bool, row)) for row in made.matrix])


def _squares(rows: list[list[bool]]) -> str:
    path = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return _picture(f"0 0 {len(rows)} {len(rows)}", f'<path d="{path}"/>')

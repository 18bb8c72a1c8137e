"""Looks for writing above a page's first row. Lengths are in points.

The wording there varies, but each line's start and height do not, and it ends at the first wide gap.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from quizgen.exam.sheet import CODE_BOX, MARK_PLACES, MARK_SIZE, Box, SheetPage
from quizgen.render.sheet.plan import LEFT, RIGHT, SECOND_COLUMN
from quizgen.scan.boxes import ink_in
from quizgen.scan.locating import MARGIN, SCALE, to_pixels
from quizgen.scan.overflow import CLEAR, grown
from quizgen.scan.sources import Grey

_SMALLEST_WRITING = 6.5
"""Larger than the crumbs that a pale scan leaves of a printed line."""
_PALER = 25
"""In grey levels. Level with the QR code, solid black on the other side of the paper shows through."""


class _Expected(NamedTuple):
    """Where ink belongs: marks up to a height, from the box's left until the first gap that is too wide."""

    box: Box
    tallest: float = inf
    widest_gap: float = inf


def _line(top: float, height: float = 9, left: float = LEFT) -> _Expected:
    return _Expected(Box(left, top, RIGHT - left, height), tallest=height + 2.5, widest_gap=18)


# What the sheet's template prints, and the places for a name and an ID.
_ON_EVERY_PAGE = (
    *(_Expected(Box(x, y, MARK_SIZE, MARK_SIZE)) for x, y in MARK_PLACES[:2]),
    _Expected(CODE_BOX),
    _line(-1, 22),
    _line(27, 11)._replace(widest_gap=32),  # Chinese punctuation is mostly space, as in 》（.
    _line(43),
)
_NAMED = (
    _Expected(Box(LEFT, 60, RIGHT - LEFT, 26), widest_gap=36),
    _line(92),
    _line(106),
    _Expected(Box(LEFT, 120, 220, 16), tallest=19),
    _line(140),
)
_UNNAMED = (
    _Expected(Box(LEFT, 54, RIGHT - LEFT, 52)),
    _Expected(Box(SECOND_COLUMN - 13, 60, 250, 152)),
    _Expected(Box(LEFT, 98, 230, 106), tallest=11.5),
    _Expected(Box(LEFT, 151, 220, 28), tallest=19),
)


def writing_in(page: Grey, layout: SheetPage) -> list[Box]:
    """Around each stroke that is neither print nor the student's name or ID. It may answer any part."""
    top = layout.fields[0].boxes[0].y
    area = page[: to_pixels(top - CLEAR)].copy()
    band = area[: to_pixels(CODE_BOX.height + 2 * CLEAR)]
    band[:] = np.minimum(band, 255 - _PALER) + _PALER
    ink = ink_in(area)
    outlines, _ = cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    pixels = np.array(sorted(tuple(cv2.boundingRect(outline)) for outline in outlines))
    marks = pixels / SCALE - (MARGIN, MARGIN, 0, 0)
    is_first_rows = pixels[:, 1] + pixels[:, 3] == len(ink)
    is_stray = (marks[:, 2:].max(axis=1) >= _SMALLEST_WRITING) & ~is_first_rows
    for expected in _expected(layout, top):
        is_stray[_belonging(marks, expected)] = False
    return [Box(*mark) for mark in marks[is_stray].tolist()]


def _expected(layout: SheetPage, top: float) -> Iterator[_Expected]:
    above = (*_ON_EVERY_PAGE, *(_UNNAMED if layout.student else _NAMED))
    yield from (one for one in above if one.box.y < top - 20)
    yield _Expected(Box(14, top - 20, RIGHT - 14, 1))
    yield from (_line(top - 16, left=left) for left in (LEFT, SECOND_COLUMN))


def _belonging(marks: NDArray[np.float64], expected: _Expected) -> NDArray[np.intp]:
    """Their places among the marks, which are rows of x, y, width and height, from left to right."""
    box, (x, y, width, height) = grown(expected.box, CLEAR), marks.T
    is_inside = (
        (x >= box.x) & (y >= box.y) & (x + width <= box.x + box.width) & (y + height <= box.y + box.height)
    )
    inside = np.flatnonzero(is_inside & (height <= expected.tallest))
    ends = np.maximum.accumulate([expected.box.x, *(x + width)[inside]])
    return inside[np.logical_and.accumulate(x[inside] - ends[:-1] <= expected.widest_gap)]

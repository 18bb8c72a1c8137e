"""Finds writing outside a page's boxes, and says which parts it may answer. Lengths are in points."""

from collections.abc import Container, Iterator
from functools import cached_property

import cv2
import numpy as np

from quizgen.exam.sheet import (
    BUBBLE_SHARE,
    CODE_BOX,
    FRAME_HEIGHT,
    FRAME_WIDTH,
    MARK_PLACES,
    MARK_SIZE,
    Box,
    Field,
    SheetPage,
)
from quizgen.render.sheet.plan import BOTTOM, GAP, LEFT, RIGHT, SECOND_COLUMN
from quizgen.scan.boxes import SHORTEST_STROKE, ink_in
from quizgen.scan.comparing import clear_of_print, flattened
from quizgen.scan.locating import MARGIN, cut, to_box
from quizgen.scan.overflow import CLEAR, MOST_DUST, grown
from quizgen.scan.sources import Grey

_NEAR_ITS_BOX = 2.5
_INSIDE_ITS_BOX = 2.0
_ACROSS_PRINT, _ACROSS_PAPER = np.ones((33, 33), np.uint8), np.ones((5, 5), np.uint8)
"""In pixels: how far apart the pieces of one stroke may be."""
_FOR_NAME_AND_ID = (Box(LEFT, 56, RIGHT - LEFT, 38), Box(SECOND_COLUMN - 15, 56, 253, 156))
_SOLID_BEHIND = (
    *(Box(x, y, MARK_SIZE, MARK_SIZE) for x, y in MARK_PLACES),
    CODE_BOX._replace(x=FRAME_WIDTH - CODE_BOX.x - CODE_BOX.width),
    CODE_BOX._replace(y=FRAME_HEIGHT - CODE_BOX.height),
)
"""Where black on the other side shows through, whichever way the printer turns the paper."""
_OUT_OF_REGISTER = 14.0
_PALER = 25
"""In grey levels."""


class Strays:
    """What was added to a page, other than in its boxes and as the student's name or ID."""

    def __init__(self, page: Grey, blank: Grey, layout: SheetPage, empty: Container[Field]) -> None:
        ink = ink_in(flattened(_without_solid_behind(page), blank))
        for field in layout.fields:
            for place in _places(field, is_empty=field in empty):
                cut(ink, place)[:] = 0
        self._added = ink & clear_of_print(blank)
        signed = _FOR_NAME_AND_ID if layout.student else ()
        strokes = _strokes(ink, self._added)
        self._strokes = [one for one in strokes if not any(_is_centred_in(place, one) for place in signed)]
        self._first, self._last = layout.fields[0], layout.fields[-1]

    def for_field(self, field: Field) -> list[Box]:
        """Around each stroke in its row, in the heading or under the last row."""
        top, bottom = _row(field)
        return [*self._between(-MARGIN if field is self._first else top, bottom), *self._for_any]

    @cached_property
    def _for_any(self) -> list[Box]:
        """What reaches up from the first row is that row's, and what follows a frame is the frame's."""
        top = self._first.boxes[0].y - CLEAR
        heading = [box for box in self._between(-MARGIN, top) if box.y + box.height < top]
        foot = BOTTOM + GAP if self._last.way == "frame" else _row(self._last)[1]
        return heading + self._between(foot, FRAME_HEIGHT + MARGIN)

    def _between(self, top: float, bottom: float) -> list[Box]:
        def added_there(stroke: Box) -> int:
            start, end = max(top, stroke.y), min(bottom, stroke.y + stroke.height)
            return int(cut(self._added, stroke._replace(y=start, height=max(0, end - start))).sum())

        return [stroke for stroke in self._strokes if added_there(stroke) > MOST_DUST]


def _strokes(ink: Grey, added: Grey) -> list[Box]:
    """Around each piece of added ink, with the print that it touches and any piece beyond that."""
    joined = cv2.dilate(cv2.bitwise_and(ink, cv2.dilate(added, _ACROSS_PRINT)), _ACROSS_PAPER)
    outlines, _ = cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    rim = len(_ACROSS_PAPER) // 2
    extents = (np.add(cv2.boundingRect(one), (rim, rim, -2 * rim, -2 * rim)).tolist() for one in outlines)
    return [to_box(*extent) for extent in extents if max(extent[2:]) >= SHORTEST_STROKE]


def _is_centred_in(place: Box, stroke: Box) -> bool:
    x, y = stroke.x + stroke.width / 2, stroke.y + stroke.height / 2
    return 0 <= x - place.x <= place.width and 0 <= y - place.y <= place.height


def _row(field: Field) -> tuple[float, float]:
    """Its top and bottom, which are as near as may be to the boxes of the rows on either side."""
    first, last, reach = field.boxes[0], field.boxes[-1], GAP - _NEAR_ITS_BOX
    return first.y - reach, last.y + last.height + reach


def _without_solid_behind(page: Grey) -> Grey:
    paler = page.copy()
    for box in _SOLID_BEHIND:
        area = cut(page, box, _OUT_OF_REGISTER)
        cut(paler, box, _OUT_OF_REGISTER)[:] = np.minimum(area, 255 - _PALER) + _PALER
    return paler


def _places(field: Field, *, is_empty: bool) -> Iterator[Box]:
    """Where ink has been read already. That leaves the room between bubbles, and empty cells' edges."""
    for box in field.boxes:
        if field.way == "bubbles":
            for slot in range(box.slots):
                centre = Box(box.x + (slot + 0.5) * box.pitch, box.y + box.height / 2, 0, 0)
                yield grown(centre, box.height * BUBBLE_SHARE / 2 + _NEAR_ITS_BOX)
        elif box.slots == 1:  # A frame's outline is too sparse to be laid exactly on its blank's.
            yield grown(box, CLEAR)
        else:
            yield grown(box, -_INSIDE_ITS_BOX if is_empty else _NEAR_ITS_BOX)

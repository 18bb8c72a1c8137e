"""Finds writing that runs past its place, or lies beside it, so that a marker is shown all of it."""

from collections.abc import Sequence

import cv2
import numpy as np

from quizgen.exam.sheet import FRAME_WIDTH, Box, Field
from quizgen.render.sheet.plan import BOTTOM
from quizgen.scan.boxes import SHORTEST_STROKE, ink_in
from quizgen.scan.locating import MARGIN, SCALE, to_pixels
from quizgen.scan.sources import Grey

CLEAR = 4.0
"""In points, from where an outline should be, since paper curls."""
MOST_DUST = 24
"""In pixels."""


def room_below(box: Box, fields: Sequence[Field]) -> Box | None:
    """The empty paper under a page's last box, which invites a student to go on."""
    top = box.y + box.height + CLEAR
    is_last = all(other.y < top for field in fields for other in field.boxes)
    return Box(0, top, FRAME_WIDTH, BOTTOM - top) if is_last and top + 2 * CLEAR < BOTTOM else None


def overflow(page: Grey, frame: Box, below: Box | None) -> list[Box]:
    """Around each stroke that crosses the frame's edge, or lies in the margin to its right or below it."""
    right = frame.x + frame.width + CLEAR
    beside = Box(right, frame.y, FRAME_WIDTH - right, frame.height)
    return strokes_in(page, [box for box in (grown(frame, -CLEAR), beside, below) if box], reach=BOTTOM)


def strokes_in(page: Grey, areas: Sequence[Box], but: Sequence[Box] = (), *, reach: float) -> list[Box]:
    """Around each stroke with more than a speck in the areas. It is followed `reach` above and below them."""
    top = max(0, to_pixels(min(area.y for area in areas) - reach))
    ink = ink_in(page[top : to_pixels(max(area.y + area.height for area in areas) + reach)])
    searched = np.zeros_like(ink)
    for boxes, value in ((areas, 1), (but, 0)):
        for x, y, width, height, _ in boxes:
            corners = (to_pixels(x), to_pixels(y) - top), (to_pixels(x + width), to_pixels(y + height) - top)
            cv2.rectangle(searched, *corners, value, cv2.FILLED)
    found = (ink & searched).view(bool)
    if np.count_nonzero(found) <= MOST_DUST:
        return []
    _, strokes, extents, _ = cv2.connectedComponentsWithStats(ink)
    own = np.flatnonzero(np.bincount(strokes[found]) > MOST_DUST)
    return [
        Box(x / SCALE - MARGIN, (top + y) / SCALE - MARGIN, width / SCALE, height / SCALE)
        for x, y, width, height, _ in extents[own].tolist()
        if max(width, height) >= SHORTEST_STROKE
    ]


def grown(box: Box, by: float) -> Box:
    return Box(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by)

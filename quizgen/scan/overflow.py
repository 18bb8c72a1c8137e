"""Finds writing that runs past its frame, so that a marker is shown all of it."""

from collections.abc import Sequence

import cv2
import numpy as np

from quizgen.exam.sheet import FRAME_WIDTH, Box, Field
from quizgen.render.sheet.plan import BOTTOM
from quizgen.scan.boxes import SHORTEST_STROKE, ink_in
from quizgen.scan.locating import cut, to_box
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
    return _strokes_in(page, [box for box in (grown(frame, -CLEAR), beside, below) if box])


def _strokes_in(page: Grey, areas: Sequence[Box]) -> list[Box]:
    """Around the whole of each stroke that has more than a speck in the areas."""
    ink, searched = ink_in(page), np.zeros_like(page)
    for area in areas:
        cut(searched, area)[:] = 1
    _, strokes, extents, _ = cv2.connectedComponentsWithStats(ink)
    own = np.flatnonzero(np.bincount(strokes[(ink & searched).view(bool)]) > MOST_DUST)
    return [to_box(*extent[:4]) for extent in extents[own].tolist() if max(extent[2:4]) >= SHORTEST_STROKE]


def grown(box: Box, by: float) -> Box:
    return Box(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by)

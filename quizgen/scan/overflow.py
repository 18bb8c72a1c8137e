"""Finds how far an answer runs on past its frame, so that a marker is shown all of it."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from quizgen.exam.sheet import FRAME_WIDTH, Box, Field
from quizgen.render.sheet.plan import BOTTOM
from quizgen.scan.boxes import SHORTEST_STROKE, ink_in
from quizgen.scan.locating import MARGIN, SCALE, cut
from quizgen.scan.sources import Grey

_CLEAR = 4.0
"""In points, from where an outline should be, since paper curls."""


def room_below(frame: Box, fields: Sequence[Field]) -> Box | None:
    """The empty paper under a page's last frame, which invites a student to go on."""
    top = frame.y + frame.height + _CLEAR
    is_last = all(box.y < top for field in fields for box in field.boxes)
    return Box(0, top, FRAME_WIDTH, BOTTOM - top) if is_last and top + 2 * _CLEAR < BOTTOM else None


def overflow(page: Grey, frame: Box, below: Box | None) -> list[Box]:
    """Around each stroke that crosses the frame's edge, or lies in the margin to its right or below it."""
    inside = Box(frame.x + _CLEAR, frame.y + _CLEAR, frame.width - 2 * _CLEAR, frame.height - 2 * _CLEAR)
    right = frame.x + frame.width + _CLEAR
    beside = Box(right, frame.y, FRAME_WIDTH - right, frame.height)
    _, strokes, extents, _ = cv2.connectedComponentsWithStats(ink_in(page))
    areas = (cut(cast(Grey, strokes), box) for box in (inside, beside, below) if box)
    own = np.unique(np.concatenate([area[area > 0] for area in areas]))
    return [
        Box(x / SCALE - MARGIN, y / SCALE - MARGIN, width / SCALE, height / SCALE)
        for x, y, width, height, _ in extents[own].tolist()
        if max(width, height) >= SHORTEST_STROKE
    ]

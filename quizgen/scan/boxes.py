"""Finds each printed box exactly, since paper curls and feeders slip, and cuts out what a person will see."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from quizgen.exam.sheet import BUBBLE_SHARE, Box
from quizgen.scan.locating import SCALE, cut
from quizgen.scan.sources import Grey

_REACH = 5.0
"""How far a box is looked for, in points: less than half the distance between any two outlines."""
_RIM = 1.0
_OUTLINE_DARKNESS = 70
"""Anything darker counts as this dark, so that heavy ink doesn't outweigh the outlines."""
_LEAST_FIT = 0.25
_FAINTEST_INK = 200
SHORTEST_STROKE = 11
"""In pixels: over a millimetre, which dust is not."""
_GREYS = [level * 17 for level in range(16) for _ in "rgb"]


class Found(NamedTuple):
    box: Box
    is_seen: bool
    """Whether its outline shows. If not, it is taken to be where it was printed."""


def find(page: Grey, box: Box, *, bubbles: bool = False) -> Found:
    area = np.minimum(255 - cut(page, box, _RIM + _REACH), _OUTLINE_DARKNESS)
    fits = cv2.matchTemplate(area, _outline(box.width, box.height, box.slots, bubbles), cv2.TM_CCOEFF_NORMED)
    _, best, _, (x, y) = cv2.minMaxLoc(fits)
    if best < _LEAST_FIT:
        return Found(box, is_seen=False)
    return Found(box._replace(x=box.x + x / SCALE - _REACH, y=box.y + y / SCALE - _REACH), is_seen=True)


@lru_cache(maxsize=64)
def _outline(width: float, height: float, slots: int, bubbles: bool) -> Grey:
    rows, columns = (np.arange(round((side + 2 * _RIM) * SCALE)) for side in (height, width))
    y, x = (rows[:, None] + 0.5) / SCALE - _RIM, (columns[None] + 0.5) / SCALE - _RIM
    pitch = width / slots
    across = np.abs(x % pitch - pitch / 2)
    if bubbles:
        distance = np.abs(np.hypot(across, y - height / 2) - height * BUBBLE_SHARE / 2)
    else:
        distance = np.minimum(pitch / 2 - across, np.abs(np.abs(y - height / 2) - height / 2))
    return np.asarray(255 * np.exp(-((distance / 0.6) ** 2)), np.uint8)


def cells_of(page: Grey, box: Box) -> list[Grey]:
    slots = (box._replace(x=box.x + slot * box.pitch, width=box.pitch) for slot in range(box.slots))
    return [cut(page, slot) for slot in slots]


def ink_in(area: Grey) -> Grey:
    """1 where there is any, and 0 elsewhere."""
    return (cv2.blur(area, (3, 3)) < _FAINTEST_INK).astype(np.uint8)


def has_ink(page: Grey, box: Box) -> bool:
    """Whether anything more than dust is inside the box, clear of its borders."""
    ink = ink_in(cut(page, box))
    clear = round(2 * SCALE)
    ink[:clear] = ink[-clear:] = 0
    for slot in range(box.slots + 1):
        wall = round(slot * box.pitch * SCALE)
        ink[:, max(0, wall - clear) : wall + clear] = 0
    if not ink.any():
        return False
    pieces = cv2.connectedComponentsWithStats(ink)[2][1:]
    return bool(pieces[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max() >= SHORTEST_STROKE)


def crop(page: Grey, boxes: Sequence[Box]) -> bytes:
    """These boxes and their surroundings, as a PNG in 16 greys with the paper's grain taken out."""
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    area = cut(page, Box(left, top, right - left, bottom - top), around=5)
    small = cv2.resize(area, None, fx=0.7, fy=0.7, interpolation=cv2.INTER_AREA)
    picture, out = Image.fromarray(np.minimum(small // 16, 15).astype(np.uint8)), BytesIO()
    picture.putpalette(_GREYS)
    picture.save(out, "PNG", bits=4)
    return out.getvalue()

"""Reads a run of bubbles. Whatever is neither clearly marked nor clearly empty is left to a person."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from quizgen.exam.sheet import BUBBLE_SHARE, LETTER_OFFSET, Box
from quizgen.scan.boxes import cells_of, find
from quizgen.scan.locating import SCALE
from quizgen.scan.sources import Grey

Mask = NDArray[np.bool_]

_CLEARANCE = 1.7
"""Points on either side of the outline that belong to it, after blur."""
_SMUDGE, _INK = 0.16, 0.42
"""Darkness, where paper is 0 and print is 1."""
_MOST_DUST, _LEAST_STROKE, _FILLED = 0.07, 0.2, 0.7
"""Shares of a bubble's inside."""
_MOST_STRAY = 26
"""Pixels of ink around a bubble that dust or a slip of the pen explains."""
_HALO = 12.0
_LEAST_OUTLINE = 0.12


@dataclass(frozen=True)
class Bubble:
    smudged: float
    """The share of its inside that is any darker than paper."""
    inked: float
    """The share that the largest piece of dark ink covers."""
    darkness: float
    """That ink's."""
    stray: int
    """Pixels of ink around it."""
    is_outlined: bool = True
    """If its printed outline doesn't show, a mark may not either."""

    @property
    def is_empty(self) -> bool:
        return self.is_outlined and self.smudged <= _MOST_DUST and self.stray <= _MOST_STRAY

    @property
    def is_marked(self) -> bool:
        """A tick runs out of its bubble, but a filled bubble with ink around it was crossed out."""
        is_struck = (self.inked >= _FILLED or self.smudged > 0.97) and self.stray > _MOST_STRAY
        return self.inked >= _LEAST_STROKE and not is_struck

    @property
    def is_likely(self) -> bool:
        return self.smudged > 2 * _LEAST_STROKE or self.inked > _MOST_DUST


@dataclass(frozen=True)
class Marked:
    places: tuple[int, ...]
    """The best guess."""
    is_clear: bool

    @property
    def is_blank(self) -> bool:
        return self.is_clear and not self.places


def measure(page: Grey, printed: Box, *, is_lettered: bool) -> list[Bubble] | None:
    """None if the bubbles don't show, as under a thumb or in glare."""
    box, is_seen = find(page, printed, bubbles=True)
    if not is_seen:
        return None
    return [_bubble(cell, box, is_lettered) for cell in cells_of(page, box)]


def judged(bubbles: Sequence[Bubble] | None, *, several: bool) -> Marked:
    if bubbles is None:
        return Marked((), is_clear=False)
    marked = [place for place, bubble in enumerate(bubbles) if bubble.is_marked]
    is_clear = all(bubble.is_marked or bubble.is_empty for bubble in bubbles)
    if len(marked) > 1:
        is_clear = is_clear and several and _are_alike([bubbles[place] for place in marked])
    likely = marked or [place for place, bubble in enumerate(bubbles) if bubble.is_likely]
    return Marked(tuple(likely), is_clear)


def _are_alike(marks: Sequence[Bubble]) -> bool:
    """Beside a firm mark, a paler one may have been rubbed out, and a cross may mean "not this one"."""
    inked, darkness = [mark.inked for mark in marks], [mark.darkness for mark in marks]
    is_one_style = min(inked) >= 0.9 or max(inked) < _FILLED or max(inked) - min(inked) < 0.12
    return is_one_style and min(darkness) > 0.8 * max(darkness)


def _bubble(area: Grey, box: Box, is_lettered: bool) -> Bubble:
    inside, outline, around = _zones(*area.shape, box.height * BUBBLE_SHARE / 2, is_lettered)
    dark = 1 - cv2.blur(area, (3, 3)).astype(np.float32) / 255
    ink = dark > _INK
    smudged = float((dark[inside] > _SMUDGE).mean())
    stray = int((dark[around] > (_SMUDGE + _INK) / 2).sum())
    if not ink[inside].any():
        return Bubble(smudged, 0.0, 0.0, stray, bool((dark[outline] > _SMUDGE / 2).mean() > _LEAST_OUTLINE))
    _, pieces = cv2.connectedComponents((ink & inside).astype(np.uint8))
    largest = pieces == 1 + np.bincount(pieces.ravel())[1:].argmax()
    return Bubble(smudged, float(largest.sum() / inside.sum()), float(dark[largest].mean()), stray)


@lru_cache(maxsize=16)
def _zones(height: int, width: int, radius: float, is_lettered: bool) -> tuple[Mask, Mask, Mask]:
    """A bubble's inside, its outline, and the unprinted paper around it and its letter."""
    y = (np.arange(height)[:, None] + 0.5 - height / 2) / SCALE
    x = (np.arange(width)[None] + 0.5 - width / 2) / SCALE
    distance = np.hypot(x, y)
    letter = (np.abs(x + LETTER_OFFSET) < 5.8) & (np.abs(y) < 6)
    around = (distance > radius + _CLEARANCE + 0.6) & (x < _HALO) & ~letter
    # An ID's bubbles are too close together to tell whose ink lies between them.
    return distance < radius - _CLEARANCE, np.abs(distance - radius) < _CLEARANCE, around & is_lettered

"""An answer sheet as it was printed: what the printer and the reader of scans agree on.

Lengths are in points, from the top left of the frame that the corner marks span. The frame is the same on
A4 and on Letter. Sheets that were handed out depend on these constants, so they never change.
"""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

FRAME_WIDTH, FRAME_HEIGHT = 535.0, 732.0
MARK_SIZE = 24.0
MARK_PATTERNS = ("1011010100110010", "0000111110011010", "0011001100101101", "1001100101000110")
"""The 4 by 4 squares inside each corner mark's black border, by rows. 1 is white."""
MARK_PLACES = (
    (0.0, 0.0),
    (FRAME_WIDTH - MARK_SIZE, 0.0),
    (FRAME_WIDTH - MARK_SIZE, FRAME_HEIGHT - MARK_SIZE),
    (0.0, FRAME_HEIGHT - MARK_SIZE),
)
BUBBLE_SHARE = 0.75
"""A bubble's diameter, as a share of its box's height."""
LETTER_OFFSET = 14.0
"""How far to the left of an option's bubble the centre of its letter is."""
GRID_COLUMNS = 4

Way = Literal["bubbles", "cells", "grid", "frame"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    slots: int = 1
    """How many cells or bubbles share its width equally."""

    @property
    def pitch(self) -> float:
        return self.width / self.slots


CODE_BOX = Box(441.0, 0.0, 56.0, 56.0)


@dataclass(frozen=True)
class Field:
    """The place for one part's answer."""

    label: str
    way: Way
    boxes: tuple[Box, ...]
    """The answer's box or, in a grid, each entry's by rows. Then the correction's, unless it is a frame."""


@dataclass(frozen=True)
class SheetPage:
    fields: tuple[Field, ...]
    student: tuple[Box, ...] = ()
    """On an unnamed paper, the cells for the ID, then a row of bubbles for each digit from 0 to 9."""
    is_heading_aside: bool = False
    """Whether corrections are explained in a note, and not by a heading over the first row's right half."""


class Code(NamedTuple):
    """What a page's QR code says. A page of questions has the number 0."""

    paper: str
    page: int

    def __str__(self) -> str:
        return f"QUIZGEN {self.paper} {self.page}"

    @classmethod
    def read(cls, text: str) -> "Code | None":
        match = re.fullmatch(r"QUIZGEN (\S{1,40}) ([0-9]{1,4})", text)
        return cls(match[1], int(match[2])) if match else None

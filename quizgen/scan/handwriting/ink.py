"""Separates what a student wrote in a cell from paper, noise, borders and the neighbours' strokes.

Lengths are in pixels of a cell 64 high, and darkness is in grey levels below the paper.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

Grey = NDArray[np.uint8]
Darkness = NDArray[np.float32]

FAINTEST_INK = 12
DARKEST_PAPER = 170
BORDER_BAND = 7  # How far in the printed border may lie when the page is not quite flat.
OVERHANG = 11  # How far in a neighbour's stroke may reach.
SPECK_AREA = 9
SMALLEST_POINT = 4  # An area.
LARGEST_POINT = 10  # A width.


@dataclass(frozen=True)
class Mark:
    """The writing in one cell."""

    picture: Darkness  # Cropped to the writing, with full ink at 1.
    darkness: float
    area: int
    level: float  # Of its middle: 0 at the top of the cell, 1 at the bottom.
    span: float  # Its share of the cell's width.

    @property
    def height(self) -> int:
        return int(self.picture.shape[0])

    @property
    def width(self) -> int:
        return int(self.picture.shape[1])

    @property
    def size(self) -> int:
        return max(self.height, self.width)


@dataclass(frozen=True)
class CellInk:
    mark: Mark | None
    # Area of the ink that was set aside, though it lies too far in to be the border.
    specks: int = 0
    overhang: int = 0
    along_edge: bool = False  # An upright stroke too near the border to be told from it.
    point_beside: bool = False  # A dot at the foot of the character.


def find_ink(cells: Sequence[Grey]) -> list[CellInk]:
    """The ink of each cell. Paper and noise are measured over the whole row, most of which is paper."""
    smooth = [cv2.GaussianBlur(cell.astype(np.float32), (5, 5), 0.7) for cell in cells]
    inside = np.concatenate(
        [cell[BORDER_BAND:-BORDER_BAND:2, BORDER_BAND:-BORDER_BAND:2].ravel() for cell in smooth]
    )
    paper, lighter = np.percentile(inside, [60, 92])
    faintest = min(FAINTEST_INK + 3.5 * float(lighter - paper), 50)
    white = max(float(paper), DARKEST_PAPER)
    return [_cell_ink(np.maximum(white - cell, 0, dtype=np.float32), faintest) for cell in smooth]


def _cell_ink(dark: Darkness, faintest: float) -> CellInk:
    along_edge = _runs_along_edge(dark, faintest)
    _erase_borders(dark)
    peak = float(dark[BORDER_BAND:-BORDER_BAND, BORDER_BAND:-BORDER_BAND].max())
    inked = dark > max(faintest, 0.35 * peak)
    if not inked.any():
        return CellInk(None, along_edge=along_edge)
    # Grown by a pixel, so that the crumbs of a broken stroke count as one piece.
    count, pieces = cv2.connectedComponents(cv2.dilate(inked.view(np.uint8), np.ones((3, 3), np.uint8)))
    written = np.zeros(dark.shape, bool)
    specks = overhang = 0
    dots = []
    for label in range(1, count):
        piece = pieces == label
        rows, columns = np.nonzero(piece & inked)
        depth = np.minimum.reduce([rows, columns, dark.shape[0] - 1 - rows, dark.shape[1] - 1 - columns])
        if depth.max() < BORDER_BAND - 1:
            continue
        strength = dark[rows, columns]
        area = int(np.count_nonzero(strength > strength.max() / 2))
        if area >= SMALLEST_POINT and max(np.ptp(rows), np.ptp(columns)) < LARGEST_POINT:
            dots.append(float(rows.mean()))
        if depth.min() <= 2 and depth.max() < OVERHANG:
            overhang += int(np.count_nonzero(depth >= BORDER_BAND - 1))
        elif area < SPECK_AREA:
            specks += area
        else:
            written |= piece
    mark = _mark(dark * written, written & inked)
    point_beside = (
        mark is not None
        and mark.size > LARGEST_POINT
        and any(row > mark.level * len(dark) + mark.height / 6 for row in dots)
    )
    return CellInk(mark, specks, overhang, along_edge, point_beside)


def _runs_along_edge(dark: Darkness, faintest: float) -> bool:
    """Whether a line beside the left or right border stops short of both corners, as no border does."""
    for band in (dark[:, 3:BORDER_BAND], dark[:, -BORDER_BAND:-3]):
        line = band.max(axis=1)
        middle = line[22:42].min()
        if middle > faintest and max(line[4:12].min(), line[-12:-4].min()) < middle / 3:
            return True
    return False


def _erase_borders(dark: Darkness) -> None:
    """Take away, in place, whatever darkens most of the length of a line near the edge."""
    for side in (dark, dark.T):
        for band in (side[:BORDER_BAND], side[-BORDER_BAND:]):
            band -= np.sort(band)[:, [band.shape[1] * 2 // 5]] * 1.2
        side[:2] = side[-2:] = 0
    np.maximum(dark, 0, out=dark)


def _mark(dark: Darkness, inked: NDArray[np.bool_]) -> Mark | None:
    if not inked.any():
        return None
    x, y, width, height = cv2.boundingRect(inked.view(np.uint8))
    strength = np.sort(dark[inked])
    darkness = float(strength[len(strength) * 9 // 10])
    return Mark(
        picture=np.minimum(dark[y : y + height, x : x + width] / darkness, 1),
        darkness=darkness,
        area=int(np.count_nonzero(strength > darkness / 2)),
        level=(y + height / 2) / dark.shape[0],
        span=width / dark.shape[1],
    )

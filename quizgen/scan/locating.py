"""Finds an answer sheet in a scan or a photo, and makes it square and evenly lit."""

from functools import cache
from typing import NamedTuple, TypeVar

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray

from quizgen.exam import sheet
from quizgen.exam.sheet import Box, Code
from quizgen.scan.sources import Grey

SCALE = 64 / 22
"""Pixels to a point, so that a cell is as high as the handwriting reader wants it."""
MARGIN = 8.0
"""Points of paper that are kept around the frame."""

Points = NDArray[np.float32]
_Value = TypeVar("_Value", bound=np.generic)

_SEARCH_SIDES = (900, 1800)
SIZE = (round((sheet.FRAME_WIDTH + 2 * MARGIN) * SCALE), round((sheet.FRAME_HEIGHT + 2 * MARGIN) * SCALE))
_MOST_MISFIT = 3.0
"""In points, between where a mark's corner is and where the other marks put it."""
_SHRINK, _WIDEST_INK = 8, 11
_BLANK_SHARE = 0.0004


def to_pixels(points: float) -> int:
    return round((points + MARGIN) * SCALE)


def to_box(x: int, y: int, width: int, height: int) -> Box:
    """From pixels."""
    return Box(x / SCALE - MARGIN, y / SCALE - MARGIN, width / SCALE, height / SCALE)


def cut(page: NDArray[_Value], box: Box, around: float = 0.0) -> NDArray[_Value]:
    top, left = max(0, to_pixels(box.y - around)), max(0, to_pixels(box.x - around))
    height, width = (round((side + 2 * around) * SCALE) for side in (box.height, box.width))
    return page[top : top + height, left : left + width]


class Straightened(NamedTuple):
    page: Grey
    lost_corner: tuple[float, float] | None
    """The place of a corner mark that is torn off, covered or out of the picture."""


def straightened(image: Grey) -> Straightened | None:
    """The sheet at `SCALE`, with white paper and black print. Three corner marks are enough."""
    for side in _SEARCH_SIDES:
        marks = _corner_marks(image, side)
        if len(marks) == len(sheet.MARK_PLACES):
            break
    if len(marks) < len(sheet.MARK_PLACES) - 1:
        return None
    found = np.concatenate(list(marks.values()))
    square = sheet.MARK_SIZE * np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    wanted = np.concatenate([(square + sheet.MARK_PLACES[mark] + MARGIN) * SCALE - 0.5 for mark in marks])
    matrix, _ = cv2.findHomography(found, wanted)
    if matrix is None:
        return None
    if np.abs(cv2.perspectiveTransform(found[None], matrix)[0] - wanted).max() > _MOST_MISFIT * SCALE:
        return None
    page = evenly_lit(np.asarray(cv2.warpPerspective(image, matrix, SIZE, borderMode=cv2.BORDER_REPLICATE)))
    printed = (cut(page, Box(*sheet.MARK_PLACES[mark], sheet.MARK_SIZE, sheet.MARK_SIZE)) for mark in marks)
    black = min(150.0, *(float(np.percentile(mark, 25)) for mark in printed))
    stretch = np.clip((np.arange(256) - black) * 255 / (255 - black), 0, 255).astype(np.uint8)
    lost = (place for mark, place in enumerate(sheet.MARK_PLACES) if mark not in marks)
    return Straightened(np.asarray(cv2.LUT(page, stretch)), next(lost, None))


def evenly_lit(image: Grey) -> Grey:
    """Divides by the brightness of the paper, which is what is left once every mark is closed over."""
    small = cv2.resize(image, None, fx=1 / _SHRINK, fy=1 / _SHRINK, interpolation=cv2.INTER_AREA)
    paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((_WIDEST_INK, _WIDEST_INK), np.uint8))
    return np.asarray(cv2.divide(image, cv2.resize(paper, image.shape[::-1]), scale=255))


def sheet_code(page: Grey) -> Code | None:
    return next(iter(codes_in(cut(page, sheet.CODE_BOX, around=MARGIN))), None)


def codes_in(image: Grey) -> list[Code]:
    """Smoothing and sharpening each rescue some codes: a speckled one, and a blurred one."""
    attempt = image
    for weight in (0.0, 2.5, None):
        found = zxingcpp.read_barcodes(
            attempt, formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
        )
        if codes := [code for barcode in found if (code := Code.read(barcode.text))]:
            return codes
        if weight is not None:
            blurred = cv2.GaussianBlur(image, (0, 0), 1.2 + weight / 2)
            attempt = np.asarray(cv2.addWeighted(image, weight, blurred, 1 - weight, 0))
    return []


def is_blank(image: Grey) -> bool:
    """Scanners leave dark edges, dust, and a shadow of the other side."""
    height, width = image.shape
    inside = image[height // 20 : -height // 20, width // 20 : -width // 20]
    if min(inside.shape) < 4 * _SHRINK or inside.mean() < 100:
        return False
    return bool((cv2.blur(evenly_lit(inside), (3, 3)) < 160).mean() < _BLANK_SHARE)


@cache
def _dictionary() -> cv2.aruco.Dictionary:
    bits = (np.array(list(map(int, pattern)), np.uint8).reshape(4, 4) for pattern in sheet.MARK_PATTERNS)
    return cv2.aruco.Dictionary(
        np.concatenate([cv2.aruco.Dictionary.getByteListFromBits(b) for b in bits]), 4, 1
    )


def _corner_marks(image: Grey, side: int) -> dict[int, Points]:
    """Each mark's corners, clockwise from its top left. One that is seen twice is on two sheets."""
    shrink = max(1, round(max(image.shape) / side))
    if min(image.shape) < 16 * shrink:
        return {}
    small = cv2.resize(image, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = side // 72 * 2 + 1
    settings.adaptiveThreshConstant, settings.errorCorrectionRate = 12, 1.0
    settings.minMarkerPerimeterRate, settings.maxMarkerPerimeterRate = 0.04, 0.25
    settings.minDistanceToBorder = 1
    corners, ids, _ = cv2.aruco.ArucoDetector(_dictionary(), settings).detectMarkers(small)
    numbers = [] if ids is None else [int(number) for number in np.ravel(ids)]
    return {
        number: _refined(image, (np.reshape(found, (4, 2)) + 0.5) * shrink - 0.5)
        for number, found in zip(numbers, corners, strict=True)
        if numbers.count(number) == 1
    }


def _refined(image: Grey, corners: NDArray[np.floating]) -> Points:
    reach = max(2, round(float(np.linalg.norm(corners[0] - corners[1])) / 9))
    stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 20, 0.05)
    inside = np.clip(corners, 0, np.array(image.shape[::-1]) - 1).astype(np.float32)
    return np.asarray(cv2.cornerSubPix(image, inside, (reach, reach), (-1, -1), stop), np.float32).reshape(
        4, 2
    )

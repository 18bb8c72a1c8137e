"""Lays a scanned page over its blank, so that writing can be told from print. Lengths are in pixels."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from quizgen.scan.sources import Grey

_PALEST_PRINT = 200
_SPREAD = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
"""How far toner and blur carry print beyond its outline."""
_SHRINK = 4
_PATCH = 16
_STIFFNESS = 4.0
"""Paper bends gently, so the shift is averaged over some 20 points. Writing can't then pull it aside."""


def clear_of_print(blank: Grey) -> NDArray[np.bool]:
    return np.asarray(cv2.erode(blank, _SPREAD) > _PALEST_PRINT)


def flattened(page: Grey, blank: Grey) -> Grey:
    """With the paper's curl taken out, so that its print lies on the blank's."""
    small_page, small_blank = _shrunk(page), _shrunk(blank)
    matcher = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
    matcher.setFinestScale(0)
    matcher.setCoarsestScale(1)  # Any coarser, and a cell could be matched with the next one.
    matcher.setPatchSize(_PATCH)
    matcher.setPatchStride(_PATCH)
    matcher.setGradientDescentIterations(8)
    shifts = matcher.calc(small_blank, small_page, np.empty(0))
    # Only an edge of the print shows a shift, and only across itself.
    edges = np.abs(np.dstack(cv2.spatialGradient(small_blank)), dtype=np.float32) + 0.001
    weights = edges * _share_of_print(small_page, small_blank)[..., None] ** 4
    smooth = _SHRINK * _averaged(shifts * weights) / _averaged(weights)
    height, width = page.shape
    across, down = (np.asarray(cv2.resize(smooth[..., axis], (width, height)), np.float32) for axis in (0, 1))
    across += np.arange(width, dtype=np.float32)
    down += np.arange(height, dtype=np.float32)[:, None]
    return np.asarray(cv2.remap(page, across, down, cv2.INTER_NEAREST, borderValue=255))


def _share_of_print(page: Grey, blank: Grey) -> NDArray[np.float32]:
    """Of the ink near each pixel. Where most is writing, the match may be with that."""
    seen, printed = (
        cv2.boxFilter(255 - one, cv2.CV_32F, (2 * _PATCH, 2 * _PATCH)) + 2 for one in (page, blank)
    )
    return np.asarray(np.minimum(printed / seen, 1), np.float32)


def _shrunk(image: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(cv2.resize(image, None, fx=1 / _SHRINK, fy=1 / _SHRINK, interpolation=cv2.INTER_AREA))


def _averaged(values: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(cv2.GaussianBlur(_shrunk(values), (0, 0), _STIFFNESS))

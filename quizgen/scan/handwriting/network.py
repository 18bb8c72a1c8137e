"""A small convolutional network that names the character in a cell, run with NumPy.

`tools/train_handwriting.py` makes its weights.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

NOT_A_CHARACTER = "?"  # Crossed out, overwritten, two in one cell, or outside the alphabet.
CLASSES = "0123456789.-ex/" + NOT_A_CHARACTER
SIDE = 32
STRIDES = (2, 1, 2, 1, 2)
SMALLEST_FRAME = 24  # Smaller marks are not enlarged to fill the frame, so a point stays a point.


def framed(picture: Floats) -> Floats:
    """A mark's picture, scaled and centred as the network expects it."""
    height, width = picture.shape
    side = round(max(height, width, SMALLEST_FRAME) * 1.2)
    square = np.zeros((side, side), np.float32)
    top, left = (side - height) // 2, (side - width) // 2
    square[top : top + height, left : left + width] = picture
    return np.asarray(cv2.resize(square, (SIDE, SIDE), interpolation=cv2.INTER_AREA), np.float32)


def classify(pictures: Sequence[Floats]) -> Floats:
    """For each picture, the probability of each of `CLASSES`."""
    frames = np.stack([framed(view) for picture in pictures for view in _views(picture)])
    scores = _scores(frames).reshape(len(pictures), -1, len(CLASSES)).mean(axis=1)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)


def _views(picture: Floats) -> tuple[Floats, ...]:
    """The mark as it is, and softer. Their mean depends less on the pen and the scanner."""
    soft = cv2.GaussianBlur(np.pad(picture, 1), (0, 0), 0.8, borderType=cv2.BORDER_CONSTANT)
    return picture, np.asarray(soft / soft.max(), np.float32)


def _scores(frames: Floats) -> Floats:
    weights = _weights()
    values = frames[..., None]
    for layer, stride in enumerate(STRIDES):
        values = np.maximum(_convolve(values, weights[f"kernel{layer}"], stride) + weights[f"bias{layer}"], 0)
    hidden = np.maximum(values.reshape(len(values), -1) @ weights["hidden"] + weights["hidden_bias"], 0)
    return hidden @ weights["output"] + weights["output_bias"]


def _convolve(values: Floats, kernel: Floats, stride: int) -> Floats:
    """`values` is (picture, row, column, channel), and `kernel` is (channel, row, column, filter)."""
    size = kernel.shape[1]
    margin = (size // 2, size // 2)
    padded = np.pad(values, ((0, 0), margin, margin, (0, 0)))
    windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
    return np.tensordot(windows, kernel, axes=3)


@cache
def _weights() -> dict[str, Floats]:
    with (files(__package__) / "weights.npz").open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}

"""Boxes and regions. A box is (x₁, y₁, x₂, y₂) with continuous corners, so its width is x₂ − x₁."""

from typing import Any

import numpy as np

from quizgen.engine.basics.elementwise import maximum, minimum, relu
from quizgen.engine.limits import check_shape
from quizgen.engine.record import Record
from quizgen.engine.values import Count, Tensor, Whole, Wholes, to_tensor

__all__ = [
    "anchors", "area", "bilinear", "bilinear_weights", "intersection", "iou", "iou_matrix", "nms",
    "roi_align", "roi_pool", "rpn_outputs", "union",
]  # fmt: skip


def area(box: Tensor) -> Any:
    """(x₂ − x₁)(y₂ − y₁), for a box or for each row."""
    return (box[..., 2] - box[..., 0]) * (box[..., 3] - box[..., 1])


def intersection(a: Tensor, b: Tensor) -> Any:
    """The area that two boxes share; 0 if they are apart."""
    sides = relu(minimum(a[..., 2:], b[..., 2:]) - maximum(a[..., :2], b[..., :2]))
    return sides[..., 0] * sides[..., 1]


def union(a: Tensor, b: Tensor) -> Any:
    """Both areas, less the intersection."""
    return area(a) + area(b) - intersection(a, b)


def iou(a: Tensor, b: Tensor) -> Any:
    """Intersection ÷ union."""
    return intersection(a, b) / union(a, b)


def iou_matrix(a: Tensor, b: Tensor) -> Any:
    """Entry (i, j) is the IoU of box i of a and box j of b."""
    check_shape((len(a), len(b)))
    return iou(a[:, None], b[None])


def nms(boxes: Tensor, scores: Tensor, threshold: Count) -> list[int]:
    """Positions, from 0, of the boxes kept, best first. A box goes if its IoU with a kept one exceeds the
    threshold."""
    if len(boxes) != len(scores):
        raise ValueError("give one score for each box")
    overlaps = np.array(iou_matrix(boxes, boxes))
    kept: list[int] = []
    for box in np.argsort(-np.array(scores), kind="stable").tolist():
        if np.all(overlaps[box, kept] <= threshold):
            kept.append(box)
    return kept


def anchors(height: Count, width: Count, k: Count) -> Any:
    """k·H·W anchors on an H×W feature map."""
    return k * height * width


def rpn_outputs(height: Count, width: Count, k: Count, scores_per_anchor: Count = 1) -> Record:
    """Record(scores, offsets): kHW objectness scores with a sigmoid (2kHW with a softmax), 4kHW offsets."""
    count = anchors(height, width, k)
    return Record(scores=scores_per_anchor * count, offsets=4 * count)


def roi_pool(x: Tensor, box: Wholes, bins: Whole) -> Any:
    """The maximum in each of bins×bins parts of columns x₁..x₂−1 and rows y₁..y₂−1 of an H×W map.

    Where the bins do not divide the box, the earlier ones get a cell more.
    """
    x1, y1, x2, y2 = box
    if min(x1, y1) < 0 or x2 > x.shape[1] or y2 > x.shape[0] or not 1 <= bins <= min(x2 - x1, y2 - y1):
        raise ValueError("the box must lie on the map, with at least one cell for each bin")
    strips = np.array_split(x[y1:y2, x1:x2], bins)
    return to_tensor([[np.max(part) for part in np.array_split(strip, bins, axis=1)] for strip in strips])


def bilinear_weights(dx: Tensor, dy: Tensor) -> Any:
    """The 2×2 weights (1 − |Δx|)(1 − |Δy|) of a point dx right of, and dy below, the top left neighbour."""
    return to_tensor([[(1 - dx) * (1 - dy), dx * (1 - dy)], [(1 - dx) * dy, dx * dy]])


def bilinear(values: Tensor, x: Tensor, y: Tensor) -> Any:
    """An H×W map at column x and row y, with values at whole coordinates from 0. Edges extend outward."""
    height, width = values.shape
    x, y = minimum(relu(x), width - 1), minimum(relu(y), height - 1)
    left, top = int(x), int(y)
    neighbours = values[np.ix_([top, min(top + 1, height - 1)], [left, min(left + 1, width - 1)])]
    return np.sum(bilinear_weights(x - left, y - top) * neighbours)


def roi_align(values: Tensor, box: Tensor, bins: Whole, half_pixel: bool = False) -> Any:
    """One bilinear sample at the centre of each of bins×bins parts of the box. The map's values sit at
    whole coordinates, or with half_pixel at the centres of cells."""
    check_shape((bins, bins))
    x1, y1, x2, y2 = box - 0.5 if half_pixel else box
    centres = (np.arange(bins) + 0.5) / bins
    xs, ys = x1 + (x2 - x1) * centres, y1 + (y2 - y1) * centres
    return to_tensor([[bilinear(values, x, y) for x in xs] for y in ys])

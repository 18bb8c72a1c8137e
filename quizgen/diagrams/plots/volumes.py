"""The values that a normalization layer pools, on a cube of N × C × (H, W)."""

from collections.abc import Iterator
from itertools import product

from quizgen.diagrams.plots.common import check_count, label, said
from quizgen.diagrams.scene import Fill, Label, Point, Polygon, Scene, Shape
from quizgen.engine.values import Whole
from quizgen.language import Phrase

_HEIGHT = 5
_RISE = 10
_FACE = 50
_SLANT = 0.42
_LEFT = 14
_KINDS = ("batch", "layer", "instance", "group")


def norm_axes(kind: str, samples: Whole = 4, channels: Whole = 6, groups: Whole = 2) -> Scene:
    """A cube with the values behind one mean shaded, for batch, layer, instance or group normalization."""
    if kind not in _KINDS:
        raise ValueError(f"unknown normalization `{kind}`; use {', '.join(_KINDS)}")
    check_count(samples, 12, "samples")
    check_count(channels, 12, "channels")
    if kind == "group" and (groups < 1 or channels % groups):
        raise ValueError(f"{channels} channels don't make {groups} equal groups")
    pooled_samples = samples if kind == "batch" else 1
    pooled_channels = {"layer": channels, "group": channels // max(groups, 1)}.get(kind, 1)
    step = max(_FACE / max(samples, channels), 5.5)
    edge = _LEFT + channels * step

    def at(n: int, c: int, h: int) -> Point:
        """From the cube's nearest top corner: samples run back to the right, channels back to the left."""
        return edge + (n - c) * step, 2 + (samples + channels - n - c) * step * _SLANT + h * _RISE

    def cell(n: int, c: int, *corners: Point) -> Polygon:
        fill: Fill = "dark" if n < pooled_samples and c < pooled_channels else "white"
        return Polygon(corners, fill, "thin")

    def cells() -> Iterator[Shape]:
        for n, c in product(range(samples), range(channels)):
            yield cell(n, c, at(n, c, 0), at(n + 1, c, 0), at(n + 1, c + 1, 0), at(n, c + 1, 0))
        for h in range(_HEIGHT):
            for n in range(samples):
                yield cell(n, 0, at(n, 0, h), at(n + 1, 0, h), at(n + 1, 0, h + 1), at(n, 0, h + 1))
            for c in range(channels):
                yield cell(0, c, at(0, c, h), at(0, c + 1, h), at(0, c + 1, h + 1), at(0, c, h + 1))

    (left, low_left), (right, low_right) = at(0, channels, _HEIGHT), at(samples, 0, _HEIGHT)
    bottom = at(0, 0, _HEIGHT)[1]
    axes = (
        Label((_LEFT - 7, low_left - _HEIGHT * _RISE / 2), Phrase("$H, W$"), turned=True),
        label(((left + edge) / 2 - 4, (low_left + bottom) / 2 + 8), "$C$"),
        label(((right + edge) / 2 + 4, (low_right + bottom) / 2 + 8), "$N$"),
    )
    en = "The shading of a block covers all of H and W, {} of the {} cells along N, and {} of the {} along C."
    zh = "长方体的阴影贯穿 H, W 方向，沿 N 方向占 {} 格（共 {} 格），沿 C 方向占 {} 格（共 {} 格）。"
    words = said(en, zh, pooled_samples, samples, pooled_channels, channels)
    return Scene(right + 8, bottom + 11, (*cells(), *axes), (words,))

"""Small convolutional nets, built layer by layer so that every draw is a sensible one."""

import itertools
from collections.abc import Sequence
from typing import Any

from numpy.random import Generator

from quizgen.engine.conv import output_size
from quizgen.engine.limits import check_entries
from quizgen.engine.record import Record
from quizgen.engine.shuffling import shuffled
from quizgen.engine.values import Whole, Wholes

Window = tuple[int, int, int]  # kernel, stride, pad

_MAX_DEPTH = 32
_SMALLEST_MAP = 2
_POOL: Window = (2, 2, 0)
_PADDINGS = {"same": (True,), "none": (False,), "mixed": (True, False)}


def _kinds(rng: Generator, depth: int, pooling: bool) -> list[str]:
    """A pool follows one or two convolutions."""
    kinds: list[str] = []
    while len(kinds) < depth:
        run = min(int(rng.integers(1, 3)), max(depth - len(kinds) - 1, 1))
        kinds += ["conv"] * run + (["pool"] if pooling else [])
    return kinds[:depth]


def _fit(rng: Generator, sizes: Sequence[int], options: list[list[Window]], exact: bool) -> Any:
    """An input size and a window per layer, by a search that backs out of maps that become too small."""
    dead_ends: set[tuple[int, int]] = set()
    tries = itertools.count()

    def extend(size: int, index: int) -> list[Window] | None:
        if index == len(options):
            return []
        for kernel, stride, pad in [] if (size, index) in dead_ends else shuffled(rng, options[index]):
            check_entries(next(tries), "tries at a net")
            out = output_size(size, kernel, stride, pad)
            uneven = (size + 2 * pad - kernel) % stride
            if kernel > size or out < _SMALLEST_MAP or (uneven and exact):
                continue
            if (rest := extend(out, index + 1)) is not None:
                return [(kernel, stride, pad), *rest]
        dead_ends.add((size, index))
        return None

    for size in shuffled(rng, sizes):
        if (windows := extend(size, 0)) is not None:
            return size, windows
    raise ValueError("no net fits these options: allow larger sizes, fewer layers, stride 1 or exact=False")


def random_net(
    rng: Generator,
    depth: Whole = 4,
    *,
    sizes: Wholes = (28, 32, 48, 64),
    channels: Wholes = (3,),
    filters: Wholes = (8, 16, 32, 64),
    kernels: Wholes = (3, 5),
    strides: Wholes = (1,),
    padding: str = "mixed",
    pooling: bool = True,
    exact: bool = False,
    fc: Whole = 0,
    classes: Wholes = (10,),
) -> Record:
    """Record(input, layers): `depth` conv and 2×2 pool layers, then `fc` fully connected ones.

    Lists are options to draw from. `padding` is same, none or mixed; with `exact`, no size is rounded down.
    """
    if not (1 <= depth <= _MAX_DEPTH and 0 <= fc <= 3):
        raise ValueError(f"a random net has 1 to {_MAX_DEPTH} conv and pool layers, and 0 to 3 fc layers")
    if padding not in _PADDINGS:
        raise ValueError(f"unknown padding `{padding}`; use {', '.join(_PADDINGS)}")
    if any(min(options, default=0) < 1 for options in (sizes, channels, filters, kernels, strides, classes)):
        raise ValueError("each list of options needs at least one number, and all must be positive")
    check_entries(len(kernels) * len(strides), "kinds of layer")
    convs = [(k, s, (k - 1) // 2 * same) for k in kernels for s in strides for same in _PADDINGS[padding]]
    kinds = _kinds(rng, depth, pooling)
    size, windows = _fit(rng, sizes, [convs if kind == "conv" else [_POOL] for kind in kinds], exact)

    # Widths never fall, and repeat only when there are more convolutions than options.
    count = kinds.count("conv")
    widths = iter(sorted(itertools.islice(itertools.cycle(shuffled(rng, filters)), count)))
    rows = [
        Record(layer=kind, filters=next(widths) if kind == "conv" else None, kernel=k, stride=s, pad=p)
        for kind, (k, s, p) in zip(kinds, windows, strict=True)
    ]
    hidden = sorted(shuffled(rng, (64, 100, 128, 256))[: max(fc - 1, 0)], reverse=True)
    head = [*hidden, shuffled(rng, classes)[0]][:fc]
    rows += [Record(layer="fc", filters=width, kernel=None, stride=None, pad=None) for width in head]
    return Record(input=(shuffled(rng, channels)[0], size, size), layers=rows)

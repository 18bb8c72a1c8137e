"""Memory in bytes. A float32 takes 4 and a float16 takes 2; larger units are powers of 1024."""

import functools
from typing import Any

from quizgen.engine.values import Count, Counts, Tensor, plain

__all__ = ["in_unit", "tensor", "training"]

_UNITS = {"B": 1, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30}
_STATE_PER_WEIGHT = {"sgd": 0, "momentum": 1, "adagrad": 1, "rmsprop": 1, "adam": 2, "adamw": 2}


def tensor(shape: Counts, bytes_per_value: Count = 4, batch: Count = 1) -> Any:
    """The bytes of a batch of tensors of this shape."""
    return functools.reduce(lambda a, b: plain(a * b), shape, bytes_per_value * batch)


def training(params: Count, optimizer: str = "sgd", bytes_per_value: Count = 4) -> Any:
    """The bytes of weights, gradients and optimizer state: 2 values per weight for sgd, 3 for momentum,
    adagrad and rmsprop, 4 for adam and adamw."""
    if optimizer not in _STATE_PER_WEIGHT:
        raise ValueError(f"unknown optimizer `{optimizer}`; use {', '.join(_STATE_PER_WEIGHT)}")
    return params * (2 + _STATE_PER_WEIGHT[optimizer]) * bytes_per_value


def in_unit(size: Tensor, unit: str) -> Any:
    """A number of bytes in B, KiB, MiB or GiB."""
    if unit not in _UNITS:
        raise ValueError(f"unknown unit `{unit}`; use {', '.join(_UNITS)}")
    return size / _UNITS[unit]

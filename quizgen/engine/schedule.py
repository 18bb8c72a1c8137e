"""Learning rates at time t. All but `inverse_sqrt` start at t = 0."""

from typing import Any

import numpy as np

from quizgen.engine.basics.elementwise import cos, minimum, sqrt
from quizgen.engine.values import Counts, Tensor

__all__ = ["cosine", "inverse_sqrt", "linear", "milestones", "step", "warmup"]


def step(lr: Tensor, t: Tensor, every: Tensor, factor: Tensor = 0.1) -> Any:
    """α₀·factor^⌊t / every⌋."""
    return lr * (factor * 1.0) ** (t // every)


def milestones(lr: Tensor, t: Tensor, at: Counts, factor: Tensor = 0.1) -> Any:
    """α₀, multiplied by the factor once for each time in `at` that t has reached."""
    return lr * (factor * 1.0) ** sum(t >= milestone for milestone in at)


def cosine(lr: Tensor, t: Tensor, total: Tensor) -> Any:
    """½α₀(1 + cos(πt/T)), in radians."""
    return lr * (1 + cos(np.pi * t / total)) / 2


def linear(lr: Tensor, t: Tensor, total: Tensor) -> Any:
    """α₀(1 − t/T)."""
    return lr * (1 - t / total)


def inverse_sqrt(lr: Tensor, t: Tensor) -> Any:
    """α₀/√t, with t from 1."""
    return lr / sqrt(t)


def warmup(lr: Tensor, t: Tensor, steps: Tensor) -> Any:
    """α₀·min(1, t / steps): linear from 0, then level."""
    return lr * minimum(1, t / steps)

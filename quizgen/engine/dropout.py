"""Inverted dropout, which does nothing at test time. `keep` is the probability of keeping a unit."""

from typing import Any

from quizgen.engine.values import Tensor

__all__ = ["backward", "forward"]


def forward(x: Tensor, mask: Tensor, keep: Tensor) -> Any:
    """x ⊙ mask / keep, where the mask is 1 for a kept unit."""
    return x * mask / keep


def backward(upstream: Tensor, mask: Tensor, keep: Tensor) -> Any:
    """upstream ⊙ mask / keep, with the forward pass's mask."""
    return forward(upstream, mask, keep)

"""Saliency and style transfer, on C×H×W or C×HW features."""

from typing import Any

import numpy as np

from quizgen.engine.values import Tensor, is_symbolic, product

__all__ = ["content_loss", "gram", "saliency", "style_loss"]


def saliency(gradient: Tensor) -> Any:
    """The absolute gradient of a class's score, at its largest over the channels."""
    return np.max(abs(gradient), axis=0)


def gram(features: Tensor) -> Any:
    """G = FFᵀ, C×C, with F as C×HW. Not normalized."""
    F = features if is_symbolic(features) else features.reshape(len(features), -1)
    return product(F, F.T)


def content_loss(features: Tensor, target: Tensor) -> Any:
    """½Σ(F − F_c)²."""
    return np.sum((features - target) ** 2) / 2


def style_loss(features: Tensor, target: Tensor, weight: Tensor = 1) -> Any:
    """w·Σ(G − G_s)² for one layer, given the two images' features. There is no ½."""
    return weight * np.sum((gram(features) - gram(target)) ** 2)

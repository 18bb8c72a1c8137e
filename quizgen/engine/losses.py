"""Losses and penalties. Scores are a vector with one label, or rows with a label each, counted from 0."""

from typing import Any

import numpy as np

from quizgen.engine.basics.elementwise import ln, relu, softmax, where
from quizgen.engine.limits import check_shape
from quizgen.engine.values import Count, Tensor, Whole, cancelled

__all__ = [
    "binary_cross_entropy", "cross_entropy", "cross_entropy_grad", "elastic_net", "hinge", "hinge_grad",
    "hinge_terms", "initial_cross_entropy", "l1", "l2", "one_hot",
]  # fmt: skip


def one_hot(label: Tensor, classes: Whole) -> Any:
    """1 at the label and 0 elsewhere; a row for each label in a list."""
    labels = np.array(label)
    check_shape((labels.size, classes))
    is_label = labels[..., None] == np.arange(classes)
    if np.count_nonzero(is_label) != labels.size:
        raise ValueError(f"a label must be a whole number from 0 to {classes - 1}")
    return is_label.astype(int)


def _is_label(scores: Any, label: Any) -> Any:
    if np.shape(label) != scores.shape[:-1]:
        raise ValueError("give one label for each row of scores")
    return one_hot(label, scores.shape[-1])


def _at_label(scores: Any, label: Any) -> Any:
    return np.sum(scores * _is_label(scores, label), axis=-1, keepdims=True)


def hinge_terms(scores: Tensor, label: Tensor, margin: Tensor = 1) -> Any:
    """max(0, sⱼ − s_y + margin) for each class, and 0 at the correct one."""
    return relu(cancelled(scores - _at_label(scores, label) + margin, margin)) * (
        1 - _is_label(scores, label)
    )


def hinge(scores: Tensor, label: Tensor, margin: Tensor = 1, squared: bool = False) -> Any:
    """Σ over j ≠ y of max(0, sⱼ − s_y + margin), for each sample. Not divided by the classes."""
    terms = hinge_terms(scores, label, margin)
    return np.sum(terms**2 if squared else terms, axis=-1)


def hinge_grad(scores: Tensor, label: Tensor, margin: Tensor = 1) -> Any:
    """∂Lᵢ/∂s: 1 for each class that violates the margin, and minus their number at the correct one."""
    violates = (hinge_terms(scores, label, margin) > 0).astype(int)
    return violates - _is_label(scores, label) * np.sum(violates, axis=-1, keepdims=True)


def cross_entropy(scores: Tensor, label: Tensor) -> Any:
    """−ln softmax(s)_y, for each sample."""
    is_label = _is_label(scores, label)
    p = np.sum(softmax(scores) * is_label, axis=-1)
    if np.any(p == 0):  # too small for a float, though its logarithm is not
        return np.logaddexp.reduce(scores, axis=-1) - np.sum(where(is_label, scores, 0), axis=-1)
    return 0 - ln(p)


def cross_entropy_grad(scores: Tensor, label: Tensor) -> Any:
    """∂Lᵢ/∂s = softmax(s) − one_hot(y). Divide by N for the mean loss."""
    return softmax(scores) - _is_label(scores, label)


def binary_cross_entropy(p: Tensor, y: Tensor) -> Any:
    """−y·ln p − (1 − y)·ln(1 − p), for a probability p."""
    return -y * ln(p) - (1 - y) * ln(1 - p)


def initial_cross_entropy(classes: Count) -> Any:
    """ln C, the loss when all scores are equal."""
    return ln(classes)


def l1(W: Tensor) -> Any:
    """Σ|W|."""
    return np.sum(abs(W))


def l2(W: Tensor) -> Any:
    """ΣW², with no ½ and no root."""
    return np.sum(W**2)


def elastic_net(W: Tensor, beta: Tensor) -> Any:
    """Σ(βW² + |W|)."""
    return beta * l2(W) + l1(W)

"""The backward pass of each gate: downstream = local × upstream. Linear layers are in rows, y = xW + b."""

from typing import Any

import numpy as np

from quizgen.engine import activation
from quizgen.engine.basics.arrays import diag, outer
from quizgen.engine.basics.elementwise import exp as exponential
from quizgen.engine.basics.elementwise import where
from quizgen.engine.record import Record
from quizgen.engine.values import Tensor, is_symbolic, product, transpose

__all__ = [
    "add", "central_difference", "exp", "forward_difference", "guided_relu", "ln", "matmul", "max",
    "multiply", "reciprocal", "relative_error", "relu", "sigmoid", "softmax", "softmax_jacobian", "tanh",
]  # fmt: skip


def add(upstream: Tensor) -> Record:
    """Record(da, db) for a + b: both get the gradient."""
    return Record(da=upstream, db=upstream)


def multiply(a: Tensor, b: Tensor, upstream: Tensor) -> Record:
    """Record(da, db) for a·b: each gets the gradient times the other input."""
    return Record(da=b * upstream, db=a * upstream)


def max(a: Tensor, b: Tensor, upstream: Tensor) -> Record:
    """Record(da, db) for max(a, b): the winner gets the gradient, and a tie halves it."""
    if np.any(a == b):
        upstream = where(a == b, upstream / 2, upstream)
    return Record(da=where(a >= b, upstream, 0), db=where(b >= a, upstream, 0))


def reciprocal(x: Tensor, upstream: Tensor) -> Any:
    """Through 1/x: −upstream / x²."""
    return -upstream / x**2


def exp(x: Tensor, upstream: Tensor) -> Any:
    """Through eˣ: upstream·eˣ."""
    return upstream * exponential(x)


def ln(x: Tensor, upstream: Tensor) -> Any:
    """Through ln x: upstream / x."""
    return upstream / x


def sigmoid(x: Tensor, upstream: Tensor) -> Any:
    """Through σ, given its input: upstream·σ(x)(1 − σ(x))."""
    return upstream * activation.sigmoid_grad(x)


def tanh(x: Tensor, upstream: Tensor) -> Any:
    """Through tanh, given its input: upstream·(1 − tanh²x)."""
    return upstream * activation.tanh_grad(x)


def relu(x: Tensor, upstream: Tensor) -> Any:
    """Through ReLU: the upstream where x > 0, else 0."""
    return where(x > 0, upstream, 0)


def guided_relu(x: Tensor, upstream: Tensor) -> Any:
    """Guided backpropagation: the upstream where both it and x are positive, else 0."""
    return relu(upstream, relu(x, upstream))


def softmax_jacobian(p: Tensor) -> Any:
    """diag(p) − ppᵀ, given the probabilities."""
    return diag(p) - outer(p, p)


def softmax(p: Tensor, upstream: Tensor) -> Any:
    """Through a softmax on each row, given its output: p ⊙ (g − Σ p·g)."""
    return p * (upstream - np.sum(p * upstream, axis=-1, keepdims=True))


def matmul(x: Tensor, W: Tensor, upstream: Tensor) -> Record:
    """Record(dx, dW, db) for y = xW + b: GWᵀ, xᵀG, and the sum of G's rows (None for a symbolic G)."""
    dx = product(upstream, transpose(W))
    if is_symbolic(upstream):
        return Record(dx=dx, dW=product(transpose(x), upstream), db=None)
    if np.ndim(x) < 2:
        return Record(dx=dx, dW=outer(x, upstream).reshape(np.shape(W)), db=upstream)
    return Record(dx=dx, dW=product(x.T, upstream), db=np.sum(upstream, axis=0))


def central_difference(above: Tensor, below: Tensor, h: Tensor) -> Any:
    """(f(x + h) − f(x − h)) / 2h, given the two values."""
    return (above - below) / (2 * h)


def forward_difference(above: Tensor, here: Tensor, h: Tensor) -> Any:
    """(f(x + h) − f(x)) / h, given the two values."""
    return (above - here) / h


def relative_error(a: Tensor, b: Tensor) -> Any:
    """|a − b| / max(|a|, |b|), and 0 when both are 0."""
    scale = np.maximum(abs(a), abs(b))
    return abs(a - b) / where(scale == 0, 1, scale)

"""Activations, each beside its derivative at the input x. At a kink, the slope is that to the left."""

import statistics
from typing import Any

import numpy as np

from quizgen.engine.basics.elementwise import exp, maximum, minimum, relu, sigmoid, tanh, where
from quizgen.engine.values import Tensor, like, product

__all__ = [
    "elu", "elu_grad", "gelu", "gelu_grad", "leaky_relu", "leaky_relu_grad", "maxout", "normal_cdf",
    "normal_pdf", "relu_grad", "selu", "selu_grad", "sigmoid_grad", "tanh_grad",
]  # fmt: skip

_SELU_SCALE, _SELU_ALPHA = 1.0507009873554805, 1.6732632423543772


def sigmoid_grad(x: Tensor) -> Any:
    """σ(x)(1 − σ(x))."""
    return sigmoid(x) * (1 - sigmoid(x))


def tanh_grad(x: Tensor) -> Any:
    """1 − tanh²(x)."""
    return 1 - tanh(x) ** 2


def relu_grad(x: Tensor) -> Any:
    """1 where x > 0, else 0."""
    return where(x > 0, 1, 0)


def leaky_relu(x: Tensor, slope: Tensor = 0.1) -> Any:
    """x where x > 0, else slope·x. The course's slope is 0.1; PReLU learns it."""
    return relu(x) + slope * minimum(x, 0)


def leaky_relu_grad(x: Tensor, slope: Tensor = 0.1) -> Any:
    """1 where x > 0, else the slope."""
    return where(x > 0, 1, slope)


def elu(x: Tensor, alpha: Tensor = 1) -> Any:
    """x where x > 0, else α(eˣ − 1)."""
    return relu(x) + alpha * (exp(minimum(x, 0)) - 1)


def elu_grad(x: Tensor, alpha: Tensor = 1) -> Any:
    """1 where x > 0, else αeˣ."""
    return where(x > 0, 1, alpha * exp(minimum(x, 0)))


def selu(x: Tensor, scale: Tensor = _SELU_SCALE, alpha: Tensor = _SELU_ALPHA) -> Any:
    """λ·ELU(x), with λ ≈ 1.0507 and α ≈ 1.6733 unless given."""
    return scale * elu(x, alpha)


def selu_grad(x: Tensor, scale: Tensor = _SELU_SCALE, alpha: Tensor = _SELU_ALPHA) -> Any:
    """λ where x > 0, else λαeˣ."""
    return scale * elu_grad(x, alpha)


def normal_cdf(x: Tensor) -> Any:
    """Φ(x), the chance that a standard normal value is below x."""
    cdf = np.vectorize(statistics.NormalDist().cdf, otypes=[float])  # NumPy has no erf
    return like(cdf(np.array(x, dtype=float)), x) * 1


def normal_pdf(x: Tensor) -> Any:
    """φ(x) = e^(−x²/2) / √(2π), the standard normal density."""
    return exp(-(x**2) / 2) / np.sqrt(2 * np.pi)


def gelu(x: Tensor) -> Any:
    """xΦ(x), exactly rather than by the tanh approximation."""
    return x * normal_cdf(x)


def gelu_grad(x: Tensor) -> Any:
    """Φ(x) + xφ(x)."""
    return normal_cdf(x) + x * normal_pdf(x)


def maxout(x: Tensor, W1: Tensor, b1: Tensor, W2: Tensor, b2: Tensor) -> Any:
    """max(W₁x + b₁, W₂x + b₂)."""
    return maximum(product(W1, x) + b1, product(W2, x) + b2)

"""Attention. Rows are tokens, and the softmax runs over the keys."""

from typing import Any

import numpy as np

from quizgen.engine.basics.arrays import concat
from quizgen.engine.basics.elementwise import softmax, sqrt, tanh, where
from quizgen.engine.limits import check_shape
from quizgen.engine.record import Record
from quizgen.engine.values import Count, Tensor, Whole, product

__all__ = [
    "additive_scores", "causal_mask", "macs", "masked", "multi_head", "output", "params", "scores",
    "self_attention", "weights",
]  # fmt: skip


def scores(Q: Tensor, K: Tensor, scaled: bool = True) -> Any:
    """QKᵀ/√d_k, one row per query; d_k is the width of a key. Q may be a single vector."""
    dots = product(Q, K.T)
    return dots / sqrt(K.shape[-1]) if scaled else dots


def additive_scores(s: Tensor, H: Tensor, W_s: Tensor, W_h: Tensor, v: Tensor) -> Any:
    """Bahdanau's vᵀ·tanh(W_s·s + W_h·hᵢ), for each row hᵢ of H."""
    return product(tanh(product(W_s, s) + product(H, W_h.T)), v)


def causal_mask(tokens: Whole) -> Any:
    """1 where query i may see key j, that is j ≤ i, and 0 in the future."""
    check_shape((tokens, tokens))
    return np.tri(tokens, dtype=int)


def masked(scores: Tensor, mask: Tensor = None) -> Any:
    """The scores with -inf where the mask is 0. By default the mask is causal."""
    if mask is None and (scores.ndim != 2 or scores.shape[0] != scores.shape[1]):
        raise ValueError("a causal mask needs a square matrix of scores; give the mask instead")
    return where(causal_mask(len(scores)) if mask is None else mask, scores, -np.inf)


def weights(Q: Tensor, K: Tensor, scaled: bool = True, causal: bool = False) -> Any:
    """A = softmax(QKᵀ/√d_k), each row summing to 1."""
    E = scores(Q, K, scaled)
    return softmax(masked(E) if causal else E)


def output(Q: Tensor, K: Tensor, V: Tensor, scaled: bool = True, causal: bool = False) -> Any:
    """Y = softmax(QKᵀ/√d_k)·V."""
    return product(weights(Q, K, scaled, causal), V)


def self_attention(X: Tensor, W_Q: Tensor, W_K: Tensor, W_V: Tensor, causal: bool = False) -> Record:
    """Record(Q, K, V, weights, output), with Q = XW_Q and so on, and scaled scores."""
    Q, K, V = product(X, W_Q), product(X, W_K), product(X, W_V)
    A = weights(Q, K, causal=causal)
    return Record(Q=Q, K=K, V=V, weights=A, output=product(A, V))


def multi_head(
    X: Tensor, W_Q: Tensor, W_K: Tensor, W_V: Tensor, W_O: Tensor, heads: Whole, causal: bool = False
) -> Any:
    """Self-attention on each head's adjacent columns, concatenated, times W_O. No biases."""
    if heads < 1 or W_Q.shape[1] % heads or W_V.shape[1] % heads:
        raise ValueError(f"the width does not split into {heads} heads")
    projections = zip(*(np.hsplit(W, heads) for W in (W_Q, W_K, W_V)), strict=True)
    return product(
        concat((self_attention(X, q, k, v, causal).output for q, k, v in projections), axis=1), W_O
    )


def params(d: Count, bias: bool = True) -> Any:
    """4d² weights, plus 4d biases, whatever the number of heads."""
    return 4 * d**2 + (4 * d if bias else 0)


def macs(tokens: Count, d: Count, projections: bool = False) -> Any:
    """2T²d multiply-adds for QKᵀ and AV. The four projections add 4Td²."""
    return 2 * tokens**2 * d + (4 * tokens * d**2 if projections else 0)

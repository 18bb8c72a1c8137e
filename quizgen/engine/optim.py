"""Optimizers. State starts at 0, t counts from 1, and ε goes outside the root."""

from typing import Any

import numpy as np

from quizgen.engine.basics.elementwise import minimum, sqrt
from quizgen.engine.basics.reductions import l2norm
from quizgen.engine.limits import check_entries
from quizgen.engine.record import Record
from quizgen.engine.values import Count, Tensor, is_symbolic

__all__ = [
    "adagrad", "adam", "adamw", "adaptive_step", "bias_corrected", "clip_by_norm", "decay", "eigenvalues",
    "momentum", "moving_average", "rmsprop", "sgd",
]  # fmt: skip


def sgd(x: Tensor, g: Tensor, lr: Tensor) -> Any:
    """x − αg."""
    return x - lr * g


def momentum(x: Tensor, g: Tensor, v: Tensor, lr: Tensor, rho: Tensor = 0.9) -> Record:
    """Record(x, v): v ← ρv + g, then x ← x − αv."""
    v = rho * v + g
    return Record(x=sgd(x, v, lr), v=v)


def moving_average(old: Tensor, new: Tensor, beta: Tensor) -> Any:
    """β·old + (1 − β)·new: Adam's moments, RMSProp's G and MoCo's key encoder."""
    return beta * old + (1 - beta) * new


def bias_corrected(moment: Tensor, beta: Tensor, t: Count) -> Any:
    """moment / (1 − βᵗ), with t from 1."""
    if not is_symbolic(t):
        check_entries(abs(t), "steps")
    if isinstance(beta, int) and abs(beta) > 1:  # a whole number's powers have no upper end
        raise ValueError("beta is past its limit of 1")
    return moment / (1 - beta**t)


def adaptive_step(x: Tensor, g: Tensor, G: Tensor, lr: Tensor, eps: Tensor = 1e-8) -> Any:
    """x − αg / (√G + ε)."""
    return x - lr * g / (sqrt(G) + eps)


def adagrad(x: Tensor, g: Tensor, G: Tensor, lr: Tensor, eps: Tensor = 1e-8) -> Record:
    """Record(x, G): G ← G + g², then x ← x − αg / (√G + ε)."""
    G = G + g**2
    return Record(x=adaptive_step(x, g, G, lr, eps), G=G)


def rmsprop(x: Tensor, g: Tensor, G: Tensor, lr: Tensor, rho: Tensor = 0.9, eps: Tensor = 1e-8) -> Record:
    """Record(x, G): G ← ρG + (1 − ρ)g², then x ← x − αg / (√G + ε)."""
    G = moving_average(G, g**2, rho)
    return Record(x=adaptive_step(x, g, G, lr, eps), G=G)


def adam(
    x: Tensor, g: Tensor, m: Tensor, v: Tensor, t: Count, lr: Tensor,
    beta1: Tensor = 0.9, beta2: Tensor = 0.999, eps: Tensor = 1e-8,
) -> Record:  # fmt: skip
    """Record(x, m, v, m_hat, v_hat): moving averages of g and g², corrected, then x ← x − αm̂ / (√v̂ + ε)."""
    m, v = moving_average(m, g, beta1), moving_average(v, g**2, beta2)
    m_hat, v_hat = bias_corrected(m, beta1, t), bias_corrected(v, beta2, t)
    return Record(x=adaptive_step(x, m_hat, v_hat, lr, eps), m=m, v=v, m_hat=m_hat, v_hat=v_hat)


def decay(x: Tensor, lr: Tensor, weight_decay: Tensor) -> Any:
    """x − αλx, decoupled weight decay."""
    return x - lr * weight_decay * x


def adamw(
    x: Tensor, g: Tensor, m: Tensor, v: Tensor, t: Count, lr: Tensor, weight_decay: Tensor,
    beta1: Tensor = 0.9, beta2: Tensor = 0.999, eps: Tensor = 1e-8, decay_first: bool = False,
) -> Record:  # fmt: skip
    """Adam's step and Record, then x ← x − αλx, as in the course. PyTorch has decay_first=True."""
    step = adam(decay(x, lr, weight_decay) if decay_first else x, g, m, v, t, lr, beta1, beta2, eps)
    x = step.x if decay_first else decay(step.x, lr, weight_decay)
    return Record(x=x, m=step.m, v=step.v, m_hat=step.m_hat, v_hat=step.v_hat)


def clip_by_norm(g: Tensor, threshold: Tensor) -> Any:
    """g·min(1, τ/‖g‖₂), with the norm of the whole gradient."""
    length = l2norm(g)
    return g if length == 0 else g * minimum(1, threshold / length)


def eigenvalues(hessian: Tensor) -> Any:
    """A symmetric matrix's eigenvalues, smallest first. Mixed signs at zero gradient mean a saddle."""
    matrix = np.array(hessian, dtype=float)
    if not np.allclose(matrix, matrix.T):
        raise ValueError("the matrix is not symmetric")
    return np.round(np.linalg.eigvalsh(matrix), 12) + 0.0  # so that a zero eigenvalue has no sign

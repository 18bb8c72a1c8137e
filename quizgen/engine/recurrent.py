"""Recurrent cells, in columns (W·h) with one bias per gate. A scalar stands for a one-unit layer."""

from typing import Any

import numpy as np

from quizgen.engine.basics.algebra import hadamard
from quizgen.engine.basics.arrays import concat, diag, outer
from quizgen.engine.basics.elementwise import sigmoid, tanh
from quizgen.engine.limits import check_entries
from quizgen.engine.record import Record
from quizgen.engine.values import Count, Tensor, like, product, to_tensor, transpose

__all__ = [
    "bptt", "gru_blend", "gru_step", "jacobian", "lstm_backward", "lstm_cell", "lstm_hidden", "lstm_step",
    "params", "rnn_states", "rnn_step", "spectral_norm", "spectral_radius",
]  # fmt: skip

_MAPS = {"rnn": 1, "gru": 3, "lstm": 4}


def params(
    cell: str, inputs: Count, hidden: Count, biases: Count = 1, layers: Count = 1, bidirectional: bool = False
) -> Any:
    """H(H + D + biases) for an rnn, ×3 for a gru, ×4 for an lstm. No output layer; PyTorch has biases=2."""
    if cell not in _MAPS:
        raise ValueError(f"unknown cell `{cell}`; use {', '.join(_MAPS)}")
    directions = 2 if bidirectional else 1
    first = hidden * (hidden + inputs + biases)
    later = hidden * (hidden + directions * hidden + biases)
    return _MAPS[cell] * directions * (first + (layers - 1) * later)


def _biased(z: Any, b: Any) -> Any:
    return z if isinstance(b, int) and b == 0 else z + b  # SymPy will not add 0 to a matrix


def rnn_step(x: Tensor, h: Tensor, W_xh: Tensor, W_hh: Tensor, b: Tensor = 0) -> Any:
    """hₜ = tanh(W_hh·hₜ₋₁ + W_xh·xₜ + b)."""
    return tanh(_biased(product(W_hh, h) + product(W_xh, x), b))


def rnn_states(xs: Tensor, h0: Tensor, W_xh: Tensor, W_hh: Tensor, b: Tensor = 0) -> Any:
    """h₁ … h_T, one row for each input in xs."""
    check_entries(len(xs) * max([np.size(h0), np.size(b), *np.shape(W_xh)[:1], *np.shape(W_hh)[:1]]))
    states = [h0]
    for x in xs:
        states.append(rnn_step(x, states[-1], W_xh, W_hh, b))
    return to_tensor(states[1:])


def jacobian(h: Tensor, W_hh: Tensor) -> Any:
    """∂hₜ/∂hₜ₋₁ = diag(1 − hₜ²)·W_hh, given the new state hₜ."""
    slope = 1 - h**2
    return product(diag(slope) if np.ndim(slope) else slope, W_hh)


def bptt(xs: Tensor, h0: Tensor, W_xh: Tensor, W_hh: Tensor, upstream: Tensor, b: Tensor = 0) -> Record:
    """Record(h, dh, dz, dW_xh, dW_hh, db, dh0), given each step's own ∂Lₜ/∂hₜ as `upstream`.

    dh and dz list the total gradient at each state and before its tanh; the weights' sum over all steps.
    """
    states = rnn_states(xs, h0, W_xh, W_hh, b)
    if np.shape(upstream) != states.shape:
        raise ValueError("upstream needs one gradient for each state; use 0 where a step has no loss")
    dh, dz, carried = [], [], 0
    dW_xh = dW_hh = db = 0
    for t in reversed(range(len(xs))):
        dh.append(upstream[t] + carried)
        dz.append(dh[-1] * (1 - states[t] ** 2))
        dW_xh = dW_xh + outer(dz[-1], xs[t]).reshape(np.shape(W_xh))
        dW_hh = dW_hh + outer(dz[-1], states[t - 1] if t else h0).reshape(np.shape(W_hh))
        db = db + dz[-1]
        carried = product(transpose(W_hh), dz[-1])
    totals = {"dh": to_tensor(dh[::-1]), "dz": to_tensor(dz[::-1])}
    return Record(h=states, **totals, dW_xh=dW_xh, dW_hh=dW_hh, db=db, dh0=carried)


def lstm_cell(f: Tensor, c: Tensor, i: Tensor, g: Tensor) -> Any:
    """Cₜ = f ⊙ Cₜ₋₁ + i ⊙ g, where g is the candidate."""
    return hadamard(f, c) + hadamard(i, g)


def lstm_hidden(o: Tensor, c: Tensor) -> Any:
    """hₜ = o ⊙ tanh(Cₜ)."""
    return hadamard(o, tanh(c))


def lstm_step(x: Tensor, h: Tensor, c: Tensor, W: Tensor, b: Tensor = 0) -> Record:
    """Record(f, i, g, o, c, h) from W·[h, x] + b. W is 4H×(H + D), stacked in the order f, i, g, o."""
    z_f, z_i, z_g, z_o = (product(W, concat(h, x)) + b).reshape(4, *np.shape(h))
    f, i, g, o = sigmoid(z_f), sigmoid(z_i), tanh(z_g), sigmoid(z_o)
    c = lstm_cell(f, c, i, g)
    return Record(f=f, i=i, g=g, o=o, c=c, h=lstm_hidden(o, c))


def lstm_backward(
    f: Tensor, i: Tensor, g: Tensor, o: Tensor, c: Tensor, dh: Tensor, dc: Tensor = 0
) -> Record:
    """Record(df, di, dg, do, dc, dc_prev) at the gates' outputs, given the old cell c, ∂L/∂hₜ and the ∂L/∂Cₜ
    that comes from later steps. dc is the total at Cₜ; dc_prev = f ⊙ dc is along the cell state only."""
    squashed = tanh(lstm_cell(f, c, i, g))
    dc = dc + dh * o * (1 - squashed**2)
    return Record(df=dc * c, di=dc * g, dg=dc * i, do=dh * squashed, dc=dc, dc_prev=dc * f)


def gru_blend(z: Tensor, h: Tensor, candidate: Tensor) -> Any:
    """hₜ = z ⊙ hₜ₋₁ + (1 − z) ⊙ candidate: z keeps the old state."""
    return z * h + (1 - z) * candidate


def gru_step(x: Tensor, h: Tensor, W: Tensor, U: Tensor, b: Tensor = None) -> Record:
    """Record(r, z, candidate, h), with candidate = tanh(Wx + U(r ⊙ h) + b).

    W, U and b each list three: the reset gate's, the update gate's and the candidate's.
    """
    (W_r, W_z, W_c), (U_r, U_z, U_c), (b_r, b_z, b_c) = W, U, (0, 0, 0) if b is None else b
    r = sigmoid(product(W_r, x) + product(U_r, h) + b_r)
    z = sigmoid(product(W_z, x) + product(U_z, h) + b_z)
    candidate = tanh(product(W_c, x) + product(U_c, r * h) + b_c)
    return Record(r=r, z=z, candidate=candidate, h=gru_blend(z, h, candidate))


def spectral_norm(W: Tensor) -> Any:
    """The largest singular value. Below 1 gradients vanish; above 1 they can explode."""
    return like(np.linalg.norm(np.array(W, dtype=float, ndmin=2), 2), W)


def spectral_radius(W: Tensor) -> Any:
    """The largest magnitude of an eigenvalue, which decides a linear RNN's fate."""
    return like(np.abs(np.linalg.eigvals(np.array(W, dtype=float, ndmin=2))).max(), W)

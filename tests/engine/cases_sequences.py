"""Recurrent cells, attention and Transformers, against PyTorch's layers."""

import numpy as np

from tests.engine.cases_training import named
from tests.engine.oracle import (
    F,
    case,
    count,
    either,
    gradients,
    multiply_adds,
    nn,
    one_of,
    real,
    torch,
    unit,
    whole,
)


def call(module, inputs, **weights):
    return torch.func.functional_call(module.double(), weights, inputs)


def cell(kind, x, state, W_x, W_h, b):
    module = kind(W_x.shape[1], W_h.shape[1])
    return call(module, (x, state), weight_ih=W_x, weight_hh=W_h, bias_ih=b, bias_hh=0 * b)


def rnn_step(*args):
    return cell(nn.RNNCell, *args)


def rnn_states(xs, h0, W_xh, W_hh, b):
    weights = {"weight_ih_l0": W_xh, "weight_hh_l0": W_hh, "bias_ih_l0": b, "bias_hh_l0": 0 * b}
    return call(nn.RNN(2, 3), (xs, h0[None]), **weights)[0]


def bptt(xs, h0, W_xh, W_hh, upstream, b):
    def unrolled(h, W_xh, W_hh, b, nudge_h, nudge_z):
        states = []
        for t, x in enumerate(xs):
            h = rnn_step(x, h, W_xh, W_hh, b + nudge_z[t]) + nudge_h[t]
            states.append(h)
        return torch.stack(states)

    grads = gradients(unrolled, [h0, W_xh, W_hh, b, 0 * upstream, 0 * upstream], upstream)
    return named("dh0 dW_xh dW_hh db dh dz", grads) | {"h": rnn_states(xs, h0, W_xh, W_hh, b)}


def jacobian(h, W):
    return torch.func.jacrev(lambda nudge: (h.atanh() + W @ nudge).tanh())(0 * h)


def lstm_step(x, h, c, W, b):
    f, i, g, o = F.linear(torch.cat([h, x]), W, b).chunk(4)
    order = [3, 4, 5, 0, 1, 2, *range(6, 12)]  # PyTorch puts the input gate first
    h, c = cell(nn.LSTMCell, x, (h, c), W[order, 3:], W[order, :3], b[order])
    return {"f": f.sigmoid(), "i": i.sigmoid(), "g": g.tanh(), "o": o.sigmoid(), "c": c, "h": h}


def gated(f, i, g, o, c):
    """PyTorch's (h, c), with biases that set the gates to these values."""
    b, zero = torch.cat([i.logit(), f.logit(), g.atanh(), o.logit()]), c.new_zeros(12, 3)
    return cell(nn.LSTMCell, c, (c, c), zero, zero, b)


def lstm_backward(f, i, g, o, c, dh, dc):
    grads = gradients(lambda *a: torch.cat(gated(*a)), [f, i, g, o, c], torch.cat([dh, dc]))
    return named("df di dg do dc_prev", grads) | {"dc": grads[-1] / f}


def gru_blend(z, h, candidate):
    zero = h.new_zeros(9, 3)
    return cell(nn.GRUCell, h, h, zero, zero, torch.cat([z, z.logit(), candidate.atanh()]))


def gru_step(x, h, W, U, b):
    r, z = (F.linear(torch.cat([x, h]), torch.cat([W[i], U[i]], 1), b[i]).sigmoid() for i in (0, 1))
    candidate = rnn_step(x, r * h, W[2], U[2], b[2])
    return {"r": r, "z": z, "candidate": candidate, "h": gru_blend(z, h, candidate)}


def recurrent_params(kind, inputs, hidden, biases, layers, bidirectional):
    module = getattr(nn, kind.upper())(inputs, hidden, layers, bias=biases > 0, bidirectional=bidirectional)
    return sum(p.numel() for name, p in module.named_parameters() if biases == 2 or "bias_hh" not in name)


def attend(Q, K, V, scaled=True, causal=False):
    return F.scaled_dot_product_attention(Q, K, V, is_causal=causal, scale=None if scaled else 1.0)


def weights(Q, K, *options):
    return attend(Q, K, torch.eye(len(K)).double(), *options)


def self_attention(X, W_Q, W_K, W_V, causal):
    Q, K, V = (F.linear(X, W.T) for W in (W_Q, W_K, W_V))
    return {
        "Q": Q,
        "K": K,
        "V": V,
        "weights": weights(Q, K, True, causal),
        "output": attend(Q, K, V, True, causal),
    }


def future(tokens):
    return nn.Transformer.generate_square_subsequent_mask(tokens).double()


def multi_head(X, W_Q, W_K, W_V, W_O, heads, causal):
    module = nn.MultiheadAttention(4, heads, bias=False).double()
    module.load_state_dict({"in_proj_weight": torch.cat([W_Q.T, W_K.T, W_V.T]), "out_proj.weight": W_O.T})
    return module(X, X, X, attn_mask=future(len(X)) if causal else None)[0]


def attention_macs(tokens, d, projections):
    module = nn.MultiheadAttention(d, 2)
    return multiply_adds((lambda x: module(x, x, x)) if projections else (lambda x: x @ x.T @ x), (tokens, d))


def encoder(d, d_ff):
    return nn.TransformerEncoderLayer(d, 2, d_ff)


def decoder(d, d_ff):
    return nn.TransformerDecoderLayer(d, 2, d_ff)


def encode(layer, x):
    # Asking for the weights avoids a fused kernel that the counter cannot see into.
    return layer.linear2(layer.linear1(layer.self_attn(x, x, x, need_weights=True)[0]))


def transformer(d, d_ff, encoders, decoders, vocabulary):
    layers = [encoder(d, d_ff) for _ in range(encoders)] + [decoder(d, d_ff) for _ in range(decoders)]
    return count(nn.ModuleList([*layers, nn.Embedding(vocabulary, d)]))


def vit(size, patch, d, d_ff, depth, classes):
    embed, head = nn.Conv2d(3, d, patch, patch), nn.Linear(d, classes)
    layers, token = [encoder(d, d_ff) for _ in range(depth)], torch.zeros(1, d)

    def tokens(image):
        return torch.cat([token, embed(image).flatten(1).T])

    def forward(image):
        x = tokens(image)
        for layer in layers:
            x = encode(layer, x)
        return head(x[0])

    learned = token.numel() + tokens(torch.zeros(3, size, size)).numel()
    params = count(nn.ModuleList([embed, *layers, nn.LayerNorm(d), head])) + learned
    return params, multiply_adds(forward, (3, size, size))


x, h, gate, X, W = real(2), real(3), unit(3), real(3, 4), real(4, 4)
rnn = (real(3, 2), real(3, 3))
d, n = one_of(4, 6, 8), whole(1, 5)
vit_sizes = (one_of(8, 12), one_of(2, 4), d, n, whole(1, 3), n)

CASES = [
    case(
        "recurrent.params",
        recurrent_params,
        one_of("rnn", "gru", "lstm"),
        n,
        n,
        whole(0, 2),
        whole(1, 3),
        either,
    ),
    case("recurrent.rnn_step", rnn_step, x, h, *rnn, h),
    case("recurrent.rnn_states", rnn_states, real(4, 2), h, *rnn, h),
    case("recurrent.bptt", bptt, real(4, 2), h, *rnn, real(4, 3), h),
    case("recurrent.jacobian", jacobian, gate, real(3, 3)),
    case("recurrent.lstm_step", lstm_step, x, h, h, real(12, 5), real(12)),
    case("recurrent.lstm_cell", lambda f, c, i, g: gated(f, i, g, f, c)[1], gate, h, gate, gate),
    case("recurrent.lstm_hidden", lambda o, c: gated(0 * o + 0.5, o, 0 * o, o, 2 * c)[0], gate, h),
    case("recurrent.lstm_backward", lstm_backward, gate, gate, gate, gate, h, h, h),
    case("recurrent.gru_blend", gru_blend, gate, h, gate),
    case(
        "recurrent.gru_step",
        gru_step,
        x,
        h,
        real(3, 3, 2, low=-1, high=1),
        real(3, 3, 3, low=-1, high=1),
        real(3, 3),
    ),
    case("recurrent.spectral_norm", lambda W: torch.linalg.svdvals(W)[0], W),
    case("recurrent.spectral_radius", lambda W: torch.linalg.eigvals(W).abs().max(), W),
    case(
        "attention.scores",
        lambda Q, K, scaled: torch.einsum("qd,kd->qk", Q, K) / (2 if scaled else 1),
        real(2, 4),
        X,
        either,
    ),
    case(
        "attention.additive_scores",
        lambda s, H, W_s, W_h, v: [v @ rnn_step(s, row, W_s, W_h, 0 * v) for row in H],
        x,
        real(4, 3),
        *rnn,
        h,
    ),
    case("attention.causal_mask", lambda n: future(n) == 0, n),
    case("attention.masked", lambda scores: scores + future(4), W),
    case(
        "attention.masked",
        lambda scores, mask: scores.masked_fill(mask == 0, -np.inf),
        W,
        lambda rng: rng.integers(0, 2, 4),
    ),
    case("attention.weights", weights, X, X, either, either),
    case("attention.output", attend, X, X, real(3, 2), either, either),
    case("attention.self_attention", self_attention, X, real(4, 2), real(4, 2), real(4, 5), either),
    case("attention.multi_head", multi_head, X, W, W, W, W, one_of(1, 2, 4), either),
    case("attention.params", lambda d, bias: count(nn.MultiheadAttention(d, 2, bias=bias)), d, either),
    case("attention.macs", attention_macs, whole(2, 9), d, either),
    case(
        "transformer.ffn",
        lambda x, W1, b1, W2, b2: F.linear(F.linear(x, W1, b1).relu(), W2, b2),
        X,
        real(2, 4),
        x,
        real(4, 2),
        real(4),
    ),
    case(
        "transformer.add_norm",
        lambda x, y, *rest: F.layer_norm(x + y, [4], *rest),
        X,
        X,
        real(4),
        real(4),
        unit(),
    ),
    case(
        "transformer.ffn_params",
        lambda d, f, bias: count(nn.Linear(d, f, bias)) + count(nn.Linear(f, d, bias)),
        d,
        n,
        either,
    ),
    case("transformer.encoder_layer_params", lambda *args: count(encoder(*args)), d, n),
    case("transformer.decoder_layer_params", lambda *args: count(decoder(*args)), d, n),
    case("transformer.params", transformer, d, n, n, n, n),
    case(
        "transformer.encoder_layer_macs",
        lambda T, d, f: multiply_adds(lambda x: encode(encoder(d, f), x), (T, d)),
        whole(2, 9),
        d,
        n,
    ),
    case(
        "transformer.patch_embedding_params",
        lambda p, d, c, bias: count(nn.Conv2d(c, d, p, p, bias=bias)),
        n,
        d,
        n,
        either,
    ),
    case("transformer.vit_params", lambda *args: vit(*args)[0], *vit_sizes),
    case("transformer.vit_macs", lambda *args: vit(*args)[1], *vit_sizes),
]

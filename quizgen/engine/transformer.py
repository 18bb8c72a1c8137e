"""The original Transformer, with LN after the residual sum, and ViT. Rows are tokens."""

from typing import Any

import numpy as np

from quizgen.engine import attention, norm
from quizgen.engine.basics.elementwise import cos, relu, sin, where
from quizgen.engine.layers import fc_params
from quizgen.engine.limits import check_shape
from quizgen.engine.values import Count, Tensor, Whole, is_symbolic, product, transpose

__all__ = [
    "add_norm", "decoder_layer_params", "encoder_layer_macs", "encoder_layer_params", "ffn", "ffn_params",
    "params", "patch_embedding_params", "patches", "position_angle", "position_value", "positional_encoding",
    "vit_macs", "vit_params",
]  # fmt: skip


def position_angle(pos: Tensor, dim: Tensor, d: Count, base: Count = 10000) -> Any:
    """pos / base^(2i/d) in radians, where i = ⌊dim/2⌋ numbers the pair. Both count from 0."""
    return pos / base ** (2 * (dim // 2) / d)


def position_value(pos: Tensor, dim: Tensor, d: Count, base: Count = 10000) -> Any:
    """PE(pos, dim): the sine of the angle in an even dimension, its cosine in an odd one."""
    angle = position_angle(pos, dim, d, base)
    return where(dim % 2 == 0, sin(angle), cos(angle))


def positional_encoding(pos: Tensor, d: Whole, base: Count = 10000) -> Any:
    """The d values of a position, sines and cosines interleaved; a row for each position in a list."""
    check_shape((np.size(pos), d))
    return position_value(np.expand_dims(pos, -1), np.arange(d), d, base)


def ffn(x: Tensor, W1: Tensor, b1: Tensor, W2: Tensor, b2: Tensor) -> Any:
    """W₂·relu(W₁x + b₁) + b₂, for a token or for each row. W₁ is d_ff×d."""
    return product(relu(product(x, transpose(W1)) + b1), transpose(W2)) + b2


def add_norm(x: Tensor, sublayer: Tensor, gamma: Tensor = 1, beta: Tensor = 0, eps: Tensor = 0) -> Any:
    """LN(x + sublayer's output), over each token's features."""
    return norm.token(x + sublayer, gamma, beta, eps)


def ffn_params(d: Count, d_ff: Count, bias: bool = True) -> Any:
    """2·d·d_ff weights, plus d_ff + d biases."""
    return fc_params(d, d_ff, bias) + fc_params(d_ff, d, bias)


def encoder_layer_params(d: Count, d_ff: Count, bias: bool = True) -> Any:
    """Attention, the FFN and two LNs. An LN has 2d whatever `bias` is."""
    return attention.params(d, bias) + ffn_params(d, d_ff, bias) + 2 * norm.params(d)


def decoder_layer_params(d: Count, d_ff: Count, bias: bool = True) -> Any:
    """Self-attention, cross-attention, the FFN and three LNs. An LN has 2d whatever `bias` is."""
    return encoder_layer_params(d, d_ff, bias) + attention.params(d, bias) + norm.params(d)


def params(
    d: Count, d_ff: Count, encoders: Count, decoders: Count = 0, vocabulary: Count = 0, bias: bool = True
) -> Any:
    """All the layers, and one shared V×d embedding. No final LNs."""
    layers = encoders * encoder_layer_params(d, d_ff, bias) + decoders * decoder_layer_params(d, d_ff, bias)
    return layers + vocabulary * d


def encoder_layer_macs(tokens: Count, d: Count, d_ff: Count) -> Any:
    """4Td² + 2T²d + 2T·d·d_ff multiply-adds: projections, attention and the FFN."""
    return attention.macs(tokens, d, projections=True) + tokens * ffn_params(d, d_ff, bias=False)


def patches(size: Count, patch: Count) -> Any:
    """(H/P)² patches of a square image, without the class token."""
    return (size / patch if is_symbolic(size) or is_symbolic(patch) else size // patch) ** 2


def patch_embedding_params(patch: Count, d: Count, channels: Count = 3, bias: bool = True) -> Any:
    """C·P²·d weights, plus d biases."""
    return fc_params(channels * patch**2, d, bias)


def vit_params(size: Count, patch: Count, d: Count, d_ff: Count, layers: Count, classes: Count) -> Any:
    """RGB patch projection, class token, learned positions, layers, final LN and head, with biases."""
    embeddings = patch_embedding_params(patch, d) + d + (patches(size, patch) + 1) * d
    return embeddings + params(d, d_ff, layers) + norm.params(d) + fc_params(d, classes)


def vit_macs(size: Count, patch: Count, d: Count, d_ff: Count, layers: Count, classes: Count) -> Any:
    """Multiply-adds for one RGB image: patch projection, layers (with the class token) and head."""
    count = patches(size, patch)
    projection = count * patch_embedding_params(patch, d, bias=False)
    return projection + layers * encoder_layer_macs(count + 1, d, d_ff) + d * classes

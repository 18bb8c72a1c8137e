"""Contrastive learning. Rows are embeddings, and τ divides every similarity."""

from typing import Any

import numpy as np

from quizgen.engine.attention import masked
from quizgen.engine.basics.arrays import concat
from quizgen.engine.basics.elementwise import ln, softmax
from quizgen.engine.basics.reductions import l2norm, mean
from quizgen.engine.limits import check_shape
from quizgen.engine.losses import cross_entropy
from quizgen.engine.record import Record
from quizgen.engine.values import Count, Tensor, product

__all__ = ["clip_loss", "cosine", "info_nce", "simclr_loss", "simclr_negatives", "similarities"]


def cosine(a: Tensor, b: Tensor) -> Any:
    """a·b / (‖a‖‖b‖)."""
    return np.sum(a * b, axis=-1) / (l2norm(a, -1) * l2norm(b, -1))


def similarities(a: Tensor, b: Tensor) -> Any:
    """Entry (i, j) is the cosine of row i of a and row j of b."""
    return product(a, b.T) / (l2norm(a, -1)[..., None] * l2norm(b, -1))


def info_nce(positive: Tensor, negatives: Tensor, temperature: Tensor = 1) -> Any:
    """−ln(e^(s⁺/τ) / (e^(s⁺/τ) + Σe^(s⁻/τ))): the positive is in the denominator too."""
    return cross_entropy(concat(positive, negatives) / temperature, 0)


def simclr_negatives(batch: Count) -> Any:
    """2B − 2 negatives for each view of B images."""
    return 2 * batch - 2


def simclr_loss(view_1: Tensor, view_2: Tensor, temperature: Tensor = 1) -> Any:
    """InfoNCE on cosines, averaged over all 2B views. A view is never compared with itself."""
    views = concat(view_1, view_2)
    check_shape((len(views), len(views)))
    own = np.arange(len(views))
    p = softmax(masked(similarities(views, views) / temperature, own[:, None] != own))
    return -mean(ln(p[own, np.roll(own, len(view_1))]))


def clip_loss(similarity: Tensor, temperature: Tensor = 1) -> Record:
    """Record(image_to_text, text_to_image, loss) from N×N similarities with images as rows: the mean
    cross-entropy of the rows, of the columns, and their average. Positives are on the diagonal."""
    scores, labels = similarity / temperature, np.arange(len(similarity))
    rows, columns = mean(cross_entropy(scores, labels)), mean(cross_entropy(scores.T, labels))
    return Record(image_to_text=rows, text_to_image=columns, loss=(rows + columns) / 2)

import math

import numpy as np
import pytest

from quizgen.engine import FUNCTIONS as E

RNG = np.random.default_rng(0)
LONG, SQUARE = np.ones(5000), np.ones((90, 90))


@pytest.mark.parametrize(
    ("name", "args", "expected"),
    [
        ("round", (2.675, 2), 2.68),
        ("round", (-2.5,), -3),
        ("round", (-0.001, 2), 0.0),
        ("round", (1250, -2), 1300),
        ("floor", (0.29 * 100,), 29),
        ("ceil", (0.07 * 100,), 7),
        ("terminates", (0.1 + 0.2, 1), True),
        ("terminates", (math.inf, 1), False),
        ("distinct", (0.1 + 0.2, 0.3), False),
        ("distinct", ([(3, 8, 8), (3, 4, 4)],), True),
        ("sum", ([2**63, 1],), 2**63 + 1),
        ("sum", ([],), 0),
        ("sum", ([True, True],), 2),
        ("prod", (np.array([2**40, 2**40]),), 2**80),
        ("max", (range(4),), 3),
        ("sigmoid", (-1000,), 0.0),
        ("sqrt", (2**80,), 2.0**40),
        ("conv.params", (np.int64(2**40), np.int64(2**40), 1, False), 2**80),
        ("conv.output_size", (32.0, 5, 1, 2), 32),
        ("losses.cross_entropy", ([0, 1000], 0), 1000.0),
        ("losses.cross_entropy", ([0, -math.inf], 0), 0.0),
    ],
)
def test_awkward_values(name, args, expected):
    assert repr(E[name](*args)) == repr(expected)


@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("range", (10**12,)),
        ("zeros", (10**6, 10**6)),
        ("eye", (10**6,)),
        ("diag", (LONG,)),
        ("outer", (LONG, LONG)),
        ("dot", (LONG[:, None], LONG[None])),
        ("maximum", (LONG[:, None], LONG)),
        ("concat", ([LONG] * 5000,)),
        ("array", ([[[0] * 5000] * 5000] * 5000,)),
        ("prod", ([10**500] * 5000,)),
        ("round", (1.5, 10**9)),
        ("matrix_power", (SQUARE, 10**9)),
        ("conv.forward", (SQUARE, [[1]], 1, 10**6)),
        ("conv.transposed", ([[1, 2], [3, 4]], [[1]], 10**6)),
        ("conv.receptive_field", ([3] * 5000, [10**500] * 5000)),
        ("pool.unpool_nearest", (SQUARE, 10**6)),
        ("losses.one_hot", (0, 10**12)),
        ("attention.causal_mask", (10**6,)),
        ("attention.scores", (LONG[:, None], LONG[:, None])),
        ("transformer.positional_encoding", (1, 10**12)),
        ("optim.bias_corrected", (1, 2, 10**12)),
        ("optim.bias_corrected", (1, 10**900, 9000)),
        ("detection.roi_align", (SQUARE, [0, 0, 1, 1], 10**6)),
        ("video.inflate", (SQUARE, 10**9)),
        ("sample.no_ties", (RNG, 2, 0, 10**12)),
        ("sample.batch", (RNG, 4, 10**12)),
        ("sample.permutation", (RNG, 10**12)),
    ],
)
def test_oversized_work_is_refused(name, args):
    with pytest.raises(ValueError, match="limit"):
        E[name](*args)


def test_every_function_documents_itself():
    assert [name for name, function in E.items() if not function.__doc__] == []

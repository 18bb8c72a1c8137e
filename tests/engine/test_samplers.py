import inspect
import itertools
import math
import statistics
from fractions import Fraction

import numpy as np
import pytest

from quizgen.engine import FUNCTIONS
from tests.engine.cases_plain import cells, overlap, suppress


def friendly(lines, step=1, square=False):
    for line in lines.tolist():
        values = list(map(Fraction, line))
        mean, variance = statistics.mean(values), statistics.pvariance(values)
        unwieldy = math.sqrt(variance) % step if square else (100 * variance) % 1
        if mean % Fraction(step) or unwieldy or not variance or not -4 <= min(line) <= max(line) <= 12:
            return False
    return True


def sensible(net, depth=4, fc=0, exact=False, same=False):
    size, widths = net.input[1], []
    for row in net.layers[:depth]:
        starts = range(0, size + 2 * row.pad - row.kernel + 1, row.stride)
        assert len(starts) >= 2
        assert not exact or starts[-1] + row.kernel == size + 2 * row.pad
        assert not same or row.layer == "pool" or len(starts) == size
        size = len(starts)
        widths += [row.filters] if row.layer == "conv" else []
    return widths == sorted(widths) and [row.layer for row in net.layers[depth:]] == ["fc"] * fc


def kinds(net):
    return {row.layer for row in net.layers}


def hessian(result, signs):
    (a, b), (c, d) = result.matrix
    low, high = result.eigenvalues
    return (
        b == c != 0
        and (low + high, low * high) == (a + d, a * d - b * c)
        and (np.sign(low), np.sign(high)) == signs
    )


def worth_suppressing(result, n, threshold):
    boxes = result.boxes.tolist()
    clear = all(a != b and abs(overlap(a, b) - threshold) > 0.03 for a, b in itertools.combinations(boxes, 2))
    return clear and len(set(result.scores)) == n and 2 <= len(suppress(boxes, result.scores, threshold)) < n


PROPERTIES = [
    ("layers.random_net", {}, lambda net: sensible(net) and kinds(net) == {"conv", "pool"}),
    ("layers.random_net", {"depth": 8, "fc": 2, "strides": [1, 2]}, lambda net: sensible(net, 8, 2)),
    ("layers.random_net", {"strides": [1, 2], "exact": True}, lambda net: sensible(net, exact=True)),
    (
        "layers.random_net",
        {"pooling": False, "padding": "same"},
        lambda net: sensible(net, same=True) and kinds(net) == {"conv"},
    ),
    (
        "sample.no_ties",
        {"shape": (4, 4), "zero": False},
        lambda x: x.shape == (4, 4) and len(set(x.flat) - {0}) == 16,
    ),
    ("sample.nonzero", {"shape": 3}, lambda x: set(np.sign(x)) == {-1, 1} and max(abs(x)) <= 4),
    ("sample.permutation", {"n": 3}, lambda order: order != sorted(order) == [0, 1, 2]),
    ("sample.mask", {"shape": 5}, lambda mask: sorted(mask) == [0, 1, 1, 1, 1]),
    ("sample.probabilities", {"n": 4}, lambda p: min(p) > 0 and sum(Fraction(str(x)) for x in p) == 1),
    *(("sample.batch", {"rows": n, "cols": 2}, lambda x: friendly(x.T)) for n in range(2, 9)),
    *(
        ("sample.batch", {"rows": n, "cols": 3, "square": True}, lambda x: friendly(x.T, square=True))
        for n in (2, 4, 5, 6, 8)
    ),
    (
        "sample.batch",
        {"rows": 2, "cols": 4, "axis": 1, "square": True, "halves": True},
        lambda x: x.shape == (2, 4) and friendly(x, 0.5, True),
    ),
    *(
        ("sample.whole_norm", {"n": n}, lambda v: all(v) and math.sqrt(sum(v * v)).is_integer())
        for n in (2, 3, 4)
    ),
    ("sample.symmetric", {"kind": "minimum"}, lambda result: hessian(result, (1, 1))),
    ("sample.symmetric", {"kind": "maximum"}, lambda result: hessian(result, (-1, -1))),
    ("sample.symmetric", {"kind": "saddle"}, lambda result: hessian(result, (-1, 1))),
    (
        "sample.box_pair",
        {},
        lambda pair: (
            set() < cells(pair.a) & cells(pair.b) < cells(pair.a) and not cells(pair.b) < cells(pair.a)
        ),
    ),
    *(
        (
            "sample.nms_boxes",
            {"n": n, "threshold": t},
            lambda result, n=n, t=t: worth_suppressing(result, n, t),
        )
        for n, t in [(3, 0.7), (4, 0.5), (5, 0.3), (6, 0.5), (6, 0.7)]
    ),
]


@pytest.mark.parametrize(("name", "options", "holds"), PROPERTIES, ids=[name for name, *_ in PROPERTIES])
def test_draws_keep_their_promise_vary_and_follow_the_seed(name, options, holds):
    def draw(seed):
        return FUNCTIONS[name](np.random.default_rng(seed), **options)

    draws = [draw(seed) for seed in range(60)]
    assert [result for result in draws if not holds(result)] == []
    assert len(set(map(repr, draws))) >= 5
    assert repr(draw(0)) == repr(draws[0])


def test_every_sampler_has_properties():
    samplers = {name for name, f in FUNCTIONS.items() if next(iter(inspect.signature(f).parameters)) == "rng"}
    assert samplers == {name for name, *_ in PROPERTIES}


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("layers.random_net", {"depth": 12, "sizes": [8]}, "no net fits"),
        ("sample.batch", {"rows": 3, "cols": 2, "square": True}, "no 3 whole numbers"),
        ("sample.no_ties", {"shape": 30}, "does not hold 30"),
    ],
)
def test_an_impossible_request_says_so(name, options, message):
    with pytest.raises(ValueError, match=message):
        FUNCTIONS[name](np.random.default_rng(0), **options)

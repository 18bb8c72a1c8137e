"""In the shipped bank, skipping the work does not earn the marks."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

from quizgen.answers import Key, Verdict, as_typed, judge
from quizgen.bank import load_bank
from quizgen.exam.keys import key_value
from quizgen.exam.question import draw
from quizgen.exam.solver import Overrides, Solution

BANK = load_bank()


@cache
def draws_of(name):
    rng = np.random.default_rng(1)
    return [draw(BANK.templates[name], rng).worked for _ in range(80)]


@pytest.mark.parametrize(
    ("name", "part", "instead"),
    [
        ("adagrad-two-steps", "first", {"lr": "1"}),
        ("adam-two-steps", "first", {"first": "x0 - lr * g[1]"}),
        ("adamw-against-l2", "coupled", {"lam": "0"}),
        ("adamw-against-l2", "coupled", {"coupled": "x - lr * (g + lam * x)"}),
        ("adamw-against-l2", "decoupled", {"decoupled": "x"}),
        ("adamw-against-l2", "moment", {"g": "0"}),
        ("adamw-against-l2", "plain", {"plain": "x - lr * g"}),
        ("bahdanau-context-step", "scores", {"wh": "1"}),
        ("bahdanau-context-step", "scores", {"ws": "1"}),
        ("bptt-find-error", "dw", {"h0": "1"}),
        ("bptt-scalar", "state[1]", {"h0": "1"}),
        ("bptt-scalar", "state[1]", {"u": "1"}),
        ("bptt-summed-loss", "dh2", {"u": "1"}),
        ("gradient-check-by-hand", "exact", {"exact": "3 * a * x - b"}),
        ("hinge-score-needed", "score", {"score": "low"}),
        ("hinge-score-needed", "score", {"score": "high"}),
        ("knn-vote", "one", {"one": "order[0] + 1"}),
        ("knn-vote", "three", {"three": "one"}),
        ("lstm-backward-step", "daf", {"daf": "dc * f * (1 - f)"}),
        ("lstm-backward-step", "dc", {"dh": "1"}),
        ("non-maximum-suppression", "kept", {"threshold": "0"}),
        ("receptive-field-depth-needed", "strided", {"stem": "0"}),
        ("receptive-field-depth-needed", "strided", {"stem": "1"}),
        ("relu-variants-forward", "elu", {"alpha": "1"}),
        ("transposed-convolution-sizes", "needed", {"needed": "2 * stride"}),
    ],
)
def test_a_shortcut_never_gives_the_key(name, part, instead):
    template = BANK.templates[name]
    (asked,) = (one for one in template.asked if one.name == part)
    for worked in draws_of(name):
        value = Solution(template, worked.solution.givens, Overrides(instead)).value(part)
        if asked.spec.options:
            assert key_value(asked, value) != worked.keys[part][0].value
            continue
        typed = as_typed(asked.form, Key(key_value(asked, value)))
        assert all(judge(asked.form, key, typed).verdict is Verdict.WRONG for key in worked.keys[part])


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("knn-vote", "three"),
        ("random-search-odds", "grid"),
        ("receptive-field-layer-table", "spacing"),
        ("transposed-convolution-sizes", "needed"),
    ],
)
def test_no_number_is_the_key_on_nearly_half_the_papers(name, part):
    keys = Counter(worked.keys[part][0].value for worked in draws_of(name))
    assert max(keys.values()) < 0.45 * keys.total()


@pytest.mark.parametrize(
    "name", ["guided-backprop-through-relu", "max-unpooling-by-hand", "relu-vector-backward"]
)
def test_zeros_alone_earn_at_most_half_the_points(name):
    parts = BANK.templates[name].asked
    points = [part.spec.points or 2 for part in parts]
    for worked in draws_of(name):
        zeros = [np.mean(np.equal(worked.keys[part.name][0].value, 0)) for part in parts]
        assert np.average(zeros, weights=points) <= 0.5

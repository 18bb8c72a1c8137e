"""Random graphs of many sizes, and an evaluator that shares nothing with the code under test."""

from functools import cache

import numpy as np

from quizgen.diagrams import FUNCTIONS

SIZES = [
    (1, 3, 1),
    (2, 4, 1),
    (3, 4, 0),
    (3, 4, 1),
    (2, 5, 1),
    (3, 5, 1),
    (4, 6, 1),
    (3, 5, 0),
    (2, 6, 2),
    (4, 8, 1),
]
# f = xy + max(y, z) at (3, -2, -4)
FORKED = [
    ["x", 3],
    ["y", -2],
    ["z", -4],
    ["p", "multiply", "x", "y"],
    ["q", "max", "y", "z"],
    ["f", "add", "p", "q"],
]


@cache
def random_graphs():
    return [FUNCTIONS["graph.random"](np.random.default_rng(seed), *SIZES[seed % 10]) for seed in range(120)]


def evaluate(graph, library, leaf, nudged=None, nudge=0):
    """Every wire's value, with `library` as NumPy or PyTorch."""
    rules = {
        "input": leaf,
        "add": lambda c, a, b: a + b,
        "multiply": lambda c, a, b: a * b,
        "max": lambda c, a, b: library.maximum(a, b),
        "relu": lambda c, a: library.clip(a, 0, None),
        "exp": lambda c, a: library.exp(a),
        "log": lambda c, a: library.log(a),
        "reciprocal": lambda c, a: 1 / a,
        "scale": lambda c, a: c * a,
        "shift": lambda c, a: a + c,
        "square": lambda c, a: a * a,
        "sigmoid": lambda c, a: 1 / (1 + library.exp(-a)),
    }
    values = []
    for index, wire in enumerate(graph.wires):
        value = rules[wire.gate](wire.number, *(values[source - 1] for source in wire.inputs))
        values.append(value + nudge if index == nudged else value)
    return values

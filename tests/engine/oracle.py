"""A case pairs an engine function with an independent way to the same result, and with random arguments."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from quizgen.engine.record import Record, fields_of


class Lazy:
    """A module that loads on first use, so that collection works without PyTorch."""

    def __init__(self, name):
        self._name = name

    def __getattr__(self, attribute):
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        return getattr(importlib.import_module(self._name), attribute)


torch, nn, F = Lazy("torch"), Lazy("torch.nn"), Lazy("torch.nn.functional")


@dataclass(frozen=True)
class Case:
    name: str
    oracle: Callable
    args: tuple

    def draw(self, seed):
        rng = np.random.default_rng(seed)
        return [arg(rng) if callable(arg) else arg for arg in self.args]


def case(name, oracle, *args):
    return Case(name, oracle, args)


def real(*shape, low=-2.0, high=2.0):
    return lambda rng: rng.uniform(low, high, shape or None)


def positive(*shape):
    return real(*shape, low=0.2, high=3.0)


def unit(*shape):
    return real(*shape, low=0.1, high=0.9)


def whole(low, high, *shape):
    return lambda rng: (
        rng.integers(low, high + 1, shape or None).tolist() if shape else int(rng.integers(low, high + 1))
    )


def one_of(*options):
    return lambda rng: options[rng.integers(len(options))]


either = one_of(True, False)


def gradients(function, inputs, upstream=None):
    """Autograd's gradient for each input."""
    leaves = [x.clone().requires_grad_() for x in inputs]
    output = function(*leaves)
    return torch.autograd.grad(output, leaves, torch.ones_like(output) if upstream is None else upstream)


def count(module):
    return sum(parameter.numel() for parameter in module.parameters())


def multiply_adds(function, *shapes):
    counter = importlib.import_module("torch.utils.flop_counter").FlopCounterMode(display=False)
    with counter:
        function(*(torch.zeros(shape) for shape in shapes))
    return counter.get_total_flops() // 2


def assert_same(actual, expected, atol=1e-9, rtol=1e-7):
    if isinstance(actual, Record):
        assert fields_of(actual).keys() == expected.keys()
        for name, value in expected.items():
            assert_same(getattr(actual, name), value, atol, rtol)
    elif hasattr(expected, "detach"):
        assert_same(actual, expected.detach().numpy(), atol, rtol)
    elif expected is None or isinstance(expected, str):
        assert actual == expected
    elif isinstance(expected, list | tuple):
        for got, wanted in zip(actual, expected, strict=True):
            assert_same(got, wanted, atol, rtol)
    else:
        assert np.shape(actual) == np.shape(expected)
        np.testing.assert_allclose(np.array(actual, float), np.array(expected, float), atol=atol, rtol=rtol)

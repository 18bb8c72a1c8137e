import numpy as np
import pytest

from quizgen.engine import FUNCTIONS
from quizgen.engine.record import Record, fields_of
from tests.engine import cases_plain, cases_sequences, cases_training, cases_vision
from tests.engine.oracle import assert_same, torch
from tests.engine.test_samplers import PROPERTIES
from tests.engine.test_symbolic import ALGEBRA

TORCH_CASES = cases_training.CASES + cases_vision.CASES + cases_sequences.CASES
CASES = cases_plain.CASES + TORCH_CASES
SEEDS = range(12)


def over(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.name)


def with_arrays(convert, args):
    return [convert(arg) if isinstance(arg, np.ndarray) else arg for arg in args]


def leaves(value):
    if isinstance(value, Record):
        value = list(fields_of(value).values())
    return [leaf for item in value for leaf in leaves(item)] if isinstance(value, list | tuple) else [value]


def test_every_function_has_an_oracle():
    assert {case.name for case in CASES} | {name for name, *_ in PROPERTIES} | set(ALGEBRA) == set(FUNCTIONS)


@over(cases_plain.CASES)
def test_agrees_with_the_standard_library_or_brute_force(case):
    for seed in SEEDS:
        assert_same(FUNCTIONS[case.name](*case.draw(seed)), case.oracle(*case.draw(seed)))


@pytest.mark.oracle
@over(TORCH_CASES)
def test_agrees_with_pytorch(case):
    for seed in SEEDS:
        expected = case.oracle(*with_arrays(torch.tensor, case.draw(seed)))
        assert_same(FUNCTIONS[case.name](*case.draw(seed)), expected)


@over(CASES)
def test_takes_lists_leaves_arguments_alone_and_returns_plain_values(case):
    function, args = FUNCTIONS[case.name], case.draw(0)
    results = leaves(function(*args))
    assert repr(args) == repr(case.draw(0))
    for result, from_lists in zip(
        results, leaves(function(*with_arrays(np.ndarray.tolist, args))), strict=True
    ):
        assert type(result) in (int, float, bool, str, type(None)) or (
            type(result) is np.ndarray and result.ndim
        )
        assert_same(from_lists, result)


class Watched(np.ndarray):
    """Stands for the solver's rounding array."""

    def __array_ufunc__(self, ufunc, method, *inputs, **options):
        result = getattr(ufunc, method)(*with_arrays(np.asarray, inputs), **options)
        return np.asarray(result).view(Watched)


# These give positions, gates or exact facts, which carry no rounding.
DISCRETE = {
    "knn.nearest",
    "detection.nms",
    "activation.relu_grad",
    "activation.leaky_relu_grad",
    "optim.eigenvalues",
}


@over([case for case in CASES if case.name not in DISCRETE and np.ndarray in map(type, case.draw(0))])
def test_an_array_subclass_reaches_the_result(case):
    function, args = FUNCTIONS[case.name], case.draw(0)
    watched = leaves(function(*with_arrays(lambda array: array.view(Watched), args)))
    for result, expected in zip(watched, leaves(function(*args)), strict=True):
        assert isinstance(result, Watched)
        assert_same(result, expected)

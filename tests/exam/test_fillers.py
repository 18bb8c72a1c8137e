"""The wrong numbers that fill up a calculated part's options."""

from collections import Counter
from itertools import islice

import pytest

from tests.authoring import questions_from


def options_of(folder, given, part, mistake, count=60):
    """Each question's key, and its options' values."""
    text = f"given: {given}\ntext: Take <<n>>.\nparts: {{a: {{as: choice, {part}}}}}\n"
    for question in islice(questions_from(folder, f"{text}mistakes: {{slip: {{a: {mistake}}}}}\n"), count):
        (asked,) = question.parts
        values = [option.value for option in asked.options]
        yield values["ABCD".index(asked.keys[0].value)], values


def test_fillers_mostly_have_the_form_of_the_key_or_its_mistake(tmp_path):
    drawn = list(
        options_of(tmp_path, "{n: {between: [20, 90]}}", "kind: integer, answer: n * n", "n * n - 1")
    )
    assert all(key / 4.01 <= value <= key * 4.01 for key, values in drawn for value in values)
    squares = {n * n - slip for n in range(20, 91) for slip in (0, 1)}
    assert sum(squares.issuperset(values) for _, values in drawn) >= 0.7 * len(drawn)


def test_a_probability_or_a_percentage_stays_in_its_range(tmp_path):
    for unit, whole in (("", 1), (", unit: '%'", 100)):
        part = f"kind: number, places: 3{unit}, answer: {whole} * n / 100"
        drawn = options_of(tmp_path, "{n: {between: [60, 95]}}", part, f"{whole} * (1 - n / 100)")
        assert all(0 < value <= whole for _, values in drawn for value in values)


def test_the_key_takes_every_rank_as_often_even_with_a_single_variant(tmp_path):
    drawn = options_of(tmp_path, "{n: {one_of: [12]}}", "kind: integer, answer: n * n", "2 * n", 200)
    ranks = Counter(values.index(key) for key, values in drawn)
    assert all(30 <= ranks[rank] <= 70 for rank in range(4))


def test_only_a_share_stops_at_1(tmp_path):
    drawn = options_of(tmp_path, "{n: {one_of: [1.8]}}", "kind: number, places: 2, answer: n", "n / 2")
    assert {values.index(key) for key, values in drawn} == {0, 1, 2, 3}


@pytest.mark.parametrize(("unit", "key"), [("", 99), (", unit: '%'", 160)])
def test_only_a_percentage_of_a_whole_stops_at_100(tmp_path, unit, key):
    drawn = options_of(tmp_path, f"{{n: {{one_of: [{key}]}}}}", f"kind: integer{unit}, answer: n", "n // 3")
    assert {values.index(key) for key, values in drawn} == {0, 1, 2, 3}


def test_neighbouring_numbers_meet_the_questions_requirements(tmp_path):
    given = "{n: {between: [20, 90]}}\nrequire: [n % 2 == 0]"
    drawn = options_of(tmp_path, given, "kind: integer, answer: 1000 * n + 7", "1000 * n + 3")
    neighbours = [value for _, values in drawn for value in values if value % 1000 in (3, 7)]
    assert len(neighbours) > 120 and all(value // 1000 % 2 == 0 for value in neighbours)


def test_an_exact_key_does_not_stand_out_by_its_length(tmp_path):
    drawn = options_of(tmp_path, "{n: {one_of: [12]}}", "kind: integer, answer: n * n", "2 * n")
    fillers = [value for key, values in drawn if key != values[-1] for value in values if value != 24]
    assert fillers and all(100 <= value <= 999 for value in fillers)


def test_fillers_lie_as_far_off_as_the_mistake_does(tmp_path):
    drawn = list(options_of(tmp_path, "{n: {one_of: [700]}}", "kind: integer, answer: n", "10 * n"))
    assert min(values[0] for _, values in drawn) == 70


def test_a_mistake_of_0_leaves_a_probability_in_its_range(tmp_path):
    drawn = options_of(tmp_path, "{n: {between: [40, 95]}}", "kind: number, places: 2, answer: n / 100", "0")
    assert all(0 <= value <= 1 for _, values in drawn for value in values)


@pytest.mark.parametrize(
    ("key", "kind"), [(1, "integer"), (0.99, "number, places: 2"), (1, "number, places: 1")]
)
def test_a_lone_key_at_the_top_of_a_probabilitys_range_finds_its_options(tmp_path, key, kind):
    drawn = options_of(tmp_path, f"{{n: {{one_of: [{key}]}}}}", f"kind: {kind}, answer: n", "0", 5)
    assert all(right == key and len(set(values)) == 4 for right, values in drawn)

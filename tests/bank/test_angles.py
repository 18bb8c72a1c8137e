"""Degrees that reach sin, cos or tan, and the drawn values in a failure."""

import pytest

import quizgen
from tests.authoring import write_bank


def checked(folder, answer, printed=r"$<<theta>>^\circ$"):
    text = (
        f"given:\n  theta: {{between: [20, 40]}}\n  g: 9.8\ntext: At {printed}.\n"
        "steps: {half: theta / 2, angle: radians(theta), per_degree: pi / 180}\n"
        f"parts:\n  a: {{kind: number, places: 2, answer: '{answer}', solution: So.}}\n"
        "mistakes:\n  slip: {a: 50 + sin(theta)}\n"
    )
    return quizgen.check(write_bank(folder, q=text), draws=3)


@pytest.mark.parametrize(
    "printed",
    [r"$<<theta>>^\circ$", r"$<<theta>>^{\circ}$", "<<theta>>°", "$<<theta>>$ 度", "<<theta>> degrees"],
)
def test_each_way_of_printing_degrees_is_noticed(tmp_path, printed):
    advice = "\n".join(checked(tmp_path, "g * sin(theta)", printed).advice)
    assert "`theta` is printed in degrees, but `sin` takes radians; write `radians(theta)`" in advice


@pytest.mark.parametrize("answer", ["g * cos(half)", "tan(90 - theta)", "g * sin(2 * pi + theta)"])
def test_degrees_are_followed_through_steps_and_sums(tmp_path, answer):
    assert "takes radians" in "\n".join(checked(tmp_path, answer).advice)


@pytest.mark.parametrize(
    "answer", ["sin(radians(theta))", "cos(angle / 2)", "tan(theta * pi / 180)", "sin(half * per_degree)"]
)
def test_a_converted_angle_gets_no_advice(tmp_path, answer):
    assert checked(tmp_path, f"g * {answer}").advice == []


@pytest.mark.parametrize("printed", ["<<theta>> rad", "<<theta>>, or <<round(degrees(theta))>>°"])
def test_an_angle_in_radians_gets_no_advice(tmp_path, printed):
    assert checked(tmp_path, "g * sin(theta)", printed).advice == []


def test_a_failure_shows_the_drawn_values_and_the_likely_cause(tmp_path):
    report = checked(tmp_path, "sqrt(g * sin(theta))")
    # The first angle from 20 up whose sine, in radians, is negative.
    assert report.faults[0].endswith("in `sqrt(g * sin(theta))`, with theta = 22")
    assert "takes radians" in report.advice[0]


def test_a_failing_given_shows_those_before_it(tmp_path):
    text = (
        "given:\n  v: {shape: [2], one_of: [4]}\n  w: 1 / (v - 4)\nparts:\n  a: {kind: integer, answer: '1'}"
    )
    assert "with v = [4, 4]" in quizgen.check(write_bank(tmp_path, q=text)).faults[0]

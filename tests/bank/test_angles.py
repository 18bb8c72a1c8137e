"""Degrees taken for radians, radians given out as degrees, and the drawn values in a failure."""

import pytest

import quizgen
from quizgen.errors import QuizgenError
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
    (fault,) = checked(tmp_path, "g * sin(theta)", printed).faults
    assert "`theta` is in degrees, but `sin` takes radians; write `radians(theta)`" in fault


@pytest.mark.parametrize("answer", ["g * cos(half)", "tan(90 - theta)", "g * sin(2 * pi + theta)"])
def test_degrees_are_followed_through_steps_and_sums(tmp_path, answer):
    assert "takes radians" in "\n".join(checked(tmp_path, answer).faults)


@pytest.mark.parametrize(
    "answer", ["sin(radians(theta))", "cos(angle / 2)", "tan(theta * pi / 180)", "sin(half * per_degree)"]
)
def test_a_converted_angle_gets_no_advice(tmp_path, answer):
    report = checked(tmp_path, f"g * {answer}")
    assert report.advice == report.faults == []


@pytest.mark.parametrize("printed", ["<<theta>> rad", "<<theta>>, or <<round(degrees(theta))>>°"])
def test_an_angle_in_radians_gets_no_advice(tmp_path, printed):
    report = checked(tmp_path, "g * sin(theta)", printed)
    assert report.advice == report.faults == []


RAMP = """
given: {h: {between: [2, 9]}, i: {between: [20, 40]}, slope: 30}
text: It rises <<h>> m in 20 m, at <<i>>°, on a 30° slope, at <<h>> °C.
steps: {angle: asin(h / 20)}
parts:
  a: {kind: number, places: 2, %s}
  b: {kind: number, places: 2, answer: '%s'}
"""


def made(folder, first, second="h"):
    bank = write_bank(folder / "bank", q=RAMP % (first, second))
    return quizgen.make(bank=bank, pdf=False, out=folder / "exam")


@pytest.mark.parametrize(
    ("first", "second", "cure"),
    [
        ("unit: °, answer: asin(h / 20)", "h", "degrees(asin(h / 20))"),
        ("unit: deg, answer: angle", "h", "degrees(asin(h / 20))"),
        ("unit: 度, answer: 90 - 2 * atan(h)", "h", "degrees(atan(h))"),
        ("unit: °, answer: asin(sin(radians(i)) / 1.5)", "h", "degrees(asin(sin(radians(i)) / 1.5))"),
        ("ask: Give it in degrees., answer: angle", "h", "degrees(asin(h / 20))"),
        ("answer: angle, solution: '<<answer>>°'", "h", "degrees(asin(h / 20))"),
        ("unit: rad, answer: i / 2", "h", "radians(i)"),
        ("unit: °, answer: degrees(angle)", "cos(a)", "radians(a)"),
        ("answer: sin((180 - i) / 2)", "h", "radians(i)"),
        ("answer: h * sin(slope)", "h", "radians(slope)"),
        ("answer: h * cos(30)", "h", "radians(30)"),
    ],
)
def test_make_refuses_a_certain_mix_up(tmp_path, first, second, cure):
    with pytest.raises(QuizgenError) as refusal:
        made(tmp_path, first, second)
    assert f"write `{cure}`" in str(refusal.value)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("unit: °, answer: degrees(angle)", "cos(radians(a)) + cos(angle)"),
        ("unit: °, answer: angle * 180 / pi", "cos(a / 180 * pi)"),
        ("unit: °, answer: 180 * (angle + angle) / 3.1416", "sin(h)"),
        ("unit: °, answer: i * cos(angle)", "h"),
        ("unit: °, answer: i if angle > 0.2 else 90 - i", "h"),
        ("unit: rad, answer: angle + radians(i)", "sin(a)"),
        ("unit: °C, answer: 10 * atan(h)", "h"),
        ("ask: Convert the angle in degrees to rad., answer: radians(i)", "h"),
        ("ask: The angle is given in degrees. Find the arc., answer: 2 * radians(i)", "h"),
    ],
)
def test_make_takes_angles_in_the_right_unit(tmp_path, first, second):
    assert not made(tmp_path, first, second).notes


def test_a_printed_given_may_equal_a_number_of_degrees(tmp_path):
    part = "{kind: number, places: 2, answer: sin(2 * w + radians(10))}"
    text = f"given: {{w: 10}}\ntext: The phase is 10° and ω is <<w>> rad/s.\nparts:\n  a: {part}"
    assert not quizgen.make(bank=write_bank(tmp_path / "bank", q=text), pdf=False, out=tmp_path / "e").notes


def test_an_unknown_factor_may_be_the_conversion(tmp_path):
    (note,) = made(tmp_path, "unit: °, answer: angle * 57").notes
    assert "is in radians, but the angle is asked for in degrees" in note


def test_a_failure_shows_the_drawn_values_and_the_likely_cause(tmp_path):
    report = checked(tmp_path, "sqrt(g * sin(theta * g / g))")
    # The first angle from 20 up whose sine, in radians, is negative.
    assert report.faults[0].endswith("in `sqrt(g * sin(theta * g / g))`, with theta = 22")
    assert "takes radians" in report.advice[0]


def test_a_failing_given_shows_those_before_it(tmp_path):
    text = (
        "given:\n  v: {shape: [2], one_of: [4]}\n  w: 1 / (v - 4)\nparts:\n  a: {kind: integer, answer: '1'}"
    )
    assert "with v = [4, 4]" in quizgen.check(write_bank(tmp_path, q=text)).faults[0]

"""A typed number keeps its value and its precision, however small or large it is."""

import re
from itertools import islice

import pytest

import quizgen
from quizgen.answers import Verdict, judge
from quizgen.errors import QuizgenError
from quizgen.exam.follow_through import FrozenQuestion
from tests.authoring import questions_from, template_from, write_bank

PHOTON = """
given:
  h: 6.626e-34
  e: {one_of: [1.6e-19]}
  f: {between: [6e14, 2e15], step: 1e14}
text: Take <<h>> J s, <<e>> C and <<f>> Hz.
parts:
  E: {kind: number, figures: 3, unit: J, answer: h * f, solution: $<<h>> \\cdot <<f>> = <<answer>>$}
  V: {kind: number, figures: 3, unit: V, answer: E / e, solution: $<<E>> / <<e>>$}
mistakes:
  slip: {E: h * f / (2 * pi)}
"""


def drawn(folder, given, printed="<<x>>", count=1):
    text = f"given:\n  x: {given}\ntext: {printed}\nparts:\n  a: {{kind: integer, answer: '1'}}"
    return list(islice(questions_from(folder, text), count))


def worked(folder, given, source):
    part = f"{{kind: number, places: 2, answer: '1', solution: '<<{source}>>'}}"
    return next(questions_from(folder, f"given:\n  x: {given}\nparts:\n  a: {part}")).parts[0].solution


@pytest.mark.parametrize(
    ("given", "value", "printed"),
    [
        ("6.626e-34", 6.626e-34, r"$6.626 \times 10^{-34}$"),
        ("{one_of: [-1.6e-19]}", -1.6e-19, r"$-1.6 \times 10^{-19}$"),
        ("1.6 * 10**-19", 1.6e-19, r"$1.6 \times 10^{-19}$"),
        ("sqrt(4e-40)", 2e-20, r"$2 \times 10^{-20}$"),
        ("1.602176634e-19", 1.602176634e-19, r"$1.602176634 \times 10^{-19}$"),
        ("6.022e23", 6.022e23, r"$6.022 \times 10^{23}$"),
        ("[1, 2e-20]", {"array": [1, 2e-20]}, r"$(1,\ 2 \times 10^{-20})$"),
    ],
)
def test_a_given_keeps_its_value(tmp_path, given, value, printed):
    (question,) = drawn(tmp_path, given)
    assert (question.givens["x"], question.text) == (value, printed)


@pytest.mark.parametrize("power", [-31, -13, -1, 22, 30])
def test_a_range_has_all_its_points(tmp_path, power):
    given = f"{{between: [-3e{power}, 3e{power}], step: 1e{power}, except: [2e{power}]}}"
    values = {question.givens["x"] for question in drawn(tmp_path, given, count=80)}
    assert values == {float(f"{digit}e{power}") for digit in (-3, -2, -1, 0, 1, 3)}


def test_a_vast_range_needs_a_step(tmp_path):
    with pytest.raises(QuizgenError, match="give it a `step`"):
        drawn(tmp_path, "{between: [1e20, 4e20]}")


@pytest.mark.parametrize(
    "source",
    [
        "0.1 + 0.2 - 0.3",
        "1e-20 + 2e-20 - 3e-20",
        "mean([0.1, 0.2, -0.3])",
        "cumsum([0.1, 0.2, -0.3])[2]",
        "variance([0.1, 0.1, 0.1])",
        "cos(radians(90))",
        "sin(7 * pi)",
        "ln(0.1 * 3 / 0.3)",
        "conv.output_size(1, 1) * optim.sgd(0.3, 3, 0.1)",
    ],
)
def test_what_cancels_is_still_0(tmp_path, source):
    assert drawn(tmp_path, source)[0].givens["x"] == 0


@pytest.mark.parametrize(
    ("given", "source", "printed"),
    [
        ("6.626e-34", "x", r"$6.626 \times 10^{-34}$"),
        ("0.3", "optim.sgd(x, 3, 0.1)", "0"),
        ("1e-19", "x / 3", r"$3.333 \times 10^{-20}$"),
        ("1e23", "x * 2 / 3", r"$6.667 \times 10^{22}$"),
        ("9.9999999e-19", "x * 1", "$1.000 \\times 10^{-18}$"),
    ],
)
def test_working_shows_it_though_the_key_has_places(tmp_path, given, source, printed):
    assert worked(tmp_path, given, source) == printed


@pytest.mark.parametrize("kind", ["number", "number, places: 2", "integer"])
def test_a_tiny_key_is_never_taken_for_0(tmp_path, kind):
    with pytest.raises(QuizgenError, match="ask for `figures`"):
        next(questions_from(tmp_path, f"parts:\n  a: {{kind: {kind}, answer: 2 * 1.6e-19}}"))


def test_a_series_that_starts_from_what_cancels_is_0(tmp_path):
    steps = "steps:\n  h: {for: t in 1..2, start: 'optim.sgd(0.3, 3, 0.1)', value: '2 * h[t - 1]'}\n"
    text = steps + "parts:\n  a: {kind: number, places: 2, answer: 'h[2]', solution: '<<h[1]>>'}"
    part = next(questions_from(tmp_path, text)).parts[0]
    assert (part.keys[0].value, part.solution) == (0, "0")


def test_it_is_marked_diagnosed_and_followed_through(tmp_path):
    question = next(questions_from(tmp_path, PHOTON))
    energy, true = question.parts[0], 6.626e-34 * question.givens["f"]
    verdicts = [judge(energy.form, energy.keys[0], f"{x:.2e}").verdict for x in (true, true * 1.1, 0)]
    assert [verdict is Verdict.CORRECT for verdict in verdicts] == [True, False, False]
    assert energy.slips[0].key.value / true == pytest.approx(0.159155, rel=1e-5)
    frozen = FrozenQuestion(template_from(tmp_path, PHOTON), question)
    assert frozen.reproduces("V")
    assert frozen.follow("V", {"E": 8e-19})[0].value == pytest.approx(5)
    assert not quizgen.check(tmp_path, draws=30).faults


@pytest.mark.parametrize("power", [-34, 23])
def test_distractors_are_of_the_keys_size(tmp_path, power):
    text = PHOTON.replace("unit: J,", "as: choice,").replace("e-34", f"e{power}")
    part = next(questions_from(tmp_path, text)).parts[0]
    assert len({option.text for option in part.options}) == 4
    assert all(10.0 ** (power + 14) < option.value < 10.0 ** (power + 17) for option in part.options)


def test_moodle_gets_the_number(tmp_path):
    text = "given: {e: 1.6e-19}\nparts:\n  Q: {kind: number, figures: 2, answer: 2 * e}"
    made = quizgen.make(bank=write_bank(tmp_path / "bank", q=text), pdf=False, out=tmp_path / "exam")
    quizgen.export(made.folder, "moodle", out=tmp_path / "quiz.xml")
    keys = re.findall(r"<text>([\d.]+)</text>", (tmp_path / "quiz.xml").read_text(encoding="utf-8"))
    assert set(map(float, keys)) == {3.2e-19}


@pytest.mark.parametrize(
    ("given", "source", "printed"),
    [
        ("2.50", "<<x>>", {"2.50"}),
        ("2.50", "$<<x>> + <<x * 2>>$", {"${2.50} + {5}$"}),
        ("3.00e8", "<<x>>", {r"$3.00 \times 10^{8}$"}),
        ("1.60e-19", "<<x>>", {r"$1.60 \times 10^{-19}$"}),
        ("{one_of: [1.0, 2.25]}", "<<x>>", {"1.0", "2.25"}),
        ("{one_of: [{m: 2.0, n: 2}]}", "<<x.m>> and <<x.n>>", {"2.0 and 2"}),
        ("{between: [9.9, 10.1], step: 0.1}", "<<x>>", {"9.9", "10.0", "10.1"}),
        ("{between: [1.00, 2.00], step: 1, shape: [1]}", "<<x>>", {"$(1.00)$", "$(2.00)$"}),
        ("{between: [-0.5, 0.5], step: 0.5}", "<<x>>", {"$-0.5$", "0.0", "0.5"}),
        ("{between: [0, 1], step: 0.5}", "<<x>>", {"0", "0.5", "1"}),
    ],
)
def test_a_given_is_printed_to_the_precision_it_was_typed_with(tmp_path, given, source, printed):
    assert {question.text for question in drawn(tmp_path, given, source, count=30)} == printed

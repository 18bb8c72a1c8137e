"""Keys, mistakes, intervals and follow-through, against values worked out apart from the solver."""

import math
from collections import Counter
from itertools import islice

import numpy as np
import pytest

from quizgen import answers
from quizgen.bank import load_bank
from quizgen.bank.series import Series
from quizgen.errors import QuizgenError
from quizgen.exam.keys import work_out
from quizgen.exam.solver import Overrides, Solution
from tests.authoring import questions_from, template_from


@pytest.fixture(scope="module")
def bank():
    return load_bank()


def values(worked):
    return {name: keys[0].value for name, keys in worked.keys.items()}


ADAM = {"x0": 1.0, "g": Series.of({1: 0.5, 2: 1.0}), "lr": 0.1, "beta1": 0.9, "beta2": 0.999}


def test_adam_agrees_with_pytorch_and_its_mistakes_carry_on(bank):
    worked = work_out(bank.prepare("adam-two-steps"), ADAM)
    assert values(worked)["second"] == pytest.approx(0.8034818)
    assert worked.slips["no-bias-correction"]["first"] == pytest.approx(1 - 0.1 * 0.1 / math.sqrt(0.001))
    assert worked.slips["stepped-uphill"] == pytest.approx({"first": 1.1, "second": 2 - 0.8034818})
    assert worked.slips["unchanged"] == pytest.approx({"first": 1.0, "second": 0.9})


def test_a_students_answer_flows_into_later_parts(bank):
    solution = Solution(bank.prepare("adam-two-steps"), ADAM, Overrides(answers={"first": 0.7}))
    assert solution.value("second") == pytest.approx(0.8034818 - 0.2)


def test_batchnorm_agrees_with_pytorch(bank):
    givens = {
        "X": np.array([[1, 10], [2, 14], [3, 10], [6, 6]]),
        "gamma": np.array([2, 1]),
        "beta": np.array([1, 0]),
    }
    worked = work_out(bank.prepare("batchnorm-matrix"), givens)
    assert values(worked)["y"] == pytest.approx([-1.138087, 0], abs=1e-5)
    assert worked.slips["sample-variance"]["var"] == pytest.approx([14 / 3, 32 / 3])


def test_backpropagation_through_time_agrees_with_a_difference_quotient(bank):
    def loss(w):
        return math.tanh(w * math.tanh(w * 0.5 + 0.4) - 0.2)

    givens = {"w": 0.8, "u": 0.4, "h0": 0.5, "x": Series.of({1: 1, 2: -0.5})}
    worked = work_out(bank.prepare("bptt-scalar"), givens)
    assert values(worked)["dw"] == pytest.approx((loss(0.8 + 1e-6) - loss(0.8 - 1e-6)) / 2e-6)


def test_rounding_a_step_widens_what_is_accepted(tmp_path):
    text = "steps: {third: 4 / 3}\nparts:\n  a: {kind: number, places: 2, answer: third * 30}"
    part = next(questions_from(tmp_path, text)).parts[0]
    verdicts = {
        typed: answers.judge(part.form, part.keys[0], typed).verdict
        for typed in ("39.9", "40", "40.1", "39.8")
    }
    assert verdicts == {"39.9": "correct", "40": "correct", "40.1": "wrong", "39.8": "wrong"}


def test_a_series_can_count_down_and_a_mistake_can_change_one_entry(tmp_path):
    text = """
        steps:
          d: {for: t in 3..1, start: 1, value: 'd[t + 1] * t + 1'}
        parts:
          a: {kind: integer, answer: 'd[1]'}
        mistakes:
          slip: {'d[2]': 'd[2] * 10'}
    """
    worked = work_out(template_from(tmp_path, text), {})
    assert (values(worked), worked.slips) == ({"a": 10}, {"slip": {"a": 91}})


@pytest.mark.parametrize(
    ("steps", "key", "slip"),
    [
        ("{n: 2, b: n + 1, c: b * 10}", 30, 40),
        ("{n: 2, s: {for: t in 1..n, value: 5}, c: sum(s)}", 10, 15),
        ("{n: 2, s: {for: t in 1..n, value: 5}, b: sum(s), c: b + len(s)}", 12, 18),
        ("{n: 2, s: {for: x in ns, value: x}, ns: '[n, 7]', c: 's[1]'}", 2, 3),
        ("{n: 2, s: {for: t in 1..2, start: n, value: 's[t - 1] * 2'}, c: 's[2]'}", 8, 12),
        ("{n: 2, b: n * 100, c: b if n > 2 else 1}", 1, 300),
    ],
)
def test_a_mistake_reaches_a_part_by_any_route(tmp_path, steps, key, slip):
    parts = (
        "{first: {kind: integer, answer: n}, b0: {kind: integer, answer: 7}, a: {kind: integer, answer: c}}"
    )
    text = f"steps: {steps}\nparts: {parts}\nmistakes: {{slip: {{first: right(n) + 1}}}}"
    worked = work_out(template_from(tmp_path, text), {})
    assert (values(worked)["a"], worked.slips) == (key, {"slip": {"first": 3, "a": slip}})


def test_numbers_that_hide_a_mistake_are_drawn_again(tmp_path):
    text = (
        "given: {p: {between: [0, 2]}}\nparts: {a: {kind: integer, answer: 9 + p}}\nmistakes: {slip: {a: 9}}"
    )
    assert {question.givens["p"] for question in islice(questions_from(tmp_path, text), 40)} == {1, 2}


def test_a_failure_to_draw_names_the_rule(tmp_path):
    text = "given: {p: {between: [0, 2]}}\nrequire: [p > 5]\nparts: {a: {kind: integer, answer: p}}"
    with pytest.raises(QuizgenError, match="`p > 5` is not met"):
        next(questions_from(tmp_path, text))


def test_numeric_options_ascend_and_the_key_falls_anywhere(tmp_path):
    text = """
        given: {n: {between: [20, 90]}}
        parts:
          a: {kind: integer, as: choice, answer: n * 8}
          b: {kind: integer, as: choice, answer: n * 12}
        mistakes: {slip: {a: n}, other: {a: n * 4}}
    """
    questions = list(islice(questions_from(tmp_path, text), 400))
    for question in questions:
        options = [option.value for option in question.parts[0].options]
        assert options == sorted(set(options))
        assert options["ABCD".index(question.parts[0].keys[0].value)] == question.givens["n"] * 8
    letters = Counter(question.parts[0].keys[0].value for question in questions)
    assert all(70 < letters[letter] < 130 for letter in "ABCD")
    assert 70 < sum(q.parts[0].keys == q.parts[1].keys for q in questions) < 130


@pytest.mark.parametrize("form", ["which-true", "which-false", "multi", "truefalse"])
def test_a_pool_keys_its_facts_and_keeps_negations_apart(tmp_path, form):
    facts = "".join(f"  f{n}: {{says: Fact {n}, why: So.}}\n" for n in range(4))
    myths = "".join(f"  m{n}: {{says: Myth {n}, why: So., contradicts: f{n}}}\n" for n in range(4))
    for question in islice(questions_from(tmp_path, f"about: it\nfacts:\n{facts}myths:\n{myths}", form), 60):
        part = question.parts[0]
        printed = [option.text for option in part.options] or [part.ask for part in question.parts]
        assert len({text[-1] for text in printed}) == len(printed)
        if form == "truefalse":
            assert part.keys[0].value == part.ask.startswith("Fact")
        else:
            wanted = "Myth" if form == "which-false" else "Fact"
            assert list(part.keys[0].value) == ["ABCD"[n] for n, text in enumerate(printed) if wanted in text]


COUNTED = """
    given: {size: {between: [3, 9]}}
    text: There are <<size>>. SHOWN
    steps: {h: {for: t in 1..layers, value: 3 * t}}
    parts:
      layers: {kind: integer, ask: How many layers?, answer: size + 1, solution: So.}
      total: {kind: integer, ask: In all?, answer: sum(h), solution: So.}
      largest: {kind: integer, ask: At most?, answer: max(h), solution: So.}
"""


def test_each_part_that_uses_a_series_depends_on_the_answer_that_sets_its_length(tmp_path):
    question = next(questions_from(tmp_path, COUNTED.replace("SHOWN", "")))
    assert [part.uses for part in question.parts] == [(), ("layers",), ("layers",)]


def test_a_series_whose_length_is_an_answer_is_not_printed(tmp_path):
    with pytest.raises(QuizgenError, match="follows from the answer to `layers`"):
        next(questions_from(tmp_path, COUNTED.replace("SHOWN", "<<len(h)>>")))


@pytest.mark.parametrize(
    ("series", "shown", "gives_away"),
    [
        ("{for: t in 1..layers, value: 3 * t}", "h[1]", False),
        ("{for: t in layers..1, value: 3 * t}", "h[1]", False),
        ("{for: t in 1..layers, value: 'h[t - 1] + 3', start: 0}", "h[1]", False),
        ("{for: t in layers..1, value: 'h[t + 1] + 3', start: 0}", "h[1]", True),
        ("{for: 't in [layers, 1]', value: 3 * t}", "h[1]", True),
        ("{for: t in 1..layers, value: 3 * t}", "h[1] + 0 * max(h + 1)", True),
    ],
)
def test_an_entry_is_printed_unless_it_rests_on_the_answer_in_its_range(tmp_path, series, shown, gives_away):
    written = COUNTED.replace("{for: t in 1..layers, value: 3 * t}", series).replace("SHOWN", f"<<{shown}>>")
    if gives_away:
        with pytest.raises(QuizgenError, match="follows from the answer to `layers`"):
            next(questions_from(tmp_path, written))
    else:
        assert next(questions_from(tmp_path, written)).text.endswith(". 3")


def test_a_mistake_may_reach_its_own_name_through_a_range(tmp_path):
    written = COUNTED.replace("SHOWN", "") + "    mistakes: {slip: {layers: len(h) - 1}}\n"
    question = next(questions_from(tmp_path, written))
    assert [slip.key.value for slip in question.parts[0].slips] == [question.givens["size"]]

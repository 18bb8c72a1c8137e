"""Words that refer to the options' order are true on every paper."""

from itertools import islice

import pytest

from quizgen.errors import QuizgenError
from tests.authoring import questions_from

PART = """
parts:
  p:
    kind: choice
    ask: {ask}
    options: {{w: {first}, x: Force, y: Mass, z: '{last}'}}
    answer: z
    solution: {solution}
"""


def orders(folder, last="Time", solution="So.", ask="Which?", first="Velocity", more=""):
    text = PART.format(last=last, solution=solution, ask=ask, first=first) + more
    parts = (question.parts[0] for question in islice(questions_from(folder, text), 12))
    return {"".join(option.value for option in part.options) for part in parts}


@pytest.mark.parametrize(
    "last",
    [
        "Both A and B", "A and C, but not B", "Neither (a) nor (b)", "both a and b", "A only", "Same as B",
        "Both $A$ and $B$", "Both **A** and **B**", "None of the above", "All of the above are vectors.",
        "None of these", "The first two options", "以上都不对", "以上说法均正确", "上述三项都是", "A 和 B",
        "A、B均正确", "AB都对", "前三项都对", "上面的说法都不对", "None of the options above",
        "All the above",
    ],
)  # fmt: skip
def test_an_option_that_refers_to_others_keeps_them_in_order(tmp_path, last):
    assert orders(tmp_path, last, ask="A car moves. Which is a vector?") == {"wxyz"}


@pytest.mark.parametrize(
    "solution",
    [
        "The answer is D, since mass is a scalar.", "The answer is $D$.", "Option (d) is right.", "Hence D.",
        "C is a scalar.", "A is a vector.", "Only the last option fits.", "故选D。", "答案为 D", "B 项错误。",
    ],
)  # fmt: skip
def test_so_does_a_solution(tmp_path, solution):
    assert orders(tmp_path, solution=solution) == {"wxyz"}


@pytest.mark.parametrize(
    "changes",
    [
        {"last": "A and B", "first": "Block A", "ask": "Blocks A and B slide.", "solution": "B is lighter."},
        {"last": "$A$ and $B$", "first": "$A$", "more": "symbols: {A: real, B: real}"},
        {"last": "$A + B$", "solution": "The answer is $A + B$."},
        {"last": "5 A and 3 A", "first": "A", "solution": "A current of 2 C per second is 2 A."},
        {"last": "Vitamin C", "solution": "The answer is C."},
        {"last": "All above zero", "solution": "A force does work, and E = mc²."},
        {"last": "一半以上都是"},
        {"ask": "Which of the options below is a vector?"},
        {"last": "Vitamins A and D"},
        {"last": "维生素A和D"},
        {"last": "前面的层都冻结"},
        {"last": "前两项的平均值"},
        {"last": "One root is below 0 and one above."},
        {"last": "The value of the next alternative"},
        {"solution": "Double the previous answer."},
    ],
)
def test_other_letters_leave_the_options_shuffled(tmp_path, changes):
    assert len(orders(tmp_path, **changes)) > 1


def test_a_lone_pair_of_letters_may_mean_the_options_whatever_the_symbols(tmp_path):
    assert orders(tmp_path, "Both A and B", more="symbols: {A: real, B: real}") == {"wxyz"}


def test_options_from_an_expression_keep_their_order_too(tmp_path):
    text = """parts:\n  p: {kind: choice, options: "['m', 's', 'All of the above']", answer: "'m'"}"""
    assert {q.parts[0].shown for q in islice(questions_from(tmp_path, text), 12)} == {"A"}


def test_such_options_must_all_be_printed(tmp_path):
    with pytest.raises(QuizgenError, match=r"`A and B` refers to the options .* only 3 of 4"):
        orders(tmp_path, "Both A and B", more="    choices: 3\n    ordered: true")


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("parts:\n  p: {kind: integer, as: choice, answer: 7, solution: The answer is B.}", "`<<answer>>`"),
        (
            "about: x\nfacts: {f: {says: None of the above., why: So.}}\nmyths: {m: {says: No., why: So.}}",
            "`ordered: true`",
        ),
    ],
)
def test_where_there_is_no_written_order_it_is_refused(tmp_path, text, cure):
    with pytest.raises(QuizgenError, match=cure):
        questions_from(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "solution"),
    [
        ("Option A pays 5 and option B pays 2.", "Option A pays more."),
        ("Count the pairs.", "The first choice can be made in 7 ways."),
        ("如图。", "选 A 为参考点。"),
    ],
)
def test_a_calculation_may_speak_of_its_own_choices(tmp_path, text, solution):
    part = f"{{kind: integer, as: choice, answer: 2 * n, solution: {solution}}}"
    written = f"given: {{n: {{between: [5, 50]}}}}\ntext: {text}\nparts:\n  p: {part}"
    assert next(questions_from(tmp_path, written)).parts[0].solution == solution


@pytest.mark.parametrize(("last", "more"), [("Both B and C", ""), ("Time", "\n    ordered: true")])
def test_a_second_key_moves_no_letter_and_is_accepted(tmp_path, last, more):
    text = PART.format(last=last, solution="So.", ask="Which?", first="Speed") + f"    also: w{more}"
    (part,) = next(questions_from(tmp_path, text)).parts
    assert [option.value for option in part.options] == list("wxyz")
    assert [key.value for key in part.keys] == ["D", "A"]


def test_a_second_key_is_otherwise_left_out(tmp_path):
    assert {"".join(sorted(order)) for order in orders(tmp_path, more="    also: w")} == {"xyz"}


def test_a_second_key_must_leave_a_wrong_option(tmp_path):
    text = "parts: {p: {kind: choice, options: {w: Speed, x: Force}, answer: x, also: w}}"
    with pytest.raises(QuizgenError, match="leave a wrong one"):
        next(questions_from(tmp_path, text))

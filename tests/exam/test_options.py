"""Which of a part's written options are printed."""

from itertools import islice

import pytest

from quizgen.errors import QuizgenError
from tests.authoring import questions_from


@pytest.mark.parametrize(
    "part",
    [
        "kind: multi, answer: '[]'",
        "kind: multi, answer: '[x, y, z]'",
        "kind: multi, answer: '[x, y]', choices: 2",
        "kind: choice, answer: \"'w'\"",
    ],
)
def test_a_key_is_some_of_the_printed_options_but_never_none_or_all(tmp_path, part):
    text = f"parts: {{p: {{options: {{x: X, y: Y, z: Z}}, {part}}}}}"
    with pytest.raises(QuizgenError, match="must be among its options, and leave a wrong one"):
        next(questions_from(tmp_path, text))


def test_some_of_an_ordered_list_keep_its_order(tmp_path):
    part = "kind: choice, options: {v: V, w: W, x: X, y: Y, z: Z}, answer: x, ordered: true, choices: 3"
    questions = islice(questions_from(tmp_path, f"parts: {{p: {{{part}}}}}"), 60)
    printed = {"".join(option.value for option in question.parts[0].options) for question in questions}
    assert printed == {"vwx", "vxy", "vxz", "wxy", "wxz", "xyz"}


def test_options_from_an_expression_are_a_list(tmp_path):
    text = """parts: {p: {kind: choice, options: "'xyz'", answer: "'x'"}}"""
    with pytest.raises(QuizgenError, match="must be a list"):
        next(questions_from(tmp_path, text))

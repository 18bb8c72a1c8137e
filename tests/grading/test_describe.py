"""Decisions in the teacher's words."""

import pytest

from quizgen.grading.decisions import AcceptAnswer, Entry, Target
from quizgen.grading.describe import describe
from tests.grading.sitting import exam_of


@pytest.mark.parametrize(
    ("value", "shown"),
    [(["毒蕈碱"], "毒蕈碱"), (["relu", "tanh"], "relu, tanh"), ([[1, 2]], "[[1, 2]]"), ("1/x", "1/x")],
)
def test_accepted_terms_and_options_are_shown_without_quotes(value, shown):
    said = describe(Entry((AcceptAnswer(Target("layers", None, "one"), "", value),)), exam_of("layers"))
    assert f"`{shown}`" in said and f"`{shown}`" in said.phrase.zh

import pytest

import quizgen
from tests.authoring import questions_from


def test_a_term_taken_from_a_record_is_a_key_in_both_languages(tmp_path):
    text = """
given:
  pool:
    one_of: [{name: {en: maximum, zh: 最大}, size: 2}]
text: It takes the largest of <<pool.size>>.
parts:
  term: {kind: text, ask: Name it., answer: pool.name, solution: <<answer>>}
"""
    (part,) = next(questions_from(tmp_path, text)).parts
    assert part.keys[0].value == ["maximum", "最大"]


@pytest.mark.parametrize(
    ("key", "typed", "verdict"), [(0, "0", "correct"), (0, "0.001", "wrong"), (1, "1.01", "correct")]
)
def test_zero_has_no_figures_and_must_be_met_exactly(key, typed, verdict):
    assert quizgen.check_answer("number", key, typed, figures=3) == verdict


def test_a_student_who_rounds_each_entry_of_a_list_in_the_working_is_accepted(tmp_path):
    text = """
given: {n: 10}
text: Take <<n>>.
steps: {thirds: '[n / 3, n / 3]'}
parts:
  total: {kind: number, places: 2, ask: Scale them., answer: 100 * sum(thirds), solution: <<answer>>}
"""
    (part,) = next(questions_from(tmp_path, text)).parts
    assert part.keys[0].rounded == pytest.approx(100 * (3.33 + 3.33))

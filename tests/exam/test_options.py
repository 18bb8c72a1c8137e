"""Which of a part's written options are printed."""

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

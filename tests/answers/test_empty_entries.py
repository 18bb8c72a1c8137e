"""Matrices with entries left empty, as the page's grid and people write them. `¦` separates them."""

import pytest

from quizgen import check_answer
from quizgen.answers import Form, preview
from tests.answers.spellings import each_spelling

QUESTIONS = [
    ("matrix", [[0, -8, 0], [0, 0, -4]], {}, {
        "unreadable": "[[0, -8, 0], [_, _, _]]¦[[_, -8, _], [_, _, -4]]¦[[, -8, ], [, , -4]]"
        "¦[[0, -8, 0], [, , ]]"
        "¦[[0, -8, _], [0, 0, _]]¦[[0, -8, ], [0, 0, ]]¦[0 -8 0; ]¦0, -8, 0;¦[[, -8, 0], [, 0, -4]]"
        "¦[[，-8，]，[，，-4]]¦| | -8 | |\n| | | -4 |¦-8\t\n\t\t-4¦[[0, -8, 0], [0, _, -4]]",
        "correct": "[[0, -8, 0,], [0, 0, -4,],]¦0, -8, 0,\n0, 0, -4¦[0, -8, 0],\n[0, 0, -4]¦[0 -8 0; 0 0 -4;]"
        "¦[[0, -8, 0, _], [0, 0, -4, _], [_, _, _, _]]¦| 0 | -8 | 0 |\n| 0 | 0 | -4 |",
        "wrong": "[[0, -8, 0]]¦[[0, -8], [0, 0]]¦[-8, -4]¦[[0, -8, 0], [9, 9, 9]]",
        "blank": "[[_, _], [_, _]]",
    }),
    ("matrix", [3, 5], {}, {
        "correct": "[[3, 5], [_, _]]¦[[3, _], [5, _]]¦[3, 5,]",
        "wrong": "[[3, 6], [_, _]]¦[3, 5, 7,]",
        "unreadable": "[[3, _], [_, 5]]¦[[3, _], [_, _]]¦[, 3, 5]¦[3, ]¦, 5¦3, _",
    }),
]  # fmt: skip


@each_spelling(QUESTIONS)
def test_spelling(kind, key, options, typed, verdict):
    assert check_answer(kind, key, typed, **options) == verdict


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("[[3, 5], [_, _]]", r"$\begin{bmatrix} 3 & 5 \end{bmatrix}$"),
        ("[[3, _], [5, _]]", r"$\begin{bmatrix} 3 \\ 5 \end{bmatrix}$"),
        ("[[3, _], [_, 5]]", None),
    ],
)
def test_the_preview_passes_over_what_grading_does(typed, shown):
    assert preview(Form("matrix"), typed, "en") == shown

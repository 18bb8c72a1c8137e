"""The right entries, joined by a sign that reads as arithmetic or as working. Model-written."""

from quizgen import check_answer
from tests.answers.spellings import each_spelling

QUESTIONS = [
    ("matrix", [97.68, 73.31], {"places": 1}, {
        "unreadable": "97.7×73.3¦97.7*73.3¦97.7x73.3¦97.7乘73.3¦(97.7/73.3)¦97.7+73.3¦９７．７×７３．３",
        "wrong": "73.3×97.7¦12×5¦97.7¦7162.4",
    }),
    ("matrix", [2, -3, 5], {}, {
        "unreadable": "2→-3→5¦2->-3->5¦2, -3.5¦2，-3。5",
        "wrong": "5×-3×2¦2×3×5¦[2, -3]¦[2, -3, 5, 7]¦[2, -3.6]",
    }),
    ("matrix", [[1, 2, 3], [4, 5, 6]], {}, {
        "unreadable": "[1 2 3]→[4 5 6]¦1×2×3; 4×5×6",
        "wrong": "[[1, 2], [3, 4], [5, 6]]",
    }),
]  # fmt: skip


@each_spelling(QUESTIONS)
def test_spelling(kind, key, options, typed, verdict):
    assert check_answer(kind, key, typed, **options) == verdict

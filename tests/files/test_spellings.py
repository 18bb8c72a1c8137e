"""Without a roster, `123` and `0123` are one student, by whichever way their work comes in."""

import pytest

import quizgen
from tests.grading.sitting import hand_in, make
from tests.grading.test_sheets import fill_in


@pytest.mark.parametrize(("is_file_first", "student"), [(True, "0123"), (False, "123")])
def test_an_entry_sheet_and_an_answer_file_meet(tmp_path, is_file_first, student):
    made = make(tmp_path, "explain")
    (paper,) = made.papers
    file = hand_in(tmp_path, paper, "0123", why="Small factors.")
    if is_file_first:
        quizgen.grade(made.folder, file)
    fill_in(quizgen.Adjuster(made.folder).entry_sheet("points"), {paper.id: {"student": "123", "1b": 3}})
    quizgen.grade(made.folder)
    graded = quizgen.grade(made.folder, file)
    assert (graded.marks.totals, graded.set_aside, graded.decided) == ({student: (5, 0, 6)}, [], [])

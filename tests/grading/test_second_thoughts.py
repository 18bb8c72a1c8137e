"""What a teacher has decided outlasts a folder that is graded again, and a change of mind."""

import pytest

import quizgen
from quizgen import Adjuster
from tests.grading.sitting import hand_in, make


@pytest.fixture
def made(tmp_path):
    return make(tmp_path, "halves")


@pytest.mark.parametrize(("first", "second"), [("123", "0123"), ("0123", "123")])
def test_a_void_file_does_not_come_back_under_another_spelling_of_its_id(made, tmp_path, first, second):
    (paper,) = made.papers
    quizgen.grade(made.folder, hand_in(tmp_path, paper, first, **{paper.parts[0].name: "999"}))
    Adjuster(made.folder).void(1)
    quizgen.grade(made.folder, hand_in(tmp_path, paper, second))
    again = quizgen.grade(made.folder, tmp_path / "answers")
    assert (again.recorded, again.marks.totals) == ([], {second: (paper.points, 0, paper.points)})


def test_a_void_file_that_is_sent_again_with_its_id_mended_counts(made, tmp_path):
    (paper,) = made.papers
    quizgen.grade(made.folder, hand_in(tmp_path, paper, "123", "mine.txt"))
    Adjuster(made.folder).void(1)
    assert list(quizgen.grade(made.folder, hand_in(tmp_path, paper, "0123", "mine.txt")).marks.totals) == [
        "0123"
    ]


def test_two_students_who_were_taken_for_one_stay_apart(made, tmp_path):
    (paper,) = made.papers
    hand_in(tmp_path, paper, "0123")
    hand_in(tmp_path, paper, "123", **{paper.parts[0].name: "999"})
    quizgen.grade(made.folder, tmp_path / "answers")
    Adjuster(made.folder).reassign(2, "123")
    again = quizgen.grade(made.folder, tmp_path / "answers")
    assert {one.student.id: one.submissions for one in again.marks.students} == {"0123": (1,), "123": (2,)}


@pytest.mark.parametrize("by_reading", [False, True])
def test_each_submission_keeps_what_was_decided_about_it(made, tmp_path, by_reading):
    (paper,), adjuster = made.papers, Adjuster(made.folder)
    last = paper.parts[-1]
    for number, typed in enumerate(("998", "999"), 1):
        quizgen.grade(made.folder, hand_in(tmp_path, paper, "7", f"{number}.txt", **{last.name: typed}))
    for number, reading, points in ((1, "111", 0.25), (2, "222", 0.5)):
        adjuster.choose(number)
        if by_reading:
            adjuster.read("7", last.label, reading)
        else:
            adjuster.mark("7", last.label, points)
    mark = adjuster.choose(1).marks.students[0].marks[-1]
    assert (mark.typed, mark.score) == (("111", 0) if by_reading else ("998", 0.25))

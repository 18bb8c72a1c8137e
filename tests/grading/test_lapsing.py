"""Marks that a person gave against a key that then changes."""

import shutil

import pytest

import quizgen
from quizgen import Adjuster
from tests.grading.sitting import hand_in, make
from tests.grading.test_decisions import edited
from tests.grading.test_sheets import cells_of, fill_in

DOUBLED = ("4 * values", "8 * values")


def standings(graded, part="memory"):
    """Each student's points for the part, or None while it waits."""
    marks = (mark for one in graded.marks.students for mark in one.marks if mark.part.name == part)
    return [None if mark.pending else mark.score for mark in marks]


def memory_on(paper, size):
    givens = paper.questions[0].givens
    return size * givens["filters"] * (givens["size"] - givens["kernel"] + 1) ** 2


@pytest.fixture
def on_paper(tmp_path):
    """Three students, who were given 0, 1 and all 2 points for the last part."""
    folder = make(tmp_path, "conv", students=3).folder
    sheet = Adjuster(folder).entry_sheet("points")
    fill_in(sheet, {f"000{points + 1}": {"1a": 2, "1b": 2, "1c": points} for points in range(3)})
    assert standings(quizgen.grade(folder)) == [0, 1, 2]
    return folder


def test_points_entered_for_a_corrected_part_wait_again_until_it_is_undone(on_paper, tmp_path):
    graded = Adjuster(on_paper).correct("1", edited(tmp_path, "conv", DOUBLED))
    assert (standings(graded), standings(graded, "values")) == ([None] * 3, [2] * 3)
    assert len(graded.changes) == 3
    assert standings(Adjuster(on_paper).undo()) == [0, 1, 2]


def test_they_can_be_given_again_in_either_sheet_or_one_at_a_time(on_paper, tmp_path):
    pending = Adjuster(on_paper).correct("1", edited(tmp_path, "conv", DOUBLED)).to_mark
    rows = cells_of(pending)[2:]
    assert len(rows) == 3 and all(any("key has changed" in cell for cell in row) for row in rows)
    fill_in(pending, {"0001": {"points": 0}})
    fill_in(on_paper / "marking/points.xlsx", {"0002": {"1c": 2}})
    assert standings(quizgen.grade(on_paper)) == [0, 2, None]
    assert standings(Adjuster(on_paper).mark("0003", "1c", 2)) == [0, 2, 2]


def test_full_marks_outlast_a_further_key(on_paper):
    assert standings(Adjuster(on_paper).accept("1c", mistake="in-bits")) == [None, None, 2]


def test_only_a_zero_outlasts_the_withdrawal_of_a_key(on_paper):
    adjuster = Adjuster(on_paper)
    accepted = adjuster.accept("1c", mistake="in-bits").decided[-1]
    adjuster.mark("0001", "1c", 2)
    adjuster.mark("0002", "1c", 0)
    assert standings(adjuster.undo(accepted.number)) == [None, 0, 2]
    again = adjuster.mark("0001", "1c", 2)
    assert (standings(again), again.is_repeat) == ([2, 0, 2], False)


def test_a_correction_of_the_wording_keeps_every_mark(on_paper, tmp_path):
    reworded = edited(tmp_path, "conv", ("solution: <<answer>>", "solution: It is <<answer>>."))
    assert standings(Adjuster(on_paper).correct("1", reworded)) == [0, 1, 2]


def test_a_typed_answer_goes_by_the_new_key_only_where_that_changes_its_verdict(tmp_path):
    made = make(tmp_path, "conv", students=3)
    for paper, size in zip(made.papers, (4, 8, 5), strict=True):
        hand_in(tmp_path, paper, memory=memory_on(paper, size))
    quizgen.grade(made.folder, tmp_path / "answers")
    adjuster = Adjuster(made.folder)
    for paper in made.papers:
        adjuster.mark(paper.student.id, "1c", 1)
    assert standings(adjuster.correct("1", edited(tmp_path, "conv", DOUBLED))) == [0, 2, 1]


@pytest.mark.parametrize(
    ("change", "due"),
    [
        (("Names the product", "Mentions the product"), 3),
        (("Many small", "Several small"), 3),
        (("points: 2}]", "points: 2}, {text: Names a cure, points: 2}]"), None),
    ],
)
def test_an_essay_waits_again_only_for_another_rubric(tmp_path, change, due):
    made = make(tmp_path, "explain", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], why="Small factors."))
    Adjuster(made.folder).mark("0001", "1b", 3)
    assert standings(Adjuster(made.folder).correct("1", edited(tmp_path, "explain", change)), "why") == [due]


def test_a_sheet_that_showed_the_old_key_gives_no_points_for_that_part(tmp_path):
    made = make(tmp_path, "conv", students=2)
    hand_in(tmp_path, made.papers[0], side="a note", memory="see overleaf")
    unsure = hand_in(tmp_path, made.papers[1], memory=memory_on(made.papers[1], 8))
    unsure.write_text(unsure.read_text(encoding="utf-8") + "\nor so I think", encoding="utf-8")
    copy = shutil.copy(quizgen.grade(made.folder, tmp_path / "answers").to_mark, tmp_path / "copy.xlsx")
    adjuster = Adjuster(made.folder)
    adjuster.correct("1", edited(tmp_path, "conv", DOUBLED))
    adjuster.read("0002", "1c", str(memory_on(made.papers[1], 8)))

    marks = {"a note": {"points": 2}, "see overleaf": {"points": 0}, "0002": {"points": 0}}
    fill_in(copy, marks, save_as=made.folder / "marking/assistant.xlsx")
    graded = quizgen.grade(made.folder)
    assert (standings(graded), standings(graded, "side")) == ([None, 2], [2, 2])
    (problem,) = graded.set_aside
    assert "assistant.xlsx" in problem and "key has changed" in problem
    assert not adjuster.mark("0001", "1c", 1).set_aside

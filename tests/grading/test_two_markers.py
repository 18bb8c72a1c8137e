"""Two people mark the same answer: no mark is overruled unseen, and no comment is lost."""

import pytest

import quizgen
from quizgen import Adjuster
from tests.grading.sitting import hand_in, make
from tests.grading.test_sheets import fill_in


class Markers:
    """0001 and 0002 wrote the same essay, and 0003 another. Each sheet is a copy of the first pending one."""

    def __init__(self, tmp_path):
        made = make(tmp_path, "explain", students=3)
        for paper, essay in zip(made.papers, ["Shared.", "Shared.", "Own."], strict=True):
            hand_in(tmp_path, paper, why=essay)
        self.folder, self.teacher = made.folder, Adjuster(made.folder)
        self._empty = quizgen.grade(made.folder, tmp_path / "answers").to_mark.read_bytes()

    def hand_back(self, name, points, comment="", essay="Own."):
        sheet = self.folder / "marking" / f"{name}.xlsx"
        sheet.write_bytes(self._empty)
        fill_in(sheet, {essay: {"points": points, "comment": comment}})
        return self.grade()

    def grade(self):
        return quizgen.grade(self.folder)


@pytest.fixture
def markers(tmp_path):
    return Markers(tmp_path)


def essay_of(graded):
    mark = graded.marks.students[2].marks[1]
    return mark.score, mark.comment


def test_a_conflict_names_the_student_the_question_and_both_marks(markers):
    markers.hand_back("a", 1, "Thin.")
    graded = markers.hand_back("b", 3, "Good.")
    (problem,) = graded.set_aside
    assert essay_of(graded) == (1, "Thin.")
    for said in (problem, problem.phrase.zh):
        for detail in (
            "b.xlsx:4",
            "0003 学生3",
            "Q1 explain",
            "a.xlsx",
            "Thin.",
            "Good.",
            "mark 0003 Q1.why",
        ):
            assert detail in said
    assert "this row gives 3" in problem and "gave 1" in problem


def test_a_second_comment_is_reported_and_does_not_reach_the_student_unseen(markers):
    markers.hand_back("a", 3, "Clear.")
    graded = markers.hand_back("c", 3)
    assert (graded.decided, graded.set_aside) == ([], [])
    graded = markers.hand_back("b", 3, "No example.")
    assert essay_of(graded) == (3, "Clear.") and "No example." in graded.set_aside[0]
    assert "--comment" in graded.set_aside[0]
    graded = markers.teacher.mark("0003", "1b", 3, comment="Clear, but no example.")
    assert (essay_of(graded), graded.set_aside) == ((3, "Clear, but no example."), [])


def test_a_comment_is_added_to_a_bare_mark_until_it_is_undone(markers):
    markers.hand_back("a", 3)
    graded = markers.hand_back("b", 3, "Rude.")
    assert (essay_of(graded), graded.set_aside) == ((3, "Rude."), [])
    markers.teacher.undo()
    assert essay_of(markers.grade()) == (3, "")


def test_adding_a_comment_gives_no_right_to_change_the_points(markers):
    markers.hand_back("a", 3)
    markers.hand_back("b", 3, "No example.")
    graded = markers.hand_back("b", 1, "No example.")
    assert (essay_of(graded), len(graded.set_aside)) == ((3, "No example."), 1)


@pytest.mark.parametrize(("points", "identical"), [(1, False), (3, False), (1, True), (2, True), (3, True)])
def test_the_teachers_mark_ends_a_conflict_until_it_is_undone(markers, points, identical):
    markers.hand_back("a", 1)
    markers.hand_back("b", 3, "Good.")
    settled = markers.teacher.mark("0003", "1b", points, identical=identical)
    assert settled.set_aside == [] and "Good." in settled.notes[0]
    later = markers.grade()
    assert (essay_of(later), later.set_aside, later.notes) == ((points, ""), [], [])
    assert quizgen.export(markers.folder, "moodle-grades").set_aside == []
    assert len(markers.teacher.undo().set_aside) == 1


def test_a_conflict_stands_for_those_whom_the_teacher_has_not_marked(markers):
    markers.hand_back("a", 1, essay="Shared.")
    assert "--identical" in markers.hand_back("b", 3, essay="Shared.").set_aside[0]
    (problem,) = markers.teacher.mark("0001", "1b", 2).set_aside
    assert "0002" in problem and "0001" not in problem
    assert markers.teacher.mark("0002", "1b", 2).set_aside == []


def test_a_sheet_that_contradicts_only_the_teacher_is_reported(markers):
    markers.teacher.mark("0003", "1b", 2, identical=True)
    graded = markers.hand_back("b", 3)
    assert (essay_of(graded), len(graded.set_aside)) == ((2, ""), 1)


def test_the_pending_sheet_is_put_away_with_its_overruled_comment(markers):
    (markers.folder / "marking/pending.xlsx").unlink()
    markers.hand_back("a", 1)
    markers.hand_back("pending", 3, "Good.")
    typed = (markers.folder / "marking/pending.xlsx").read_bytes()
    assert markers.teacher.mark("0003", "1b", 2).set_aside == []
    assert [path.read_bytes() for path in markers.folder.glob("marking/earlier/*")] == [typed]


def test_a_row_that_comes_after_the_teachers_ruling_is_mentioned_once(markers):
    markers.hand_back("a", 1)
    markers.teacher.mark("0003", "1b", 2)
    graded = markers.hand_back("b", 3, "Good.")
    assert (essay_of(graded), graded.set_aside) == ((2, ""), []) and "Good." in graded.notes[0]
    assert markers.grade().notes == []


def test_a_markers_own_earlier_comment_is_replaced_after_an_undo_too(markers):
    markers.hand_back("a", 1, "First.")
    markers.hand_back("a", 2, "Second.")
    markers.teacher.undo()
    assert essay_of(markers.hand_back("a", 3, "Third.")) == (3, "Third.")


@pytest.mark.parametrize(("points", "comment"), [(3, "Kind."), (3, ""), (2, "")])
def test_a_second_copy_of_a_sheet_does_not_contest_what_the_teacher_changed(markers, points, comment):
    markers.hand_back("a", 3, "Rude.")
    markers.hand_back("copy", 3, "Rude.")
    markers.teacher.mark("0003", "1b", points, identical=True, comment=comment)
    graded = markers.grade()
    assert (essay_of(graded), graded.set_aside) == ((points, comment), [])


def test_a_copy_does_not_bring_back_a_comment_that_was_deleted(markers):
    markers.hand_back("a", 3, "Rude.")
    markers.hand_back("copy", 3, "Rude.")
    markers.hand_back("a", 3)
    graded = markers.grade()
    assert (essay_of(graded), len(graded.set_aside)) == ((3, ""), 1)


def test_markers_end_a_clash_by_agreeing_on_a_comment(markers):
    markers.hand_back("a", 3, "Clear.")
    markers.hand_back("b", 3, "Brief.")
    markers.hand_back("a", 3, "Clear, but brief.")
    graded = markers.hand_back("b", 3, "Clear, but brief.")
    assert (essay_of(graded), graded.set_aside) == ((3, "Clear, but brief."), [])

"""A 0 or `-` in an entry sheet, when more is handed in. The part is 1c, whose key is 5."""

import pytest

import quizgen
from tests.grading.sitting import hand_in, make, spread_of
from tests.grading.test_sheets import fill_in

WAITS, ZERO, FULL = (0, 2), (0, 0), (2, 0)
each_sheet = pytest.mark.parametrize(("kind", "nothing"), [("points", "0"), ("answers", "-")])


class Student:
    def __init__(self, tmp_path):
        made = make(tmp_path, "halves", students=2)
        self.tmp_path, self.folder, self.paper = tmp_path, made.folder, made.papers[0]
        self.adjuster, self.copies = quizgen.Adjuster(made.folder), 0

    def hand_in(self, line):
        self.copies += 1
        path = hand_in(self.tmp_path, self.paper, first=self.copies, spread="")
        path.write_text(path.read_text("utf-8").replace("1c: ", line), "utf-8")
        quizgen.grade(self.folder, path)
        if self.copies > 1:
            self.adjuster.choose(self.copies)

    def enter(self, kind, cell):
        sheet = self.folder / "marking" / f"{kind}.xlsx"
        fill_in(sheet if sheet.exists() else self.adjuster.entry_sheet(kind), {"0001": {"1c": cell}})
        return sheet

    def spread(self):
        return spread_of(self.folder)


@pytest.fixture
def student(tmp_path):
    return Student(tmp_path)


@each_sheet
@pytest.mark.parametrize("first", ["1c:", "#1c: 4"])
@pytest.mark.parametrize(("later", "then"), [("#1c: 5", WAITS), ("1c: 5", FULL), ("1c:", ZERO)])
def test_it_is_for_the_blank_that_was_handed_in(student, kind, nothing, first, later, then):
    student.hand_in(first)
    student.enter(kind, nothing)
    assert student.spread() == ZERO
    student.hand_in(later)
    assert student.spread() == then
    student.adjuster.choose(1)
    assert student.spread() == ZERO


@each_sheet
def test_a_cell_that_is_first_read_along_with_the_later_copy_does_not_pass_to_it(student, kind, nothing):
    student.hand_in("1c:")
    student.enter(kind, nothing)
    student.hand_in("#1c: 5")
    assert student.spread() == WAITS


@each_sheet
def test_saving_or_copying_the_sheet_does_not_give_it_again(student, kind, nothing):
    student.hand_in("1c:")
    sheet = student.enter(kind, nothing)
    student.spread()
    student.hand_in("#1c: 5")
    fill_in(sheet, {"0001": {"1a": "1"}})
    fill_in(sheet, {}, sheet.with_name("copy.xlsx"))
    assert student.spread() == WAITS
    fill_in(quizgen.grade(student.folder).to_mark, {"Q1 halves\nspread": {"points": 0}})
    assert student.spread() == ZERO


@pytest.mark.parametrize(("kind", "cells"), [("points", ["0", "2", "0.0"]), ("answers", ["-", "5", "不会"])])
def test_a_changed_cell_settles_the_doubt_and_stays_overruled(student, kind, cells):
    student.hand_in("1c:")
    for cell, mark, later in zip(cells, (ZERO, FULL, ZERO), ("#1c: 4", "", "#1c: 5"), strict=True):
        student.enter(kind, cell)
        assert student.spread() == mark
        if later:
            student.hand_in(later)
            assert student.spread() == WAITS


@each_sheet
def test_it_stays_undone(student, kind, nothing):
    student.hand_in("#1c: 5")
    student.enter(kind, nothing)
    assert student.spread() == ZERO
    student.adjuster.undo()
    assert student.spread() == WAITS


@each_sheet
def test_with_nothing_handed_in_it_marks_the_paper_and_stands(student, kind, nothing):
    student.enter(kind, nothing)
    assert student.spread() == ZERO
    student.hand_in("#1c: 5")
    assert student.spread() == ZERO


@each_sheet
def test_a_later_file_that_may_hold_the_answer_makes_it_wait(student, kind, nothing):
    student.hand_in("1c:")
    student.enter(kind, nothing)
    assert student.spread() == ZERO
    (file := student.tmp_path / "0001.pdf").write_bytes(b"%PDF-1.4")
    quizgen.grade(student.folder, file)
    assert student.spread() == WAITS


@each_sheet
def test_the_teacher_is_told_when_it_stops_counting_and_can_give_it_again(student, kind, nothing):
    student.hand_in("1c:")
    sheet = student.enter(kind, nothing)
    assert not quizgen.grade(student.folder).notes
    (note,) = student.adjuster.void(1).notes
    assert note.startswith(f"marking/{kind}.xlsx:3: Q1.spread") and "use `quizgen adjust DIR" in note
    assert not quizgen.grade(student.folder).notes
    student.adjuster.mark("0001", "1c", 0)
    fill_in(sheet, {"0001": {"1a": "1"}})
    assert not quizgen.grade(student.folder).notes
    assert student.spread() == ZERO


@each_sheet
@pytest.mark.parametrize(("line", "pending"), [("#1c: 5", 2), ("1c:", 0)])
def test_it_does_not_settle_a_doubt_in_work_that_is_a_classmates(student, kind, nothing, line, pending):
    student.hand_in(line)
    student.enter(kind, nothing)
    student.spread()
    _, classmate = student.adjuster.reassign(1, "0002").marks.students
    assert classmate.marks[2].pending == pending

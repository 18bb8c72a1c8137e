"""A mark goes when a reopened student changes the answer that it was for, and the other marks stay."""

from contextlib import closing

import pytest

import quizgen
from quizgen.api.sitting import Edit, Sitting
from quizgen.files.records import Records
from tests.grading.test_sheets import fill_in
from tests.web.sitting_exam import Clock, graded, make_exam


class Retaker:
    """A student, 001 by default, who has submitted a wrong 1b (two points) and an open 1c (one)."""

    def __init__(self, folder, sitting, place=0):
        self.folder, self.sitting, self.teacher = folder, sitting, quizgen.Adjuster(folder)
        sitting.open_now()
        self.seat, self.stamp = sitting.standings()[place].seat, 0
        sitting.desk(self.seat.token).start("77", "Bo")
        self.submit({"1b": "53", "1c": "boxes"})
        sitting.collect()

    def submit(self, answers):
        self.stamp += 1
        self.sitting.reopen(self.seat.paper)
        self.sitting.desk(self.seat.token).submit({k: Edit(v, self.stamp) for k, v in answers.items()})

    def enter(self, kind, cells):
        sheet = self.folder / f"marking/{kind}.xlsx"
        fill_in(sheet if sheet.exists() else self.teacher.entry_sheet(kind), {self.seat.paper: cells})
        return self.total()

    def total(self):
        return graded(self.folder)["001"]


@pytest.fixture
def student(tmp_path):
    folder = make_exam(tmp_path)
    with closing(Sitting(folder, Clock())) as sitting:
        yield Retaker(folder, sitting)


def test_a_row_of_points_loses_only_the_cell_whose_answer_changed(student):
    assert student.enter("points", {"1b": "0.5", "1c": "1"}) == ("1.5", "0")
    student.submit({"1b": "54"})
    assert student.total() == student.total() == ("3", "0")
    student.submit({"1c": "circles"})
    assert student.total() == ("2", "1")
    assert student.enter("points", {"1c": "0.5"}) == ("2.5", "0")


def test_a_row_of_readings_does_not_hide_the_new_answer(student):
    assert student.enter("answers", {"1a": "42", "1b": "55"}) == ("1", "1")
    student.submit({"1b": "54"})
    assert student.total() == ("3", "1")


def test_a_cell_that_was_overruled_stays_overruled(student):
    student.enter("points", {"1b": "0.5", "1c": "1"})
    student.teacher.mark("001", "1c", 0.5)
    student.submit({"1b": "54"})
    assert student.total() == ("2.5", "0")


def test_a_row_that_was_undone_stays_undone(student):
    student.enter("points", {"1b": "0.5", "1c": "1"})
    student.teacher.undo()
    student.submit({"1b": "54"})
    assert student.total() == ("2", "1")


@pytest.mark.parametrize("step", ["add_entries", "undo"])
def test_the_other_cells_outlast_a_run_that_is_cut_short(student, monkeypatch, step):
    student.enter("points", {"1b": "0.5", "1c": "1"})
    student.submit({"1b": "54"})
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Records, step, lambda *_: 1 / 0)
        student.sitting.collect()
    assert student.total() == ("3", "0")


def test_the_same_answers_again_need_no_decision(student):
    student.submit({})
    assert student.total() == ("0", "1")
    assert student.teacher.history().decisions == []


def test_work_that_was_reassigned_stays_so_and_loses_its_outdated_cell(student):
    spare = Retaker(student.folder, student.sitting, place=2)
    spare.teacher.reassign(2, "78")
    spare.enter("points", {"student": "78", "1b": "0.5", "1c": "1"})
    assert graded(spare.folder)["78"] == ("1.5", "0")
    spare.submit({"1b": "54"})
    totals = graded(spare.folder)
    assert totals["78"] == ("3", "0") and "77" not in totals

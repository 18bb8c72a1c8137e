"""A cell of an entry sheet is changed, and changed back, over days in which other things are decided."""

import itertools
import sqlite3
from contextlib import closing

import pytest

import quizgen
from quizgen import Adjuster
from quizgen.files.folder import ExamFolder
from quizgen.files.marking.folder import read_back
from quizgen.files.tables import csv_bytes
from tests.grading.sitting import hand_in, make
from tests.grading.test_decisions import edited
from tests.grading.test_sheets import cells_of, fill_in


class Typist:
    """Types the points for 0001's essay."""

    def __init__(self, tmp_path):
        made = make(tmp_path, "explain", students=2)
        self.folder, self.paper, self.teacher = made.folder, made.papers[0], Adjuster(made.folder)
        quizgen.grade(made.folder, hand_in(tmp_path, self.paper, why="First."))
        self.sheet, self._saves = self.teacher.entry_sheet("points"), itertools.count()

    def save(self, points):
        """A spreadsheet program notes the time in the file, so no two saves are the same."""
        fill_in(self.sheet, {"0001": {"1b": points}, "0002": {"name": f"save {next(self._saves)}"}})

    def enter(self, *values):
        for points in values:
            self.save(points)
            graded = quizgen.grade(self.folder)
        return graded


@pytest.fixture
def typist(tmp_path):
    return Typist(tmp_path)


def outcome(graded):
    """The essay's points, and the numbers of problems and of notes."""
    mark = graded.marks.students[0].marks[1]
    return None if mark.pending else mark.score, len(graded.set_aside), len(graded.notes)


def test_points_that_were_undone_count_once_the_cell_is_changed_back_to_them(typist):
    typist.enter(2, 3)
    typist.teacher.undo()
    assert outcome(typist.enter(3)) == (2, 0, 1)
    assert outcome(typist.enter(2, 3)) == (3, 0, 0)


def test_a_change_back_counts_after_a_run_that_broke_off(typist):
    typist.enter(2)
    typist.save(3)
    read_back(ExamFolder(typist.folder), typist.teacher.exam)
    assert outcome(typist.enter(2)) == (2, 0, 0)


def test_a_change_back_that_is_overruled_is_mentioned_once_and_counts_after_an_undo(typist):
    typist.enter(2, 3)
    typist.teacher.mark("0001", "1b", 1)
    assert outcome(typist.enter(2)) == (1, 0, 1)
    assert outcome(quizgen.grade(typist.folder)) == (1, 0, 0)
    typist.teacher.undo()
    assert outcome(quizgen.grade(typist.folder)) == (2, 0, 0)


def test_a_change_back_counts_once_the_teachers_mark_has_lapsed(typist, tmp_path):
    typist.enter(2, 3)
    typist.teacher.mark("0001", "1b", 1)
    typist.teacher.correct("1", edited(tmp_path, "explain", ("are small", "are large")))
    assert outcome(typist.enter(2)) == (2, 0, 0)


def test_a_file_that_is_as_it_was_before_an_undo_is_reported(typist):
    def enter(points):
        rows[2][-1] = str(points)
        typist.sheet.with_suffix(".csv").write_bytes(csv_bytes(rows))
        return outcome(quizgen.grade(typist.folder))

    rows = cells_of(typist.sheet)
    enter(2)
    typist.teacher.undo()
    assert [enter(2), enter(3), enter(2)] == [(None, 0, 1), (3, 0, 0), (3, 1, 0)]


def choose_another(typist):
    quizgen.grade(typist.folder, hand_in(typist.folder.parent, typist.paper, file="2.txt", why="Second."))
    typist.teacher.choose(2)


@pytest.mark.parametrize("points", [2, 3])
@pytest.mark.parametrize("replace_work", [choose_another, lambda typist: typist.teacher.void(1)])
def test_a_mark_for_work_that_no_longer_counts_holds_up_no_cell(typist, replace_work, points):
    typist.teacher.mark("0001", "1b", 3)
    replace_work(typist)
    assert outcome(typist.enter(points)) == (points, 0, 0)


def test_an_overruled_cell_does_not_pass_to_other_work(typist):
    typist.teacher.mark("0001", "1b", 3)
    typist.enter(2)
    choose_another(typist)
    assert outcome(quizgen.grade(typist.folder))[0] is None


def test_the_teachers_mark_for_the_work_that_was_chosen_stands(typist):
    typist.teacher.mark("0001", "1b", 3)
    choose_another(typist)
    typist.teacher.mark("0001", "1b", 1, identical=True)
    assert outcome(typist.enter(2)) == (1, 0, 1)


@pytest.mark.parametrize(("points", "notes"), [(3, 1), (2, 0)])
def test_a_pending_row_that_differs_from_the_cell_is_mentioned_once(typist, points, notes):
    pending, copy = (typist.sheet.with_stem(name) for name in ("pending", "a"))
    copy.write_bytes(pending.read_bytes())
    typist.enter(2)
    fill_in(copy, {"First.": {"points": points}})
    assert [outcome(quizgen.grade(typist.folder)) for _ in range(2)] == [(2, 0, notes), (2, 0, 0)]


@pytest.mark.parametrize(("points", "comment", "notes"), [(3, "", 1), (2, "Good.", 1), (2, "", 0)])
def test_a_cell_that_replaces_a_pending_rows_mark_is_mentioned_once(typist, points, comment, notes):
    fill_in(typist.sheet.with_stem("pending"), {"First.": {"points": points, "comment": comment}})
    quizgen.grade(typist.folder)
    graded = typist.enter(2)
    assert [outcome(graded), outcome(typist.enter(2))] == [(2, 0, notes), (2, 0, 0)]
    for note in graded.notes:
        for detail in ("points.xlsx:3: 0001", "pending.xlsx", comment):
            assert detail in note and detail in note.phrase.zh
        assert f"gave {points}" in note


def test_a_row_that_was_undone_is_mentioned_once_for_each_save(typist):
    fill_in(typist.sheet, {"0001": {"1a": 1, "1b": 3}})
    quizgen.grade(typist.folder)
    typist.teacher.undo()
    quizgen.grade(typist.folder)
    (note,) = typist.enter(3).notes
    assert "points.xlsx:3: decision 1 was undone" in note and "adjust DIR mark" in note
    assert outcome(quizgen.grade(typist.folder)) == (None, 0, 0)


def test_only_new_cells_are_written_to_the_records(typist, monkeypatch):
    typist.enter(2)
    statements, connect = [], sqlite3.connect

    def traced(*args, **options):
        db = connect(*args, **options)
        db.set_trace_callback(statements.append)
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    typist.enter(3)
    quizgen.grade(typist.folder)
    assert [sum(words in one for one in statements) for words in ("INTO cells", "FROM cells")] == [1, 2]


def test_an_undone_row_of_a_student_who_sat_on_paper_counts_in_a_new_sheet(typist):
    row = {"0002": {"1a": 1, "1b": 3}}
    fill_in(typist.sheet, row)
    quizgen.grade(typist.folder)
    typist.teacher.undo()
    (note,) = quizgen.grade(typist.folder).notes
    assert "points.xlsx:4: decision 1 was undone" in note and "adjust DIR sheet" in note
    typist.sheet.unlink()
    fill_in(typist.teacher.entry_sheet("points"), row)
    assert quizgen.grade(typist.folder).marks.totals["0002"] == (4, 0, 6)


@pytest.mark.parametrize("lacking", [("sheets", "notes"), ("sheets", "notes", "cells")])
def test_records_that_lack_the_tables_about_sheets_count_no_cell_twice(typist, lacking):
    typist.enter(2)
    first = typist.sheet.read_bytes()
    typist.enter(3, 1)
    typist.teacher.undo()
    with closing(sqlite3.connect(typist.folder / "records.sqlite")) as db:
        db.executescript("".join(f"DROP TABLE {table};" for table in lacking))
    assert outcome(quizgen.grade(typist.folder)) == (3, 0, 1)
    typist.sheet.write_bytes(first)
    assert outcome(quizgen.grade(typist.folder)) == (3, 1, 0)
    assert outcome(typist.enter(2)) == (2, 0, 0)


def test_a_note_outlives_a_run_that_is_stopped_while_it_prints(typist, monkeypatch):
    fill_in(typist.sheet.with_stem("pending"), {"First.": {"points": 3}})
    quizgen.grade(typist.folder)
    typist.save(2)
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr("quizgen.api.regrade.print_feedback", None)
        quizgen.grade(typist.folder, pdf=True)
    assert outcome(quizgen.grade(typist.folder)) == (2, 0, 1)

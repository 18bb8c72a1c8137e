"""What users stored in format 1 opens whole, and gets the same marks.

Never make the files in 1/ again: they stand for folders on users' disks. If the format changes, add a
migration, and a folder for the new format. The students are made up.
"""

import csv
import shutil
from pathlib import Path
from typing import get_args

import pytest

import quizgen
from quizgen.bank.functions import CONSTANTS, FUNCTIONS
from quizgen.files.outdated import export_edition
from quizgen.files.records import Records
from quizgen.grading import notes
from quizgen.grading.carrying import DISPUTED
from quizgen.grading.decisions import Decision
from quizgen.grading.submission import Answer

STORED = Path(__file__).parent / "1"
PENDING = None

# Worked out from each student's answers. Q1 was dropped, 7c was awarded to all, the key of 8c was corrected,
# and a drop of Q11 was undone.
POINTS = {
    # A scan of the filled sheet. The teacher read 7a and marked 11; the other frames and 8c wait.
    "001": [0, 2, 3, 6, 6, 6, 2 + 2, 2 + 2, PENDING, PENDING, 6],
    # 2, 5a and 9 were accepted. Half of 3; 4b, 4c and 6c follow through; the block has no shortcut.
    "002": [0, 2, 1.5, 0 + 2 + 2, 6, 2 + 0 + 2, 2 + 0 + 2, 6, 2, 3, 4],
    # Of three submissions, one is void and one chosen and confirmed. 10 is identical to 002's.
    "003": [0, 2, 3, 6, 6, 6, 6, 2 + 2 + 0, 2, 3, 8],
    # Sat on paper, with points entered for 2, 4a and 10.
    "004": [0, 2, PENDING, 1.5, PENDING, PENDING, 2, PENDING, PENDING, 0, PENDING],
    # Submitted in the browser, and not yet collected.
    "005": [0, 0, 3, 2, 0, 0, 2, 0, 0, 0, 0],
    # Reassigned from a mistyped ID. The mark for 10 is in a sheet that has not been read back.
    "006": [0, 2, 0, 0, 0, 0, 2, 0, 0, 1, 0],
}


@pytest.fixture
def exam(tmp_path):
    return shutil.copytree(STORED / "exam", tmp_path / "exam")


def test_it_gets_the_same_marks(exam):
    graded = quizgen.grade(exam)
    with (exam / "results" / "grades.csv").open(encoding="utf-8-sig") as file:
        _, *rows = csv.reader(file)
    assert {row[0]: [float(cell) if cell else PENDING for cell in row[6:]] for row in rows} == POINTS
    assert [(one.pending, one.max) for one in graded.marks.students] == [
        (10, 49),
        (0, 49),
        (0, 49),
        (39, 49),
        (0, 49),
        (0, 49),
    ]
    assert not graded.set_aside


def test_its_feedback_keeps_the_diagnoses_comments_and_crops(exam):
    by_id = {one.student.id: one for one in quizgen.grade(exam).marks.students}
    assert {"colour-channels-forgotten", "sample-variance"} <= {mark.mistake for mark in by_id["002"].marks}
    assert "还需说明容量。" in (exam / "results/feedback/003.html").read_text(encoding="utf-8")
    assert "data:image/" in (exam / "results/feedback/001.html").read_text(encoding="utf-8")


def test_every_kind_of_decision_is_read(exam):
    stored = {type(decision) for decision in Records(exam / "records.sqlite").history().decisions}
    assert len(stored) == 13
    assert stored <= set(get_args(Decision))


def test_its_sheets_and_gradebooks_stay_current(exam):
    """The editions are those that earlier versions wrote into files."""
    history = Records(exam / "records.sqlite").history()
    assert history.edition == "15-c234"
    assert export_edition(history, of_marks=True) == "13eca7699d8749acea57d2f743d1de00"


def test_its_frozen_templates_make_further_papers_and_exports(exam):
    (added,) = quizgen.add_papers(exam, students=[("007", "学生庚")]).papers
    assert sum(part.points for part in added.parts) == 51
    assert all(path.stat().st_size for path in quizgen.export(exam, "moodle", variants=2).files)


def test_the_names_that_its_templates_may_call_are_still_there():
    assert set((STORED / "functions.txt").read_text(encoding="utf-8").split()) <= {*FUNCTIONS, *CONSTANTS}


def test_its_bank_is_sound():
    assert not quizgen.check(STORED / "bank", draws=20).faults


@pytest.mark.scan
def test_a_sheet_that_it_printed_is_read(exam):
    (exam / "records.sqlite").unlink()
    shutil.rmtree(exam / "marking")
    scanned = quizgen.grade(exam, STORED / "sheet.png").marks.students[0]
    assert [mark.verdict for mark in scanned.marks[:9]] == ["correct"] * 9


def test_a_stored_zero_still_names_the_doubt_that_it_was_given_despite():
    """Records hold a digest of these words, so rewording one would make such zeros wait again."""
    doubts = notes.NOT_ENTERED, notes.PAGE_MISSING, notes.DIFFERENT_ANSWERS, notes.DIFFERENT_PAPERS, DISPUTED
    stored = ["1d8fc6", "3bc805", "f1c32d", "1a3f8e", "2a8c33", "236bbb"]
    assert [Answer("", doubt).despite for doubt in (None, *doubts)] == stored

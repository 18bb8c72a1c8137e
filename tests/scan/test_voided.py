"""Grading a folder of scans again, after its submission was made void."""

import numpy as np
import pytest

pytest.importorskip("cv2")
pytest.importorskip("mlxtend")

import quizgen
from quizgen.grading.decisions import Void
from tests.grading.sitting import BANK
from tests.scan import classroom
from tests.scan.filling import Hand, sheet_pages
from tests.scan.test_scans import all_right, key_pages, saved, verdicts

pytestmark = pytest.mark.scan


@pytest.fixture(scope="module")
def printed_once(tmp_path_factory):
    only = "conv,ideas,weights,explain,descent,halves,layers,scaled"
    return classroom.make(tmp_path_factory.mktemp("voided"), 2, only=only, n=8, bank=BANK, spares=1, seed=1)


def hand_in(folder, name, pages, shift=0):
    """Another `shift` is another scan of the same pages."""
    for number, page in enumerate(pages):
        saved(folder / f"{name}-{number}.png", np.roll(page, shift, (0, 1)))


def grade_and_void(made, scans):
    recorded = quizgen.grade(made.folder, scans).recorded
    quizgen.adjust(made.folder, *map(Void, recorded))


def counting(graded):
    (one,) = graded.marks.students
    (number,) = one.submissions
    return one, graded.history.submissions[number]


@pytest.mark.parametrize("name", ["a", "retaken"], ids=["replaced", "beside the bad one"])
def test_one_new_page_makes_a_whole_sheet_for_that_student_only(made, tmp_path, name):
    paper, other, _ = made.papers
    scans, pages = tmp_path / "scans", key_pages(made, paper)
    hand_in(scans, "a", pages)
    hand_in(scans, "b", key_pages(made, other))
    grade_and_void(made, scans)
    hand_in(scans, name, pages[:1], shift=3)
    graded = quizgen.grade(made.folder, scans)
    one, submission = counting(graded)
    assert verdicts(one) == all_right(paper) and not graded.set_aside
    assert f"{name}-0.png" in submission.source and len(submission.pages) == len(pages)
    assert any("a-1.png" in note and "taken again from void submission 1" in note for note in graded.notes)
    again = quizgen.grade(made.folder, scans)
    assert not again.recorded and not again.set_aside
    quizgen.adjust(made.folder, Void(*graded.recorded))
    assert not quizgen.grade(made.folder, scans).marks.students


def test_the_new_page_may_be_graded_before_the_old_sheet_is_void(made, tmp_path):
    paper, scans = made.papers[0], tmp_path / "scans"
    pages = key_pages(made, paper)
    hand_in(scans, "a", pages)
    quizgen.grade(made.folder, scans)
    hand_in(scans, "a", pages[:1], shift=3)
    quizgen.grade(made.folder, scans)
    quizgen.adjust(made.folder, Void(1))
    graded = quizgen.grade(made.folder, scans)
    assert [verdicts(one) for one in graded.marks.students] == [all_right(paper)] and not graded.set_aside


def test_the_same_files_stay_void_and_the_way_back_is_named(made, tmp_path):
    hand_in(tmp_path / "scans", "a", key_pages(made, made.papers[0]))
    grade_and_void(made, tmp_path / "scans")
    graded = quizgen.grade(made.folder, tmp_path / "scans")
    assert not graded.recorded and not graded.marks.students and not graded.set_aside
    assert any("submission 1, which stays void" in note and "undo 1" in note for note in graded.notes)


def test_a_whole_new_scan_takes_no_void_page(made, tmp_path):
    scans, pages = tmp_path / "scans", key_pages(made, made.papers[0])
    hand_in(scans, "old", pages)
    grade_and_void(made, scans)
    hand_in(scans, "new", pages, shift=3)
    assert "old-" not in counting(quizgen.grade(made.folder, scans))[1].source


def test_an_id_on_a_void_page_serves_for_the_new_one(made, tmp_path):
    spare, scans = made.papers[-1], tmp_path / "scans"
    hands = [Hand(page, np.random.default_rng(8), style="fill") for page in sheet_pages(made.folder, spare)]
    for hand, layout in zip(hands, spare.sheet, strict=True):
        hand.scrawl(layout.fields[0].boxes[0])
    hands[-1].sign(spare.sheet[-1].student, "7010")
    hand_in(scans, "a", [hand.page for hand in hands])
    grade_and_void(made, scans)
    hand_in(scans, "a", [hands[0].page], shift=3)
    one, submission = counting(quizgen.grade(made.folder, scans))
    assert one.student.id == "7010" and len(submission.pages) == len(hands)

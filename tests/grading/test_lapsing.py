"""Marks that a person gave against a key that then changes."""

import hashlib
import shutil

import pytest

import quizgen
from quizgen import Adjuster
from quizgen.answers import Form, Key
from quizgen.exam.model import Part
from quizgen.grading.lapsing import seal_of
from tests.grading.sitting import BANK, hand_in, make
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


def test_only_a_zero_outlasts_the_withdrawal_of_a_key(unreadable):
    adjuster = Adjuster(unreadable)
    accepted = adjuster.accept("1c", mistake="in-bits").decided[-1]
    adjuster.mark("0001", "1c", 2)
    adjuster.mark("0002", "1c", 0)
    assert standings(adjuster.undo(accepted.number)) == [None, 0]
    again = adjuster.mark("0001", "1c", 2)
    assert (standings(again), again.is_repeat) == ([2, 0], False)


def test_a_correction_of_the_wording_keeps_every_mark(on_paper, tmp_path):
    reworded = edited(tmp_path, "conv", ("solution: <<answer>>", "solution: It is <<answer>>."))
    assert standings(Adjuster(on_paper).correct("1", reworded)) == [0, 1, 2]


def test_a_typed_answer_gains_by_a_new_key_at_once_but_loses_points_only_to_a_person(tmp_path):
    made = make(tmp_path, "conv", students=3)
    for paper, size in zip(made.papers, (4, 8, 5), strict=True):
        hand_in(tmp_path, paper, memory=memory_on(paper, size))
    quizgen.grade(made.folder, tmp_path / "answers")
    adjuster = Adjuster(made.folder)
    for paper in made.papers:
        adjuster.mark(paper.student.id, "1c", 1)
    assert standings(adjuster.correct("1", edited(tmp_path, "conv", DOUBLED))) == [None, 2, None]


@pytest.mark.parametrize(
    ("change", "due"),
    [
        (("are small", "are large"), None),
        (("Many small", "Several small"), 4),
        (("points: 2}]", "points: 2}, {text: Names a cure, points: 2}]"), None),
        ((", {text: Says that the factors are small, points: 2}", ""), None),
    ],
)
def test_an_essay_waits_again_only_for_another_rubric(tmp_path, change, due):
    made = make(tmp_path, "explain", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], why="Small factors."))
    Adjuster(made.folder).mark("0001", "1b", 4)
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
    assert not graded.set_aside
    fill_in(graded.to_mark, {"see overleaf": {"points": 0}})
    assert standings(quizgen.grade(made.folder)) == [0, 2]


@pytest.fixture
def unreadable(tmp_path):
    made = make(tmp_path, "conv", students=2)
    for paper in made.papers:
        hand_in(tmp_path, paper, memory="see overleaf")
    quizgen.grade(made.folder, tmp_path / "answers")
    return made.folder


def returned(folder, copy, points):
    fill_in(copy, {id: {"points": points} for id in ("0001", "0002")}, save_as=folder / "marking/copy.xlsx")
    return standings(quizgen.grade(folder))


def test_a_sheet_goes_by_the_key_that_it_showed_whatever_was_undone_since(unreadable, tmp_path):
    adjuster, doubled = Adjuster(unreadable), edited(tmp_path, "conv", DOUBLED)
    copy = shutil.copy(adjuster.correct("1", doubled).to_mark, tmp_path / "copy.xlsx")
    adjuster.undo()
    assert returned(unreadable, copy, 0) == [None, None]
    assert standings(adjuster.correct("1", doubled)) == [0, 0]


def test_another_papers_new_key_spoils_no_row(unreadable, tmp_path):
    copy = shutil.copy(unreadable / "marking/pending.xlsx", tmp_path / "copy.xlsx")
    Adjuster(unreadable).accept("1c", "12345", paper="001")
    assert returned(unreadable, copy, 1) == [None, 1]


def test_an_old_sheet_and_a_new_one_may_come_back_together(unreadable, tmp_path):
    copy = shutil.copy(unreadable / "marking/pending.xlsx", tmp_path / "copy.xlsx")
    pending = Adjuster(unreadable).correct("1", edited(tmp_path, "conv", DOUBLED)).to_mark
    fill_in(pending, {"0001": {"points": 0}, "0002": {"points": 2}})
    assert returned(unreadable, copy, 0) == [0, 2]


def test_an_undo_brings_back_the_mark_that_was_given_against_that_key(on_paper, tmp_path):
    adjuster = Adjuster(on_paper)
    correction = adjuster.correct("1", edited(tmp_path, "conv", DOUBLED)).decided[-1]
    adjuster.mark("0003", "1c", 0)
    assert standings(adjuster.undo(correction.number)) == [0, 1, 2]


def test_a_mark_that_was_overruled_does_not_come_back(on_paper):
    Adjuster(on_paper).mark("0003", "1c", 1)
    assert standings(Adjuster(on_paper).accept("1c", mistake="in-bits")) == [None] * 3


def test_a_mark_made_without_a_seal_goes_by_the_keys_of_its_time(unreadable, tmp_path):
    adjuster = Adjuster(unreadable)

    def mark(number):
        answer = quizgen.OneAnswer(f"000{number}", adjuster.exam.papers[number - 1].id, 0, "memory")
        return adjuster.record(quizgen.SetMark(answer, 1))

    mark(1)
    adjuster.correct("1", edited(tmp_path, "conv", DOUBLED))
    assert [standings(mark(number)) for number in (2, 1)] == [[None, 1], [1, 1]]


@pytest.mark.parametrize(
    "change",
    [("solution: <<answer>>", "solution: It is <<answer>>."), ("4 * values", "values * 0.1 * 40")],
)
def test_points_taken_off_stay_off_while_the_key_is_the_same(tmp_path, change):
    made = make(tmp_path, "conv", students=2)
    hand_in(tmp_path, made.papers[0])
    hand_in(tmp_path, made.papers[1], values="1000", memory="4000")
    quizgen.grade(made.folder, tmp_path / "answers")
    adjuster = Adjuster(made.folder)
    for student in ("0001", "0002"):
        adjuster.mark(student, "1c", 0, comment="copied")
    assert standings(adjuster.correct("1", edited(tmp_path, "conv", change))) == [0, 0]
    for paper in ("001", "002"):
        assert standings(adjuster.accept("1c", "12345", paper=paper)) == [0, 0]


def test_a_mark_for_one_student_is_given_again_to_that_student_alone(tmp_path):
    made = make(tmp_path, "conv")
    for student in ("1", "2"):
        hand_in(tmp_path, made.papers[0], student, memory="7")
    quizgen.grade(made.folder, tmp_path / "answers")
    adjuster = Adjuster(made.folder)
    first = adjuster.mark("1", "1c", 1.5).decided[-1]
    pending = adjuster.correct("1", edited(tmp_path, "conv", DOUBLED)).to_mark
    assert any("marked 1.5 / 2" in cell for cell in cells_of(pending)[2])
    fill_in(pending, {"7": {"points": 1, "comment": "Medical note"}})
    graded = quizgen.grade(made.folder)
    assert standings(graded) == [1, 0]
    assert "Medical" not in (made.folder / "results/feedback/2.html").read_text(encoding="utf-8")
    assert standings(adjuster.undo(first.number)) == [1, 0]


def test_a_mark_that_was_given_again_outlasts_what_a_first_one_would(on_paper, tmp_path):
    pending = Adjuster(on_paper).correct("1", edited(tmp_path, "conv", DOUBLED)).to_mark
    fill_in(pending, {"0001": {"points": 2}, "0002": {"points": 1}, "0003": {"points": 2}})
    quizgen.grade(on_paper)
    assert standings(Adjuster(on_paper).accept("1c", mistake="in-bits")) == [2, None, 2]


def test_a_lapsed_mark_is_settled_by_reading_the_answer(on_paper, tmp_path):
    adjuster = Adjuster(on_paper)
    pending = adjuster.correct("1", edited(tmp_path, "conv", DOUBLED)).to_mark
    read = {f"000{n + 1}": {"read as": memory_on(adjuster.exam.papers[n], 8 - 2 * n)} for n in (0, 2)}
    fill_in(pending, read)
    assert standings(quizgen.grade(on_paper)) == [2, None, 0]


@pytest.mark.parametrize(("name", "due"), [("assistant", [None, None]), ("points", [2, 0])])
def test_a_copy_of_the_points_sheet_goes_by_the_key_of_its_time(tmp_path, name, due):
    folder = make(tmp_path, "conv", students=2).folder
    sheet = Adjuster(folder).entry_sheet("points")
    Adjuster(folder).correct("1", edited(tmp_path, "conv", DOUBLED))
    fill_in(sheet, {"0001": {"1b": 1, "1c": 2}, "0002": {"1b": 1, "1c": 0}}, sheet.with_stem(name))
    graded = quizgen.grade(folder)
    assert (standings(graded), standings(graded, "values")) == (due, [1, 1])


def test_an_old_sheet_overrules_no_newer_mark(unreadable, tmp_path):
    copy = shutil.copy(unreadable / "marking/pending.xlsx", tmp_path / "copy.xlsx")
    pending = Adjuster(unreadable).accept("1c", mistake="in-bits").to_mark
    fill_in(pending, {"0001": {"points": 0}, "0002": {"points": 2}})
    quizgen.grade(unreadable)
    assert returned(unreadable, copy, 2) == [0, 2]
    (problem,) = quizgen.grade(unreadable).set_aside
    assert "this row gives 2, but decision" in problem


@pytest.mark.parametrize(("second", "due"), [(0, 0), (1, None)])
def test_an_overruled_mark_stays_away_when_its_key_is_back(tmp_path, second, due):
    made = make(tmp_path, "conv", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], memory="7"))
    adjuster = Adjuster(made.folder)
    adjuster.mark("0001", "1c", 2)
    accepted = adjuster.accept("1c", "99").decided[-1]
    adjuster.mark("0001", "1c", second)
    assert standings(adjuster.undo(accepted.number)) == [due]


THIRDS = """
topic: 1.sums
text: Divide.
parts:
  memory: {{kind: number, places: {places}, ask: Five by three., answer: {answer}, solution: <<answer>>}}
"""


def thirds(folder, places=3, answer="5 / 3"):
    folder.mkdir(exist_ok=True)
    (folder / "thirds.yaml").write_text(THIRDS.format(places=places, answer=answer), encoding="utf-8")
    return folder / "thirds.yaml"


@pytest.mark.parametrize(
    ("typed", "given", "change", "due"),
    [
        ("1.667", 0, {"answer": "5 * 0.33333"}, 0),
        ("1.667", 0, {"places": 2}, 0),
        ("1.67", 1, {"places": 2}, 2),
        ("1.6", 1, {"places": 2}, None),
    ],
)
def test_a_key_that_moves_a_little_or_is_asked_to_other_places(tmp_path, typed, given, change, due):
    shutil.copy(BANK / "course.yaml", thirds(tmp_path / "bank").parent)
    made = quizgen.make(bank=tmp_path / "bank", pdf=False, out=tmp_path / "exam")
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], "1", memory=typed))
    adjuster = Adjuster(made.folder)
    adjuster.mark("1", "1", given)
    graded = adjuster.correct("1", thirds(tmp_path, **change))
    assert (standings(graded), len(graded.new_keys)) == ([due], 1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], "2", memory=typed))
    assert standings(adjuster.mark("2", "1", 0.5, identical=True)) == [0 if due == 0 else 0.5, 0.5]


def test_a_sheet_that_is_newer_than_a_restored_backup_counts_once(unreadable, tmp_path):
    backup = shutil.copy(unreadable / "records.sqlite", tmp_path / "backup")
    for points in (0, 1, 2):
        Adjuster(unreadable).mark("0002", "1c", points)
    fill_in(Adjuster(unreadable).entry_sheet("points"), {"0001": {"1c": 0}})
    shutil.copy(backup, unreadable / "records.sqlite")
    assert standings(quizgen.grade(unreadable)) == [0, None]
    for points in (0.5, 1, 1.5, 2):
        Adjuster(unreadable).mark("0001", "1c", points)
        assert standings(quizgen.grade(unreadable)) == [points, None]


def test_an_export_does_not_outlive_the_decisions_that_a_backup_lacks(unreadable, tmp_path):
    backup = shutil.copy(unreadable / "records.sqlite", tmp_path / "backup")
    Adjuster(unreadable).correct("1", edited(tmp_path, "conv", DOUBLED))
    quizgen.export(unreadable, "moodle", variants=1)
    shutil.copy(backup, unreadable / "records.sqlite")
    Adjuster(unreadable).correct("1", edited(tmp_path, "conv", ("4 * values", "2 * values")))
    assert [path.parent.name for path in (unreadable / "exports").rglob("*.xml")] == ["outdated"]


def test_a_second_correction_takes_no_points_away_unseen(tmp_path):
    made = make(tmp_path, "conv", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], memory="7"))
    adjuster = Adjuster(made.folder)
    adjuster.mark("0001", "1c", 0)
    adjuster.correct("1", edited(tmp_path, "conv", DOUBLED))
    adjuster.mark("0001", "1c", 2, identical=True)
    graded = adjuster.correct("1", edited(tmp_path, "conv", ("4 * values", "2 * values")))
    assert standings(graded) == [None]
    assert any("marked 2 / 2" in cell for cell in cells_of(graded.to_mark)[2])


@pytest.mark.parametrize("points", [1, 2])
def test_an_old_sheet_under_the_usual_name_overrules_nothing_either(unreadable, tmp_path, points):
    copy = shutil.copy(unreadable / "marking/pending.xlsx", tmp_path / "copy.xlsx")
    pending = Adjuster(unreadable).accept("1c", mistake="in-bits").to_mark
    fill_in(pending, {"0001": {"points": 0}})
    quizgen.grade(unreadable)
    fill_in(copy, {"0001": {"points": points}}, pending)
    graded = quizgen.grade(unreadable)
    assert (standings(graded), len(graded.set_aside)) == ([0, None], 1)


def test_a_sheet_with_todays_key_counts_whatever_was_decided_about_other_parts(unreadable, tmp_path):
    old = shutil.copy(unreadable / "marking/pending.xlsx", tmp_path / "old.xlsx")
    adjuster = Adjuster(unreadable)
    new = shutil.copy(adjuster.correct("1", edited(tmp_path, "conv", DOUBLED)).to_mark, tmp_path / "new.xlsx")
    assert returned(unreadable, old, 1) == [None, None]
    adjuster.accept("1a", mistake="no-plus-one")
    assert returned(unreadable, new, 1) == [1, 1]


def test_a_cell_that_was_refused_stays_refused_when_its_key_is_back(unreadable, tmp_path):
    copy = shutil.copy(pending := unreadable / "marking/pending.xlsx", tmp_path / "copy.xlsx")
    full = {id: {"points": 2} for id in ("0001", "0002")}
    fill_in(pending, full)
    correction = Adjuster(unreadable).correct("1", edited(tmp_path, "conv", DOUBLED)).decided[-1]
    fill_in(pending, full)
    Adjuster(unreadable).undo(correction.number)
    assert returned(unreadable, copy, 0) == [2, 2]


def test_a_seal_is_as_the_records_of_earlier_versions_have_it():
    part = Part("p", Form("number", 2), 1, "", "", (Key(0.1 + 0.2),), "")
    assert seal_of(part) == hashlib.sha256(b"[0.3]").hexdigest()[:6]

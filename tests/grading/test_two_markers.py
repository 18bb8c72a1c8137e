"""Two people mark the same answer: no mark is overruled unseen, and no comment is lost."""

import shutil

import pytest

import quizgen
from quizgen import Adjuster
from tests.grading.sitting import hand_in, make, scores
from tests.grading.test_decisions import edited
from tests.grading.test_sheets import fill_in


class Markers:
    """0001 and 0002 wrote the same essay, and 0003 another. Each sheet is a copy of the first pending one."""

    def __init__(self, tmp_path):
        made = make(tmp_path, "explain", students=3)
        for paper, essay in zip(made.papers, ["Shared.", "Shared.", "Own."], strict=True):
            hand_in(tmp_path, paper, why=essay)
        self.folder, self.teacher = made.folder, Adjuster(made.folder)
        self._empty = quizgen.grade(made.folder, tmp_path / "answers").to_mark.read_bytes()

    def save(self, name, points, comment="", essay="Own."):
        sheet = self.folder / "marking" / f"{name}.xlsx"
        sheet.write_bytes(self._empty)
        fill_in(sheet, {essay: {"points": points, "comment": comment}})
        return sheet

    def hand_back(self, *row, **essay):
        self.save(*row, **essay)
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


@pytest.mark.parametrize("identical", [False, True])
def test_a_row_that_differs_from_the_teachers_mark_is_mentioned_once(markers, identical):
    markers.teacher.mark("0003", "1b", 2, identical=identical)
    graded = markers.hand_back("b", 3)
    (note,) = graded.notes
    assert (essay_of(graded), graded.set_aside) == ((2, ""), [])
    assert "b.xlsx:4: 0003" in note and "gives 3. Decision 1 counts" in note
    sheet = markers.folder / "marking/b.xlsx"
    fill_in(sheet, {"Shared.": {"points": 1}})
    shutil.copy(sheet, sheet.with_stem("b again"))
    graded = markers.grade()
    assert (essay_of(graded), graded.set_aside, graded.notes) == ((2, ""), [], [])


def test_the_row_counts_for_the_others_and_one_that_agrees_is_not_mentioned(markers):
    markers.teacher.mark("0001", "1b", 2)
    markers.teacher.mark("0003", "1b", 2, comment="Fair.")
    graded = markers.hand_back("a", 3, essay="Shared.")
    (note,) = graded.notes
    assert scores(graded) == [4, 5, 4] and "0001" in note and "0002" not in note
    assert markers.hand_back("b", 2).notes == []


def test_markers_who_differ_on_a_student_whom_the_teacher_marked_hold_nothing_up(markers):
    markers.teacher.mark("0003", "1b", 2)
    markers.hand_back("a", 1)
    graded = markers.hand_back("b", 3)
    assert (essay_of(graded), graded.set_aside, len(graded.notes)) == ((2, ""), [], 1)


def test_a_command_that_is_refused_leaves_the_note_to_the_next(markers):
    markers.teacher.mark("0003", "1b", 2)
    markers.save("b", 3)
    answer = quizgen.OneAnswer("0003", markers.teacher.exam.papers[2].id, 0, "why")
    with pytest.raises(quizgen.QuizgenError, match="someone else"):
        markers.teacher.record(quizgen.SetMark(answer, 1), seen=0)
    assert len(markers.grade().notes) == 1


def test_undoing_the_teachers_mark_says_that_the_row_is_next(markers):
    markers.teacher.mark("0003", "1b", 2, identical=True)
    markers.hand_back("b", 3)
    (problem,) = markers.teacher.undo().set_aside
    assert "decision 1 no longer stands" in problem and essay_of(markers.grade()) == (3, "")


@pytest.mark.parametrize("identical", [False, True])
@pytest.mark.parametrize("is_sheet_older", [False, True])
def test_the_teachers_mark_stands_against_a_points_sheet(markers, identical, is_sheet_older):
    sheet = markers.folder / "marking/points.xlsx"
    if is_sheet_older:
        markers.teacher.entry_sheet("points")
    markers.teacher.mark("0003", "1b", 2, identical=identical)
    if not is_sheet_older:
        markers.teacher.entry_sheet("points")
    fill_in(sheet, {"0003": {"1b": 4}})
    graded = markers.grade()
    assert (essay_of(graded), graded.set_aside, len(graded.notes)) == ((2, ""), [], 1)
    assert markers.grade().notes == []


def test_an_overruled_cell_does_not_count_against_a_new_key(markers, tmp_path):
    sheet = markers.teacher.entry_sheet("points")
    markers.teacher.mark("0003", "1b", 2)
    fill_in(sheet, {"0003": {"1b": 4}})
    markers.teacher.correct("1", edited(tmp_path, "explain", ("are small", "are large")))
    assert markers.grade().marks.students[2].pending == 4
    fill_in(sheet, {"0003": {"1b": 3}})
    assert essay_of(markers.grade()) == (3, "")


def waits(graded):
    return (graded.marks.students[2].pending, graded.decided, graded.set_aside) == (4, [], [])


@pytest.mark.parametrize("comment", ["Good.", ""])
@pytest.mark.parametrize("name", ["a (1)", "z"])
def test_a_row_that_agreed_does_not_reverse_an_undo(markers, name, comment):
    markers.hand_back("a", 3, "Good.")
    markers.hand_back(name, 3, comment)
    markers.teacher.undo()
    assert waits(markers.grade())


@pytest.mark.parametrize("kind", ["pending", "points"])
def test_a_sheet_that_comes_again_does_not_reverse_an_undo(markers, kind):
    sheet = markers.folder / "marking/pending.xlsx"
    if kind == "points":
        fill_in(sheet := markers.teacher.entry_sheet(kind), {"0003": {"1b": 3}})
    else:
        fill_in(sheet, {"Own.": {"points": 3}})
    mailed = sheet.read_bytes()
    markers.grade()
    markers.teacher.undo()
    (copy := sheet.with_stem("again")).write_bytes(mailed)
    assert waits(markers.grade())
    fill_in(copy, {"0003": {"name" if kind == "points" else "asked": "Saved again"}})
    assert waits(markers.grade())


@pytest.mark.parametrize("name", ["a", "b"])
def test_the_same_mark_on_a_newer_sheet_counts(markers, name):
    markers.hand_back("a", 3)
    newer = markers.teacher.undo().to_mark
    fill_in(newer, {"Own.": {"points": 3}}, save_as=newer.with_stem(name))
    assert essay_of(markers.grade()) == (3, "")


def test_a_mended_row_counts_under_any_name(markers):
    markers.hand_back("a", 3, "Rude.")
    markers.teacher.undo()
    assert essay_of(markers.hand_back("a-mended", 3)) == (3, "")


def test_an_old_sheet_under_the_same_name_does_not_replace_the_mark_given_since(markers):
    markers.hand_back("pending", 3)
    fill_in(markers.teacher.undo().to_mark, {"Own.": {"points": 1}})
    markers.grade()
    old = markers.save("pending", 3)
    fill_in(old, {"Shared.": {"points": 2}})
    graded = markers.grade()
    (problem,) = graded.set_aside
    assert scores(graded) == [4, 4, 3] and "this row gives 3, but decision 2" in problem


def test_an_earlier_file_is_reported_but_a_change_back_counts(markers):
    first = (sheet := markers.save("a", 1)).read_bytes()
    markers.grade()
    markers.hand_back("a", 2)
    sheet.write_bytes(first)
    graded = markers.grade()
    assert (essay_of(graded), len(graded.set_aside)) == ((2, ""), 1)
    fill_in(sheet, {"Own.": {"asked": "Saved again"}})
    assert essay_of(markers.grade()) == (1, "")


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


@pytest.mark.parametrize("name", ["a", "b"])
def test_a_mark_that_is_typed_again_after_an_undo_is_mentioned(markers, name):
    markers.hand_back("a", 3)
    markers.teacher.undo()
    markers.grade()
    fill_in(markers.save(name, 3), {"Own.": {"asked": "Saved again"}})
    graded = markers.grade()
    (note,) = graded.notes
    assert waits(graded) and f"{name}.xlsx:4: decision 1 was undone" in note and "pending.xlsx" in note
    fill_in(graded.to_mark, {"Own.": {"points": 3}})
    fill_in(markers.save(name, 3), {"Own.": {"asked": "And again"}})
    graded = markers.grade()
    assert (essay_of(graded), graded.notes) == ((3, ""), [])


def test_a_copy_of_another_edition_does_not_reverse_an_undo(markers, tmp_path):
    second = shutil.copy(markers.hand_back("a", 1, essay="Shared.").to_mark, tmp_path / "second.xlsx")
    markers.hand_back("b", 3)
    markers.teacher.undo()
    fill_in(second, {"Own.": {"points": 3}}, save_as=markers.folder / "marking/c.xlsx")
    graded = markers.grade()
    assert waits(graded) and any("c.xlsx:3: decision 2 was undone" in note for note in graded.notes)


def test_an_older_edition_under_the_same_name_changes_no_mark_of_a_newer_one(markers):
    fill_in(markers.hand_back("a", 1, essay="Shared.").to_mark, {"Own.": {"points": 1}})
    markers.grade()
    graded = markers.hand_back("pending", 3)
    assert (essay_of(graded), len(graded.set_aside)) == ((1, ""), 1)


def test_an_earlier_file_is_mentioned_if_the_later_ones_mark_was_undone(markers):
    first = (sheet := markers.save("a", 1)).read_bytes()
    markers.grade()
    markers.hand_back("a", 2)
    markers.teacher.undo(1, 2)
    sheet.write_bytes(first)
    graded = markers.grade()
    (note,) = graded.notes
    assert waits(graded) and "gives 1, but decision 2 came from a later" in note


def test_a_change_that_came_under_another_name_counts_once_the_file_is_renamed(markers):
    markers.hand_back("a", 1)
    markers.hand_back("a", 2)
    fill_in(download := markers.save("a (1)", 1), {"Own.": {"asked": "Saved again"}})
    assert len(markers.grade().set_aside) == 1
    download.replace(download.with_stem("a"))
    graded = markers.grade()
    assert (essay_of(graded), graded.set_aside) == ((1, ""), [])


def test_one_run_is_enough_when_a_later_sheet_ends_a_clash(markers):
    markers.hand_back("b", 1)
    markers.hand_back("a", 3, "Good.")
    graded = markers.hand_back("b", 3)
    assert (essay_of(graded), graded.set_aside, markers.grade().decided) == ((3, "Good."), [], [])


def test_a_marker_may_change_a_mark_that_a_stopped_run_recorded(markers):
    def stop(*_):
        raise KeyboardInterrupt

    markers.save("a", 1)
    with pytest.raises(KeyboardInterrupt):
        quizgen.grade(markers.folder, progress=stop)
    graded = markers.hand_back("a", 2)
    assert (essay_of(graded), graded.set_aside) == ((2, ""), [])

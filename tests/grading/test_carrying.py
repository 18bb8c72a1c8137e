"""What a person decided about an answer outlasts the confirming or reassigning of its submission."""

import pytest

import quizgen
from quizgen import Adjuster
from quizgen.api.teaching.classroom import Classroom
from quizgen.files.folder import ExamFolder
from quizgen.grading.decisions import OneAnswer, Reassign, SetMark
from quizgen.grading.marking import mark_class
from quizgen.grading.submission import BLANK, Submission
from tests.grading.sitting import hand_in, make
from tests.grading.test_sheets import fill_in


def mark_of(marks, student, part):
    (one,) = (one for one in marks.students if one.student.id == student)
    return next(mark for mark in one.marks if mark.part.name == part)


@pytest.fixture
def doubted(tmp_path):
    """Two students write the same wrong answer, the first of them beside a stray line."""
    made = make(tmp_path, "layers", students=2)
    hand_in(tmp_path, made.papers[0], both="70\nor so")
    hand_in(tmp_path, made.papers[1], both="70")
    return made, quizgen.grade(made.folder, tmp_path / "answers").to_mark


@pytest.mark.parametrize(
    ("cells", "score"), [({"points": "1.5", "comment": "Near."}, 1.5), ({"read as": "73"}, 2)]
)
def test_confirming_keeps_what_the_sheet_said_and_gives_it_to_nobody_else(doubted, cells, score):
    made, sheet = doubted
    fill_in(sheet, {"70": cells})
    marks = Adjuster(made.folder).confirm(1).marks
    assert marks.totals == {"0001": (2 + score, 0, 4), "0002": (2, 0, 4)}
    assert mark_of(marks, "0001", "both").comment == cells.get("comment", "")
    assert Adjuster(made.folder).undo(1).marks.totals["0001"] == (2, 0, 4)


def test_a_markers_copy_counts_though_it_comes_back_after_the_confirming(doubted, tmp_path):
    made, sheet = doubted
    fill_in(sheet, {"70": {"points": "1"}}, save_as=tmp_path / "late.xlsx")
    room = Classroom(ExamFolder(made.folder), lambda: made.exam)
    assert (
        Adjuster(made.folder).confirm(1).marks.totals["0001"] == room.now().marks.totals["0001"] == (2, 0, 4)
    )
    (tmp_path / "late.xlsx").rename(sheet.with_name("late.xlsx"))
    graded = quizgen.grade(made.folder)
    room.reread()
    assert graded.marks.totals["0001"] == room.now().marks.totals["0001"] == (3, 0, 4)
    assert Adjuster(made.folder).mark("0001", "1b", 0.5).marks.totals["0001"] == (2.5, 0, 4)


def test_marks_go_with_work_that_is_reassigned_and_then_confirmed(tmp_path):
    made = make(tmp_path, "layers,explain", students=2)
    hand_in(tmp_path, made.papers[1], "0001", one="7", both="70\nor so", why="Small.")
    sheet = quizgen.grade(made.folder, tmp_path / "answers").to_mark
    fill_in(sheet, {"Small.": {"points": "3"}, "70": {"points": "1"}})
    adjuster = Adjuster(made.folder)
    adjuster.mark("0001", "layers.one", 0.25)
    for marks in (adjuster.reassign(1, "0002").marks, adjuster.confirm(1).marks):
        assert [mark_of(marks, "0002", part).score for part in ("one", "both", "why")] == [0.25, 1, 3]
        assert marks.totals["0002"].pending == 0


def test_a_mark_given_later_to_the_ids_real_owner_stays_theirs(tmp_path):
    made = make(tmp_path, "layers", students=2)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[1], "0001", both="70"))
    Adjuster(made.folder).reassign(1, "0002")
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[1], "0001", "own.txt", one="1", both="70"))
    marks = Adjuster(made.folder).mark("0001", "1b", 1).marks
    assert [mark_of(marks, student, "both").score for student in ("0001", "0002")] == [1, 0]


def test_points_for_a_part_in_conflict_are_not_taken_for_a_classmates_blank(tmp_path):
    made = make(tmp_path, "explain", students=2)
    hand_in(tmp_path, made.papers[0], why="Small.")
    hand_in(tmp_path, made.papers[1], "0001", "other.txt", why="")
    quizgen.grade(made.folder, tmp_path / "answers")
    adjuster = Adjuster(made.folder)
    adjuster.mark("0001", "explain.why", 3, identical=True)
    assert mark_of(adjuster.reassign(2, "0002").marks, "0002", "why").score == 0


def test_points_for_a_blank_stay_when_the_ids_real_owner_hands_in(tmp_path):
    made = make(tmp_path, "explain", students=2)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[1], "0001", why=""))
    adjuster = Adjuster(made.folder)
    adjuster.mark("0001", "explain.why", 3, comment="Answered on paper.")
    adjuster.reassign(1, "0002")
    marks = quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], file="own.txt", why="")).marks
    assert [mark_of(marks, student, "why").score for student in ("0001", "0002")] == [0, 3]


def test_a_mark_set_during_a_conflict_on_one_paper_is_not_taken_for_the_others_blank(tmp_path):
    made = make(tmp_path, "explain")
    hand_in(tmp_path, made.papers[0], "0001", why="Small.")
    hand_in(tmp_path, made.papers[0], "0001", "other.txt", why="")
    quizgen.grade(made.folder, tmp_path / "answers")
    adjuster = Adjuster(made.folder)
    adjuster.mark("0001", "explain.why", 3)
    assert mark_of(adjuster.reassign(2, "0002").marks, "0002", "why").score == 0


def test_the_latest_mark_stands_when_work_is_reassigned_back(tmp_path):
    made = make(tmp_path, "layers", students=2)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], both="70"))
    adjuster = Adjuster(made.folder)
    adjuster.mark("0001", "1b", 0.5)
    adjuster.reassign(1, "0002")
    adjuster.mark("0002", "1b", 1.5)
    assert mark_of(adjuster.reassign(1, "0001").marks, "0001", "both").score == 1.5
    assert mark_of(adjuster.mark("0001", "1b", 0.5).marks, "0001", "both").score == 0.5


def one_paper(tmp_path, *steps):
    """Work under the ID 0001 on one paper. A text is handed in, and a function decides."""
    made = make(tmp_path, "explain")
    for number, step in enumerate(steps):
        if callable(step):
            graded = step(Adjuster(made.folder))
        else:
            file = hand_in(tmp_path, made.papers[0], "0001", f"{number}.txt", why=step)
            file.write_text(f"name: Student {number}\n{file.read_text('utf-8')}", encoding="utf-8")
            graded = quizgen.grade(made.folder, file)
    return made.folder, graded


def three(adjuster):
    return adjuster.mark("0001", "explain.why", 3)


def move(submission, student="0002"):
    return lambda adjuster: adjuster.reassign(submission, student)


def standing(graded):
    marks = (mark_of(graded.marks, one.student.id, "why") for one in graded.marks.students)
    return ["waits" if mark.pending else mark.score for mark in marks]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (["", "", lambda a: a.choose(2), three, move(2)], [0, 3]),
        (["", "", lambda a: a.choose(1), three, move(1)], [0, 3]),
        (["", "", lambda a: a.choose(2), three, move(1)], [3, 0]),
        (["Small.", "", lambda a: a.void(1), three, move(2)], [3]),
        (["", "", move(1, "0003"), three, move(2)], [3, 0]),
        (["", "", move(1), three], [3, 0]),
    ],
    ids=["later chosen", "earlier chosen", "other moved", "other void", "both moved", "marked afterwards"],
)
def test_points_for_a_blank_go_to_the_only_work_that_counted_under_a_shared_id(tmp_path, steps, expected):
    assert standing(one_paper(tmp_path, *steps)[1]) == expected


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (["", three, move(1), ""], ["waits", "waits"]),
        (["", three, "Small.", move(1)], ["waits", "waits"]),
        (["", "", three, move(1)], ["waits", "waits"]),
        (["Small.", "", three, move(1)], ["waits", "waits"]),
        (["", three, "", move(2)], [3, "waits"]),
        (["", lambda a: a.read("0001", "explain.why", "Big."), "", move(1)], ["waits", "waits"]),
        (["", lambda a: a.mark("0001", "explain.why", 0), "", move(1)], [0, 0]),
    ],
    ids=["owner comes last", "owner wrote", "both blank", "in conflict", "owner first", "read", "no points"],
)
def test_points_for_a_blank_wait_if_they_may_be_either_students(tmp_path, steps, expected):
    assert standing(one_paper(tmp_path, *steps)[1]) == expected


def test_points_for_identical_blanks_pass_over_those_that_may_have_points_of_their_own(tmp_path):
    folder, graded = one_paper(tmp_path, "", three, move(1), "")
    quizgen.grade(folder, hand_in(tmp_path, graded.marks.exam.papers[0], "0003", "third.txt", why=""))
    exam = ExamFolder(folder).load()
    room = Classroom(ExamFolder(folder), lambda: exam)
    assert standing(room.now()) == ["waits", "waits", 0]
    graded = Adjuster(folder).mark("0003", "explain.why", 1, identical=True)
    room.reread()
    assert standing(room.now()) == standing(graded) == ["waits", "waits", 1]


def test_points_for_identical_blanks_reach_the_student_named_though_theirs_is_disputed(tmp_path):
    folder, graded = one_paper(tmp_path, "", three, move(1), "")
    quizgen.grade(folder, hand_in(tmp_path, graded.marks.exam.papers[0], "0003", "third.txt", why=""))
    assert standing(Adjuster(folder).mark("0001", "explain.why", 2, identical=True)) == [2, "waits", 2]
    assert standing(Adjuster(folder).undo()) == ["waits", "waits", 0]


def test_points_for_a_disputed_blank_outlast_a_file_that_names_nobody(tmp_path):
    folder, _ = one_paper(tmp_path, "", three, move(1), "")
    (photo := tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"x" * 40)
    fill_in(quizgen.grade(folder, photo).to_mark, {"0001": {"points": "1"}, "0002": {"points": "2"}})
    assert standing(quizgen.grade(folder)) == standing(Adjuster(folder).void(3)) == [1, 2]


def test_a_blank_that_waits_again_is_settled_for_each_student_alone(tmp_path):
    folder, graded = one_paper(tmp_path, "", three, move(1), "")
    assert "same ID" in mark_of(graded.marks, "0002", "why").doubt
    room = Classroom(ExamFolder(folder), ExamFolder(folder).load)
    assert room.now().marks == graded.marks
    fill_in(graded.to_mark, {"0002": {"points": "2"}})
    graded = quizgen.grade(folder)
    assert standing(graded) == ["waits", 2]
    room.reread()
    assert room.now().marks == graded.marks
    assert standing(Adjuster(folder).mark("0001", "explain.why", 1)) == [1, 2]
    assert standing(move(1, "0003")(Adjuster(folder))) == [1, 2]
    assert standing(Adjuster(folder).undo(1)) == [1, 2]


def test_earlier_points_for_a_blank_do_not_settle_whose_the_later_ones_were(tmp_path):
    apart = move(1, "0003"), lambda a: a.mark("0003", "explain.why", 1), move(1, "0001")
    assert standing(one_paper(tmp_path, "", "", *apart, three, move(1))[1]) == ["waits", "waits"]


def test_a_students_own_earlier_work_is_no_rival_for_the_points_for_a_blank(tmp_path):
    assert standing(one_paper(tmp_path, "", "", three, lambda a: a.choose(2), lambda a: a.confirm(2))[1]) == [
        3
    ]


@pytest.mark.parametrize(
    ("paper", "labels", "pages", "expected"),
    [(0, [], {}, "waits"), (0, ["1b"], {"scan": 2}, "waits"), (0, ["1a"], {"scan": 1}, 3), (1, [], {}, 3)],
    ids=["typed", "its page", "another page", "another paper"],
)
def test_points_for_a_blank_wait_only_if_the_classmates_work_held_that_part(
    tmp_path, paper, labels, pages, expected
):
    exam = make(tmp_path, "explain", students=2).exam
    ours, theirs = exam.papers[0].id, exam.papers[paper].id
    submissions = {
        1: Submission(theirs, "0001", "", dict.fromkeys(labels, BLANK), pages=pages),
        2: Submission(ours, "0001", "", {}),
    }
    decisions = [SetMark(OneAnswer("0001", ours, 0, "why"), 3, written=BLANK.written), Reassign(1, "0002")]
    mark = mark_of(mark_class(exam, submissions, decisions), "0001", "why")
    assert ("waits" if mark.pending else mark.score) == expected


def test_a_late_file_does_not_give_a_disputed_blank_the_points_for_other_blanks(tmp_path):
    folder, graded = one_paper(tmp_path, "", three, move(1), "")
    quizgen.grade(folder, hand_in(tmp_path, graded.marks.exam.papers[0], "0003", "third.txt", why=""))
    full = mark_of(graded.marks, "0001", "why").part.points
    Adjuster(folder).mark("0003", "explain.why", full, identical=True)
    (photo := tmp_path / "0001.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"x" * 40)
    assert standing(quizgen.grade(folder, photo)) == ["waits", "waits", full]


def test_full_marks_for_identical_answers_outlast_a_late_file_for_work_that_was_read_and_reassigned(tmp_path):
    folder, graded = one_paper(tmp_path, "Smll.", lambda a: a.read("0001", "explain.why", "Small."), move(1))
    quizgen.grade(folder, hand_in(tmp_path, graded.marks.exam.papers[0], "0003", "third.txt", why="Smll."))
    full = mark_of(graded.marks, "0002", "why").part.points
    Adjuster(folder).mark("0003", "explain.why", full, identical=True)
    (photo := tmp_path / "0002.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"x" * 40)
    assert standing(quizgen.grade(folder, photo)) == [full, full]

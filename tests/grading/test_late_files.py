"""A file that comes after the marking reopens only what it may raise."""

import pytest

import quizgen
from quizgen import Adjuster
from quizgen.api.teaching.classroom import Classroom
from quizgen.files.folder import ExamFolder
from tests.grading.test_decisions import edited
from tests.grading.test_enclosures import ANN, BO, Course, picture, waiting
from tests.grading.test_sheets import fill_in

UNREADABLE = f"student: {ANN}\n1a: x\n".encode("utf-16-le")


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def send(course, name, content=None):
    return quizgen.grade(course.folder, course.write({name: content or picture(len(name))}) / name)


def points(course, label):
    return next(part.points for part in Adjuster(course.folder).exam.papers[0].parts if part.label == label)


def scores(graded):
    return [None if mark.pending else mark.score for mark in graded.marks.students[0].marks]


@pytest.mark.parametrize("way", ["own", "identical", "sheet"])
@pytest.mark.parametrize(
    ("share", "name", "stands"),
    [
        (1, "IMG", True),
        (1, "1b", True),
        (0.5, "IMG", False),
        (0, "答题纸和诚信承诺书", False),
    ],
)
def test_an_essays_mark(course, way, share, name, stands):
    sheet, score = (
        course.grade({"a.txt": course.typed(ANN, why="The gates.")}).to_mark,
        share * points(course, "1b"),
    )
    if way == "sheet":
        fill_in(sheet, {ANN: {"points": score}})
        quizgen.grade(course.folder)
    else:
        Adjuster(course.folder).mark(ANN, "1b", score, identical=way == "identical")
    assert scores(send(course, f"late/{ANN}-{name}.jpg"))[1] == (score if stands else None)
    assert scores(Adjuster(course.folder).void(2))[1] == score


@pytest.mark.parametrize(("share", "stands"), [(1, True), (0.5, True), (0, False)])
def test_a_short_answer_that_was_found_in_one_file_is_not_looked_for_in_the_next(course, share, stands):
    send(course, f"{ANN}.jpg")
    Adjuster(course.folder).mark(ANN, "1a", score := share * points(course, "1a"))
    send(course, f"more/{ANN}-2.jpg")
    assert scores(send(course, f"yet more/{ANN}-3.jpg")) == [score if stands else None, None]


def test_the_way_back_is_given_for_a_late_file_only(course):
    first = course.grade({"a.txt": course.typed(ANN), f"{ANN}.jpg": picture()})
    assert not any("void" in note for note in first.notes)
    assert "void 3` puts the marks back" in send(course, f"late/{ANN}.jpg").notes[-1]


def test_a_reading_stands_too(course):
    send(course, f"{ANN}.jpg")
    Adjuster(course.folder).read(ANN, "1a", course.term)
    assert scores(send(course, f"more/{ANN}-2.jpg")) == [points(course, "1a"), None]


def test_a_mark_that_stood_can_be_changed_and_undone_in_a_running_server(course):
    course.grade({"a.txt": course.typed(ANN, why="The gates.")})
    adjuster, full = Adjuster(course.folder), points(course, "1b")
    adjuster.mark(ANN, "1b", full)
    send(course, f"late/{ANN}.jpg")
    room = Classroom(ExamFolder(course.folder), lambda: adjuster.exam)
    steps = [
        (lambda: adjuster.mark(ANN, "1b", 0, identical=True), 0),
        (adjuster.undo, full),
        (adjuster.undo, None),
    ]
    for step, score in steps:
        room.now()
        graded = step()
        room.reread()
        assert scores(graded)[1] == scores(room.now())[1] == score


def test_a_mark_outlasts_both_a_reassignment_and_a_file(course):
    paper = Adjuster(course.folder).exam.papers[0].id
    course.grade({"a.txt": f"paper: {paper}\n".encode() + course.typed(BO, why="The gates.")})
    Adjuster(course.folder).mark(BO, "1b", full := points(course, "1b"))
    Adjuster(course.folder).reassign(1, ANN)
    assert scores(send(course, f"late/{ANN}.jpg"))[1] == full


def test_a_later_file_of_the_same_name_may_only_add_to_the_first(course):
    send(course, f"收 作业/{ANN}.txt", UNREADABLE)
    graded = send(course, f"补交/{ANN}.txt", course.typed(ANN, term="", why="One more thing."))
    assert (ANN, "1a") in waiting(graded)


def test_a_classmates_mark_does_not_pass_to_an_answer_in_a_photo(course):
    files = {f"{id}/a.txt": course.typed(id, why="见附图") for id in (ANN, BO)}
    sheet = course.grade(files | {f"{ANN}/IMG.jpg": picture()}).to_mark
    fill_in(sheet, {BO: {"points": points(course, "1b")}})
    assert list(waiting(quizgen.grade(course.folder))) == [(ANN, "1b")]


def test_full_marks_that_have_lapsed_keep_no_file_from_the_marker(course, tmp_path):
    course.grade({"a.txt": course.typed(ANN, why="The gates.")})
    adjuster = Adjuster(course.folder)
    adjuster.mark(ANN, "1b", points(course, "1b"))
    sheet = adjuster.correct("1", edited(tmp_path, "explain", ("are small", "are large"))).to_mark
    fill_in(sheet, {ANN: {"points": 0}})
    assert scores(quizgen.grade(course.folder))[1] == 0
    assert scores(send(course, f"late/{ANN}.jpg"))[1] is None


def test_a_classmates_file_of_the_same_name_mends_nothing(course):
    send(course, f"{ANN}/答案.txt", UNREADABLE)
    assert list(waiting(send(course, f"{BO}/答案.txt", course.typed(BO)))) == [(ANN, "1a"), (ANN, "1b")]


def test_points_given_with_the_original_outlast_its_mending(course):
    send(course, f"old/{ANN}.txt", UNREADABLE)
    Adjuster(course.folder).mark(ANN, "1b", 1)
    assert scores(send(course, f"old/{ANN}.txt", course.typed(ANN)))[1] == 1

"""A student whose file can't be read is not absent, and another exam's batch leaves no trace."""

import pytest
from click.testing import CliRunner

import quizgen
from quizgen import QuizgenError
from quizgen.api.teaching.uploads import Upload, grade_uploads
from quizgen.cli import commands
from quizgen.exam.model import Student
from quizgen.files.folder import ExamFolder
from quizgen.files.records import Records
from tests.files.sample import exam, hand_in, zipped
from tests.grading.sitting import make
from tests.grading.test_enclosures import ANN, BO, CAI, Course, picture, waiting

ANNS = f"计科-{ANN}-王芳/答案.txt"


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def with_class(course, files):
    return course.grade({f"{BO}/答案.txt": course.typed(BO), f"{CAI}/答案.txt": course.typed(CAI), **files})


def absent(graded):
    return [paper.student.id for paper in graded.marks.absent]


def old(student):
    return f"paper: ZZZZ-00{student[-1]}\nstudent: {student}\n1a: x\n".encode()


def blank(course):
    return min((course.folder / "handout").glob("*.txt"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (ANNS, f"student: {ANN}\n1a: x\n".encode("utf-16-le")),
        (ANNS, f"student: {ANN}\n1a: x\n".encode("utf-16-be")),
        (ANNS, old(ANN)),
        (ANNS, b""),
        (ANNS, b"1. Sorry that this is late."),
        (ANNS, b"1a: x\n1b: y\n2: B\n"),
        (ANNS, b"student: 9999\n1a: x\n"),
        (ANNS, f"student: {ANN}\nstudent: 7\n".encode()),
        (f"{ANN}/new/a.json", b"{"),
        (f"{ANN}/{BO}.txt", b"1a: x\n1b: y\n"),
        ("answers.txt", old(ANN)),
        ("answers.txt", f"paper: mine\nstudent: {ANN}\n1a: x\n".encode()),
    ],
)
def test_a_file_that_is_set_aside_waits_under_its_student(course, name, content):
    graded = with_class(course, {name: content})
    shown = [name.rpartition("/")[2]]
    assert waiting(graded) == {(ANN, "1a"): shown, (ANN, "1b"): shown}
    assert (absent(graded), graded.refused, graded.notes) == ([], [], [])
    (said,) = graded.in_doubt
    assert said.count(";") >= 2 and f"taken as {ANN}'s" in said
    assert quizgen.grade(course.folder, course.root / "in").recorded == []


def test_a_blank_that_is_kept_is_not_also_said_to_be_skipped(course):
    (note,) = with_class(course, {ANNS: blank(course).read_bytes()}).notes
    assert "nothing is typed" in note and f"taken as {ANN}'s" in note and "skipped" not in note


def test_nothing_more_is_said_of_a_file_once_it_is_void(course):
    held = with_class(course, {ANNS: b"\0\0"}).history.submissions
    quizgen.Adjuster(course.folder).void(*(number for number, one in held.items() if one.enclosure))
    assert with_class(course, {f"late/{ANNS}": course.typed(ANN)}).set_aside == []


def test_the_marker_can_open_it(course):
    with_class(course, {ANNS: old(ANN)})
    assert [file.read_bytes() for file in (course.folder / "marking").rglob("*.txt")] == [old(ANN)]


def test_a_tables_row_is_kept_without_the_classmates_rows(course):
    graded = course.grade({"all.csv": f"student,paper,1a\n{ANN},ZZZZ-001,mine\n{BO},,theirs\n".encode()})
    assert absent(graded) == [CAI]
    kept = Records(ExamFolder(course.folder).records).original(2)
    assert b"mine" in kept and b"theirs" not in kept
    mended = course.grade({"all.csv": f"student,paper,1a\n{ANN},,mine\n{BO},,theirs\n".encode()})
    assert waiting(mended) == {}


def test_a_blank_is_kept_only_where_a_student_sent_it(course):
    content = blank(course).read_bytes()
    assert absent(with_class(course, {blank(course).name: content})) == [ANN]
    assert absent(with_class(course, {f"{BO}/{blank(course).name}": content})) == [ANN]
    assert absent(with_class(course, {f"{ANN}/{blank(course).name}": content})) == []


@pytest.mark.parametrize("name", [ANNS, f"{ANN}.txt", "王芳/作业/a.txt"])
def test_answers_with_no_heading_are_read_where_their_place_names_the_student(course, name):
    graded = with_class(course, {name: f"1a: {course.term}\n1b: Because.\n".encode()})
    assert graded.set_aside == []
    assert graded.marks.totals[ANN].score == graded.marks.totals[BO].score > 0
    assert quizgen.grade(course.folder, course.root / "in").recorded == []


def test_lying_beside_a_students_file_names_nobody(course):
    graded = course.grade({"王芳/a.txt": course.typed(BO), "王芳/b.txt": b"1a: x\n1b: y\n"})
    assert (absent(graded), waiting(graded), len(graded.refused)) == ([ANN, CAI], {}, 1)


def test_a_mended_file_takes_the_place_of_the_one_that_was_kept(course):
    with_class(course, {ANNS: old(ANN)})
    graded = with_class(course, {ANNS: course.typed(ANN)})
    assert (waiting(graded), graded.marks.totals[ANN]) == ({}, graded.marks.totals[BO])


def test_last_weeks_files_beside_this_weeks_hold_nothing(course):
    files = {
        f"{id}/{name}.txt": text(id) for id in (ANN, BO) for name, text in (("a", old), ("b", course.typed))
    }
    graded = course.grade(files)
    assert (absent(graded), waiting(graded), len(graded.refused)) == ([CAI], {}, 2)


def test_a_few_strays_of_another_exam_hold_up_nobody_else(course):
    files = {f"{id}/a.txt": old(id) for id in (ANN, BO)} | {f"{CAI}/a.txt": course.typed(CAI)}
    assert CAI in course.grade(files).marks.totals


def test_another_exams_batch_records_nothing(course):
    files = {f"{id}/{name}.txt": old(id) for id in (ANN, BO) for name in "abc"}
    files |= {f"{ANN}/1b.jpg": picture(), f"{BO}/a.rar": b"Rar!", f"{CAI}/a.txt": course.typed(CAI)}
    folder = ExamFolder(course.folder)
    with pytest.raises(QuizgenError, match="6 of 7 submissions name exam ZZZZ"):
        course.grade(files)
    with pytest.raises(QuizgenError, match="none of it was recorded"):
        grade_uploads(folder, folder.load(), [Upload("all.zip", zipped(files))], lambda *_: None)
    assert not folder.records.exists()

    assert quizgen.grade(course.folder, course.root / "in" / CAI).recorded == [1]
    again = course.grade(files)
    assert (again.recorded, len(again.refused), absent(again)) == ([], 1, [ANN, BO])


@pytest.mark.parametrize(("lines", "is_suggested"), [("a 7\nb 7", False), ("1a: 7\nok\n1b: 7\nok", True)])
def test_confirm_is_suggested_only_where_there_are_answers_to_mark(tmp_path, lines, is_suggested):
    made = make(tmp_path, "layers", students=1)
    (tmp_path / "a.txt").write_text(f"student: 0001\n{lines}\n")
    said = CliRunner().invoke(commands, ["grade", str(made.folder), str(tmp_path / "a.txt")]).output
    assert "2 answers" in said and ("confirm 1" in said) == is_suggested


@pytest.mark.parametrize("name", ["李伟东.txt", "李伟收/答案.txt"])
def test_answers_under_a_longer_name_are_not_marked_as_the_students(course, name):
    graded = course.grade({name: b"1a: x\n1b: y\n", "b.txt": course.typed(BO)})
    assert set(waiting(graded)) == {(CAI, "1a"), (CAI, "1b")}


@pytest.mark.parametrize("name", ["1.txt", "1班/答案.txt"])
def test_a_short_number_in_its_name_gives_answers_to_nobody(name):
    class_ = exam([Student("1", "王芳"), Student("2", "李伟")], parts={"1": ("choice", "B")})
    assert hand_in({name: "1: A\n"}, class_).received == []

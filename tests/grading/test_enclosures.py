"""Work that was handed in beside the answers is never a silent zero."""

import zipfile
from io import BytesIO

import pytest
from click.testing import CliRunner
from PIL import Image, ImageDraw

import quizgen
from quizgen import Adjuster, QuizgenError
from quizgen.api.teaching.classroom import Classroom
from quizgen.cli import commands
from quizgen.files.folder import ExamFolder
from tests.files.sample import zipped
from tests.grading.sitting import BANK, key_of
from tests.grading.test_sheets import cells_of, fill_in

ANN, BO, CAI = "2024001", "2024002", "2024003"


def picture(seed=0):
    image = Image.new("RGB", (600, 400), "white")
    ImageDraw.Draw(image).ellipse((50, 50, 400 + seed, 350), outline="black", width=9)
    image.save(file := BytesIO(), "JPEG")
    return file.getvalue()


class Course:
    """1a is a term, and 1b is open."""

    def __init__(self, root, **options):
        roster = root / "roster.csv"
        roster.write_text(f"student,name\n{ANN},王芳\n{BO},王芳芳\n{CAI},李伟\n", encoding="utf-8")
        options.setdefault("pdf", False)
        made = quizgen.make(
            only="explain", n=1, bank=BANK, seed=1, roster=roster, out=root / "exam", **options
        )
        self.root, self.folder, self.term = root, made.folder, key_of(made.papers[0].parts[0])

    def typed(self, student, term=None, why=""):
        return f"student: {student}\n1a: {self.term if term is None else term}\n1b: {why}\n".encode()

    def write(self, files):
        for name, content in files.items():
            (path := self.root / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return self.root / "in"

    def grade(self, files):
        return quizgen.grade(self.folder, self.write(files))


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def waiting(graded):
    """By student and label, the names of the files that the marker is shown."""
    marks = ((one.student.id, mark) for one in graded.marks.students for mark in one.marks)
    return {(id, m.part.label): [file.name for file in m.enclosures] for id, m in marks if m.pending}


@pytest.mark.parametrize(
    ("answers", "file"),
    [
        ("a/答题.txt", "a/1b.jpg"),
        ("a/答题.txt", "a/photos/IMG_0002.JPG"),
        ("a/答题.txt", "a/作图.pdf"),
        ("a/答题.txt", "a/作图.docx"),
        ("a/答题.txt", "a/photo.heic"),
        ("a/答题.txt", "a/net.graffle"),
        ("a/答题.txt", "a/damaged.zip"),
        (f"{ANN}/答题.txt", f"{ANN}/作图.xlsx"),
        ("a.txt", "a.png"),
        ("a.txt", f"作业{ANN}_1.jpg"),
        ("a.txt", "王芳的图.jpg"),
        ("a.txt", f"{ANN}/IMG.jpg"),
        ("wang_55_1_a.txt", "wang_55_2_IMG.jpg"),
    ],
)
def test_a_students_file_holds_their_blank_drawing_and_nobody_elses(course, answers, file):
    graded = course.grade({answers: course.typed(ANN), file: picture(), "b.txt": course.typed(BO)})
    shown = file.rpartition("/")[2].removeprefix("wang_55_2_")
    assert waiting(graded) == waiting(quizgen.grade(course.folder)) == {(ANN, "1b"): [shown]}
    assert quizgen.grade(course.folder, course.root / "in").recorded == []


def test_the_marker_gets_every_file_and_the_mark_counts(course):
    files = {"a/x.txt": course.typed(ANN, why="见附图"), "a/第1题.jpg": picture(), "a/run.exe": b"MZ"}
    sheet = course.grade(files).to_mark
    (cell,) = (cell for cell in cells_of(sheet)[2] if cell.startswith("见附图"))
    copies = [sheet.parent / line.split()[1] for line in cell.splitlines()[1:]]
    assert [(copy.suffix, copy.read_bytes()) for copy in copies] == [(".jpg", picture()), (".bin", b"MZ")]
    assert any(name.startswith("xl/media/") for name in zipfile.ZipFile(sheet).namelist())
    fill_in(sheet, {ANN: {"points": 1}})
    (one,) = quizgen.grade(course.folder).marks.students
    assert (one.marks[1].score, one.pending) == (1, 0)
    assert "data:image/jpeg" not in (course.folder / f"results/feedback/{ANN}.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "term", "labels"),
    [
        ("1b.jpg", "", ["1b"]),
        ("IMG.jpg", "", ["1a", "1b"]),
        ("IMG.jpg", "dropout", ["1b"]),
        ("1b.jpg", "见附图", ["1a", "1b"]),
    ],
)
def test_which_other_answers_a_file_may_hold(course, name, term, labels):
    graded = course.grade({"a/x.txt": course.typed(ANN, term, "Below."), f"a/{name}": picture()})
    assert [label for _, label in waiting(graded)] == labels


def test_a_second_picture_is_shown_beside_the_one_that_is_named(course):
    graded = course.grade({"x.txt": course.typed(ANN, why="p.jpg"), "p.jpg": picture(), "q.jpg": picture(9)})
    assert waiting(graded) == {(ANN, "1b"): ["q.jpg"]}
    assert graded.marks.students[0].marks[1].picture


def test_a_student_who_sent_only_a_document_is_not_absent(course):
    graded = course.grade({f"{CAI}/答案.docx": b"PK"})
    assert waiting(graded) == {(CAI, "1a"): ["答案.docx"], (CAI, "1b"): ["答案.docx"]}
    assert graded.to_mark


@pytest.mark.parametrize(("why", "late"), [("", "a/IMG.jpg"), ("", f"{ANN}.jpg"), ("net.jpg", "net.jpg")])
def test_a_late_picture_reopens_the_answer(course, why, late):
    course.grade({"a/x.txt": course.typed(ANN, why=why), "b/x.txt": course.typed(BO)})
    assert waiting(Adjuster(course.folder).mark(ANN, "1b", 0)) == {}
    graded = quizgen.grade(course.folder, course.write({late: picture()}) / late)
    assert waiting(graded) == {(ANN, "1b"): [late.rpartition("/")[2]]}
    assert not graded.marks.students[0].marks[1].doubt


def test_a_picture_that_names_nobody_holds_blank_drawings_until_it_is_placed(course):
    graded = course.grade({"a.txt": course.typed(ANN), "b.txt": course.typed(BO), "IMG_1.jpg": picture()})
    assert waiting(graded) == {(ANN, "1b"): [], (BO, "1b"): []}
    said = CliRunner().invoke(commands, ["grade", str(course.folder)]).output
    assert "IMG_1.jpg" in said and "reassign 3 STUDENT" in said and "confirm" not in said
    adjuster = Adjuster(course.folder)
    with pytest.raises(QuizgenError, match="no student has the ID"):
        adjuster.reassign(3, "2024009")
    assert waiting(adjuster.reassign(3, BO)) == {(BO, "1b"): ["IMG_1.jpg"]}
    assert waiting(adjuster.void(3)) == waiting(course.grade({})) == {}


@pytest.mark.parametrize("void_first", [False, True])
def test_points_given_while_a_file_was_nobodys_stay_when_it_is_void(course, void_first):
    files = {"a.txt": course.typed(ANN), "b.txt": course.typed(BO), "IMG_1.jpg": picture()}
    sheet, exam = course.grade(files).to_mark, Adjuster(course.folder).exam
    copy, room = sheet.with_name("mine.xlsx"), Classroom(ExamFolder(course.folder), lambda: exam)
    fill_in(sheet, {ANN: {"points": 1}}, course.root / copy.name)
    if void_first:
        Adjuster(course.folder).void(3)
    room.now()
    (course.root / copy.name).rename(copy)
    graded = quizgen.grade(course.folder) if void_first else Adjuster(course.folder).void(3)
    room.reread()
    for marks in (graded.marks, room.now().marks):
        assert [(one.marks[1].score, one.pending) for one in marks.students] == [(1, 0), (0, 0)]


def test_a_file_follows_the_answers_that_it_came_with(course):
    paper = Adjuster(course.folder).exam.papers[0].id
    course.grade({"a/x.txt": f"paper: {paper}\n".encode() + course.typed(BO), "a/1b.jpg": picture()})
    assert waiting(Adjuster(course.folder).reassign(1, ANN)) == {(ANN, "1b"): ["1b.jpg"]}


def test_beside_a_file_that_is_named_alone_only_what_is_plainly_the_students_is_taken(course):
    folder = course.write({"x.txt": course.typed(ANN), "1b.jpg": picture(), "holiday.jpg": picture(5)})
    assert waiting(quizgen.grade(course.folder, folder / "x.txt")) == {(ANN, "1b"): ["1b.jpg"]}


def test_a_file_too_large_to_keep_still_holds_the_drawing(course, monkeypatch):
    monkeypatch.setattr("quizgen.files.enclosures.MAX_PICTURE_BYTES", 10)
    graded = course.grade({"x.txt": course.typed(ANN), "1b.jpg": picture()})
    assert waiting(graded) == {(ANN, "1b"): ["1b.jpg"]}
    assert "only its name is kept" in graded.set_aside[0]


def test_with_answer_sheets_a_drawing_is_kept_and_a_sheet_is_only_read(tmp_path):
    pytest.importorskip("cv2")
    course = Course(tmp_path, pdf=True, answer_sheet=True)
    folder = course.write({"a/x.txt": course.typed(ANN), "a/1b.jpg": picture(), "b/x.txt": course.typed(BO)})
    sheet = next(course.folder.glob("keys/*3.sheet.pdf"))
    (folder / f"{CAI}.pdf").write_bytes(sheet.read_bytes() + b"\n")
    for _ in range(2):
        shown = waiting(quizgen.grade(course.folder, folder))
        assert {place: files for place, files in shown.items() if files} == {(ANN, "1b"): ["1b.jpg"]}
        assert (BO, "1b") not in shown


def test_a_scan_for_an_exam_without_sheets_is_told_the_cause(course):
    scan = course.write({"scan.pdf": b"%PDF"}) / "scan.pdf"
    with pytest.raises(QuizgenError, match="this exam has no answer sheets"):
        quizgen.grade(course.folder, scan)


def test_a_drawing_that_is_kept_is_not_also_listed_as_unrecognised(tmp_path):
    pytest.importorskip("cv2")
    course = Course(tmp_path, pdf=True, answer_sheet=True)
    graded = course.grade({"a.txt": course.typed(ANN), f"{ANN}.jpg": picture()})
    assert (waiting(graded), graded.set_aside) == ({(ANN, "1b"): [f"{ANN}.jpg"]}, [])
    (problem,) = course.grade({"b.txt": course.typed(BO), "IMG.jpg": picture(1)}).set_aside
    assert "IMG.jpg: nothing says whose this is" in problem and "scan it again" in problem


def test_a_kept_file_takes_no_message_of_one_whose_name_starts_like_its_own(course):
    files = {f"{ANN}.doc": b"x", f"{ANN}.doc:old.rar": b"y"}
    (archive := course.root / "in.zip").write_bytes(zipped(files))
    said = quizgen.grade(course.folder, archive).set_aside
    assert [("as plain text" in one, "only zip" in one) for one in said] == [(True, False), (False, True)]

"""Word documents, from handing in to the marker."""

import io
import zipfile

import pytest
from PIL import Image

import quizgen
from quizgen import Adjuster
from quizgen.files.enclosures import with_loose_files
from quizgen.files.folder import ExamFolder
from quizgen.files.records import History, Records
from quizgen.grading.enclosures import with_enclosures
from tests.files.sample import CLASS, exam, zipped
from tests.files.sample import hand_in as hand_in_to
from tests.files.test_word import EQUATION, INLINE, run, word
from tests.grading.sitting import hand_in, key_of, make
from tests.grading.test_enclosures import ANN, BO, Course, picture, waiting
from tests.grading.test_late_files import scores, send


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def answers(course, *more, **typed):
    return word(course.typed(ANN, **typed).decode(), *more)


def test_plain_text_needs_no_person(course):
    graded = course.grade({"答案.docx": answers(course)})
    assert (scores(graded), graded.recorded, graded.set_aside) == ([2, 0], [1], [])


def test_a_picture_that_it_names_is_attached(course):
    graded = course.grade({"a/x.docx": answers(course, why="p.jpg"), "a/p.jpg": picture()})
    assert graded.marks.students[0].marks[1].picture


def test_what_is_not_read_reaches_the_marker_even_if_confirmed(course):
    content = word(f"student: {ANN}", run("1a: dropout") + EQUATION, "1b:", INLINE)
    graded = course.grade({"答案.docx": content})
    shown = {(ANN, "1a"): ["答案.docx"], (ANN, "1b"): ["答案.docx"]}
    assert waiting(graded) == waiting(Adjuster(course.folder).confirm(1)) == shown
    assert (len(graded.in_doubt), graded.refused, graded.notes) == (1, [], [])
    assert [file.read_bytes() for file in (course.folder / "marking").rglob("*.docx")] == [content]
    Adjuster(course.folder).mark(ANN, "1a", 1)
    again = course.grade({})
    assert (again.recorded, scores(again)) == ([], [1, None])
    assert Adjuster(course.folder).void(1).marks.students == ()


def drawing(colour):
    Image.new("RGB", (60, 40), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def pasted(*things):
    """Each is a paragraph, or a picture that is pasted under the one before."""

    def add(document):
        for one in things:
            document.add_picture(io.BytesIO(one)) if isinstance(one, bytes) else document.add_paragraph(one)

    return word(edit=add)


def pictures_shown(graded, folder):
    records = Records(ExamFolder(folder).records)
    return {
        mark.part.label: [records.file(one.sha256) for one in mark.enclosures if one.is_picture]
        for student in graded.marks.students
        for mark in student.waiting
    }


def test_a_pasted_picture_is_shown_with_its_part(course):
    red = drawing("red")
    graded = course.grade({"答案.docx": pasted(f"student: {ANN}", f"1a: {course.term}", "1b: Thus:", red)})
    assert pictures_shown(graded, course.folder) == {"1b": [red]}
    assert [file.read_bytes() for file in (course.folder / "marking").rglob("*.png")] == [red]
    assert pictures_shown(again := course.grade({}), course.folder) == {"1b": [red]}
    assert again.recorded == [] and Adjuster(course.folder).void(1).marks.students == ()


def files_shown(content, *kinds):
    made = exam(CLASS, parts={str(number): (kind, 0) for number, kind in enumerate(kinds, 1)})
    read, kept = with_loose_files(hand_in_to({"a.docx": content}, made), made, History()).received
    given = with_enclosures(read.submission.answers, made.papers[0], [kept.submission.enclosure], False)
    return {label: [kept.pictures[one.sha256] for one in a.enclosures] for label, a in given.items()}


def test_each_drawing_shows_its_own_pictures():
    red, green, blue = map(drawing, ("red", "green", "blue"))
    content = pasted("student: 00731", "1:", red, green, "2: Words.", "3:", blue)
    shown = files_shown(content, "open", "open", "open")
    assert shown == {"1": [red, green, content], "2": [content], "3": [blue, content]}


def test_a_parts_own_picture_comes_first_as_the_marking_sheet_shows_only_one():
    logo, red, green = map(drawing, ("black", "red", "green"))
    content = pasted(logo, "student: 00731", "1:", red, "2:", green)
    assert files_shown(content, "open", "integer")["2"][0] == green


def test_a_logo_comes_after_a_drawing_in_a_table():
    logo, red = drawing("black"), drawing("red")

    def add(document):
        document.add_picture(io.BytesIO(logo))
        document.add_paragraph("student: 00731\n1:")
        document.add_table(1, 1).cell(0, 0).paragraphs[0].add_run().add_picture(io.BytesIO(red))

    content = word(edit=add)
    assert files_shown(content, "open") == {"1": [content, red, logo]}


def test_line_separators_in_pasted_text_move_no_picture():
    content = pasted("student: 00731", "1: One\u2028two\u2028three", "2:", red := drawing("red"))
    assert files_shown(content, "open", "open") == {"1": [content], "2": [red, content]}


def test_the_pictures_of_one_that_is_no_answer_file_are_shown(course):
    red = drawing("red")
    graded = course.grade({"a.txt": course.typed(ANN), "作图.docx": pasted(f"学号：{ANN}", red)})
    assert pictures_shown(graded, course.folder) == {"1b": [red]}


def test_a_lost_picture_costs_no_answers(course):
    whole = zipfile.ZipFile(
        io.BytesIO(pasted(f"student: {ANN}", f"1a: {course.term}", "1b:", drawing("red")))
    )
    content = zipped({name: whole.read(name) for name in whole.namelist() if "media" not in name})
    graded = course.grade({"a.docx": content})
    assert (scores(graded)[0], waiting(graded)) == (2, {(ANN, "1b"): ["a.docx"]})


def test_one_that_is_no_answer_file_is_kept_under_the_id_that_it_states(course):
    graded = course.grade({"b.txt": course.typed(BO), "作图.docx": word(f"学号：{ANN}", INLINE)})
    assert waiting(graded) == {(ANN, "1a"): ["作图.docx"], (ANN, "1b"): ["作图.docx"]}


def test_one_that_was_set_aside_can_be_mended(course):
    send(course, f"{ANN}.docx", word("paper: mine", course.typed(ANN).decode()))
    assert scores(send(course, f"{ANN}.docx", answers(course))) == [2, 0]


def test_with_no_roster_a_few_answers_are_the_students_own(tmp_path):
    made = make(tmp_path, "conv")
    file = hand_in(tmp_path, made.papers[0], "002").with_name("001.docx")
    file.write_bytes(word(f"paper: {made.papers[0].id}\nstudent: 001\n1a: {key_of(made.papers[0].parts[0])}"))
    totals = quizgen.grade(made.folder, file.parent).marks.totals
    assert {id: total.score for id, total in totals.items()} == {"001": 2, "002": 6}


@pytest.mark.parametrize("name", ["0 working.docx", "working.docx"])
def test_with_no_roster_a_few_lines_beside_the_answers_are_no_second_submission(tmp_path, name):
    made = make(tmp_path, "conv")
    hand_in(tmp_path, made.papers[0], "002")
    file = hand_in(tmp_path, made.papers[0], "001").with_name(name)
    file.write_bytes(word(f"paper: {made.papers[0].id}\nstudent: 001\n1a: {key_of(made.papers[0].parts[0])}"))
    graded = quizgen.grade(made.folder, file.parent)
    assert (scores(graded), waiting(graded)) == ([2, 2, 2], {})
    assert "taken as 001's" in graded.set_aside[0]


def test_an_essay_sent_beside_the_answers_is_no_second_submission(course):
    essay = word(f"paper: {Adjuster(course.folder).exam.papers[0].id}\nstudent: {ANN}\n1b: The gates.")
    graded = course.grade({"a/x.txt": course.typed(ANN), "a/essay.docx": essay})
    assert (scores(graded)[0], waiting(graded)) == (2, {(ANN, "1b"): ["essay.docx"]})


@pytest.mark.parametrize("more", [(), (INLINE,)])
def test_one_that_was_marked_unread_keeps_its_marks_until_it_is_voided(course, monkeypatch, more):
    with monkeypatch.context() as unable:
        unable.setattr("quizgen.files.intake.word.package.MAX_PARTS", 0)
        course.grade({f"{ANN}.docx": answers(course, *more)})
    Adjuster(course.folder).mark(ANN, "1a", 1)
    again = course.grade({})
    assert (scores(again), again.recorded, again.set_aside) == ([1, None], [], [])
    Adjuster(course.folder).void(1)
    graded = quizgen.grade(course.folder, course.root / "in")
    assert (scores(graded)[0], waiting(graded)) == (2, {(ANN, "1b"): [f"{ANN}.docx"]} if more else {})


def test_a_mark_stands_when_a_document_is_recorded_again_with_its_pictures(course, monkeypatch):
    content = pasted(drawing("red"))
    with monkeypatch.context() as unable:
        unable.setattr("quizgen.files.intake.word.package.MAX_PICTURE_BYTES", 0)
        course.grade({"a.txt": course.typed(ANN), "b.txt": course.typed(BO), "作图.docx": content})
    Adjuster(course.folder).reassign(3, ANN)
    Adjuster(course.folder).mark(ANN, "1b", 0.5)
    graded = send(course, f"{ANN}.docx", content)
    assert (graded.recorded, scores(graded)) == ([4], [2, 0.5])

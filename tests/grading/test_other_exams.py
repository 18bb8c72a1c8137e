"""Another exam's folder, met while a folder or a zip is swept for answers."""

import shutil

import pytest

import quizgen
from tests.files.sample import zipped
from tests.grading.test_enclosures import ANN, BO, CAI, Course, picture, waiting
from tests.grading.test_set_aside import absent


@pytest.fixture
def course(tmp_path):
    (tmp_path / "old").mkdir()
    shutil.copytree(Course(tmp_path / "old").folder, tmp_path / "in" / "draft")
    return Course(tmp_path)


def on_own_paper(course, student, **typed):
    paper = next(p for p in quizgen.Adjuster(course.folder).exam.papers if p.student.id == student)
    return f"paper: {paper.id}\n".encode() + course.typed(student, **typed)


@pytest.mark.parametrize("form", ["folder", "zip", "handouts"])
def test_it_is_passed_over_with_one_note(course, form):
    draft, files = course.root / "in" / "draft", {"a.txt": course.typed(ANN)}
    inside = {f"draft/{p.relative_to(draft)}": p.read_bytes() for p in draft.rglob("*") if p.is_file()}
    if form != "folder":
        shutil.rmtree(draft)
    if form == "zip":
        files["all.zip"] = zipped(inside)
    if form == "handouts":
        files |= {name: content for name, content in inside.items() if "handout" in name}
    graded = course.grade(files)
    assert (absent(graded), graded.recorded, graded.set_aside) == ([BO, CAI], [1], [])
    (note,) = graded.notes
    assert "draft" in note and note.endswith("skipped another exam's files")
    assert [page.stem for page in (course.folder / "results/feedback").glob("*.html")] == [ANN]


def test_other_work_in_it_is_named_and_not_recorded(course):
    blank = max((course.root / "in/draft/handout").glob("*.txt"))
    filled = blank.read_bytes().replace(b"1a: ", b"1a: x")
    files = {f"draft/handout/{blank.name}": filled, f"draft/answers/{BO}.jpg": picture()}
    graded = course.grade({"a.txt": course.typed(ANN), "draft/keys/mine.txt": course.typed(BO), **files})
    (note,) = graded.notes
    assert absent(graded) == [BO, CAI]
    assert f"(answers/{BO}.jpg, handout/{blank.name}, keys/mine.txt)" in note


@pytest.mark.parametrize("place", ["", "handout/", "keys/", "late/"])
def test_this_exams_answers_in_it_are_read(course, place):
    files = {"b.txt": on_own_paper(course, BO, why="p.jpg"), "p.jpg": picture()}
    files.pop("p.jpg" if place == "keys/" else "", None)
    graded = course.grade({f"draft/{place}{name}": content for name, content in files.items()})
    (one,) = graded.marks.students
    assert (one.student.id, one.marks[0].verdict) == (BO, "correct")
    assert bool(one.marks[1].picture) == ("p.jpg" in files)


def test_a_folder_of_this_exams_answers_in_it_is_taken_whole(course):
    graded = course.grade({"draft/late/b.txt": on_own_paper(course, BO), f"draft/late/{CAI}.pdf": b"%PDF"})
    assert set(waiting(graded)) == {(CAI, "1a"), (CAI, "1b")}


def test_answers_saved_among_the_exams_own_keys_are_read(course):
    (course.folder / "keys" / "王芳.txt").write_bytes(course.typed(ANN))
    assert absent(quizgen.grade(course.folder, course.folder)) == [BO, CAI]

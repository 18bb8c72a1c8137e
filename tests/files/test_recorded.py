"""Grading the same file again changes nothing, even if quizgen has since learnt to read it otherwise."""

import pytest

import quizgen
from quizgen.files.intake.draft import Collector
from tests.grading.sitting import hand_in, make, scores
from tests.grading.test_enclosures import picture


@pytest.mark.parametrize("is_void", [False, True])
def test_a_file_keeps_its_recorded_reading(tmp_path, monkeypatch, is_void):
    made = make(tmp_path, "layers", students=1)
    file = hand_in(tmp_path, made.papers[0])
    with monkeypatch.context() as earlier_version:
        earlier_version.setattr(Collector, "finish", lambda self: {})
        quizgen.grade(made.folder, file)
    if is_void:
        quizgen.Adjuster(made.folder).void(1)
    again = quizgen.grade(made.folder, file)
    assert (again.recorded, scores(again)) == ([], [] if is_void else [0])


def test_a_picture_that_comes_late_is_attached(tmp_path):
    made = make(tmp_path, "explain", students=1)
    file = hand_in(tmp_path, made.papers[0], why="p.jpg")
    quizgen.grade(made.folder, file)
    file.with_name("p.jpg").write_bytes(picture())
    assert quizgen.grade(made.folder, file).history.submissions[2].answers["1b"].picture
    assert quizgen.grade(made.folder, file).recorded == []


def test_the_same_file_from_two_students_is_the_work_of_each(tmp_path):
    made = make(tmp_path, "layers", students=2)
    for paper in made.papers:
        (folder := tmp_path / paper.id).mkdir()
        (folder / "a.txt").write_text("".join(f"{part.label}: 7\n" for part in paper.parts))
        graded = quizgen.grade(made.folder, folder)
    assert [one.name for one in graded.history.submissions.values()] == ["学生1", "学生2"]

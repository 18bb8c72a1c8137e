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


def test_pictures_that_change_places_are_new_work(tmp_path):
    made = make(tmp_path, "explain", students=1)
    (paper,) = made.papers
    file = hand_in(tmp_path, paper, **{part.name: f"{part.label}.jpg" for part in paper.parts})
    for number, labels in enumerate([("1a", "1b"), ("1b", "1a")], 1):
        for label, tail in zip(labels, (b"one", b"two"), strict=True):
            file.with_name(f"{label}.jpg").write_bytes(picture() + tail)
        assert quizgen.grade(made.folder, file).recorded == [number]


def test_yaml_for_a_class_is_read_anew_once_its_indentation_is_mended(tmp_path):
    made, file = make(tmp_path, "layers", students=2), tmp_path / "class.yaml"
    for indent in ("", "  "):
        file.write_text(f"- student: 0001\n  1:\n    a: 3\n  {indent}b: 4\n- student: 0002\n  1a: 5\n")
        graded = quizgen.grade(made.folder, file)
    assert graded.recorded == [3]
    assert graded.history.submissions[3].answers["1b"].typed == "4"


def test_yaml_that_was_saved_as_text_is_read_anew_once_it_is_renamed(tmp_path):
    made, file = make(tmp_path, "layers", students=1), tmp_path / "a.txt"
    file.write_text("student: 0001\n1: {a: 3, b: 4}\n")
    quizgen.grade(made.folder, file)
    graded = quizgen.grade(made.folder, file.rename(file.with_suffix(".yaml")))
    assert graded.history.submissions[2].answers["1b"].typed == "4"


def test_a_name_that_turns_out_to_be_a_classmates_raises_its_doubt(tmp_path):
    made, file = make(tmp_path, "layers", students=1), tmp_path / "a.txt"
    file.write_text("student: 0001\nname: Zed\n1a: 3\n1b: 4\n")
    quizgen.grade(made.folder, file)
    quizgen.add_papers(made.folder, students=[("0009", "Zed")], pdf=False)
    assert "two different students" in "".join(quizgen.grade(made.folder, file).set_aside)
    assert quizgen.grade(made.folder, file).recorded == []

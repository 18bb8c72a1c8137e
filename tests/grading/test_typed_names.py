"""A teacher may type an ID or a paper as loosely as a student may."""

import pytest

import quizgen
from quizgen.files.exports.formats.pdf import papers_named
from quizgen.files.folder import ExamFolder
from tests.grading.sitting import hand_in, make


@pytest.fixture
def made(tmp_path):
    made = make(tmp_path, "layers", students=2, spares=1)
    hand_in(tmp_path, made.papers[0])
    hand_in(tmp_path, made.papers[2], student="999")
    quizgen.grade(made.folder, tmp_path / "answers")
    return made


@pytest.mark.parametrize("typed", ["０００２", "2", " 0002.0"])
def test_reassigning_a_spare_invents_no_student(made, typed):
    assert set(quizgen.Adjuster(made.folder).reassign(2, typed).marks.totals) == {"0001", "0002"}


def test_a_mark_reaches_an_id_without_its_zeros(made):
    (change,) = quizgen.Adjuster(made.folder).mark("1", "layers.one", 0).changes
    assert change.student == "0001"


def test_a_paper_is_found_however_it_is_typed(made):
    for typed in ("3", f"{made.exam.id.lower()}-3"):
        assert papers_named(ExamFolder(made.folder), made.exam, [typed]) == [made.papers[2]]
        assert quizgen.Adjuster(made.folder).award("1", paper=typed).decided


def test_a_number_that_is_one_students_id_and_anothers_paper_is_refused(tmp_path):
    (tmp_path / "roster.csv").write_text("student\n02\n01\n", encoding="utf-8")
    made = make(tmp_path, "layers", roster=tmp_path / "roster.csv")
    assert papers_named(ExamFolder(made.folder), made.exam, ["01"]) == [made.papers[1]]
    with pytest.raises(quizgen.QuizgenError, match="no paper or student `1`"):
        papers_named(ExamFolder(made.folder), made.exam, ["1"])


def test_a_student_who_was_taken_for_another_can_be_set_apart(tmp_path):
    made = make(tmp_path, "layers", students=1, spares=1)
    hand_in(tmp_path, made.papers[0])
    hand_in(tmp_path, made.papers[1], student="1")
    assert set(quizgen.grade(made.folder, tmp_path / "answers").marks.totals) == {"0001"}
    assert set(quizgen.Adjuster(made.folder).reassign(2, "1").marks.totals) == {"0001", "1"}


def test_a_teachers_dash_counts(made):
    with pytest.raises(quizgen.QuizgenError, match="nothing has been handed in by `00-01`"):
        quizgen.Adjuster(made.folder).mark("00-01", "layers.one", 0)

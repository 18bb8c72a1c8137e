"""An ID that is typed on an unnamed paper, and that the records already have in another spelling."""

from contextlib import closing

import pytest

import quizgen
from quizgen.api.sitting import Edit, Sitting
from tests.web.sitting_exam import graded, make_exam


@pytest.fixture
def sitting(tmp_path):
    with closing(Sitting(make_exam(tmp_path))) as sitting:
        sitting.open_now()
        file = tmp_path / "a.txt"
        file.write_text(f"paper: {sitting.exam.papers[2].id}\nstudent: 0123\nname: Bo\n1a: 42", "utf-8")
        quizgen.grade(tmp_path / "exam", file)
        yield sitting


def present(tmp_path):
    return {student: total for student, total in graded(tmp_path / "exam").items() if total[0] != "absent"}


def sit(sitting, answer, name="Bo"):
    desk = sitting.desk(sitting.standings()[2].seat.token)
    desk.start("123", name)
    desk.submit({"1a": Edit(answer, 1)})
    sitting.close_now()
    sitting.release()
    return desk


@pytest.mark.parametrize("answer", ["42", "42.0"])
def test_it_is_one_student_who_sees_their_marks(sitting, tmp_path, answer):
    desk = sit(sitting, answer)
    assert present(tmp_path) == {"0123": ("1", "0")}
    assert desk.marks().score == 1
    assert sitting.attendance(sitting.standings()).counts["submitted"] == 1


def test_the_other_submission_is_never_shown_where_it_differs(sitting, tmp_path):
    desk = sit(sitting, "7")
    assert present(tmp_path) == {"0123": ("0", "1")}
    assert desk.marks() is None
    quizgen.Adjuster(tmp_path / "exam").choose(2)
    assert desk.marks().marks[0].typed == "7"


def test_another_name_is_another_student(sitting, tmp_path):
    assert sit(sitting, "7", name="Cy").marks().score == 0
    assert present(tmp_path).keys() == {"0123", "123"}

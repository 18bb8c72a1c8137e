"""Whose a file is, when it doesn't say so itself."""

import pytest

from quizgen.exam.model import Student
from quizgen.files.intake.pictures import MISSING
from quizgen.files.intake.senders import Senders
from quizgen.grading.submission import Answer, Submission
from tests.files.sample import CLASS, exam

EXAM = exam((*CLASS, Student("35", "李伟"), Student("00734", "李伟东"), Student("00735")))
NEW = {"new/a/x.txt": {"00731"}, "new/first.txt": {"00732"}, "new/second.txt": {"00734"}}
HELD = [
    Submission("K7Q2-002", "00732", "Li Wei", {"4": Answer("cell.jpg", MISSING)}, "old/b/mine.txt"),
    Submission("K7Q2-005", "00735", "张三", {"4": Answer("gate.jpg")}, "alone.txt"),
]


@pytest.mark.parametrize(
    ("file", "student"),
    [
        ("x/王芳00731.jpg", "00731"), ("x/007310.jpg", None), ("x/k7q2-002.jpg", "00732"),
        ("x/李伟东.jpg", "00734"), ("x/王芳 00732.jpg", "00732"), ("x/p 00731 00732.jpg", None),
        ("x/张三.jpg", "00735"), ("new/a/Li Wei.jpg", "00732"),
        ("new/first.jpg", "00732"), ("new/a/p.jpg", "00731"), ("new/a/img/p.jpg", "00731"),
        ("new/p.jpg", None), ("x/王芳/img/p.jpg", "00731"), ("old/b/p.jpg", "00732"),
        ("old/b/c/p.jpg", None), ("alone.jpg", "00735"), ("p.jpg", None),
        ("x/cell.jpg", "00732"), ("x/gate.jpg", None),
        ("x/35_p.jpg", "35"), ("x/page 35.jpg", None), ("new/a/35.jpg", "00731"),
    ],
)  # fmt: skip
def test_the_first_sign_that_fits_one_student(file, student):
    sender = Senders(EXAM, NEW, HELD).of(file)
    assert (sender and sender.student) == student


def test_work_under_a_mistyped_id_does_not_lend_it_a_classmates_name():
    mistyped = Submission("K7Q2-001", "00732", "王芳", {}, "a/a.txt")
    assert Senders(EXAM, {}, [mistyped]).named_in("王芳.jpg") == "00731"

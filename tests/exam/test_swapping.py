"""What a swap keeps, and what it takes from a bank that has changed since the exam was made."""

import pytest

import quizgen
from quizgen.files.folder import ExamFolder
from tests.authoring import COURSE, write_bank

SQUARE = "given: {n: {between: [2, 40]}}\ntext: Square <<n>>.\nparts: {a: {kind: integer, answer: n * n}}\n"
WIDER = {
    1: COURSE.replace("{title: T}", "{title: T}, u: {title: Roots}"),
    2: COURSE + "  2: {title: Two, topics: {u: {title: Roots}}}\n",
}


def widen(bank, chapter):
    (bank / "course.yaml").write_text(WIDER[chapter], encoding="utf-8")
    (bank / "root.yaml").write_text(f"topic: u\n{SQUARE}", encoding="utf-8")


@pytest.mark.parametrize("chapter", WIDER)
def test_a_question_brings_its_new_topic_with_it(tmp_path, chapter):
    bank = write_bank(tmp_path / "bank", one=SQUARE, two=SQUARE)
    made = quizgen.make(bank=bank, n=2, pdf=False, out=tmp_path / "old")
    widen(bank, chapter)
    new = quizgen.swap(made.folder, 1, replacement="root", bank=bank, pdf=False, out=tmp_path / "new").folder
    (key,) = (new / "keys").glob("*.txt")
    (tmp_path / "7.txt").write_text(key.read_text("utf-8").replace("student:", "student: 7"), "utf-8")
    quizgen.grade(new, tmp_path / "7.txt")
    assert "Roots" in (new / "results/report.html").read_text("utf-8")
    assert ExamFolder(new).load().course.chapter_of == {"t": 1, "u": chapter}


def test_another_questions_topic_may_have_left_the_bank(tmp_path):
    bank = write_bank(tmp_path / "bank", one=SQUARE)
    widen(bank, 2)
    made = quizgen.make(bank=bank, n=2, pdf=False, out=tmp_path / "old")
    later = write_bank(tmp_path / "later", one=SQUARE, two=SQUARE)
    swapped = quizgen.swap(made.folder, 1, bank=later, pdf=False, out=tmp_path / "new")
    assert [slot.template for slot in swapped.exam.slots] == ["two", "root"]


def test_the_new_question_takes_the_points_that_a_blueprint_gave_the_old(tmp_path):
    bank = write_bank(tmp_path / "bank", one=SQUARE, two=SQUARE)
    (tmp_path / "plan.yaml").write_text("sections: [{count: 1, points: 7}]", encoding="utf-8")
    made = quizgen.make(bank=bank, blueprint=tmp_path / "plan.yaml", pdf=False, out=tmp_path / "old")
    swapped = quizgen.swap(made.folder, 1, bank=bank, pdf=False, out=tmp_path / "new")
    assert swapped.papers[0].questions[0].points == 7


def test_a_total_that_rises_is_said(tmp_path):
    parts = ", ".join(f"{name}: {{kind: integer, answer: n + 1, points: 2}}" for name in "abcdefgh")
    long = f"given: {{n: {{between: [2, 40]}}}}\ntext: Add 1 to <<n>>.\nparts: {{{parts}}}\n"
    bank = write_bank(tmp_path / "bank", one=SQUARE.replace("n * n", "n * n, points: 1"), long=long)
    made = quizgen.make(bank=bank, only="one", pdf=False, out=tmp_path / "old")
    swapped = quizgen.swap(made.folder, 1, replacement="long", bank=bank, pdf=False, out=tmp_path / "new")
    assert any("the total rises from 1 to 16" in note for note in swapped.notes)

"""Work that is used again must be exactly what doing it afresh would give."""

import json
import random
import shutil
import zlib
from dataclasses import replace

import pytest

import quizgen
from quizgen import Adjuster
from quizgen.answers import Key
from quizgen.api import marking as on_cores
from quizgen.files.folder import ExamFolder
from quizgen.files.records import Records
from quizgen.grading import marking, recall
from tests.grading.sitting import hand_in, make, scores
from tests.grading.test_decisions import edited


@pytest.fixture
def made(tmp_path):
    made, rng = make(tmp_path, "conv,layers,explain,ideas", students=4, shuffle=True), random.Random(1)
    for paper in made.papers:
        typed = {
            "one": "30",
            "both": "63",
            "memory": "777",
            "side": "很多",
            "why": "Small.",
            "statements": "B",
        }
        hand_in(tmp_path, paper, **{name: text for name, text in typed.items() if rng.random() < 0.7})
    quizgen.grade(made.folder, tmp_path / "answers")
    return made


@pytest.fixture
def marked_afresh(monkeypatch):
    templates, real = [], marking.QuestionMarker

    def counting(exam, question, given):
        templates.append(question.template)
        return real(exam, question, given)

    monkeypatch.setattr(marking, "QuestionMarker", counting)
    return templates


def bodies(made):
    pages = sorted((made.folder / "results" / "feedback").iterdir())
    return {page.name: page.read_bytes().partition(b"</style>")[2] for page in pages}


def test_marks_and_pages_after_each_kind_of_change_are_those_of_a_fresh_start(made, tmp_path):
    adjuster = Adjuster(made.folder)
    for change in (
        lambda: adjuster.mark("0001", "layers.both", 0.5, comment='</section><section data-edition="'),
        lambda: adjuster.mark("0002", "explain.why", 3, identical=True),
        lambda: adjuster.read("0003", "conv.side", "5"),
        lambda: adjuster.accept("layers.one", mistake="no-bias"),
        lambda: adjuster.correct("conv", edited(tmp_path, "conv", ("4 * values", "2 * values"))),
        lambda: adjuster.drop("ideas"),
        lambda: adjuster.award("conv.memory"),
        lambda: quizgen.grade(made.folder, hand_in(tmp_path, made.papers[3], file="again.txt", one="1")),
        lambda: adjuster.choose(5),
        lambda: adjuster.undo(4, 5),
        lambda: adjuster.mark("0002", "layers.one", 1),
        lambda: adjuster.accept("layers.one", mistake="no-bias"),
    ):
        before = bodies(made)
        recalled, pages = change().marks, bodies(made)
        shutil.rmtree(made.folder / "results")
        assert recalled == quizgen.grade(made.folder).marks
        assert pages == bodies(made) != before


def test_only_the_question_that_a_decision_is_about_is_marked_again(made, marked_afresh):
    quizgen.grade(made.folder)
    assert marked_afresh == []
    Adjuster(made.folder).drop("layers.both")
    assert marked_afresh == ["layers"] * 4


def test_a_mark_for_one_student_leaves_their_classmates_alone(made, marked_afresh):
    Adjuster(made.folder).mark("0002", "layers.both", 1)
    assert marked_afresh == ["layers"]


def test_the_same_decisions_in_another_order_are_marked_afresh(tmp_path):
    made = make(tmp_path, "layers", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], both="70"))
    adjuster = Adjuster(made.folder)
    answer = quizgen.OneAnswer("0001", made.papers[0].id, 0, "both")
    marked = adjuster.record(quizgen.SetMark(answer, 0.5)).decided[-1]
    assert scores(adjuster.accept("1b", "70")) == [4]
    records = Records(ExamFolder(made.folder).records)
    records.undo([marked.number])
    records.add_entries([marked])
    assert scores(quizgen.grade(made.folder)) == [2.5]


def test_workers_give_the_marks_of_one_process(made, tmp_path, marked_afresh, monkeypatch):
    Adjuster(made.folder).mark("0001", "layers.both", 0.5)
    alone = (
        Adjuster(made.folder).correct("conv", edited(tmp_path, "conv", ("4 * values", "2 * values"))).marks
    )
    shutil.rmtree(made.folder / "results")
    marked_afresh.clear()
    monkeypatch.setattr(on_cores, "_GROUP", 2)
    monkeypatch.setattr(on_cores, "_FEWEST_GROUPS", 1)
    monkeypatch.setattr("quizgen.workers.processes.worker_count", lambda wanted: max(1, min(wanted, 2)))
    assert quizgen.grade(made.folder).marks == alone
    assert marked_afresh == []


def test_other_code_marks_everything_again(made, marked_afresh, monkeypatch):
    monkeypatch.setattr(recall, "CODE", "after an upgrade")
    quizgen.grade(made.folder)
    assert len(marked_afresh) == 16


def test_a_key_edited_in_the_exams_file_is_used(tmp_path):
    made = make(tmp_path, "weights", students=1)
    (paper,), (question,), (part,) = made.papers, made.papers[0].questions, made.papers[0].parts
    assert scores(quizgen.grade(made.folder, hand_in(tmp_path, paper))) == [2]
    part = replace(part, keys=(Key("A" if part.keys[0].value != "A" else "B"),))
    paper = replace(paper, questions=(replace(question, parts=(part,)),))
    ExamFolder(made.folder).save(replace(made.exam, papers=(paper,)))
    assert scores(quizgen.grade(made.folder)) == [0]


def test_an_exams_file_laid_out_anew_is_the_same_exam_and_a_damaged_one_is_refused(made):
    folder = ExamFolder(made.folder)
    exam, sound = folder.load(), folder.exam_file.read_bytes()
    folder.exam_file.write_text(json.dumps(json.loads(sound), indent=1, sort_keys=True), encoding="utf-8")
    assert folder.load().papers == exam.papers == made.exam.papers
    for content in (
        sound[:-9],
        sound.replace(b'"questions":[', b'"questions":[1,'),
        b'{"a":' + b"[" * 99_999,
    ):
        folder.exam_file.write_bytes(content)
        with pytest.raises(quizgen.QuizgenError, match="damaged"):
            folder.load()


def test_damaged_marks_are_worked_out_again(made, marked_afresh):
    saved = made.folder / "results" / ".marks"
    sound = saved.read_bytes()
    forged = zlib.compress(zlib.decompress(sound).replace(b"2.0", b"9.0"))[:-4] + sound[-4:]
    for content in (sound[:100], forged):
        saved.write_bytes(content)
        assert not quizgen.grade(made.folder).changes
    assert len(marked_afresh) == 32

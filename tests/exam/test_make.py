import errno
import json
import os
import subprocess
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

import quizgen
from quizgen.api import drawing
from quizgen.errors import QuizgenError
from quizgen.exam import papers
from quizgen.files.folder import ExamFolder
from quizgen.workers import processes
from tests.authoring import write_bank

SQUARE = "given: {n: {between: [2, 40]}}\ntext: Square <<n>>.\nparts: {a: {kind: integer, answer: n * n}}\n"
FIXED = "parts: {a: {kind: integer, answer: 1}}\n"


@pytest.fixture
def make(tmp_path):
    count = iter(range(100))
    return lambda **options: quizgen.make(**{"pdf": False, "out": tmp_path / f"exam{next(count)}", **options})


def templates_of(exam):
    return [exam.templates[slot.template] for slot in exam.slots]


@pytest.mark.parametrize("seed", range(3))
def test_a_paper_is_balanced_and_has_an_exams_sections(make, seed):
    exam = make(chapters="5,6,8", n=20, seed=seed).exam
    templates = templates_of(exam)
    assert sorted(Counter(t.topic.split(".")[0] for t in templates).values()) == [6, 7, 7]
    assert len({t.id for t in templates}) == 20
    assert [section.kind for section in exam.sections] == ["choice", "calculation", "short", "drawing"]
    assert not any(one.shown_tags & other.tested_tags for one, other in permutations(templates, 2))


def test_papers_lean_to_starred_topics(make):
    exams = [make(chapters=6, n=4, seed=seed).exam for seed in range(8)]
    starred = [exam.course.topics[t.topic].starred for exam in exams for t in templates_of(exam)]
    assert sum(starred) > 0.6 * len(starred)  # half of the chapter's topics are starred


def test_one_seed_gives_one_exam_whatever_the_hash_seed(tmp_path):
    papers = []
    for hash_seed in "12":
        command = f"-m quizgen make --n 30 --seed 7 --no-pdf --out {hash_seed}".split()
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        subprocess.run([sys.executable, *command], cwd=tmp_path, env=environment, check=True)
        papers.append(json.loads((tmp_path / hash_seed / "exam.json").read_bytes())["papers"][0]["questions"])
    assert papers[0] == papers[1]


def test_a_saved_exam_opens_as_it_was_made(make):
    made = make(n=40, seed=1, lang="zh")
    loaded = ExamFolder(made.folder).load()
    assert loaded.papers == made.exam.papers
    assert [t.model_dump() for t in templates_of(loaded)] == [t.model_dump() for t in templates_of(made.exam)]


def test_templates_repeat_only_once_all_are_used_and_then_with_new_numbers(make, tmp_path):
    bank = write_bank(tmp_path / "bank", one=SQUARE, two=SQUARE, fixed=FIXED)
    questions = make(bank=bank, n=7).exam.papers[0].questions
    assert Counter(question.template for question in questions) == {"one": 3, "two": 3, "fixed": 1}
    assert len({(question.template, question.text) for question in questions}) == 7


def test_setting_one_template_many_times_takes_few_draws(make, tmp_path, monkeypatch):
    draws, draw = [], papers.draw
    monkeypatch.setattr(papers, "draw", lambda *arguments: draws.append(1) or draw(*arguments))
    make(bank=write_bank(tmp_path / "bank", one=SQUARE.replace("40", "9999")), n=100)
    assert 100 <= len(draws) < 400


def test_more_parts_than_letters_are_refused_at_their_line(make, tmp_path):
    bank = write_bank(tmp_path / "bank", long="parts: {a: {kind: integer, for: i in 1..27, answer: i}}")
    with pytest.raises(QuizgenError, match=r"long\.yaml:\d+: .*at most 26"):
        make(bank=bank, n=1)


def test_a_giveaway_is_never_set(make, tmp_path):
    bank = write_bank(tmp_path / "bank", shown=f"shows: x\n{FIXED}", asked=f"tests: x\n{FIXED}", other=FIXED)
    with pytest.raises(QuizgenError, match="only 2 can be had"):
        make(bank=bank, n=3)
    with pytest.raises(QuizgenError, match="gives away"):
        make(bank=bank, only="shown,asked")


def test_every_giveaway_among_the_chosen_is_named_at_once(make, tmp_path):
    tags = {"a": "shows: x", "b": "tests: x", "c": "shows: y", "d": "tests: y"}
    bank = write_bank(tmp_path / "bank", **{name: f"{tag}\n{FIXED}" for name, tag in tags.items()})
    with pytest.raises(QuizgenError, match=r"^`b` and `a` .*\n`d` and `c` .*$"):
        make(bank=bank, only="a,b,c,d")


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"chapters": "15"}, "no chapter 15; the course has 1, 2"),
        ({"chapters": "five"}, "like 5,6,8"),
        ({"topics": "6.memroy"}, "did you mean `6.memory`"),
        ({"only": "adam-two-step"}, "did you mean `adam-two-steps`"),
        ({"n": 0}, "1 to 500"),
        ({"blueprint": "finale"}, "did you mean `final`"),
        ({"variants": 10**9}, "10,000"),
        ({"spares": -1}, "spares must be at least 0"),
        ({"seed": ""}, "empty seed"),
        *(({name: "caf\udce9"}, f"the {name} has bytes that are not") for name in ("title", "date", "seed")),
    ],
)
def test_a_request_that_cannot_be_met_says_why_and_leaves_nothing(make, tmp_path, request_, message):
    with pytest.raises(QuizgenError, match=message):
        make(**request_)
    assert not list(tmp_path.iterdir())


def test_an_exam_is_never_overwritten(make):
    first = make(n=1)
    before = (first.folder / "exam.json").read_bytes()
    with pytest.raises(QuizgenError, match="never overwritten"):
        make(n=1, out=first.folder)
    assert (first.folder / "exam.json").read_bytes() == before


def test_an_interrupted_run_leaves_nothing(make, tmp_path):
    def interrupt(task, done, total):
        if task == "Printing":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        make(only="adam-two-steps", pdf=True, progress=interrupt)
    assert not list(tmp_path.iterdir())


def test_an_empty_folder_is_filled_and_not_replaced(make, tmp_path):
    private = tmp_path / "private"
    private.mkdir(mode=0o700)
    (private / ".unfinished-by-a-killed-run").mkdir()
    before = private.stat()
    make(n=1, out=private)
    assert (private.stat().st_ino, private.stat().st_mode) == (before.st_ino, before.st_mode)
    assert len(ExamFolder(private).load().papers) == 1


def test_a_full_disk_is_named_and_leaves_nothing(make, tmp_path, monkeypatch):
    def refuse(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", refuse)
    with pytest.raises(QuizgenError, match="exam0 could not be written: No space left"):
        make(n=1)
    assert not list(tmp_path.iterdir())


def test_papers_drawn_on_several_cores_are_the_same(make, monkeypatch):
    request = {"chapters": "4,9", "n": 8, "variants": 4, "seed": 2}
    alone = make(**request).exam.papers
    monkeypatch.setattr(drawing, "_FEWEST_QUESTIONS", 1)
    monkeypatch.setattr(processes, "worker_count", lambda wanted: 2)
    monkeypatch.setattr(papers, "draw_paper", None)  # So none is drawn in this process.
    assert [paper.questions for paper in make(**request).exam.papers] == [paper.questions for paper in alone]


def test_papers_of_a_set_share_templates_and_points_but_not_numbers(make):
    papers = make(chapters="5,6", n=12, variants=3, shuffle=True, seed=1).exam.papers
    by_slot = [sorted(paper.questions, key=lambda question: question.slot) for paper in papers]
    assert len({tuple((q.template, q.points) for q in questions) for questions in by_slot}) == 1
    assert len({repr([q.givens for q in questions]) for questions in by_slot}) == 3
    assert len({tuple(q.slot for q in paper.questions) for paper in papers}) == 3


def test_a_late_student_gets_a_paper_and_no_other_changes(make, tmp_path):
    (tmp_path / "roster.csv").write_text("学号,姓名\n001,Student A\n002,Student B\n", encoding="utf-8")
    made = make(n=10, roster=tmp_path / "roster.csv", spares=1)
    quizgen.add_papers(made.folder, students=[("002", "Student B"), ("003", "Student C")], pdf=False)
    papers = ExamFolder(made.folder).load().papers
    assert papers[:3] == made.exam.papers
    assert [paper.student and paper.student.id for paper in papers] == ["001", "002", None, "003"]
    assert "student: 003" in (made.folder / "handout" / f"{papers[3].id}.txt").read_text(encoding="utf-8")


def test_swapping_a_question_keeps_the_rest(make, tmp_path):
    old = make(chapters="5,6,8", n=12, variants=2, seed=3)
    new = quizgen.swap(old.folder, 7, pdf=False, out=tmp_path / "swapped").exam
    for before, after in zip(old.exam.papers, new.papers, strict=True):
        changed = [a.number for a, b in zip(before.questions, after.questions, strict=True) if a != b]
        assert (changed, after.points) == ([7], before.points)
    assert new.papers[0].questions[6].template not in old.exam.templates
    assert new.id != old.exam.id


def test_an_earlier_exams_templates_can_be_excluded(make):
    first = make(chapters=5, n=8, seed=1)
    assert (
        not make(chapters=5, n=8, seed=1, exclude=str(first.folder)).exam.templates.keys()
        & first.exam.templates
    )


@pytest.mark.parametrize("auto_only", [False, True])
@pytest.mark.parametrize(("blueprint", "minutes"), [("final", 120), ("midterm", 90)])
def test_shipped_blueprints_total_100_points_and_fit_their_time(make, blueprint, minutes, auto_only):
    exam = make(blueprint=blueprint, variants=2, auto_only=auto_only, seed=1).exam
    assert [paper.points for paper in exam.papers] == [100, 100]
    assert sum(template.expected_minutes for template in templates_of(exam)) <= minutes
    assert any(part.form.kind == "open" for part in exam.papers[0].parts) != auto_only


def test_a_final_without_the_transformers_drawing_has_another(make):
    exam = make(blueprint="final", exclude="diagram-transformer-draw", seed=1).exam
    drawings = [t.id for t in templates_of(exam) if t.section_kind == "drawing"]
    assert (
        len(drawings) == 2 and "diagram-lstm-draw" in drawings and "diagram-transformer-draw" not in drawings
    )


def test_a_blueprint_sets_the_heading_and_shares_out_its_points(make, tmp_path):
    (tmp_path / "quiz.yaml").write_text(
        "title: Quiz 3\ndate: 2027-03-01\npoints: 25\nchapters: 5-6\nsections:\n"
        "  - {kinds: choice, count: 5, points: 10}\n  - {kinds: calculation, count: 2, difficulty: 1-2}\n"
    )
    exam = make(blueprint=tmp_path / "quiz.yaml").exam
    points = [question.points for question in exam.papers[0].questions]
    assert (exam.heading.title, exam.heading.date) == ("Quiz 3", "2027-03-01")
    assert (points[:5], sum(points[5:])) == ([2] * 5, 15)
    undated = make(blueprint=tmp_path / "quiz.yaml", date="").exam.heading
    assert (undated.title, undated.date) == ("Quiz 3", "")


def test_a_language_that_the_bank_lacks_is_remarked_on(make):
    bank = Path(__file__).parents[1] / "formats/1/bank"
    assert not make(bank=bank, n=1).notes
    (note,) = make(bank=bank, n=1, lang="zh").notes
    assert "not written in `zh`" in note


def test_a_duration_is_printed_and_changes_no_question(tmp_path):
    def made(name, **more):
        return quizgen.make(chapters=5, n=4, seed=1, pdf=False, out=tmp_path / name, **more)

    plain, ample, short = made("a"), made("b", duration=90), made("c", duration=1)
    assert [it.exam.heading.minutes for it in (plain, ample, short)] == [None, 90, 1]
    assert plain.exam.slots == short.exam.slots
    assert not ample.notes and "and the paper allows 1" in short.notes[0]
    with pytest.raises(quizgen.QuizgenError, match="at least 1 minute"):
        made("d", duration=0)

"""An option has its effect beside every other, or the command says why it has none."""

from pathlib import Path

import pytest

import quizgen
from tests.cli import test_commands

CALCULATION, OTHER, BY_HAND = "batchnorm-matrix", "attention-from-x", "rnn-evolution-explain"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, status=0):
    return test_commands.quizgen(line, status).output


def make(out="exam", **request):
    return quizgen.make(**{"seed": 1, "pdf": False, "out": out} | request)


def blueprint(text):
    Path("plan.yaml").write_text(text, encoding="utf-8")
    return "plan.yaml"


def swapped_in_turn(times):
    """The question that each swap brings in, every one made from the exam before it."""
    folder = "exam"
    for turn in range(times):
        folder = (made := quizgen.swap(folder, 1, pdf=False, out=f"swap-{turn}")).folder
        yield made.papers[0].questions[0], made.exam.templates[made.papers[0].questions[0].template]


def test_a_swap_brings_in_nothing_of_an_excluded_exam():
    earlier = make("earlier", chapters=5, n=12, seed=2).exam
    make(chapters=5, n=1, exclude="earlier")
    assert not {template.id for _, template in swapped_in_turn(6)} & earlier.templates.keys()


def test_a_swap_keeps_to_the_topics():
    make(topics="6.memory,6.batchnorm", n=1)
    assert {template.topic for _, template in swapped_in_turn(4)} <= {"6.memory", "6.batchnorm"}


def test_a_swap_keeps_to_what_the_blueprints_section_takes():
    make(blueprint=blueprint("chapters: 2\nsections: [{kinds: multi, count: 1}]"))
    assert {question.parts[0].form.kind for question, _ in swapped_in_turn(6)} == {"multi"}


def test_a_pool_takes_the_form_of_the_question_that_it_replaces():
    Path("bank").mkdir()
    Path("bank/even.yaml").write_text(
        "topic: 5.pooling\nparts:\n  a: {kind: multi, ask: Even ones, answer: [2, 4], options: [1, 2, 3, 4]}",
        encoding="utf-8",
    )
    make(only="even", bank="bank")
    made = quizgen.swap("exam", 1, replacement="pooling-concepts", pdf=False, out="new")
    assert made.papers[0].parts[0].form.kind == "multi"


def test_a_swap_may_leave_the_list_of_only_but_not_the_other_limits():
    rivals = {one.id for one in quizgen.list_templates(chapters=6) if one.section == "calculation"}
    make(only=CALCULATION, exclude=sorted(rivals - {CALCULATION, "feature-map-memory"}))
    assert [template.id for _, template in swapped_in_turn(2)] == ["feature-map-memory", CALCULATION]


@pytest.fixture
def two_alike():
    """Two students who wrote the same in a question that a person marks."""
    paper = make(only=f"pooling-concepts,{BY_HAND}").papers[0]
    for student in ("00731", "00732"):
        Path(f"{student}.txt").write_text(f"paper: {paper.id}\nstudent: {student}\n1: A\n2: gates\n")
    quizgen.grade("exam", "00731.txt", "00732.txt")
    return paper


def test_identical_reaches_the_named_student_who_has_a_mark_already(two_alike):
    adjuster = quizgen.Adjuster("exam")
    adjuster.mark("00731", "2", 0.5)
    graded = adjuster.mark("00731", "2", 2, identical=True)
    assert [one.marks[1].score for one in graded.marks.students] == [2, 2]
    assert [one.marks[1].score for one in adjuster.undo().marks.students] == [0.5, 0]


def test_identical_reaches_the_named_student_who_has_a_reading_already(two_alike):
    adjuster, part = quizgen.Adjuster("exam"), two_alike.parts[0]
    (right,) = part.keys[0].value
    adjuster.read("00731", "1", min(part.lettered.keys() - {right}))
    graded = adjuster.read("00731", "1", right, identical=True)
    assert [one.marks[0].score for one in graded.marks.students] == [part.points] * 2


def test_a_statement_and_another_ones_letter_are_refused(two_alike):
    statement = f"pooling-concepts.{two_alike.parts[0].lettered['A'].value}"
    assert "not both" in run(f"adjust exam drop {statement} --option B", status=2)


def test_a_comment_on_a_decision_that_stands_is_not_lost_in_silence(two_alike):
    run("adjust exam drop 1 --comment unclear")
    assert "comment was not recorded" not in run("adjust exam drop 1 --comment unclear")
    assert "comment was not recorded" in run("adjust exam drop 1 --comment 'not taught'")


@pytest.mark.parametrize("typed", ["731", "００７３１"])
def test_submissions_takes_an_id_as_the_decisions_do(two_alike, typed):
    output = run(f"adjust exam submissions {typed}")
    assert "00731.txt" in output and "00732" not in output


@pytest.mark.parametrize("limit", [f"--exclude {OTHER}", "--chapters 6"])
def test_auto_only_does_not_hide_that_a_named_template_is_ruled_out(limit):
    output = run(f"make --only {CALCULATION},{OTHER} {limit} --auto-only --no-pdf", status=2)
    assert f"`{OTHER}` is asked for" in output


def test_a_named_template_that_is_not_set_is_remarked_on():
    plan = blueprint("sections: [{kinds: calculation, count: 1}]")
    for out, request in (("a", {"auto_only": True}), ("b", {"blueprint": plan})):
        (note,) = make(out, only=[CALCULATION, BY_HAND], **request).notes
        assert BY_HAND in note and CALCULATION not in note
    assert not make(only=[CALCULATION, BY_HAND], n=1).notes


def test_duration_allows_longer_than_a_blueprint_does():
    plan = blueprint("duration: 1\nsections: [{kinds: calculation, count: 3, chapters: 5}]")
    with pytest.raises(quizgen.QuizgenError, match="allow longer"):
        make(blueprint=plan)
    assert make(blueprint=plan, duration=90).exam.heading.minutes == 90


def test_check_does_not_pass_a_named_template_unchecked():
    assert f"`{CALCULATION}` is asked for" in run(f"check {CALCULATION} --chapters 1", status=2)


def test_grade_says_that_a_lone_file_gets_no_pdf():
    key = f"exam/keys/{make(only=CALCULATION).papers[0].id}.txt"
    assert "no PDF" in run(f"grade exam {key} --pdf")
    assert "no PDF" not in run(f"grade exam {key}")


def test_a_style_folder_with_nothing_to_use_is_remarked_on():
    Path("style").mkdir()
    Path("style/school.css").write_text("h1 { color: red }")
    assert "style.css" in run(f"make --only {CALCULATION} --style style --no-pdf")
    Path("style/school.css").rename("style/style.css")
    assert "style.css" not in run(f"make --only {CALCULATION} --style style --no-pdf")


def test_no_pdf_does_not_blame_an_option_that_was_not_given():
    make(only=CALCULATION, answer_sheet=True, pdf=True)
    for line in ("add exam --spares 1", "swap exam 1"):
        assert "if the exam has sheets already, leave out --no-pdf" in run(f"{line} --no-pdf", status=2)

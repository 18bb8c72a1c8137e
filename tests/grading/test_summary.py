"""What `grade` and `adjust` tell the teacher."""

import pytest
from click.testing import CliRunner

import quizgen
from quizgen.cli import commands
from tests.grading.sitting import BANK, hand_in, make


def run(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)))


@pytest.fixture
def essay(tmp_path):
    made = make(tmp_path, "explain", students=2)
    hand_in(tmp_path, made.papers[0], why="Small factors.")
    quizgen.grade(made.folder, tmp_path / "answers")
    return made.folder


def test_pending_answers_can_be_marked_in_the_sheet_or_the_browser(essay):
    said = run("grade", essay).output
    assert "pending.xlsx" in said and "quizgen serve" in said


def test_swapped_arguments_are_put_right(essay):
    answers = essay.with_name("answers")
    assert f"quizgen grade {essay} {answers}" in run("grade", answers, essay).output


@pytest.mark.parametrize(
    "arguments", [("mark", "学生1", "1a", 1), ("reassign", 1, "学生 1"), ("submissions", "学生1")]
)
def test_a_name_is_answered_with_the_id(essay, arguments):
    result = run("adjust", essay, *arguments)
    assert result.exit_code == 2 and "give the student's ID, which is 0001" in result.output


def test_a_decisions_help_needs_no_folder():
    result = run("adjust", "accept", "--help")
    assert result.exit_code == 0 and "Accept another answer" in result.output and "--mistake" in result.output
    assert "folder first" in run("adjust", "drop", "3").output


def test_a_correction_shows_both_keys_and_counts_the_changes(tmp_path):
    made = make(tmp_path, "conv", students=32)
    sides = [paper.parts[0].keys[0].value for paper in made.papers]
    for number, (paper, side) in enumerate(zip(made.papers, sides, strict=True)):
        hand_in(tmp_path, paper, side=side + (number < 29), values="", memory="")
    quizgen.grade(made.folder, tmp_path / "answers")
    template = (BANK / "conv.yaml").read_text(encoding="utf-8")
    (fixed := tmp_path / "conv.yaml").write_text(template.replace("kernel + 1,", "kernel + 2,"), "utf-8")
    said = run("adjust", made.folder, "correct", "conv", fixed).output
    assert "Q1.side changed on 32 of 32 papers" in said
    assert f"was  {sides[0]}\n    now  {sides[0] + 1}\n" in said
    assert "32 totals changed: 29 up, 3 down." in said
    listed = [line.split()[0] for line in said.splitlines() if " -> " in line]
    assert (listed[:3], len(listed)) == (["0030", "0031", "0032"], 10)
    assert "No key changed." in run("adjust", made.folder, "correct", "conv", fixed).output


def test_of_two_namesakes_only_the_papers_owner_is_offered(tmp_path):
    (tmp_path / "roster.csv").write_text("student,name\n01,王芳\n02,李明\n03,王芳\n", encoding="utf-8")
    made = make(tmp_path, "layers", roster=tmp_path / "roster.csv")
    file = hand_in(tmp_path, made.papers[0], student="02")
    file.write_text("name: 王芳\n" + file.read_text(encoding="utf-8"), encoding="utf-8")
    said = run("grade", made.folder, file).output
    assert "reassign 1 01" in said and "reassign 1 03" not in said

"""The manual's examples work as they are written."""

import csv
import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from quizgen import check_answer
from quizgen.cli import commands
from tests.docs import manual
from tests.docs.manual import DOCS


@pytest.fixture(autouse=True)
def beside_the_examples(tmp_path, monkeypatch):
    written_by_grading = shutil.ignore_patterns("*.sqlite*", "marking", "results", "exports")
    shutil.copytree(manual.ROOT / "examples", tmp_path / "examples", ignore=written_by_grading)
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    result = CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def follow(page):
    return "".join(run(*arguments) for arguments in manual.command_lines(DOCS / page))


@pytest.mark.parametrize("page", ["teachers.md", "quickstart-zh.md"])
def test_the_teachers_guide(page):
    follow(page)
    assert len(list(Path("out/quiz-b/handout").glob("*.pdf"))) == 3 + 1
    assert Path("out/quiz-b/exports/outdated/papers.pdf").exists()
    with Path("examples/exam/exports/moodle-grades.csv").open(encoding="utf-8-sig") as file:
        _, *rows = csv.reader(file)
    assert [float(row[-1]) for row in rows] == [30 + 4, 23, 18 + 2.5]


@pytest.mark.parametrize("page", ["students.md", "students-zh.md"])
def test_a_student_marks_their_own_mock_paper(page):
    follow(page)
    (filled,) = Path("mock/keys").glob("*.txt")
    shutil.copy(filled, "mine.txt")
    marks = re.findall(r"([\d.]+)/([\d.]+)", run("grade", "mock", "mine.txt"))
    assert len(marks) >= 10
    assert all(score == points for score, points in marks)
    assert not Path("mock/results").exists()


@pytest.mark.parametrize("page", ["students.md", "students-zh.md"])
def test_the_spellings_shown_to_students_are_accepted(page):
    keys = [
        ("integer", 73728, {}),
        ("number", 0.125, {"places": 3}),
        ("shape", [3, 32, 32], {}),
        ("matrix", [[1, 2], [3, 4]], {}),
        ("expression", "1 / cosh(x)**2", {"variables": ["x"]}),
        ("choice", "B", {}),
        ("multi", ["A", "C"], {}),
        ("truefalse", True, {}),
    ]
    rows = re.findall(r"\| `(.+?)` \| `(.+?)` \|", (DOCS / page).read_text(encoding="utf-8"))
    for (kind, key, options), spellings in zip(keys, rows, strict=True):
        assert [check_answer(kind, key, typed, **options) for typed in spellings] == ["correct"] * 2

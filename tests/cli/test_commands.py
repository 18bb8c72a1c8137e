"""The command line, as the README and the tutorial use it."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from quizgen.cli import commands

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def quizgen(line, status=0):
    result = CliRunner().invoke(commands, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def grades(exam):
    with Path(exam, "results", "grades.csv").open(encoding="utf-8-sig") as file:
        return {row["student"]: (float(row["score"]), float(row["pending"])) for row in csv.DictReader(file)}


def test_the_example_gets_the_marks_that_its_mistakes_deserve():
    shutil.copytree(ROOT / "examples", "examples", ignore=shutil.ignore_patterns("*.sqlite*", "marking"))
    assert "left out the biases" in quizgen("grade examples/exam examples/answers").output
    assert grades("examples/exam") == {"001": (30, 5), "002": (23, 0), "003": (18, 5)}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_filled_file_earns_every_point_and_the_blank_none(language):
    output = quizgen(f"make --chapters 5,6,8 --n 20 --auto-only --no-pdf --lang {language}").output
    (exam,) = Path("out").iterdir()
    Path("answers").mkdir()
    for student, folder in (("full", "keys"), ("none", "handout")):
        (path,) = exam.glob(f"{folder}/*.txt")
        assert str(path) in output
        text = path.read_text(encoding="utf-8").replace("student:", f"student: {student}", 1)
        Path("answers", f"{student}.txt").write_text(text, encoding="utf-8")
    assert output.split()[-4:-2] == ["quizgen", "grade"]
    quizgen(f"grade {exam.as_posix()} answers")
    points = float(re.search(r"([\d.]+) (?:points|分)", output)[1])
    assert grades(exam) == {"full": (points, 0), "none": (0, 0)}


def test_the_tutorial_works_as_written():
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if language == "yaml":
            Path(block.splitlines()[0].removeprefix("# ")).write_text(block, encoding="utf-8")
        for line in block.splitlines() if language == "sh" else ():
            quizgen(line.removeprefix("quizgen "))
    assert len(list(Path("out").glob("*/keys/*.pdf"))) == 2


def test_the_formats_first_example_is_sound():
    page = (ROOT / "docs" / "questions.md").read_text(encoding="utf-8")
    Path("example.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    assert "memory follows from side" in quizgen("check --bank .").output


def test_list_as_json():
    listed = {it["id"]: it for it in json.loads(quizgen("list --json --chapters 3").stdout)}
    expected = {"chapter": 3, "topic": "3.adam", "kinds": ["number"], "parametrized": True}
    assert expected.items() <= listed["adam-two-steps"].items()


def test_exit_statuses():
    assert "no chapter 99" in quizgen("make --chapters 99", status=2).stderr
    assert "not an exam folder" in quizgen("grade nowhere", status=2).stderr
    Path("broken.yaml").write_text("topic: 6.memory\nparts: {a: {kind: integer, answer: x}}")
    assert "broken.yaml:2: unknown name `x`" in quizgen("check --bank .", status=1).output


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "quizgen", "--help"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert " click\n" in loaded
    assert not re.findall(r" (numpy|sympy|weasyprint|pydantic|jinja2|flask|rich)$", loaded, re.MULTILINE)


def test_without_pango_make_writes_pages_for_a_browser_and_grade_works(tmp_path):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / "weasyprint.py").write_text("raise OSError('cannot load library pango')")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "broken")}

    def run(line):
        command = [sys.executable, "-m", "quizgen", *line.split()]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)

    assert "Pango" in run("make --only adam-two-steps --out exam").stderr
    (page,) = Path("exam/handout").glob("*.html")
    assert "@font-face" in page.read_text(encoding="utf-8")
    assert "8 of 8 points" in run(f"grade exam {next(Path('exam/keys').glob('*.txt'))}").stdout


def test_an_exam_can_be_made_in_the_current_folder():
    before = Path().stat().st_ino
    assert "handout" in quizgen("make --only batchnorm-matrix --no-pdf --out .").output
    assert Path("exam.json").is_file() and Path.cwd().stat().st_ino == before


@pytest.mark.parametrize(
    ("options", "blueprint", "cause"),
    [
        ("--variants 0", "", "at least 1, not 0"),
        ("--only graph-draw-expression --auto-only", "", "a person must mark"),
        ("--blueprint b.yaml", "title：测验\nsections: [{count: 3}]", "b.yaml:1: the colon is full-width"),
        ("--blueprint b.yaml", "duration: 2 h\nsections: [{count: 3}]", "a whole number, not `2 h`"),
    ],
)
def test_a_slip_in_a_request_is_named(options, blueprint, cause):
    Path("b.yaml").write_text(blueprint, encoding="utf-8")
    assert cause in quizgen(f"make --no-pdf {options}", status=2).output


def test_a_name_that_expressions_cannot_hold_is_explained():
    Path("bank").mkdir()
    Path("bank/q.yaml").write_text("topic: 6.memory\ngiven: {质量: 3}\n", encoding="utf-8")
    assert "a name starts with a letter from A to Z" in quizgen("check --bank bank", status=1).output


@pytest.mark.parametrize("options", ["", "--no-pdf"])
def test_bad_latex_stops_make_at_its_line(options):
    Path("bank").mkdir()
    question = (
        "topic: 6.memory\ntext: $2 \\timse 3$\nparts:\n  a: {kind: integer, ask: Find it., answer: 6}\n"
    )
    Path("bank/q.yaml").write_text(question, encoding="utf-8")
    assert "q.yaml:2: bad LaTeX" in quizgen(f"make --bank bank --n 1 --out e {options}", status=2).output
    assert not Path("e").exists()

"""quizgen as a user installs it: outside the checkout, from a wheel built from the sdist, or from git."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def run(*command, cwd):
    return subprocess.run(list(map(str, command)), cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.mark.packaging
@pytest.mark.parametrize(("source", "language"), [("wheel", "zh"), ("git", "en")])
def test_an_installed_quizgen_makes_and_grades(tmp_path, source, language):
    work = tmp_path / "期末 exam"
    (work / "answers").mkdir(parents=True)
    run(sys.executable, "-m", "venv", tmp_path / "env", cwd=work)
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT, cwd=work)
    package = next(tmp_path.glob("dist/*.whl"), f"git+{ROOT.as_uri()}")
    run(programs / "pip", "install", package, cwd=work)

    run(programs / "quizgen", "make", "--chapters", "5,6,8", "--n", 20, "--lang", language, cwd=work)
    (exam,) = (work / "out").iterdir()
    assert len(list(exam.glob("*/*.pdf"))) == 2
    (key,) = exam.glob("keys/*.txt")
    filled = key.read_text(encoding="utf-8").replace("student:", "student: 00731", 1)
    (work / "answers" / "00731.txt").write_text(filled, encoding="utf-8")
    run(programs / "quizgen", "grade", exam, "answers", cwd=work)

    row = (exam / "results" / "grades.csv").read_text(encoding="utf-8-sig").splitlines()[1].split(",")
    score, pending, most = map(float, row[3:6])
    assert row[0] == "00731"
    assert score + pending == most
    assert score > pending

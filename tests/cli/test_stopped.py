"""A command that is stopped says what stands."""

import errno
import shlex

import pytest
from click.testing import CliRunner

import quizgen
from quizgen.cli import commands
from tests.grading.sitting import hand_in, make

FAILURES = [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device"), MemoryError()]


def run(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)))


def stopped(*arguments, by=FAILURES[0], at="quizgen.api.regrade.write_results"):
    def fail(*_, **__):
        raise by

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(at, fail)
        return run(*arguments)


def suggested(result):
    return [shlex.split(line)[1:] for line in result.stderr.splitlines() if line.startswith("  quizgen ")]


def sat(tmp_path, **options):
    made = make(tmp_path, "layers,explain", students=3, **options)
    for paper in made.papers:
        hand_in(tmp_path, paper, why="")
    return made.folder


@pytest.fixture
def graded(tmp_path):
    quizgen.grade(folder := sat(tmp_path), tmp_path / "answers")
    return folder


@pytest.mark.parametrize("failure", FAILURES, ids=repr)
def test_a_recorded_decision_is_told_with_its_undoing(graded, failure):
    result = stopped("adjust", graded, "award", "explain", by=failure)
    assert result.exit_code == 1 and "Decision 1 was recorded, and stands" in result.stderr
    undo, finish = suggested(result)
    assert finish == ["grade", str(graded)]
    assert "No total changed" in run(*undo).output
    assert not quizgen.Adjuster(graded).history().decisions


def test_recorded_submissions_are_told(tmp_path):
    result = stopped("grade", sat(tmp_path, lang="zh"), tmp_path / "answers")
    assert result.exit_code == 1 and "已中断" in result.stderr and "3 份答卷已记录" in result.stderr
    void, finish = suggested(result)
    assert "已评阅 3 名学生" in run(*finish).output
    run(*void)
    assert "已评阅 0 名学生" in run(*finish).output


def test_an_undoing_is_told(graded):
    run("adjust", graded, "award", "explain")
    result = stopped("adjust", graded, "undo")
    assert result.exit_code == 1 and "undoing of decision 1 stands" in result.stderr


def test_with_nothing_recorded_nothing_was_done(tmp_path):
    folder = sat(tmp_path, lang="zh")
    result = stopped("grade", folder, tmp_path / "answers", at="quizgen.api.grade.read_submissions")
    assert (result.exit_code, result.stderr) == (2, "Error: 已中断\n")


def test_a_later_decision_is_not_blamed_for_the_stopped_one(graded):
    stopped("adjust", graded, "award", "explain")
    earlier, own = run("adjust", graded, "mark", "0002", "layers.one", 0).output.split("Decision 2")
    assert "3 totals changed: 3 up" in earlier and "0002  6/10 -> 10/10" in earlier
    assert "1 total changed: 1 down" in own and "0002  10/10 -> " in own
    assert "Earlier" not in run("adjust", graded, "undo").output


def test_a_stopped_run_still_says_where_a_changed_table_went(graded):
    (graded / "results" / "grades.csv").write_text("mine", encoding="utf-8")
    result = stopped("grade", graded, at="quizgen.api.regrade.rewrite_keys")
    assert str(next(graded.glob("results/earlier/*"))) in result.stderr

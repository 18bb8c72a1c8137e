import pytest
from click.testing import CliRunner

import quizgen
from quizgen import Adjuster
from quizgen.cli import commands
from tests.grading.sitting import hand_in, make
from tests.grading.test_decisions import edited, scores


@pytest.fixture
def folder(tmp_path):
    made = make(tmp_path, "layers", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], one="30", both="63"))
    return made.folder


@pytest.mark.parametrize(
    "decide",
    [
        lambda adjuster: adjuster.drop("1b"),
        lambda adjuster: adjuster.award("1"),
        lambda adjuster: adjuster.accept("1a", mistake="no-bias"),
        lambda adjuster: adjuster.mark("0001", "1a", 1),
        lambda adjuster: adjuster.read("0001", "1a", "40"),
        lambda adjuster: adjuster.void(1),
        lambda adjuster: adjuster.confirm(1),
    ],
)
def test_a_decision_made_twice_is_undone_at_once(folder, decide):
    made_twice_and_undone(folder, decide)


def test_so_is_a_correction(folder, tmp_path):
    fixed = edited(tmp_path, "layers", ("(inputs + 1)", "(inputs + 2)"))
    made_twice_and_undone(folder, lambda adjuster: adjuster.correct("1", fixed))


def made_twice_and_undone(folder, decide):
    adjuster = Adjuster(folder)
    first, second = decide(adjuster), decide(adjuster)
    assert (first.is_repeat, second.is_repeat, second.decided[-1].number) == (False, True, 1)
    undone = adjuster.undo()
    assert (undone.marks.totals, undone.history.decisions) == ({"0001": (2, 0, 4)}, [])


def test_another_way_of_pointing_at_what_is_dropped_is_a_repeat_too(folder):
    Adjuster(folder).drop("layers")
    result = CliRunner().invoke(commands, ["adjust", str(folder), "drop", "1b"])
    assert result.exit_code == 0
    assert "Already in decision 1: drop layers" in result.output


def test_a_decision_that_was_overruled_can_be_made_again(folder):
    adjuster = Adjuster(folder)
    steps = (adjuster.drop, "1"), (adjuster.award, "1a"), (adjuster.drop, "1")
    assert [decide(what).marks.totals["0001"].max for decide, what in steps] == [0, 2, 0]
    adjuster.undo(1, 2, 3)
    assert [scores(adjuster.mark("0001", "1a", points)) for points in (1, 0, 1)] == [[3], [2], [3]]

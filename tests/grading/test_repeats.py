import pytest
from click.testing import CliRunner

import quizgen
from quizgen import Adjuster
from quizgen.cli import commands
from quizgen.grading.decisions import AcceptMistake, Drop, Entry, OneAnswer, SetMark, Target
from quizgen.grading.repeats import repeated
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


def test_a_repeat_of_several_decisions_names_the_latest(folder):
    first, second = (Drop(Target("layers", part=part)) for part in ("one", "both"))
    entries = [Entry((first,), number=1), Entry((second,), number=2)]
    assert repeated(Adjuster(folder).exam, entries, [second, first]).number == 2


@pytest.mark.parametrize(
    ("old", "new", "accepted", "is_repeat"),
    [
        ("aaaaaa", "aaaaaa", True, True),
        ("aaaaaa", "bbbbbb", False, False),
        ("", "aaaaaa", False, True),
        ("aaaaaa", "", False, True),
        ("", "aaaaaa", True, False),
    ],
)
def test_a_mark_is_a_repeat_only_if_it_is_known_to_be_against_the_same_keys(
    folder, old, new, accepted, is_repeat
):
    exam = Adjuster(folder).exam
    whose = OneAnswer("0001", exam.papers[0].id, 0, "one")
    made = (SetMark(whose, 1, against=old), *[AcceptMistake(Target("layers"), "no-bias")] * accepted)
    assert bool(repeated(exam, [Entry(made)], [SetMark(whose, 1, against=new)])) == is_repeat


def test_a_mark_can_be_given_again_only_to_the_student_who_was_brought_other_work(tmp_path):
    made = make(tmp_path, "layers", students=3)
    quizgen.grade(made.folder, [hand_in(tmp_path, paper, both="70") for paper in made.papers])
    adjuster, marked = Adjuster(made.folder), ("0001", "0002")
    for student in marked:
        adjuster.mark(student, "1b", 1)
    adjuster.reassign(3, "0002")
    assert [adjuster.mark(student, "1b", 1).is_repeat for student in marked] == [True, False]

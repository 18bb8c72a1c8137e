"""Accepting and correcting a pool's statements. What a student believes decides what they tick."""

import pytest

from quizgen import QuizgenError
from tests.grading.classroom import Classroom, letters, printed, verdicts
from tests.grading.sitting import scores

FACTS, MYTHS = {"f1", "f2", "f3"}, {"m1", "m2", "m3"}


def pool(facts):
    def listed(names):
        return "".join(f"  {name}: {{says: Claim {name}., why: Reason {name}.}}\n" for name in sorted(names))

    return f"about: claims\nfacts:\n{listed(facts)}myths:\n{listed((FACTS | MYTHS) - facts)}"


def sat(tmp_path, form):
    return Classroom(tmp_path, pool(FACTS), students=8, form=form)


def ticking(beliefs):
    return lambda paper: {"statements": letters(paper, beliefs)}


def judging(beliefs):
    return lambda paper: {part.name: str(part.statement in beliefs) for part in paper.parts}


def having(room, statement):
    found = [statement in (*printed(p), *(part.statement for part in p.parts)) for p in room.papers]
    assert set(found) == {True, False}
    return found


def with_only_fact(room):
    """A paper with a single true statement, and that statement."""
    paper = next(paper for paper in room.papers if len(FACTS.intersection(printed(paper))) == 1)
    (fact,) = FACTS.intersection(printed(paper))
    return paper, fact


@pytest.mark.parametrize("statement", ["f1", "m1"])
def test_a_true_or_false_statement_that_is_accepted_counts_either_way_and_no_other_does(tmp_path, statement):
    room = sat(tmp_path, "truefalse")
    assert set(scores(room.sit(judging(MYTHS)))) == {0}
    paper, part = next((p, part) for p in room.papers for part in p.parts if part.statement == statement)
    accepted = room.teacher.accept(part.label, str(statement in MYTHS), paper=paper.id)
    assert scores(accepted) == [1 * has for has in having(room, statement)]


def test_whoever_had_the_key_keeps_the_points_when_its_statement_is_accepted(tmp_path):
    room = sat(tmp_path, "truefalse")
    room.sit(judging(FACTS))
    assert set(scores(room.teacher.accept("q.f1"))) == {2}


def test_a_myth_accepted_in_a_multiple_answer_question_may_be_ticked_and_no_other_may(tmp_path):
    room = sat(tmp_path, "multi")
    room.sit(ticking(FACTS | {"m1", "m2"}))
    assert scores(room.teacher.accept("q.m1")) == [3 * (not has) for has in having(room, "m2")]


def test_a_fact_accepted_in_a_multiple_answer_question_is_left_out_of_the_share(tmp_path):
    room = sat(tmp_path, "multi")
    room.sit(ticking({"f3"}))
    shares = [
        ("f3" in printed(paper)) / max(1, len({"f2", "f3"}.intersection(printed(paper))))
        for paper in room.papers
    ]
    assert set(shares) == {0, 0.5, 1}
    assert scores(room.teacher.accept("q.f1")) == [3 * share for share in shares]


def test_the_ticks_that_a_teacher_accepts_earn_the_points_even_if_they_leave_out_the_only_fact(tmp_path):
    room = sat(tmp_path, "multi")
    room.sit(ticking({"m1"}))
    paper, _ = with_only_fact(room)
    accepted = room.teacher.accept("1", letters(paper, {"m1"}), paper=paper.id)
    assert accepted.marks.totals[paper.student.id].score == 3


@pytest.mark.parametrize("order", [1, -1])
def test_statements_may_be_accepted_in_any_order(tmp_path, order):
    room = sat(tmp_path, "multi")
    room.sit(ticking({"m1", "m2"}))
    paper, fact = with_only_fact(room)
    for statement in [fact, "m1", "m2"][::order]:
        accepted = room.teacher.accept(f"q.{statement}")
    assert accepted.marks.totals[paper.student.id].score == 3


@pytest.mark.parametrize(("ticks", "score"), [({"m2"}, 3), ({"m2", "m3"}, 0), (set(), 0)])
def test_whoever_doubted_the_only_fact_had_to_tick_something_so_any_one_option_will_do(
    tmp_path, ticks, score
):
    room = sat(tmp_path, "multi")
    room.sit(ticking(ticks))
    paper, fact = with_only_fact(room)
    assert room.teacher.accept(f"q.{fact}").marks.totals[paper.student.id].score == score


def test_an_accepted_statement_is_not_named_as_the_mistake(tmp_path):
    room = sat(tmp_path, "multi")
    room.sit(ticking(FACTS | MYTHS))
    named = {one.marks[0].mistake for one in room.teacher.accept("q.m1").marks.students}
    assert named - {""} == {"m2", "m3"}


def which_true(tmp_path):
    """Each paper has one fact and all three myths."""
    room = sat(tmp_path, "choice")
    assert all(set(printed(paper)) > MYTHS for paper in room.papers)
    return room


def test_when_the_key_of_a_single_choice_is_accepted_as_false_any_option_will_do(tmp_path):
    room = which_true(tmp_path)
    room.sit(ticking({"m2"}))
    assert scores(room.teacher.accept("q.f1")) == [2 * has for has in having(room, "f1")]


def test_a_disputed_key_frees_no_other_option_while_a_second_true_statement_is_printed(tmp_path):
    room = which_true(tmp_path)
    room.sit(ticking({"m2"}))
    room.correct((room.text, pool(FACTS | {"m1"})))
    assert set(scores(room.teacher.accept("q.m1"))) == {0}
    assert scores(room.teacher.accept("q.f1")) == [2 * has for has in having(room, "f1")]


def test_a_choice_whose_only_fact_is_corrected_to_a_myth_is_given_to_all_who_had_it(tmp_path):
    room = which_true(tmp_path)
    room.sit(ticking(set()))
    corrected = room.correct((room.text, pool(FACTS - {"f1"})))
    assert scores(corrected) == [2 * has for has in having(room, "f1")]
    assert set(scores(room.teacher.undo())) == {0}


def test_a_true_or_false_statement_is_corrected_wherever_it_is_printed(tmp_path):
    room = sat(tmp_path, "truefalse")
    room.sit(judging(FACTS))
    corrected = room.correct((room.text, pool(FACTS | {"m1"})))
    assert scores(corrected) == [2 - has for has in having(room, "m1")]
    assert {mark.mistake for one in corrected.marks.students for mark in one.marks} == {"", "m1"}


def test_a_corrected_multiple_answer_question_earns_the_share_of_the_new_facts(tmp_path):
    room = sat(tmp_path, "multi")
    room.sit(ticking(FACTS))
    ticked = [len(FACTS.intersection(printed(paper))) for paper in room.papers]
    expected = [3 * n / (n + has) for n, has in zip(ticked, having(room, "m1"), strict=True)]
    assert scores(room.correct((room.text, pool(FACTS | {"m1"})))) == expected


def test_two_letters_for_a_single_choice_are_wrong_and_name_no_statement(tmp_path):
    graded = which_true(tmp_path).sit(ticking(FACTS | {"m1"}))
    assert verdicts(graded) == [["wrong"]] * 8
    assert {one.marks[0].mistake for one in graded.marks.students} == {""}


def test_a_corrected_pool_keeps_its_printed_statements_and_only_a_printed_letter_is_dropped(tmp_path):
    room = which_true(tmp_path)
    room.sit(ticking(FACTS))
    with pytest.raises(QuizgenError, match="must keep the statements that were printed: m1"):
        room.correct(("m1:", "m9:"))
    with pytest.raises(QuizgenError, match="no statement under the letter `E`"):
        room.teacher.drop("1", student="s00", option="E")
    assert not room.teacher.history().entries

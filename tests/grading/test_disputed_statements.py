"""Accepting and correcting a pool's statements. What a student believes decides what they tick."""

import pytest

import quizgen
from quizgen import QuizgenError
from tests.authoring import write_bank
from tests.grading.cohort import Cohort, letters, printed, verdicts
from tests.grading.sitting import scores

FACTS, MYTHS = {"f1", "f2", "f3"}, {"m1", "m2", "m3"}


def pool(facts, claims=FACTS | MYTHS):
    def listed(names):
        return "".join(f"  {name}: {{says: Claim {name}., why: Reason {name}.}}\n" for name in sorted(names))

    return f"about: claims\nfacts:\n{listed(facts)}myths:\n{listed(claims - facts)}"


def sat(tmp_path, form):
    return Cohort(tmp_path, pool(FACTS), students=8, form=form)


def ticking(beliefs):
    return lambda paper: {"statements": letters(paper, beliefs)}


def judging(beliefs):
    return lambda paper: {part.name: str(part.statement in beliefs) for part in paper.parts}


def having(cohort, statement):
    found = [statement in (*printed(p), *(part.statement for part in p.parts)) for p in cohort.papers]
    assert set(found) == {True, False}
    return found


def with_only_fact(cohort):
    """A paper with a single true statement, and that statement."""
    paper = next(paper for paper in cohort.papers if len(FACTS.intersection(printed(paper))) == 1)
    (fact,) = FACTS.intersection(printed(paper))
    return paper, fact


@pytest.mark.parametrize("statement", ["f1", "m1"])
def test_a_true_or_false_statement_that_is_accepted_counts_either_way_and_no_other_does(tmp_path, statement):
    cohort = sat(tmp_path, "truefalse")
    assert set(scores(cohort.sit(judging(MYTHS)))) == {0}
    paper, part = next((p, part) for p in cohort.papers for part in p.parts if part.statement == statement)
    accepted = cohort.teacher.accept(part.label, str(statement in MYTHS), paper=paper.id)
    assert scores(accepted) == [1 * has for has in having(cohort, statement)]


def test_whoever_had_the_key_keeps_the_points_when_its_statement_is_accepted(tmp_path):
    cohort = sat(tmp_path, "truefalse")
    cohort.sit(judging(FACTS))
    assert set(scores(cohort.teacher.accept("q.f1"))) == {2}


def test_a_myth_accepted_in_a_multiple_answer_question_may_be_ticked_and_no_other_may(tmp_path):
    cohort = sat(tmp_path, "multi")
    cohort.sit(ticking(FACTS | {"m1", "m2"}))
    assert scores(cohort.teacher.accept("q.m1")) == [3 * (not has) for has in having(cohort, "m2")]


def test_a_fact_accepted_in_a_multiple_answer_question_is_left_out_of_the_share(tmp_path):
    cohort = sat(tmp_path, "multi")
    cohort.sit(ticking({"f3"}))
    shares = [
        ("f3" in printed(paper)) / max(1, len({"f2", "f3"}.intersection(printed(paper))))
        for paper in cohort.papers
    ]
    assert set(shares) == {0, 0.5, 1}
    assert scores(cohort.teacher.accept("q.f1")) == [3 * share for share in shares]


def test_the_ticks_that_a_teacher_accepts_earn_the_points_even_if_they_leave_out_the_only_fact(tmp_path):
    cohort = sat(tmp_path, "multi")
    cohort.sit(ticking({"m1"}))
    paper, _ = with_only_fact(cohort)
    accepted = cohort.teacher.accept("1", letters(paper, {"m1"}), paper=paper.id)
    assert accepted.marks.totals[paper.student.id].score == 3


@pytest.mark.parametrize("order", [1, -1])
def test_statements_may_be_accepted_in_any_order(tmp_path, order):
    cohort = sat(tmp_path, "multi")
    cohort.sit(ticking({"m1", "m2"}))
    paper, fact = with_only_fact(cohort)
    for statement in [fact, "m1", "m2"][::order]:
        accepted = cohort.teacher.accept(f"q.{statement}")
    assert accepted.marks.totals[paper.student.id].score == 3


@pytest.mark.parametrize(("ticks", "score"), [({"m2"}, 3), ({"m2", "m3"}, 0), (set(), 0)])
def test_whoever_doubted_the_only_fact_had_to_tick_something_so_any_one_option_will_do(
    tmp_path, ticks, score
):
    cohort = sat(tmp_path, "multi")
    cohort.sit(ticking(ticks))
    paper, fact = with_only_fact(cohort)
    assert cohort.teacher.accept(f"q.{fact}").marks.totals[paper.student.id].score == score


def test_an_accepted_statement_is_not_named_as_the_mistake(tmp_path):
    cohort = sat(tmp_path, "multi")
    cohort.sit(ticking(FACTS | MYTHS))
    named = {one.marks[0].mistake for one in cohort.teacher.accept("q.m1").marks.students}
    assert named - {""} == {"m2", "m3"}


def which_true(tmp_path):
    """Each paper has one fact and all three myths."""
    cohort = sat(tmp_path, "choice")
    assert all(set(printed(paper)) > MYTHS for paper in cohort.papers)
    return cohort


def test_when_the_key_of_a_single_choice_is_accepted_as_false_any_option_will_do(tmp_path):
    cohort = which_true(tmp_path)
    cohort.sit(ticking({"m2"}))
    assert scores(cohort.teacher.accept("q.f1")) == [2 * has for has in having(cohort, "f1")]


def test_a_disputed_key_frees_no_other_option_while_a_second_true_statement_is_printed(tmp_path):
    cohort = which_true(tmp_path)
    cohort.sit(ticking({"m2"}))
    cohort.correct((cohort.text, pool(FACTS | {"m1"})))
    assert set(scores(cohort.teacher.accept("q.m1"))) == {0}
    assert scores(cohort.teacher.accept("q.f1")) == [2 * has for has in having(cohort, "f1")]


def test_a_choice_whose_only_fact_is_corrected_to_a_myth_is_given_to_all_who_had_it(tmp_path):
    cohort = which_true(tmp_path)
    cohort.sit(ticking(set()))
    corrected = cohort.correct((cohort.text, pool(FACTS - {"f1"})))
    assert scores(corrected) == [2 * has for has in having(cohort, "f1")]
    assert set(scores(cohort.teacher.undo())) == {0}


def test_a_true_or_false_statement_is_corrected_wherever_it_is_printed(tmp_path):
    cohort = sat(tmp_path, "truefalse")
    cohort.sit(judging(FACTS))
    corrected = cohort.correct((cohort.text, pool(FACTS | {"m1"})))
    assert scores(corrected) == [2 - has for has in having(cohort, "m1")]
    assert {mark.mistake for one in corrected.marks.students for mark in one.marks} == {"", "m1"}


def test_a_corrected_multiple_answer_question_earns_the_share_of_the_new_facts(tmp_path):
    cohort = sat(tmp_path, "multi")
    cohort.sit(ticking(FACTS))
    ticked = [len(FACTS.intersection(printed(paper))) for paper in cohort.papers]
    expected = [3 * n / (n + has) for n, has in zip(ticked, having(cohort, "m1"), strict=True)]
    assert scores(cohort.correct((cohort.text, pool(FACTS | {"m1"})))) == expected


def test_two_letters_for_a_single_choice_are_wrong_and_name_no_statement(tmp_path):
    graded = which_true(tmp_path).sit(ticking(FACTS | {"m1"}))
    assert verdicts(graded) == [["wrong"]] * 8
    assert {one.marks[0].mistake for one in graded.marks.students} == {""}


def test_a_corrected_pool_keeps_its_printed_statements_and_only_a_printed_letter_is_dropped(tmp_path):
    cohort = which_true(tmp_path)
    cohort.sit(ticking(FACTS))
    with pytest.raises(QuizgenError, match="must keep the statements that were printed: m1"):
        cohort.correct(("m1:", "m9:"))
    with pytest.raises(QuizgenError, match="no statement under the letter `E`"):
        cohort.teacher.drop("1", student="s00", option="E")
    assert not cohort.teacher.history().entries


def test_dropping_one_of_two_questions_from_a_pool_leaves_the_other(tmp_path):
    facts, myths = ({f"{side}{n}" for n in range(6)} for side in "fm")
    cohort = Cohort(tmp_path, pool(facts, facts | myths), students=2, form="truefalse", count=2)
    assert scores(cohort.sit(lambda paper: {})) == [4, 4]
    assert set(cohort.teacher.drop("Q1").marks.totals.values()) == {(2, 0, 2)}


def test_a_statement_is_not_accepted_in_another_pool_that_has_one_of_the_same_name(tmp_path):
    bank = write_bank(tmp_path / "bank", q=pool(FACTS) + "shows: []\n", r=pool(FACTS) + "shows: []\n")
    blueprint = tmp_path / "blueprint.yaml"
    blueprint.write_text("sections: [{kinds: [choice], count: 2}]", "utf-8")
    made = quizgen.make(bank=bank, blueprint=blueprint, pdf=False, seed=1, out=tmp_path / "exam")
    (paper,) = made.papers
    first, second = (question.template for question in paper.questions)
    wrong = MYTHS if set(printed(paper, 1)) > MYTHS else FACTS
    shared = min(wrong.intersection(printed(paper)))
    sheet = tmp_path / "answers.txt"
    sheet.write_text(f"paper: {paper.id}\nstudent: 1\n2: {letters(paper, {shared}, 1)}", "utf-8")
    quizgen.grade(made.folder, sheet)
    teacher = quizgen.Adjuster(made.folder)
    teacher.accept(f"{first}.{shared}")
    assert scores(teacher.accept(f"{second}.{min(wrong - {shared})}")) == [0]
    assert scores(teacher.accept(f"{second}.{shared}")) == [2]

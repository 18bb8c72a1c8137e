"""Accepting and correcting the answers of a question with parts."""

import pytest

import quizgen
from quizgen import AcceptStatement, Drop, QuizgenError, Reassign, Target
from tests.grading.cohort import Cohort, givens, letters, printed, verdicts
from tests.grading.sitting import scores
from tests.grading.test_enclosures import picture

COLOURS = """
text: Think of a flag.
parts:
  one:
    kind: choice
    ask: Which is warm?
    options: {red: Red., blue: Blue., green: Green., grey: Grey., pink: Pink.}
    choices: 3
    answer: red
    solution: <<answer>>
  some:
    kind: multi
    ask: Which are warm?
    options: {red: Red., amber: Amber., blue: Blue., green: Green., pink: Pink.}
    choices: 4
    answer: '[red, amber]'
    solution: <<answer>>
"""
SUMS = """
given: {n: {one_of: [12, 20]}}
text: Take <<n>>.
parts:
  count: {kind: integer, as: choice, ask: Thrice., answer: 3 * n, solution: <<answer>>}
  share: {kind: number, places: 2, unit: '%', ask: A seventh., answer: n / 7, solution: <<answer>>}
  size: {kind: bytes, unit: KiB, ask: The size., answer: n * 1024, solution: <<answer>>}
  row: {kind: matrix, ask: The row., answer: '[n, 2 * n]', solution: <<answer>>}
  even: {kind: truefalse, ask: Is it even?, answer: n % 2 == 0, solution: It is.}
"""


def choosing(one, some):
    """Where an option isn't printed, the student takes another wrong one."""

    def work(paper):
        other = next(value for value in printed(paper) if value != "red")
        return {"one": letters(paper, {one}) or letters(paper, {other}), "some": letters(paper, some, 1)}

    return work


def test_an_accepted_option_is_right_under_any_letter_and_frees_nothing_where_it_is_not_printed(tmp_path):
    cohort = Cohort(tmp_path, COLOURS)
    cohort.sit(choosing("pink", set()))
    chose = {paper.id: letters(paper, {"pink"}) for paper in cohort.papers}
    assert "" in chose.values() and len(set(chose.values())) > 2
    paper = max(chose, key=chose.get)
    accepted = cohort.teacher.accept("1a", chose[paper], paper=paper)
    assert scores(accepted) == [2 * bool(letter) for letter in chose.values()]


def test_accepted_ticks_count_only_where_all_of_them_are_printed(tmp_path):
    cohort = Cohort(tmp_path, COLOURS, students=10)
    assert set(scores(cohort.sit(choosing("blue", {"red", "pink"})))) == {0, 1.5}
    has_pink = ["pink" in printed(paper, 1) for paper in cohort.papers]
    paper = cohort.papers[has_pink.index(True)]
    accepted = cohort.teacher.accept("1b", letters(paper, {"red", "pink"}, 1), paper=paper.id)
    assert scores(accepted) == [3 if has else 1.5 for has in has_pink]


@pytest.mark.parametrize(
    ("part", "typed", "accepted"),
    [("share", "50.00", "50%"), ("size", "3", "3072 bytes"), ("row", "[7, 8]", "7 8"), ("even", "F", "错")],
)
def test_an_accepted_value_counts_however_it_is_spelt_wherever_the_same_numbers_were_drawn(
    tmp_path, part, typed, accepted
):
    cohort = Cohort(tmp_path, SUMS, students=4)
    assert set(scores(cohort.sit(lambda paper: {part: typed}))) <= {7, 8}
    marked = cohort.teacher.accept(f"q.{part}", accepted, student="s01")
    alike = [givens(paper) == givens(cohort.papers[1]) for paper in cohort.papers]
    assert 1 < sum(alike) < 4
    assert [score == 9 for score in scores(marked)] == alike


def test_an_accepted_number_among_options_counts_where_the_same_numbers_were_drawn(tmp_path):
    cohort = Cohort(tmp_path, SUMS, students=8)
    first = cohort.papers[0]
    number = next(value for value in printed(first) if value not in (36, 60))
    cohort.sit(lambda paper: {"count": letters(paper, {number})})
    marked = cohort.teacher.accept("1a", letters(first, {number}), paper=first.id)
    assert scores(marked) == [
        7 + 2 * (givens(p) == givens(first) and number in printed(p)) for p in cohort.papers
    ]


def test_a_corrected_multiple_answer_part_asks_only_for_the_right_options_that_were_printed(tmp_path):
    cohort = Cohort(tmp_path, COLOURS, students=10)
    cohort.sit(choosing("red", {"red", "amber"}))
    corrected = cohort.correct(("[red, amber]", "[red, amber, pink]"))
    assert scores(corrected) == [2 + (2 if "pink" in printed(paper, 1) else 3) for paper in cohort.papers]


def test_a_corrected_answer_that_was_not_printed_gives_the_points_on_those_papers_alone(tmp_path):
    cohort = Cohort(tmp_path, COLOURS, students=10)
    cohort.sit(choosing("red", {"red", "amber"}))
    corrected = cohort.correct(("[red, amber]", "[pink]"), ("answer: red", "answer: pink"))
    assert scores(corrected) == [
        2 * ("pink" not in printed(paper)) + 3 * ("pink" not in printed(paper, 1)) for paper in cohort.papers
    ]


def test_a_later_part_follows_from_the_old_key_where_the_corrected_answer_was_not_printed(tmp_path):
    text = """
given: {n: {between: [11, 40]}}
text: Take <<n>>.
parts:
  first: {kind: integer, as: choice, ask: First., answer: 3 * n, solution: <<answer>>}
  second: {kind: integer, ask: Second., answer: first + 100, solution: <<answer>>}
"""
    cohort = Cohort(tmp_path, text, students=2)
    assert scores(cohort.sit(lambda paper: {})) == [4, 4]
    corrected = cohort.correct(("3 * n", "300 * n"))
    assert [found[1] for found in verdicts(corrected)] == ["follow-through"] * 2
    assert scores(corrected) == [4, 4]


def test_a_decision_that_would_change_what_was_printed_or_fits_nothing_is_refused(tmp_path):
    essay = "  why: {kind: open, ask: Why?, rubric: [Says why.], solution: Because.}\n"
    cohort = Cohort(tmp_path, SUMS + essay, students=2)
    cohort.sit(lambda paper: {"why": "So."})
    teacher = cohort.teacher
    pool = "about: it\n" + "".join(
        f"{side}:\n" + "".join(f"  {side}{n}: {{says: {side} {n}., why: So.}}\n" for n in range(3))
        for side in ("facts", "myths")
    )
    for decide, message in [
        (
            lambda: cohort.correct(("kind: bytes, unit: KiB", "kind: integer")),
            "printed with the kind `bytes`",
        ),
        (lambda: cohort.correct((cohort.text, pool)), "can't become a pool"),
        (lambda: teacher.accept("1f", "So.", student="s00"), "marked by rubric"),
        (lambda: teacher.accept("1e", "T", student="s00"), "already accepted"),
        (lambda: teacher.drop("1a", student="s00", option="A"), "no statement under the letter"),
        (lambda: teacher.record(Drop(Target("q", part="other"))), "printed on no paper"),
        (lambda: teacher.record(AcceptStatement("q", "facts0")), "printed on no paper"),
        (lambda: teacher.record(Reassign(1, " ")), "can't be empty"),
        (lambda: teacher.reassign(1, "s77"), "not on the roster"),
    ]:
        with pytest.raises(QuizgenError, match=message):
            decide()
    assert not teacher.history().entries


def test_a_corrected_template_must_keep_the_options_that_were_printed(tmp_path):
    cohort = Cohort(tmp_path, COLOURS, students=4)
    cohort.sit(choosing("red", {"red"}))
    with pytest.raises(QuizgenError, match="must keep the options of `some`"):
        cohort.correct(("amber", "orange"))


TWO_MISTAKES = """
given: {n: {between: [11, 40]}}
text: Take <<n>>.
parts:
  a: {kind: integer, ask: A., answer: 3 * n, solution: <<answer>>}
  b: {kind: integer, ask: B., answer: 5 * n, solution: <<answer>>}
mistakes:
  slip: {a: 2 * n, b: 4 * n}
  other: {a: 2 * n}
"""


def test_of_two_mistakes_that_fit_an_answer_the_one_that_explains_the_others_is_named(tmp_path):
    cohort = Cohort(tmp_path, TWO_MISTAKES, students=2)
    times = {cohort.papers[0].id: 4, cohort.papers[1].id: 5}
    graded = cohort.sit(lambda p: {"a": 2 * givens(p)["n"], "b": times[p.id] * givens(p)["n"]})
    assert [one.marks[0].mistake for one in graded.marks.students] == ["slip", "other"]


def test_an_answer_that_two_mistakes_give_is_accepted_only_by_naming_one(tmp_path):
    cohort = Cohort(tmp_path, TWO_MISTAKES, students=2)
    cohort.sit(lambda paper: {"a": 2 * givens(paper)["n"], "b": 4 * givens(paper)["n"]})
    with pytest.raises(QuizgenError, match="comes of slip or other"):
        cohort.teacher.accept("1a", str(2 * givens(cohort.papers[0])["n"]), student="s00")
    assert verdicts(cohort.teacher.accept("1a", mistake="slip")) == [["correct", "wrong"]] * 2


ESSAY = """
text: Gradients may fade.
parts:
  term: {kind: text, ask: Name this., answer: [vanishing gradient], solution: <<answer>>}
  why:
    kind: open
    ask: Say why.
    solution: Small factors multiply.
    rubric: [{text: Names the product, points: 3}, {text: Says that they are small, points: 1}]
"""


def test_a_term_that_a_correction_adds_lapses_no_mark_for_another_answer(tmp_path):
    cohort = Cohort(tmp_path, ESSAY, students=1)
    cohort.sit(lambda paper: {"term": "dying units", "why": ""})
    cohort.teacher.mark("s00", "1a", 1)
    assert scores(cohort.correct(("[vanishing gradient]", "[vanishing gradient, fading]"))) == [1]


def test_a_corrected_rubrics_items_keep_their_points(tmp_path):
    cohort = Cohort(tmp_path, ESSAY, students=1)
    cohort.sit(lambda paper: {"why": "So."})
    (one,) = cohort.correct(("the product, points: 3", "the chain, points: 1")).marks.students
    items = [(item.text, item.points) for item in one.marks[1].part.rubric]
    assert items == [("Names the chain", 3), ("Says that they are small", 1)]


def test_awarding_a_whole_question_is_no_repeat_of_awarding_one_part(tmp_path):
    cohort = Cohort(tmp_path, ESSAY, students=1)
    cohort.sit(lambda paper: {"term": "", "why": ""})
    assert scores(cohort.teacher.award("1a")) == [2]
    (one,) = cohort.teacher.award("1").marks.students
    assert (one.score, one.marks[0].note) == (6, "Everyone who was asked this gets the points.")


def test_a_mark_for_identical_answers_stays_with_the_numbers_that_were_drawn(tmp_path):
    cohort = Cohort(tmp_path, SUMS, students=4)
    cohort.sit(lambda paper: {"size": "3"})
    alike = [givens(paper) == givens(cohort.papers[1]) for paper in cohort.papers]
    assert 1 < sum(alike) < 4
    marked = cohort.teacher.mark("s01", "1c", 1, identical=True)
    assert [found[2] for found in verdicts(marked)] == ["partial" if same else "wrong" for same in alike]


def test_a_file_named_after_one_essay_may_hold_another_only_if_that_is_blank(tmp_path):
    more = "  how: {kind: open, ask: How?, rubric: [Says how.], solution: So.}\n"
    cohort = Cohort(tmp_path, ESSAY + more, students=1)
    cohort.sit(lambda paper: {"why": "", "how": ""})
    (tmp_path / "s00-1b.jpg").write_bytes(picture())
    assert verdicts(quizgen.grade(cohort.exam, tmp_path / "s00-1b.jpg")) == [
        ["correct", "pending", "pending"]
    ]


def test_a_decision_that_was_undone_can_be_made_again(tmp_path):
    cohort = Cohort(tmp_path, ESSAY, students=1)
    cohort.sit(lambda paper: {"term": "", "why": ""})
    cohort.teacher.award("1a")
    cohort.teacher.undo()
    assert scores(cohort.teacher.award("1a")) == [2]

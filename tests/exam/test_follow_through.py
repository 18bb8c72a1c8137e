"""Follow-through for each kind of earlier answer. Expected values are worked out here from the givens."""

import pytest

import quizgen
from tests.grading.cohort import Cohort, givens, letters, printed, verdicts
from tests.grading.sitting import scores
from tests.grading.test_enclosures import picture

FOLLOWS = "follow-through"


def later_verdicts(tmp_path, text, *students):
    """Each student is a function from their paper's givens to their answers, in order."""
    cohort = Cohort(tmp_path, text, students=len(students))

    def work(paper):
        said = students[cohort.papers.index(paper)](**givens(paper))
        return {part.name: answer for part, answer in zip(paper.parts, said, strict=True)}

    return [found[-1] for found in verdicts(cohort.sit(work))]


def test_a_matrix_is_put_in_the_keys_shape_before_it_is_followed(tmp_path):
    text = """
given: {n: {between: [2, 9]}}
text: Take <<n>>.
parts:
  M: {kind: matrix, ask: M., answer: 'n * array([[1, 2, 3], [4, 5, 6]])', solution: <<answer>>}
  sums: {kind: matrix, ask: Row sums., answer: 'sum(M, axis=1)', solution: <<answer>>}
"""
    assert later_verdicts(
        tmp_path,
        text,
        lambda n: ("[[1, 10], [2, 20], [4, 40]]", "[7, 70]"),
        lambda n: ("[[1, 10], [2, 20], [4, 40]]", "[13, 64]"),
        lambda n: ("[1, 2, 4, 10, 20, 40]", "[7, 70]"),
        lambda n: ("[[1, 2], [10, 20]]", "[3, 30]"),
    ) == [FOLLOWS, "wrong", FOLLOWS, "wrong"]


def test_a_result_that_collapses_to_an_entry_of_a_given_series_earns_nothing(tmp_path):
    text = """
given:
  x: {for: t in 1..2, one_of: [17]}
  w: {between: [3, 6]}
text: Take <<x[1]>>, <<x[2]>> and <<w>>.
parts:
  first: {kind: integer, ask: First., answer: 'w * x[1]', solution: <<answer>>}
  second: {kind: integer, ask: Second., answer: 'w * first + x[2]', solution: <<answer>>}
"""
    assert later_verdicts(
        tmp_path,
        text,
        lambda x, w: (0, 17),
        lambda x, w: (1, w + 17),
    ) == ["wrong", FOLLOWS]


def test_a_result_that_equals_an_entry_of_a_given_series_by_chance_still_follows(tmp_path):
    text = """
given:
  x: {for: t in 1..2, one_of: [12]}
text: Take <<x[1]>> and <<x[2]>>.
parts:
  first: {kind: integer, ask: First., answer: '5 * x[1]', solution: <<answer>>}
  second: {kind: integer, ask: Second., answer: 'first - x[2]', solution: <<answer>>}
"""
    assert later_verdicts(tmp_path, text, lambda x: (24, 12)) == [FOLLOWS]


def test_a_formula_follows_through_unless_it_collapses_to_zero_or_a_symbol(tmp_path):
    text = """
symbols: {x: real}
given: {n: {between: [4, 9]}}
text: Take $<<n>> x^4$.
parts:
  slope: {kind: expression, ask: Differentiate., answer: 4 * n * x**3, solution: <<answer>>}
  bend: {kind: expression, ask: Again., answer: 'diff(slope, x)', solution: <<answer>>}
"""
    assert later_verdicts(
        tmp_path,
        text,
        lambda n: (f"{n}x^3", f"{3 * n}x^2"),
        lambda n: (f"{n}x^3", f"{2 * n}x^2"),
        lambda n: ("7", "0"),
        lambda n: ("x^2/2", "x"),
    ) == [FOLLOWS, "wrong", "wrong", "wrong"]


def test_work_that_fails_or_is_not_finite_earns_nothing_and_marking_goes_on(tmp_path):
    text = """
given: {n: {between: [3, 9]}}
text: Take <<n>>.
parts:
  first: {kind: integer, ask: First., answer: 4 * n, solution: <<answer>>}
  second: {kind: number, places: 2, ask: Second., answer: 100 / sqrt(first), solution: <<answer>>}
mistakes:
  slip: {second: 100 / first}
"""
    assert later_verdicts(
        tmp_path, text, lambda n: (4, 50), lambda n: (-4, 50), lambda n: (0, 0), lambda n: (0, "inf")
    ) == [FOLLOWS, "wrong", "wrong", "wrong"]


def test_options_follow_from_earlier_answers_and_are_followed_under_any_letter(tmp_path):
    text = """
given: {n: {between: [3, 9]}}
text: Take <<n>>.
parts:
  gain: {kind: integer, ask: The gain., answer: 4 * n, solution: <<answer>>}
  fate:
    kind: choice
    ask: Its fate?
    options: {grows: It grows., fades: It fades., stays: It stays.}
    answer: grows if gain > 1 else stays if gain == 1 else fades
    solution: <<answer>>
  cures:
    kind: multi
    ask: What helps?
    options: {clip: Clipping., shrink: Shrinking., gate: Gates., skip: Skips.}
    answer: '[clip, shrink] if fate == "grows" else [gate, skip]'
    solution: <<answer>>
  cost: {kind: integer, ask: The cost., answer: n * 10 * len(cures) + 1, solution: <<answer>>}
"""
    cohort = Cohort(tmp_path, text, students=4)

    def work(paper):
        fate, cures = letters(paper, {"fades"}, 1), letters(paper, {"gate"}, 2)
        return {"gain": -3, "fate": fate, "cures": cures, "cost": 10 * givens(paper)["n"] + 1}

    graded = cohort.sit(work)
    assert verdicts(graded) == [["wrong", FOLLOWS, "partial", FOLLOWS]] * 4
    assert {one.score for one in graded.marks.students} == {0 + 2 + 1.5 + 2}


def test_a_number_chosen_among_options_is_followed_and_so_is_an_option_that_follows(tmp_path):
    text = """
given: {n: {between: [11, 40]}}
text: Take <<n>>.
parts:
  first: {kind: integer, as: choice, choices: 2, ask: First., answer: 3 * n, solution: <<answer>>}
  second: {kind: integer, as: choice, choices: 2, ask: Second., answer: first + 100, solution: <<answer>>}
  third: {kind: integer, ask: Third., answer: 2 * second, solution: <<answer>>}
mistakes:
  slip: {first: 2 * n}
"""
    cohort = Cohort(tmp_path, text)
    chosen = {}
    for paper in cohort.papers:
        right = 3 * givens(paper)["n"]
        chosen[paper.id] = (*set(printed(paper)) - {right}, *set(printed(paper, 1)) - {right + 100})

    def work(paper):
        first, second = chosen[paper.id]
        return {"first": letters(paper, {first}), "second": letters(paper, {second}, 1), "third": 2 * second}

    expected = [
        ["wrong", FOLLOWS if second == first + 100 else "wrong", FOLLOWS] for first, second in chosen.values()
    ]
    assert {second for _, second, _ in expected} == {FOLLOWS, "wrong"}
    assert verdicts(cohort.sit(work)) == expected


@pytest.mark.parametrize(
    ("first", "second", "typed", "follows"),
    [
        ("kind: shape, answer: '(3, n, n)'", "prod(first)", "2x5x7", 70),
        ("kind: truefalse, answer: n > 2", "100 * n if first else 71", "false", 71),
        ("kind: bytes, unit: KiB, answer: n * 1024", "first // 4", "100", 25600),
        ("kind: number, unit: '%', answer: n / 2", "first * 40", "75%", 3000),
    ],
)
def test_an_earlier_answer_is_followed_in_the_units_and_the_form_of_its_key(
    tmp_path, first, second, typed, follows
):
    text = f"""
given: {{n: {{between: [11, 40]}}}}
text: Take <<n>>.
parts:
  first: {{{first}, ask: First., solution: <<answer>>}}
  second: {{kind: integer, ask: Second., answer: '{second}', solution: <<answer>>}}
"""
    found = later_verdicts(tmp_path, text, lambda n: (typed, follows), lambda n: (typed, follows + 1))
    assert found == [FOLLOWS, "wrong"]


THIRDS = """
given: {n: {one_of: [10]}}
text: Take <<n>>.
parts:
  first: {kind: number, places: 2, ask: First., answer: n / 3, also: n / 6, solution: <<answer>>}
  second: {kind: number, places: 2, ask: Second., answer: first / 7 + 1, solution: <<answer>>}
  third: {kind: number, places: 2, ask: Third., answer: 1000 * second, solution: <<answer>>}
mistakes:
  slip: {first: n / 15}
"""


def test_a_student_may_go_on_with_what_they_wrote_or_with_the_decimals_that_they_kept(tmp_path):
    assert later_verdicts(
        tmp_path,
        THIRDS,
        lambda n: (3.33, 1.49, 1490),  # 1.49 is right, being one off in the last place
        lambda n: (1.67, 1.24, 1238.10),  # from the second key: 10 / 42 + 1 = 1.238095
        lambda n: (0.67, "", 1095.24),  # from the mistake: 10 / 105 + 1 = 1.095238
        lambda n: (0.67, "", 1095.71),  # 0.67 / 7 + 1 = 1.095714
        lambda n: (0.67, "", 1090),
    ) == [FOLLOWS] * 4 + ["wrong"]


def test_decimals_may_be_kept_after_a_right_answer_that_was_one_off_in_the_last_place(tmp_path):
    text = THIRDS.replace("first / 7 + 1", "100 * first / 7")
    assert later_verdicts(tmp_path, text, lambda n: (3.34, 47.71, 47714.29)) == [FOLLOWS]


def test_a_mistake_that_is_made_again_in_a_later_entry_of_a_series_is_counted_again(tmp_path):
    text = """
given: {n: {one_of: [10]}}
text: Take <<n>>.
steps:
  h: {for: t in 1..2, start: n, value: '3 * h[t - 1] + 5'}
parts:
  first: {kind: integer, ask: First., answer: 'h[1]', solution: <<answer>>}
  second: {kind: integer, ask: Second., answer: 'h[2]', solution: <<answer>>}
mistakes:
  slip: {'h[1]': '3 * h[0]', 'h[2]': '3 * h[1]'}
"""
    assert later_verdicts(tmp_path, text, lambda n: (30, 95), lambda n: (30, 90)) == [FOLLOWS, "wrong"]


def test_an_accepted_mistake_is_accepted_on_top_of_an_earlier_slip(tmp_path):
    cohort = Cohort(tmp_path, THIRDS + "  other: {second: first / 7}\n", students=2)
    cohort.sit(lambda paper: {"first": 21 if paper is cohort.papers[0] else 3.33, "second": 3, "third": ""})
    slipped, other = (one.marks[1] for one in cohort.teacher.accept("1b", mistake="other").marks.students)
    assert (slipped.verdict, slipped.score, other.score) == (FOLLOWS, 2, 0)
    assert "your answer to 1a" in slipped.note


def test_a_step_of_minus_infinity_is_left_as_it_is_when_the_working_is_rounded(tmp_path):
    text = """
given: {n: {one_of: [2]}}
text: Mask the second score.
steps:
  scores: array([n, -inf, 0])
parts:
  weight: {kind: number, places: 2, ask: Weight., answer: 'exp(n) / sum(exp(scores))', solution: <<answer>>}
"""
    assert later_verdicts(tmp_path, text, lambda n: (0.88,)) == ["correct"]


HALVES = """
given: {n: {one_of: [12]}}
text: Take <<n>>.
steps: {half: n // 2}
parts:
  first: {kind: integer, ask: First., answer: half + 7, solution: <<answer>>}
  second: {kind: integer, ask: Second., answer: first + half, solution: <<answer>>}
  third: {kind: integer, ask: Third., answer: 2 * second, solution: <<answer>>}
mistakes:
  slip: {half: n}
"""


@pytest.mark.parametrize(
    ("text", "said"), [(THIRDS, (0.67, 1.1, 1095.24)), (HALVES, (19, 31, 62))], ids=["decimals", "step"]
)
@pytest.mark.parametrize("is_accepted", [True, False])
def test_giving_the_points_for_an_earlier_slip_takes_no_follow_through_away(
    tmp_path, text, said, is_accepted
):
    cohort = Cohort(tmp_path, text, students=1)
    graded = cohort.sit(lambda paper: dict(zip(("first", "second", "third"), said, strict=True)))
    assert verdicts(graded) == [["wrong", FOLLOWS, FOLLOWS]]
    teacher = cohort.teacher
    decided = teacher.accept("1a", mistake="slip") if is_accepted else teacher.mark("s00", "1a", 2)
    assert verdicts(decided) == [["correct", FOLLOWS, FOLLOWS]]


def test_a_vector_of_whole_numbers_is_followed_as_whole_numbers(tmp_path):
    text = """
given: {n: {one_of: [1]}}
text: Take <<n>>.
steps: {row: 'array([10, 20, 40, 80, 160])'}
parts:
  ends: {kind: matrix, ask: The ends., answer: 'array([n, n + 2])', solution: <<answer>>}
  total: {kind: number, ask: The sum., answer: 'sum(row[ends[0]:ends[1]]) + 1', solution: <<answer>>}
"""
    said = [("[2, 4]", 121), ("[2, 4]", 71), ("[2.5, 4]", 121), ("[2, 1e300]", 281)]
    found = later_verdicts(tmp_path, text, *(lambda n, one=one: one for one in said))
    assert found == [FOLLOWS, "wrong", "wrong", "wrong"]


def test_an_answer_that_points_to_its_working_in_a_photo_follows_through_without_waiting(tmp_path):
    cohort = Cohort(tmp_path, HALVES, students=2)
    said = {cohort.papers[0].id: "见图：26", cohort.papers[1].id: "见图：27"}
    cohort.sit(lambda paper: {"first": 20, "second": said[paper.id], "third": 52})
    photos = [tmp_path / f"s0{n}.jpg" for n in range(2)]
    for number, photo in enumerate(photos):
        photo.write_bytes(picture(number))
    graded = quizgen.grade(cohort.exam, photos)
    assert verdicts(graded) == [["wrong", FOLLOWS, FOLLOWS], ["wrong", "pending", "pending"]]


@pytest.mark.parametrize(("accepted", "score"), [({"mistake": "other"}, 2), ({"answer": "9"}, 1)])
def test_part_marks_for_a_mistake_on_top_of_a_slip_give_way_when_it_is_accepted(tmp_path, accepted, score):
    cohort = Cohort(tmp_path, THIRDS + "  other: {second: first / 7}\n", students=1)
    cohort.sit(lambda paper: {"first": 21, "second": 3, "third": ""})
    cohort.teacher.mark("s00", "1b", 1)
    assert scores(cohort.teacher.accept("1b", **accepted)) == [score]
    assert scores(cohort.teacher.undo()) == [1]


def test_points_taken_from_a_mistake_that_was_accepted_already_stay_taken(tmp_path):
    cohort = Cohort(tmp_path, THIRDS + "  other: {second: first / 7}\n", students=1)
    cohort.sit(lambda paper: {"first": 21, "second": 3, "third": ""})
    cohort.teacher.accept("1b", mistake="other")
    cohort.teacher.mark("s00", "1b", 1)
    assert scores(cohort.teacher.accept("1b", "9")) == [1]


@pytest.mark.parametrize(
    ("said", "accepted"),
    [
        ((1.11, 1.16, 1158.57), [("1", {"mistake": "slip"})]),  # 1.11 / 7 + 1 = 1.158571
        ((1.5, 1.21, 1214.29), [("1a", {"answer": "1.5"}), ("1b", {"answer": "1.21"})]),
        ((15, 2.14, 2142.86), [("1b", {"answer": "2.14"})]),  # 15 / 7 = 2.142857
    ],
)
def test_accepting_an_answer_forgets_none_of_the_decimals_behind_it(tmp_path, said, accepted):
    cohort = Cohort(tmp_path, THIRDS + "  other: {second: first / 7}\n", students=1)
    graded = cohort.sit(lambda paper: dict(zip(("first", "second", "third"), said, strict=True)))
    assert verdicts(graded)[0][2] == FOLLOWS
    for question, how in accepted:
        assert cohort.teacher.accept(question, **how).marks.students[0].marks[2].score == 2


@pytest.mark.parametrize("how", ["mark", "answer", "mistake"])
def test_a_step_that_went_wrong_on_top_of_a_slip_is_still_paid_for_once_when_it_is_forgiven(tmp_path, how):
    text = """
given: {n: {one_of: [12]}}
text: Take <<n>>.
steps: {half: n // 2}
parts:
  first: {kind: integer, ask: First., answer: n + 1, solution: <<answer>>}
  second: {kind: integer, ask: Second., answer: first + half, solution: <<answer>>}
  third: {kind: integer, ask: Third., answer: second * half, solution: <<answer>>}
mistakes:
  slip: {half: n}
"""
    cohort = Cohort(tmp_path, text, students=1)
    graded = cohort.sit(lambda paper: {"first": 31, "second": 43, "third": 300})  # (13 + 12) * 12
    assert verdicts(graded) == [["wrong", "wrong", FOLLOWS]]
    forgive = {
        "mark": lambda: cohort.teacher.mark("s00", "1b", 2),
        "answer": lambda: cohort.teacher.accept("1b", "43"),
        "mistake": lambda: cohort.teacher.accept("1b", mistake="slip"),
    }
    assert scores(forgive[how]()) == [4]


def test_a_mistake_that_is_made_again_in_another_step_that_is_not_asked_for_is_counted_again(tmp_path):
    text = HALVES.replace("{half: n // 2}", "{half: n // 2, quarter: n // 4}")
    text = text.replace("{half: n}", "{half: n, quarter: n}").replace("2 * second", "second + quarter")
    assert later_verdicts(tmp_path, text, lambda n: (19, 31, 34), lambda n: (19, 31, 43)) == [
        FOLLOWS,
        "wrong",
    ]


def test_a_result_of_another_length_than_a_given_is_no_copy_of_it(tmp_path):
    text = """
given: {row: {between: [1, 9], shape: [3]}}
text: Take <<row>>.
parts:
  count: {kind: integer, ask: How many?, answer: len(row), solution: <<answer>>}
  doubled: {kind: matrix, ask: Twice each., answer: '2 * row[:count]', solution: <<answer>>}
"""
    assert later_verdicts(tmp_path, text, lambda row: (2, [2 * n for n in row["array"][:2]])) == [FOLLOWS]

"""Statistics against a published example, and against classes whose answers are planted."""

from dataclasses import replace

import pytest
from click.testing import CliRunner

import quizgen
from quizgen.cli import commands
from quizgen.grading import decisions as d
from quizgen.grading import statistics
from quizgen.grading.statistics.elsewhere import right_elsewhere
from quizgen.grading.statistics.keys import outnumbers, suspect_keys
from quizgen.grading.statistics.mistakes import common_mistakes, misjudged_statements, wrong_terms
from quizgen.render.results.commands import remedies
from tests.grading.sitting import hand_in, key_of, make
from tests.results.classes import exam_of, letter_of, marked, part_of

# Table 2 of Shrout and Fleiss (1979), Psychological Bulletin 86, 420-428, as given in R's psych package.
SHROUT_FLEISS = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]


def sitters(exam, typed, decisions=()):
    return statistics.sitters_of(marked(exam, typed, decisions))


def suspects(exam, typed, decisions=()):
    found = sitters(exam, typed, decisions)
    return suspect_keys(exam, found, statistics.question_statistics(exam, found))


def test_alpha_is_the_published_icc_3_4():
    assert round(statistics.cronbach_alpha(SHROUT_FLEISS), 2) == 0.91


def test_a_marked_class_gives_the_figures_of_pingouin():
    """Each row is taken twice, which changes no correlation and makes the class large enough."""
    exam = exam_of("weights", 12, n=4)
    marks = marked(exam, [{}] * 12)

    def scored(one, row):
        own = (replace(m, part=replace(m.part, points=10), score=row[m.question.slot]) for m in one.marks)
        return replace(one, marks=tuple(own))

    found = statistics.sitters_of(
        replace(marks, students=tuple(map(scored, marks.students, SHROUT_FLEISS * 2)))
    )
    questions = statistics.question_statistics(exam, found)
    assert statistics.reliability(found).alpha == pytest.approx(0.909316, abs=1e-6)
    assert [q.discrimination for q in questions] == pytest.approx(
        [0.805787, 0.859304, 0.844479, 0.790204], abs=1e-6
    )
    assert [q.facility for q in questions] == pytest.approx([46 / 60, 15 / 60, 26 / 60, 40 / 60])
    spread = statistics.spread(found)  # The totals are 24, 12, 26, 16, 30 and 19, of 40.
    assert (spread.mean, spread.median) == pytest.approx((127 / 240, 21.5 / 40))
    assert spread.tenths == (0, 0, 0, 2, 4, 0, 4, 2, 0, 0)


def test_pending_answers_and_absent_students_are_no_zeros():
    exam = exam_of("conv,explain", 14)
    # Only the blank essays have a mark yet, and one student's number can't be read.
    typed = [{"why": "Because."}] * 9 + [{"why": ""}] * 2 + [{"why": "Because.", "memory": "?!x"}]
    found = sitters(exam, typed)
    assert [one.share for one in found] == [1] * 12
    questions = statistics.question_statistics(exam, found)
    assert sorted((q.facility, q.students) for q in questions) == [(1, 11), (1, 12)]


def test_a_small_or_uniform_class_has_no_correlations():
    exam = exam_of("conv,weights", 12)
    for typed in ([], [{}], [{}, {"side": "1", "count": ""}, {"side": "1"}], [{}] * 12):
        found = sitters(exam, typed)
        assert statistics.reliability(found) is None
        assert {q.discrimination for q in statistics.question_statistics(exam, found)} == {None}
        assert suspects(exam, typed) == []


def test_a_dropped_question_leaves_every_figure():
    exam = exam_of("conv,weights", 3)
    found = sitters(exam, [{"count": ""}] * 3, [d.Drop(d.Target("weights"))])
    assert statistics.spread(found).mean == 1


def without_bias(paper):
    givens = next(q.givens for q in paper.questions if q.template == "weights")
    return {"count": letter_of(part_of(paper, "count"), givens["inputs"] * givens["units"])}


def test_a_mistake_is_counted_whatever_its_letter():
    exam = exam_of("weights", 24)
    offered = [number for number, paper in enumerate(exam.papers) if without_bias(paper)["count"]]
    typed = [without_bias(paper) if n in offered[:5] else {} for n, paper in enumerate(exam.papers)]
    assert len({typed[number]["count"] for number in offered[:5]}) > 1
    assert [(m.id, m.students, m.out_of) for m in common_mistakes(exam, sitters(exam, typed))] == [
        ("no-bias", 5, len(offered))
    ]
    assert suspects(exam, typed) == []


def test_the_line_offered_for_a_suspect_key_mends_it(tmp_path):
    made = make(tmp_path, "weights", students=20)
    for paper in made.papers:
        hand_in(tmp_path, paper, count=without_bias(paper)["count"] or key_of(paper.parts[0]))
    marks = quizgen.grade(made.folder, tmp_path / "answers").marks
    found = statistics.sitters_of(marks)
    (suspect,) = suspect_keys(marks.exam, found, statistics.question_statistics(marks.exam, found))
    line = remedies(marks.exam, suspect)[0][1]
    assert line in (made.folder / "results" / "report.html").read_text(encoding="utf-8")

    assert CliRunner().invoke(commands, ["adjust", str(made.folder), *line.split()[3:]]).exit_code == 0
    assert all(one.score == one.max for one in quizgen.grade(made.folder).marks.students)
    assert "Keys to check" not in (made.folder / "results" / "report.html").read_text(encoding="utf-8")


def test_a_myth_is_counted_among_those_who_saw_it():
    exam, typed, saw = exam_of("ideas", 40), [], 0
    for paper in exam.papers:
        own = {}
        for part in paper.parts:
            if part.statement == "one-prime":
                own[part.name] = "true"
            elif letter := letter_of(part, "one-prime"):
                others = "".join(other for other in "ABCD" if other != letter)
                chosen = others[0] if letter in part.keys[0].value else letter
                own[part.name] = key_of(part) + letter if part.form.kind == "multi" else chosen
        saw += bool(own)
        typed.append(own)
    myths = [one for one in misjudged_statements(exam, sitters(exam, typed)) if one.is_myth]
    assert [(one.statement, one.students, one.out_of) for one in myths] == [("one-prime", saw, saw)]


def test_one_wrong_answer_that_most_share_is_suspect_and_scattered_ones_are_too():
    exam = exam_of("layers", 12)
    assert [(s.sign, s.detail) for s in suspects(exam, [{"both": "77"}] * 10 + [{}] * 2)] == [
        ("answer", "both")
    ]
    assert [s.sign for s in suspects(exam, [{"both": str(101 + n)} for n in range(12)])] == ["nobody"]


def test_the_sign_test_agrees_with_the_binomial_table():
    assert [outnumbers(*split) for split in ((4, 0), (5, 0), (8, 2), (9, 1), (14, 6), (15, 5))] == [
        False,
        True,
    ] * 3
    assert outnumbers(3000, 2000)


def test_wrong_terms_are_grouped():
    exam = exam_of("explain", 4)
    typed = [{"term": term} for term in ("dropout", "Fading  signal", "fading signal", "vanishing gradient")]
    (terms,) = wrong_terms(marked(exam, typed).students)
    assert [(term.mark.typed, term.students) for term in terms] == [("Fading  signal", 2), ("dropout", 1)]


def test_another_papers_answers_are_shown_but_not_its_letters_or_small_numbers():
    exam = exam_of("conv,weights", 12)
    # With the same number of filters, the copied values would follow from the copied side.
    filters = [paper.questions[1].givens["filters"] for paper in exam.papers]
    unlike = (paper for paper, count in zip(exam.papers[2:], filters[2:], strict=True) if count != filters[0])
    source = next(paper for paper in unlike if part_of(paper, "values").keys[0].value % 16)
    copied = {part.name: key_of(part) for part in source.parts}
    typed = [copied, {"side": copied["side"], "count": copied["count"]}]
    assert [(fit.student.paper, fit.paper) for fit in right_elsewhere(exam, sitters(exam, typed))] == [
        (exam.papers[0], source)
    ]

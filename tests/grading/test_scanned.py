"""Marking what was read from scans: handwriting has a picture, and a submission may hold only some pages."""

from quizgen.grading.decisions import Choose, OneAnswer, SetMark
from quizgen.grading.marking import mark_class
from quizgen.grading.submission import Answer, Submission
from tests.grading.sitting import exam_of, key_of, marks_for

EXAM = exam_of("conv")
(PAPER,) = EXAM.papers
FIRST, SECOND, *_ = PAPER.parts


def verdicts(*pages, decisions=()):
    """Each page is its number and what it holds."""
    submissions = {
        at: Submission(
            PAPER.id, "1", "", {part.label: Answer(typed, None, f"crop{at}")}, "", {f"page{at}": n}
        )
        for at, (n, part, typed) in enumerate(pages, 1)
    }
    (one,) = mark_class(EXAM, submissions, decisions).students
    return [mark.verdict for mark in one.marks[:2]], one.in_conflict


def test_handwriting_earns_follow_through_but_never_loses_points():
    wrong = 2 * int(key_of(FIRST))  # Twice the side gives four times the values.
    for typed, verdict in ((str(4 * int(key_of(SECOND))), "follow-through"), ("1", "pending")):
        marks = marks_for(EXAM, **{FIRST.name: str(wrong), SECOND.name: Answer(typed, picture="crop")})
        assert marks[SECOND.name].verdict == verdict


def test_a_reading_that_nobody_confirmed_is_not_followed():
    zero = SetMark(OneAnswer("1", PAPER.id, 0, FIRST.name), 0)
    marks = marks_for(EXAM, [zero], **{FIRST.name: Answer("999", picture="crop"), SECOND.name: "1"})
    assert marks[SECOND.name].verdict == "pending"


def test_pages_add_up_and_a_rescan_is_no_conflict():
    one, two = (1, FIRST, key_of(FIRST)), (2, SECOND, key_of(SECOND))
    assert verdicts(two) == (["pending", "correct"], False)
    assert verdicts(two, one, one) == (["correct", "correct"], False)


def test_choosing_between_two_copies_of_a_page_keeps_the_other_pages():
    pages = (1, FIRST, "999"), (2, SECOND, key_of(SECOND)), (1, FIRST, key_of(FIRST))
    assert verdicts(*pages) == (["pending", "correct"], True)
    assert verdicts(*pages, decisions=[Choose(3, (1, 2))]) == (["correct", "correct"], False)

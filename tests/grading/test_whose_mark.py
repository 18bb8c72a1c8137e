"""Which submission, reading and mark count. In `layers` the keys are 40 and 73, each worth 2."""

from dataclasses import replace

import pytest

from quizgen import (
    AcceptAnswer,
    Choose,
    Confirm,
    Drop,
    IdenticalAnswers,
    OneAnswer,
    ReadAs,
    Reassign,
    SatOnPaper,
    SetMark,
    Target,
)
from quizgen.answers import Key
from quizgen.grading import notes
from quizgen.grading.decisions import basis_of
from quizgen.grading.lapsing import seal_of
from quizgen.grading.marking import mark_class
from quizgen.grading.submission import Answer, Enclosure, Submission
from quizgen.language import Phrase
from tests.grading.sitting import exam_of, marks_for

EXAM = exam_of("layers")
(PAPER,) = EXAM.papers
OWN = OneAnswer("1", PAPER.id, 0, "one")
ANOTHER_KEY = AcceptAnswer(Target("layers", part="one"), basis_of(PAPER.questions[0], PAPER.parts[0]), 44)
STRAY = Phrase("There is a stray line.")


def typed(one, both="", student="1"):
    one = one if isinstance(one, Answer) else Answer(one)
    return Submission(PAPER.id, student, "", {"1a": one, "1b": Answer(both)})


def scanned(label, text, doubt=None):
    return Submission(
        PAPER.id, "1", "", {label: Answer(text, doubt, "crop")}, pages={text: 1 if label == "1a" else 2}
    )


def marked(*submissions, decisions=()):
    return mark_class(EXAM, dict(enumerate(submissions, 1)), decisions).students


def alike(answer):
    return IdenticalAnswers(marks_for(EXAM, one=answer)["one"].fingerprint, 0, "one")


def test_typed_work_that_is_chosen_replaces_a_whole_scan():
    (one,) = marked(scanned("1a", "41"), typed("40"), decisions=[Choose(2, (1,))])
    assert (one.submissions, one.score, one.pending) == ((2,), 2, 0)


def test_a_scanned_page_that_is_chosen_replaces_the_other_copy_of_that_page_only():
    pages = scanned("1a", "41"), scanned("1b", "73"), scanned("1a", "40")
    (one,) = marked(*pages, decisions=[Choose(3, (1, 2))])
    assert (one.submissions, one.score) == ((2, 3), 4)


def test_a_scan_in_doubt_is_not_taken_for_a_rescan_of_typed_work():
    (one,) = marked(typed("41"), scanned("1a", "40", STRAY))
    assert (one.marks[0].verdict, one.in_conflict) == ("pending", True)


def test_confirming_a_scan_ends_the_doubt_about_a_picture_in_which_nothing_was_read():
    (one,) = marked(scanned("1a", "", STRAY), decisions=[Confirm(1)])
    assert (one.marks[0].verdict, one.marks[0].doubt) == ("pending", "")


def test_text_in_doubt_shares_no_mark_with_a_classmates():
    doubted = Answer("41", STRAY)
    work = typed(doubted), typed(doubted, student="2")
    first, second = marked(*work, decisions=[SetMark(alike(doubted), 1)])
    assert (first.score, second.score, second.marks[0].verdict) == (1, 0, "pending")


def test_each_submission_keeps_its_own_mark():
    marks = [SetMark(OWN, score, written=Answer(text).written) for score, text in ((1, "41"), (0.5, "42"))]
    for chosen, other, score in ((1, 2, 1), (2, 1, 0.5)):
        (one,) = marked(typed("41"), typed("42"), decisions=[*marks, Choose(chosen, (other,))])
        assert one.score == score


def test_points_from_a_students_own_row_stay_when_a_classmates_work_leaves_their_id():
    (one, other) = marked(typed(""), typed(""), decisions=[SetMark(OWN, 1), Reassign(1, "2")])
    assert (one.score, one.pending, other.score) == (1, 0, 0)


@pytest.mark.parametrize(("own", "verdict"), [("", "correct"), ("41", "wrong"), ("many", "correct")])
def test_a_reading_for_identical_answers_gives_way_to_a_students_own_unless_that_settled_nothing(
    own, verdict
):
    readings = [ReadAs(OWN, own)] * bool(own) + [ReadAs(alike("lots"), "40")]
    assert marks_for(EXAM, readings, one="lots")["one"].verdict == verdict


def test_a_mark_for_a_blank_never_lapses():
    assert marks_for(EXAM, [SetMark(OWN, 1, against="former")], one="")["one"].score == 1


@pytest.mark.parametrize(("reading", "verdict"), [("41", "wrong"), ("many", "pending")])
def test_a_reading_settles_a_mark_that_has_lapsed_only_if_it_can_be_marked(reading, verdict):
    lapsed = SetMark(OWN, 2, against="former")
    mark = marks_for(EXAM, [lapsed, ReadAs(OWN, reading)], one="lots")["one"]
    assert (mark.verdict, mark.waits_again) == (verdict, verdict == "pending")


@pytest.mark.parametrize(("subject", "is_alone"), [(OWN, True), (alike("lots"), False)])
def test_a_lapsed_mark_for_one_student_waits_apart_from_identical_answers(subject, is_alone):
    mark = marks_for(EXAM, [SetMark(subject, 1), ANOTHER_KEY], one="lots")["one"]
    assert (mark.verdict, mark.waits_alone, mark.doubt) == ("pending", is_alone, "")


def test_points_entered_from_paper_that_lapse_are_not_said_never_to_have_been_entered():
    (one,) = marked(decisions=[SatOnPaper("1", PAPER.id), SetMark(OWN, 1), ANOTHER_KEY])
    assert (
        one.marks[0].doubt == "The key has changed since this was marked 1 / 2, so it has to be marked again."
    )


def test_text_in_doubt_that_a_person_has_marked_wrong_is_followed_as_it_was_typed():
    marks = marks_for(EXAM, [SetMark(OWN, 0)], one=Answer("50", STRAY), both="83")
    assert marks["both"].verdict == "follow-through"


def test_only_a_second_key_is_said_to_be_accepted_too():
    assert marks_for(exam_of("halves"), spread="4")["spread"].note == "This answer is accepted too."
    assert marks_for(exam_of("halves"), spread="5")["spread"].note == ""


def test_follow_through_waits_if_a_rounded_key_is_no_longer_reproduced_or_cannot_be_solved():
    exam = exam_of("descent")
    (paper,), (question,) = exam.papers, exam.papers[0].questions
    grad, new, ratio = question.parts
    for changed in (
        replace(question, parts=(grad, new, replace(ratio, keys=(Key(7.08),)))),
        replace(question, givens={**question.givens, "w": 0}),
    ):
        edited = replace(exam, papers=(replace(paper, questions=(changed,)),))
        mark = marks_for(edited, grad="4.5", new="1.3", ratio="9.084")["ratio"]
        assert mark.verdict == "pending"
        assert "from your answer to 1b." in mark.note


def test_a_marker_is_shown_a_file_once_under_any_name_and_each_file_too_large_to_keep():
    files = (
        Enclosure("same", "a.jpg"),
        Enclosure("same", "b.jpg"),
        Enclosure("", "c.pdf"),
        Enclosure("", "d.pdf"),
    )
    (one,) = marked(typed(""), *(Submission("", "1", "", {}, file.name, enclosure=file) for file in files))
    assert sorted(file.sha256 or file.name for file in one.marks[0].enclosures) == ["c.pdf", "d.pdf", "same"]


@pytest.mark.parametrize(("reading", "verdict"), [("40", "correct"), ("41", "pending")])
def test_a_late_file_that_an_answer_points_to_reopens_a_reading_unless_it_earned_full_marks(reading, verdict):
    answer, file = Answer("see attached"), Submission("", "1", "", {}, enclosure=Enclosure("photo", "a.jpg"))
    (one,) = marked(typed(answer), file, decisions=[ReadAs(OWN, reading, answer.written)])
    assert one.marks[0].verdict == verdict


def test_part_marks_that_rest_on_an_earlier_answer_say_so():
    mark = marks_for(exam_of("scaled"), triple="[[1,6,9],[12,15,10]]", sums="[16,1]")["sums"]
    assert (mark.score, mark.note) == (1, "This partly follows from your answer to 1a.")


def test_a_hedge_is_told_why_it_is_wrong():
    assert marks_for(EXAM, one="40 or 41")["one"].comment
    assert not marks_for(EXAM, one="41")["one"].comment


def test_two_answers_that_cannot_be_read_are_in_conflict_if_their_texts_differ():
    assert marked(typed("many"), typed("lots"))[0].in_conflict
    assert not marked(typed("many"), typed("many"))[0].in_conflict


def test_a_rescan_that_is_in_doubt_does_not_unsettle_a_clear_reading():
    (one,) = marked(scanned("1a", "40"), scanned("1a", "46", STRAY))
    assert (one.score, one.in_conflict) == (2, False)


def test_a_page_that_is_chosen_replaces_its_copy_within_a_scan_of_several_pages():
    both = replace(typed("41", "73"), pages={"first": 1, "second": 2})
    (one,) = marked(both, scanned("1a", "40"), decisions=[Choose(2, (1,))])
    assert (one.score, one.in_conflict) == (4, False)


def test_work_that_may_be_a_classmates_is_flagged_until_it_is_confirmed():
    work = replace(typed("40"), doubt=STRAY)
    assert [marked(work, decisions=made)[0].may_be_anothers for made in ([], [Confirm(1)])] == [True, False]


def test_a_mark_for_whatever_was_written_ends_when_another_answer_is_marked():
    marks = [SetMark(OWN, 1), SetMark(OWN, 0.5, written=Answer("42").written)]
    assert [marks_for(EXAM, marks[:count], one="41")["one"].score for count in (1, 2)] == [1, 0]


def test_a_reading_from_before_a_mark_lapsed_does_not_take_its_points_away_unseen():
    decisions = [ReadAs(OWN, "41"), SetMark(OWN, 2, against="former")]
    assert marks_for(EXAM, decisions, one="lots")["one"].verdict == "pending"


def test_a_key_of_minus_zero_is_the_key_zero():
    zero, minus_zero = (replace(PAPER.parts[0], keys=(Key(value),)) for value in (0.0, -0.0))
    assert seal_of(zero) == seal_of(minus_zero)


def test_a_paper_with_everything_dropped_scales_to_nothing():
    (one,) = marked(typed("40"), decisions=[Drop(Target("layers"))])
    assert one.scaled_to(4) == 0


def test_a_missing_picture_is_no_longer_missed_when_it_comes_among_other_files():
    files = (
        Submission("", "1", "", {}, name, enclosure=Enclosure(name, name)) for name in ("a.jpg", "b.jpg")
    )
    (one,) = marked(typed(Answer("a.jpg", notes.PICTURE_MISSING)), *files)
    assert (one.marks[0].verdict, one.marks[0].doubt) == ("pending", "")

"""Expected values are worked by hand from the comments in bank/."""

from dataclasses import replace

import pytest

import quizgen
from quizgen.answers import Form, Judgement, Key, Verdict, judge
from quizgen.exam.model import Part, Student
from quizgen.grading.decisions import OneAnswer, ReadAs, SetMark
from quizgen.grading.diagnosis import general_mistake
from quizgen.grading.judging import points_for
from quizgen.grading.marks import StudentMarks
from quizgen.grading.submission import Answer
from quizgen.language import Phrase
from tests.grading.sitting import exam_of, hand_in, key_of, marks_for, outcomes

RIGHT, FOLLOWS, BLANK, PENDING = (
    ("correct", "", 2),
    ("follow-through", "", 2),
    ("blank", "", 0),
    ("pending", "", 0),
)


def wrong(mistake=""):
    return "wrong", mistake, 0


@pytest.mark.parametrize(
    ("template", "typed", "expected"),
    [
        ("descent", ("4.5", "1.55", "7.075"), [RIGHT, RIGHT, RIGHT]),
        ("descent", ("", "不会", "___"), [BLANK, BLANK, BLANK]),
        # 2 - 0.7 = 1.3, and 100 exp(-1.3) / 3 = 9.0844
        ("descent", ("7", "1.3", "9.084"), [wrong(), FOLLOWS, FOLLOWS]),
        ("descent", ("7", "1.55", "7.075"), [wrong(), RIGHT, RIGHT]),
        ("descent", ("7", "", "9.084"), [wrong(), BLANK, FOLLOWS]),
        ("descent", ("", "1.3", "9.084"), [BLANK, wrong(), FOLLOWS]),
        # 1.2667 is written as 1.27, and the student goes on with either: 9.3922 or 9.3611
        ("descent", ("7.333", "1.27", "9.392"), [wrong(), FOLLOWS, FOLLOWS]),
        ("descent", ("7.333", "1.27", "9.361"), [wrong(), FOLLOWS, FOLLOWS]),
        ("descent", ("5.5", "1.45", ""), [wrong("added"), FOLLOWS, BLANK]),
        ("descent", ("0", "2", ""), [wrong(), wrong(), BLANK]),
        ("descent", ("20", "0", ""), [wrong(), wrong(), BLANK]),
        ("descent", ("1e300", "-1e299", "5"), [wrong(), FOLLOWS, wrong()]),
        ("descent", ("3 or 7", "1.3", ""), [wrong(), wrong(), BLANK]),
        ("descent", ("7 apples", "1.3", ""), [PENDING, PENDING, BLANK]),
        ("descent", ("7 apples", "1.55", "7.075"), [PENDING, RIGHT, RIGHT]),
        ("descent", ("7", "2 - 0.1*7", ""), [wrong(), PENDING, BLANK]),
        ("descent", ("-4.5", "", ""), [wrong("sign"), BLANK, BLANK]),
        ("descent", ("45", "", ""), [wrong("power-of-ten"), BLANK, BLANK]),
        ("descent", ("", "", "707.5"), [BLANK, BLANK, wrong("power-of-ten")]),
        ("descent", ("", "", "0.071"), [BLANK, BLANK, wrong("power-of-ten")]),
        ("descent", ("", "", "7.1"), [BLANK, BLANK, wrong("too-few-digits")]),
        # exp(-1.55) kept as 0.2
        ("descent", ("4.5", "", "6.667"), [RIGHT, BLANK, wrong("rounded-too-early")]),
        # exp(-1.55) kept as 0.21
        ("descent", ("4.5", "1.55", "7.000"), [RIGHT, RIGHT, wrong("rounded-too-early")]),
        ("descent", ("7", "-1.3", ""), [wrong(), wrong("sign"), BLANK]),
        ("halves", ("13", "19", "4"), [RIGHT, RIGHT, RIGHT]),
        # One mistake in a step that both parts use is paid for once.
        ("halves", ("19", "31", "5"), [wrong("not-halved"), FOLLOWS, RIGHT]),
        # 31 comes of two mistakes. With the first part right, only one of them fits.
        ("halves", ("13", "31", "5"), [RIGHT, wrong("doubled"), RIGHT]),
        ("halves", ("20", "38", "5"), [wrong(), wrong("doubled"), RIGHT]),
        ("layers", ("30", "63"), [wrong("no-bias"), FOLLOWS]),
        ("layers", ("30", "60"), [wrong("no-bias"), wrong("no-bias")]),
        ("scaled", ("[[3,6,9],[12,15,10]]", "[18,37]"), [("partial", "", 2.5), FOLLOWS]),
        ("scaled", ("[[3,6,9],[12,15,10]]", "[18,1]"), [("partial", "", 2.5), ("partial", "", 1)]),
        ("scaled", ("[[1,6,9],[12,15,10]]", "[16,1]"), [("partial", "", 2), ("partial", "", 1)]),
        ("scaled", ("[[3,12],[6,15],[9,18]]", "[18,45]"), [wrong("transposed"), RIGHT]),
        ("scaled", ("[[0,0,0],[0,0,0]]", "[0,0]"), [wrong(), wrong()]),
        ("scaled", ("[[1,2],[3,4]]", "[3,7]"), [wrong(), wrong()]),
        ("explain", ("Vanishing gradient", "Small factors."), [RIGHT, PENDING]),
        ("explain", ("dropout", ""), [wrong(), BLANK]),
    ],
)
def test_verdict_mistake_and_score(template, typed, expected):
    exam = exam_of(template)
    names = [part.name for part in exam.papers[0].parts]
    assert outcomes(marks_for(exam, **dict(zip(names, typed, strict=True)))) == expected


def test_a_mistake_keeps_its_credit_on_top_of_an_earlier_slip():
    marks = marks_for(exam_of("conv"), side="100", values="10000", memory="40000")
    assert outcomes(marks) == [wrong(), ("partial", "no-filters", 1), FOLLOWS]
    assert marks["values"].note.startswith("It looks as if you left out the filters.")
    assert "your answer to 1a" in marks["values"].note


def test_a_result_that_equals_a_given_by_chance_still_follows():
    # -30 + 33 = 3, which is also the number of outputs.
    assert outcomes(marks_for(exam_of("layers"), one="-30", both="3"))[1] == FOLLOWS


def test_notes_are_in_the_exams_language():
    exam = exam_of("conv", "zh")
    givens = exam.papers[0].questions[0].givens
    side = givens["size"] - givens["kernel"]
    marks = marks_for(exam, side=str(side), values=str(givens["filters"] * side**2))
    assert marks["side"].note == "可能的错因：漏了加 1。"
    assert "1a" in marks["values"].note and "满分" in marks["values"].note


def test_a_key_that_the_engine_no_longer_gives_leaves_follow_through_pending():
    exam = exam_of("layers")
    (paper,), (question,) = exam.papers, exam.papers[0].questions
    parts = question.parts[0], replace(question.parts[1], keys=(Key(74),))
    exam = replace(exam, papers=(replace(paper, questions=(replace(question, parts=parts),)),))
    assert outcomes(marks_for(exam, one="41", both="74"))[1] == RIGHT
    assert outcomes(marks_for(exam, one="50", both="83"))[1] == PENDING


@pytest.mark.parametrize("typed", ["40", "41", ""])
def test_text_in_doubt_waits_whatever_it_says(typed):
    mark = marks_for(exam_of("layers"), one=Answer(typed, Phrase("A stray line.")))["one"]
    assert (mark.verdict, mark.pending, mark.doubt) == ("pending", 2, "A stray line.")


@pytest.mark.parametrize(("typed", "expected"), [("40", RIGHT), ("41", PENDING), ("", PENDING)])
def test_a_picture_is_never_marked_down_unseen(typed, expected):
    assert outcomes(marks_for(exam_of("layers"), one=Answer(typed, picture="ab")))[0] == expected


def test_a_waiting_part_is_released_by_the_earlier_ones_reading_or_mark():
    exam = exam_of("layers")
    first = OneAnswer("1", exam.papers[0].id, 0, "one")
    typed = {"one": "fifty-ish", "both": "83"}
    assert outcomes(marks_for(exam, [ReadAs(first, "50")], **typed)) == [wrong(), FOLLOWS]
    assert outcomes(marks_for(exam, [SetMark(first, 2)], **typed)) == [RIGHT, wrong()]
    unseen = typed | {"one": Answer("", picture="ab")}
    assert outcomes(marks_for(exam, [SetMark(first, 0)], **unseen)) == [wrong(), PENDING]


def test_a_chosen_myth_is_the_mistake():
    exam = exam_of("ideas")
    (part,) = exam.papers[0].parts
    letter, myth = next(
        pair for pair in zip("ABCD", part.options, strict=True) if pair[0] != part.keys[0].value
    )
    mark = marks_for(exam, statements=letter)["statements"]
    assert (mark.verdict, mark.mistake) == ("wrong", myth.value)
    assert mark.diagnosis.why.en == myth.why


def test_a_rubrics_items_earn_their_own_points():
    part = exam_of("explain").papers[0].parts[1]
    assert points_for(part, Judgement(Verdict.WRONG, share=0.1, items=("2",))) == 2


def test_shares_are_added_up_before_they_are_rounded():
    mark = next(iter(marks_for(exam_of("conv")).values()))
    third = points_for(replace(mark.part, points=4), Judgement(Verdict.WRONG, share=1 / 3))
    paper = exam_of("conv").papers[0]
    assert StudentMarks(Student("1", ""), paper, (replace(mark, score=third),) * 3).score == 4


def test_an_options_text_is_marked_and_diagnosed_as_its_letter_and_shown_as_typed():
    exam = exam_of("weights")
    (part,) = exam.papers[0].parts
    for letter, option in zip("ABCDE", part.options, strict=False):
        by_letter = marks_for(exam, count=letter)
        for typed in (str(option.value), f"{letter}. {option.value}"):
            marks = marks_for(exam, count=typed)
            assert (outcomes(marks), marks["count"].typed) == (outcomes(by_letter), typed)


@pytest.mark.parametrize(
    ("key", "typed", "mistake"),
    [(35.3, "35 m", "too-few-digits"), (35.3, "35.0 m", "rounded-too-early"),
     (3532, "3500", "too-few-digits"), (0.0353, "3.5 cm", "too-few-digits"), (35.3, "34", "")],
)  # fmt: skip
def test_too_few_figures_are_told_from_early_rounding(key, typed, mistake):
    part = Part("range", Form("number", figures=3, unit="m"), 2, "", "", (Key(key),), "")
    value = judge(part.form, Key(key), typed).value
    assert general_mistake(part, Key(key), typed, value, lambda places: None) == mistake


def test_entries_are_named_in_the_order_that_the_part_asks_for(tmp_path):
    """The part asks for (w, h). Two copies that differ only in the names are not one answer."""
    made = quizgen.make(only="anchor-to-proposal", n=1, pdf=False, seed=1, out=tmp_path / "exam")
    (paper,) = made.papers
    (size,) = (part for part in paper.parts if "(w, h)" in part.ask)
    for student, copies in enumerate((["(w, h)"], ["(h, w)"], ["(w, h)", "(h, w)"]), 1):
        for copy, names in enumerate(copies):
            typed = {size.name: f"{names} = {key_of(size)}"}
            hand_in(tmp_path, paper, student, f"{student}-{copy}.txt", **typed)
    students = quizgen.grade(made.folder, tmp_path / "answers").marks.students
    assert [one.marks[1].verdict for one in students] == ["correct", "pending", "pending"]

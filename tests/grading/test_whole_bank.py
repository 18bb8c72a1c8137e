"""Holds for every template of the built-in bank."""

from functools import cache
from random import Random

import numpy as np
import pytest

from quizgen import answers
from quizgen.answers import Key
from quizgen.api import drawing
from quizgen.api.request import Request
from quizgen.bank import load_bank
from quizgen.errors import QuizgenError
from quizgen.exam.follow_through import FrozenQuestion
from quizgen.exam.keys import key_value
from quizgen.exam.model import LETTERS
from quizgen.exam.options import letters_for
from quizgen.exam.solver import Overrides, Solution
from quizgen.exam.values import thaw
from quizgen.grading import decisions as d
from quizgen.grading.marking import mark_class
from quizgen.grading.recall import Recall
from quizgen.grading.submission import Answer, Submission
from tests.grading.sitting import key_of, marks_for
from tests.grading.students import work_through

BUILT_IN = load_bank(strict=False)
NAMES = sorted(BUILT_IN.templates)
FULL_MARKS = ("correct", "follow-through")


@cache
def exam_of(name):
    request = Request((), (), (name,), (), 1, None, False, None, None)
    return drawing.with_more_papers(drawing.plan_exam(BUILT_IN, request, "en", 1), [None], lambda *_: None)


@pytest.mark.parametrize("name", NAMES)
def test_the_key_earns_all_and_a_blank_or_a_named_mistake_does_not(name):
    exam = exam_of(name)
    parts = [part for part in exam.papers[0].parts if answers.is_automatic(part.form.kind)]
    key = {part.name: key_of(part) for part in parts}
    marks = marks_for(exam, **key)
    assert [marks[part.name].score for part in parts] == [part.points for part in parts]
    assert {(mark.verdict, mark.score) for mark in marks_for(exam).values()} == {("blank", 0)}
    for mistake in {slip.mistake for part in parts for slip in part.slips}:
        made = {
            p.name: answers.as_typed(p.form, s.key) for p in parts for s in p.slips if s.mistake == mistake
        }
        first = marks_for(exam, **(key | made))[next(iter(made))]
        assert first.verdict in ("wrong", "partial") and first.mistake, mistake


def slipped_values(part):
    """Wrong answers as `Key.value`, the likeliest first. Some lead nowhere, as an odd size to be halved."""
    value = part.keys[0].value
    if part.options:
        return [[letter] if part.form.kind == "multi" else letter for letter in LETTERS[: len(part.options)]]
    if part.form.kind == "truefalse":
        return [not value]
    if part.form.kind == "expression":
        return [f"2*({value})"]
    if part.form.kind in ("integer", "shape"):
        return [np.add(value, step).tolist() for step in (2, 1, np.array(value))]
    if part.form.kind in ("number", "bytes", "matrix"):
        return [(np.array(value) * factor + shift).tolist() for factor, shift in ((0.75, 0), (2, 0), (1, 1))]
    return []


@pytest.mark.parametrize("name", NAMES)
def test_marks_come_back_from_being_saved_as_they_were(name):
    exam = exam_of(name)
    (paper,) = exam.papers
    right = {part.label: key_of(part) for part in paper.parts}
    slipped = {p.label: answers.as_typed(p.form, Key(v)) for p in paper.parts for v in slipped_values(p)[:1]}
    submissions = {
        n: Submission(paper.id, str(n), "", {label: Answer(text) for label, text in typed.items()})
        for n, typed in enumerate([right, right | slipped, dict.fromkeys(right, "a --> b")])
    }
    marks = mark_class(exam, submissions, recall=(first := Recall()))
    assert mark_class(exam, submissions, recall=Recall(first.saved())) == marks


def carried_on(template, question, slipped, typed):
    """What a student writes who works on from one answer without another fault, or None if they can't."""
    asked = {part.name: part for part in template.asked}
    value = answers.judge(slipped.form, slipped.keys[0], typed).value
    if slipped.options:
        chosen = [slipped.options[LETTERS.index(letter)].value for letter in value]
        value = chosen if slipped.form.kind == "multi" else chosen[0]
    if not asked[slipped.name].spec.options:
        value = answers.from_key(asked[slipped.name].form, value)
    givens = {name: thaw(given) for name, given in question.givens.items()}
    solution, written = Solution(template, givens, Overrides(answers={slipped.name: value})), {}
    for part in (part for part in question.parts if slipped.name in part.uses):
        try:
            later = key_value(asked[part.name], solution.value(part.name))
        except (QuizgenError, ValueError):
            return None
        if part.options:
            later = letters_for(asked[part.name], [option.value for option in part.options], later)
        takes_no_work = later is None or (later != part.keys[0].value and is_zero_or_given(later, question))
        if takes_no_work:
            return None
        written[part.name] = answers.as_typed(part.form, Key(later))
    return written


def is_zero_or_given(value, question):
    givens = [given.get("array") if isinstance(given, dict) else given for given in question.givens.values()]
    return value in ("0", *givens) or (not isinstance(value, str | bool) and not np.any(value))


@pytest.mark.parametrize("name", [name for name in NAMES if len(BUILT_IN.templates[name].asked) > 1])
def test_one_early_slip_loses_only_that_part(name):
    exam = exam_of(name)
    (question,) = exam.papers[0].questions
    key = {part.name: key_of(part) for part in question.parts if answers.is_automatic(part.form.kind)}
    for slipped in (
        part for part in question.parts if any(part.name in later.uses for later in question.parts)
    ):
        for value in slipped_values(slipped):
            typed = answers.as_typed(slipped.form, Key(value))
            if any(answers.judge(slipped.form, key, typed).verdict != "wrong" for key in slipped.keys):
                continue
            if later := carried_on(exam.templates[name], question, slipped, typed):
                marks = marks_for(exam, **(key | later | {slipped.name: typed}))
                assert [name for name in key if marks[name].verdict not in FULL_MARKS] == [slipped.name]


@pytest.mark.parametrize("name", [name for name in NAMES if len(BUILT_IN.templates[name].asked) > 1])
def test_every_linked_part_can_be_worked_out_from_earlier_answers_as_they_are_read(name):
    exam = exam_of(name)
    (question,) = exam.papers[0].questions
    frozen = FrozenQuestion(exam.templates[name], question)
    read = {p.name: answers.judge(p.form, p.keys[0], key_of(p)).value for p in question.parts}
    for part in question.parts:
        assert all(frozen.follow(part.name, {used: read[used]}) for used in part.uses), part.name


@pytest.mark.parametrize("name", [name for name in NAMES if len(BUILT_IN.templates[name].asked) > 2])
def test_a_mistake_earns_no_more_where_the_part_that_holds_it_is_left_out(name):
    exam = exam_of(name)
    (question,) = exam.papers[0].questions
    for mistake in {slip.mistake for part in question.parts for slip in part.slips}:
        typed = work_through(Random(1), exam.templates[name], question, mistake)
        shown = marks_for(exam, **typed)
        for left_out in (name for name, mark in shown.items() if mark.mistake == mistake):
            hidden = marks_for(exam, **typed | {left_out: ""})
            assert sum(hidden[part].score - shown[part].score for part in typed) < 1e-9, (mistake, left_out)


@pytest.mark.parametrize(("body", "verdict"), [("", "blank"), ("17", "wrong")])
def test_a_mistake_in_a_part_that_is_blank_or_miscopied_is_charged_in_one_later_part(body, verdict):
    exam = exam_of("conv-bn-head-parameters")
    c_in, c, side, classes = map(exam.papers[0].questions[0].givens.get, ("c_in", "c", "side", "classes"))
    with_running_values = 9 * c_in * c + 4 * c
    pooled, flattened = (str(with_running_values + (inputs + 1) * classes) for inputs in (c, c * side**2))
    marks = marks_for(exam, body=body, pooled=pooled, flattened=flattened)
    assert [mark.verdict for mark in marks.values()] == [verdict, "wrong", "follow-through"]
    assert "1b" in marks["flattened"].note
    assert marks_for(exam, body=body, flattened=flattened)["flattened"].verdict == "wrong"


@pytest.mark.parametrize("way", ["mark", "accept"])
def test_points_for_the_part_that_paid_for_a_mistake_take_no_follow_through_away(way):
    exam = exam_of(name := "conv-bn-head-parameters")
    (paper,), mistake = exam.papers, "bn-running-values-counted"
    typed = work_through(Random(1), exam.templates[name], paper.questions[0], mistake) | {"body": ""}
    decision = {
        "mark": d.SetMark(d.OneAnswer("1", paper.id, 0, "pooled"), paper.parts[1].points),
        "accept": d.AcceptMistake(d.Target(name, part="pooled"), mistake),
    }[way]
    marks = marks_for(exam, [decision], **typed)
    assert [mark.verdict for mark in marks.values()] == ["blank", "correct", "follow-through"]

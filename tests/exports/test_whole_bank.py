"""Every built-in question, exported and then answered as the platform would mark it."""

import re
from dataclasses import replace

import pytest

import quizgen
from quizgen import answers
from quizgen.api.arguments import no_progress
from quizgen.api.drawing import plan_exam, with_more_papers
from quizgen.api.request import Request
from quizgen.bank import load_bank
from quizgen.exam.model import LETTERS, Slot
from quizgen.files.exports.wording import Wording
from quizgen.files.folder import ExamFolder
from tests.exports.platforms import canvas_quizzes, moodle_categories, moodle_gaps

NUMERIC = ("integer", "number", "bytes", "shape", "matrix")
POOL_FORMS = ("which-true", "which-false", "multi", "truefalse")
BY_HAND = ("expression", "diagram", "open")


def typed(part, key):
    """The numbers that a student would type. Where the key is exact, a mistake may need rounding."""
    form = part.form
    if key not in part.keys and form.kind in ("number", "bytes", "matrix") and answers.flaw(form, key):
        form = replace(form, places=None, figures=8)
    return re.findall(r"-?[\d.]+(?:e-?\d+)?", answers.as_typed(form, key))


def check_numbers(part, accepts):
    for key in part.keys:
        assert all(accept(number) for accept, number in zip(accepts, typed(part, key), strict=True))
    for slip in part.slips:
        if len(numbers := typed(part, slip.key)) == len(accepts):
            assert not all(accept(number) for accept, number in zip(accepts, numbers, strict=True)), slip


def right_options(exam, question, part):
    if part.form.kind == "truefalse":
        return {part.shown}
    lettered = zip(LETTERS, part.options, strict=False)
    shown = (option.text for letter, option in lettered if any(letter in key.value for key in part.keys))
    return {Wording(exam, "").inline(text) for text in shown}


def check_moodle(exam, question, element):
    gaps = iter(moodle_gaps(element))
    if any(part.form.kind in BY_HAND for part in question.parts):
        assert element.get("type") == "essay"
        return
    for part in question.parts:
        if part.form.kind in NUMERIC:
            own = [next(gaps) for _ in typed(part, part.keys[0])]
            check_numbers(part, [lambda number, gap=gap: gap.match(number).share == 1 for gap in own])
            continue
        gap = next(gaps)
        best = max(answer.share for answer in gap.answers)
        right = {answer.text.replace("&#126;", "~") for answer in gap.answers if answer.share == best}
        assert right == (
            set(part.keys[0].value) if part.form.kind == "text" else right_options(exam, question, part)
        )
    assert next(gaps, None) is None


def check_canvas(exam, question, part, items):
    assert sum(float(item.field("points_possible")) for item in items) == pytest.approx(part.points)
    if part.form.kind in NUMERIC:
        check_numbers(part, [item.accepts for item in items])
    elif part.form.kind in BY_HAND:
        assert [item.field("question_type") for item in items] == ["essay_question"]
    elif part.form.kind != "text":
        (item,), right = items, right_options(exam, question, part)
        labels = [label for label, text in item.options.items() if text in right]
        assert item.accepts(*labels)
        assert not any(item.accepts(label) for label in item.options if label not in labels)


def exam_of_everything(language, seed):
    """One paper with every template, though no real paper may hold two that give each other away."""
    bank = load_bank()
    slots = tuple(Slot(name, 0, POOL_FORMS[place % 4]) for place, name in enumerate(bank.templates))
    exam = plan_exam(bank, Request(n=1), language, seed)
    templates = {name: bank.prepare(name) for name in bank.templates}
    exam = replace(exam, slots=slots, templates=templates, mistakes=dict(bank.mistakes))
    return with_more_papers(exam, [None], no_progress)


@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("zh", 2)])
def test_every_key_is_right_and_every_mistake_wrong_on_both_platforms(tmp_path, language, seed):
    exam = exam_of_everything(language, seed)
    ExamFolder(tmp_path / "exam").save(exam)
    questions = sorted(exam.papers[0].questions, key=lambda question: question.slot)
    (moodle,), (qti,) = (
        quizgen.export(tmp_path / "exam", name, variants=1).files for name in ("moodle", "qti")
    )
    ((_, items),) = canvas_quizzes(qti)
    for question, (element,) in zip(questions, moodle_categories(moodle).values(), strict=True):
        check_moodle(exam, question, element)
        for part in question.parts:
            label = f"Q{question.slot + 1}{part.label.lstrip('0123456789')}"
            own = [item for item in items if item.element.get("title").split(".")[0] == label]
            check_canvas(exam, question, part, own)

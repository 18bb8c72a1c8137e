"""Marks one practice question. What would wait for a teacher is left to the student."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from quizgen import answers
from quizgen.answers import Verdict
from quizgen.answers.reasons import NOT_WORKED_OUT
from quizgen.exam.model import Exam, Part, Question, RubricItem
from quizgen.grading.marks import Mark, Outcome, total
from quizgen.grading.question import QuestionMarker
from quizgen.grading.submission import Answer
from quizgen.language import Language, Phrase

_AS_THE_KEY = Phrase("My answer says the same as the one given.", "我的答案与参考答案意思一致。")


def unreadable(question: Question, typed: Mapping[str, str], language: Language) -> dict[str, str]:
    """Why, by label. These can't be read whatever the key is, so asking again gives nothing away."""
    reasons = {}
    for part in question.parts:
        text = typed.get(part.label, "")
        if answers.is_left_as_formula(part.form, text):
            reasons[part.label] = NOT_WORKED_OUT[language]
        elif answers.is_automatic(part.form.kind) and answers.preview(part.form, text, language) is None:
            judgement = part.judge(text)
            if judgement.verdict is Verdict.UNREADABLE and judgement.reason:
                reasons[part.label] = judgement.reason[language]
    return reasons


def checklist(part: Part, language: Language) -> tuple[RubricItem, ...]:
    """What a student ticks to mark their own answer."""
    return part.rubric or (RubricItem("whole", _AS_THE_KEY[language], part.points),)


def mark_practice(
    exam: Exam, question: Question, typed: Mapping[str, str], ticked: Mapping[str, Collection[str]] | None
) -> tuple[Mark, ...]:
    """Both mappings are by label. `ticked` is None until the student has marked what is pending."""
    given = {part.name: Answer(typed.get(part.label, "")) for part in question.parts}
    marker, marks = QuestionMarker(exam, question, given), []
    for part in question.parts:
        mark = marker.mark(part)
        if mark.verdict is Outcome.PENDING:
            mark = replace(
                mark, note="", comment=mark.comment if answers.is_automatic(part.form.kind) else ""
            )
            if ticked is not None:
                mark = _self_marked(mark, ticked.get(part.label, ()), exam.language)
        marker.settle(mark)
        marks.append(mark)
    return tuple(marks)


def _self_marked(mark: Mark, ticked: Collection[str], language: Language) -> Mark:
    items = checklist(mark.part, language)
    earned = [item for item in items if item.id in ticked]
    verdict = Outcome.CORRECT if len(earned) == len(items) else Outcome.PARTIAL if earned else Outcome.WRONG
    return replace(
        mark,
        verdict=verdict,
        score=total(item.points for item in earned),
        judgement=replace(mark.judgement, items=tuple(item.id for item in earned)),
    )

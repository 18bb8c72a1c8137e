"""Decisions and steps of work in the reader's language. Templates call it as `words`."""

import os
import shlex
import subprocess

from quizgen.api.teaching.settling import IN_BROWSER
from quizgen.exam.model import Exam
from quizgen.grading import decisions as d
from quizgen.grading.marks import Mark, column_of
from quizgen.web.strings import language, say

_STEPS = {
    "Drawing papers": "step_drawing",
    "Printing": "step_printing",
    "Reading scans": "step_scans",
    "Marking": "step_marking",
    "Reporting": "step_reporting",
    "Writing feedback": "step_feedback",
    "Printing feedback": "step_feedback",
}


def t(name: str, /, **values: object) -> str:
    return say(f"teacher.{name}", **values)


def step(task: str) -> str:
    if task in _STEPS:
        return t(_STEPS[task])
    return task if task and language() == "en" else t("step_working")


def command(*arguments: object) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["quizgen", *map(str, arguments)])


def points(value: float) -> str:
    return f"{round(value, 2):g}"


def place(mark: Mark) -> str:
    """Such as Q3b. It is the same for every student, however the papers were shuffled."""
    return f"Q{mark.question.slot + 1}{mark.part.label.lstrip('0123456789')}"


def author(entry: d.Entry) -> str:
    """A marker's name or a marking sheet's, where it is known."""
    return entry.source.removeprefix(IN_BROWSER)


def entry(entry: d.Entry, exam: Exam) -> str:
    first, *others = entry.decisions
    more = [t("and_more", count=len(others))] if len(others) > 1 else [_decision(o, exam) for o in others]
    return " · ".join([_decision(first, exam), *more])


def _decision(decision: d.Decision, exam: Exam) -> str:
    match decision:
        case d.Drop(target):
            return t("did_drop", what=_target(target, exam))
        case d.Award(target):
            return t("did_award", what=_target(target, exam))
        case d.AcceptAnswer() | d.AcceptMistake() | d.AcceptStatement():
            return _acceptance(decision, exam)
        case d.CorrectTemplate(template):
            return t("did_correct", what=template.id)
        case d.SetMark(answers, score):
            return t("did_mark", what=_answers(answers, exam), points=points(score))
        case d.ReadAs(answers, typed):
            return t("did_read", what=_answers(answers, exam), typed=typed[:200])
        case d.SatOnPaper(student, paper):
            return t("did_sit", student=student, paper=paper)
    return _about_submission(decision)


def _acceptance(decision: d.Acceptance, exam: Exam) -> str:
    match decision:
        case d.AcceptAnswer(target, _, value):
            return t("did_accept", what=_target(target, exam), answer=str(value))
        case d.AcceptMistake(target, mistake):
            return t("did_accept_mistake", what=_target(target, exam), mistake=mistake)
    return t("did_accept_statement", what=f"{decision.template}.{decision.statement}")


def _about_submission(decision: d.AboutSubmission) -> str:
    match decision:
        case d.Void(number):
            return t("did_void", number=number)
        case d.Choose(number, over):
            return t("did_choose", number=number, others=", ".join(map(str, over)))
        case d.Reassign(number, student):
            return t("did_reassign", number=number, student=student)
    return t("did_confirm", number=decision.submission)


def _target(target: d.Target, exam: Exam) -> str:
    question = target.template if target.slot is None else column_of(exam, target.slot)
    return ".".join(filter(None, (question, target.part, target.statement)))


def _answers(answers: d.Answers, exam: Exam) -> str:
    part = f"{column_of(exam, answers.slot)}.{answers.part}"
    if isinstance(answers, d.OneAnswer):
        return t("one_answer", student=answers.student, part=part)
    return t("identical_answers", part=part)

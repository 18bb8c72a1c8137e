"""Decisions in words, for the teacher."""

from quizgen.exam.model import Exam
from quizgen.grading import decisions as d
from quizgen.grading.marks import column_of


def describe(entry: d.Entry, exam: Exam) -> str:
    first, *others = entry.decisions
    if len(others) > 1:
        others_said = [f"{len(others)} more"]
    else:
        others_said = [_decision(decision, exam) for decision in others]
    said = "; ".join([_decision(first, exam), *others_said])
    return f"{said} ({entry.comment})" if entry.comment else said


def _decision(decision: d.Decision, exam: Exam) -> str:
    match decision:
        case d.Drop(target):
            return f"drop {_target(target, exam)}"
        case d.Award(target):
            return f"give everyone the points for {_target(target, exam)}"
        case d.AcceptAnswer() | d.AcceptMistake() | d.AcceptStatement():
            return f"accept {_accepted(decision, exam)}"
        case d.CorrectTemplate(template):
            return f"correct the template {template.id}"
        case d.SetMark(answers, score, comment):
            return f"give {score:g} to {_answers(answers, exam)}" + f" ({comment})" * bool(comment)
        case d.ReadAs(answers, typed):
            return f"read {_answers(answers, exam)} as `{typed}`"
        case d.SatOnPaper(student, paper):
            return f"{student} sat {paper} on paper"
    return _about_submission(decision)


def _accepted(decision: d.Acceptance, exam: Exam) -> str:
    match decision:
        case d.AcceptAnswer(target, _, value):
            return f"`{value}` for {_target(target, exam)}, wherever the same question was drawn"
        case d.AcceptMistake(target, mistake):
            return f"the answers of `{mistake}` for {_target(target, exam)}"
    return f"the statement `{decision.statement}` of {decision.template} as true or as false"


def _about_submission(decision: d.AboutSubmission) -> str:
    match decision:
        case d.Void(number):
            return f"void submission {number}"
        case d.Choose(number, over):
            return f"count submission {number} in place of {', '.join(map(str, over))}"
        case d.Reassign(number, student):
            return f"count submission {number} as {student}'s"
    return f"mark submission {decision.submission} as it was typed"


def _target(target: d.Target, exam: Exam) -> str:
    question = target.template if target.slot is None else column_of(exam, target.slot)
    part = f", part {target.part}" if target.part else ""
    return question + part + (f", where `{target.statement}` is printed" if target.statement else "")


def _answers(answers: d.Answers, exam: Exam) -> str:
    whose = f"{answers.student}'s answer" if isinstance(answers, d.OneAnswer) else "identical answers"
    return f"{whose} to {column_of(exam, answers.slot)}, part {answers.part}"

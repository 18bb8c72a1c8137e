"""Refuses a decision that fits nothing in the exam, before it is recorded."""

import re
from collections.abc import Mapping, Sequence

from quizgen.answers import kind_of
from quizgen.bank import Template
from quizgen.bank.expressions import compile_expression
from quizgen.bank.series import name_of
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exam.model import Exam, Paper, Part, Student
from quizgen.grading import decisions as d
from quizgen.grading.enclosures import students_of
from quizgen.grading.pointing import parts_in
from quizgen.grading.revision import revise
from quizgen.grading.scripts import counted
from quizgen.grading.submission import Submission
from quizgen.language import Message, phrase_of

_TRIVIAL = re.compile(r"\s*[01](?:\.0*)?\s*")


def check_decision(
    exam: Exam,
    submissions: Mapping[int, Submission],
    decision: d.Decision,
    earlier: Sequence[d.Decision] = (),
) -> None:
    match decision:
        case d.Drop(target) | d.Award(target) | d.AcceptAnswer(target):
            _check_printed(exam, target)
        case d.AcceptStatement(template, statement):
            _check_printed(exam, d.Target(template, statement=statement))
        case d.AcceptMistake(target, mistake):
            known = {slip.mistake for _, part in parts_in(exam.papers, target) for slip in part.slips}
            if mistake not in known:
                listed = ", ".join(sorted(known))
                raise QuizgenError(
                    f"that question has no mistake `{mistake}`; it has {listed or 'none'}",
                    f"该题没有常见错误 `{mistake}`；现有：{listed or '无'}",
                )
        case d.CorrectTemplate():
            check_correction(exam, decision)
        case d.SetMark() | d.ReadAs():
            check_about_answers(exam, decision)
        case d.SatOnPaper(_, paper):
            paper_named(exam, paper)
        case _:
            _check_submissions(exam, submissions, decision, earlier)


def paper_named(exam: Exam, name: str) -> Paper:
    if paper := exam.papers_by_id.get(name):
        return paper
    raise QuizgenError(
        f"the exam has no paper `{name}`; papers.csv lists them",
        f"本场考试没有试卷 `{name}`；试卷号见 papers.csv",
    )


def refuse_if_name(typed: str, students: Sequence[Student]) -> None:
    """Two students may share a name, so a name is never taken for an ID."""
    name = "".join(typed.casefold().split())
    ids = sorted({one.id for one in students if name == "".join(one.name.casefold().split())})
    if name and ids and all(one.id != typed for one in students):
        raise QuizgenError(
            f"`{typed}` is a name; give the student's ID, which is {' or '.join(ids)}",
            f"`{typed}` 是姓名；请给出学号 {' 或 '.join(ids)}",
        )


def _check_printed(exam: Exam, target: d.Target) -> None:
    if not any(parts_in(exam.papers, target)):
        raise QuizgenError("that is printed on no paper of this exam", "本场考试的试卷上都没有该内容")


def check_correction(exam: Exam, correction: d.CorrectTemplate) -> None:
    template = correction.template
    if template.id not in exam.templates:
        raise QuizgenError(
            Message(f"the exam has no template `{template.id}`", f"本场考试没有题目模板 `{template.id}`")
            + did_you_mean(template.id, exam.templates)
        )
    if template.topic not in exam.course.topics:
        raise QuizgenError(
            f"the exam's course has no topic `{template.topic}`",
            f"本场考试的课程没有知识点 `{template.topic}`",
        )
    if undescribed := template.mistakes.keys() - correction.mistakes.keys() - exam.mistakes.keys():
        raise QuizgenError(
            f"the mistake `{min(undescribed)}` is not described", f"常见错误 `{min(undescribed)}` 没有说明"
        )
    try:
        revise(exam, [correction])
        _refuse_fixed_answers(exam, template)
    except QuizgenError as error:
        raise QuizgenError(
            f"`{template.id}` can't be corrected so: {error}",
            f"不能这样更正 `{template.id}`：{error.phrase.zh}",
        ) from None


def _refuse_fixed_answers(exam: Exam, template: Template) -> None:
    """The number that is right on the paper in front of the teacher is wrong on the others.

    Only 0 and 1 are taken to be right whatever was drawn, as for a layer that turns out to have no weights.
    """
    for part in template.asked:
        printed = parts_in(exam.papers, d.Target(template.id, part=part.name))
        if kind_of(part.spec.kind).style != "calculation" or len({one.shown for _, one in printed}) < 2:
            continue
        name = name_of(part.name)
        if fixed := _fixed_in(template, name) - _fixed_in(exam.templates[template.id], name):
            raise QuizgenError(
                f"each paper has its own numbers, so the answer of `{name}` must be a formula in "
                f"{', '.join(template.given)}, and `{min(fixed)}` rests on none of them",
                f"每份试卷的数据不同，`{name}` 的答案必须是关于 {'、'.join(template.given)} 的公式，"
                f"而 `{min(fixed)}` 与它们无关",
            )


def _fixed_in(template: Template, part: str) -> set[str]:
    drawn, spec = {name for given in template.given for name in template.reach[given]}, template.parts[part]
    written = (answer for answer in (spec.answer, spec.also) if answer and not _TRIVIAL.fullmatch(answer))
    return {answer for answer in written if drawn.isdisjoint(compile_expression(answer).names)}


def has_unread_cell(part: Part, reading: str) -> bool:
    """Only numbers, shapes and matrices are written in cells. In words, a question mark is the student's."""
    return kind_of(part.form.kind).style == "calculation" and not {"?", "？"}.isdisjoint(reading)


def check_reading(part: Part, reading: str) -> None:
    """Typed text such as `??-` is a blank, so a reading like it would score 0 for what nobody has read."""
    if has_unread_cell(part, reading):
        raise QuizgenError(
            f"`{reading:.40}` still has a `?`, which stands for a cell that could not be read; "
            "type what the student wrote, or `-` for no answer, or give points without a new reading",
            f"`{reading:.40}` 中仍有 `?`，它表示未能识别的格子；"
            "请输入学生所写的内容（未作答填 `-`），或不作辨认直接给分",
        )


def check_about_answers(exam: Exam, decision: d.AboutAnswers) -> None:
    answers = decision.answers
    papers = [paper_named(exam, answers.paper)] if isinstance(answers, d.OneAnswer) else exam.papers
    questions = (
        question for paper in papers for question in paper.questions if question.slot == answers.slot
    )
    parts = [part for question in questions for part in question.parts if part.name == answers.part]
    if not parts:
        raise QuizgenError(
            f"question Q{answers.slot + 1} has no part `{answers.part}`",
            f"Q{answers.slot + 1} 没有小题 `{answers.part}`",
        )
    most = max(part.points for part in parts)
    if isinstance(decision, d.ReadAs):
        check_reading(parts[0], decision.typed)
    elif not 0 <= decision.score <= most:
        raise QuizgenError(
            f"the points must be from 0 to {most:g}, and not {decision.score:g}",
            f"分数应在 0 到 {most:g} 之间，不能是 {decision.score:g}",
        )


def _check_submissions(
    exam: Exam,
    submissions: Mapping[int, Submission],
    decision: d.AboutSubmission,
    decisions: Sequence[d.Decision],
) -> None:
    if decision.submission not in submissions:
        raise QuizgenError(
            f"there is no submission {decision.submission}; `submissions` lists them",
            f"没有答卷 {decision.submission}；可用 `submissions` 查看",
        )
    held = submissions[decision.submission]
    if held.enclosure and isinstance(decision, d.Choose | d.Confirm):
        raise QuizgenError(
            f"submission {decision.submission} is a file with no answers; mark, reassign or void it",
            f"答卷 {decision.submission} 是不含答案的文件；请评分、更正学号或作废",
        )
    if isinstance(decision, d.Reassign):
        is_spare = not held.enclosure and paper_named(exam, held.paper).student is None
        if not decision.student.strip():
            raise QuizgenError("a student's ID can't be empty", "学号不能为空")
        if held.enclosure:
            known = students_of(exam, counted(submissions, decisions), decisions)
            if decision.student not in known:
                problem = Message(
                    f"no student has the ID {decision.student}", f"没有学号为 {decision.student} 的学生"
                )
                raise QuizgenError(problem + did_you_mean(decision.student, known))
        elif not is_spare and decision.student not in exam.roster:
            mend = phrase_of(did_you_mean(decision.student, exam.roster))
            raise QuizgenError(
                f"{decision.student} is not on the roster{mend.en}", f"{decision.student} 不在名单中{mend.zh}"
            )
    if isinstance(decision, d.Choose) and decision.submission in decision.over:
        raise QuizgenError("a submission can't be chosen in place of itself", "不能用一份答卷取代它自己")

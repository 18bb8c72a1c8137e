"""From what a teacher points at, on one paper or in grades.csv, to what it is on every paper."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from quizgen import answers
from quizgen.answers import Verdict
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exam.model import Exam, Paper, Part, Question
from quizgen.grading.decisions import (
    Acceptance,
    AcceptAnswer,
    AcceptMistake,
    AcceptStatement,
    Target,
    basis_of,
)
from quizgen.grading.judging import best_match, matches
from quizgen.language import Message, Phrase, phrase_of

_LABEL = re.compile(r"(\d{1,4})[ .(]*([a-z]?)\)?", re.IGNORECASE)
_COLUMN = re.compile(r"Q(\d{1,4})(?: .*)?", re.IGNORECASE)
_WHOSE = Phrase("say whose it is, with --paper or --student", "请用 --paper 或 --student 指明是哪一份")
_HOW_TO_POINT = Message(
    "; give a label such as 3b, or a column such as Q3", "；请给出题号（如 3b）或成绩表的列名（如 Q3）"
)


def target_of(exam: Exam, papers: Sequence[Paper], question: str) -> Target:
    """Takes a printed label (`3`, `3b`), a column of grades.csv (`Q3`) or a template's ID.

    The last two may end in `.part` or `.statement`. A label must mean one thing on all of `papers`.
    """
    if label := _LABEL.fullmatch(question.strip()):
        targets = {_labelled(paper, int(label[1]), label[2].lower()) for paper in papers}
        if len(targets) > 1 or (None in targets and len(papers) > 1 and exam.shuffled):
            raise QuizgenError(
                f"`{question}` is not the same on every paper; {_WHOSE.en}",
                f"各份试卷的 `{question}` 不是同一道题；{_WHOSE.zh}",
            )
        if target := targets.pop():
            return target
        raise QuizgenError(
            f"the paper {papers[0].id} has no question `{question}`",
            f"试卷 {papers[0].id} 没有第 `{question}` 题",
        )
    name, _, detail = (question, "", "") if question in exam.templates else question.partition(".")
    column = _COLUMN.fullmatch(name)
    if column and 1 <= int(column[1]) <= len(exam.slots):
        target = Target(exam.slots[int(column[1]) - 1].template, int(column[1]) - 1)
    elif name in exam.templates:
        target = Target(name)
    else:
        mend = phrase_of(did_you_mean(name, exam.templates) or _HOW_TO_POINT)
        raise QuizgenError(
            f"the exam has no question `{name}`{mend.en}", f"本场考试没有题目 `{name}`{mend.zh}"
        )
    return _narrowed(exam, target, detail) if detail else target


def _labelled(paper: Paper, number: int, letter: str) -> Target | None:
    for question in paper.questions:
        if question.number == number and not letter:
            return Target(question.template, question.slot)
        for part in question.parts:
            if part.label == f"{number}{letter}":
                # A true-or-false part's name is only its position.
                if part.statement:
                    return Target(question.template, statement=part.statement)
                return Target(question.template, question.slot, part.name)
    return None


def _narrowed(exam: Exam, target: Target, detail: str) -> Target:
    template = exam.templates[target.template]
    known = list(template.statements) if template.is_pool else [part.name for part in template.asked]
    if detail not in known:
        raise QuizgenError(
            f"{template.id} has no `{detail}`; it has {', '.join(known)}",
            f"{template.id} 中没有 `{detail}`，只有 {'、'.join(known)}",
        )
    return replace(target, statement=detail) if template.is_pool else replace(target, part=detail)


def statement_under(exam: Exam, papers: Sequence[Paper], target: Target, letter: str) -> Target:
    """The statement of a pool that is printed under a letter, wherever else it is printed too."""
    _, part = one_part(papers, target)
    printed = part.lettered
    if not exam.templates[target.template].is_pool or letter.upper() not in printed:
        raise QuizgenError(
            f"question {part.label} has no statement under the letter `{letter}`",
            f"第 {part.label} 题的选项 `{letter}` 不存在，或不是一条陈述",
        )
    return Target(target.template, statement=printed[letter.upper()].value)


def parts_in(papers: Sequence[Paper], target: Target) -> Iterator[tuple[Question, Part]]:
    questions = (question for paper in papers for question in paper.questions)
    return ((q, part) for q in questions for part in q.parts if target.covers(q, part))


def one_part(papers: Sequence[Paper], target: Target) -> tuple[Question, Part]:
    """The part that is meant, which must be the same drawn question on all of `papers`."""
    found = list(parts_in(papers, target))
    if not found:
        raise QuizgenError("that is not on this paper", "这份试卷上没有该题")
    if len({(question.slot, part.name) for question, part in found}) > 1:
        labels = ", ".join(part.label for _, part in parts_in(papers[:1], target))
        raise QuizgenError(f"name one part: {labels}", f"请指定一个小题：{labels}")
    if len({(basis_of(question, part), repr(part.options)) for question, part in found}) > 1:
        raise QuizgenError(
            f"this question differs between papers; {_WHOSE.en}", f"该题在各份试卷上不同；{_WHOSE.zh}"
        )
    return found[0]


def acceptances(exam: Exam, question: Question, part: Part, typed: str) -> list[Acceptance]:
    """What it means on every paper to accept this answer on one."""
    judgement, key = best_match(part, part.keys, typed)
    target = Target(question.template, None, part.name)
    if part.rubric:
        raise QuizgenError(
            f"{part.label} is marked by rubric; give the answer its points with `mark`",
            f"第 {part.label} 题按评分细则评分，请直接给该答案打分",
        )
    if judgement.verdict is Verdict.CORRECT:
        raise QuizgenError(
            f"`{typed}` is already accepted for {part.label}", f"`{typed}` 已经是第 {part.label} 题的正确答案"
        )
    value = (
        [typed] if part.form.kind == "text" and judgement.verdict is not Verdict.BLANK else judgement.value
    )
    if value is None:
        cause = judgement.reason or Phrase(answers.hint(part.form, "en"), answers.hint(part.form, "zh"))
        raise QuizgenError(
            f"`{typed}` can't be read as one answer to {part.label}. {cause.en}",
            f"无法把 `{typed}` 识别为第 {part.label} 题的一个答案。{cause.zh}",
        )
    if exam.templates[question.template].is_pool:
        return [AcceptStatement(question.template, name) for name in _disputed(part, value, key.value)]
    if slips := [slip.mistake for slip in part.slips if matches(part, slip.key, typed)]:
        if len(slips) > 1:
            raise QuizgenError(
                f"`{typed}` comes of {' or '.join(slips)}; name one with --mistake",
                f"`{typed}` 可能来自 {' 或 '.join(slips)}；请用 --mistake 指定一个",
            )
        return [AcceptMistake(target, slips[0])]
    return [AcceptAnswer(target, basis_of(question, part), _unlettered(part, value))]


def _disputed(part: Part, value: str | list[str], key: list[str]) -> list[str]:
    if part.statement:
        return [part.statement]
    letters = set(value) ^ set(key) if part.form.kind == "multi" else set(value)
    return [part.lettered[letter].value for letter in sorted(letters)]


def _unlettered(part: Part, value: str | list[str]) -> object:
    if part.options:
        chosen = [part.lettered[letter].value for letter in value]
        return chosen if part.form.kind == "multi" else chosen[0]
    try:
        return answers.to_key(part.form, value)
    except ValueError as error:
        raise QuizgenError(
            f"that can't be a key of {part.label}: {error}", f"这不能作为第 {part.label} 题的答案：{error}"
        ) from None

"""Draws from a bank: an exam's questions, its papers' numbers, or one question anew."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from math import ceil, isclose

from quizgen.api.arguments import Progress, refuse_garbled, refuse_too_many_papers
from quizgen.api.blueprints import blueprint_for
from quizgen.api.request import Request, allowed_templates
from quizgen.bank import Bank
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper, Student
from quizgen.exam.papers import Memory, TemplateFailure, draw_paper, redraw_slot
from quizgen.exam.planning import Planner
from quizgen.language import Language, Message, Phrase
from quizgen.workers.crew import on_every_core

_FEWEST_QUESTIONS = 1200
"""For a worker, which takes about half as long to start as to draw this many."""


@contextmanager
def located(bank: Bank) -> Iterator[None]:
    """Adds the file and line to a failure in drawing one of the bank's templates."""
    try:
        yield
    except TemplateFailure as failure:
        if failure.template not in bank.sources:
            raise
        raise bank.locate(failure.template, failure.cause) from None


def plan_exam(bank: Bank, request: Request, language: Language, seed: int | str | None) -> Exam:
    if seed == "":  # As from a script's unset variable.
        raise QuizgenError(
            "an empty seed could be guessed; give a long one, or none at all",
            "空的种子容易被猜到；请给出一个较长的种子，或者不指定",
        )
    if request.duration is not None and request.duration < 1:
        raise QuizgenError("the duration must be at least 1 minute", "考试时长至少为 1 分钟")
    allowed = allowed_templates(bank, request)
    blueprint = blueprint_for(bank, request, allowed)
    named = {"title": request.title, "date": request.date}
    for name, text in (named | {"seed": seed}).items():
        refuse_garbled(f"the {name}", str(text))
    given = {name: Phrase(text) if text else None for name, text in named.items() if text is not None}
    blueprint = blueprint.model_copy(update=given)
    seed = secrets.token_hex(16) if seed is None else str(seed)
    reserves = allowed_templates(bank, replace(request, only=())) if request.only else ()
    planner = Planner(bank, seed, language, allowed, reserves)
    with located(bank):
        exam = planner.plan(blueprint)
    needed = sum(bank.templates[slot.template].expected_minutes for slot in exam.slots)
    if blueprint.duration and not request.duration and needed > blueprint.duration:
        raise QuizgenError(
            f"these questions take about {needed:.0f} minutes, and {blueprint.duration} are allowed; "
            "set fewer or easier ones, or allow longer",
            f"这些题目约需 {needed:.0f} 分钟，而考试时长为 {blueprint.duration} 分钟；"
            "请减少题数、降低难度或延长时间",
        )
    return replace(exam, heading=replace(exam.heading, minutes=request.duration or blueprint.duration))


def with_more_papers(exam: Exam, students: Sequence[Student | None], progress: Progress) -> Exam:
    """A spare paper has no student."""
    refuse_too_many_papers(len(exam.papers) + len(students))
    papers, numbered = list(exam.papers), list(enumerate(students, len(exam.papers) + 1))
    draw = partial(_numbered_paper, replace(exam, papers=()), Memory())
    for done, paper in enumerate(on_every_core(draw, numbered, ceil(_FEWEST_QUESTIONS / len(exam.slots))), 1):
        papers.append(paper)
        progress(Message("Drawing papers", "生成各份试卷的数据"), done, len(students))
    return replace(exam, papers=tuple(papers))


def _numbered_paper(exam: Exam, memory: Memory, numbered: tuple[int, Student | None]) -> Paper:
    return draw_paper(exam, *numbered, memory)


def with_question_swapped(
    exam: Exam, number: int, bank: Bank, replacement: str | None
) -> tuple[Exam, list[str]]:
    """Every other question is copied, not drawn again, so it stays the same whatever has changed since."""
    questions = exam.papers[0].questions
    if not 1 <= number <= len(questions):
        raise QuizgenError(
            f"there is no question {number}; the paper has {len(questions)}",
            f"没有第 {number} 题；试卷共 {len(questions)} 题",
        )
    slot = questions[number - 1].slot
    is_automatic = all(template.is_automatic for template in exam.templates.values())
    allowed = allowed_templates(bank, Request(auto_only=is_automatic))
    with located(bank):
        planner = Planner(bank, exam.seed, exam.language, allowed)
        swapped = planner.swap(exam, slot, replacement)
        memory = Memory()
        papers = [redraw_slot(swapped, paper, n, slot, memory) for n, paper in enumerate(exam.papers, 1)]
        usual, now = planner.usual_points(swapped.slots[slot]), papers[0].questions[number - 1].points
    notes = _notes_on_points(exam.papers[0], papers[0], usual, now)
    return replace(swapped, papers=tuple(papers)), list(notes)


def _notes_on_points(old: Paper, new: Paper, usual: float, now: float) -> Iterator[str]:
    if not isclose(old.points, new.points):
        yield Message(
            "The new question has too many parts for the old one's points, "
            f"so the total rises from {old.points:g} to {new.points:g}.",
            f"新题的小题较多，无法沿用原题的分值，因此总分由 {old.points:g} 分变为 {new.points:g} 分。",
        )
    elif usual != now:
        yield Message(
            f"To keep the total, the new question's points are scaled from its usual {usual:g} to {now:g}.",
            f"为保持总分不变，新题的分值已由原本的 {usual:g} 分按比例调整为 {now:g} 分。",
        )

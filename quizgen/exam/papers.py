"""Draws the papers of an exam whose questions have been chosen."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from string import ascii_lowercase

import numpy as np

from quizgen.bank import PoolForm, Template
from quizgen.engine.shuffling import shuffled
from quizgen.errors import QuizgenError
from quizgen.exam.givens import Rejected, variant_of
from quizgen.exam.model import Exam, Paper, Question, Student
from quizgen.exam.points import worth
from quizgen.exam.pools import deal_statements, draw_statements, write_pool_question
from quizgen.exam.question import Draw, draw, write_question
from quizgen.language import Language, Message

TRIES_FOR_A_NEW_VARIANT = 100
_TRIES_FOR_NEW_PARTS = 20
_MOST_REMEMBERED = 500

Memory = dict[str, dict[str, Question]]
"""Of one exam's questions, by template and variant. A class draws many of them again, and saves the solve."""


class TemplateFailure(QuizgenError):
    def __init__(self, template: str, cause: QuizgenError) -> None:
        super().__init__(Message(f"`{template}`: {cause}", f"`{template}`: {cause.phrase.zh}"))
        self.template, self.cause = template, cause


def stream(seed: str, *names: str | int) -> np.random.Generator:
    """Random numbers of its own for each purpose, so that changing one question leaves the others alone."""
    digest = hashlib.sha256(repr((seed, *names)).encode()).digest()
    return np.random.default_rng(int.from_bytes(digest))


def variants(
    template: Template,
    form: PoolForm | None,
    rng: np.random.Generator,
    language: Language,
    memory: Memory | None = None,
) -> Iterator[Question]:
    """Endless questions from one template."""
    unprintable, written = 0, {} if memory is None else memory.setdefault(template.id, {})
    try:
        while True:
            if template.is_pool:
                form = form or "which-true"
                yield write_pool_question(template, form, draw_statements(template, form, rng), language)
                continue
            drawn = draw(template, rng, written)
            try:
                yield drawn if isinstance(drawn, Question) else _write(drawn, language, written)
                unprintable = 0
            except Rejected:
                unprintable += 1
                if unprintable == TRIES_FOR_A_NEW_VARIANT:
                    raise
    except QuizgenError as error:
        raise TemplateFailure(template.id, error) from None


def _write(drawn: Draw, language: Language, written: dict[str, Question]) -> Question:
    question = write_question(drawn, language)
    # Options are chosen at random, after the numbers.
    if not any(drawn.arrangements.values()) and len(written) < _MOST_REMEMBERED:
        written[variant_of(drawn.worked.solution.givens)] = question
    return question


def wording(question: Question) -> tuple[object, ...]:
    """What tells two draws of a template apart for a student."""
    asks = (part.ask for part in question.parts)
    return (question.template, question.text, *asks, *map(repr, question.figures))


def paper_id(exam: Exam, number: int) -> str:
    return f"{exam.id}-{number:03}"


def draw_paper(
    exam: Exam, number: int, student: Student | None = None, memory: Memory | None = None
) -> Paper:
    """Depends only on the exam and the paper's number, so a paper added later changes no other."""
    questions: list[Question] = []
    for index in range(len(exam.slots)):
        questions.append(draw_slot(exam, number, index, questions, memory))
    if exam.shuffled:
        questions = shuffled(stream(exam.seed, "order", number), questions)
    questions.sort(key=lambda question: exam.slots[question.slot].section)
    numbered = (with_number(question, position) for position, question in enumerate(questions, 1))
    return Paper(paper_id(exam, number), tuple(numbered), student)


def redraw_slot(
    exam: Exam, paper: Paper, paper_number: int, index: int, memory: Memory | None = None
) -> Paper:
    others = [other for other in paper.questions if other.slot != index]
    new = draw_slot(exam, paper_number, index, others, memory)
    questions = (with_number(new, old.number) if old.slot == index else old for old in paper.questions)
    return Paper(paper_id(exam, paper_number), tuple(questions), paper.student)


def draw_slot(
    exam: Exam, paper_number: int, index: int, others: Sequence[Question], memory: Memory | None = None
) -> Question:
    slot = exam.slots[index]
    is_shared = slot.pool_form and sum(other.template == slot.template for other in exam.slots) > 1
    if is_shared:
        question = _dealt(exam, paper_number, index)
    else:
        question = _unlike(exam, paper_number, index, others, memory)
    return replace(worth(question, slot.points or question.points), slot=index)


def _dealt(exam: Exam, paper_number: int, index: int) -> Question:
    """One of a pool's several questions. They are drawn together, or the first could leave too little."""
    template = exam.templates[exam.slots[index].template]
    forms = {
        n: slot.pool_form
        for n, slot in enumerate(exam.slots)
        if slot.pool_form and slot.template == template.id
    }
    hands = deal_statements(
        template, list(forms.values()), stream(exam.seed, "pool", paper_number, template.id)
    )
    return write_pool_question(template, forms[index], hands[list(forms).index(index)], exam.language)


def _unlike(
    exam: Exam, paper_number: int, index: int, others: Sequence[Question], memory: Memory | None
) -> Question:
    slot = exam.slots[index]
    rng = stream(exam.seed, "question", paper_number, index, slot.redraws)
    earlier = [other for other in others if other.template == slot.template]
    taken, asked = set(map(wording, earlier)), set().union(*map(_calculations, earlier))
    drawn = variants(exam.templates[slot.template], slot.pool_form, rng, exam.language, memory)
    new = (q for q in islice(drawn, TRIES_FOR_A_NEW_VARIANT) if not taken or wording(q) not in taken)
    tried = []
    for question in islice(new, _TRIES_FOR_NEW_PARTS):
        if not asked or asked.isdisjoint(_calculations(question)):
            return question
        tried.append(question)
    if not tried:
        raise QuizgenError(
            f"`{slot.template}` has too few variants to be set {len(taken) + 1} times",
            f"`{slot.template}` 的变化太少，不能出 {len(taken) + 1} 次",
        )
    return min(tried, key=lambda question: len(asked & _calculations(question)))


def _calculations(question: Question) -> set[tuple[str, str]]:
    """A part may come out the same though the question's other numbers differ."""
    return {(part.ask, part.shown) for part in question.parts if part.shown and not part.options}


def with_number(question: Question, number: int) -> Question:
    letters = ascii_lowercase if len(question.parts) > 1 else [""]
    parts = (replace(part, label=f"{number}{letters[index]}") for index, part in enumerate(question.parts))
    return replace(question, number=number, parts=tuple(parts))

"""Looks into a bank without making an exam."""

import secrets
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from typing import get_args

from quizgen.api.arguments import (
    Banks,
    Chapters,
    Names,
    StrPath,
    banks_in,
    chapters_in,
    language_for,
    names_in,
)
from quizgen.api.drawing import located
from quizgen.api.vetting import refuse_unprintable
from quizgen.bank import Bank, PoolForm, load_bank
from quizgen.errors import QuizgenError
from quizgen.exam.blueprint import Blueprint, SectionPlan
from quizgen.exam.model import Exam
from quizgen.exam.papers import draw_paper
from quizgen.exam.planning import Planner
from quizgen.exam.selection import topics_in
from quizgen.files.folder import write_whole
from quizgen.language import Phrase
from quizgen.render.layout import Layout

_MOST_DRAWS = 50


@dataclass(frozen=True)
class Listing:
    id: str
    chapter: int
    topic: str
    kinds: list[str]
    parametrized: bool
    difficulty: int
    section: str


def list_templates(bank: Banks = (), *, chapters: Chapters = (), topics: Names = ()) -> list[Listing]:
    return listings(load_bank(banks_in(bank)), chapters, topics)


def listings(bank: Bank, chapters: Chapters, topics: Names) -> list[Listing]:
    """In the course's order."""
    ranks = {topic: n for n, topic in enumerate(topics_in(bank, chapters_in(chapters), names_in(topics)))}
    return [
        Listing(
            t.id,
            bank.course.chapter_of[t.topic],
            t.topic,
            [*t.kinds],
            t.is_parametrized,
            t.difficulty,
            t.section_kind,
        )
        for t in sorted(
            (t for t in bank.templates.values() if t.topic in ranks), key=lambda t: ranks[t.topic]
        )
    ]


def preview(
    template: str, *, bank: Banks = (), draws: int = 3, lang: str | None = None, seed: int | str | None = None
) -> Exam:
    """An exam of one question, with a paper for each draw. It is not saved."""
    if not 1 <= draws <= _MOST_DRAWS:
        raise QuizgenError(f"a preview shows 1 to {_MOST_DRAWS} draws", f"预览的次数应为 1 到 {_MOST_DRAWS}")
    loaded = load_bank(banks_in(bank), only=[template])
    language = language_for(lang, loaded.course.languages)
    planner = Planner(loaded, secrets.token_hex(16) if seed is None else str(seed), language, ())
    with located(loaded):
        exam = planner.plan(Blueprint(title=Phrase(template), sections=(SectionPlan(fixed=(template,)),)))
        slots = [replace(exam.slots[0], pool_form=form) for form in islice(cycle(get_args(PoolForm)), draws)]
        papers = [draw_paper(replace(exam, slots=(slot,)), number) for number, slot in enumerate(slots, 1)]
    for paper in papers:
        refuse_unprintable(loaded, replace(exam, papers=(paper,)))
    return replace(exam, papers=tuple(papers))


def print_preview(exam: Exam, out: StrPath, *, solutions: bool = True) -> Path:
    from quizgen.render.pages import preview_html
    from quizgen.render.printing import Printer, print_documents

    with Printer(1) as printer:
        (pdf,) = print_documents([preview_html(exam, Layout(), solutions)], Layout(), printer=printer)
    write_whole(Path(out), pdf)
    return Path(out)

"""From what a teacher asks for to an exam with its papers drawn."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from pathlib import Path

from pydantic import TypeAdapter

from quizgen.api.arguments import MAX_PAPERS, Progress
from quizgen.bank import Bank
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exam.blueprint import MAX_QUESTIONS, Blueprint, SectionPlan
from quizgen.exam.model import Exam, Paper, Student
from quizgen.exam.papers import Memory, TemplateFailure, draw_paper, redraw_slot
from quizgen.exam.planning import Planner
from quizgen.exam.points import SMALLEST, share_out
from quizgen.exam.selection import candidates_for, most_on_a_paper, topics_in
from quizgen.files.folder import ExamFolder
from quizgen.language import Language, Message, Phrase
from quizgen.workers.crew import on_every_core
from quizgen.yamlfile import read_yaml

USUAL_QUESTIONS = 20
_FEWEST_QUESTIONS = 1200
"""For a worker, which takes about half as long to start as to draw this many."""


@dataclass(frozen=True)
class Request:
    chapters: tuple[int, ...] = ()
    topics: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    n: int | None = None
    blueprint: str | None = None
    auto_only: bool = False
    title: str | None = None
    date: str | None = None
    duration: int | None = None


@contextmanager
def located(bank: Bank) -> Iterator[None]:
    """Adds the file and line to a failure in drawing one of the bank's templates."""
    try:
        yield
    except TemplateFailure as failure:
        if failure.template not in bank.sources:
            raise
        raise bank.locate(failure.template, failure.cause) from None


def refuse_garbled(what: str, text: str) -> None:
    """Python keeps a command's bytes that are not in the terminal's encoding, but they can't be saved."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise QuizgenError(
            f"{what} has bytes that are not text; save the script, or set the terminal, as UTF-8",
            "命令中含有无法识别的字节；请把脚本或终端的编码设为 UTF-8",
        ) from None


def plan_exam(bank: Bank, request: Request, language: Language, seed: int | str | None) -> Exam:
    if seed == "":  # As from a script's unset variable.
        raise QuizgenError(
            "an empty seed could be guessed; give a long one, or none at all",
            "空的种子容易被猜到；请给出一个较长的种子，或者不指定",
        )
    if request.duration is not None and request.duration < 1:
        raise QuizgenError("the duration must be at least 1 minute", "考试时长至少为 1 分钟")
    allowed = allowed_templates(bank, request)
    if request.blueprint:
        blueprint = _narrowed(bank, _read_blueprint(bank, request), request, set(allowed))
    else:
        blueprint = Blueprint(sections=(_single_section(bank, request, allowed),))
    named = {"title": request.title, "date": request.date}
    for name, text in (named | {"seed": seed}).items():
        refuse_garbled(f"the {name}", str(text))
    blueprint = blueprint.model_copy(update={key: Phrase(text) for key, text in named.items() if text})
    planner = Planner(bank, secrets.token_hex(16) if seed is None else str(seed), language, allowed)
    with located(bank):
        exam = planner.plan(blueprint)
    return replace(exam, heading=replace(exam.heading, minutes=request.duration or blueprint.duration))


def with_more_papers(exam: Exam, students: Sequence[Student | None], progress: Progress) -> Exam:
    """A spare paper has no student."""
    if len(exam.papers) + len(students) > MAX_PAPERS:
        raise QuizgenError(
            f"an exam has at most {MAX_PAPERS:,} papers", f"一场考试最多 {MAX_PAPERS:,} 份试卷"
        )
    papers, numbered = list(exam.papers), list(enumerate(students, len(exam.papers) + 1))
    draw = partial(_numbered_paper, replace(exam, papers=()), Memory())
    for done, paper in enumerate(on_every_core(draw, numbered, ceil(_FEWEST_QUESTIONS / len(exam.slots))), 1):
        papers.append(paper)
        progress(Message("Drawing papers", "生成各份试卷的数据"), done, len(students))
    return replace(exam, papers=tuple(papers))


def _numbered_paper(exam: Exam, memory: Memory, numbered: tuple[int, Student | None]) -> Paper:
    return draw_paper(exam, *numbered, memory)


def allowed_templates(bank: Bank, request: Request) -> list[str]:
    topics = set(topics_in(bank, request.chapters, request.topics))
    excluded: set[str] = set()
    for name in request.exclude:
        is_exam = name not in bank.templates and Path(name).is_dir()
        excluded.update(ExamFolder(Path(name)).outline().templates if is_exam else [bank.find(name).id])
    named = [bank.find(name) for name in request.only] or bank.templates.values()
    allowed = [
        template.id
        for template in named
        if template.topic in topics
        and template.id not in excluded
        and (template.is_automatic or not request.auto_only)
    ]
    if not request.auto_only and (ruled_out := [name for name in request.only if name not in allowed]):
        raise QuizgenError(
            f"`{ruled_out[0]}` is asked for, but is excluded or outside the chapters and topics",
            f"指定了 `{ruled_out[0]}`，但它已被排除，或不在所选的章节和知识点中",
        )
    if request.auto_only and not any(template.is_automatic for template in named):
        raise QuizgenError(
            "a person must mark each of these questions, so --auto-only leaves none",
            "这些题目都需要人工评分，只选自动评分题就没有题目了",
        )
    return allowed


def _single_section(bank: Bank, request: Request, allowed: list[str]) -> SectionPlan:
    if allowed and request.only:
        usual = len(allowed)
    else:
        usual = most_on_a_paper(bank, allowed) if 0 < len(allowed) < USUAL_QUESTIONS else USUAL_QUESTIONS
    count = usual if request.n is None else request.n
    if not 1 <= count <= MAX_QUESTIONS:
        raise QuizgenError(
            f"a paper has 1 to {MAX_QUESTIONS} questions, not {count}",
            f"一份试卷应有 1 到 {MAX_QUESTIONS} 道题，不能是 {count} 道",
        )
    fixed = tuple(allowed) if request.only and count >= len(allowed) else ()
    return SectionPlan(count=count, chapters=request.chapters, topics=request.topics, fixed=fixed)


def _read_blueprint(bank: Bank, request: Request) -> Blueprint:
    if request.n is not None:
        raise QuizgenError(
            "a blueprint sets its own number of questions; leave out --n", "组卷方案已规定题数；请去掉 --n"
        )
    name = str(request.blueprint)
    path = Path(name) if Path(name).is_file() else bank.blueprints.get(name)
    if path is None:
        known = ", ".join(bank.blueprints)
        mend = did_you_mean(name, bank.blueprints) or (
            Message(f"; the bank has {known}", f"；题库中有 {known}") if known else ""
        )
        raise QuizgenError(
            Message(f"there is no blueprint or file `{name}`", f"找不到组卷方案或文件 `{name}`") + mend
        )
    document = read_yaml(path)
    blueprint = document.validate(TypeAdapter(Blueprint))
    for number, section in enumerate(blueprint.scoped_sections):
        try:
            topics_in(bank, section.chapters, section.topics)
            for template in section.fixed:
                bank.find(template)
        except QuizgenError as error:
            raise document.error(["sections", number], error.message) from None
    return blueprint


def _narrowed(bank: Bank, blueprint: Blueprint, request: Request, allowed: set[str]) -> Blueprint:
    """What the request rules out gives way: a fixed question to another, and a whole section to the rest."""
    kept = []
    for section in blueprint.scoped_sections:
        is_by_hand = request.auto_only and section.kinds == ("short",)
        is_emptied = candidates_for(bank, section, bank.templates) and not candidates_for(
            bank, section, allowed
        )
        if not (is_by_hand or is_emptied):
            fixed = tuple(name for name in section.fixed if name in allowed)
            kept.append(section.model_copy(update={"count": section.size, "fixed": fixed}))
    if not kept:
        raise QuizgenError(
            "nothing in the blueprint is left by the other options; leave some of them out",
            "所选范围内没有符合组卷方案的题目，请放宽条件",
        )
    if len(kept) < len(blueprint.sections) and blueprint.points and all(section.points for section in kept):
        shares = share_out(blueprint.points, [s.points or 0 for s in kept], [SMALLEST * s.size for s in kept])
        kept = [
            section.model_copy(update={"points": share}) for section, share in zip(kept, shares, strict=True)
        ]
    return blueprint.model_copy(update={"sections": tuple(kept)})


def with_question_swapped(exam: Exam, number: int, bank: Bank, replacement: str | None) -> Exam:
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
        swapped = Planner(bank, exam.seed, exam.language, allowed).swap(exam, slot, replacement)
        memory = Memory()
        papers = [redraw_slot(swapped, paper, n, slot, memory) for n, paper in enumerate(exam.papers, 1)]
    return replace(swapped, papers=tuple(papers))

"""The blueprint for a request: the one that it names, or else a single section."""

from pathlib import Path

from pydantic import TypeAdapter

from quizgen.api.request import Request
from quizgen.bank import Bank
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exam.blueprint import MAX_QUESTIONS, Blueprint, SectionPlan
from quizgen.exam.points import SMALLEST, share_out
from quizgen.exam.selection import candidates_for, most_on_a_paper, topics_in
from quizgen.language import Message
from quizgen.yamlfile import read_yaml

USUAL_QUESTIONS = 20


def blueprint_for(bank: Bank, request: Request, allowed: list[str]) -> Blueprint:
    if request.blueprint:
        return _narrowed(bank, _read_blueprint(bank, request), request, set(allowed))
    return Blueprint(sections=(_single_section(bank, request, allowed),))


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

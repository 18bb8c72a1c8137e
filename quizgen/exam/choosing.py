"""Fills a blueprint's sections with templates, in as many attempts as it takes."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from quizgen.bank import Bank, PoolForm, Template
from quizgen.errors import QuizgenError
from quizgen.exam.blueprint import Blueprint, SectionPlan
from quizgen.exam.model import Question
from quizgen.exam.papers import stream, variants, wording
from quizgen.exam.pools import forms_for_two
from quizgen.exam.selection import Selection, candidates_for
from quizgen.language import Language, Message

_THRIFTY_ATTEMPTS = range(4, 7)
_ATTEMPTS_TO_FIT_A_DURATION = 30
_ASK_FOR_FEWER = Message("; ask for fewer, or add chapters or topics", "；请减少题数，或增加章节、知识点")
_BESIDE_OTHER_SECTIONS = Message(
    ", once the other sections have theirs; add chapters or topics, or use a smaller blueprint or none",
    "（已扣除其他大题所用的题目）；请增加章节、知识点，或改用题数较少的组卷方案，或不用组卷方案",
)


class _Faults(NamedTuple):
    """What is wrong with an attempt, the worst first."""

    missing: int
    overrun: float
    """In minutes."""
    repeats: int


@dataclass
class _Variety:
    """The different questions that a template has given so far."""

    drawn: Iterator[Question]
    seen: set[tuple[object, ...]] = field(default_factory=set)
    draws: int = 0

    def is_enough_for(self, times: int) -> bool:
        """Wants half as many again as are used, so that every paper finds its own quickly."""
        while len(self.seen) < 1.5 * times and self.draws < 6 * times:
            self.seen.add(wording(next(self.drawn)))
            self.draws += 1
        return len(self.seen) >= 1.5 * times


@dataclass
class Chooser:
    bank: Bank
    seed: str
    language: Language
    allowed: Collection[str]
    prepare: Callable[[str], Template]
    _varieties: dict[str, _Variety] = field(default_factory=dict)
    _pairs: dict[tuple[str, tuple[PoolForm, ...]], tuple[PoolForm, ...]] = field(default_factory=dict)

    def choose(self, blueprint: Blueprint) -> list[list[Template]]:
        """Each section's templates. Early choices can rule out later ones, or take too long to sit."""
        plans = blueprint.scoped_sections
        attempts = []
        for number in range(_ATTEMPTS_TO_FIT_A_DURATION if blueprint.duration else _THRIFTY_ATTEMPTS.stop):
            chosen = self._attempt(plans, number)
            attempts.append((_faults(blueprint, chosen), chosen))
            if not any(attempts[-1][0]):
                break
        faults, chosen = min(attempts, key=lambda attempt: attempt[0])
        if faults.missing:
            short = next(number for number, plan in enumerate(plans) if len(chosen[number]) < plan.size)
            raise QuizgenError(self._shortage(plans, short, len(chosen[short])))
        return chosen

    def forms_for_two(self, pool: Template, plan: SectionPlan) -> tuple[PoolForm, ...]:
        """The forms of a pool that a section sets twice. Empty if it has too few statements for that."""
        key = pool.id, plan.pool_forms
        if key not in self._pairs:
            self._pairs[key] = forms_for_two(
                self.prepare(pool.id), plan.pool_forms, stream(self.seed, "pairs")
            )
        return self._pairs[key]

    def _shortage(self, plans: list[SectionPlan], number: int, found: int) -> str:
        what = f"section {number + 1} asks" if len(plans) > 1 else "you asked"
        asker = f"第 {number + 1} 大题" * (len(plans) > 1)
        if not found and not candidates_for(self.bank, plans[number], self.allowed):
            return Message(
                f"no question in the bank fits what {what} for; `quizgen list` shows what there is",
                f"题库中没有符合{asker}要求的题目；可用 `quizgen list` 查看现有题目",
            )
        few = f"only {found}" if found else "none"
        there_are = f"只有 {found} 道" if found else "一道也没有"
        advice = _BESIDE_OTHER_SECTIONS if len(plans) > 1 else _ASK_FOR_FEWER
        return (
            Message(
                f"{what} for {plans[number].size} questions, but {few} can be had without repeating one or "
                "giving an answer away",
                f"{asker}要求出 {plans[number].size} 道题，但不重复且不泄露答案的题目{there_are}",
            )
            + advice
        )

    def _attempt(self, plans: list[SectionPlan], attempt: int) -> list[list[Template]]:
        selection = Selection(self.bank, stream(self.seed, "selection", attempt))
        selection.thrifty = attempt in _THRIFTY_ATTEMPTS
        chosen = [list(map(self.bank.find, plan.fixed)) for plan in plans]
        selection.fix(*(template for members in chosen for template in members))
        sections = [
            (plan, members, candidates_for(self.bank, plan, self.allowed))
            for plan, members in zip(plans, chosen, strict=True)
        ]
        for plan, members, candidates in sorted(
            sections, key=lambda section: len(section[2]) / section[0].size
        ):
            selection.by_topic = bool(plan.topics) and not plan.chapters
            can_repeat = partial(self._can_repeat, plan, members)
            while len(members) < plan.size and (template := selection.add(candidates, can_repeat)):
                members.append(template)
        return chosen

    def _can_repeat(self, plan: SectionPlan, members: list[Template], template: Template, times: int) -> bool:
        if template.is_pool:
            is_here = any(member.id == template.id for member in members)
            return times == 2 and is_here and bool(self.forms_for_two(template, plan))
        if template.id not in self._varieties:
            drawn = variants(self.prepare(template.id), None, stream(self.seed, "variants"), self.language)
            self._varieties[template.id] = _Variety(drawn)
        return template.is_parametrized and self._varieties[template.id].is_enough_for(times)


def _faults(blueprint: Blueprint, chosen: list[list[Template]]) -> _Faults:
    templates = [template for members in chosen for template in members]
    minutes = sum(template.expected_minutes for template in templates)
    return _Faults(
        missing=sum(plan.size for plan in blueprint.sections) - len(templates),
        overrun=max(minutes - (blueprint.duration or minutes), 0),
        repeats=len(templates) - len({template.id for template in templates}),
    )

"""From a blueprint to an exam with its questions chosen, ready for papers to be drawn."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

from quizgen.bank import Bank, SectionKind, Template
from quizgen.bank.course import UNCHANGED
from quizgen.errors import QuizgenError
from quizgen.exam.blueprint import Blueprint, SectionPlan
from quizgen.exam.model import FORMAT, Exam, Heading, Section, Slot
from quizgen.exam.papers import stream, variants, wording
from quizgen.exam.points import SMALLEST, pieces_of, share_out
from quizgen.exam.selection import Selection, candidates_for
from quizgen.language import Language, Phrase

_ATTEMPTS = 30
_THRIFTY_FROM, _THRIFTY_ATTEMPTS = 4, 3
_ID_CHARACTERS = "ACDFGHJKMNPQRTVWXY", "34679"  # none is easily misread, and no ID looks like a number
_FORM_ORDER = {"multi": 1, "truefalse": 2}
SECTION_TITLES: dict[SectionKind, Phrase] = {
    "choice": Phrase("Choice questions", "选择题"),
    "calculation": Phrase("Calculations", "计算题"),
    "short": Phrase("Short answers", "简答题"),
    "drawing": Phrase("Diagrams", "画图题"),
}
_TITLE = Phrase("Examination", "考试试卷")


def new_exam_id() -> str:
    letters, digits = _ID_CHARACTERS
    return "".join(map(secrets.choice, (letters, digits, letters + digits, letters + digits)))


@dataclass
class Planner:
    bank: Bank
    seed: str
    language: Language
    allowed: Collection[str]
    """The templates that may be chosen freely. A blueprint's fixed ones need not be among them."""
    _prepared: dict[str, Template] = field(default_factory=dict)
    _has_variants: dict[tuple[str, int], bool] = field(default_factory=dict)

    def plan(self, blueprint: Blueprint) -> Exam:
        sections: list[Section] = []
        slots: list[Slot] = []
        plan_of_slot: list[int] = []
        for number, (plan, chosen) in enumerate(
            zip(blueprint.sections, self._choose(blueprint), strict=True)
        ):
            for section, members in self._sections(plan, chosen):
                slots += self._slots(plan, members, len(sections))
                sections.append(section)
            plan_of_slot += [number] * len(chosen)
        heading = Heading(
            title=(blueprint.title or _TITLE)[self.language],
            course=(blueprint.course or self.bank.course.title)[self.language],
            date=(blueprint.date or Phrase())[self.language],
            minutes=blueprint.duration,
            instructions=(blueprint.instructions or Phrase())[self.language],
        )
        course = self.bank.course
        exam = Exam(
            FORMAT, new_exam_id(), self.seed, self.language, heading, tuple(sections), (), course, {}, {}
        )
        return self._with_slots(exam, self._with_points(blueprint, slots, plan_of_slot))

    def swap(self, exam: Exam, index: int, replacement: str | None = None) -> Exam:
        """The exam with another template in one slot, like the old one where there is such, and no papers."""
        slot, old = exam.slots[index], exam.templates[exam.slots[index].template]
        self._prepared = dict(exam.templates)
        kept = [exam.templates[other.template] for place, other in enumerate(exam.slots) if place != index]
        selection = Selection(
            self.bank, stream(self.seed, "swap", index, slot.redraws), self._can_repeat, chosen=kept
        )
        new = selection.fix(self.bank.find(replacement)) if replacement else self._like(old, exam, selection)
        form = (slot.pool_form or "which-true") if new.is_pool else None
        points = slot.points or sum(self._pieces(slot))
        swapped = Slot(new.id, slot.section, form, points, slot.redraws + 1)
        if not slot.points and len(self._pieces(swapped)) * SMALLEST > points:
            swapped = replace(swapped, points=None)
        slots = [*exam.slots[:index], swapped, *exam.slots[index + 1 :]]
        return self._with_slots(replace(exam, id=new_exam_id(), papers=()), slots)

    def _like(self, old: Template, exam: Exam, selection: Selection) -> Template:
        chapter_of = self.bank.course.chapter_of
        covered = {chapter_of.get(template.topic) for template in exam.templates.values()}
        unused = [self.bank.templates[name] for name in self.allowed if name not in exam.templates]
        alike = [template for template in unused if template.section_kind == old.section_kind]
        for chapters in ({chapter_of.get(old.topic)}, covered):
            if new := selection.add(
                [template for template in alike if chapter_of[template.topic] in chapters]
            ):
                return new
        raise QuizgenError(
            f"these chapters have no other question like `{old.id}`; name one to put in its place"
        )

    def _choose(self, blueprint: Blueprint) -> list[list[Template]]:
        """Early choices can rule out later ones or take too long to sit, so a few attempts are made."""
        plans = blueprint.scoped_sections
        attempts = []
        for attempt in range(_ATTEMPTS if blueprint.duration else _THRIFTY_FROM + _THRIFTY_ATTEMPTS):
            chosen = self._attempt(plans, attempt)
            templates = [template for members in chosen for template in members]
            missing = sum(plan.size for plan in plans) - len(templates)
            minutes = sum(template.expected_minutes for template in templates)
            overrun = max(minutes - (blueprint.duration or minutes), 0)
            repeats = len(templates) - len({template.id for template in templates})
            attempts.append((missing, overrun, repeats, minutes, chosen))
            if not (missing or overrun or repeats):
                break
        missing, overrun, _, minutes, chosen = min(attempts, key=lambda attempt: attempt[:3])
        if not missing and not overrun:
            return chosen
        if not missing:
            raise QuizgenError(
                f"these questions take about {minutes:.0f} minutes, and {blueprint.duration} are allowed; "
                "set fewer or easier ones, or allow longer"
            )
        short = next(number for number, plan in enumerate(plans) if len(chosen[number]) < plan.size)
        raise QuizgenError(_shortage(plans, short, len(chosen[short])))

    def _attempt(self, plans: list[SectionPlan], attempt: int) -> list[list[Template]]:
        selection = Selection(self.bank, stream(self.seed, "selection", attempt), self._can_repeat)
        selection.thrifty = _THRIFTY_FROM <= attempt < _THRIFTY_FROM + _THRIFTY_ATTEMPTS
        chosen = [[selection.fix(self.bank.find(name)) for name in plan.fixed] for plan in plans]
        candidates = [candidates_for(self.bank, plan, self.allowed) for plan in plans]
        for number in sorted(
            range(len(plans)), key=lambda number: len(candidates[number]) / plans[number].size
        ):
            selection.by_topic = bool(plans[number].topics) and not plans[number].chapters
            while len(chosen[number]) < plans[number].size and (
                template := selection.add(candidates[number])
            ):
                chosen[number].append(template)
        return chosen

    def _can_repeat(self, template: Template, times: int) -> bool:
        """Wants half as many variants again as are used, so that every paper finds its own quickly."""
        if (template.id, times) not in self._has_variants and template.is_parametrized:
            seen = set()
            drawn = variants(self._prepare(template.id), None, stream(self.seed, "variants"), self.language)
            for question in islice(drawn, 6 * times):
                seen.add(wording(question))
                if len(seen) >= 1.5 * times:
                    break
            self._has_variants[template.id, times] = len(seen) >= 1.5 * times
        return self._has_variants.get((template.id, times), False)

    def _sections(self, plan: SectionPlan, chosen: list[Template]) -> list[tuple[Section, list[Template]]]:
        """A section with no title of its own is split by kind, as a real exam is."""
        if plan.title:
            return [(Section(chosen[0].section_kind, plan.title[self.language]), chosen)]
        groups = {kind: [t for t in chosen if t.section_kind == kind] for kind in SECTION_TITLES}
        return [
            (Section(kind, SECTION_TITLES[kind][self.language]), group)
            for kind, group in groups.items()
            if group
        ]

    def _slots(self, plan: SectionPlan, members: list[Template], section: int) -> list[Slot]:
        forms, topics = cycle(plan.pool_forms), list(self.bank.course.topics)
        slots = [
            Slot(template.id, section, next(forms) if template.is_pool else None) for template in members
        ]

        def order(slot: Slot) -> tuple[int, int, int]:
            template = self.bank.templates[slot.template]
            form = (slot.pool_form or template.kinds[0]) if template.section_kind == "choice" else ""
            kind = list(SECTION_TITLES).index(template.section_kind)
            return kind, _FORM_ORDER.get(form, 0), topics.index(template.topic)

        return slots if len(plan.fixed) == plan.size else sorted(slots, key=order)

    def _with_points(self, blueprint: Blueprint, slots: list[Slot], plan_of_slot: list[int]) -> list[Slot]:
        """Sections with points of their own share those; the others share what is left of the total."""
        plans = blueprint.sections
        totals: dict[int | None, float] = {n: plan.points for n, plan in enumerate(plans) if plan.points}
        if blueprint.points and len(totals) < len(plans):
            totals[None] = blueprint.points - sum(totals.values())
        for group, total in totals.items():
            members = [i for i, n in enumerate(plan_of_slot) if (n if plans[n].points else None) == group]
            pieces = [self._pieces(slots[index]) for index in members]
            shares = share_out(total, list(map(sum, pieces)), [SMALLEST * len(each) for each in pieces])
            for index, points in zip(members, shares, strict=True):
                slots[index] = replace(slots[index], points=points)
        return slots

    def _pieces(self, slot: Slot) -> list[float]:
        rng = stream(self.seed, "points")
        return pieces_of(next(variants(self._prepare(slot.template), slot.pool_form, rng, self.language)))

    def _with_slots(self, exam: Exam, slots: Sequence[Slot]) -> Exam:
        templates = {slot.template: self._prepare(slot.template) for slot in slots}
        named = [UNCHANGED, *(name for template in templates.values() for name in template.mistakes)]
        known = self.bank.mistakes | exam.mistakes
        return replace(
            exam, slots=tuple(slots), templates=templates, mistakes={name: known[name] for name in named}
        )

    def _prepare(self, name: str) -> Template:
        if name not in self._prepared:
            self._prepared[name] = self.bank.prepare(name)
        return self._prepared[name]


def _shortage(plans: list[SectionPlan], number: int, found: int) -> str:
    what = f"section {number + 1} asks" if len(plans) > 1 else "you asked"
    if not found:
        return f"no question in the bank fits what {what} for; `quizgen list` shows what there is"
    return (
        f"{what} for {plans[number].size} questions, but only {found} can be had without repeating one or "
        "giving an answer away; ask for fewer, or add chapters or topics"
    )

"""From a blueprint to an exam with its questions chosen, ready for papers to be drawn."""

import secrets
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle

from quizgen.answers import is_picked
from quizgen.bank import Bank, SectionKind, Template
from quizgen.bank.course import UNCHANGED, Course
from quizgen.errors import QuizgenError
from quizgen.exam.blueprint import POOL_FORMS, USUAL_FORMS, Blueprint, SectionPlan
from quizgen.exam.choosing import Chooser
from quizgen.exam.model import FORMAT, Exam, Heading, Section, Slot
from quizgen.exam.papers import stream, variants
from quizgen.exam.points import SMALLEST, pieces_of, share_out
from quizgen.exam.selection import Selection, candidates_for
from quizgen.language import Language, Phrase

_ID_CHARACTERS = "ACDFGHJKMNPQRTVWXY", "34679"  # none is easily misread, and no ID looks like a number
_FORM_ORDER = {"multi": 1, "truefalse": 2}
SECTION_TITLES: dict[SectionKind, Phrase] = {
    "choice": Phrase("Choice questions", "选择题"),
    "calculation": Phrase("Calculations", "计算题"),
    "short": Phrase("Short answers", "简答题"),
    "drawing": Phrase("Diagrams", "画图题"),
}
_READING_DIAGRAMS = Phrase("Diagrams", "识图题")
_READING_AND_DRAWING = Phrase("Diagrams", "识图与画图题")
_FILLING_IN = Phrase("Short answers", "填空题")
_CHOOSING_AND_FILLING_IN = Phrase("Short answers", "选择与填空题")
_FILLING_IN_AND_WRITING = Phrase("Short answers", "填空与简答题")
_TITLE = Phrase("Examination", "考试试卷")


def new_exam_id() -> str:
    letters, digits = _ID_CHARACTERS
    return "".join(map(secrets.choice, (letters, digits, letters + digits, letters + digits)))


def _title_of(kind: SectionKind, members: list[Template]) -> Phrase:
    are_written = [bool(template.section) or "open" in template.kinds for template in members]
    if kind == "short" and not all(are_written):
        has_options = any(is_picked(name) for template in members for name in template.kinds)
        unwritten = _CHOOSING_AND_FILLING_IN if has_options else _FILLING_IN
        return _FILLING_IN_AND_WRITING if any(are_written) else unwritten
    are_drawn = [not {"diagram", "open"}.isdisjoint(template.kinds) for template in members]
    if kind != "drawing" or all(are_drawn):
        return SECTION_TITLES[kind]
    return _READING_AND_DRAWING if any(are_drawn) else _READING_DIAGRAMS


def _with_topic(course: Course, topic: str, source: Course) -> Course:
    """An exam's course is frozen, and the bank's may have grown since."""
    if topic in course.topics:
        return course
    number = source.chapter_of[topic]
    chapter = course.chapters.get(number) or source.chapters[number].model_copy(update={"topics": {}})
    chapter = chapter.model_copy(update={"topics": chapter.topics | {topic: source.topics[topic]}})
    chapters = dict(sorted((course.chapters | {number: chapter}).items()))
    return Course(title=course.title, languages=course.languages, chapters=chapters, terms=course.terms)


@dataclass
class Planner:
    bank: Bank
    seed: str
    language: Language
    allowed: Collection[str]
    """The templates that may be chosen freely. A blueprint's fixed ones need not be among them."""
    reserves: Collection[str] = ()
    """Further templates that a later swap may bring in."""
    _prepared: dict[str, Template] = field(default_factory=dict)

    def plan(self, blueprint: Blueprint) -> Exam:
        sections: list[Section] = []
        slots: list[Slot] = []
        plan_of_slot: list[int] = []
        chooser = Chooser(self.bank, self.seed, self.language, self.allowed, self._prepare)
        for number, chosen in enumerate(chooser.choose(blueprint)):
            plan = blueprint.scoped_sections[number]
            fitting = {one.id for one in candidates_for(self.bank, plan, {*self.allowed, *self.reserves})}
            ruled_out = tuple(name for name in self.bank.templates if name not in fitting)
            for section, members in self._sections(plan, chosen):
                slots += self._slots(plan, members, len(sections), chooser)
                sections.append(replace(section, ruled_out=ruled_out))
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
        selection = Selection(self.bank, stream(self.seed, "swap", index, slot.redraws), chosen=list(kept))
        if replacement:
            selection.fix(new := self.bank.find(replacement))
        else:
            new = self._like(old, exam, exam.sections[slot.section], selection)
        form = (slot.pool_form or POOL_FORMS.get(old.kinds[0], USUAL_FORMS)[0]) if new.is_pool else None
        points = slot.points or self.usual_points(slot)
        self._prepared = {one.id: one for one in kept}  # The old one may come back from the bank, mended.
        swapped = Slot(new.id, slot.section, form, points, slot.redraws + 1)
        if not slot.points and len(self._pieces(swapped)) * SMALLEST > points:
            swapped = replace(swapped, points=None)
        slots = [*exam.slots[:index], swapped, *exam.slots[index + 1 :]]
        course = _with_topic(exam.course, new.topic, self.bank.course)
        return self._with_slots(replace(exam, id=new_exam_id(), papers=(), course=course), slots)

    def usual_points(self, slot: Slot) -> float:
        return sum(self._pieces(slot))

    def _like(self, old: Template, exam: Exam, section: Section, selection: Selection) -> Template:
        chapter_of = self.bank.course.chapter_of
        covered = {chapter_of.get(template.topic) for template in exam.templates.values()}
        barred = {*exam.templates, *section.ruled_out}
        unused = [self.bank.templates[name] for name in self.allowed if name not in barred]
        alike = [template for template in unused if template.section_kind == old.section_kind]
        for chapters in ({chapter_of.get(old.topic)}, covered):
            near = [template for template in alike if chapter_of[template.topic] in chapters]
            if new := selection.add(near):
                return new
        raise QuizgenError(
            f"no other question like `{old.id}` fits what the exam was made from; name one in its place",
            f"出卷时所选的范围内没有可以替换 `{old.id}` 的同类题目",
        )

    def _sections(self, plan: SectionPlan, chosen: list[Template]) -> list[tuple[Section, list[Template]]]:
        """A section with no title of its own is split by kind, as a real exam is."""
        if plan.title:
            return [(Section(chosen[0].section_kind, plan.title[self.language]), chosen)]
        groups = {kind: [t for t in chosen if t.section_kind == kind] for kind in SECTION_TITLES}
        return [
            (Section(kind, _title_of(kind, group)[self.language]), group)
            for kind, group in groups.items()
            if group
        ]

    def _slots(
        self, plan: SectionPlan, members: list[Template], section: int, chooser: Chooser
    ) -> list[Slot]:
        in_turn, uses = cycle(plan.pool_forms), Counter(template.id for template in members)
        forms = {
            pool.id: iter(chooser.forms_for_two(pool, plan)) if uses[pool.id] > 1 else in_turn
            for pool in members
            if pool.is_pool
        }
        slots = [Slot(t.id, section, next(forms[t.id]) if t.is_pool else None) for t in members]
        topics = list(self.bank.course.topics)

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

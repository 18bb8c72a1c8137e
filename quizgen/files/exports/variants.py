"""The variants of each question that go to a learning platform."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, product

from quizgen.bank import Template
from quizgen.bank.option_order import may_refer_to_order
from quizgen.bank.series import name_of
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper, Part, Question
from quizgen.exam.papers import Memory, TemplateFailure, draw_slot, stream, with_number
from quizgen.exam.pools import split_pool
from quizgen.files.exports.job import Job, listing
from quizgen.grading.decisions import Acceptance
from quizgen.grading.revision import revise
from quizgen.language import Message, Phrase

USUAL_VARIANTS = 20
MAX_VARIANTS = 1000
_PATIENCE = 25
"""After so many repeats in a row, a template is taken to have no more variants."""


def variants_wanted(job: Job) -> int:
    return job.variants or min(max(USUAL_VARIANTS, len(job.exam.papers)), MAX_VARIANTS)


@dataclass(frozen=True)
class Source:
    """All that the variants of one template's questions come from, with the teacher's corrections."""

    exam: Exam
    """Without its papers."""
    accepted: Sequence[Acceptance]
    printed: Mapping[int, Sequence[Question]]
    """By slot, the papers' own."""
    wanted: int

    def variants(self) -> dict[int, list[Question]]:
        """By slot: the papers' own, then new draws."""
        seen: set[Hashable] = set()
        shares = self._shares()
        streams = {slot: self._distinct(slot, shares.get(slot), seen) for slot in self.printed}
        found: dict[int, list[Question]] = {slot: [] for slot in streams}
        # In rounds, so that two questions share the template's variants evenly and have none in common.
        for _, slot in product(range(self.wanted), streams):
            if question := next(streams[slot], None):
                found[slot].append(with_number(_lettered(question, self._template), slot + 1))
        if empty := [f"Q{slot + 1}" for slot in found if not found[slot]]:
            raise QuizgenError(
                f"no variant of {empty[0]} is left that differs from the other questions",
                f"{empty[0]} 已没有与其他题目不同的变体",
            )
        return found

    @property
    def _template(self) -> Template:
        return self.exam.templates[self.exam.slots[min(self.printed)].template]

    def _shares(self) -> dict[int, Template]:
        """A platform draws each question on its own, so two from one pool must never meet in a statement."""
        forms = {slot: form for slot in self.printed if (form := self.exam.slots[slot].pool_form)}
        if len(forms) < 2:
            return {}
        rng = stream(self.exam.seed, "shares", self._template.id)
        return dict(zip(forms, split_pool(self._template, list(forms.values()), rng), strict=True))

    def _distinct(self, slot: int, share: Template | None, seen: set[Hashable]) -> Iterator[Question]:
        printed, is_pool = () if share else self.printed[slot], self._template.is_pool
        repeats = -len(printed)  # Only new draws count, so that every paper is looked at.
        for index, question in enumerate(chain(printed, self._drawn(slot, share)), 1):
            if (identity := _identity(question, is_pool)) not in seen:
                seen.add(identity)
                repeats = min(0, index - len(printed))
                yield question
            elif (repeats := repeats + 1) >= _PATIENCE:
                return

    def _drawn(self, slot: int, share: Template | None) -> Iterator[Question]:
        exam, memory = self.exam, Memory()
        if share:  # as if no other question came from its pool
            slots = (own if n == slot else replace(own, template="") for n, own in enumerate(exam.slots))
            exam = replace(exam, slots=tuple(slots), templates={share.id: share})
        # No paper has such a number, so none that is added later is given away.
        for number in count(-1, -1):
            try:
                paper = Paper("", (draw_slot(exam, number, slot, (), memory),))
            except TemplateFailure:
                if not share:
                    raise
                continue  # Its share has too few true statements for this answer, but has enough for another.
            yield revise(replace(exam, papers=(paper,)), self.accepted).exam.papers[0].questions[0]


def sources(job: Job) -> list[Source]:
    """One for each template. They are independent, so that workers can share them out."""
    exam = job.revision.exam
    printed: dict[str, dict[int, list[Question]]] = {}
    for number, slot in enumerate(exam.slots):
        printed.setdefault(slot.template, {})[number] = []
    for paper in exam.papers:
        for question in paper.questions:
            if not question.is_unanswerable:
                printed[question.template][question.slot].append(question)
    accepted = [decision for decision in job.history.decisions if isinstance(decision, Acceptance)]
    bare = replace(exam, papers=())
    return [Source(bare, accepted, own, variants_wanted(job)) for own in printed.values()]


def _lettered(question: Question, template: Template) -> Question:
    """A platform shuffles options and prints no letters, so those that are referred to carry their own."""

    def lettered(part: Part) -> Part:
        spec, texts = template.parts.get(name_of(part.name)), [Phrase(o.text) for o in part.options]
        if not (spec and spec.options and may_refer_to_order(template, spec, texts)):
            return part
        return replace(
            part, options=tuple(replace(o, text=f"({at}) {o.text}") for at, o in part.lettered.items())
        )

    return replace(question, parts=tuple(map(lettered, question.parts)))


def _identity(question: Question, is_pool: bool) -> Hashable:
    """Another order makes no new variant, and nor do other distractors, except from a pool."""

    def telling(part: Part) -> frozenset[str]:
        return frozenset(
            o.text for letter, o in part.lettered.items() if is_pool or letter in part.keys[0].value
        )

    return question.text, frozenset((part.ask, telling(part)) for part in question.parts), question.figures


def notes_on(job: Job, counts: Sequence[int]) -> list[str]:
    """What is left out, given how many variants each question has."""
    notes, wanted = job.waivers(), variants_wanted(job)
    if few := [f"Q{number} ({found})" for number, found in enumerate(counts, 1) if found < wanted]:
        what = Message(f"Fewer than {wanted} different variants were found", f"不同的变体不足 {wanted} 个")
        notes.append(listing(what, few))
    uses = Counter(slot.template for slot in job.exam.slots if slot.pool_form)
    if shared := [f"Q{n}" for n, slot in enumerate(job.exam.slots, 1) if uses[slot.template] > 1]:
        what = Message(
            "Two questions from one pool each draw on their own part of it",
            "出自同一组陈述的题目各用其中的一部分",
        )
        notes.append(listing(what, shared))
    if slots := sorted({q.slot for p in job.revision.exam.papers for q in p.questions if q.is_unanswerable}):
        what = Message(
            "Variants whose corrected key is not among their options are left out",
            "已略去更正后的答案不在选项中的变体",
        )
        notes.append(listing(what, [f"Q{slot + 1}" for slot in slots]))
    return notes

"""The variants of each question that go to a learning platform."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import chain, count

from quizgen.bank import Template
from quizgen.errors import QuizgenError
from quizgen.exam.model import LETTERS, Exam, Paper, Part, Question
from quizgen.exam.papers import TemplateFailure, draw_slot, stream, with_number
from quizgen.exam.pools import split_pool
from quizgen.files.exports.job import Job, listing
from quizgen.grading.decisions import Acceptance
from quizgen.grading.revision import revise
from quizgen.language import Message

USUAL_VARIANTS = 20
MAX_VARIANTS = 1000
_PATIENCE = 25
"""After so many repeats in a row, a template is taken to have no more variants."""


def variants_by_slot(job: Job) -> tuple[list[list[Question]], list[str]]:
    """The papers' own, then new draws, with the teacher's corrections; and notes on what is left out."""
    wanted = job.variants or min(max(USUAL_VARIANTS, len(job.exam.papers)), MAX_VARIANTS)
    slots = range(len(job.exam.slots))
    seen: set[Hashable] = set()
    shares = dict(_shares_of_pools(job.revision.exam))
    sources = {slot: _distinct(job, slot, shares.get(slot), seen) for slot in slots}
    found: list[list[Question]] = [[] for _ in slots]
    # In rounds, so that two questions from one template share its variants evenly and have none in common.
    for done in range(1, wanted + 1):
        for slot in slots:
            if question := next(sources[slot], None):
                found[slot].append(with_number(question, slot + 1))
        job.progress("Drawing variants", done, wanted)
    if empty := [f"Q{slot + 1}" for slot in slots if not found[slot]]:
        raise QuizgenError(
            f"no variant of {empty[0]} is left that differs from the other questions",
            f"{empty[0]} 已没有与其他题目不同的变体",
        )
    return found, _notes(job, found, wanted)


def _shares_of_pools(exam: Exam) -> Iterator[tuple[int, Template]]:
    """A platform draws each question on its own, so two from one pool must never meet in a statement."""
    for name, template in exam.templates.items():
        forms = {
            n: slot.pool_form for n, slot in enumerate(exam.slots) if slot.template == name and slot.pool_form
        }
        if len(forms) > 1:
            shares = split_pool(template, list(forms.values()), stream(exam.seed, "shares", name))
            yield from zip(forms, shares, strict=True)


def _distinct(job: Job, slot: int, share: Template | None, seen: set[Hashable]) -> Iterator[Question]:
    unanswerable = {paper for paper, place, _ in job.revision.unanswerable if place == slot}
    papers = [] if share else [paper for paper in job.revision.exam.papers if paper.id not in unanswerable]
    printed = (question for paper in papers for question in paper.questions if question.slot == slot)
    is_pool = job.exam.templates[job.exam.slots[slot].template].is_pool
    repeats = -len(papers)  # Only new draws count, so that every paper is looked at.
    for index, question in enumerate(chain(printed, _drawn(job, slot, share)), 1):
        if (identity := _identity(question, is_pool)) not in seen:
            seen.add(identity)
            repeats = min(0, index - len(papers))
            yield question
        elif (repeats := repeats + 1) >= _PATIENCE:
            return


def _drawn(job: Job, slot: int, share: Template | None) -> Iterator[Question]:
    exam = job.revision.exam
    if share:  # as if no other question came from its pool
        slots = (own if n == slot else replace(own, template="") for n, own in enumerate(exam.slots))
        exam = replace(exam, slots=tuple(slots), templates={share.id: share})
    accepted = [decision for decision in job.history.decisions if isinstance(decision, Acceptance)]
    for number in count(-1, -1):  # No paper has such a number, so none that is added later is given away.
        try:
            paper = Paper("", (draw_slot(exam, number, slot, ()),))
        except TemplateFailure:
            if not share:
                raise
            continue  # Its share has too few true statements for this answer, but has enough for another.
        yield revise(replace(exam, papers=(paper,)), accepted).exam.papers[0].questions[0]


def _identity(question: Question, is_pool: bool) -> Hashable:
    """Another order makes no new variant, and nor do other distractors, except from a pool."""

    def telling(part: Part) -> frozenset[str]:
        lettered = zip(LETTERS, part.options, strict=False)
        return frozenset(o.text for letter, o in lettered if is_pool or letter in part.keys[0].value)

    return question.text, frozenset((part.ask, telling(part)) for part in question.parts), question.figures


def _notes(job: Job, found: list[list[Question]], wanted: int) -> list[str]:
    notes = job.waivers()
    if few := [f"Q{slot + 1} ({len(each)})" for slot, each in enumerate(found) if len(each) < wanted]:
        what = Message(f"Fewer than {wanted} different variants were found", f"不同的变体不足 {wanted} 个")
        notes.append(listing(what, few))
    uses = Counter(slot.template for slot in job.exam.slots if slot.pool_form)
    if shared := [f"Q{n}" for n, slot in enumerate(job.exam.slots, 1) if uses[slot.template] > 1]:
        what = Message(
            "Two questions from one pool each draw on their own part of it",
            "出自同一组陈述的题目各用其中的一部分",
        )
        notes.append(listing(what, shared))
    if slots := sorted({slot for _, slot, _ in job.revision.unanswerable}):
        what = Message(
            "Variants whose corrected key is not among their options are left out",
            "已略去更正后的答案不在选项中的变体",
        )
        notes.append(listing(what, [f"Q{slot + 1}" for slot in slots]))
    return notes

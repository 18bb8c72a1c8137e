"""The exam as the teacher has since amended it: corrected templates, accepted answers, waived parts."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from quizgen.answers import Key
from quizgen.bank import PoolForm, Template
from quizgen.exam.correction import corrected
from quizgen.exam.model import Exam, Paper, Part, Question, content_digest
from quizgen.grading.decisions import (
    AboutKeys,
    Acceptance,
    AcceptAnswer,
    AcceptMistake,
    AcceptStatement,
    Award,
    CorrectTemplate,
    Decision,
    Drop,
    basis_of,
    template_of,
)
from quizgen.grading.marks import Waiver
from quizgen.language import Language

Place = tuple[str, int, str]
"""A paper's ID, a slot and a part's name."""
_Solved = dict[tuple[str, PoolForm | None], Question]
"""What `corrected` gave, by the printed question's digest and its form."""
_MOST_CORRECTIONS = 16


@dataclass(frozen=True)
class Revision:
    exam: Exam
    changed_keys: frozenset[Place]
    waivers: tuple[Drop | Award, ...]

    def waiver(self, question: Question, part: Part) -> Waiver | None:
        for decision in reversed(self.waivers):
            if decision.target.covers(question, part):
                return "dropped" if isinstance(decision, Drop) else "awarded"
        return "awarded" if part.is_unanswerable else None


@dataclass(frozen=True)
class KeyChange:
    paper: str
    slot: int
    before: Part
    after: Part

    @property
    def loses_working(self) -> bool:
        return bool(self.before.solution) and not self.after.solution


def key_changes(exam: Exam, earlier: Sequence[Decision], template: str, now: Exam) -> list[KeyChange]:
    """How one template's keys in `now`, the revised exam, differ from those that `earlier` decisions gave."""
    about = [d for d in earlier if isinstance(d, AboutKeys) and template_of(d) == template]
    papers = zip(revise(exam, about).exam.papers, now.papers, strict=False)
    return [
        KeyChange(paper.id, old.slot, before, after)
        for paper, revised in papers
        for old, new in zip(paper.questions, revised.questions, strict=True)
        if old.template == template
        for before, after in zip(old.parts, new.parts, strict=True)
        if _right_answers(before) != _right_answers(after)
    ]


def _right_answers(part: Part) -> list[object]:
    return (
        []
        if part.is_unanswerable
        else [part.form.places, part.form.figures, *(key.value for key in part.keys)]
    )


def by_part(changes: Iterable[KeyChange]) -> list[list[KeyChange]]:
    """For each part, its change on every paper."""
    parts: dict[tuple[int, str], list[KeyChange]] = {}
    for change in changes:
        parts.setdefault((change.slot, change.after.name), []).append(change)
    return list(parts.values())


def revise(exam: Exam, decisions: Sequence[Decision]) -> Revision:
    corrections = {d.template.id: d for d in decisions if isinstance(d, CorrectTemplate)}
    acceptances = [d for d in decisions if isinstance(d, Acceptance)]
    changed_keys: set[Place] = set()
    touched = {*corrections, *map(template_of, acceptances)}
    every = [d.template for d in decisions if isinstance(d, CorrectTemplate)]
    versions = {name: [exam.templates[name], *(t for t in every if t.id == name)] for name in corrections}
    solved = {name: _solved_by(content_digest(known), exam.language) for name, known in versions.items()}

    def amended(paper: Paper, question: Question) -> Question:
        if question.template not in touched:
            return question
        if question.template in corrections:
            form, old, known = exam.slots[question.slot].pool_form, question, solved[question.template]
            if (old.digest, form) not in known:
                known[old.digest, form] = corrected(old, versions[old.template], form, exam.language)
            question = known[old.digest, form]
            pairs = zip(old.parts, question.parts, strict=True)
            changed_keys.update((paper.id, old.slot, a.name) for a, b in pairs if a.shown != b.shown)
        accepted = [one for one in acceptances if template_of(one) == question.template]
        return _accepting(question, accepted) if accepted else question

    if touched:
        papers = (replace(p, questions=tuple(amended(p, q) for q in p.questions)) for p in exam.papers)
        exam = replace(
            exam,
            papers=tuple(papers),
            templates=exam.templates
            | {name: _with_pictures(c.template, exam.templates[name]) for name, c in corrections.items()},
            mistakes=exam.mistakes
            | {name: m for c in corrections.values() for name, m in c.mistakes.items()},
        )
    waivers = tuple(d for d in decisions if isinstance(d, Drop | Award))
    return Revision(exam, frozenset(changed_keys), waivers)


def revised_part(exam: Exam, paper: Paper, slot: int, name: str, decisions: Sequence[Decision]) -> Part:
    """One part of a printed paper as these decisions have it. No other question is solved again."""
    (revised,) = revise(replace(exam, papers=(paper.only({slot}),)), decisions).exam.papers
    return next(part for part in revised.parts if part.name == name)


@lru_cache(maxsize=_MOST_CORRECTIONS)
def _solved_by(versions_digest: str, language: Language) -> _Solved:
    """Filled in by `revise`, which checking a correction, marking by it and listing its effects all call."""
    return {}


def _with_pictures(template: Template, printed: Template) -> Template:
    """The questions keep their printed text, and so need the pictures that it names."""
    kept = {image.name: image for image in printed.images.values() if image not in template.images.values()}
    return template.model_copy(update={"images": template.images | kept}) if kept else template


def _accepting(question: Question, accepted: Sequence[Acceptance]) -> Question:
    disputed = {one.statement for one in accepted if isinstance(one, AcceptStatement)}
    others = [one for one in accepted if not isinstance(one, AcceptStatement)]

    def widened(part: Part) -> Part:
        either_way = (key for key in _either_way(part, disputed) if key not in part.keys)
        further = (key for one in others for key in _further_keys(question, part, one))
        return replace(part, keys=(*part.keys, *either_way, *further))

    return replace(question, parts=tuple(map(widened, question.parts)))


def _further_keys(question: Question, part: Part, acceptance: AcceptAnswer | AcceptMistake) -> Iterator[Key]:
    if not acceptance.target.covers(question, part):
        return
    if isinstance(acceptance, AcceptMistake):
        yield from (slip.key for slip in part.slips if slip.mistake == acceptance.mistake)
    elif acceptance.basis == basis_of(question, part):
        if not part.options:
            yield Key(acceptance.value)
            return
        chosen = acceptance.value if part.form.kind == "multi" else [acceptance.value]
        letters = [letter for letter, o in part.lettered.items() if o.value in chosen]
        if len(letters) == len(chosen):
            yield Key(letters if part.form.kind == "multi" else letters[0])


def _either_way(part: Part, disputed: Container[str]) -> list[Key]:
    """Whoever took every right option the other way had none left, so then any one will do."""
    if part.statement in disputed:
        return [Key(True), Key(False)]
    free = [letter for letter, option in part.lettered.items() if option.value in disputed]
    if not free:
        return []
    sure = {letter for key in part.keys for letter in key.value}.difference(free)
    if part.form.kind != "multi":
        return [Key(letter) for letter in (free if sure else part.lettered)]
    ticks = [sorted({*sure, *some}) for count in range(len(free) + 1) for some in combinations(free, count)]
    alone = [[letter] for letter in part.lettered if not sure and letter not in free]
    return [Key(ticked) for ticked in (*ticks, *alone) if ticked]

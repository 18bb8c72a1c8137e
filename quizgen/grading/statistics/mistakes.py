"""What a class got wrong: named mistakes, a pool's statements, and terms."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from quizgen.bank import Mistake
from quizgen.exam.model import Exam
from quizgen.grading.diagnosis import GENERAL_MISTAKES
from quizgen.grading.marks import Mark, Outcome, StudentMarks
from quizgen.grading.statistics import FEWEST_STUDENTS, Sitter

_MOST_ROWS = 10


@dataclass(frozen=True)
class CommonMistake:
    id: str
    mistake: Mistake
    students: int
    out_of: int
    """Those with a marked part in which it would have shown."""
    slots: tuple[int, ...]


@dataclass(frozen=True)
class Misjudged:
    template: str
    statement: str
    is_myth: bool
    students: int
    out_of: int
    """Those who answered a question in which it was printed."""
    slots: tuple[int, ...]


@dataclass(frozen=True)
class WrongTerm:
    mark: Mark
    """One of the answers that say it."""
    paper: str
    students: int


@dataclass(frozen=True)
class Commonest:
    mistakes: list[CommonMistake]
    myths: list[Misjudged]
    facts: list[Misjudged]


_Finding = TypeVar("_Finding", CommonMistake, Misjudged)


def commonest(exam: Exam, sitters: Sequence[Sitter]) -> Commonest:
    """What a teacher is shown, in the report and in the terminal."""
    misjudged = misjudged_statements(exam, sitters)
    return Commonest(
        _leading(common_mistakes(exam, sitters), _MOST_ROWS),
        _leading([one for one in misjudged if one.is_myth], _MOST_ROWS),
        _leading([one for one in misjudged if not one.is_myth], _MOST_ROWS // 2),
    )


def _leading(found: Sequence[_Finding], most: int) -> list[_Finding]:
    """Chosen by how many students they touch, so that 1 of 1 is no headline, and listed by share."""
    shown = found[:most]
    if all(one.out_of >= FEWEST_STUDENTS for one in shown):
        return sorted(shown, key=lambda one: -one.students / one.out_of)
    return list(shown)


def common_mistakes(exam: Exam, sitters: Sequence[Sitter]) -> list[CommonMistake]:
    """The commonest first. A student counts once for a mistake, however often they made it."""
    made, possible = Counter[str](), Counter[str]()
    meanings: dict[str, Mistake] = {}
    slots = defaultdict(set)
    for one in sitters:
        own = set()
        for mark in one.marks:
            if mark.diagnosis and not exam.templates[mark.question.template].is_pool:
                own.add(mark.mistake)
                meanings[mark.mistake] = mark.diagnosis
                slots[mark.mistake].add(mark.question.slot)
        made.update(own)
        possible.update(own.union(GENERAL_MISTAKES, (s.mistake for m in one.marks for s in m.part.slips)))
    found = (CommonMistake(n, meanings[n], made[n], possible[n], tuple(sorted(slots[n]))) for n in made)
    return sorted(found, key=lambda one: (-one.students, one.out_of, one.id))


def judged_statements(mark: Mark) -> Iterator[tuple[str, bool]]:
    """Each statement that an answer to a pool's question took a view on, and whether that view was wrong."""
    part, value = mark.part, mark.judgement.value
    if value is None:
        return
    is_wrong = mark.verdict is not Outcome.CORRECT
    if part.statement:
        yield part.statement, is_wrong
        return
    disputed = set(value) ^ set(part.keys[0].value) if is_wrong else set()
    for letter, option in part.lettered.items():
        yield option.value, letter in disputed


def misjudged_statements(exam: Exam, sitters: Sequence[Sitter]) -> list[Misjudged]:
    """Myths taken as true and facts taken as false, by how many students did so."""
    seen, wrong, slots = defaultdict(set), defaultdict(set), defaultdict(set)
    for number, one in enumerate(sitters):
        for mark in one.marks:
            template = mark.question.template
            for statement, is_wrong in judged_statements(mark) if exam.templates[template].is_pool else ():
                seen[template, statement].add(number)
                slots[template, statement].add(mark.question.slot)
                if is_wrong:
                    wrong[template, statement].add(number)
    found = (
        Misjudged(
            t, s, s in exam.templates[t].myths, len(students), len(seen[t, s]), tuple(sorted(slots[t, s]))
        )
        for (t, s), students in wrong.items()
    )
    return sorted(found, key=lambda one: (-one.students, one.out_of, one.template, one.statement))


def wrong_terms(students: Sequence[StudentMarks]) -> list[list[WrongTerm]]:
    """For each term that was asked for, the distinct wrong answers, the commonest first."""
    asked: dict[tuple[int, str, str], dict[str, list[tuple[Mark, str]]]] = {}
    for one in students:
        for mark in (mark for mark in one.marks if not mark.waiver):
            if mark.part.form.kind == "text" and mark.verdict is Outcome.WRONG and mark.typed.strip():
                place = mark.question.slot, mark.part.name, mark.part.shown
                said = " ".join(mark.typed.casefold().split())
                asked.setdefault(place, {}).setdefault(said, []).append((mark, one.paper.id))
    return [
        [WrongTerm(*alike[0], len(alike)) for alike in sorted(asked[place].values(), key=len, reverse=True)]
        for place in sorted(asked)
    ]

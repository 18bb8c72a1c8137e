"""What a teacher can decide. Papers differ, so no decision holds a printed letter or position."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from quizgen.bank import Mistake, Template
from quizgen.exam.model import Part, Question

IN_BROWSER = "the browser: "
"""Starts the source of an entry that was made on a web page. The marker's name follows."""
_AS_JSON = json.JSONEncoder(sort_keys=True).encode


@dataclass(frozen=True)
class Target:
    """A template's parts on every paper. Each further field narrows them down."""

    template: str
    slot: int | None = None
    part: str | None = None
    statement: str | None = None
    """Only where this statement of a pool is printed."""

    def covers(self, question: Question, part: Part) -> bool:
        return (
            question.template == self.template
            and self.slot in (None, question.slot)
            and self.part in (None, part.name)
            and self.statement in (None, part.statement, *(option.value for option in part.options))
        )


@dataclass(frozen=True)
class OneAnswer:
    student: str
    paper: str
    slot: int
    part: str


@dataclass(frozen=True)
class IdenticalAnswers:
    """Every answer with this `Mark.fingerprint`, including those handed in later."""

    fingerprint: str
    slot: int
    part: str


Answers = OneAnswer | IdenticalAnswers


@dataclass(frozen=True)
class Drop:
    """The parts count for nobody, and the maximum falls."""

    target: Target


@dataclass(frozen=True)
class Award:
    """Everyone who sat the exam gets the parts' points."""

    target: Target


@dataclass(frozen=True)
class AcceptAnswer:
    target: Target
    basis: str
    """From `basis_of`: it is only an answer to the questions that share this."""
    value: Any
    """As `Key.value`, but with what an option stands for in place of its letter."""


@dataclass(frozen=True)
class AcceptMistake:
    """What a named mistake gives is right too, on each paper's own numbers."""

    target: Target
    mistake: str


@dataclass(frozen=True)
class AcceptStatement:
    """A pool's statement may be taken as true or as false."""

    template: str
    statement: str


@dataclass(frozen=True)
class CorrectTemplate:
    template: Template
    mistakes: dict[str, Mistake] = field(default_factory=dict)


@dataclass(frozen=True)
class SetMark:
    answers: Answers
    score: float
    comment: str = ""
    written: str = ""
    """`Mark.written` of the answer that was marked. If given, the mark passes to no other."""
    against: str = field(default="", compare=False)
    """`lapsing.seal_of` the keys that the marker saw. Without it, they are those that stood at the time."""
    ticked: tuple[str, ...] | None = field(default=None, compare=False)
    """The IDs of the rubric items that the marker ticked, if they had a rubric to tick."""
    despite: str = ""
    """`Answer.despite` of a blank that was marked. If given, a 0 does not outlast any other doubt."""


@dataclass(frozen=True)
class ReadAs:
    """What the student meant, as a person reads it. It is then marked like any typed answer."""

    answers: Answers
    typed: str
    written: str = ""
    despite: str = ""
    """Both are as in `SetMark`."""


@dataclass(frozen=True)
class SatOnPaper:
    """The student was there. Without a submission, each part waits until it is entered."""

    student: str
    paper: str
    name: str = ""


@dataclass(frozen=True)
class Void:
    submission: int


@dataclass(frozen=True)
class Choose:
    """One of a student's submissions counts in place of these others. A later one is a new conflict."""

    submission: int
    over: tuple[int, ...]


@dataclass(frozen=True)
class Reassign:
    """The submission is another student's: its ID was mistyped."""

    submission: int
    student: str


@dataclass(frozen=True)
class Confirm:
    """The submission is marked as it was typed, whatever doubts came up in reading it."""

    submission: int


AboutAnswers = SetMark | ReadAs
Acceptance = AcceptAnswer | AcceptMistake | AcceptStatement
AboutKeys = Acceptance | CorrectTemplate
AboutSubmission = Void | Choose | Reassign | Confirm
Decision = Drop | Award | AboutKeys | AboutAnswers | SatOnPaper | AboutSubmission


@dataclass(frozen=True)
class Entry:
    """One act of the teacher's, as the records hold it. Its decisions are undone together."""

    decisions: tuple[Decision, ...]
    comment: str = ""
    source: str = ""
    """The name of the marking sheet that it was read from, if any."""
    number: int = 0
    time: str = ""
    undone: bool = False

    @property
    def is_about_keys(self) -> bool:
        return any(isinstance(decision, AboutKeys) for decision in self.decisions)

    @property
    def turned(self) -> "Entry":
        """Undone if it stands, and standing if it is undone."""
        return replace(self, undone=not self.undone)


def subjects_of(entry: Entry) -> set[Answers]:
    return subjects_in(entry.decisions)


def subjects_in(decisions: Iterable[Decision]) -> set[Answers]:
    return {decision.answers for decision in decisions if isinstance(decision, AboutAnswers)}


def template_of(decision: Drop | Award | AboutKeys) -> str:
    if isinstance(decision, CorrectTemplate):
        return decision.template.id
    return decision.template if isinstance(decision, AcceptStatement) else decision.target.template


def digest(*data: Any) -> str:
    return hashlib.sha256(_AS_JSON(data).encode()).hexdigest()[:16]


def basis_of(question: Question, part: Part) -> str:
    """A term is a synonym wherever the key is the same. Any other answer belongs to the drawn numbers."""
    return digest(part.keys[0].value if part.form.kind == "text" else question.givens)


def new_owners(decisions: Iterable[Decision]) -> dict[int, str]:
    """By submission, the student to whom it was last reassigned."""
    return {one.submission: one.student for one in decisions if isinstance(one, Reassign)}

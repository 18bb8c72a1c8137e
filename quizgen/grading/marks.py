"""What marking gives: a mark for each part, for each student, for the class."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import Literal, NamedTuple

from quizgen.answers import Judgement, Key
from quizgen.bank import Mistake
from quizgen.exam.model import Exam, Paper, Part, Question, Student
from quizgen.grading.decisions import IdenticalAnswers, OneAnswer
from quizgen.grading.fingerprints import set_apart
from quizgen.grading.submission import Enclosure

Waiver = Literal["dropped", "awarded"]


class Outcome(StrEnum):
    CORRECT = "correct"
    FOLLOW_THROUGH = "follow-through"
    PARTIAL = "partial"
    WRONG = "wrong"
    BLANK = "blank"
    PENDING = "pending"


@dataclass(frozen=True, slots=True)
class Mark:
    question: Question
    part: Part
    """With the teacher's corrections and accepted answers in its keys."""
    typed: str
    verdict: Outcome
    judgement: Judgement
    """What was made of the typed text. For a diagram it names the rubric items earned."""
    score: float = 0.0
    mistake: str = ""
    """The ID of a bank's mistake, of a general one, or of the pool's statement that was misjudged."""
    diagnosis: Mistake | None = None
    """What `mistake` means, whichever sort it is."""
    note: str = ""
    """What happened, as Markdown in the exam's language. It holds nothing that a user typed."""
    comment: str = ""
    """Plain text for the student: the teacher's comment, or why the answer is wrong or can't be read."""
    doubt: str = ""
    """Plain text for the teacher alone, since it may quote a classmate: why the text isn't trusted."""
    followed: Key | None = None
    """The key on the student's own earlier answers, where the mark rests on it."""
    picture: str | None = None
    enclosures: tuple[Enclosure, ...] = ()
    """For the teacher alone, since whose they are is a guess."""
    fingerprint: str = ""
    """The same for identical answers to the same drawn question, which one mark can settle together."""
    written: str = ""
    """`Answer.written` of what was handed in, whatever the teacher has read it as."""
    despite: str = ""
    by_teacher: bool = False
    ticked: tuple[str, ...] | None = None
    """The rubric items that make up the teacher's points, if that is known."""
    waits_again: bool = False
    """Whether a person marked it against a key that has changed since."""
    waits_alone: bool = False
    """Whether that mark was for this student only, so that the next must be too."""
    waiver: Waiver | None = None
    """Set when the part no longer counts, or counts in full for all. The verdict is still the answer's."""
    granted: Key | None = None
    """The accepted key whose mistake it makes on the student's own earlier answers."""

    def __reduce__(self) -> tuple[type["Mark"], tuple[object, ...]]:
        """A frozen dataclass with slots pickles itself five times as slowly."""
        return Mark, _FIELDS_OF(self)

    @property
    def max(self) -> float:
        return 0.0 if self.waiver == "dropped" else self.part.points

    @property
    def pending(self) -> float:
        return self.part.points if self.verdict is Outcome.PENDING and not self.waiver else 0.0


_FIELDS_OF = attrgetter(*(field.name for field in fields(Mark)))


def total(points: Iterable[float], places: int = 2) -> float:
    """Shares are rounded only once they are added up, so that three thirds make a whole."""
    return round(sum(points, 0.0), places)


class Total(NamedTuple):
    score: float
    pending: float
    max: float


@dataclass(frozen=True)
class Change:
    """A student's total as it was last issued, and as it is now. None stands for nothing handed in."""

    student: str
    before: Total | None
    after: Total | None


def changes_between(before: Mapping[str, Total | None], after: Mapping[str, Total]) -> list[Change]:
    changes = (Change(id, before.get(id), after.get(id)) for id in sorted(before.keys() | after.keys()))
    return [change for change in changes if change.before != change.after]


@dataclass(frozen=True)
class Waiting:
    """An answer that waits for a person, and who gave it."""

    answers: IdenticalAnswers
    mark: Mark
    """The first student's."""
    earlier: tuple[Mark, ...]
    """That student's marks for the parts that this one is worked out from."""
    students: tuple[str, ...]
    paper: str
    """The first student's."""

    @property
    def place(self) -> tuple[int, str]:
        return self.answers.slot, self.answers.part

    @cached_property
    def order(self) -> tuple[int, int, str, str]:
        question = self.mark.question
        position = [part.name for part in question.parts].index(self.mark.part.name)
        return question.slot, position, question.text, self.students[0]


@dataclass(frozen=True)
class StudentMarks:
    student: Student
    paper: Paper
    """With the teacher's corrections."""
    marks: tuple[Mark, ...]
    """In the paper's printed order."""
    submissions: tuple[int, ...] = ()
    """The numbers, in the exam's records, of the submissions that were marked."""
    in_conflict: bool = False
    """Whether those submissions differ, so that the teacher has to choose."""
    may_be_anothers: bool = False
    """Whether the paper or the name in a submission is a classmate's, and the teacher has not settled it."""

    @cached_property
    def score(self) -> float:
        return total(mark.score for mark in self.marks)

    @cached_property
    def pending(self) -> float:
        return total(mark.pending for mark in self.waiting)

    @cached_property
    def max(self) -> float:
        return total(mark.max for mark in self.marks)

    def scaled_to(self, out_of: float) -> float:
        """The score on the class's scale, for a paper that has lost more than others to a drop."""
        return self.score * out_of / (self.max or 1)

    @cached_property
    def waiting(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.pending]

    @cached_property
    def queue(self) -> list[Waiting]:
        """Without what was answered on paper and isn't entered yet, since there is nothing to show of it."""
        return [
            Waiting(self.subjects(mark)[1], mark, self.earlier(mark), (self.student.id,), self.paper.id)
            for mark in self.waiting
            if self.submissions or mark.typed or mark.enclosures or mark.waits_again
        ]

    @cached_property
    def by_slot(self) -> dict[int, list[Mark]]:
        """Each question's marks, in printed order. A slot is the same template on every paper."""
        slots: dict[int, list[Mark]] = {}
        for mark in self.marks:
            slots.setdefault(mark.question.slot, []).append(mark)
        return slots

    def earlier(self, mark: Mark) -> tuple[Mark, ...]:
        """The marks for the parts that this one is worked out from."""
        return tuple(used for used in self.by_slot[mark.question.slot] if used.part.name in mark.part.uses)

    def subjects(self, mark: Mark) -> tuple[OneAnswer, IdenticalAnswers]:
        """The two ways in which a decision can reach this answer."""
        place = mark.question.slot, mark.part.name
        own, shared = (
            OneAnswer(self.student.id, self.paper.id, *place),
            IdenticalAnswers(mark.fingerprint, *place),
        )
        return own, set_apart(shared, own.student) if mark.waits_alone else shared


class Enrolled(NamedTuple):
    student: Student
    paper: Paper
    marks: StudentMarks | None
    """None for one who handed nothing in."""


@dataclass(frozen=True)
class ClassMarks:
    exam: Exam
    """With the teacher's corrections, in its templates and its papers."""
    students: tuple[StudentMarks, ...]
    """Those who handed something in, by ID."""
    absent: tuple[Paper, ...] = ()
    """The papers of those on the roster who handed nothing in."""

    @property
    def totals(self) -> dict[str, Total]:
        return {marks.student.id: Total(marks.score, marks.pending, marks.max) for marks in self.students}

    @property
    def out_of(self) -> float:
        return max((one.max for one in self.students), default=0)

    @property
    def roll(self) -> list[Enrolled]:
        """Everyone in the roster's order, since registrars paste by row. Any others follow, by ID."""
        places = {student: place for place, student in enumerate(self.exam.roster)}
        rows = [Enrolled(one.student, one.paper, one) for one in self.students]
        rows += [Enrolled(paper.student, paper, None) for paper in self.absent if paper.student]
        return sorted(rows, key=lambda row: (places.get(row.student.id, len(places)), row.student.id))


def column_of(exam: Exam, slot: int) -> str:
    """A question's heading in tables of the whole class, such as `Q3 batchnorm-matrix`."""
    return f"Q{slot + 1} {exam.slots[slot].template}"

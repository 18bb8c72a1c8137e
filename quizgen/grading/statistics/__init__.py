"""How a class did: its scores, topics and questions. What is absent or pending is left out, never zero."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from quizgen.exam.model import Exam
from quizgen.grading.marks import ClassMarks, Mark, StudentMarks

FEWEST_STUDENTS = 10
"""With fewer, a correlation says more about chance than about a question."""
_MOST_PENDING = 0.2
"""Past this share, a part's marked answers are no fair sample: often they are only the blank ones."""
_NO_SPREAD = 1e-12


@dataclass(frozen=True)
class Tally:
    score: float = 0.0
    max: float = 0.0

    @classmethod
    def of(cls, marks: "Collection[Mark | Tally]") -> "Tally":
        return cls(sum(mark.score for mark in marks), sum(mark.max for mark in marks))

    @property
    def share(self) -> float | None:
        return self.score / self.max if self.max else None


@dataclass(frozen=True)
class Sitter:
    """A student, with the marks that statistics may use."""

    student: StudentMarks
    share: float
    """Of the points marked so far, including those that everyone was given."""
    marks: tuple[Mark, ...]
    """Neither pending nor waived."""
    questions: dict[int, Tally]
    """By slot. A question with a stray pending part is missing."""
    total: Tally

    def rest(self, slot: int) -> float | None:
        """The share earned on every other question."""
        own = self.questions.get(slot, Tally())
        return Tally(self.total.score - own.score, round(self.total.max - own.max, 6)).share


@dataclass(frozen=True)
class Spread:
    """Of the students' shares of the points."""

    mean: float
    median: float
    low: float
    high: float
    deviation: float | None
    tenths: tuple[int, ...]
    """How many fall in each tenth. The last includes full marks."""


@dataclass(frozen=True)
class Reliability:
    alpha: float
    students: int
    questions: int
    error: float | None
    """The standard error of measurement, as a share of the points."""


@dataclass(frozen=True)
class QuestionStatistics:
    slot: int
    students: int
    facility: float | None
    """The share of its points that the class earned."""
    discrimination: float | None
    """Its correlation with the rest of the exam."""
    blank: float | None


@dataclass(frozen=True)
class Mastery:
    topic: str
    tally: Tally
    slots: tuple[int, ...]


def sitters_of(marks: ClassMarks) -> list[Sitter]:
    begun = [one for one in marks.students if any(mark.max and not mark.pending for mark in one.marks)]
    waiting = Counter(_place(mark) for one in begun for mark in one.waiting)
    # In a small class, one unreadable answer must not take its part out for everyone.
    unsettled = {place for place, count in waiting.items() if count > max(1, _MOST_PENDING * len(begun))}
    return list(filter(None, (_sitter(one, unsettled) for one in begun)))


def _place(mark: Mark) -> tuple[int, str]:
    return mark.question.slot, mark.part.name


def _sitter(one: StudentMarks, unsettled: set[tuple[int, str]]) -> Sitter | None:
    settled = [mark for mark in one.marks if _place(mark) not in unsettled]
    share = Tally.of([mark for mark in settled if not mark.pending]).share
    if share is None:
        return None
    counted = tuple(mark for mark in settled if not (mark.pending or mark.waiver))
    unfinished = {mark.question.slot for mark in one.waiting if _place(mark) not in unsettled}
    by_slot = defaultdict(list)
    for mark in counted:
        if mark.question.slot not in unfinished:
            by_slot[mark.question.slot].append(mark)
    questions = {slot: Tally.of(marks) for slot, marks in by_slot.items()}
    return Sitter(one, share, counted, questions, Tally.of(questions.values()))


def correlation(first: ArrayLike, second: ArrayLike) -> float | None:
    """Pearson's, unless one of them is the same for everyone."""
    pair = np.array([first, second], dtype=float)
    return float(np.corrcoef(pair)[0, 1]) if pair.var(axis=1).min() > _NO_SPREAD else None


def cronbach_alpha(scores: ArrayLike) -> float | None:
    """`scores` has a row per student and a column per question."""
    table = np.array(scores, dtype=float)
    if table.ndim != 2 or min(table.shape) < 2 or table.sum(axis=1).var() < _NO_SPREAD:
        return None
    count = table.shape[1]
    return float(count / (count - 1) * (1 - table.var(axis=0).sum() / table.sum(axis=1).var()))


def spread(sitters: Sequence[Sitter]) -> Spread | None:
    if not sitters:
        return None
    shares = np.array([one.share for one in sitters])
    tenths = np.bincount(np.minimum(np.round(shares * 10, 9), 9).astype(int), minlength=10)
    deviation = float(shares.std(ddof=1)) if len(shares) > 1 else None
    middle = float(shares.mean()), float(np.median(shares))
    return Spread(*middle, float(shares.min()), float(shares.max()), deviation, tuple(tenths.tolist()))


def reliability(sitters: Sequence[Sitter]) -> Reliability | None:
    """Over the questions that count for most of the class, and the students who have a mark for each."""
    counts = Counter(slot for one in sitters for slot in one.questions)
    slots = [slot for slot, count in counts.items() if count >= (1 - _MOST_PENDING) * len(sitters)]
    rows = [[one.questions[s] for s in slots] for one in sitters if all(s in one.questions for s in slots)]
    alpha = cronbach_alpha([[tally.score for tally in row] for row in rows])
    if alpha is None or len(rows) < FEWEST_STUDENTS:
        return None
    deviation = np.std([Tally.of(row).share or 0.0 for row in rows], ddof=1)
    error = float(deviation * max(1 - alpha, 0) ** 0.5) if alpha > 0 else None
    return Reliability(alpha, len(rows), len(slots), error)


def question_statistics(exam: Exam, sitters: Sequence[Sitter]) -> list[QuestionStatistics]:
    parts = Counter((mark.question.slot, mark.verdict == "blank") for one in sitters for mark in one.marks)
    found = []
    for slot in range(len(exam.slots)):
        marked = [one for one in sitters if slot in one.questions]
        pairs = [(one.questions[slot].share, one.rest(slot)) for one in marked]
        pairs = [pair for pair in pairs if None not in pair]
        discrimination = correlation(*np.array(pairs).T) if len(pairs) >= FEWEST_STUDENTS else None
        facility = Tally.of([one.questions[slot] for one in marked]).share
        blank = parts[slot, True] / (parts[slot, True] + parts[slot, False]) if marked else None
        found.append(QuestionStatistics(slot, len(marked), facility, discrimination, blank))
    return found


def mastery(exam: Exam, marks: Iterable[Mark]) -> list[Mastery]:
    """By topic, the weakest first."""
    by_topic = defaultdict(list)
    for mark in marks:
        if mark.max and not (mark.pending or mark.waiver):
            by_topic[exam.templates[mark.question.template].topic].append(mark)
    found = (
        Mastery(topic, Tally.of(own), tuple(sorted({mark.question.slot for mark in own})))
        for topic, own in by_topic.items()
    )
    return sorted(found, key=lambda one: (one.tally.share, -one.tally.max, one.topic))

"""What every format is read into: who the work claims to be from, and its answers as they turn up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from quizgen.errors import QuizgenError
from quizgen.exam.model import Paper
from quizgen.files.intake.doubts import AnswersInDoubt
from quizgen.files.naming import Field, field_of, fold, label_of, part_label_of, rank
from quizgen.grading.submission import Answer
from quizgen.language import Message, Phrase

MAX_ANSWERS = 5_000

_QUOTED_LENGTH = 60
_LISTED_LABELS = 8


def quoted(text: str) -> str:
    """Someone's text, short and plain enough for a message."""
    line = "".join(c if c.isprintable() else " " for c in text.strip()[: _QUOTED_LENGTH + 1])
    return f"`{line}`" if len(line) <= _QUOTED_LENGTH else f"`{line[:_QUOTED_LENGTH]}…`"


def question_of(label: str) -> str:
    return label.rstrip(ascii_lowercase)


def as_sentence(cause: Phrase) -> Phrase:
    return Phrase(f"{cause.en}.", f"{cause.zh}。")


def with_outcome(cause: Phrase, pending: Sequence[str], place: str) -> Message:
    if len(pending) > _LISTED_LABELS:
        outcome = Phrase(f"{len(pending)} parts left pending", f"{len(pending)} 个小题待评")
    elif pending:
        outcome = Phrase(f"{', '.join(pending)} left pending", f"{'、'.join(pending)} 待评")
    else:
        return Message(f"{cause.en}; not used", f"{cause.zh}；未采用", at=place)
    doubt = AnswersInDoubt(f"{cause.en}; {outcome.en}", f"{cause.zh}；{outcome.zh}", at=place)
    doubt.cause, doubt.labels, doubt.place = cause, pending, place
    return doubt


class Collector:
    """Gathers one student's answers to a paper, with every reason to doubt them."""

    def __init__(self, paper: Paper, file: str) -> None:
        self.file = file
        self.parts = {part.label: part for part in paper.parts}
        self.problems: list[str] = []
        self.notes: list[str] = []
        self.doubts: dict[str, Phrase] = {}
        self.unknown: list[tuple[int, str, str]] = []
        """The line, the label and the text of each answer to a part that the paper lacks."""
        self._typed: dict[str, str] = {}
        self._lines: dict[str, int] = {}
        self._count = 0

    def typed(self, label: str) -> str:
        return self._typed.get(label, "")

    def unanswered(self, labels: Iterable[str]) -> list[str]:
        return [label for label in labels if label in self.parts and not self._typed.get(label)]

    def parts_of(self, question: str) -> list[str]:
        return [label for label in self.parts if question_of(label) == question]

    @property
    def is_empty(self) -> bool:
        return not (any(self._typed.values()) or self.doubts or self.unknown)

    @property
    def mentioned(self) -> list[str]:
        """The parts whose labels have come, with an answer or without."""
        return list(self._typed)

    def label_above(self, line: int) -> str:
        return max(((at, label) for label, at in self._lines.items() if at <= line), default=(0, ""))[1]

    def append(self, label: str, words: str) -> None:
        self._typed[label] = f"{self.typed(label)} {words}".strip()

    def put(self, line: int, written_label: str, typed: str) -> None:
        self._count += 1
        if self._count > MAX_ANSWERS:
            raise QuizgenError(
                f"one student may give at most {MAX_ANSWERS:,} answers",
                f"每名学生最多 {MAX_ANSWERS:,} 个答案",
                at=f"{self.file}:{line}",
            )
        label = written_label if written_label in self.parts else part_label_of(written_label)
        typed = typed.strip()
        if label is None or label not in self.parts:
            if typed:
                self.unknown.append((line, written_label, typed))
        elif not (earlier := self._typed.get(label)):
            self._typed[label], self._lines[label] = typed, line
        elif typed and typed != earlier:
            first = self._lines[label]
            twice = Phrase(
                f"{label} is answered twice, as {quoted(earlier)} on line {first} and as {quoted(typed)}",
                f"第 {label} 题有两个答案：第 {first} 行的 {quoted(earlier)} 和 {quoted(typed)}",
            )
            self.doubt(line, [label], twice)
            self._typed[label] = f"{earlier}\n{typed}"

    def doubt(self, line: int, labels: Iterable[str], cause: Phrase) -> None:
        """Reports the cause, and leaves those parts to a person."""
        pending = list(dict.fromkeys(labels))
        for label in pending:
            self.doubts.setdefault(label, as_sentence(cause))
        self.problems.append(with_outcome(cause, pending, f"{self.file}:{line}"))

    def pass_over(self, line: int, cause: Phrase) -> None:
        """Notes something that can be no part's answer."""
        self.notes.append(with_outcome(cause, [], f"{self.file}:{line}"))

    def finish(self) -> dict[str, Answer]:
        for line, label, typed in self.unknown:
            cause = Phrase(
                f"the paper has no part {quoted(label)}, which is answered {quoted(typed)}",
                f"试卷中没有题号 {quoted(label)}，其答案为 {quoted(typed)}",
            )
            self.doubt(line, self._could_mean(label), cause)
        given = ((label, self.typed(label), self.doubts.get(label)) for label in self.parts)
        return {label: Answer(typed, doubt) for label, typed, doubt in given if typed or doubt}

    def _could_mean(self, unknown: str) -> list[str]:
        """The unanswered parts of that question or, failing such a question, those never mentioned."""
        if named := self.parts_of(question_of(label_of(unknown) or "")):
            return self.unanswered(named)
        return [label for label in self.parts if label not in self._typed]


@dataclass(frozen=True)
class Stated:
    """A line such as `student: 00731`."""

    line: int
    key: str
    value: str


def settle(file: str, stated: Iterable[Stated]) -> tuple[str, str, str]:
    """The paper, the ID and the name. Raises QuizgenError if the file contradicts itself on the first two."""
    best: dict[Field | None, Stated] = {}
    for item in sorted((item for item in stated if item.value), key=lambda item: rank(item.key)):
        first = best.setdefault(field := field_of(item.key), item)
        if field != "name" and rank(first.key) == rank(item.key) and fold(first.value) != fold(item.value):
            raise QuizgenError(
                f"`{field}` is given twice, as {quoted(first.value)} and {quoted(item.value)}; remove one",
                f"`{field}` 写了两次：{quoted(first.value)} 和 {quoted(item.value)}；请删去一个",
                at=f"{file}:{item.line}",
            )
    values = {field: item.value for field, item in best.items()}
    return values.get("paper", ""), values.get("student", ""), values.get("name", "")


@dataclass(frozen=True)
class Draft:
    """One student's work before it is matched to a paper, which its answers can't be read without."""

    file: str
    collect: Callable[[Collector], None]
    paper: str = ""
    student: str = ""
    name: str = ""
    line: int = 1
    """Where it says whose it is."""
    excerpt: bytes | None = None
    """This student's share of a file that holds a whole class."""
    is_marked_as_key: bool = False
    is_unfilled: bool = False
    """Whether it is a text file of bare labels, and so blank on any paper."""

    def collected(self, paper: Paper) -> Collector:
        collector = Collector(paper, self.file)
        self.collect(collector)
        return collector

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

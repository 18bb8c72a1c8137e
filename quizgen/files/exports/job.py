"""What a format is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.records import History, Records
from quizgen.grading.decisions import Award, Drop
from quizgen.grading.describe import describe
from quizgen.grading.revision import Revision, revise
from quizgen.language import Message, Phrase, join_messages, phrase_of
from quizgen.render.layout import Layout


@dataclass(frozen=True)
class Job:
    folder: ExamFolder
    exam: Exam
    """As it was handed out."""
    layout: Layout
    own_layout: Layout
    """The one that the PDFs in the folder have."""
    papers: tuple[str, ...]
    """The IDs of the papers or students that were picked, if any were."""
    variants: int | None
    progress: Callable[[str, int, int], None]
    has_current_keys: bool
    """Whether the files in keys/ show every decision."""

    @cached_property
    def history(self) -> History:
        return Records(self.folder.records).history()

    @cached_property
    def revision(self) -> Revision:
        return revise(self.exam, self.history.decisions)

    def waivers(self) -> list[str]:
        """Notes on the decisions that change marks but no key, and so don't show in a question."""
        return [
            listing(
                Message(
                    f"Decision {entry.number} is not shown in the export",
                    f"导出的文件未体现第 {entry.number} 条调整记录",
                ),
                [describe(entry, self.exam)],
            )
            for entry in self.history.entries
            if not entry.undone and any(isinstance(decision, Drop | Award) for decision in entry.decisions)
        ]


@dataclass(frozen=True)
class File:
    name: str
    content: bytes
    meaning: str
    is_lasting: bool = False
    """Whether it holds neither keys nor marks, so that no decision can outdate it."""


@dataclass(frozen=True)
class Built:
    files: Sequence[File]
    """The first is the one that `--out` names."""
    notes: Sequence[str] = ()
    set_aside: Sequence[str] = ()


@dataclass(frozen=True)
class Format:
    build: Callable[[Job], Built]
    file_type: str
    title: Phrase
    summary: Phrase = field(default_factory=Phrase)
    options: tuple[str, ...] = ()
    """The options of `quizgen export` that it takes, besides `--out`."""
    is_gradebook: bool = False
    """Whether the web pages offer it with the results, and not with the papers."""


def listing(what: str, items: Sequence[str], separator: str = ", ") -> Message:
    """A note, and the questions or students that it bears on."""
    said, listed = phrase_of(what), join_messages(items, separator, "、").phrase
    return Message(f"{said.en}: {listed.en}.", f"{said.zh}：{listed.zh}。")


def how_many(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"

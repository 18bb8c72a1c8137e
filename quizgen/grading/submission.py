"""What one student handed in, however it arrived."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePath

from quizgen.answers.working import is_blank
from quizgen.grading.decisions import AboutAnswers, SetMark, digest
from quizgen.language import Phrase

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".gif", ".webp")
DOCUMENT_SUFFIXES = (
    *(".pdf", ".tif", ".tiff", ".bmp", ".heic", ".heif", ".drawio", ".vsdx", ".ppt", ".pptx"),
    *(".doc", ".docx", ".rtf", ".odt", ".pages", ".wps", ".rar", ".7z"),
)
"""Other files that a drawing may be in."""
_TEXT_SUFFIXES = (".txt", ".text", ".md", ".yaml", ".yml", ".json", ".csv", ".tsv")
_ONE_ROW = re.compile(r":\d+$")
FROM_BROWSER = "the browser, receipt "
"""Starts the source of a submission that was made in a sitting."""
IN_DOCUMENT = "[见文档 see document]"
"""Stands in an answer from a Word document for what could not be read. Records hold it."""


@dataclass(frozen=True)
class Enclosure:
    """A file that was handed in and that no answer names, such as a photo or a Word document."""

    sha256: str
    """Empty if it was too large or too damaged for the exam's records to hold."""
    name: str
    label: str = ""
    """The question or part that it is named after."""
    came_with: str = ""
    """The `Submission.source` of the answers that it lay beside."""
    pictures: tuple["Enclosure", ...] = ()
    """Those pasted into a Word document. They are shown, reassigned and voided with it."""
    cause: Phrase | None = None
    """Why it could not be read as answers, if it was set aside. For the teacher alone."""

    @property
    def suffix(self) -> str:
        """One that is safe to give a copy, whatever the student called it."""
        suffix = PurePath(self.name).suffix.lower()
        if suffix in _TEXT_SUFFIXES or _ONE_ROW.search(self.name):
            return ".txt"
        return suffix if suffix in (*PICTURE_SUFFIXES, *DOCUMENT_SUFFIXES) else ".bin"

    @property
    def is_picture(self) -> bool:
        return bool(self.sha256) and self.suffix in PICTURE_SUFFIXES


@dataclass(frozen=True)
class Answer:
    typed: str
    doubt: Phrase | None = None
    """Why the text may not be what the student meant, such as a stray line beside it. A person decides."""
    picture: str | None = None
    """The SHA-256 of an attached picture, which the exam's records hold."""
    enclosures: tuple[Enclosure, ...] = ()
    """The student's files that may hold this answer. Only a script's answers have them."""

    @property
    def written(self) -> str:
        """A digest of the text and the files. The records hold it, so it must stay as it is."""
        written = _written(self.typed, self.picture)
        pasted = {picture for one in self.enclosures for picture in one.pictures}  # Their document counts.
        files = sorted(one.sha256 or one.name for one in self.enclosures if one not in pasted)
        return digest(written, files) if files else written

    @property
    def despite(self) -> str:
        """For a blank, a digest of its doubt, or of its having none. The records hold it too."""
        return digest(self.doubt and self.doubt.en)[:6] if is_blank(self.typed) else ""

    def reopens(self, one: AboutAnswers, since: Iterable[AboutAnswers]) -> bool:
        """Whether its doubt is new to a 0 for a blank among `since`: `one`, and all that overruled it."""
        zeros = filter(gives_nothing, since)
        is_new = self.doubt is not None and one.despite != self.despite
        return is_new and any(zero.despite not in ("", self.despite) for zero in zeros)


BLANK = Answer("")


def gives_nothing(decision: AboutAnswers) -> bool:
    return not decision.score if isinstance(decision, SetMark) else is_blank(decision.typed)


@lru_cache(maxsize=1024)
def _written(typed: str, picture: str | None) -> str:
    return digest([" ".join(line.split()) for line in typed.strip().splitlines()], picture)


@dataclass(frozen=True)
class Submission:
    paper: str
    student: str
    """The ID as text. Empty for a student revising alone."""
    name: str
    answers: dict[str, Answer]
    """By the part's label on that paper. A part that is missing is blank."""
    source: str = ""
    """Where it came from, for messages: a file's name, with the row if it held a whole class."""
    pages: dict[str, int] = field(default_factory=dict)
    """Of a scanned answer sheet: each page's number, by the SHA-256 of its picture in the exam's records.

    Such a submission has an answer, if only an empty one, for each part on these pages, and says nothing
    about the others.
    """
    doubt: Phrase | None = None
    """Why the work may be someone else's. Answers that have no doubt of their own carry this one."""
    enclosure: Enclosure | None = None
    """Such a submission is that file alone. It has no paper and no answers, and may have no student."""

    @property
    def needs_document(self) -> bool:
        return any(IN_DOCUMENT in answer.typed for answer in self.answers.values())

    @property
    def is_document_of_answers(self) -> bool:
        """Whether it is the Word document that another submission's answers were read from."""
        file = self.enclosure
        return bool(file and file.suffix == ".docx" and file.came_with == self.source)

    @property
    def identity(self) -> str:
        """The same for the same work, in whatever file. The records hold it, so it must stay as it is."""
        if self.enclosure:
            once_read = ["read"] if self.is_document_of_answers else []
            return digest(self.student, self.enclosure.sha256 or self.source, *once_read)
        said = {
            label: (answer.typed, answer.doubt is None, answer.picture)
            for label, answer in self.answers.items()
            if answer != BLANK
        }
        return digest(self.paper, self.student, self.name, said, *sorted(self.pages))

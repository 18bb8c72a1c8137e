"""What one student handed in, however it arrived."""

from dataclasses import dataclass, field
from functools import lru_cache

from quizgen.grading.decisions import digest
from quizgen.language import Phrase


@dataclass(frozen=True)
class Answer:
    typed: str
    doubt: Phrase | None = None
    """Why the text may not be what the student meant, such as a stray line beside it. A person decides."""
    picture: str | None = None
    """The SHA-256 of an attached picture, which the exam's records hold."""

    @property
    def written(self) -> str:
        """A digest of the text and the picture. The records hold it, so it must stay as it is."""
        return _written(self.typed, self.picture)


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

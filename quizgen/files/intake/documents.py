"""Decides which Word documents are read as answer files. The others are kept for the marker."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice

from quizgen.errors import QuizgenError
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.intake.draft import Draft
from quizgen.files.intake.identity import Register
from quizgen.files.intake.pictures import MAX_PICTURE_BYTES
from quizgen.files.intake.word.reading import NO_ANSWERS, SUFFIX, WordFile, read_word
from quizgen.files.naming import loose_id
from quizgen.files.records import Records
from quizgen.grading.scripts import in_force
from quizgen.language import Message

KEPT_UNREAD = Message(
    "this document is recorded for the marker already; to have it read, void it and grade it again",
    "该文档已作为附件记录，由人工评阅；如需自动读取，请先将其作废再重新批改",
)


class Documents:
    def __init__(self, register: Register, records: Records) -> None:
        self._register, self._records = register, records
        self.opened: dict[Arrival, WordFile] = {}
        self._full_and_brief = cache(self._measured)

    def open(self, file: Arrival) -> WordFile:
        if file not in self.opened:
            self.opened[file] = read_word(file.name, file.read(MAX_PICTURE_BYTES))
        return self.opened[file]

    def draft(self, file: Arrival, answered: Iterable[str] = ()) -> Draft:
        """Raises QuizgenError, with the cause, for one that is not to be read.

        Beside the answers of a student who has `answered`, a brief one is working or an essay.
        """
        document, (is_full, is_brief) = self.open(file), self._full_and_brief(file)
        if not (is_full or (is_brief and loose_id(document.draft.student) not in map(loose_id, answered))):
            raise QuizgenError(NO_ANSWERS, at=file.name)
        return document.for_marking

    def is_brief(self, file: Arrival) -> bool:
        """Whether it has few answers, and is read only because with no roster it could be kept for nobody."""
        with suppress(QuizgenError):
            return file.suffix == SUFFIX and self._full_and_brief(file)[1]
        return False

    def _measured(self, file: Arrival) -> tuple[bool, bool]:
        """A full one answers over half of its paper. A report or a pledge may number its lines too."""
        document = self.open(file)
        paper = self._register.paper(document.draft.paper) or self._register.exam.papers[0]
        with suppress(QuizgenError):
            paper = self._register.identify(document.draft, may_be_nameless=True).paper
        over_half = len(paper.parts) // 2 + 1
        count = len(list(islice(document.answered(paper), over_half)))
        is_plain = bool(document.draft.paper) and not (paper.student or document.unread)
        return count == over_half, is_plain and 0 < count < over_half

    def is_kept_unread(self, file: Arrival) -> bool:
        known = self._kept_unread
        return bool(known) and hashlib.sha256(file.read(file.size)).hexdigest() in known

    @cached_property
    def _kept_unread(self) -> set[str]:
        """The SHA-256 of each file that was kept unread. Marks given from it would not pass to its text."""
        history = self._records.history()
        files = in_force(self._register.exam, history.submissions, history.decisions).values()
        return {
            one.enclosure.sha256
            for one in files
            if one.student and one.enclosure and not one.is_document_of_answers
        }

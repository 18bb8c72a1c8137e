"""What the teacher's side and the students' share: the exam, the store and the clock."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Generic, TypeVar

from quizgen.api.sitting.timing import Standing, Timing
from quizgen.exam.model import Exam, Student
from quizgen.files.folder import ExamFolder
from quizgen.files.sitting import HandIn, Ledger, Receipt, Schedule, Seat, SittingStore
from quizgen.grading.decisions import digest
from quizgen.grading.submission import Answer

_Value = TypeVar("_Value")
Clock = Callable[[], datetime]


def wall_clock() -> datetime:
    return datetime.now(UTC)


def new_token() -> str:
    """Letters and digits only, since chat programs cut a link short at punctuation."""
    return secrets.token_hex(16)


def is_answered(answer: Answer) -> bool:
    return bool(answer.typed.strip() or answer.picture)


class Watched(Generic[_Value]):
    """What is read from a file, kept until the file changes."""

    def __init__(self, path: Path, read: Callable[[], _Value]) -> None:
        self._path, self._read, self._lock = path, read, threading.Lock()
        self._kept: tuple[object, _Value] | None = None

    def get(self) -> _Value:
        stamp = self._stamp()
        if self._kept is None or self._kept[0] != stamp:
            with self._lock:
                if self._kept is None or self._kept[0] != stamp:
                    self._kept = stamp, self._read()
        return self._kept[1]

    def update(self, update: Callable[[_Value], _Value]) -> None:
        """In place of reading it all again, for one who has just changed the file."""
        with self._lock:
            if self._kept:
                self._kept = self._stamp(), update(self._kept[1])

    def _stamp(self) -> object:
        stat = self._path.stat() if self._path.exists() else None
        return stat and (stat.st_ino, stat.st_size, stat.st_mtime_ns)


class Hall:
    def __init__(self, folder: ExamFolder, clock: Clock) -> None:
        self.folder, self.store, self.clock = folder, SittingStore(folder), clock
        self._loaded = Watched(folder.exam_file, self._load)

    @property
    def exam(self) -> Exam:
        return self._loaded.get()

    @contextmanager
    def visit(self) -> Iterator[tuple[Ledger, Timing]]:
        """One transaction. Don't ask for `exam` within it: loading it takes one too."""
        with self.store.transaction() as ledger:
            yield ledger, Timing(ledger.schedule() or Schedule(), ledger.is_released(), self.clock())

    def settle(self) -> list[Standing]:
        """Hands in the papers whose time has run out. It doesn't load the exam, which can take seconds."""
        with self.visit() as (ledger, timing):
            return [timing.standing(settled(ledger, timing, seat)) for seat in ledger.seats()]

    def _load(self) -> Exam:
        exam = self.folder.load()
        with self.store.transaction() as ledger:
            if ledger.schedule() is None:
                ledger.put_schedule(Schedule(minutes=exam.heading.minutes))
            seated = {seat.paper for seat in ledger.seats()}
            for paper in exam.papers:
                if paper.id not in seated:
                    student = paper.student and Student(paper.student.id, paper.student.name)
                    ledger.put_seat(Seat(paper.id, new_token(), student))
        return exam


def settled(ledger: Ledger, timing: Timing, seat: Seat) -> Seat:
    """Hands in what was saved if the time has run out, dated then, however long ago that was."""
    if not timing.is_overdue(seat):
        return seat
    ended = max(filter(None, (timing.deadline(seat), seat.started, seat.last_saved)))
    return handed_in(ledger, seat, ended, is_timed_out=True)


def seal(ledger: Ledger, seat: Seat) -> None:
    # Extra time would revive an unused leave to start late.
    until = seat.reopened_until if seat.started else None
    ledger.put_seat(replace(seat, is_sealed=True, reopened_until=until))


def handed_in(ledger: Ledger, seat: Seat, time: datetime, *, is_timed_out: bool) -> Seat:
    assert seat.student, "nobody starts without an ID"
    work = ledger.work(seat.paper)
    answers = {label: s.answer for label, s in work.items() if is_answered(s.answer) or s.answer.doubt}
    said = {label: (answer.typed, answer.picture) for label, answer in answers.items()}
    code = digest(seat.token, time.isoformat(), said).upper()
    receipt = Receipt(f"{code[:4]}-{code[4:8]}-{code[8:12]}", time, is_timed_out)
    ledger.add_hand_in(HandIn(seat.paper, seat.student, receipt, answers))
    return ledger.put_seat(replace(seat, receipt=receipt))

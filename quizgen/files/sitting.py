"""An exam that is sat in the browser: its times, its links, and the answers as they are typed."""

import sqlite3
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from quizgen.errors import QuizgenError
from quizgen.exam.model import Student
from quizgen.files.folder import ExamFolder, unusable
from quizgen.grading.submission import Answer

_Value = TypeVar("_Value")
_VERSION = 1
_PATIENCE = 30
"""Seconds to wait for another process."""
_TABLES = {
    "settings": "name TEXT PRIMARY KEY, body BLOB",
    "seats": "paper TEXT PRIMARY KEY, token TEXT UNIQUE, body BLOB",
    "work": "paper TEXT PRIMARY KEY, body BLOB",
    "pictures": "paper TEXT, sha256 TEXT, content BLOB, is_handed_in INTEGER, UNIQUE (paper, sha256)",
    "hand_ins": "number INTEGER PRIMARY KEY, paper TEXT, submission INTEGER, body BLOB",
}


@dataclass(frozen=True)
class Schedule:
    opens: datetime | None = None
    """Until it is set, nobody can start."""
    closes: datetime | None = None
    minutes: int | None = None
    """The time limit, from each student's own start."""


@dataclass(frozen=True)
class Receipt:
    code: str
    time: datetime
    is_timed_out: bool


@dataclass(frozen=True)
class Seat:
    """One paper, and how far its student has got."""

    paper: str
    token: str
    student: Student | None = None
    """From the roster or, on an unnamed paper, as given at the start."""
    extra_minutes: int = 0
    started: datetime | None = None
    last_saved: datetime | None = None
    answered: int = 0
    receipt: Receipt | None = None
    reopened_until: datetime | None = None
    is_sealed: bool = False
    """Its link had marks to show, so its student may know the keys. Only reopening opens it."""


@dataclass(frozen=True)
class Saved:
    answer: Answer
    stamp: int = 0
    """When the text was typed, in milliseconds. It orders saves, however late they arrive."""
    photo_stamp: int = 0
    """Likewise, when the photo was chosen or removed."""
    heard: dict[int, int] = field(default_factory=dict)
    """By `Edit.writer`, the stamp of its last edit that arrived."""
    displaced: tuple[str, ...] = ()
    """Texts that lost to one which was typed without sight of them. They wait for the student to choose."""
    writer: int = 0
    """The `Edit.writer` that typed or uploaded the text."""


Work = dict[str, Saved]
"""By the part's label."""


@dataclass(frozen=True)
class Bookmark:
    """How far the exam's records went: the numbers of their last submission and their last entry."""

    submission: int = 0
    entry: int = 0


@dataclass(frozen=True)
class HandIn:
    paper: str
    student: Student
    receipt: Receipt
    answers: dict[str, Answer]


class StorageError(QuizgenError):
    """Nothing was stored, through no fault of the request."""


@cache
def _schema(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _dump(kind: Any, value: object) -> bytes:
    return _schema(kind).dump_json(value, exclude_defaults=True)


def _load(kind: Any, body: bytes) -> Any:
    return _schema(kind).validate_json(body)


class Ledger:
    """What can be read and written within one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def schedule(self) -> Schedule | None:
        return self._one(Schedule, "SELECT body FROM settings WHERE name = ?", "schedule")

    def put_schedule(self, schedule: Schedule) -> None:
        self._db.execute("REPLACE INTO settings VALUES ('schedule', ?)", (_dump(Schedule, schedule),))

    def is_released(self) -> bool:
        return bool(self._one(bool, "SELECT body FROM settings WHERE name = ?", "released"))

    def put_released(self, is_released: bool) -> None:
        self._db.execute("REPLACE INTO settings VALUES ('released', ?)", (_dump(bool, is_released),))

    def released_at(self) -> Bookmark:
        return self._one(Bookmark, "SELECT body FROM settings WHERE name = ?", "released_at") or Bookmark()

    def put_released_at(self, bookmark: Bookmark) -> None:
        self._db.execute("REPLACE INTO settings VALUES ('released_at', ?)", (_dump(Bookmark, bookmark),))

    def seats(self) -> list[Seat]:
        return [_load(Seat, body) for (body,) in self._db.execute("SELECT body FROM seats")]

    def seat_with(self, token: str) -> Seat | None:
        return self._one(Seat, "SELECT body FROM seats WHERE token = ?", token)

    def put_seat(self, seat: Seat) -> Seat:
        self._db.execute("REPLACE INTO seats VALUES (?, ?, ?)", (seat.paper, seat.token, _dump(Seat, seat)))
        return seat

    def work(self, paper: str) -> Work:
        return self._one(Work, "SELECT body FROM work WHERE paper = ?", paper) or {}

    def put_work(self, paper: str, work: Work) -> None:
        self._db.execute("REPLACE INTO work VALUES (?, ?)", (paper, _dump(Work, work)))

    def picture(self, paper: str, sha256: str) -> bytes:
        query = "SELECT content FROM pictures WHERE paper = ? AND sha256 = ?"
        return bytes(self._db.execute(query, (paper, sha256)).fetchone()[0])

    def put_picture(self, paper: str, sha256: str, content: bytes) -> None:
        self._db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?, 0)", (paper, sha256, content))

    def discard_picture(self, paper: str, sha256: str) -> None:
        """Unless it was ever handed in."""
        query = "DELETE FROM pictures WHERE paper = ? AND sha256 = ? AND NOT is_handed_in"
        self._db.execute(query, (paper, sha256))

    def add_hand_in(self, hand_in: HandIn) -> None:
        row = hand_in.paper, _dump(HandIn, hand_in)
        self._db.execute("INSERT INTO hand_ins VALUES (NULL, ?, NULL, ?)", row)
        self._db.execute("UPDATE pictures SET is_handed_in = 1 WHERE paper = ?", (hand_in.paper,))

    def hand_ins(self, *, collected_too: bool = False) -> dict[int, HandIn]:
        query = "SELECT number, body FROM hand_ins WHERE submission IS NULL OR ? ORDER BY number"
        return {number: _load(HandIn, body) for number, body in self._db.execute(query, (collected_too,))}

    def put_collected(self, hand_in: int, submission: int) -> None:
        self._db.execute("UPDATE hand_ins SET submission = ? WHERE number = ?", (submission, hand_in))

    def last_collected(self) -> tuple[int, HandIn] | None:
        """With its number in the exam's records."""
        submission, body = self._db.execute("SELECT max(submission), body FROM hand_ins").fetchone()
        return (submission, _load(HandIn, body)) if submission else None

    def submissions(self) -> dict[str, list[int]]:
        """By paper and oldest first, the numbers that its hand-ins have in the exam's records."""
        found: dict[str, list[int]] = {}
        query = "SELECT paper, submission FROM hand_ins WHERE submission IS NOT NULL ORDER BY number"
        for paper, submission in self._db.execute(query):
            found.setdefault(paper, []).append(submission)
        return found

    def _one(self, kind: type[_Value], query: str, key: str) -> _Value | None:
        row = self._db.execute(query, (key,)).fetchone()
        return _load(kind, row[0]) if row else None


class SittingStore:
    """Threads share one connection, and processes the file. A transaction that has ended is on the disk."""

    def __init__(self, folder: ExamFolder) -> None:
        self.path = folder.sitting
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._inode = 0
        self._queue: set[object] = set()
        self._commit: Future[None] = Future()

    @contextmanager
    def transaction(self) -> Iterator[Ledger]:
        """Threads that queue up share the last one's commit, as a disk may sync only 100 times a second."""
        ticket = object()
        self._queue.add(ticket)
        self._lock.acquire()
        self._queue.remove(ticket)
        commit = self._commit
        try:
            with self._savepoint() as db:
                yield Ledger(db)
        except (sqlite3.Error, OSError) as error:
            self._end(error)
        finally:
            if not (self._queue or commit.done()):
                self._end()
            self._lock.release()
            commit.result()

    @contextmanager
    def _savepoint(self) -> Iterator[sqlite3.Connection]:
        if not self._db:
            self._db, self._inode = _connect(self.path), self.path.stat().st_ino
        elif not (self.path.exists() and self.path.stat().st_ino == self._inode):
            # SQLite would go on writing to a file that nobody will open again.
            raise StorageError(
                f"{self.path} was moved or replaced while in use; put it back, or start the server again",
                f"{self.path} 在使用中被移动或替换；请放回原处，或重新启动服务",
            )
        db = self._db
        if not db.in_transaction:
            db.execute("BEGIN IMMEDIATE")
        db.execute("SAVEPOINT own")
        try:
            yield db
        except BaseException:
            if db.in_transaction:  # A full disk ends it by itself.
                db.execute("ROLLBACK TO own")
            raise

    def _end(self, failure: Exception | None = None) -> None:
        """Commits, or else fails every thread that shares the commit."""
        commit, self._commit = self._commit, Future()
        try:
            if self._db and not failure:
                self._db.commit()
        except sqlite3.Error as error:
            failure = error
        if not failure:
            return commit.set_result(None)
        self._disconnect()
        return commit.set_exception(StorageError(unusable(self.path, failure).message))

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def close(self) -> None:
        with self._lock:
            self._end()
            self._disconnect()


def _connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.touch(mode=0o600)  # It holds the links.
    db = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)
    if db.execute("PRAGMA user_version").fetchone()[0] > _VERSION:
        db.close()
        raise StorageError(f"{path} was written by a newer quizgen; upgrade")
    # `fullfsync` is for macOS, where a plain sync leaves the data in the drive's cache.
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    for table, columns in _TABLES.items():
        db.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
    db.execute(f"PRAGMA user_version = {_VERSION}")
    return db

"""The practice database: each question that a student was set, and what they made of it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from quizgen.bank import PoolForm
from quizgen.errors import QuizgenError

_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS attempts (
    id TEXT PRIMARY KEY, student TEXT NOT NULL, topic TEXT NOT NULL, share REAL, attempt TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_student ON attempts (student);
"""
_RECENT = 30


@dataclass(frozen=True)
class Scope:
    """What a student chose to practise. With nothing chosen, it is the whole course."""

    chapters: tuple[int, ...] = ()
    topics: tuple[str, ...] = ()


@dataclass(frozen=True)
class Attempt:
    id: str
    number: int
    scope: Scope
    template: str
    topic: str
    pool_form: PoolForm | None
    seed: str
    fingerprint: str
    """Of the numbers and the keys, to notice when the seed no longer gives the same question."""
    typed: dict[str, str] | None = None
    ticked: dict[str, list[str]] | None = None
    share: float | None = None
    """Of the question's points, once every part is marked."""


class Result(NamedTuple):
    topic: str
    share: float


_ATTEMPT = TypeAdapter(Attempt)


class Attempts:
    def __init__(self, file: Path) -> None:
        self._file = file
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with self._open() as database:
                database.executescript(_SCHEMA)
        except sqlite3.DatabaseError as error:
            raise QuizgenError(f"{file} can't be opened ({error}); move it away to start afresh") from error

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._file, timeout=30)) as database, database:
            yield database

    def add(self, student: str, attempt: Attempt) -> None:
        with self._open() as database:
            row = attempt.id, student, attempt.topic, attempt.share, _ATTEMPT.dump_json(attempt).decode()
            database.execute("INSERT INTO attempts VALUES (?, ?, ?, ?, ?)", row)

    def update(self, old: Attempt, new: Attempt) -> None:
        """Does nothing if another tab got there first, since that tab has seen the key."""
        before, after = (_ATTEMPT.dump_json(attempt).decode() for attempt in (old, new))
        with self._open() as database:
            database.execute(
                "UPDATE attempts SET share = ?, attempt = ? WHERE id = ? AND attempt = ?",
                (new.share, after, old.id, before),
            )

    def find(self, student: str, id: str) -> Attempt | None:
        with self._open() as database:
            query = "SELECT attempt FROM attempts WHERE student = ? AND id = ?"
            row = database.execute(query, (student, id)).fetchone()
        return _ATTEMPT.validate_json(row[0]) if row else None

    def recent(self, student: str) -> list[Attempt]:
        """Latest first."""
        with self._open() as database:
            query = "SELECT attempt FROM attempts WHERE student = ? ORDER BY rowid DESC LIMIT ?"
            return [_ATTEMPT.validate_json(row[0]) for row in database.execute(query, (student, _RECENT))]

    def results(self, student: str) -> list[Result]:
        """Latest first."""
        with self._open() as database:
            query = (
                "SELECT topic, share FROM attempts WHERE student = ? AND share NOT NULL ORDER BY rowid DESC"
            )
            return [Result(*row) for row in database.execute(query, (student,))]

    def forget(self, student: str) -> None:
        with self._open() as database:
            database.execute("DELETE FROM attempts WHERE student = ?", (student,))

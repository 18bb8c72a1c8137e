"""The practice database: each question that a student was set, and what they made of it."""

import sqlite3
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from quizgen.bank import PoolForm
from quizgen.errors import QuizgenError
from quizgen.files.folder import unusable
from quizgen.language import Phrase

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS attempts (
    id TEXT PRIMARY KEY, student TEXT NOT NULL, template TEXT NOT NULL, topic TEXT NOT NULL, share REAL,
    attempt TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_student ON attempts (student);
"""
_MOST_LISTED = 30


@dataclass(frozen=True)
class Scope:
    """What a student chose to practise. With nothing chosen, it is the whole course."""

    chapters: tuple[int, ...] = ()
    topics: tuple[str, ...] = ()


@dataclass(frozen=True)
class Attempt:
    id: str
    student: str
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
    mistakes: tuple[Phrase, ...] = ()
    """What the student seems to have done, as in `Mistake.did`."""


class Result(NamedTuple):
    topic: str
    share: float


_ATTEMPT = TypeAdapter(Attempt)


class Attempts:
    """Threads may share it. Whatever is listed comes latest first."""

    def __init__(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        self._file, self._lock = file, threading.Lock()
        try:
            self._db = sqlite3.connect(file, timeout=30, isolation_level=None, check_same_thread=False)
            self._db.executescript(_SCHEMA)
        except sqlite3.OperationalError as error:  # Such as a full disk: the file itself is sound.
            raise unusable(file, error) from None
        except sqlite3.DatabaseError as error:
            raise QuizgenError(f"{file} can't be opened ({error}); move it away to start afresh") from error

    def add(self, attempt: Attempt) -> None:
        row = attempt.id, attempt.student, attempt.template, attempt.topic, attempt.share, _dumped(attempt)
        self._run("INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?)", *row)

    def update(self, old: Attempt, new: Attempt) -> bool:
        """False if another tab got there first, which stands since that tab has seen the key."""
        query = "UPDATE attempts SET share = ?, attempt = ? WHERE id = ? AND attempt = ?"
        self._run(query, new.share, _dumped(new), old.id, _dumped(old))
        return self.find(new.student, new.id) == new

    def find(self, student: str, id: str) -> Attempt | None:
        return next(iter(self._latest("student = ? AND id = ?", student, id)), None)

    def recent(self, student: str) -> list[Attempt]:
        return self._latest("student = ?", student)

    def missed(self, student: str) -> list[Attempt]:
        """Of each template's latest answer, those that lost points."""
        latest = "SELECT max(rowid) FROM attempts WHERE student = ? AND share NOT NULL GROUP BY template"
        return self._latest(f"share < 1 AND rowid IN ({latest})", student)

    def results(self, student: str) -> list[Result]:
        query = "SELECT topic, share FROM attempts WHERE student = ? AND share NOT NULL ORDER BY rowid DESC"
        return [Result(*row) for row in self._run(query, student)]

    def forget(self, student: str) -> None:
        self._run("DELETE FROM attempts WHERE student = ?", student)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _latest(self, condition: str, *values: str) -> list[Attempt]:
        query = f"SELECT attempt FROM attempts WHERE {condition} ORDER BY rowid DESC LIMIT {_MOST_LISTED}"
        return [_ATTEMPT.validate_json(body) for (body,) in self._run(query, *values)]

    def _run(self, query: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise unusable(self._file, error) from None


def _dumped(attempt: Attempt) -> str:
    return _ATTEMPT.dump_json(attempt).decode()

"""An exam's records: what was handed in, what was decided, and the totals issued. Only ever added to."""

import hashlib
import json
import sqlite3
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache, lru_cache
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

import msgspec
from pydantic import TypeAdapter

from quizgen.errors import QuizgenError
from quizgen.files.additions import WATCHED, Table
from quizgen.files.folder import ExamFolder, unusable
from quizgen.grading.decisions import Decision, Entry, digest, subjects_of
from quizgen.grading.marks import Change, Total, changes_between
from quizgen.grading.submission import FROM_BROWSER, Submission

if TYPE_CHECKING:
    from quizgen.files.submissions import Received

_VERSION = 1
_PATIENCE = 120
"""Seconds to wait for another writer."""
_TABLES = {
    "files": "sha256 TEXT PRIMARY KEY, content BLOB NOT NULL",
    "submissions": "number INTEGER PRIMARY KEY, time TEXT, digest TEXT UNIQUE, body TEXT, file TEXT",
    "entries": "number INTEGER PRIMARY KEY, time TEXT, source TEXT, comment TEXT, decisions TEXT",
    "undone": "entry INTEGER PRIMARY KEY, time TEXT",
    "totals": "number INTEGER PRIMARY KEY, time TEXT, student TEXT, score REAL, pending REAL, max REAL",
}
_SHEET_TABLES = {
    "sheets": "sha256 TEXT PRIMARY KEY, latest INTEGER",
    "cells": "digest TEXT PRIMARY KEY",
    "notes": "digest TEXT PRIMARY KEY",
}
"""How far the marking sheets have been read. No mark needs these, so format 1 may lack them."""
_MOST_PARSED = 20_000
"""Rows whose values are kept, by their text. One operation may ask for the history several times."""
_NUMBER = attrgetter("number")
_DECISION_TYPES = {kind.__name__: kind for kind in get_args(Decision)}


@dataclass(frozen=True)
class History:
    """The records at one moment."""

    submissions: dict[int, Submission] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ()

    @property
    def decisions(self) -> list[Decision]:
        """Those that stand, oldest first."""
        return [decision for entry in self.entries if not entry.undone for decision in entry.decisions]

    @property
    def latest(self) -> int:
        return self.entries[-1].number if self.entries else 0

    @property
    def edition(self) -> str:
        """Names the latest entry for a file that is written now. A restored backup uses its number again."""
        return _edition_of(self.entries[-1]) if self.entries else "0"

    def number_of(self, edition: str) -> int:
        """0 if these records don't have that entry, so that any of theirs may be newer than the file."""
        number = int(edition.partition("-")[0])
        entry = next(iter(self.since(number - 1)), None)
        return number if entry and edition in (_edition_of(entry), str(entry.number)) else 0

    def since(self, seen: int) -> tuple[Entry, ...]:
        """The entries after the one with this number."""
        return self.entries[bisect_right(self.entries, seen, key=_NUMBER) :]

    def until(self, last: int) -> "History":
        return replace(self, entries=self.entries[: bisect_right(self.entries, last, key=_NUMBER)])

    def goes_on_from(self, earlier: "History") -> bool:
        """Whether it has all that that had, as it does unless a backup was put in the file's place."""
        then, now = earlier.entries, self.entries[: len(earlier.entries)]
        if len(now) < len(then) or not self.submissions.items() >= earlier.submissions.items():
            return False
        return now == then or all(new in (old, old.turned) for old, new in zip(then, now, strict=True))


@dataclass(frozen=True)
class Records:
    """Each call is one transaction on a connection of its own, so threads and processes may share a file."""

    path: Path

    def create(self) -> None:
        """Unless they exist. Results without records are taken to mean that the records were lost."""
        with self._transaction():
            pass

    def history(self, known: History | None = None) -> History:
        """Given an earlier one of this very file, it reads only what has been added."""
        if not self.path.exists():
            return History()
        known = known or History()
        with self._transaction() as db:
            query = "SELECT number, body FROM submissions WHERE number > ? ORDER BY number"
            bodies = db.execute(query, (max(known.submissions, default=0),)).fetchall()
            entries = _entries(db, after=known.latest)
            undone = db.execute(
                "SELECT entry FROM undone WHERE entry BETWEEN 1 AND ?", (known.latest,)
            ).fetchall()
        submissions = known.submissions | {number: _submission(body) for number, body in bodies}
        older = list(known.entries)
        for place in (bisect_left(older, number, key=_NUMBER) for (number,) in undone):
            older[place] = older[place] if older[place].undone else older[place].turned
        return History(submissions, (*older, *entries))

    def without_submissions(self) -> History:
        """They take far longer to read than the decisions."""
        if not self.path.exists():
            return History()
        with self._transaction() as db:
            return History({}, _entries(db, after=0))

    def submission(self, number: int) -> Submission | None:
        with self._transaction() as db:
            row = db.execute("SELECT body FROM submissions WHERE number = ?", (number,)).fetchone()
        return _submission(row[0]) if row else None

    def file(self, sha256: str) -> bytes:
        """A picture, by `Answer.picture`."""
        return self._content("SELECT content FROM files WHERE sha256 = ?", sha256)

    def original(self, submission: int) -> bytes:
        """A submission as it arrived."""
        query = "SELECT content FROM submissions JOIN files ON file = sha256 WHERE number = ?"
        return self._content(query, submission)

    def read_from(self, contents: Iterable[bytes]) -> list[list[Submission]]:
        """For each original, what was recorded from it, whether or not that still counts."""
        if not self.path.exists():
            return [[] for _ in contents]
        found: defaultdict[str, list[Submission]] = defaultdict(list)
        with self._transaction() as db:
            for file, body in db.execute("SELECT file, body FROM submissions ORDER BY number"):
                found[file].append(_submission(body))
        return [found[hashlib.sha256(content).hexdigest()] for content in contents]

    def add_files(self, contents: Iterable[bytes]) -> None:
        """Keeps pictures ahead of their submission, so that a class's scans need not be held in memory."""
        with self._transaction() as db:
            for content in contents:
                _keep(db, content)

    def add_submissions(self, received: Iterable["Received"]) -> list[int]:
        """Gives the numbers of those that are new. The same work again, in whatever file, is not."""
        numbers = []
        with self._adding("submissions") as (db, noted):
            for item in received:
                identity, body = item.submission.identity, _body(item.submission)
                if db.execute("SELECT 1 FROM submissions WHERE digest = ?", (identity,)).fetchone():
                    continue
                db.executemany("INSERT OR IGNORE INTO files VALUES (?, ?)", item.pictures.items())
                row = _now(), identity, body, _keep(db, item.content)
                number = db.execute("INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?)", row).lastrowid or 0
                numbers.append(number)
                if not item.submission.source.startswith(FROM_BROWSER):  # That stood before any command ran.
                    noted.append(number)
        return numbers

    def add_entries(self, entries: Sequence[Entry], *, seen: int | None = None) -> list[Entry]:
        """Gives them back numbered.

        With `seen`, the `History.latest` that the marker was looking at, a mark is refused if someone else
        has marked the same answer since.
        """
        with self._adding("entries") as (db, noted):
            if seen is not None:
                _refuse_if_overtaken(entries, _entries(db, after=seen))
            added = [_add_entry(db, entry) for entry in entries]
            noted += (entry.number for entry in added)
        return added

    def undo(self, entries: Iterable[int]) -> None:
        with self._adding("undone") as (db, noted):
            noted += entries
            db.executemany("INSERT OR IGNORE INTO undone VALUES (?, ?)", [(n, _now()) for n in noted])

    def add_sheet(self, content: bytes, cells: Iterable[str], entries: Sequence[Entry]) -> list[Entry]:
        """Keeps a marking sheet, the digests of its new cells, and its entries, which it numbers."""
        with self._adding("entries") as (db, noted):
            _add_sheet_tables(db)
            if _first_read(db, content) is None:
                query = "INSERT INTO sheets SELECT ?, coalesce(max(number), 0) FROM entries"
                db.execute(query, (_keep(db, content),))
            db.executemany("INSERT OR IGNORE INTO cells VALUES (?)", zip(cells))
            added = [_add_entry(db, entry) for entry in entries]
            noted += (entry.number for entry in added)
        return added

    def first_read(self, sheet: bytes) -> int | None:
        """`History.latest` when this very file was first read: 0 if that wasn't noted, None if it is new."""
        with self._transaction() as db:
            _add_sheet_tables(db)
            return _first_read(db, sheet)

    def digests(self, table: Literal["cells", "notes"]) -> set[str]:
        """Of the sheets' cells that have been read, or of the notes that have been given about them."""
        with self._transaction() as db:
            _add_sheet_tables(db)
            return {one for (one,) in db.execute(f"SELECT digest FROM {table}")}

    def add_notes(self, digests: Iterable[str]) -> None:
        with self._transaction() as db:
            _add_sheet_tables(db)
            db.executemany("INSERT OR IGNORE INTO notes VALUES (?)", zip(digests))

    def ever_issued(self) -> list[str]:
        """The students who have had a total, whether or not they still do."""
        with self._transaction() as db:
            return [student for (student,) in db.execute("SELECT DISTINCT student FROM totals")]

    def issue_totals(self, totals: Mapping[str, Total]) -> list[Change]:
        """Records the totals that differ from those last issued, and says how."""
        with self._transaction() as db:
            rows = db.execute("SELECT student, score, pending, max FROM totals ORDER BY number")
            issued = {student: None if total[0] is None else Total(*total) for student, *total in rows}
            changes = changes_between(issued, totals)
            new_rows = [(_now(), change.student, *(change.after or (None,) * 3)) for change in changes]
            db.executemany("INSERT INTO totals VALUES (NULL, ?, ?, ?, ?, ?)", new_rows)
        return changes

    def _content(self, query: str, key: str | int) -> bytes:
        with self._transaction() as db:
            row = db.execute(query, (key,)).fetchone()
        if row is None:
            raise QuizgenError(f"{self.path} holds no file for {key}")
        return bytes(row[0])

    @contextmanager
    def _adding(self, table: Table) -> Iterator[tuple[sqlite3.Connection, list[int]]]:
        """The numbers are noted ahead of the commit, which is slow, and which Ctrl-C does not stop."""
        watched, numbers = WATCHED.get({}), list[int]()
        earlier = watched.get(table, [])
        try:
            with self._transaction() as db:
                yield db, numbers
                watched[table] = earlier + numbers
        except QuizgenError:
            watched[table] = earlier
            raise

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)) as db:
                db.execute("BEGIN IMMEDIATE")
                self._prepare(db)
                yield db
                db.execute("COMMIT")
        except sqlite3.Error as error:
            raise unusable(self.path, error) from None

    def _prepare(self, db: sqlite3.Connection) -> None:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > _VERSION:
            raise QuizgenError(
                f"{self.path} was written by a newer quizgen; upgrade",
                f"{self.path} 由更新版本的 quizgen 写入；请先升级",
            )
        if version == _VERSION:
            return
        if (ExamFolder(self.path.parent).results / "grades.csv").exists():
            raise QuizgenError(
                f"{self.path} is missing or empty; restore a copy, or move results/ away to start afresh",
                f"{self.path} 丢失或为空；请恢复备份，或移走 results/ 后重新开始",
            )
        for table, columns in _TABLES.items():
            db.execute(f"CREATE TABLE {table} ({columns})")
            for action in ("UPDATE", "DELETE"):
                refusal = "SELECT RAISE(ABORT, 'records are only added to')"
                db.execute(f"CREATE TRIGGER {table}_{action} BEFORE {action} ON {table} BEGIN {refusal}; END")
        db.execute(f"PRAGMA user_version = {_VERSION}")


def _edition_of(entry: Entry) -> str:
    about = sorted(map(repr, subjects_of(entry)))
    return f"{entry.number}-{digest(entry.time, entry.source, about):.4}"


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _keep(db: sqlite3.Connection, content: bytes) -> str:
    sha256 = hashlib.sha256(content).hexdigest()
    db.execute("INSERT OR IGNORE INTO files VALUES (?, ?)", (sha256, content))
    return sha256


def _add_entry(db: sqlite3.Connection, entry: Entry) -> Entry:
    decisions = json.dumps([_dumped(decision) for decision in entry.decisions])
    row = _now(), json.dumps(entry.source), json.dumps(entry.comment), decisions
    number = db.execute("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
    return replace(entry, number=number or 0, time=row[0])


def _add_sheet_tables(db: sqlite3.Connection) -> None:
    for table, columns in _SHEET_TABLES.items():
        db.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")


def _first_read(db: sqlite3.Connection, sheet: bytes) -> int | None:
    query = "SELECT coalesce(latest, 0) FROM files LEFT JOIN sheets USING (sha256) WHERE sha256 = ?"
    row = db.execute(query, (hashlib.sha256(sheet).hexdigest(),)).fetchone()
    return int(row[0]) if row else None


def _body(submission: Submission) -> str:
    return json.dumps(submission, default=_stored)


def _stored(value: object) -> dict[str, Any]:
    unused = ("enclosure", "enclosures", "pictures", "cause")
    return {name: held for name, held in vars(value).items() if held or name not in unused}


@lru_cache(maxsize=_MOST_PARSED)
def _submission(body: str) -> Submission:
    return msgspec.convert(json.loads(body), Submission)


@cache
def _schema(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_DECISION_TYPES[kind])


def _dumped(decision: Decision) -> tuple[str, str]:
    kind = type(decision).__name__
    return kind, _schema(kind).dump_json(decision, by_alias=True, exclude_defaults=True).decode()


@lru_cache(maxsize=_MOST_PARSED)
def _decisions(written: str) -> tuple[Decision, ...]:
    return tuple(_schema(kind).validate_json(body) for kind, body in json.loads(written))


def _entries(db: sqlite3.Connection, after: int) -> tuple[Entry, ...]:
    rows = db.execute(
        "SELECT decisions, comment, source, number, entries.time, entry IS NOT NULL "
        "FROM entries LEFT JOIN undone ON entry = number WHERE number > ? ORDER BY number",
        (after,),
    )
    return tuple(
        Entry(
            _decisions(decisions),
            json.loads(comment),
            json.loads(source),
            number,
            time,
            bool(undone),
        )
        for decisions, comment, source, number, time, undone in rows
    )


def _refuse_if_overtaken(entries: Iterable[Entry], since: Iterable[Entry]) -> None:
    ours = {subject for entry in entries for subject in subjects_of(entry)}
    for entry in since:
        if not entry.undone and not ours.isdisjoint(subjects_of(entry)):
            raise QuizgenError(f"someone else has just marked this answer, in decision {entry.number}")

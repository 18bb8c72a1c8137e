"""Reads back every sheet in marking/, and replaces a pending sheet only when nothing in it would be lost."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from quizgen.errors import QuizgenError, cause_of
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.marking.cells import Cell, Fate
from quizgen.files.marking.entry import read_entry
from quizgen.files.marking.overtaking import overtaken
from quizgen.files.marking.pending import enclosure_name, pending_sheet, picture_name, read_pending
from quizgen.files.marking.remarks import Remarks
from quizgen.files.marking.rules import Known, Version, judge
from quizgen.files.marking.sheet import Filled, Stamp
from quizgen.files.records import History, Records
from quizgen.files.tables import read_table
from quizgen.grading.decisions import AboutAnswers, Entry
from quizgen.grading.marks import ClassMarks, Waiting
from quizgen.language import Message

PENDING = "pending.xlsx"
_OURS = re.compile(r"pending(-next(-\d+)?)?\.xlsx")
_SUFFIXES = (".xlsx", ".xls", ".ods", ".csv", ".tsv")
_FOREIGN = Message(
    "this is not one of this exam's marking sheets, or its first row is gone",
    "这不是本场考试的评分表，或者它的第一行被删掉了",
)


def _pending_names() -> Iterator[str]:
    yield from (PENDING, "pending-next.xlsx")
    yield from (f"pending-next-{number}.xlsx" for number in count(2))


@dataclass
class _Returned:
    content: bytes
    """Empty if it can't be read."""
    problems: list[str]
    """Those that stand."""
    filled: Filled = field(default_factory=Filled)
    since: int = 0
    """The number of the latest decision when the sheet was written."""
    cells: Sequence[Cell] = ()

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


@dataclass
class MarkingFolder:
    """As `read_back` gives it. Mark the class and call `settle`, before `problems` or `write_pending`."""

    folder: ExamFolder
    exam: Exam
    recorded: list[Entry] = field(default_factory=list)
    """What was new in the sheets."""
    notes: list[str] = field(default_factory=list)
    to_mark: Path | None = None
    """The sheet that `write_pending` put the waiting answers in."""
    _returned: dict[str, _Returned] = field(default_factory=dict)

    @property
    def problems(self) -> list[str]:
        return [problem for sheet in self._returned.values() for problem in sheet.problems]

    def record(self, history: History) -> History:
        """Markers may work in copies, under any name."""
        for path in sorted(self.folder.marking.glob("*")):
            if path.suffix.lower() in _SUFFIXES and path.name[0] not in ".~":
                self._returned[path.name] = self._open(path, history)
        filled = {name: sheet for name, sheet in self._returned.items() if sheet.filled.entries}
        if not filled:
            return history
        known = Known(self.exam, history, Records(self.folder.records).digests("cells"))
        # One sheet's change may end a clash in another, so go on until the next run would find nothing new.
        while sum(self._record(name, sheet, known) for name, sheet in filled.items()):
            pass
        return known.history

    def _record(self, name: str, sheet: _Returned, known: Known) -> bool:
        """Whether anything was new."""
        records = Records(self.folder.records)
        version = Version(name, sheet.since, records.first_read(sheet.content))
        entries, sheet.cells = judge(sheet.filled, version, known)
        new = (one for entry in entries for one in entry.decisions if isinstance(one, AboutAnswers))
        unread = {*map(version.digest, new), *(cell.digest for cell in sheet.cells)} - known.cells_read
        if not (entries or unread or version.first_read is None):
            return False
        added = records.add_sheet(sheet.content, unread, entries)
        self.recorded += added
        known.add(unread, added)
        return True

    def settle(self, marks: ClassMarks, history: History) -> None:
        """A bad or contradicted cell is no longer a problem once its answer is marked in another way."""
        remarks, notes = Remarks(marks, history), dict[str, str]()
        for name, sheet in self._returned.items():
            about = sheet.filled.about
            done = overtaken(about.values(), name, history.since(sheet.since), marks) if about else ()
            sheet.problems = [problem for problem in sheet.problems if about.get(problem) not in done]
            sheet.problems += remarks.clashes(sheet.cells)
            for digest, note in remarks.notes(sheet.cells, sheet.sha256):
                notes.setdefault(digest, note)
        # Only now, so that a command that is refused or stopped leaves its notes to the next.
        records = Records(self.folder.records)
        if new := notes and notes.keys() - records.digests("notes"):
            self.notes += (note for digest, note in notes.items() if digest in new)
            records.add_notes(new)

    def write_pending(self, queue: Sequence[Waiting], edition: str) -> None:
        """Under the first of its names that is free, so that a sheet with a bad cell holds up nothing."""
        directory, records = self.folder.marking, Records(self.folder.records)
        marks = [waiting.mark for waiting in queue]
        files = {picture_name(mark): mark.picture for mark in marks if mark.picture}
        files |= {enclosure_name(one): one.sha256 for mark in marks for one in mark.enclosures if one.sha256}
        for name, sha256 in files.items():
            if not (copy := directory / name).exists():
                write_whole(copy, records.file(sha256))
        if queue:
            content = pending_sheet(self.exam, queue, edition, records.file)
            # Chosen last, since a marker may have saved while the class was being marked.
            self.to_mark = directory / next(filter(self._is_free, _pending_names()))
            self._replace(self.to_mark, content)
        for name in filter(_OURS.fullmatch, self._returned):
            if directory / name != self.to_mark and self._is_free(name):
                self._replace(directory / name, None)

    def _is_free(self, name: str) -> bool:
        path, sheet = self.folder.marking / name, self._returned.get(name)
        return not path.exists() or bool(sheet and not sheet.problems and path.read_bytes() == sheet.content)

    def _replace(self, path: Path, content: bytes | None) -> None:
        """A sheet with cells that were never used is put away first."""
        old, kept = self._returned.get(path.name), None
        if old and old.content and (old.filled.problems or any(c.fate is Fate.OPPOSED for c in old.cells)):
            kept = path.parent / "earlier" / f"{path.stem}-{old.sha256:.8}.xlsx"
            write_whole(kept, old.content)
        if content:
            write_whole(path, content)
        else:
            path.unlink(missing_ok=True)
        if kept:
            self.notes.append(
                Message(
                    f"the rows that could not be used no longer wait; what they held is kept in {kept}",
                    f"此前无法采用的各行已不再待评；其中填写的内容保存在 {kept}",
                    at=f"marking/{path.name}",
                )
            )

    def _open(self, path: Path, history: History) -> _Returned:
        try:
            content = path.read_bytes()
            filled, edition = self._read(path.name, content, history)
        except (QuizgenError, OSError) as error:
            said = Message(cause_of(error), at=str(path)) if isinstance(error, OSError) else error.message
            return _Returned(b"", [said])
        filled.drop_repeats()
        return _Returned(content, filled.problems, filled, edition)

    def _read(self, name: str, content: bytes, history: History) -> tuple[Filled, int]:
        """With the number of the latest decision when it was written."""
        filled, editions = Filled(), []
        for sheet in read_table(f"marking/{name}", content):
            stamp = next(filter(None, map(Stamp.of, sheet.rows)), None)
            if stamp is None or stamp.exam != self.exam.id:
                filled.problems.append(Message(_FOREIGN, at=sheet.name))
                continue
            editions.append(history.number_of(stamp.edition))
            if stamp.kind == "pending":
                own = read_pending(self.exam, sheet, history)
            else:
                # Our own file is read before each change of key. A copy may have been away at the time.
                known = history.latest if Path(name).stem == stamp.kind else editions[-1]
                own = read_entry(self.exam, sheet, stamp.kind, history, known)
            filled.entries |= own.entries
            filled.problems += own.problems
            filled.about |= own.about
        return filled, min(editions, default=0)


def read_back(folder: ExamFolder, exam: Exam) -> tuple[MarkingFolder, History]:
    """Records what is new in the sheets, and gives the history with it. Call it with the folder locked."""
    sheets = MarkingFolder(folder, folder.load() if folder.has_more_papers(exam) else exam)
    return sheets, sheets.record(Records(folder.records).history())

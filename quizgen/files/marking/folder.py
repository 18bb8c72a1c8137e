"""Reads back every sheet in marking/, and replaces the pending sheet only when nothing in it is unread."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.marking.entry import read_entry
from quizgen.files.marking.pending import enclosure_name, pending_sheet, picture_name, read_pending
from quizgen.files.marking.sheet import Filled, Stamp
from quizgen.files.records import History, Records
from quizgen.files.tables import read_table
from quizgen.grading.decisions import Decision, Entry, ReadAs, SatOnPaper, SetMark
from quizgen.grading.queue import Waiting

PENDING = "pending.xlsx"
_SUFFIXES = (".xlsx", ".xls", ".ods", ".csv", ".tsv")


@dataclass
class MarkingFolder:
    folder: ExamFolder
    exam: Exam
    problems: list[str] = field(default_factory=list)
    _read_in_full: dict[str, bytes] = field(default_factory=dict)

    @property
    def pending(self) -> Path:
        return self.folder.marking / PENDING

    def read_back(self, history: History) -> History:
        """Records what is new in the sheets. Markers may work in copies, under any name."""
        records = Records(self.folder.records)
        for path in sorted(self.folder.marking.glob("*")):
            if path.suffix.lower() not in _SUFFIXES or path.name[0] in ".~":
                continue
            try:
                content = path.read_bytes()
                entries, problems = self._read(path.name, content, history)
            except (QuizgenError, OSError) as error:
                self.problems.append(error.message if isinstance(error, QuizgenError) else str(error))
                continue
            if entries:
                history = replace(
                    history, entries=(*history.entries, *records.add_entries(entries, sheet=content))
                )
            self.problems += problems
            if not problems:
                self._read_in_full[path.name] = content
        return history

    def write_pending(self, queue: Sequence[Waiting], edition: int) -> None:
        path, records = self.pending, Records(self.folder.records)
        marks = [waiting.mark for waiting in queue]
        files = {picture_name(mark): mark.picture for mark in marks if mark.picture}
        files |= {enclosure_name(one): one.sha256 for mark in marks for one in mark.enclosures if one.sha256}
        for name, sha256 in files.items():
            if not (copy := self.folder.marking / name).exists():
                write_whole(copy, records.file(sha256))
        content = pending_sheet(self.exam, queue, edition, records.file) if queue else None
        # Checked last, since a marker may have saved while the class was being marked.
        if not path.exists() or path.read_bytes() == self._read_in_full.get(PENDING):
            if content:
                write_whole(path, content)
            else:
                path.unlink(missing_ok=True)

    def _read(self, name: str, content: bytes, history: History) -> tuple[list[Entry], list[str]]:
        filled, editions = Filled(), []
        for sheet in read_table(f"marking/{name}", content):
            stamp = next(filter(None, map(Stamp.of, sheet.rows)), None)
            if stamp is None or stamp.exam != self.exam.id:
                filled.problems.append(
                    f"{sheet.name}: this is not one of this exam's marking sheets, or its first row is gone"
                )
                continue
            if stamp.kind == "pending":
                own = read_pending(self.exam, sheet)
            else:
                own = read_entry(self.exam, sheet, stamp.kind, history)
            filled.entries |= own.entries
            filled.problems += own.problems
            editions.append(stamp.edition)
        edition = min(editions, default=0)
        since = [entry for entry in history.entries if entry.number > edition]
        return _new_entries(filled, name, since), filled.problems


def _new_entries(filled: Filled, source: str, since: Sequence[Entry]) -> list[Entry]:
    """A cell counts once, so a sheet left lying about never brings back what was undone or marked again."""
    already_read = _latest(entry for entry in since if entry.source == source)
    standing = _latest(entry for entry in since if not entry.undone)
    entries = []
    first: dict[object, tuple[Decision, str]] = {}
    for place, entry in filled.entries.items():
        new: list[Decision] = []
        for decision in (d for d in entry.decisions if not isinstance(d, SatOnPaper)):
            said, there = first.setdefault(_subject(decision), (decision, place))
            if there != place:
                if said != decision:
                    filled.problems.append(f"{place}: {there} settles this answer differently; clear one")
                continue
            ours, theirs = already_read.get(_subject(decision)), standing.get(_subject(decision))
            if any(known and known[0] == decision for known in (ours, theirs)):
                continue
            if theirs and theirs[1].source != source:
                filled.problems.append(
                    f"{place}: decision {theirs[1].number} has settled this differently since the sheet was "
                    "written; undo that one, or clear the cell"
                )
            else:
                new.append(decision)
        if new:
            sat = (decision for decision in entry.decisions if isinstance(decision, SatOnPaper))
            entries.append(Entry((*sat, *new), source=source))
    return entries


def _latest(entries: Iterable[Entry]) -> dict[object, tuple[Decision, Entry]]:
    return {_subject(decision): (decision, entry) for entry in entries for decision in entry.decisions}


def _subject(decision: Decision) -> object:
    return (type(decision), decision.answers) if isinstance(decision, SetMark | ReadAs) else None

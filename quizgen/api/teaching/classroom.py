"""The class's marks as the records stand."""

import threading
from collections.abc import Callable
from dataclasses import replace

from quizgen.api.sitting.hall import Watched
from quizgen.api.teaching.snapshot import Snapshot, advanced
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.records import Records
from quizgen.grading.decisions import Entry
from quizgen.grading.marks import Change, changes_between


class Classroom:
    """Keep one for as long as the exam is served. Threads may share it, and other processes the folder."""

    def __init__(self, folder: ExamFolder, exam: Callable[[], Exam]) -> None:
        self.folder, self.records, self._exam = folder, Records(folder.records), exam
        self._lock = threading.Lock()
        self._kept: Snapshot | None = None
        self.reread()

    def reread(self) -> None:
        """After a write of our own, which a file system with a coarse clock may not show."""
        self._history = Watched(self.folder.records, self.records.history)

    def catch_up(self) -> None:
        """As `reread`, but quick. Use it straight after `now` and a write: it misses a restored backup."""
        self._history.update(self.records.history)

    def now(self) -> Snapshot:
        with self._lock:
            history, exam, kept = self._history.get(), self._exam(), self._kept
            if kept and kept.printed is exam and kept.history is history:
                return kept
            if not (kept and kept.printed is exam and history.goes_on_from(kept.history)):
                kept = Snapshot.empty(exam)
            self._kept = advanced(kept, history, self.folder)
            return self._kept

    def effect_of(self, entry: Entry) -> list[Change]:
        """What making this entry, or undoing it, does to the totals, all else being as it now stands."""
        now = self.now()
        others = (one.turned if one.number == entry.number else one for one in now.history.entries)
        before = advanced(now, replace(now.history, entries=tuple(others)), self.folder).marks.totals
        return changes_between(before, now.marks.totals)

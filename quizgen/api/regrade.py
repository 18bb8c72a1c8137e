"""Marks all that an exam's folder holds, and writes the results."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from quizgen.api.arguments import Progress, no_progress
from quizgen.api.marking import mark_with_recall
from quizgen.api.rekeying import rewrite_keys, withdraw_keys
from quizgen.api.results import print_feedback, write_results
from quizgen.api.totals import is_issued, issue_totals
from quizgen.api.upkeep import Upkeep
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.doubts import Doubt
from quizgen.files.marking.folder import read_back
from quizgen.files.outdated import outdated_exports
from quizgen.files.recall import load_recall
from quizgen.files.records import History, Records
from quizgen.files.undoing import end_undoing
from quizgen.grading.decisions import Entry
from quizgen.grading.marks import Change, ClassMarks
from quizgen.grading.queue import waiting_answers
from quizgen.grading.recall import Recall
from quizgen.grading.revision import KeyChange
from quizgen.grading.scripts import unowned
from quizgen.grading.submission import Submission
from quizgen.language import Message
from quizgen.workers.crew import Crew


@dataclass(frozen=True)
class Graded:
    marks: ClassMarks
    history: History
    is_alone: bool = False
    """Whether this was one file with no student ID, so that nothing was recorded or written."""
    received: int = 0
    recorded: Sequence[int] = ()
    """The numbers of the submissions that were new."""
    decided: Sequence[Entry] = ()
    """What was decided or undone in this call, including what was read from the marking sheets."""
    is_repeat: bool = False
    """Whether the decision stood already. The last of `decided` is then the entry that made it."""
    is_needless: bool = False
    """Whether a correction was the same as what was printed, so that it was not recorded."""
    changes: Sequence[Change] = ()
    """How the totals differ from those last issued. After a decision, only what that decision did."""
    earlier_changes: Sequence[Change] = ()
    """After a decision, what had changed before it, and had not yet been issued."""
    new_keys: Sequence[KeyChange] | None = None
    """After a correction, each key that it changed."""
    written: Sequence[Path] = ()
    to_mark: Path | None = None
    """The sheet of pending answers, if there are any."""
    set_aside: Sequence[str] = ()
    """Every problem with the input: both `refused` and `in_doubt`."""
    notes: Sequence[str] = ()

    @property
    def refused(self) -> list[str]:
        return [problem for problem in self.set_aside if not isinstance(problem, Doubt)]

    @property
    def in_doubt(self) -> list[str]:
        """About work that was recorded, and waits for a person."""
        return [problem for problem in self.set_aside if isinstance(problem, Doubt)]

    @property
    def unowned(self) -> dict[int, Submission]:
        return unowned(self.marks.exam, self.history.submissions, self.history.decisions)


def regrade(
    folder: ExamFolder,
    exam: Exam,
    decide: Callable[[History], Sequence[Entry]] | None = None,
    progress: Progress = no_progress,
    pdf: bool = False,
) -> Graded:
    """Reads the marking sheets back, records any further decision, marks the class and writes the results."""
    records = Records(folder.records)
    # One at a time, so that the results left on disk are those of the latest records.
    with folder.locked(), Upkeep(folder) as upkeep:
        records.create()
        sheets, history = read_back(folder, exam)
        decided, before = list(sheets.recorded), history
        if decide:
            decided += decide(history)
            history = replace(history, entries=records.without_submissions().entries)
        recall = load_recall(folder)
        withdraw_keys(folder, sheets.exam, history, upkeep)
        upkeep.retire(outdated_exports(folder, history))
        with Crew() as crew:
            midway = None
            if decide and not is_issued(folder, before):
                with suppress(QuizgenError):  # This may be the undoing of what can't be marked.
                    midway = mark_with_recall(sheets.exam, before, recall, crew, progress).totals
                    recall = Recall(recall.saved())
            marks = mark_with_recall(sheets.exam, history, recall, crew, progress)
            written = write_results(folder, marks, recall, crew, upkeep, progress)
        written += rewrite_keys(folder, marks.exam, upkeep, progress)
        notes = print_feedback(folder, marks, upkeep, progress) if pdf else []
        sheets.settle(marks, history)
        with upkeep.unless_in_use():
            sheets.write_pending(waiting_answers(marks), history.edition)
        earlier, changes = issue_totals(folder, history, marks.totals, midway, upkeep)
        end_undoing(folder)
        return Graded(
            marks,
            history,
            decided=decided,
            changes=changes,
            earlier_changes=earlier,
            written=written,
            to_mark=sheets.to_mark,
            set_aside=[*sheets.problems, *upkeep.problems],
            notes=[*sheets.notes, *upkeep.notes, *notes, *map(_unread, folder.root.glob("records?*.sqlite"))],
        )


def _unread(copy: Path) -> Message:
    return Message(
        f"{copy} is not read; if a cloud drive made it, it may hold work that these results lack",
        f"未读取 {copy}；如果它是网盘同步产生的，其中可能有未计入成绩的答卷或评分",
    )

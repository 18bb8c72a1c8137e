"""Records submissions, then marks all that an exam's folder holds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from quizgen.api.arguments import Progress, StrPath, no_progress
from quizgen.api.doubts import unsettled
from quizgen.api.marking import mark_with_recall
from quizgen.api.receiving import with_other_files
from quizgen.api.results import InUse, print_feedback, write_results
from quizgen.api.sitting import collect_if_sat
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.doubts import Doubt
from quizgen.files.marking.folder import MarkingFolder
from quizgen.files.recall import load_recall
from quizgen.files.records import History, Records
from quizgen.files.submissions import Intake, read_submissions
from quizgen.grading.decisions import Entry
from quizgen.grading.marking import mark_submission
from quizgen.grading.marks import Change, ClassMarks
from quizgen.grading.queue import waiting_answers
from quizgen.grading.revision import KeyChange
from quizgen.grading.scripts import lacks_a_paper, unowned
from quizgen.grading.submission import Submission
from quizgen.language import Message, join_messages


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
    """How the totals differ from those last issued."""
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


def grade(
    folder: StrPath, *paths: StrPath | Iterable[StrPath], pdf: bool = False, progress: Progress = no_progress
) -> Graded:
    """Each path is an answer file, a scan, a class's table, a folder or a zip. `pdf` prints feedback too."""
    exam_folder = ExamFolder(Path(folder))
    exam, records = exam_folder.load(), Records(exam_folder.records)
    listed = [Path(p) for given in paths for p in ([given] if isinstance(given, str | PathLike) else given)]
    own_file = _mock_answer_file(exam_folder, exam)
    if own_file and [path.resolve() for path in listed] == [exam_folder.handout.resolve()]:
        listed = _if_alone_there(own_file) or listed
    intake = read_submissions(listed, exam, exam_folder, alone_allowed=True)
    intake = with_other_files(intake, exam, records, progress)
    first = intake.received[0].submission if intake.received else None
    if first and not (first.student or first.enclosure):
        history = records.history()
        alone = mark_submission(exam, first, history.decisions)
        marks = ClassMarks(exam, (alone,))
        return Graded(marks, history, is_alone=True, set_aside=intake.set_aside, notes=intake.notes)
    collected, sitting_notes = collect_if_sat(exam_folder)
    intake = replace(intake, notes=[*intake.notes, *sitting_notes])
    if not (intake.received or exam_folder.records.exists() or exam_folder.marking.exists()):
        files = own_file or "answers/"
        advice = Message(
            f"there is nothing to grade; name the answer files, as in `quizgen grade {folder} {files}`",
            f"没有可批改的答案；请写上答题文件，例如 `quizgen grade {folder} {files}`",
        )
        raise QuizgenError(join_messages(intake.set_aside or [*intake.notes, advice]))
    graded = record_and_mark(exam_folder, exam, intake, progress, pdf)
    return replace(graded, received=len(collected) + graded.received, recorded=[*collected, *graded.recorded])


def _mock_answer_file(folder: ExamFolder, exam: Exam) -> Path | None:
    """The file to fill in, if the exam is one unnamed paper, such as a student makes for practice."""
    first, *others = exam.papers
    return None if others or first.student or first.sheet else folder.handout / f"{first.id}.txt"


def _if_alone_there(answer_file: Path) -> list[Path]:
    others = (path for path in answer_file.parent.glob("[!.]*") if path.suffix not in (".pdf", ".html"))
    return [answer_file] if list(others) == [answer_file] else []


def record_and_mark(
    folder: ExamFolder, exam: Exam, intake: Intake, progress: Progress, pdf: bool = False
) -> Graded:
    recorded = Records(folder.records).add_submissions(intake.received)
    graded = regrade(folder, exam, progress=progress, pdf=pdf)
    return replace(
        graded,
        received=len(intake.received),
        recorded=recorded,
        set_aside=[*unsettled(intake, recorded, graded.history, graded.marks), *graded.set_aside],
        notes=[*intake.notes, *graded.notes],
    )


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
    with folder.locked():
        before = records.history()
        if lacks_a_paper(exam, before.submissions):
            exam = folder.load()
        sheets = MarkingFolder(folder, exam)
        history = sheets.read_back(before)
        decided = list(history.entries[len(before.entries) :])
        if decide:
            decided += decide(history)
            history = replace(history, entries=records.history().entries)
        recall = load_recall(folder)
        marks = mark_with_recall(exam, history, recall, progress)
        sheets.settle(marks, history)
        in_use = InUse()
        written, queue = write_results(folder, marks, recall, in_use, progress), waiting_answers(marks)
        with in_use.noted():
            sheets.write_pending(queue, history.latest)
        notes = print_feedback(folder, marks, in_use, progress) if pdf else []
        return Graded(
            marks,
            history,
            decided=decided,
            changes=records.issue_totals(marks.totals),
            written=written,
            to_mark=sheets.to_mark,
            set_aside=[*sheets.problems, *in_use.problems],
            notes=[*sheets.notes, *notes],
        )

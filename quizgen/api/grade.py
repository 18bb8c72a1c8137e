"""Records submissions, then marks all that an exam's folder holds."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from quizgen.api.arguments import Progress, StrPath, no_progress
from quizgen.api.doubts import how_to_void, unsettled
from quizgen.api.hand_ins import collect_if_sat
from quizgen.api.receiving import with_other_files
from quizgen.api.regrade import Graded, regrade
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.arrivals import STRAY
from quizgen.files.records import Records
from quizgen.files.submissions import Intake, read_submissions
from quizgen.grading.marking import mark_submission
from quizgen.grading.marks import ClassMarks
from quizgen.language import Message, join_messages

_NO_PDF = Message("A file with no student ID gets no PDF.", "没有学号的答题文件不生成 PDF。")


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
    intake = with_other_files(intake, exam_folder, exam, progress)
    first = intake.received[0].submission if intake.received else None
    if first and not (first.student or first.enclosure):
        history = records.history()
        alone = mark_submission(exam, first, history.decisions)
        marks = ClassMarks(exam, (alone,))
        notes = [*intake.notes, *[_NO_PDF] * pdf]
        return Graded(marks, history, is_alone=True, set_aside=intake.set_aside, notes=notes)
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
    files = (path for path in answer_file.parent.glob("*") if not STRAY.fullmatch(path.name))
    others = [path for path in files if path.suffix not in (".pdf", ".html")]
    return [answer_file] if others == [answer_file] else []


def record_and_mark(
    folder: ExamFolder, exam: Exam, intake: Intake, progress: Progress, pdf: bool = False
) -> Graded:
    recorded = Records(folder.records).add_submissions(intake.received)
    graded = regrade(folder, exam, progress=progress, pdf=pdf)
    intake = unsettled(intake, recorded, graded.history, graded.marks)
    return replace(
        graded,
        received=len(intake.received),
        recorded=recorded,
        set_aside=[*intake.set_aside, *graded.set_aside],
        notes=[*intake.notes, *how_to_void(recorded, graded.history), *graded.notes],
    )

"""Who needs a paper when more are added to an exam, what that outdates, and what an interruption leaves."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from quizgen.api.arguments import Progress
from quizgen.api.rekeying import update_keys
from quizgen.exam.model import Exam, Paper, Student
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.intake.identity import Register
from quizgen.files.outdated import KEY_SUFFIXES, OUTDATED, note_addition, outdated_exports
from quizgen.files.records import Records
from quizgen.language import Message
from quizgen.render.printing import Printer

NOTHING_TO_ADD = Message(
    "there is nothing to add: name a student who has no paper yet. For a make-up exam with new numbers, "
    "add an unnamed paper with `--spares 1`",
    "没有需要添加的试卷：请指定还没有试卷的学生。补考要换一套数字时，请用 `--spares 1` 添加不记名的试卷",
)


def without_papers(exam: Exam, listed: Sequence[Student]) -> tuple[list[Student], list[str]]:
    """A roster that a spreadsheet saved again has `731` for `00731`, who must not get a second paper."""
    register, students = Register(exam), {student.id: student for student in listed}
    # If both spellings are listed, they are two students.
    known = {
        name: [other for other in register.listed_as(name) if other == name or other not in students]
        for name in students
    }
    notes: list[str] = [
        Message(
            f"{name} is taken as {' or '.join(fitting)}, who has a paper",
            f"学号 {name} 已按 {' 或 '.join(fitting)} 处理，该生已有试卷",
        )
        for name, fitting in known.items()
        if fitting and fitting != [name]
    ]
    return [student for student in students.values() if not known[student.id]], notes


@contextmanager
def under_way(folder: ExamFolder, spares: int) -> Iterator[tuple[Exam, list[Paper]]]:
    """The exam, and the spares that an interrupted request for as many has added to it.

    Spares have no names to be known by, so a file holds the count of papers until the request is through.
    """
    exam, marker = folder.outline(), folder.root / f".adding-{spares}-spares"
    if spares and not marker.exists():
        for other in folder.root.glob(".adding-*-spares"):
            other.unlink()
        write_whole(marker, b"%d" % len(exam.papers))
    since = exam.papers[int(marker.read_bytes()) :] if spares else ()
    yield exam, [paper for paper in since if not paper.student]
    marker.unlink(missing_ok=True)


def notes_on(begun: Sequence[Paper], spares: int) -> list[str]:
    note = Message(
        f"an interrupted run had added {len(begun)} of these {spares} spares, so only the rest are new",
        f"上次中断前已添加这 {spares} 份备用卷中的 {len(begun)} 份，本次只补齐其余的",
    )
    return [note] if begun else []


def unfinished_papers(
    folder: ExamFolder, exam: Exam, listed: Sequence[Student], spares: Sequence[Paper]
) -> list[Paper]:
    """Of these students' papers and these spares, those that a killed run recorded but did not write."""
    if not exam.has_sheets:
        return []
    from quizgen.api.sheets import is_unfinished

    ids = {student.id for student in listed}
    named = (paper for student, paper in exam.papers_by_student.items() if student in ids)
    return [paper for paper in (*named, *spares) if is_unfinished(folder, paper)]


def outdate_exports(folder: ExamFolder, exam: Exam, added: Sequence[Paper]) -> None:
    """Ahead of the papers, so that whichever command comes next puts away the exports that lack them."""
    if added and folder.exports.is_dir():  # Reading the history takes time in a large class.
        history = Records(folder.records).history()
        note_addition(folder, exam, history, has_students=any(paper.student for paper in added))


def finish(folder: ExamFolder, exam: Exam, progress: Progress, printer: Printer | None) -> list[str]:
    """Brings the keys and the exports up to date. Returns any notes."""
    with update_keys(folder, exam, progress, printer) as upkeep:
        if folder.exports.is_dir():
            upkeep.retire(outdated_exports(folder, Records(folder.records).history()))
    return upkeep.problems + upkeep.notes


@contextmanager
def without_strays(folder: ExamFolder, added: Sequence[Paper]) -> Iterator[None]:
    """A paper that exam.json lacks can't be graded, and its files would pass for the next one's of its ID."""
    ids = {paper.id for paper in added}
    _remove_files(folder, ids)
    try:
        yield
    except BaseException:
        _remove_files(folder, ids - folder.outline().papers_by_id.keys())
        raise


def _remove_files(folder: ExamFolder, paper_ids: set[str]) -> None:
    for path in (*folder.handout.glob("*"), *folder.keys.glob("*"), *folder.blanks.glob("*")):
        name, _, suffix = path.name.partition(".")
        if name in paper_ids and suffix.removesuffix(OUTDATED) in KEY_SUFFIXES:
            path.unlink()

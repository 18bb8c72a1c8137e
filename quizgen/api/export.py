"""Writes an exam, or its marks, in a form that a print shop or a learning platform takes."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from quizgen.api.arguments import Names, Progress, StrPath, names_in, no_progress
from quizgen.api.hand_ins import collect_if_sat
from quizgen.api.rekeying import update_keys
from quizgen.api.upkeep import Upkeep
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.exports.formats import format_named, formats
from quizgen.files.exports.job import File, Job
from quizgen.files.exports.variants import MAX_VARIANTS
from quizgen.files.folder import ExamFolder, read_only, write_whole
from quizgen.files.outdated import INCOMPLETE, LASTING, PICKED, export_edition, note_exports
from quizgen.files.records import Records
from quizgen.language import Language, Message
from quizgen.render.layout import Layout, PageForm, Size
from quizgen.render.printing import Printer

_DOCUMENTS = {".xlsx", ".xlsm", ".xls", ".ods", ".et", ".docx", ".doc", ".odt", ".wps", ".pdf"}
_GOES_ON = Message(
    "the finished papers are kept, and the same command goes on from there",
    "已完成的试卷会保留，再次运行同一命令即可继续",
)


@dataclass(frozen=True)
class Exported:
    files: Mapping[Path, str]
    """Each file that was written, and what it holds. The first is the one that `out` names."""
    notes: Sequence[str]
    """What the format could not carry, who was left blank, and what to do next."""
    set_aside: Sequence[str]
    language: Language
    """The exam's."""


def export(
    folder: StrPath,
    format: str,
    *,
    out: StrPath | None = None,
    papers: Names = (),
    size: Size | None = None,
    form: PageForm | None = None,
    style: StrPath | None = None,
    answer_sheet: bool = False,
    variants: int | None = None,
    progress: Progress = no_progress,
    exam: Exam | None = None,
) -> Exported:
    """Takes the options of `quizgen export`. `exam` is the folder's own, if it has been read already."""
    picked = names_in(papers)
    options = {"papers": picked, "size": size, "form": form, "style": style, "answer-sheet": answer_sheet}
    _check_options(format, options | {"variants": variants is not None})
    if variants is not None and not 1 <= variants <= MAX_VARIANTS:
        raise QuizgenError(
            f"a question is exported in 1 to {MAX_VARIANTS:,} variants, not {variants}",
            f"每道题可导出 1 至 {MAX_VARIANTS:,} 个变体，不能是 {variants} 个",
        )
    exam_folder = ExamFolder(Path(folder))
    if out is not None:
        _check_destination(Path(out))
        _check_suffix(Path(out), format)
    notes = _add_sheets(exam_folder, picked, progress) if answer_sheet else []
    notes += collect_if_sat(exam_folder)[1]
    exam = exam_folder.load() if exam is None or answer_sheet else exam
    if exam_folder.results.exists():
        Records(exam_folder.records).create()  # It refuses if they are lost, and any corrections with them.
    with exam_folder.locked() if exam_folder.records.exists() else nullcontext():
        upkeep = update_keys(exam_folder, exam, progress)
    own = exam_folder.layout(exam)
    layout = Layout(size or own.size, form or own.form, Path(style) if style else own.style)
    job = Job(
        exam_folder, exam, layout, own, picked, variants, progress, has_current_keys=not upkeep.problems
    )
    built = format_named(format).build(job)
    paths = [exam_folder.exports / file.name for file in built.files]
    if out is not None:
        paths = [Path(out), *(Path(out).with_name(f"{Path(out).stem}-{path.name}") for path in paths[1:])]
    for path in paths:
        _check_destination(path)
    written = dict(zip(paths, built.files, strict=True))
    _write(job, {path.resolve(): file for path, file in written.items()}, format, upkeep)
    meanings = {path: file.meaning for path, file in written.items()}
    return Exported(
        meanings, [*notes, *upkeep.notes, *built.notes], [*upkeep.problems, *built.set_aside], exam.language
    )


def _write(job: Job, files: Mapping[Path, File], format: str, upkeep: Upkeep) -> None:
    """Only those in exports/ are looked after."""
    folder, edition = job.folder, export_edition(job.history, of_marks=format_named(format).is_gradebook)
    own = {path: file for path, file in files.items() if path.parent == folder.exports.resolve()}
    with folder.locked() if own else nullcontext():
        now = export_edition(Records(folder.records).without_submissions(), of_marks=False)
        if now != export_edition(job.history, of_marks=False) or folder.has_more_papers(job.exam):
            raise QuizgenError(
                "a key was changed or a paper added meanwhile, so nothing was written; export again",
                "导出期间答案有改动或添加了试卷，因此未写入文件；请重新导出",
            )
        for path, file in files.items():
            if path not in own:
                write_whole(path, file.content)
                continue
            note_exports(folder, {path.name: INCOMPLETE})
            upkeep.write(folder.exports / path.name, file.content)
            kind = PICKED * bool(job.papers)
            note_exports(folder, {path.name: kind + (LASTING if file.is_lasting else edition)})


def _add_sheets(folder: ExamFolder, names: Sequence[str], progress: Progress) -> list[str]:
    """Prints again, with an answer sheet, each of these papers that lacks one. Returns any notes."""
    from quizgen.api import sheets
    from quizgen.files.exports.formats.pdf import papers_named

    with folder.locked(), Printer() as printer, Upkeep(folder) as upkeep:
        exam = folder.load()
        named = papers_named(folder, exam, names)
        papers = [paper for paper in named if not paper.sheet or sheets.is_unfinished(folder, paper)]
        for paper in papers:
            upkeep.keep_if_changed(folder.handout / f"{paper.id}.pdf")
            upkeep.keep_if_changed(folder.keys / f"{paper.id}.pdf")
            upkeep.keep_if_changed(folder.keys / f"{paper.id}.sheet.pdf")
        try:
            return upkeep.notes + sheets.issue(folder, exam, papers, printer, progress)[1]
        except KeyboardInterrupt as interruption:
            interruption.add_note(_GOES_ON)
            raise


def _check_options(format: str, options: Mapping[str, object]) -> None:
    taken = format_named(format).options
    for option, value in options.items():
        if value and option not in taken:
            takers = [name for name, other in formats().items() if option in other.options]
            raise QuizgenError(
                f"--{option} goes with --format {' or '.join(takers)}, not {format}",
                f"--{option} 只适用于 --format {' 或 '.join(takers)}，不适用于 {format}",
            )


def _check_suffix(path: Path, format: str) -> None:
    """No program could open the file, and it would take the place of a workbook or a document."""
    due = "." + format_named(format).file_type.lower()
    if path.suffix.lower() in _DOCUMENTS - {due}:
        raise QuizgenError(
            f"--format {format} writes a {due} file, so it can't be named {path.name}",
            f"--format {format} 导出的是 {due} 文件，不能命名为 {path.name}",
        )


def _check_destination(path: Path) -> None:
    """An export never replaces a file of any exam, nor lands among what students or markers are given."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise QuizgenError(
            f"{path} is not a file; name the file to write", f"{path} 不是文件；请给出要写入的文件名"
        )
    if problem := read_only(target):
        raise QuizgenError(problem)
    for inner in (target, *target.parents):
        folder = ExamFolder(inner.parent)
        kept = (
            folder.exam_file,
            folder.paper_list,
            folder.records,
            folder.sitting,
            folder.links,
            folder.server,
            folder.key_editions,
            folder.export_editions,
            folder.written,
        )
        filled = folder.style, folder.handout, folder.keys, folder.blanks, folder.results, folder.marking
        # Some file systems ignore case, and SQLite keeps a journal beside its file.
        name = inner.name.casefold().removesuffix("-journal").removesuffix("-wal").removesuffix("-shm")
        if name in (".lock", *(own.name for own in (*kept, *filled))) and folder.exam_file.is_file():
            raise QuizgenError(
                f"{inner} belongs to the exam, so nothing is exported there; use {folder.exports}, "
                "or a place outside the exam's folder",
                f"{inner} 是考试自身的文件，不能导出到这里；请改用 {folder.exports}，或考试文件夹以外的位置",
            )

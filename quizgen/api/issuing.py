"""Writes an exam's papers, keys and answer files into its folder."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from quizgen.api.arguments import Progress, StrPath
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper
from quizgen.files.answer_file import blank_answer_file, filled_answer_file
from quizgen.files.folder import ExamFolder, new_folder, write_whole
from quizgen.files.roster import paper_list
from quizgen.render import fonts
from quizgen.render.layout import Layout
from quizgen.render.press import PangoMissing
from quizgen.render.printing import Printer, print_papers

_STYLE_FILES = ("logo.*", "header.html", "style.css", "fonts/*")


@contextmanager
def new_exam_folder(exam: Exam, out: StrPath | None, style: Path | None) -> Iterator[tuple[ExamFolder, Path]]:
    """The folder to write in, and where it will be once it is whole."""
    destination = Path(out or Path("out", exam.id))
    with new_folder(destination) as folder:
        if style:
            _copy_style(style, folder.style)
        yield folder, destination


def layout_of(folder: ExamFolder, exam: Exam) -> Layout:
    return Layout(exam.page_size, exam.page_form, folder.style if folder.style.is_dir() else None)


def issue(
    folder: ExamFolder, exam: Exam, papers: Sequence[Paper], printer: Printer | None, progress: Progress
) -> list[str]:
    """Returns any notes."""
    notes = _print(folder, exam, papers, printer, progress) if printer else []
    _finish(folder, exam, papers)
    return notes


def issue_with_sheets(
    folder: ExamFolder, exam: Exam, papers: Sequence[Paper], printer: Printer | None, progress: Progress
) -> tuple[Exam, list[str]]:
    """Returns the exam, which now holds the positions on these papers' answer sheets, and any notes."""
    if printer is None:
        raise QuizgenError("an answer sheet exists only as a PDF, so it can't be made with --no-pdf")
    exam, notes = _print_with_sheets(folder, exam, papers, printer, progress)
    _finish(folder, exam, papers)
    return exam, notes


def _finish(folder: ExamFolder, exam: Exam, papers: Sequence[Paper]) -> None:
    """Writes exam.json last, so that it never lists a paper whose files are missing."""
    for paper in papers:
        blank, filled = blank_answer_file(exam, paper), filled_answer_file(exam, paper)
        _write(folder, paper.id, ".txt", blank.encode(), filled.encode())
    write_whole(folder.paper_list, paper_list(exam))
    folder.save(exam)


def add_sheets(folder: ExamFolder, progress: Progress) -> list[str]:
    """Prints again, with an answer sheet, each paper that has none. Returns any notes."""
    with folder.locked(), Printer() as printer:
        exam = folder.load()
        papers = [paper for paper in exam.papers if not paper.sheet]
        exam, notes = _print_with_sheets(folder, exam, papers, printer, progress)
        folder.save(exam)
    return notes


def _print_with_sheets(
    folder: ExamFolder, exam: Exam, papers: Sequence[Paper], printer: Printer, progress: Progress
) -> tuple[Exam, list[str]]:
    from quizgen.render.sheet.plan import kinds_too_long
    from quizgen.render.sheet.printing import print_with_sheets

    printed = {paper.id: paper for paper in exam.papers}
    for done, one in enumerate(print_with_sheets(exam, papers, layout_of(folder, exam), printer), 1):
        _write(folder, one.paper.id, ".pdf", one.handout, one.key)
        (folder.keys / f"{one.paper.id}.sheet.pdf").write_bytes(one.key_sheet)
        printed[one.paper.id] = one.paper
        progress("Printing", done, len(papers))
    notes = [
        f"A `{kind}` key doesn't fit the cells, so that kind is answered in frames and marked by hand."
        for kind in sorted({kind for paper in papers for kind in kinds_too_long(paper)})
    ]
    return replace(exam, papers=tuple(printed.values())), notes + _boxed_names(folder, exam, papers)


def _print(
    folder: ExamFolder, exam: Exam, papers: Sequence[Paper], printer: Printer, progress: Progress
) -> list[str]:
    layout = layout_of(folder, exam)
    try:
        printed = print_papers(
            exam, papers, layout, lambda done: progress("Printing", done, len(papers)), printer
        )
        for paper_id, handout, key in printed:
            _write(folder, paper_id, ".pdf", handout, key)
    except PangoMissing as missing:
        from quizgen.render.pages import key_html, paper_html
        from quizgen.render.pdf import standalone

        for paper in papers:
            pages = (
                standalone(page(exam, paper, layout), layout).encode() for page in (paper_html, key_html)
            )
            _write(folder, paper.id, ".html", *pages)
        return [f"{missing}\nUntil then, the pages are HTML files: open one in a browser and print it."]
    return _boxed_names(folder, exam, papers)


def _boxed_names(folder: ExamFolder, exam: Exam, papers: Sequence[Paper]) -> list[str]:
    style = layout_of(folder, exam).style
    return [
        f"No font has {', '.join(map(fonts.describe, absent))} in the name of {paper.student.id} "
        f"{paper.student.name}, so {paper.id} shows □ there. Write it in by hand, or put a font that has it "
        "in the `fonts` folder of a --style folder."
        for paper in papers
        if paper.student and (absent := fonts.missing(paper.student.name, style))
    ]


def _write(folder: ExamFolder, paper_id: str, suffix: str, handout: bytes, key: bytes) -> None:
    for directory, content in ((folder.handout, handout), (folder.keys, key)):
        directory.mkdir(exist_ok=True)
        (directory / (paper_id + suffix)).write_bytes(content)


def _copy_style(source: Path, copy: Path) -> None:
    for path in (*source.iterdir(), *source.glob("*/*")):
        within = path.relative_to(source)
        if path.is_file() and any(Path("/", str(within).lower()).match(f"/{name}") for name in _STYLE_FILES):
            (copy / within).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy / within)

"""Writes an exam's papers, keys and answer files into its folder."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from quizgen.api.arguments import PRINTING, Progress, StrPath
from quizgen.api.upkeep import Upkeep
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper
from quizgen.files.answer_file import blank_answer_file, filled_answer_file
from quizgen.files.folder import ExamFolder, new_folder
from quizgen.files.outdated import first_key
from quizgen.files.roster import paper_list
from quizgen.files.written import Written
from quizgen.language import Message
from quizgen.render import fonts
from quizgen.render.press import PangoMissing
from quizgen.render.printing import Printer, print_papers

_FROM_A_BROWSER = Message(
    "\nUntil then, the pages are HTML files: open one in a browser and print it.",
    "\n在此之前，试卷和答案为 HTML 文件，请用浏览器打开后打印。",
)
_STYLE_FILES = ("logo.*", "header.html", "style.css", "fonts/*")


@contextmanager
def new_exam_folder(exam: Exam, out: StrPath | None, style: Path | None) -> Iterator[tuple[ExamFolder, Path]]:
    """The folder to write in, and where it will be once it is whole."""
    destination = Path(out or Path("out", exam.id))
    with new_folder(destination) as folder:
        if style:
            _copy_style(style, folder.style)
        yield folder, destination


def issue(
    folder: ExamFolder, exam: Exam, papers: Sequence[Paper], printer: Printer | None, progress: Progress
) -> list[str]:
    """Returns any notes."""
    notes = _print(folder, exam, papers, printer, progress) if printer else []
    _finish(folder, exam, papers)
    return notes


def keep_paper_list(folder: ExamFolder, exam: Exam) -> list[str]:
    """Before papers are added, in case the teacher has added to the list. Returns any notes."""
    upkeep = Upkeep(folder)
    upkeep.keep_if_changed(folder.paper_list, unless=paper_list(exam))
    return upkeep.notes


def _finish(folder: ExamFolder, exam: Exam, papers: Sequence[Paper]) -> None:
    """Writes exam.json last, so that it never lists a paper whose files are missing."""
    files = {
        paper.id: (blank_answer_file(exam, paper).encode(), filled_answer_file(exam, paper).encode())
        for paper in papers
    }
    written = Written(folder)
    written.log({folder.keys / f"{name}.txt": key for name, (_, key) in files.items()})
    for name, (blank, key) in files.items():
        _write(folder, name, ".txt", blank, key)
    written.write(folder.paper_list, paper_list(exam))
    folder.save(exam)


def _print(
    folder: ExamFolder, exam: Exam, papers: Sequence[Paper], printer: Printer, progress: Progress
) -> list[str]:
    layout = folder.layout(exam)
    try:
        printed = print_papers(
            exam, papers, layout, lambda done: progress(PRINTING, done, len(papers)), printer
        )
        for paper_id, handout, key in printed:
            _write(folder, paper_id, ".pdf", handout, key)
    except PangoMissing as missing:
        from quizgen.render.pages import key_html, paper_html
        from quizgen.render.pdf import standalone

        written = Written(folder)
        for paper in papers:
            handout, key = (
                standalone(page(exam, paper, layout), layout).encode() for page in (paper_html, key_html)
            )
            written.log({folder.keys / f"{paper.id}.html": key})
            _write(folder, paper.id, ".html", handout, key)
        return [missing.message + _FROM_A_BROWSER]
    return boxed_names(folder, exam, papers)


def boxed_names(folder: ExamFolder, exam: Exam, papers: Sequence[Paper]) -> list[str]:
    style = folder.layout(exam).style
    return [
        Message(
            f"No font has {absent} in the name of {who.id} {who.name}, so {paper.id} shows □ there. "
            "Write it in by hand, or put a font that has it in the `fonts` folder of a --style folder.",
            f"{who.id} {who.name} 的姓名中，{absent} 不在任何字体中，试卷 {paper.id} 上显示为 □。"
            "请手写补上，或把含有该字的字体放入 --style 文件夹的 `fonts` 子文件夹。",
        )
        for paper in papers
        if (who := paper.student)
        and (absent := ", ".join(map(fonts.describe, fonts.missing(who.name, style))))
    ]


def _write(folder: ExamFolder, paper_id: str, suffix: str, handout: bytes, key: bytes) -> None:
    name = paper_id + suffix
    for path, content in ((folder.handout / name, handout), (first_key(folder, name), key)):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)


def _copy_style(source: Path, copy: Path) -> None:
    if not source.is_dir():
        raise QuizgenError("there is no such style folder", "找不到该样式文件夹", at=str(source))
    for path in (*source.iterdir(), *source.glob("*/*")):
        within = path.relative_to(source)
        if path.is_file() and any(Path("/", str(within).lower()).match(f"/{name}") for name in _STYLE_FILES):
            (copy / within).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy / within)

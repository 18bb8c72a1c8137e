"""Gives a paper that is printed after a correction its corrected key."""

from collections.abc import Sequence
from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper
from quizgen.files.answer_file import filled_answer_file
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.records import Records
from quizgen.grading.revision import revise
from quizgen.render.pages import key_html
from quizgen.render.pdf import standalone
from quizgen.render.printing import Printer, print_documents
from quizgen.render.sheet.document import sheet_html


def _revised(folder: ExamFolder, exam: Exam, papers: Sequence[Paper]) -> Exam:
    return revise(
        replace(exam, papers=tuple(papers)), Records(folder.records).without_submissions().decisions
    ).exam


def check_solvable(folder: ExamFolder, exam: Exam, papers: Sequence[Paper]) -> None:
    """Before they are added, since one paper that a correction fails on would stop all grading."""
    try:
        _revised(folder, exam, papers)
    except QuizgenError as error:
        raise QuizgenError(
            f"a corrected template fails on a new paper's numbers, so none is added; "
            f"correct it again: {error}",
            f"更正后的模板无法按新试卷的数据求解，因此未添加试卷；请重新更正：{error.phrase.zh}",
        ) from None


def correct_keys(folder: ExamFolder, exam: Exam, papers: Sequence[Paper], printer: Printer | None) -> None:
    """Replaces their files in keys/. exam.json keeps the first keys, so that a correction can be undone."""
    revised, layout = _revised(folder, exam, papers), folder.layout(exam)
    pages = {}
    for paper in (new for old, new in zip(papers, revised.papers, strict=True) if new != old):
        write_whole(folder.keys / f"{paper.id}.txt", filled_answer_file(revised, paper).encode())
        if (unprinted := folder.keys / f"{paper.id}.html").exists():
            write_whole(unprinted, standalone(key_html(revised, paper, layout), layout).encode())
        if (key := folder.keys / f"{paper.id}.pdf").exists():
            pages[key] = key_html(revised, paper, layout)
        if paper.sheet:
            pages[folder.keys / f"{paper.id}.sheet.pdf"] = sheet_html(revised, paper, layout, is_key=True)
    if pages:
        for path, pdf in zip(pages, print_documents(pages.values(), layout, printer=printer), strict=True):
            write_whole(path, pdf)

"""The printed documents, as HTML for `quizgen.render.pdf` or `quizgen.render.printing`."""

from quizgen.exam.model import Exam, Paper
from quizgen.render.layout import Layout
from quizgen.render.pages import front, tables
from quizgen.render.pages.templating import fill
from quizgen.render.plain_text import plain_text

__all__ = ["key_html", "markers_key_html", "page_numbers_html", "paper_html", "preview_html"]


def paper_html(exam: Exam, paper: Paper, layout: Layout, code: str = "") -> str:
    """A paper with an answer sheet carries a `code`: a picture by which scans of it are passed over.

    It has no answer spaces, since nobody would read them.
    """
    header, rules = front.own_header(exam, paper, layout), front.rules(exam, paper, has_sheet=bool(code))
    return fill(
        "paper",
        exam,
        layout,
        paper=paper,
        sections=front.sections(exam, paper),
        own_header=header,
        rules=rules,
        code=code,
    )


def key_html(exam: Exam, paper: Paper, layout: Layout) -> str:
    """A table of answers, then the worked solutions."""
    table = tables.answer_table(paper, layout)
    return fill("key", exam, layout, paper=paper, sections=front.sections(exam, paper), table=table)


def preview_html(exam: Exam, layout: Layout, solutions: bool = True) -> str:
    """Every paper's questions, with their solutions or their answer spaces, for authors."""
    return fill("preview", exam, layout, solutions=solutions)


def markers_key_html(exam: Exam, layout: Layout, *, is_piece: bool = False) -> str:
    """Question by question, every paper's answer. A piece of a longer one has no page numbers."""
    slots = tables.across_papers(exam, layout)
    return fill("markers_key", exam, layout, slots=slots, is_piece=is_piece, plain_text=plain_text)


def page_numbers_html(exam: Exam, layout: Layout, count: int) -> str:
    """Pages with nothing but their numbers, for a document that was printed in pieces."""
    return fill("page_numbers", exam, layout, count=count)

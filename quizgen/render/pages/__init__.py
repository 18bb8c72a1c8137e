"""The printed documents, as HTML for `quizgen.render.pdf` or `quizgen.render.printing`."""

from quizgen.exam.model import Exam, Paper
from quizgen.render.layout import Layout
from quizgen.render.pages import front, tables
from quizgen.render.pages.templating import fill

__all__ = ["key_html", "markers_key_html", "paper_html", "preview_html"]


def paper_html(exam: Exam, paper: Paper, layout: Layout, code: str = "") -> str:
    """A paper with an answer sheet carries a `code`: a picture by which scans of it are passed over.

    It has no answer spaces, since nobody would read them.
    """
    header, rules = front.own_header(exam, paper, layout), front.rules(paper, has_sheet=bool(code))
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


def preview_html(exam: Exam, layout: Layout) -> str:
    """Every paper's questions with their solutions, for authors."""
    return fill("preview", exam, layout)


def markers_key_html(exam: Exam, layout: Layout) -> str:
    """Question by question, every paper's answer."""
    return fill("markers_key", exam, layout, slots=tables.across_papers(exam, layout))

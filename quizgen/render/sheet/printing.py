"""Prints papers together with their answer sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import groupby

from pikepdf import ObjectStreamMode, Pdf

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper
from quizgen.exam.sheet import Code
from quizgen.render import pages
from quizgen.render.layout import Layout
from quizgen.render.printing import Printer, print_documents
from quizgen.render.sheet.document import measured, sheet_html
from quizgen.render.sheet.drawings import qr_code


@dataclass(frozen=True)
class Printed:
    paper: Paper
    """With the positions on its sheet."""
    handout: bytes
    sheet: bytes
    key: bytes
    key_sheet: bytes


def print_with_sheets(
    exam: Exam, papers: Sequence[Paper], layout: Layout, printer: Printer
) -> Iterator[Printed]:
    def documents(paper: Paper) -> Iterator[str]:
        yield pages.key_html(exam, paper, layout)
        yield from _handout_html(exam, paper, layout)
        yield sheet_html(exam, paper, layout, is_key=True)

    printed = printer.print_sets(map(documents, papers), layout)
    for paper, (key, questions, sheet, key_sheet) in zip(papers, printed, strict=True):
        yield Printed(_with_positions(paper, sheet), _joined(questions, sheet), sheet, key, key_sheet)


def reprint_handouts(
    exam: Exam, papers: Sequence[Paper], layout: Layout, printer: Printer
) -> Iterator[bytes]:
    """Each paper, with its answer sheet if it has one."""
    for has_sheet, grouped in groupby(papers, lambda paper: bool(paper.sheet)):
        run = list(grouped)
        if not has_sheet:
            yield from print_documents(
                (pages.paper_html(exam, p, layout) for p in run), layout, None, printer
            )
            continue
        sets = (_handout_html(exam, paper, layout) for paper in run)
        for paper, (questions, sheet) in zip(run, printer.print_sets(sets, layout), strict=True):
            _with_positions(paper, sheet)
            yield _joined(questions, sheet)


def _with_positions(paper: Paper, sheet: bytes) -> Paper:
    """Refuses to move the boxes of a sheet that may have been handed out."""
    positions = measured(paper, sheet)
    if paper.sheet and positions != paper.sheet:
        raise QuizgenError(
            f"the answer sheet of {paper.id} would not come out as it first did, so its scans "
            "could not be read; print the PDF in handout/"
        )
    return replace(paper, sheet=positions)


def _handout_html(exam: Exam, paper: Paper, layout: Layout) -> tuple[str, str]:
    code = qr_code(Code(exam.id, 0))
    return pages.paper_html(exam, paper, layout, code), sheet_html(exam, paper, layout)


def _joined(questions: bytes, sheet: bytes) -> bytes:
    """The sheet starts on paper of its own when both sides are printed."""
    out = BytesIO()
    with Pdf.open(BytesIO(questions)) as handout, Pdf.open(BytesIO(sheet)) as added:
        if len(handout.pages) % 2:
            _, _, width, height = map(float, handout.pages[0].mediabox.as_list())
            handout.add_blank_page(page_size=(width, height))
        handout.pages.extend(added.pages)
        handout.save(out, deterministic_id=True, object_stream_mode=ObjectStreamMode.generate)
    return out.getvalue()

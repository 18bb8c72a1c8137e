"""The answer sheet as HTML, and where its boxes came out in the PDF."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import chain, repeat

from pikepdf import NameTree, Pdf

from quizgen.exam import sheet
from quizgen.exam.model import Exam, Paper
from quizgen.exam.sheet import Box, Code, Field, SheetPage
from quizgen.render import style
from quizgen.render.layout import Layout
from quizgen.render.pages.templating import Page, fill
from quizgen.render.sheet import drawings, plan
from quizgen.render.sheet.plan import PlannedPage, Row


def sheet_html(exam: Exam, paper: Paper, layout: Layout, *, is_key: bool = False) -> str:
    pages = plan.plan(paper)
    return fill(
        "sheet",
        exam,
        layout,
        paper=paper,
        is_key=is_key,
        pages=pages,
        headings_aside=_headings_aside(paper, pages),
        codes=[drawings.qr_code(Code(paper.id, number)) for number in range(1, len(pages) + 1)],
        pictures=lambda row: _pictures(row, Page(exam, layout), is_key),
        student_pictures=_student_pictures(pages[0].student, _key_student(paper) if is_key else ""),
        css=style.shipped_css("sheet"),
        draw=drawings,
        plan=plan,
        sheet=sheet,
    )


def _headings_aside(paper: Paper, pages: Sequence[PlannedPage]) -> list[bool]:
    """Over a grid or a frame, "Correction" would say to leave half of it empty.

    A sheet that was printed keeps its headings, since on a scan any ink that its blank lacks is writing.
    """
    if len(paper.sheet) == len(pages):
        return [page.is_heading_aside for page in paper.sheet]
    return [bool(page.first_pair) and not all(row.is_pair for row in page.rows) for page in pages]


def _pictures(row: Row, page: Page, is_key: bool) -> list[str]:
    texts = (
        plan.written_key(row.part) if is_key and row.way != "frame" and not row.part.is_unanswerable else []
    )
    written = zip(row.boxes, chain(texts, repeat("")), strict=False)
    if row.way == "bubbles":
        letters = plan.letters_of(row.part.form)
        is_truefalse = row.part.form.kind == "truefalse"
        shown = (page.say("sheet_true"), page.say("sheet_false")) if is_truefalse else tuple(letters)
        return [drawings.bubbles(box, tuple(map(letters.index, text)), shown) for box, text in written]
    return [drawings.cells(box, text) for box, text in written]


def _key_student(paper: Paper) -> str:
    """An ID that no student has, and that differs from paper to paper."""
    return "99999" + paper.id.rpartition("-")[2]


def _student_pictures(boxes: Sequence[Box], student: str) -> list[str]:
    return [drawings.cells(box, student) for box in boxes[:1]] + [
        drawings.bubbles(box, tuple(at for at, written in enumerate(student) if int(written) == digit))
        for digit, box in enumerate(boxes[1:])
    ]


def measured(paper: Paper, pdf: bytes) -> tuple[SheetPage, ...]:
    """Each box of the template has an `id`, and the PDF records the top left corner of each."""
    with Pdf.open(BytesIO(pdf)) as document:
        anchors = NameTree(document.Root.Names.Dests).items()
        corners = {name: (float(place[2]), float(place[3])) for name, place in anchors}

    def placed(page: int, name: str, boxes: Iterable[Box]) -> tuple[Box, ...]:
        left, top = corners[f"frame-{page}"]
        found = ((box, *corners[f"{name}-{index}"]) for index, box in enumerate(boxes))
        return tuple(
            box._replace(x=round(x - left + drawings.BLEED, 1), y=round(top - y + drawings.BLEED, 1))
            for box, x, y in found
        )

    pages = plan.plan(paper)
    return tuple(
        SheetPage(
            tuple(
                Field(row.part.label, row.way, placed(number, f"part-{row.part.label}", row.boxes))
                for row in page.rows
            ),
            placed(number, f"student-{number}", page.student),
            is_aside,
        )
        for number, (page, is_aside) in enumerate(zip(pages, _headings_aside(paper, pages), strict=True), 1)
    )

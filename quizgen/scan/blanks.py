"""Each page of an answer sheet as it was printed, for telling writing from print."""

from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock

import numpy as np
import pypdfium2

from quizgen.exam.model import Exam, Paper
from quizgen.exam.sheet import Code
from quizgen.files.folder import ExamFolder
from quizgen.files.pdfium import PDFIUM
from quizgen.render.press import PangoMissing
from quizgen.scan import locating
from quizgen.scan.sources import Grey

_KEPT = 8
"""A whole class may sit on copies of a few unnamed papers."""
_PRINTING = Lock()


class Blanks:
    """Several threads may share one."""

    def __init__(self, folder: ExamFolder, exam: Exam) -> None:
        self._folder, self._exam = folder, exam
        self.page = lru_cache(_KEPT)(self._page)

    def _page(self, code: Code) -> Grey | None:
        """As `straightened` would give it. None if its file is gone, and it can't be printed here either."""
        paper = self._exam.papers_by_id[code.paper]
        with suppress(OSError, pypdfium2.PdfiumError):
            blank = _drawn(self._folder.blanks / f"{paper.id}.pdf", code.page)
            if locating.sheet_code(blank) == code:
                return blank
        with suppress(PangoMissing):
            return _drawn(self._printed_again(paper), code.page)
        return None

    def _printed_again(self, paper: Paper) -> bytes:
        from quizgen.render.pdf import to_pdf
        from quizgen.render.sheet.document import sheet_html

        layout = self._folder.layout(self._exam)
        with _PRINTING:
            return to_pdf(sheet_html(self._exam, paper, layout), layout)


def _drawn(pdf: Path | bytes, number: int) -> Grey:
    """The frame is in the middle of the page, whatever the paper's size."""
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document, closing(document[number - 1]) as page:
        picture = page.render(locating.SCALE, grayscale=True, draw_annots=False).to_pil()
        left, top = ((whole - side) // 2 for whole, side in zip(picture.size, locating.SIZE, strict=True))
        return np.array(picture.crop((left, top, left + locating.SIZE[0], top + locating.SIZE[1])))

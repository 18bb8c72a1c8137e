"""From one page's image to what it holds."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import cv2

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper
from quizgen.exam.sheet import Code
from quizgen.files.folder import ExamFolder
from quizgen.grading.submission import Answer
from quizgen.scan import locating
from quizgen.scan.blanks import Blanks
from quizgen.scan.fields import Asked, Signature, read_fields, read_student
from quizgen.scan.sources import Grey, Place


class BadSheet(QuizgenError):
    """The page is an answer sheet, but can't be used."""


class NotRecognised(QuizgenError):
    """The page has no sign of any exam on it."""


@dataclass(frozen=True)
class ReadPage:
    paper: Paper
    number: int
    student: str | None
    """What an unnamed paper gives as its ID: "" if nothing, and None if it can't be read."""
    guesses: tuple[str, ...]
    """What that ID may be."""
    answers: dict[str, Answer]
    picture: str
    """The SHA-256 of the whole page, straightened."""
    place: Place

    @property
    def is_empty(self) -> bool:
        return self.student == "" and all(answer == Answer("") for answer in self.answers.values())


def is_whole(pile: Sequence[ReadPage]) -> bool:
    """Whether these are the pages of one paper's sheet, once each."""
    return sorted(page.number for page in pile) == list(range(1, len(pile[0].paper.sheet) + 1))


class PageReader:
    """Several threads may share one."""

    def __init__(self, folder: ExamFolder, exam: Exam) -> None:
        self._exam = exam
        self._blanks = Blanks(folder, exam)

    def read(self, image: Grey, place: Place) -> tuple[ReadPage, list[bytes]] | None:
        """The page and the pictures that it names, or None for a page of questions or a blank back."""
        if (found := locating.straightened(image)) is None:
            self._require_harmless(image, place)
            return None
        page = found.page
        if (code := locating.sheet_code(page)) is None:
            raise BadSheet(
                "this is an answer sheet, but its QR code can't be read; scan it again",
                "这是答题卡，但二维码无法识别；请重新扫描",
                at=place.name,
            )
        paper = self._paper(code, place)
        layout = paper.sheet[code.page - 1]
        asked = {part.label: Asked(part.form, part.is_vector) for part in paper.parts}
        written = read_fields(found, layout, asked, lambda: self._blanks.page(code))
        answers = {
            label: Answer(one.typed, one.doubt, _sha256(one.picture) if one.picture else None)
            for label, one in written.items()
        }
        student, guesses = read_student(page, layout.student) if layout.student else Signature()
        whole = _kept(page)
        pictures = [whole, *(one.picture for one in written.values() if one.picture)]
        return ReadPage(paper, code.page, student, guesses, answers, _sha256(whole), place), pictures

    def _paper(self, code: Code, place: Place) -> Paper:
        paper = self._exam.papers_by_id.get(code.paper)
        if paper is None or not 1 <= code.page <= len(paper.sheet):
            raise BadSheet(
                f"this sheet is for the paper {code.paper}, which is not of exam {self._exam.id}",
                f"这是试卷 {code.paper} 的答题卡，不属于考试 {self._exam.id}",
                at=place.name,
            )
        return paper

    def _require_harmless(self, image: Grey, place: Place) -> None:
        if locating.is_blank(image):
            return
        codes = locating.codes_in(image)
        if sheets := [code for code in codes if code.page]:
            raise BadSheet(
                f"this is page {sheets[0].page} of the answer sheet of {sheets[0].paper}, but "
                "its corner marks can't be found; scan it again, whole, flat and by itself",
                f"这是 {sheets[0].paper} 的答题卡第 {sheets[0].page} 页，但找不到四角的定位标记；"
                "请把整页放平，单独重新扫描",
                at=place.name,
            )
        if not codes:
            raise NotRecognised(
                "this page is not recognised; if it is an answer sheet, scan it again",
                "无法识别这一页；如果是答题卡，请重新扫描",
                at=place.name,
            )


def _kept(page: Grey) -> bytes:
    """Legible at about 100 dpi, in case something was written outside the boxes."""
    small = cv2.resize(page, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 60])[1].tobytes()


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()

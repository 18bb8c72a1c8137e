"""Tells what a file holds if it was not read cleanly as answer sheets: it may be someone's drawing."""

from enum import Enum, auto

from quizgen.errors import QuizgenError
from quizgen.files.intake.arrivals import Arrival
from quizgen.scan.locating import codes_in, is_blank, straightened
from quizgen.scan.sources import Grey, ScanFile

_MOST_PAGES = 40


class Page(Enum):
    SHEET = auto()
    QUESTIONS_OR_BLANK = auto()
    OTHER = auto()


def pages_in(scan: Arrival) -> set[Page]:
    """A long file is a class's pile and nobody's drawing, and is not gone through twice."""
    try:
        file = ScanFile.open(scan)
        return {Page.SHEET} if file.pages > _MOST_PAGES else set(map(_sort_of, file.images()))
    except QuizgenError:
        return {Page.OTHER}


def _sort_of(image: Grey | QuizgenError) -> Page:
    if isinstance(image, QuizgenError):
        return Page.OTHER
    if straightened(image):
        return Page.SHEET
    if is_blank(image):
        return Page.QUESTIONS_OR_BLANK
    if codes := codes_in(image):
        return Page.SHEET if any(code.page for code in codes) else Page.QUESTIONS_OR_BLANK
    return Page.OTHER

"""One student's marks, explained. It holds nothing of any other student."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from html import unescape
from io import BytesIO
from typing import BinaryIO, Literal

from quizgen import answers
from quizgen.answers.kinds.diagram import marked_figure
from quizgen.exam.model import LETTERS, Exam, content_digest
from quizgen.grading.decisions import digest
from quizgen.grading.marks import Mark, Outcome, StudentMarks
from quizgen.grading.recall import as_json
from quizgen.grading.statistics import mastery
from quizgen.render import figures, fonts, style
from quizgen.render.layout import Layout
from quizgen.render.pictures import for_reading
from quizgen.render.results.page import ResultsPage, design
from quizgen.workers.crew import Crew

Pictures = Callable[[str], bytes]
"""Gives a picture's file, from `Answer.picture`."""
Update = bytes | Literal["current", "anew"]
"""A page brought up to date, or word that it is so already, or that too little of it stands."""

_SECTION, _SECTION_END = b'<section data-edition="', b"</section>"
_LONE_FIGURE = re.compile(r"!\[[^\]]*\]\(figure:\d+\)")
_HEAD = 256
"""The bytes at the start of a page that hold its edition."""
_MOST_SECTIONS = 2000
_MASTERED = 0.8
_MOST_TOPICS = 6
_FEWEST_PAGES = 60
"""For a worker, which takes about as long to start as to set this many."""
_NARROW = 60
"""The longest answer or key, in characters, that is set in half the page's width."""
_STRIP = 3
"""A picture this many times as wide as it is tall, with a reading, is of an answer sheet's cells."""
_LONGEST_WHOLE = 12
"""In lines of about `_NARROW` characters. A longer answer may go on over the page."""


@dataclass(frozen=True)
class _Shown:
    """What the template shows of a mark."""

    mark: Mark
    typed: str
    is_withheld: bool
    key: str
    followed: str
    picture: bytes | None
    figure: str | None

    @property
    def status(self) -> str:
        return self.mark.waiver or self.mark.verdict.value

    @property
    def comment(self) -> str:
        """Beside a rubric, the marker's own reason only repeats the note or the items that were lost."""
        mark = self.mark
        is_repeated = mark.part.form.kind == "open" or self.figure
        return "" if self.is_withheld or (is_repeated and not mark.by_teacher) else mark.comment

    @property
    def earned(self) -> tuple[str, ...] | None:
        """The rubric items, if the points are known item by item."""
        mark = self.mark
        if mark.by_teacher or mark.pending:
            return None if self.is_withheld else mark.ticked
        return mark.judgement.items if self.figure or mark.judgement.items else None

    @property
    def solution(self) -> str:
        """The marked figure is the right figure too, so it stands for a solution that is only that."""
        solution = self.mark.part.solution
        return "" if self.figure and _LONE_FIGURE.fullmatch(solution.strip()) else solution

    @property
    def chosen(self) -> list[str]:
        value = self.mark.judgement.value if self.mark.part.options and self.typed else None
        return [letter for letter in value or () if letter in LETTERS]

    @property
    def options_say_all(self) -> bool:
        """Whether the tags on the options leave nothing for the answer beside the key to add."""
        is_plain = self.mark.verdict is not Outcome.PENDING and not self.mark.waiver
        return bool(self.chosen) and is_plain and not (self.followed or self.picture)

    @property
    def picture_url(self) -> str:
        return style.data_url(self.picture or b"", "image/jpeg")

    @property
    def is_strip(self) -> bool:
        """Cells are far larger than print, and can be read in half the page's width."""
        if not (self.picture and self.typed):
            return False
        from PIL import Image

        width, height = Image.open(BytesIO(self.picture)).size
        return width >= _STRIP * height

    @property
    def is_long(self) -> bool:
        return sum(1 + len(line) // _NARROW for line in self.typed.split("\n")) > _LONGEST_WHOLE

    @property
    def is_tall(self) -> bool:
        """Whether a figure in the question and a drawn answer may be too much to keep on one page."""
        part, is_photo = self.mark.part, bool(self.picture) and not self.is_strip
        return "![" in self.mark.question.text + part.ask and (is_photo or part.form.kind == "diagram")

    @property
    def is_wide(self) -> bool:
        longest = max(len(self.key), *map(len, self.typed.split("\n")))
        has_figure = (self.picture and not self.is_strip) or self.figure or "![" in self.key
        return bool(has_figure) or longest > _NARROW


class Feedback:
    """Make one for a class, so that shared text is set once. `exam` is `ClassMarks.exam`."""

    def __init__(self, exam: Exam, pictures: Pictures | None = None, layout: Layout | None = None) -> None:
        self._exam, self._pictures = exam, pictures
        self.layout = Layout(exam.page_size, "compact", layout.style if layout else None)
        self._page = ResultsPage(exam, self.layout)
        self._printed = ResultsPage(exam, self.layout, for_pdf=True)
        self._sections: dict[tuple[str, bool], bytes] = {}

    def html(self, student: StudentMarks) -> str:
        """A self-contained page."""
        return self.file(student).decode()

    def file(self, student: StudentMarks) -> bytes:
        return self._document(student, self._editions(student), {})

    def printable(self, student: StudentMarks) -> str:
        """For `quizgen.render.printing`, with `layout`. A typed character that no font has becomes a box."""
        html = self._document(student, self._editions(student), {}, for_pdf=True).decode()
        return html.translate(dict.fromkeys(map(ord, fonts.missing(unescape(html), self.layout.style)), "□"))

    def updated(self, student: StudentMarks, earlier: BinaryIO) -> Update:
        """The page, made from the questions of an earlier one that still stand, if most of them do."""
        editions = self._editions(student)
        if self._edition(student, editions).encode() in earlier.read(_HEAD):
            return "current"
        standing = _sections_in(earlier.read())
        if 2 * len(standing.keys() & editions.values()) < len(editions):
            return "anew"
        try:
            return self._document(student, editions, standing)
        except UnicodeDecodeError:  # Someone has saved the page in another encoding.
            return "anew"

    def _editions(self, student: StudentMarks) -> dict[int, str]:
        """By slot, a digest of all that the question's section shows."""
        if _is_unknown(student):
            return {}
        exam, editions = self._exam, {}
        for slot, marks in student.by_slot.items():
            question = marks[0].question
            shown = [exam.id, exam.templates[question.template].topic, student.in_conflict, as_json(marks)]
            editions[slot] = content_digest([design(), shown, question.digest])
        return editions

    def _edition(self, student: StudentMarks, editions: Mapping[int, str]) -> str:
        who = repr((self._exam.heading, student.student, student.paper.id))
        totals = student.score, student.pending, student.max, student.in_conflict, student.may_be_anothers
        return digest(design(), who, totals, *editions.values())

    def _document(
        self,
        student: StudentMarks,
        editions: Mapping[int, str],
        standing: Mapping[str, bytes],
        for_pdf: bool = False,
    ) -> bytes:
        weak = [one for one in mastery(self._exam, student.marks) if (one.tally.share or 0) < _MASTERED]
        costliest = sorted(weak, key=lambda one: one.tally.score - one.tally.max)[:_MOST_TOPICS]
        page = self._printed if for_pdf else self._page
        return page.document(
            "feedback",
            f"{self._page.say('feedback')} · {self._exam.heading.title}",
            edition=self._edition(student, editions),
            student=student,
            name_shown="" if student.in_conflict and not student.paper.student else student.student.name,
            sections=[standing.get(e) or self._section(page, student, n, e) for n, e in editions.items()],
            revise=costliest if editions else [],
            numbers={question.slot: question.number for question in student.paper.questions},
        )

    def _section(self, page: ResultsPage, student: StudentMarks, slot: int, edition: str) -> bytes:
        """Classmates who gave the same answers to the same drawn question share one."""
        if (key := (edition, page.for_pdf)) not in self._sections:
            if len(self._sections) > _MOST_SECTIONS:
                self._sections.clear()
            parts = [self._shown(student, mark) for mark in student.by_slot[slot]]
            html = page.macro("question", "section", parts, edition)
            self._sections[key] = html.encode(errors="replace")
        return self._sections[key]

    def _shown(self, student: StudentMarks, mark: Mark) -> _Shown:
        part, language = mark.part, self._exam.language
        is_withheld = student.in_conflict and bool(mark.doubt)
        picture = None
        if mark.picture and self._pictures and not is_withheld:
            picture = for_reading(self._pictures(mark.picture))
        return _Shown(
            mark,
            "" if is_withheld else mark.typed.strip(),
            is_withheld,
            self._page.key(part),
            answers.display(part.form, mark.followed, language) if mark.followed else "",
            picture,
            None if is_withheld else self._marked_figure(mark),
        )

    def _marked_figure(self, mark: Mark) -> str | None:
        if mark.part.form.kind != "diagram" or mark.judgement.verdict is not answers.Verdict.WRONG:
            return None
        if mark.verdict not in (Outcome.WRONG, Outcome.PARTIAL) or mark.picture:
            return None
        if mark.ticked is not None and set(mark.ticked) != set(mark.judgement.items):
            return None  # Its heavy lines would contradict the marker.
        svg = figures.to_svg(marked_figure(mark.part.keys[0], mark.judgement), self._exam.language)
        return style.data_url(svg.encode(), "image/svg+xml")


def feedback_pages(
    exam: Exam, students: Sequence[StudentMarks], pictures: Pictures, crew: Crew
) -> Iterator[bytes]:
    """Each student's page, in order. `pictures` must be picklable."""
    return crew.each(Feedback(replace(exam, papers=()), pictures).file, students, _FEWEST_PAGES)


def _sections_in(page: bytes) -> dict[str, bytes]:
    """By edition. Users' text is escaped, so it can't pass for these tags."""
    sections = {}
    for piece in page.split(_SECTION)[1:]:
        inside, end, _ = piece.partition(_SECTION_END)
        if end:
            edition = inside[: inside.find(b'"')].decode(errors="replace")
            sections[edition] = _SECTION + inside + end
    return sections


def _is_unknown(student: StudentMarks) -> bool:
    """Until the teacher says whose the work is, it may be a classmate's, and so may its paper."""
    waiting = [mark.verdict is Outcome.PENDING and bool(mark.doubt) for mark in student.marks]
    is_torn = student.in_conflict and all(mark.verdict is Outcome.PENDING for mark in student.marks)
    return is_torn or (student.may_be_anothers and any(waiting))

"""Fits answers into tables: one paper's on a single page, and all papers' side by side."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from quizgen.exam.model import Exam, Paper, Part, Question, RubricItem
from quizgen.render import style
from quizgen.render.layout import Layout
from quizgen.render.pages.extent import Extent, extent

# These follow the lengths in pages.css, and are in ems.
_HEADER, _LOGO = 11.0, 4.0
_ROW_PADDING = 0.55
_LABEL_AND_POINTS = 5.8
_GUTTER = 1.6
_PAPER_ID, _PLACE_COLUMN, _LONGEST_NAME = 6.8, 3.6, 8.0
_MOST_ABREAST = 3
_CELL_PADDING = 1.4
_BY_RUBRIC = "By rubric"  # As wide as the words that stand in for an answer, in either language.


@dataclass(frozen=True)
class AnswerTable:
    type_size: float
    columns: list[list[Part]]
    has_own_page: bool
    """Whether it takes over half of the first page. If not, the solutions start below it."""


def is_by_rubric(part: Part) -> bool:
    return bool(part.rubric) or not part.shown


def _extent(part: Part) -> Extent:
    return extent(_BY_RUBRIC if is_by_rubric(part) else " or ".join([part.shown] * len(part.keys)))


def answer_table(paper: Paper, layout: Layout) -> AnswerTable:
    """The largest type, and then the fewest columns, in which all the answers fit on the key's first page."""
    parts = paper.parts
    extents = [_extent(part) for part in parts]
    page = layout.height - (_HEADER + _LOGO * bool(style.logo_url(layout))) * layout.type_size
    sizes = [halves / 2 for halves in range(int(2 * layout.type_size), 11, -1)]
    for size, count in product(sizes, (2, 3, 1, 4, 5)):
        room = (layout.width / size - _GUTTER * (count - 1)) / count - _LABEL_AND_POINTS
        if any(item.widest > room for item in extents):
            continue
        heights = [item.height(room) + _ROW_PADDING for item in extents]
        columns = _balanced(heights, count)
        spare = page - max(sum(heights[row] for row in rows) for rows in columns) * size
        if spare >= 0:
            placed = [[parts[row] for row in rows] for rows in columns]
            return AnswerTable(size, placed, has_own_page=spare < layout.height / 2)
    # Too much for a page at any legible size, so it runs on.
    return AnswerTable(9, [list(parts)], has_own_page=True)


def _balanced(heights: Sequence[float], count: int) -> list[list[int]]:
    columns: list[list[int]] = [[] for _ in range(count)]
    top, total = 0.0, sum(heights)
    for row, height in enumerate(heights):
        columns[int((top + height * 0.49) / total * count)].append(row)
        top += height
    return columns


@dataclass(frozen=True)
class PartsTable:
    places: list[int]
    """Of its parts in the question, as many as fit across the page."""
    abreast: int
    """How many papers fit in a row."""


@dataclass(frozen=True)
class AcrossPapers:
    """One question of the exam, as each paper has it."""

    number: int
    topic: str
    rows: list[tuple[Paper, Question]]
    tables: list[PartsTable]

    def shared_rubric(self, place: int) -> tuple[RubricItem, ...]:
        """A part's rubric, if it reads the same on every paper."""
        rubrics = {question.parts[place].rubric for _, question in self.rows}
        return rubrics.pop() if len(rubrics) == 1 else ()


def across_papers(exam: Exam, layout: Layout) -> list[AcrossPapers]:
    slots: dict[int, list[tuple[Paper, Question]]] = defaultdict(list)
    for paper in exam.papers:
        for question in paper.questions:
            slots[question.slot].append((paper, question))
    name = max((len(student.name) for student in exam.roster.values()), default=0)
    room = layout.width / layout.type_size
    lead = _PAPER_ID + min(name, _LONGEST_NAME) + _PLACE_COLUMN * exam.shuffled
    return [
        AcrossPapers(
            slot + 1, topic(exam, rows[0][1]), rows, _side_by_side([asked for _, asked in rows], room, lead)
        )
        for slot, rows in sorted(slots.items())
    ]


def topic(exam: Exam, question: Question) -> str:
    return exam.course.topics[exam.templates[question.template].topic].title[exam.language]


def _side_by_side(questions: list[Question], room: float, lead: float) -> list[PartsTable]:
    """`lead` is the width of the cells that say whose paper it is."""
    tables: list[list[int]] = []
    widths: list[float] = []
    for place, parts in enumerate(zip(*(question.parts for question in questions), strict=True)):
        if all(map(is_by_rubric, parts)):
            continue
        width = max(3.0, *(_extent(part).width for part in parts)) + _CELL_PADDING
        if not tables or widths[-1] + width > room:
            tables.append([])
            widths.append(lead)
        tables[-1].append(place)
        widths[-1] += width
    return [
        PartsTable(places, max(1, min(int(room / width), _MOST_ABREAST, len(questions))))
        for places, width in zip(tables, widths, strict=True)
    ]

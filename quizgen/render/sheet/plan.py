"""Chooses each part's place on the answer sheet. Nothing about one part's place depends on its key."""

import re
from dataclasses import dataclass

from quizgen import answers
from quizgen.answers import Form
from quizgen.exam.model import LETTERS, Paper, Part, Question
from quizgen.exam.sheet import GRID_COLUMNS, Box, Way

CELLS, ENTRY_CELLS, GRID_ROWS, ID_DIGITS = 14, 7, 4, 14
CELL_WIDTH, CELL_HEIGHT = 16.0, 22.0
LEFT, SECOND_COLUMN, RIGHT = 44.0, 297.0, 521.0
BOTTOM = 700.0
GAP = 8.0

_WAYS: dict[str, Way] = {
    **dict.fromkeys(("integer", "number", "bytes", "shape"), "cells"),
    "matrix": "grid",
}
_BUBBLE_PITCH, _BUBBLE_ROW = 44.0, 16.0
_ID_TOP, _ID_ROW = 66.0, 12.0
_LINE, _MOST_LINES = 20.0, 22
_LEAST_LINES = {"open": 3, "diagram": 8, "matrix": 5}
_WRITABLE = re.compile(r"[0-9.ex/-]*")


@dataclass(frozen=True)
class Row:
    question: Question
    part: Part
    way: Way
    boxes: tuple[Box, ...]
    """As `Field.boxes`, but measured down from the top of the row."""

    @property
    def height(self) -> float:
        return max(box.y + box.height for box in self.boxes) + GAP

    @property
    def is_pair(self) -> bool:
        """Whether it has its correction beside it."""
        return self.way in ("bubbles", "cells")


@dataclass(frozen=True)
class PlannedPage:
    top: float
    """Where the rows start."""
    rows: list[Row]
    student: tuple[Box, ...]

    @property
    def first_pair(self) -> Row | None:
        return next((row for row in self.rows if row.is_pair), None)


def plan(paper: Paper) -> list[PlannedPage]:
    # Copies of an unnamed paper go to several students, so each of its pages asks for the ID.
    student = () if paper.student else _student_boxes()
    first_top, later_top = (238.0, 238.0) if student else (176.0, 108.0)
    pages, used = [PlannedPage(first_top, [], student)], first_top
    for row in _rows(paper):
        if used + row.height - GAP > BOTTOM:
            pages.append(PlannedPage(later_top, [], student))
            used = later_top
        pages[-1].rows.append(row)
        used += row.height
    return pages


def letters_of(form: Form) -> str:
    """What each bubble stands for, as it would be typed."""
    return "TF" if form.kind == "truefalse" else LETTERS[: form.options]


def written_key(part: Part) -> list[str]:
    """What a correct sheet has in each of the part's boxes."""
    typed = answers.as_typed(part.form, part.keys[0])
    if part.form.kind != "matrix":
        return [typed]
    rows: list[list[str]] = [row.split(", ") for row in re.findall(r"\[([^\[\]]*)\]", typed)]
    if not typed.startswith("[["):
        return rows[0]
    return [entry for row in rows for entry in row + [""] * (GRID_COLUMNS - len(row))]


def kinds_too_long(paper: Paper) -> set[str]:
    """The kinds with a key that overflows its cells. All their parts get frames, so that none stands out."""
    return {part.form.kind for part in paper.parts if not _fits(part)}


def _fits(part: Part) -> bool:
    way = _WAYS.get(part.form.kind)
    if way not in ("cells", "grid"):
        return True
    texts, first = written_key(part), part.keys[0].value
    if way == "grid" and isinstance(first[0], list) and len(first[0]) > GRID_COLUMNS:
        return False
    room = CELLS if way == "cells" else ENTRY_CELLS
    return len(texts) <= GRID_ROWS * GRID_COLUMNS and all(
        len(text) <= room and _WRITABLE.fullmatch(text) for text in texts
    )


def _rows(paper: Paper) -> list[Row]:
    framed, rows = kinds_too_long(paper), []
    for question in paper.questions:
        for part in question.parts:
            way = "frame" if part.form.kind in framed else _WAYS.get(part.form.kind, "frame")
            way = "bubbles" if answers.is_picked(part.form.kind) and letters_of(part.form) else way
            rows.append(Row(question, part, way, _boxes(part, way)))
    return rows


def _boxes(part: Part, way: Way) -> tuple[Box, ...]:
    if way == "bubbles":
        count = len(letters_of(part.form))
        return tuple(Box(x, 0, count * _BUBBLE_PITCH, _BUBBLE_ROW, count) for x in (LEFT, SECOND_COLUMN))
    if way == "cells":
        return tuple(_cells(x, 0, CELLS) for x in (LEFT, SECOND_COLUMN))
    if way == "grid":
        across = (RIGHT - LEFT - ENTRY_CELLS * CELL_WIDTH) / (GRID_COLUMNS - 1)
        down = CELL_HEIGHT + 3
        entries = (
            _cells(LEFT + column * across, row * down, ENTRY_CELLS)
            for row in range(GRID_ROWS)
            for column in range(GRID_COLUMNS)
        )
        return (*entries, Box(SECOND_COLUMN, GRID_ROWS * down + 2, RIGHT - SECOND_COLUMN, CELL_HEIGHT))
    least = _LEAST_LINES.get(part.form.kind)
    lines = min(max(part.lines, least), _MOST_LINES) if least else 2
    return (Box(LEFT, 0, RIGHT - LEFT, lines * _LINE),)


def _student_boxes() -> tuple[Box, ...]:
    cells = _cells(SECOND_COLUMN, _ID_TOP, ID_DIGITS)
    top = _ID_TOP + CELL_HEIGHT + 4
    return cells, *(cells._replace(y=top + digit * _ID_ROW, height=_ID_ROW) for digit in range(10))


def _cells(x: float, y: float, count: int) -> Box:
    return Box(x, y, count * CELL_WIDTH, CELL_HEIGHT, count)

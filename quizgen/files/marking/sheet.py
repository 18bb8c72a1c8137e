"""What the marking sheets share: the stamp in the first cell, their look, and reading points."""

import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rich.cells import cell_len

from quizgen.errors import QuizgenError
from quizgen.files.tables import Row, Sheet
from quizgen.files.workbook import write_text
from quizgen.grading.decisions import AboutAnswers, Answers, Entry
from quizgen.language import Message

_STAMP = re.compile(r"quizgen (\S+) (pending|answers|points) (\d{1,18}(?:-[0-9a-f]{4})?)")
_POINTS = re.compile(r"\d{1,4}(?:\.\d*)?|\.\d+")
_LONGEST_CELL = 32_767
_CHARACTER_PIXELS, _TALLEST_PICTURE, _LOWEST_PICTURE_ROW = 7, 520, 100
_LINE_PIXELS, _TALLEST_ROW = 21, 545


@dataclass(frozen=True)
class Stamp:
    exam: str
    kind: str
    edition: str
    """`History.edition` when the sheet was written."""

    def __str__(self) -> str:
        return f"quizgen {self.exam} {self.kind} {self.edition}"

    @classmethod
    def read(cls, cell: str) -> "Stamp | None":
        match = _STAMP.fullmatch(cell)
        return cls(match[1], match[2], match[3]) if match else None

    @classmethod
    def of(cls, row: Row) -> "Stamp | None":
        return cls.read(next(filter(None, map(str.strip, row.cells)), ""))


@dataclass(frozen=True)
class Table:
    """A sheet as it came back. Sorting may have moved the stamp and the headings in among the rows."""

    name: str
    heading: Row
    rows: tuple[Row, ...]

    @classmethod
    def of(cls, sheet: Sheet, headings: Sequence[str]) -> "Table":
        def lacking(row: Row) -> list[str]:
            cells = set(map(str.strip, row.cells))
            return [name for name in headings if name not in cells]

        heading = min(sheet.rows, key=lambda row: len(lacking(row)))
        if lost := lacking(heading):
            raise QuizgenError(
                f"the heading `{lost[0]}` is gone; put it back",
                f"表头 `{lost[0]}` 不见了，请恢复",
                at=sheet.name,
            )
        return cls(sheet.name, heading, tuple(r for r in sheet.rows if r != heading and not Stamp.of(r)))

    def column(self, heading: str) -> int | None:
        return next((n for n, cell in enumerate(self.heading.cells) if cell.strip() == heading), None)


@dataclass(frozen=True)
class Column:
    heading: str
    width: int
    is_input: bool = False


@dataclass
class Filled:
    """What a person wrote in a sheet."""

    entries: dict[str, Entry] = field(default_factory=dict)
    """By the place of the row, for messages."""
    problems: list[str] = field(default_factory=list)
    about: dict[str, Answers] = field(default_factory=dict)
    """By problem, the answer that a bad cell was meant for, where that is known."""

    def refuse(self, problem: str, subject: Answers | None) -> None:
        self.problems.append(problem)
        if subject:
            self.about[problem] = subject

    def drop_repeats(self) -> None:
        """Of rows about one answer, as on two tabs, only the first is read."""
        first: dict[object, tuple[AboutAnswers, str]] = {}
        for place, row in self.entries.items():
            kept = list(row.decisions)
            for cell in (one for one in row.decisions if isinstance(one, AboutAnswers)):
                said, there = first.setdefault((type(cell), cell.answers), (cell, place))
                if there != place:
                    kept.remove(cell)
                if there != place and said != cell:
                    twice = Message(
                        f"{there} settles this answer differently; clear one",
                        f"{there} 对同一答案的评定与此不同；请清除其中一处",
                    )
                    self.problems.append(Message(twice, at=place))
            self.entries[place] = Entry(tuple(kept))


def workbook(
    stamp: Stamp, advice: str, columns: Sequence[Column], rows: Sequence[Sequence[str | bytes | None]]
) -> bytes:
    """Every cell is text, so that nothing runs as a formula and `1/2` stays `1/2`.

    None is greyed out, and bytes are a PNG picture to show there.
    """
    import xlsxwriter

    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        sheet = book.add_worksheet(stamp.kind)
        text = {"num_format": "@", "text_wrap": True, "valign": "top", "border": 1, "border_color": "#D0D0D0"}
        # Excel shows a long cell in the Text format as ####, and only typed-in cells need that format.
        shown = book.add_format(text | {"num_format": "General"})
        typed = book.add_format(text | {"bg_color": "#FFF9DB"})
        unused = book.add_format(text | {"bg_color": "#BFBFBF"})
        heading = book.add_format(text | {"bold": True, "bg_color": "#E4E9F0"})
        sheet.write_string(0, 0, str(stamp), book.add_format({"font_color": "#808080", "shrink": True}))
        sheet.write_string(0, 1, advice)
        for index, column in enumerate(columns):
            sheet.set_column(index, index, column.width, typed if column.is_input else None)
            sheet.write_string(1, index, column.heading, heading)
        for number, row in enumerate(rows, 2):
            heights = [0.0]
            for index, cell in enumerate(row):
                if isinstance(cell, bytes):
                    heights.append(_show_picture(sheet, number, index, cell, columns[index].width))
                elif cell:
                    heights.append(_text_height(cell[:_LONGEST_CELL], columns[index].width))
                    write_text(
                        sheet,
                        number,
                        index,
                        cell[:_LONGEST_CELL],
                        typed if columns[index].is_input else shown,
                    )
                elif cell is None:
                    sheet.write_blank(number, index, None, unused)
            # LibreOffice doesn't fit rows to their text, and would show only an answer's first line.
            if max(heights) > _LINE_PIXELS:
                sheet.set_row_pixels(number, min(max(heights) + 4, _TALLEST_ROW))
        # Pictures don't always follow their rows when sorted, and would then be marked as someone else's.
        if not any(isinstance(cell, bytes) for row in rows for cell in row):
            sheet.autofilter(1, 0, len(rows) + 1, len(columns) - 1)
        sheet.freeze_panes(2, 1)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
    return buffer.getvalue()


def _text_height(text: str, column_width: int) -> int:
    """In pixels, allowing for Chinese being twice as wide and for the room that wrapping leaves."""
    widths = map(cell_len, text.split("\n"))
    return _LINE_PIXELS * sum(1 + int(width / (0.9 * column_width)) for width in widths)


def _show_picture(sheet: Any, row: int, column: int, png: bytes, column_width: int) -> float:
    """Gives the height that the row needs for it, in pixels."""
    from PIL import Image

    try:
        width, height = Image.open(io.BytesIO(png), formats=("PNG", "JPEG")).size
    except (OSError, Image.DecompressionBombError):
        return 0  # The row still names the file, in marking/pictures/.
    scale = min(column_width * _CHARACTER_PIXELS / width, _TALLEST_PICTURE / height, 1)
    place = {"x_scale": scale, "y_scale": scale, "x_offset": 2, "y_offset": 2, "object_position": 1}
    sheet.insert_image(row, column, "answer.png", {"image_data": io.BytesIO(png), **place})
    return max(height * scale + 2, _LOWEST_PICTURE_ROW)


def as_decimal(points: str) -> str:
    return (
        unicodedata.normalize("NFKC", points).replace(",", ".").replace("。", ".").removesuffix("分").strip()
    )


def points_in(cell: str, most: float) -> float:
    text = as_decimal(cell)
    if not _POINTS.fullmatch(text) or float(text) > most:
        raise QuizgenError(
            f"the points must be a number from 0 to {most:g}, and not `{cell:.40}`",
            f"得分应为 0 至 {most:g} 的数，不能是 `{cell:.40}`",
        )
    if round(float(text), 2) != float(text):
        raise QuizgenError(
            f"the points may have two decimals at most, and `{cell:.40}` has more",
            f"得分最多保留两位小数，不能是 `{cell:.40}`",
        )
    return float(text)

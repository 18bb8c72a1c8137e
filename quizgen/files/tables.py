"""Spreadsheets and CSV files as rows of text, and CSV that a spreadsheet opens safely."""

import csv
import datetime
import io
import math
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from xml.parsers.expat import ExpatError

from quizgen.decoding import decode
from quizgen.errors import QuizgenError
from quizgen.files.table_limits import check_area, refuse_if_huge

MAX_TABLE_BYTES = 50_000_000
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
"""What reading a damaged or encrypted zip may raise."""

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAMPLED_ROWS, _SAMPLED_LENGTH = 50, 1_000_000
_NARROWEST = 10
"""An empty row of a CSV file takes about as long to read as this many cells, and counts as much."""
_EXACT_DIGITS = 15
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?")
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[-=+@＝＋－＠])")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
_QUOTED_CELL = re.compile(r'(?<![^,;\t\r\n ])"(?:[^"]++|"")*+"')
_NEEDS_QUOTES = re.compile(r'^ |[",;\t\r\n]')
# Registrars' systems often give such a page the name of an Excel file.
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|\?xml|html|head|meta|table)\b", re.IGNORECASE)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"(?:(?:19|20)\d\d([-/])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d)(?:[ T][\d:]+)?"
    rf"|\d\d?[-. ]+{_MONTH}(?:[- ]\d+)?|{_MONTH}[- ]\d+|(?:\d+年)?\d\d?月\d\d?日|\d+年\d\d?月"
    r"|\d+:\d\d:\d\d(?: [ap]m)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it, counting from 1."""
    cells: tuple[str, ...]
    dates: frozenset[int] = frozenset()
    """The columns that hold a date or a time, which may be what a spreadsheet made of `1/2`."""

    def __getitem__(self, column: int | None) -> str:
        """A cell without the spaces around it. One that the row lacks is empty."""
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str
    """For messages: the file's name, with the sheet's if there are several."""
    rows: tuple[Row, ...]
    """Without the empty ones."""


def read_table(name: str, content: bytes) -> tuple[Sheet, ...]:
    """The visible sheets that hold anything. The content decides the format, since names often lie."""
    if len(content) > MAX_TABLE_BYTES:
        most = MAX_TABLE_BYTES // 10**6
        raise QuizgenError(f"a table may hold at most {most} MB", f"表格不能超过 {most} MB", at=name)
    is_workbook = content.startswith((_ZIP, _OLD_EXCEL))
    grids = _workbook(name, content) if is_workbook else {"": _delimited(name, decode(content, name))}
    filled = {title: rows for title, grid in grids.items() if (rows := tuple(_rows(grid)))}
    return tuple(
        Sheet(f"{name}[{title}]" if len(filled) > 1 else name, rows) for title, rows in filled.items()
    )


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which `read_table` takes off."""
    field = cache(_field)  # Most cells repeat.
    lines = (",".join([field("" if cell is None else str(cell)) for cell in row]) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig", errors="replace")


def _field(text: str) -> str:
    if _FORMULA.match(text) and not _NUMBER.fullmatch(text):
        text = "'" + text
    # The csv module would leave a semicolon bare, and some spreadsheets start a new cell there.
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _rows(grid: Iterable[Sequence[object]]) -> Iterator[Row]:
    for number, values in enumerate(grid, 1):
        # A sheet with one far-off cell is nearly all empty rows, and `count` passes them quickly.
        cells = tuple(map(_text, values)) if values.count("") < len(values) else ()
        if any(map(str.strip, cells)):
            dates = (column for column, cell in enumerate(cells) if _DATE.fullmatch(cell.strip()))
            yield Row(number, cells, frozenset(dates))


def _text(value: object) -> str:
    match value:
        case str():
            return value
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.{_EXACT_DIGITS}g}"
        case datetime.datetime() | datetime.time():
            return str(value.replace(microsecond=0))
        case datetime.timedelta():
            seconds = abs(int(value.total_seconds()))
            return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    # An error such as `#NAME?` keeps its text in `value`.
    return str(getattr(value, "value", value))


def _delimited(name: str, text: str) -> list[list[str]]:
    if _WEB_PAGE.match(text):
        raise QuizgenError(
            "this is a web page; open it in a spreadsheet, and save it as xlsx or CSV",
            "这其实是网页；请用电子表格软件打开，另存为 xlsx 或 CSV",
            at=name,
        )
    rows: list[list[str]] = []
    lines, widest = io.StringIO(text, newline=""), _NARROWEST
    try:
        for cells in csv.reader(lines, delimiter=_delimiter(text), skipinitialspace=True, strict=True):
            rows.append([_unguarded(cell) for cell in cells])
            widest = max(widest, len(cells))
            check_area(name, len(rows) * widest)
    except csv.Error as error:
        raise QuizgenError(
            f"a quotation mark is unmatched, or a cell is too long ({error})",
            "引号不成对，或单元格过长",
            at=f"{name}:{len(rows) + 1}",
        ) from None
    return rows


def _delimiter(text: str) -> str:
    """The one that cuts the first rows most evenly. Title rows defeat `csv.Sniffer`."""
    lines = _QUOTED_CELL.sub("", text[:_SAMPLED_LENGTH]).splitlines()[:_SAMPLED_ROWS]

    def evenness(delimiter: str) -> int:
        widths = Counter(line.count(delimiter) for line in lines if delimiter in line)
        return widths.total() + max(widths.values(), default=0)

    return max("\t;,", key=evenness)


def _unguarded(cell: str) -> str:
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    return quoted[1] if (quoted := _TEXT_FORMULA.fullmatch(cell)) else cell


def _workbook(name: str, content: bytes) -> dict[str, Iterable[Sequence[object]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if content.startswith(_ZIP):
            refuse_if_huge(name, content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
        grids: dict[str, Iterable[Sequence[object]]] = {}
        cells = 0
        for title in shown:
            sheet = book.get_sheet_by_name(title, load_merged_cells=False)
            cells += math.prod(last + 1 for last in sheet.end or ())
            check_area(name, cells)
            grids[title] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        return grids
    except (CalamineError, ExpatError, *ZIP_ERRORS):
        raise QuizgenError(
            "this spreadsheet is damaged or has a password; save it again as xlsx or CSV",
            "表格已损坏或设有密码，请另存为 xlsx 或 CSV",
            at=name,
        ) from None

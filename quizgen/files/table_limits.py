"""Measures a workbook before it is read, as the reader holds each sheet as a full rectangle of texts."""

import io
import re
import zipfile
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import IO
from xml.parsers import expat

from quizgen.errors import QuizgenError

MAX_UNPACKED_BYTES = 300_000_000
MAX_CELLS = 10_000_000

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_SHORTEST_CELL = len('<c t="s"><v/></c>')
_SHARED_TEXT = re.compile(rb"<(?:\w+:)?si\b")
_SHARED_CELL = re.compile(
    rb"""<(?:\w+:)?c\b(?>[^<>]*?\st\s*=\s*["']s["'])[^<]*+"""
    rb"(?:</?(?:\w+:)?f\b[^<]*+){0,2}"  # A formula comes before its value.
    rb"<(?:\w+:)?v\b[^<>]*+>\s*0*(\d{0,9})"
)
_ODS_VALUES = ("value", "value-type", "string-value", "date-value", "time-value", "boolean-value")
_ODS_CONTENT = {"table:formula", *(f"office:{name}" for name in _ODS_VALUES)}


def refuse_if_huge(name: str, content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as book:
        unpacked = sum(member.file_size for member in book.infolist())
        _check_size(name, unpacked)
        sheets = [member for member in book.namelist() if "worksheets/" in member]
        check_area(name, sum(_xlsx_area(book.read(sheet)) for sheet in sheets))
        for texts in (member for member in book.namelist() if member.lower().endswith("sharedstrings.xml")):
            sizes = _shared_sizes(book.read(texts))
            if max(sizes, default=0) * unpacked // _SHORTEST_CELL > MAX_UNPACKED_BYTES:
                copies = chain.from_iterable(_copied_sizes(book.read(sheet), sizes) for sheet in sheets)
                for size in accumulate(copies):
                    _check_size(name, size)
        if "content.xml" in book.namelist():
            with book.open("content.xml") as tables:
                _OdsMeter(name).measure(tables)


def check_area(name: str, cells: int) -> None:
    if cells > MAX_CELLS:
        raise QuizgenError(
            f"a table may span at most {MAX_CELLS:,} cells; delete those far from the others",
            f"表格的范围不能超过 {MAX_CELLS:,} 个单元格；请删除远离其他内容的单元格",
            at=name,
        )


def _check_size(name: str, size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        most = MAX_UNPACKED_BYTES // 10**6
        raise QuizgenError(
            f"a spreadsheet may unpack to at most {most} MB", f"表格解压后不能超过 {most} MB", at=name
        )


def _xlsx_area(sheet_xml: bytes) -> int:
    height, columns = 0, {b""}
    for cell in _FILLED_CELL.finditer(sheet_xml):
        columns.add(cell[1])
        height = max(height, int(cell[2]))
    widths = (sum((letter - 64) * 26**place for place, letter in enumerate(name[::-1])) for name in columns)
    return height * max(widths)


def _shared_sizes(texts_xml: bytes) -> Sequence[int]:
    """Each with its markup, as it would stand in a cell."""
    starts = chain((text.start() for text in _SHARED_TEXT.finditer(texts_xml)), [len(texts_xml)])
    return array("L", (end - start for start, end in pairwise(starts)))


def _copied_sizes(sheet_xml: bytes, sizes: Sequence[int]) -> Iterator[int]:
    """An xlsx file holds a text once, and the reader copies it into every cell that gives its number."""
    numbers = (int(cell[1] or 0) for cell in _SHARED_CELL.finditer(sheet_xml))
    return (sizes[number] for number in numbers if number < len(sizes))


class _OdsMeter:
    """In an ods file, a few bytes can repeat a row, a cell or a space millions of times."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._cells = self._characters = 0
        self._row = self._column = self._height = self._width = 0
        self._row_copies = self._cell_copies = 1

    def measure(self, tables: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._add_text(len(text))
        parser.ParseFile(tables)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag:
            case "table:table-cell" | "table:covered-table-cell":
                copies = _count(attributes, "table:number-columns-repeated")
                self._column += copies
                # Empty cells run on to the sheet's edge, and cost nothing unless a filled one follows.
                if attributes.keys() & _ODS_CONTENT:
                    self._cell_copies = copies * self._row_copies
                    self._height, self._width = self._row, max(self._width, self._column)
                    check_area(self._name, self._cells + self._height * self._width)
                    self._add_text(
                        len(attributes.get("office:string-value", "") + attributes.get("table:formula", ""))
                    )
                else:
                    self._cell_copies = 1
            case "table:table-row":
                self._row_copies = _count(attributes, "table:number-rows-repeated")
                self._row, self._column, self._cell_copies = self._row + self._row_copies, 0, 1
            case "table:table":
                self._cells += self._height * self._width
                self._row = self._height = self._width = 0
            case "text:s":
                self._add_text(_count(attributes, "text:c"))

    def _add_text(self, length: int) -> None:
        self._characters += length * self._cell_copies
        _check_size(self._name, self._characters)


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))

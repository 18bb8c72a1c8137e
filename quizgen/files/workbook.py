"""grades.xlsx: the totals for a registrar, and the points by question."""

import io
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from rich.cells import cell_len

from quizgen.exam.model import Exam
from quizgen.grading.marks import ClassMarks, Enrolled, Mark, StudentMarks, column_of, total
from quizgen.language import Language, Phrase

_WHO = (Phrase("Student ID", "学号"), Phrase("Name", "姓名"))
_PAPER = Phrase("Paper", "试卷编号")
# Intake knows a copy of this file by these, and so never takes it for a table of answers.
_TOTALS = (Phrase("Score", "成绩"), Phrase("Pending", "待评"), Phrase("Max", "满分"))
_PERCENT, _STATUS = Phrase("Percent", "百分制"), Phrase("Status", "状态")
_ABSENT, _PENDING = Phrase("absent", "缺考"), Phrase("pending", "待评")
_FINAL, _PROVISIONAL = Phrase("final", "已评完"), Phrase("provisional", "未评完")
_DROPPED = Phrase("dropped", "已取消")
_SHEETS = (Phrase("Grades", "成绩"), Phrase("By question", "各题得分"))
_FOOTER = Phrase("Page &P of &N", "第 &P 页，共 &N 页")

_Look = Literal["heading", "text", "number", "score", "percent", "waits", "absent"]
_LOOKS: dict[_Look, dict[str, Any]] = {
    "heading": {"bold": True, "bg_color": "#E4E9F0", "text_wrap": True, "align": "center"},
    "text": {"num_format": "@"},
    "number": {"align": "center"},
    "score": {"align": "center", "bold": True},
    "percent": {"align": "center", "num_format": "0.0"},
    "waits": {"align": "center", "italic": True, "bg_color": "#FFF2C2"},
    "absent": {"align": "center", "font_color": "#666666", "bg_color": "#F0F0F0"},
}
_PAPER_SIZES = {"letter": 1, "a4": 9}
_LONGEST_TEXT, _WIDEST_COLUMN, _WIDEST_HEADING = 255, 40, 16


class _Cell(NamedTuple):
    value: str | float
    look: _Look = "text"


def grades_xlsx(marks: ClassMarks) -> bytes:
    import xlsxwriter

    exam, rows, buffer = marks.exam, marks.roll, io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        grid = {"border": 1, "border_color": "#C8C8C8", "valign": "vcenter"}
        formats = {look: book.add_format(grid | own) for look, own in _LOOKS.items()}
        for name, table in zip(_SHEETS, (_grades(exam, rows), _by_question(exam, rows)), strict=True):
            sheet = book.add_worksheet(name[exam.language])
            _fill(sheet, table, formats)
            _set_up_printing(sheet, exam, is_wide=len(table[0]) > 10)
    return buffer.getvalue()


def _grades(exam: Exam, rows: Sequence[Enrolled]) -> list[list[_Cell]]:
    language = exam.language
    # A column that only repeats the ID or the name is kept for gradebooks, and is no use here.
    people = [row.student for row in rows]
    telling = {
        title for who in people for title, text in who.details.items() if text not in (who.id, who.name)
    }
    details = [title for title in dict.fromkeys(t for who in people for t in who.details) if title in telling]
    others = (_PAPER, *_TOTALS, _PERCENT, _STATUS)
    headings = [*(who[language] for who in _WHO), *details, *(other[language] for other in others)]
    table = [[_Cell(heading, "heading") for heading in headings]]
    for student, paper, marks in rows:
        who = student.id, student.name, *(student.details.get(detail, "") for detail in details), paper.id
        table.append([*map(_Cell, who), *_totals(marks, language), *_standing(marks, language)])
    return table


def _by_question(exam: Exam, rows: Sequence[Enrolled]) -> list[list[_Cell]]:
    language, slots = exam.language, range(len(exam.slots))
    headings = [heading[language] for heading in (*_WHO, *_TOTALS)]
    headings += [column_of(exam, slot).replace(" ", "\n", 1) for slot in slots]
    table = [[_Cell(heading, "heading") for heading in headings]]
    for student, _, marks in rows:
        by_slot = marks.by_slot if marks else {}
        points = (_points(by_slot[slot], language) if marks else _Cell("", "absent") for slot in slots)
        table.append([_Cell(student.id), _Cell(student.name), *_totals(marks, language), *points])
    return table


def _totals(marks: StudentMarks | None, language: Language) -> list[_Cell]:
    if marks is None:
        return [_Cell(_ABSENT[language], "absent"), _Cell("", "absent"), _Cell("", "absent")]
    score = _points(marks.marks, language) if marks.pending else _Cell(marks.score, "score")
    return [score, _Cell(marks.pending, "waits" if marks.pending else "number"), _Cell(marks.max, "number")]


def _standing(marks: StudentMarks | None, language: Language) -> list[_Cell]:
    if marks is None:
        return [_Cell("", "absent"), _Cell(_ABSENT[language], "absent")]
    if marks.pending:
        return [_Cell("", "waits"), _Cell(_PROVISIONAL[language], "waits")]
    percent = _Cell(100 * marks.score / marks.max if marks.max else "", "percent")
    return [percent, _Cell(_FINAL[language], "number")]


def _points(marks: Sequence[Mark], language: Language) -> _Cell:
    score = total(mark.score for mark in marks)
    if any(mark.pending for mark in marks):
        return _Cell(score or _PENDING[language], "waits")
    if all(mark.waiver == "dropped" for mark in marks):
        return _Cell(_DROPPED[language], "absent")
    return _Cell(score, "number")


def _fill(sheet: Any, table: Sequence[Sequence[_Cell]], formats: dict[_Look, Any]) -> None:
    for row, cells in enumerate(table):
        for column, (value, look) in enumerate(cells):
            if not isinstance(value, str):
                sheet.write_number(row, column, value, formats[look])
            elif value:
                write_text(sheet, row, column, value[:_LONGEST_TEXT], formats[look])
            else:
                sheet.write_blank(row, column, None, formats[look])
    for column, (heading, *cells) in enumerate(zip(*table, strict=True)):
        texts = {cell.value for cell in cells if isinstance(cell.value, str)}
        # A heading wraps, and needs room for its filter's button.
        widest = max([min(cell_len(str(heading.value)) + 2, _WIDEST_HEADING), *map(cell_len, texts)])
        sheet.set_column(column, column, min(widest + 2, _WIDEST_COLUMN))
    sheet.set_row(0, 48 if any("\n" in str(cell.value) for cell in table[0]) else 22)
    sheet.freeze_panes(1, len(_WHO))
    sheet.autofilter(0, 0, len(table) - 1, len(table[0]) - 1)
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})


def write_text(sheet: Any, row: int, column: int, text: str, look: Any) -> None:
    text = text.encode(errors="replace").decode()
    if text.startswith("<r>"):  # XlsxWriter would take it for its own XML, and not escape it.
        sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:], look)
    else:
        sheet.write_string(row, column, text, look)


def _set_up_printing(sheet: Any, exam: Exam, is_wide: bool) -> None:
    title = " ".join(f"{exam.heading.course} {exam.heading.title} {exam.heading.date}".split())
    printable = "".join(filter(str.isprintable, title[:100]))
    sheet.set_header("&C&B" + printable.replace("&", "&&"))
    sheet.set_footer(f"&L{exam.id}&R{_FOOTER[exam.language]}")
    sheet.set_paper(_PAPER_SIZES[exam.page_size])
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    sheet.center_horizontally()
    if is_wide:
        sheet.set_landscape()

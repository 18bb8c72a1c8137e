"""Reads a table with a row per student, as a teacher types it or an online form exports it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from quizgen import answers
from quizgen.errors import QuizgenError
from quizgen.exam.model import Part
from quizgen.files.columns import MAX_TITLE_ROWS, Columns, headings
from quizgen.files.intake.draft import Collector, Draft, quoted
from quizgen.files.marking.sheet import Stamp
from quizgen.files.naming import LABEL, bare, field_of, fold, label_in, label_of, part_label_of
from quizgen.files.tables import MAX_TABLE_BYTES, Row, Sheet, csv_bytes, read_table
from quizgen.language import Message, Phrase

_LABEL_THEN_TEXT = re.compile(rf"{LABEL}(?:\s*[、:]|[.)](?!\d)|\s|(?=\()|(?<=[)题]))\s*", re.IGNORECASE)
_FORM_NUMBER = re.compile(
    r"(?P<number>[0-9]{1,3})(?P<bracketed>)(?P<letter>)\s*(?:、|\.(?=\s|[^\x00-\x7f]))\s*"
)
_OUR_HEADINGS = ({"score", "pending", "max"}, {"待评", "满分"}, {"template", "verdict"})
_SCORES = re.compile(
    r"得分|分数|成绩|评语|\b(?:score|points|marks?|feedback)\W*$|^q\. ?\d+ ?/[\d.]+$", re.IGNORECASE
)
_DETAILS = re.compile(
    r"序号|[姓名]|性别|班级|年级|专业|学院|院系|学校|状态|总分|成绩|来源(?:详情)?|(?:来自)?ip|.{0,4}时间|手机号?|邮箱"
    r"|no|class|section|group|(?:first|last|sur)name|timestamp|(?:start|completion)time|date|submitted|total"
)
_SKIPPED = ("(空)", "(跳过)")
_OPTION_WITH_TEXT = re.compile(r"([A-E])\s*[.、:)]\s*(?![A-E](?:\W|$))\S.*", re.DOTALL)
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|SPILL!|#{3,})")
_JOINED_NUMBERS = re.compile(r"\d{1,3}(?:\d{3})+")
_IN_ORDER = Message(
    "the form's questions are taken as the paper's parts, in order", "问卷的各题已按顺序对应到试卷的各小题"
)
_TOO_WIDE = Phrase(
    "the row has more cells than the heading; put answers that hold commas in double quotes",
    "该行的单元格比表头多，答案可能错位",
)


@dataclass(frozen=True)
class _Layout:
    sheet: str
    heading: Row
    columns: Columns
    body: Sequence[Row]
    labels: dict[int, str]
    """The label that each column of answers has, or its number in an online form."""
    is_numbered_by_form: bool
    is_shifted: bool
    """Whether the form's numbers also count its questions about the student."""

    @property
    def place(self) -> str:
        return f"{self.sheet}:{self.heading.number}"


def read_class_table(name: str, content: bytes) -> Iterator[Draft | str]:
    """Yields a draft for each row, and a note for each sheet that holds no answers."""
    sheets = read_table(name, content)
    if any(Stamp.read(sheet.rows[0][0]) for sheet in sheets):
        raise QuizgenError(
            "this is a marking sheet, which is read from the exam's marking/ folder",
            "这是评分表，请放入考试的 marking/ 文件夹",
            at=name,
        )
    if any(_is_our_own(row) for sheet in sheets for row in sheet.rows[:MAX_TITLE_ROWS]):
        yield Message(
            "skipped, as it is a list of papers or of marks", "这是试卷分配表或成绩表，已跳过", at=name
        )
        return
    layouts = [_find_layout(sheet) for sheet in sheets]
    if not any(layouts):
        raise QuizgenError(
            "found no heading row with a column of student IDs (`student` or `学号`) "
            "and columns of answers (`1`, `2a`, ...)",
            "找不到表头：需要一列“学号”，以及各题的答案列（`1`、`2a`……）",
            at=name,
        )
    for sheet, layout in zip(sheets, layouts, strict=True):
        if layout is None:
            yield Message(
                "skipped, as it has no columns of student IDs and answers",
                "没有学号列和答案列，已跳过",
                at=sheet.name,
            )
        elif drafts := list(_drafts(layout)):
            yield from drafts
        else:
            yield Message("there are no students under the heading", "表头下面没有学生", at=sheet.name)


def is_tab_separated_table(text: str) -> bool:
    """Excel saves a table as `.txt` too."""
    rows = (line.split("\t") for line in text.splitlines()[:MAX_TITLE_ROWS] if "\t" in line)
    return any("student" in map(field_of, cells) and sum(map(bool, cells)) > 2 for cells in rows)


def _is_our_own(row: Row) -> bool:
    words = [cell.strip().lower() for cell in row.cells]
    return words == ["paper", "student", "name"] or any(ours <= set(words) for ours in _OUR_HEADINGS)


def _find_layout(sheet: Sheet) -> _Layout | None:
    layouts = (_layout(sheet.name, *found) for found in headings(sheet))
    return next((layout for layout in layouts if layout.labels), None)


def _layout(sheet: str, heading: Row, columns: Columns, body: Sequence[Row]) -> _Layout:
    labels: dict[int, str] = {}
    inner: dict[int, str | None] = {}
    about_student = False
    parts = _parts_with_siblings(heading.cells)
    for column, cell in enumerate(heading.cells):
        text = fold(cell).strip()
        if label := label_of(text) or parts.get(cell):
            labels[column] = label
        elif match := _FORM_NUMBER.match(text) or _LABEL_THEN_TEXT.match(text):
            rest = text[match.end() :]
            if _is_about_student(rest):
                about_student = True
            elif not (len(rest) < 12 and _SCORES.search(text)):
                labels[column], inner[column] = label_in(match), _leading_label(rest)
    named = {column: label for column, label in inner.items() if label}
    if named and len(named) == len(labels) == len(set(named.values())):
        return _Layout(sheet, heading, columns, body, named, False, False)
    is_form = bool(inner) and all(label.isdigit() for label in labels.values())
    return _Layout(sheet, heading, columns, body, labels, is_form, is_form and about_student)


def _parts_with_siblings(cells: Sequence[str]) -> dict[str, str]:
    """With no other part of its question, `7(5)` may give the points, and `1-5` five questions."""
    parts = {cell: label for cell in cells if (label := part_label_of(cell)) and not label.isdigit()}
    counts = Counter(label[:-1] for label in set(parts.values()))
    return {cell: label for cell, label in parts.items() if counts[label[:-1]] > 1}


def _leading_label(text: str) -> str | None:
    match = _LABEL_THEN_TEXT.match(text)
    return label_of(text) or (label_in(match) if match else None)


def _drafts(layout: _Layout) -> Iterator[Draft]:
    heading, columns, body = layout.heading, layout.columns, layout.body
    # Each student's row is recorded with a copy of the heading.
    if sum(map(len, heading.cells)) * len(body) > MAX_TABLE_BYTES:
        raise QuizgenError(
            "the headings are too long for so many rows; shorten each to its part's label",
            "行数很多而表头过长；请把各列的标题缩短为题号",
            at=layout.place,
        )
    # Some programs end every row but the heading with a comma.
    usual_width = max(len(heading.cells), min((len(row.cells) for row in body), default=0))
    for row in body:
        is_too_wide = len(row.cells) > usual_width or any(map(str.strip, row.cells[len(heading.cells) :]))
        # A row with no answers is a class list's line for an absent student.
        if any(row[column] for column in layout.labels) and not columns.is_footer(row):
            yield Draft(
                layout.sheet,
                partial(_collect, layout, row, is_too_wide),
                row[columns.paper],
                row[columns.student],
                columns.name_in(row),
                row.number,
                excerpt=csv_bytes([heading.cells, row.cells]),
            )


def _labels(layout: _Layout, parts: Mapping[str, Part]) -> dict[int, str]:
    """A form numbers its own questions, so its columns stand for the paper's parts in their order."""
    if not layout.is_numbered_by_form:
        return layout.labels
    if len(layout.labels) == len(parts) and (layout.is_shifted or set(layout.labels.values()) != set(parts)):
        return dict(zip(layout.labels, parts, strict=True))
    if layout.is_shifted or not set(layout.labels.values()) <= set(parts):
        raise QuizgenError(
            f"the form has {len(layout.labels)} questions and the paper {len(parts)} parts; "
            "head each column with its part's label, such as `2a`",
            f"问卷有 {len(layout.labels)} 题，而试卷有 {len(parts)} 个小题；请用题号（如 `2a`）作各列的标题",
            at=layout.place,
        )
    return layout.labels


def _collect(layout: _Layout, row: Row, is_too_wide: bool, collector: Collector) -> None:
    labels = _labels(layout, collector.parts)
    if labels != layout.labels:
        collector.notes.append(Message(_IN_ORDER, at=layout.place))
    for column, label in labels.items():
        cell, part = row[column], collector.parts.get(label)
        typed = "" if fold(cell) in _SKIPPED else cell
        if part and answers.is_picked(part.form.kind):
            typed = _picked(typed, part)
        collector.put(row.number, label, typed)
        if part and (cause := _spoilt(cell, part, column in row.dates)):
            collector.doubt(row.number, [label], cause)
    if is_too_wide:  # An unquoted comma in one answer pushes all the later ones into the wrong columns.
        collector.doubt(row.number, filter(collector.parts.__contains__, labels.values()), _TOO_WIDE)
    _report_missing_columns(layout, row, labels, collector)


def _report_missing_columns(layout: _Layout, row: Row, labels: dict[int, str], collector: Collector) -> None:
    """A part without a column is blank, unless its answer may be under a heading that wasn't understood."""
    present = set(labels.values())
    if not (missing := [label for label in collector.parts if label not in present]):
        return
    heading = layout.heading
    others = (column for column in range(len(heading.cells)) if column not in labels and row[column])
    unknown = [column for column in others if not _is_about_student(heading[column])]
    if unknown:
        title = quoted(heading[unknown[0]])
        cause = Phrase(
            f"some parts have no column, and {title} is no label",
            f"部分题目没有对应的列，而 {title} 不是题号",
        )
        collector.doubt(row.number, missing, cause)
    else:
        collector.notes.append(
            Message(
                f"no column for {', '.join(missing)}; left blank",
                f"{'、'.join(missing)} 没有对应的列，按未作答处理",
                at=layout.place,
            )
        )


def _is_about_student(heading: str) -> bool:
    title = _FORM_NUMBER.sub("", fold(heading), count=1)
    return bool(field_of(title) or _DETAILS.fullmatch(bare(title)))


def _picked(typed: str, part: Part) -> str:
    """Forms export each ticked option whole, as in `A.ReLU┋C.tanh`."""
    options = [option.strip() for option in typed.split("┋")]
    matches = [_OPTION_WITH_TEXT.fullmatch(fold(option)) for option in options]
    if part.form.kind == "truefalse":
        return fold(typed)[2:].strip() if len(matches) == 1 and matches[0] else typed
    if len(options) == 1 and re.search(r"(?<![A-Za-z])[A-E][.、:)]", fold(typed)[1:]):
        return typed
    return ",".join(match[1] if match else option for option, match in zip(options, matches, strict=True))


def _spoilt(cell: str, part: Part, is_date: bool) -> Phrase | None:
    if is_date:
        return Phrase(
            f"a spreadsheet turned the answer to {part.label} into the date or time {quoted(cell)}",
            f"电子表格把第 {part.label} 题的答案变成了日期或时间 {quoted(cell)}",
        )
    if _SPREADSHEET_ERROR.fullmatch(cell) or (part.form.kind == "shape" and _JOINED_NUMBERS.fullmatch(cell)):
        return Phrase(
            f"a spreadsheet seems to have turned the answer to {part.label} into {quoted(cell)}",
            f"电子表格可能把第 {part.label} 题的答案变成了 {quoted(cell)}",
        )
    return None

"""Reads the plain answer file: its heading here, and its answers in `labelled`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice, pairwise, takewhile

from quizgen.decoding import NOT_TEXT, decode
from quizgen.errors import QuizgenError
from quizgen.files.answer_file import KEY_NOTICE
from quizgen.files.intake.class_table import is_tab_separated_table, read_class_table
from quizgen.files.intake.draft import Draft, Stated, settle
from quizgen.files.intake.labelled import collect_lines
from quizgen.files.intake.labels import Line, line_of, may_be_answer, starts_with_label
from quizgen.files.naming import LABEL, Field, field_of

MAX_TEXT_BYTES = 1_000_000
MAX_LINES = 5_000

_MOST_FIELDS = 8  # In one line.
_FIELD = re.compile(r"([^\d:=#][^:=]{0,30})[:=]|(paper|student|name|学号|姓名)\s", re.IGNORECASE)
_USUAL_FIELD = re.compile(
    r"(?:(?:学生)?(?:学号|姓名)|班级|专业|学院|试卷(?:编号|号)?"
    r"|\b(?:(?:student|paper)(?: ?(?:id|no\.?|number|name))?|name|id|class)) {0,3}[:=]",
    re.IGNORECASE,
)
_BOLD_LABEL = re.compile(rf"^\*\*({LABEL}[.:、：]?)\*\*", re.IGNORECASE | re.MULTILINE)
_UNFILLED = re.compile(r"|#.*|[0-9]+[a-z]?:")
_FENCED = re.compile(r"(\s*+)```\w*+ *+(\r?\n.*\n)``` *+\s*+", re.DOTALL)


def typed_text(name: str, content: bytes) -> str:
    """Without the code fence that comes with text copied from a chat. Lines keep their numbers."""
    text = decode(content, name)
    return fenced[1] + fenced[2] if (fenced := _FENCED.fullmatch(text)) else text


def read_text(name: str, content: bytes) -> Iterator[Draft | str]:
    text = typed_text(name, content)
    if is_tab_separated_table(text):
        yield from read_class_table(name, content)
    else:
        yield read_answer_file(name, text)


def read_answer_file(name: str, text: str, *, may_be_prose: bool = False) -> Draft:
    written = _BOLD_LABEL.sub(r"\1", text).splitlines()
    if len(written) > MAX_LINES:
        raise QuizgenError(
            f"an answer file may have at most {MAX_LINES:,} lines",
            f"答题文件不能超过 {MAX_LINES:,} 行",
            at=name,
        )
    if text.startswith("{\\rtf"):
        raise QuizgenError(
            "this is rich text (RTF); save it as plain text", "这是富文本（RTF），请保存为纯文本", at=name
        )
    if "\0" in text[:2]:
        raise QuizgenError(NOT_TEXT, at=name)
    lines = [line_of(number, line) for number, line in enumerate(written, 1)]
    stated, body = _split_heading(lines)
    if not (may_be_prose or stated or any(map(starts_with_label, body))):
        raise QuizgenError(
            "this is no answer file: it has no line such as `student: 00731` or `1: B`",
            "这不是答题文件：其中没有 `student: 00731` 或 `1: B` 这样的行",
            at=name,
        )
    return Draft(
        name,
        partial(collect_lines, body),
        *settle(name, stated),
        stated[0].line if stated else 1,
        is_marked_as_key=KEY_NOTICE.en in text or KEY_NOTICE.zh in text,
        is_unfilled=all(_UNFILLED.fullmatch(line.folded) for line in body),
    )


def _split_heading(lines: list[Line]) -> tuple[list[Stated], list[Line]]:
    """Among the answers, `name: ...` may be a student's own words, so it counts only if the top had none."""
    stated: list[Stated] = []
    body: list[Line] = []
    fields: set[Field | None] = set()
    awaits_value = False
    top = list(takewhile(lambda line: not starts_with_label(line), lines))
    for line in chain(*map(_fields_in, top), lines[len(top) :]):
        in_heading = line.number <= len(top)
        item = _stated_in(line)
        if item and (in_heading or (field_of(item.key) not in fields and not _may_be_prose(line))):
            stated.append(item)
            fields.add(field_of(item.key))
        elif awaits_value and in_heading and _is_bare_value(line):
            stated[-1] = replace(stated[-1], value=line.text.strip())
        else:
            body.append(line)
        awaits_value = item is not None and in_heading and not item.value
    return stated, body


def _may_be_prose(line: Line) -> bool:
    """Such as `Student networks see local crops`."""
    match = _FIELD.match(line.folded)
    return bool(match and match[2] and " " in line.after(match.end()))


def _is_bare_value(line: Line) -> bool:
    """Such as the `00731` under `学号：`."""
    return bool(line.folded) and not re.search("^#|:", line.folded) and not may_be_answer(line)


def _fields_in(line: Line) -> list[Line]:
    """`学号：00731 姓名：王芳` is two lines in one."""
    starts = [key.start() for key in islice(_USUAL_FIELD.finditer(line.folded), _MOST_FIELDS)]
    if len(starts) < 2 or starts[0] > 0:
        return [line]
    text, cuts = line.after(0), [*starts, len(line.folded)]
    pieces = (text[start:end].rstrip(" ,;|，；、\u3000\t") for start, end in pairwise(cuts))
    return list(filter(_stated_in, (line_of(line.number, piece) for piece in pieces)))


def _stated_in(line: Line) -> Stated | None:
    match = _FIELD.match(line.folded)
    if match and field_of(key := match[1] or match[2]):
        return Stated(line.number, key, line.after(match.end()))
    return None

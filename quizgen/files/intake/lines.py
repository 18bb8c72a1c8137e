"""Reads the plain answer file: its heading here, and its answers in `labelled`."""

import re
from collections.abc import Iterator
from functools import partial

from quizgen.decoding import decode
from quizgen.errors import QuizgenError
from quizgen.files.answer_file import KEY_NOTICE
from quizgen.files.intake.class_table import is_tab_separated_table, read_class_table
from quizgen.files.intake.draft import Draft, quoted
from quizgen.files.intake.labelled import Line, collect_lines, starts_with_label
from quizgen.files.naming import Field, field_of, fold

MAX_LINES = 5_000

_FIELD = re.compile(r"([^\d:=#][^:=]{0,30})[:=]|(paper|student|name|学号|姓名)\s", re.IGNORECASE)


def read_text(name: str, content: bytes) -> Iterator[Draft | str]:
    text = decode(content, name)
    if is_tab_separated_table(text):
        yield from read_class_table(name, content)
    else:
        yield read_answer_file(name, text)


def read_answer_file(name: str, text: str) -> Draft:
    written = text.splitlines()
    if len(written) > MAX_LINES:
        raise QuizgenError(f"{name}: an answer file may have at most {MAX_LINES:,} lines")
    if text.startswith("{\\rtf"):
        raise QuizgenError(f"{name}: this is rich text (RTF); save it as plain text")
    if "\0" in text[:2]:
        raise QuizgenError(f"{name}: this is not a text file; save it as UTF-8 text")
    lines = [Line(number, line, fold(line).strip()) for number, line in enumerate(written, 1)]
    fields, body = _split_heading(name, lines)
    if not fields and not any(map(starts_with_label, body)):
        raise QuizgenError(
            f"{name}: this is no answer file: it has no line such as `student: 00731` or `1: B`"
        )
    values = {field: line.text for field, line in fields.items()}
    return Draft(
        name,
        partial(collect_lines, body),
        values.get("paper", ""),
        values.get("student", ""),
        values.get("name", ""),
        min((line.number for line in fields.values()), default=1),
        is_marked_as_key=KEY_NOTICE.en in text or KEY_NOTICE.zh in text,
    )


def _split_heading(name: str, lines: list[Line]) -> tuple[dict[Field, Line], list[Line]]:
    """Among the answers, `name: ...` may be a student's own words, so it counts only if the top had none."""
    fields: dict[Field, Line] = {}
    body: list[Line] = []
    in_heading, awaited = True, None
    for line in lines:
        in_heading = in_heading and not starts_with_label(line)
        field, value = _field_in(line)
        if field and (in_heading or field not in fields):
            _set(name, fields, field, value)
            awaited = field if in_heading and not value.text else None
        elif awaited and in_heading and line.folded and not re.search("^#|:", line.folded):
            fields[awaited], awaited = Line(line.number, line.text.strip(), line.folded), None
        else:
            body.append(line)
            awaited = None
    return fields, body


def _field_in(line: Line) -> tuple[Field | None, Line]:
    if not (match := _FIELD.match(line.folded)):
        return None, line
    value = line.after(match.end())
    return field_of(match[1] or match[2]), Line(line.number, value, fold(value))


def _set(name: str, fields: dict[Field, Line], field: Field, value: Line) -> None:
    earlier = fields.get(field)
    if earlier is None or not earlier.text:
        fields[field] = value
    elif value.text and value.folded != earlier.folded and field != "name":
        raise QuizgenError(
            f"{name}:{value.number}: `{field}` is given twice, as {quoted(earlier.text)} and "
            f"{quoted(value.text)}; remove one"
        )

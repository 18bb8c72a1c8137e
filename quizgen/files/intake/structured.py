"""Reads answers written as YAML or JSON. Every value stays the text that was typed."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.files.intake.draft import Collector, Draft, Stated, quoted, settle
from quizgen.files.intake.lines import read_answer_file, typed_text
from quizgen.files.naming import bare, field_of, label_of, part_label_of
from quizgen.language import Message, Phrase
from quizgen.yamlfile import MAX_DEPTH, Document, Place, parse_yaml

_ANSWERS = ("answers", "responses", "答案")
_LONGEST_LABEL = 40
_EATEN_BACKSLASH = re.compile(r"[\x08\x0c]|[\t\r](?:anh|imes|heta|ext|op|ight|floor)")
_JSON_KEY = re.compile(r'"(?:[^"\\]|\\.)*"(\s*:)?|\n')


@dataclass(frozen=True)
class _Pair:
    line: int
    key: str
    value: "_Value"


_Value = str | list["_Value"] | tuple[_Pair, ...]
"""A mapping is a tuple of pairs, so that a repeated key is kept."""


def read_yaml_answers(name: str, content: bytes) -> Iterator[Draft]:
    text = typed_text(name, content)
    try:
        document = parse_yaml(text, name)
    except QuizgenError as error:
        # One bad line must not cost the others, and most such files are also good plain answer files.
        draft = read_answer_file(name, text)
        if not draft.paper and not draft.student:
            raise
        yield replace(draft, collect=partial(_collect_as_lines, draft, error.phrase))
    else:
        yield from _drafts(name, _from_yaml(document, document.data, ()))


def read_json_answers(name: str, content: bytes) -> Iterator[Draft]:
    text = typed_text(name, content)
    try:
        data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple)
        value = _from_json(data, _key_lines(text), 0)
    except json.JSONDecodeError as error:
        raise QuizgenError(
            f"this is not valid JSON: {error.msg}", f"JSON 格式有误：{error.msg}", at=f"{name}:{error.lineno}"
        ) from None
    except RecursionError:
        raise QuizgenError(
            f"nested more than {MAX_DEPTH} deep", f"嵌套超过 {MAX_DEPTH} 层", at=name
        ) from None
    yield from _drafts(name, value)


def _collect_as_lines(draft: Draft, cause: Phrase, collector: Collector) -> None:
    collector.notes.append(
        Message(f"{cause.en}; read as a plain answer file instead", f"{cause.zh}；已改按纯文本答题文件读取")
    )
    draft.collect(collector)


def _from_yaml(document: Document, data: Any, place: Place) -> _Value:
    if isinstance(data, dict):
        return tuple(
            _Pair(document.lines[*place, key], key, _from_yaml(document, value, (*place, key)))
            for key, value in data.items()
        )
    if isinstance(data, list):
        return [_from_yaml(document, item, (*place, index)) for index, item in enumerate(data)]
    return "" if data in ("null", "~") else str(data)


def _key_lines(text: str) -> Iterator[int]:
    """The line of each key in turn, which the json module doesn't give."""
    line = 1
    for token in _JSON_KEY.finditer(text):
        if token[1]:
            yield line
        line += token[0].count("\n")


def _from_json(data: Any, lines: Iterator[int], depth: int) -> _Value:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(data, tuple):
        return tuple(_Pair(next(lines), key, _from_json(value, lines, depth + 1)) for key, value in data)
    if isinstance(data, list):
        return [_from_json(item, lines, depth + 1) for item in data]
    # JSON can spell half of a surrogate pair, which nothing can store.
    return "" if data is None else str(data).encode(errors="replace").decode()


def _drafts(name: str, value: _Value) -> Iterator[Draft]:
    records = value if isinstance(value, list) else [value]
    mappings = [record for record in records if isinstance(record, tuple) and record]
    if not mappings or len(mappings) < len(records):
        raise QuizgenError(
            "expected `paper`, `student` and an answer for each label, such as `2a`",
            "文件中应有 `paper`、`student`，以及各题号（如 `2a`）的答案",
            at=name,
        )
    for pairs in map(_with_student_unpacked, mappings):
        stated = (Stated(pair.line, pair.key, _text(pair.value)) for pair in pairs if field_of(pair.key))
        collect = partial(_collect, tuple(pair for pair in pairs if not field_of(pair.key)))
        excerpt = _text(pairs).encode() if len(mappings) > 1 else None
        yield Draft(name, collect, *settle(name, stated), pairs[0].line, excerpt)


def _with_student_unpacked(pairs: tuple[_Pair, ...]) -> tuple[_Pair, ...]:
    """`student` may hold an `id` and a `name`."""
    groups = (
        pair.value if isinstance(pair.value, tuple) and field_of(pair.key) else (pair,) for pair in pairs
    )
    return tuple(pair for group in groups for pair in group)


def _collect(pairs: tuple[_Pair, ...], collector: Collector, question: str = "") -> None:
    for pair in pairs:
        # Under a question, `1` is its first part.
        key = pair.key.strip("()")
        label = f"{question}({key})" if key.isdigit() and label_of(question) else question + key
        is_group = bare(pair.key) in _ANSWERS
        if is_group and isinstance(pair.value, list) and all(isinstance(item, tuple) for item in pair.value):
            inner = (one for item in pair.value for one in item if isinstance(one, _Pair))
            _collect(tuple(inner), collector)
        elif isinstance(pair.value, tuple) and (is_group or part_label_of(label) not in collector.parts):
            _collect(pair.value, collector, "" if is_group else label[:_LONGEST_LABEL])
        elif not question and isinstance(pair.value, str) and not any(map(str.isdigit, pair.key)):
            key = quoted(pair.key)
            collector.pass_over(pair.line, Phrase(f"{key} is no label", f"{key} 不是题号"))
        else:
            _put(pair, label if question else pair.key, collector)


def _put(pair: _Pair, written_label: str, collector: Collector) -> None:
    typed, label = _text(pair.value), part_label_of(written_label)
    if isinstance(pair.value, list) and label in collector.parts:
        is_prose = collector.parts[label].is_free_form
        typed = "\n".join(map(_text, pair.value)) if is_prose else typed
    collector.put(pair.line, written_label, typed)
    if label in collector.parts and _EATEN_BACKSLASH.search(typed):
        cause = Phrase(
            f"a backslash in {quoted(typed)} was read as an escape",
            f"{quoted(typed)} 中的反斜杠被当成了转义符",
        )
        collector.doubt(pair.line, [label], cause)


def _text(value: _Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]" if value else ""
    if isinstance(value, tuple):
        # YAML reads the set `{A, C}` as two keys without values.
        return ", ".join(f"{pair.key}: {_text(pair.value)}" if pair.value else pair.key for pair in value)
    return value

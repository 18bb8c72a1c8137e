"""YAML with every scalar kept as text, and errors that name the line."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from quizgen.decoding import decode
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.language import Message, phrase_of
from quizgen.reading import read_at_most

MAX_BYTES = 1_000_000
MAX_DEPTH = 30

Place = tuple[str | int, ...]
"""The keys and indices that lead to a value."""
_Loaded = TypeVar("_Loaded")

_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_QUOTING = Message(
    "in double quotes YAML takes `\\` for an escape, which breaks LaTeX; use single quotes or a `|` block",
    "YAML 把双引号中的 `\\` 当作转义符，会破坏 LaTeX；请改用单引号或 `|` 文本块",
)
_EATEN_BACKSLASH = re.compile(r"[\x00-\x09\x0b-\x1f\x85\u2028\u2029]|\n(?:abla|u|eq?|ot|orm)\b")
_WIDE_INDENT = Message(
    "the line is indented with a full-width space; type ordinary spaces",
    "该行用了全角空格缩进；请改用半角空格",
)
_TIGHT_COLON = Message("put a space after the colon", "冒号后面要加一个空格")
_MISTYPED = {
    re.compile(r"[ -]*[a-z_]\w*：", re.ASCII): Message(
        "the colon is full-width; type `:` and a space", "这里是全角冒号；请改用半角的 `:` 加一个空格"
    ),
    re.compile(r" *[\u3000\xa0]\s*(?:[\w.-]+:|- )"): _WIDE_INDENT,
    re.compile(r"[ -]*[a-z_]\w*:[^\s/]", re.ASCII): _TIGHT_COLON,
    re.compile(r"[^#$]*: [{\[][^$]*[\]}] *，"): Message(
        "the comma is full-width; type `,`", "这里是全角逗号；请改用半角的 `,`"
    ),
}
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_PROSE_KEYS = {
    "text", "ask", "solution", "about", "says", "why", "did", "title", "course", "date", "instructions",
    "unit", "en", "zh",
}  # fmt: skip
_PROSE_GROUPS = ("options", "rubric", "terms")
_COMMENT = re.compile(r"[ \t]+#")
_DELIBERATE_COMMENT = re.compile(r"[ \t]{2,}# ")
_NUMBER_SIGN = re.compile(r" #(?:\d|<<)")
GROUPED_NUMBER = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?\d{1,3},\d{1,2}")
_GROUPED_PAIRS = re.compile(r"[1-9]\d?,\d{3}(?:,[1-9]\d?,\d{3})+")
_OTHER_NAMES = {
    "places": ("decimals", "decimal_places", "decimal", "dp", "round"),
    "figures": ("sig_figs", "sigfigs", "sf", "significant", "significant_figures"),
    "points": ("marks", "score"),
    "ask": ("question", "prompt"),
}
_EXAMPLES = {
    "symbols": "symbols: {m: positive, k: real}",
    "given": "given: {n: {between: [2, 9]}}",
    "steps": "steps: {area: w * h}",
    "parts": "parts: {speed: {kind: number, answer: d / t}}",
    "mistakes": "mistakes: {inverted: {speed: t / d}}",
    "facts": "facts: {inertia: {says: ..., why: ...}}",
    "myths": "myths: {heavier-faster: {says: ..., why: ...}}",
    "chapters": "chapters: {1: {title: Motion, topics: ...}}",
    "topics": "topics: {1.speed: {title: Speed}}",
}
_ADVICE = {
    "unknown escape": _QUOTING,
    "hexdecimal": _QUOTING,
    "mapping values are not allowed": Message(
        "put text that holds `: ` in single quotes or a `|` block",
        "含有 `: ` 的文字请放在单引号或 `|` 文本块中",
    ),
    "cannot start any token": Message(
        "indent with spaces, and put text that starts with a symbol in single quotes",
        "请用空格缩进；以符号开头的文字请放在单引号中",
    ),
    "tab character": Message("indent with spaces", "请用空格缩进，不要用制表符"),
    "did not find expected": Message(
        "check the indentation, and put text that starts with a symbol in single quotes",
        "请检查缩进；以符号开头的文字请放在单引号中",
    ),
}


@dataclass(frozen=True)
class Document:
    name: str
    data: Any
    lines: dict[Place, int]

    def nearest(self, place: Sequence[str | int]) -> Place:
        """The part of a place that is in the file, leaving out keys that a schema implies."""
        found: Place = ()
        for key in place:
            if (*found, key) in self.lines:
                found = (*found, key)
        return found

    def error(self, place: Sequence[str | int], message: str) -> QuizgenError:
        return QuizgenError(message, at=f"{self.name}:{self.lines.get(self.nearest(place), 1)}")

    def validate(self, schema: TypeAdapter[_Loaded]) -> _Loaded:
        try:
            return schema.validate_python(self.data)
        except ValidationError as invalid:
            # A misspelt key also makes one missing, and of a union's errors the deepest is the one meant.
            first = max(invalid.errors(), key=lambda e: (_is_unknown_key(e), len(self.nearest(e["loc"]))))
            raise self.error(first["loc"], self._explain(first, schema)) from None

    def _explain(self, error: ErrorDetails, schema: TypeAdapter[Any]) -> str:
        key = str(error["loc"][-1]) if error["loc"] else ""
        if _is_unknown_key(error):
            if error["input"] == "" and " " in key:
                return (
                    f"a comma inside `{{ }}` cut the text short before `{key}`; write it outside the braces"
                )
            if re.fullmatch(r"\w+:\S+", key):
                return Message(_TIGHT_COLON, at=f"`{key}`")
            known = _keys_in(schema.json_schema())
            meant = next(
                (name for name, others in _OTHER_NAMES.items() if key in others and name in known), key
            )
            advice = phrase_of(did_you_mean(meant, known))
            return Message(f"unknown key `{key}`{advice.en}", f"没有 `{key}` 这个字段{advice.zh}")
        if error["type"] == "missing":
            return Message(f"`{key}` is missing", f"缺少 `{key}`")
        message = error["msg"].removeprefix("Value error, ")
        if error["type"] in ("model_type", "dataclass_type", "dict_type"):
            message = _lines_expected(error)
        if error["type"] == "int_parsing":
            message = f"expected a whole number, not `{error['input']:.40}`"
        if error["type"] == "literal_error":
            expected = error["ctx"]["expected"].replace("'", "`")
            message = f"expected {expected}, not `{error['input']!s:.40}`"
        if error["type"] == "string_pattern_mismatch" and key == "[key]":
            message = "a name starts with a letter from A to Z, and goes on in such letters, digits and `_`"
        place = ".".join(key for key in self.nearest(error["loc"]) if isinstance(key, str))
        return f"`{place}`: {message}" if place else message


class Schema(BaseModel):
    """The base of what a YAML file may hold."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, validate_by_name=True)


def read_yaml(path: Path, *, shipped: bool = False) -> Document:
    """Files that ship with quizgen are known to be UTF-8, which saves time on a few hundred of them."""
    content = read_at_most(path, MAX_BYTES, str(path))
    text = content.decode() if shipped else decode(content, str(path))
    return parse_yaml(text, str(path), has_prose=True)


def parse_yaml(text: str, name: str, *, has_prose: bool = False) -> Document:
    """With `has_prose`, what YAML takes for a comment may not cut text short, nor a comma split a number."""
    try:
        written = _LINE_BREAK.split(text) if has_prose and "#" in text else []
        may_group = has_prose and bool(re.search(r"\d,\d", text))
        builder = _Builder(name, _LOADER(text).get_event, written, may_group)
        return Document(name, builder.document(), builder.lines)
    except yaml.MarkedYAMLError as error:
        line, cause = _cause_of(error, text)
        raise QuizgenError(cause, at=f"{name}:{line}") from None
    except yaml.YAMLError:
        raise QuizgenError(
            "YAML can't hold the control characters in this file", "文件中有 YAML 不允许的控制字符", at=name
        ) from None


def _cause_of(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    problem, line = str(error.problem), error.problem_mark.line + 1 if error.problem_mark else 1
    numbered = enumerate(_LINE_BREAK.split(text)[:line], 1)
    filled = [(number, written) for number, written in numbered if written.strip()[:1] not in ("", "#")]
    # YAML takes a mistyped line for text, and only stumbles on the next.
    for number, written in filled[-2:]:
        for pattern, cause in _MISTYPED.items():
            if pattern.match(written):
                return number, cause
    if advice := next((advice for cue, advice in _ADVICE.items() if cue in problem), None):
        return line, Message(f"{problem}; {advice}", f"YAML 格式有误；{advice.phrase.zh}")
    return line, Message(problem, f"YAML 格式有误：{problem}")


class _Builder:
    """Builds from events, because PyYAML's own composer accepts a repeated key and nests without limit."""

    def __init__(
        self, name: str, next_event: Callable[[], Any], written: Sequence[str], may_group: bool
    ) -> None:
        self.written = written
        self.may_group = may_group
        self.name = name
        self.next_event = next_event
        self.lines: dict[Place, int] = {}

    def document(self) -> Any:
        starts = (event for event in iter(self.next_event, None) if isinstance(event, yaml.NodeEvent))
        first = next(starts, None)
        if first is None:
            return {}
        self.lines[()] = first.start_mark.line + 1  # type: ignore[union-attr]
        data = self._value(first, ())
        if (second := next(starts, None)) is not None and getattr(second, "value", None) != "":
            raise self._error(
                second,
                "a file holds one YAML document; remove the `---`",
                "一个文件只能有一个 YAML 文档；请删去 `---`",
            )
        return data

    def _value(self, event: Any, place: Place) -> Any:
        if event.anchor or event.tag:  # An alias has an anchor too.
            raise self._error(
                event,
                "YAML takes a leading `*`, `&` or `!` for a mark; put the text in single quotes",
                "YAML 把开头的 `*`、`&`、`!` 当作标记；请把这段文字放在单引号中",
            )
        if type(event) is yaml.ScalarEvent:
            if event.style == '"' and _EATEN_BACKSLASH.search(event.value):
                raise self._error(event, _QUOTING)
            if self.written and not event.style:
                self._check_uncut(event, place)
            return event.value
        if len(place) > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} deep")
        return self._list(place) if type(event) is yaml.SequenceStartEvent else self._mapping(place)

    def _check_uncut(self, event: Any, place: Place) -> None:
        end = event.end_mark
        rest = self.written[end.line][end.column :] if end.line < len(self.written) else ""
        if not place or not _COMMENT.match(rest) or _DELIBERATE_COMMENT.match(rest):
            return
        if place[-1] in _PROSE_KEYS or (place[-2:-1] or "_")[0] in _PROSE_GROUPS or _NUMBER_SIGN.match(rest):
            raise QuizgenError(
                f"{self.name}:{end.line + 1}: YAML takes `{rest.strip():.20}` for a comment, and drops it; "
                "put the text in single quotes, or start a real comment with two spaces and `# `"
            )

    def _list(self, place: Place) -> list[Any]:
        items: list[Any] = []
        events = []
        while type(item := self.next_event()) is not yaml.SequenceEndEvent:
            inner = (*place, len(items))
            self.lines[inner] = item.start_mark.line + 1
            items.append(self._value(item, inner))
            events.append(item)
        if self.may_group and (number := _split_number(events, place[-1:] == ("one_of",))):
            raise self._error(
                events[0],
                f"the commas are ambiguous: `{number}` would be read as separate entries; write numbers "
                "without commas, as in `1200` or `1.5`, and put a space after each comma between entries",
            )
        return items

    def _mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(key := self.next_event()) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                raise self._error(
                    key,
                    "put text that starts with `{`, `[` or `*` in single quotes",
                    "以 `{`、`[` 或 `*` 开头的文字请放在单引号中",
                )
            name = key.value
            if name.startswith(("\u3000", "\xa0")):
                raise self._error(key, _WIDE_INDENT)
            inner = (*place, name)
            if name in mapping:
                raise self._error(
                    key,
                    f"`{name}` is given twice; the first is on line {self.lines[inner]}",
                    f"`{name}` 写了两次；第一次在第 {self.lines[inner]} 行",
                )
            self.lines[inner] = key.start_mark.line + 1  # type: ignore[union-attr]
            mapping[name] = self._value(self.next_event(), inner)
        return mapping

    def _error(self, event: Any, en: str, zh: str = "") -> QuizgenError:
        return QuizgenError(en, zh, at=f"{self.name}:{event.start_mark.line + 1}")


def _split_number(entries: list[Any], are_alternatives: bool) -> str | None:
    """The `1,200` of `[1,200, 1,500]`. A list with no spaces at all, such as `[64,128,256]`, is ordinary."""
    if not all(type(entry) is yaml.ScalarEvent and not entry.style for entry in entries):
        return None
    runs = [entry.value for entry in entries[:1]]
    is_spaced = False
    for before, entry in pairwise(entries):
        if entry.start_mark.index == before.end_mark.index + 1:
            runs[-1] += f",{entry.value}"
        else:
            runs.append(entry.value)
            is_spaced |= are_alternatives or entry.start_mark.line == before.end_mark.line
    for run in runs:
        if GROUPED_NUMBER.fullmatch(run) and is_spaced:
            return str(run)
        if padded := re.search(r"\b[1-9]\d{0,2},0\d\d\b", run):
            return padded[0]
        if are_alternatives and _GROUPED_PAIRS.fullmatch(run):
            return ",".join(run.split(",")[:2])
    decimals = [run for run in runs if _DECIMAL_COMMA.fullmatch(run)]
    return decimals[0] if are_alternatives and len(decimals) > 1 else None


def _lines_expected(error: ErrorDetails) -> str:
    """With an example of the key that is at fault, or of the one that it is under."""
    example = next((_EXAMPLES[str(key)] for key in error["loc"][:-3:-1] if key in _EXAMPLES), None)
    found = "a list" if isinstance(error["input"], list) else f"`{error['input']!s:.40}`"
    instead = f", not {found}" if error["input"] else ""
    return f"expected lines of `key: value`{instead}" + (
        f"; on one line, that is `{example}`" if example else ""
    )


def _is_unknown_key(error: ErrorDetails) -> bool:
    return error["type"] in ("extra_forbidden", "unexpected_keyword_argument")


def _keys_in(json_schema: dict[str, Any]) -> set[str]:
    models = [json_schema, *json_schema.get("$defs", {}).values()]
    return {key for model in models for key in model.get("properties", {})}

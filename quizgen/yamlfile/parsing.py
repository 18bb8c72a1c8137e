"""From text to a document."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import yaml

from quizgen.decoding import decode
from quizgen.errors import QuizgenError
from quizgen.reading import read_at_most
from quizgen.yamlfile.document import Document, Place
from quizgen.yamlfile.slips import (
    EATEN_BACKSLASH,
    LINE_BREAK,
    QUOTING,
    WIDE_INDENT,
    split_number,
    syntax_slip,
)

MAX_BYTES = 1_000_000
MAX_DEPTH = 30

_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_PROSE_KEYS = {
    "text", "ask", "solution", "about", "says", "why", "did", "title", "course", "date", "instructions",
    "unit", "en", "zh",
}  # fmt: skip
_PROSE_GROUPS = ("options", "rubric", "terms")
_COMMENT = re.compile(r"[ \t]+#")
_DELIBERATE_COMMENT = re.compile(r"[ \t]{2,}# ")
_NUMBER_SIGN = re.compile(r" #(?:\d|<<)")


def read_yaml(path: Path, *, shipped: bool = False) -> Document:
    """Files that ship with quizgen are known to be UTF-8, which saves time on a few hundred of them."""
    content = read_at_most(path, MAX_BYTES, str(path))
    text = content.decode() if shipped else decode(content, str(path))
    return parse_yaml(text, str(path), has_prose=True)


def read_unchecked(path: Path) -> Any:
    """Only the data, for a file of quizgen's own that needs no advice on slips."""
    return yaml.load(path.read_text(encoding="utf-8"), _LOADER)


def parse_yaml(text: str, name: str, *, has_prose: bool = False) -> Document:
    """With `has_prose`, what YAML takes for a comment may not cut text short, nor a comma split a number."""
    try:
        written = LINE_BREAK.split(text) if has_prose and "#" in text else []
        may_group = has_prose and bool(re.search(r"\d,\d", text))
        builder = _Builder(name, _LOADER(text).get_event, written, may_group)
        return Document(name, builder.document(), builder.lines, builder.quoted)
    except yaml.MarkedYAMLError as error:
        line, cause = syntax_slip(error, text)
        raise QuizgenError(cause, at=f"{name}:{line}") from None
    except yaml.YAMLError:
        raise QuizgenError(
            "YAML can't hold the control characters in this file", "文件中有 YAML 不允许的控制字符", at=name
        ) from None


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
        self.quoted: set[Place] = set()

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
            if event.style == '"' and EATEN_BACKSLASH.search(event.value):
                raise self._error(event, QUOTING)
            if self.written and not event.style:
                self._check_uncut(event, place)
            return event.value
        if len(place) > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} deep", f"嵌套超过 {MAX_DEPTH} 层")
        return self._list(event, place) if type(event) is yaml.SequenceStartEvent else self._mapping(place)

    def _check_uncut(self, event: Any, place: Place) -> None:
        end = event.end_mark
        rest = self.written[end.line][end.column :] if end.line < len(self.written) else ""
        if not place or not _COMMENT.match(rest) or _DELIBERATE_COMMENT.match(rest):
            return
        if place[-1] in _PROSE_KEYS or (place[-2:-1] or "_")[0] in _PROSE_GROUPS or _NUMBER_SIGN.match(rest):
            raise QuizgenError(
                f"{self.name}:{end.line + 1}: YAML takes `{rest.strip():.20}` for a comment, and drops it; "
                "put the text in single quotes, or start a real comment with two spaces and `# `",
                f"{self.name}:{end.line + 1}: YAML 会把 `{rest.strip():.20}` 当作注释而丢掉；"
                "请把文字放在单引号中；真正的注释请以两个空格加 `# ` 开头",
            )

    def _list(self, start: Any, place: Place) -> list[Any]:
        items: list[Any] = []
        events = []
        while type(item := self.next_event()) is not yaml.SequenceEndEvent:
            inner = (*place, len(items))
            self.lines[inner] = item.start_mark.line + 1
            items.append(self._value(item, inner))
            events.append(item)
            if not start.flow_style or getattr(item, "style", None):
                self.quoted.add(inner)
        if self.may_group and (number := split_number(events, place[-1:] == ("one_of",))):
            raise self._error(
                events[0],
                f"the commas are ambiguous: `{number}` would be read as separate entries; write numbers "
                "without commas, as in `1200` or `1.5`, and put a space after each comma between entries",
                f"逗号有歧义：`{number}` 会被当作几项；数字中不要写逗号（如 `1200`、`1.5`），"
                "各项之间的逗号后面请加一个空格",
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
                raise self._error(key, WIDE_INDENT)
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

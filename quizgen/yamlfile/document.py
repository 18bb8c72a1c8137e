"""A parsed file, and what to say where it does not fit a schema."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.language import Message, join_messages, phrase_of
from quizgen.yamlfile.slips import TIGHT_COLON

Place = tuple[str | int, ...]
"""The keys and indices that lead to a value."""
_Loaded = TypeVar("_Loaded")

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
_IN_CHINESE = {
    "greater_than": "应大于 {gt}",
    "greater_than_equal": "不能小于 {ge}",
    "less_than": "应小于 {lt}",
    "less_than_equal": "不能大于 {le}",
    "multiple_of": "应为 {multiple_of} 的整数倍",
    "too_short": "至少要有 {min_length} 项",
    "too_long": "最多只能有 {max_length} 项",
    "string_type": "这里应为文字；以 `[` 或 `{{` 开头的文字请放在单引号中",
    **dict.fromkeys(("float_parsing", "float_type", "finite_number"), "这里应为一个数，不带单位"),
    **dict.fromkeys(("int_type", "int_from_float"), "这里应为整数"),
    **dict.fromkeys(("bool_parsing", "bool_type"), "这里应为 `true` 或 `false`"),
    **dict.fromkeys(("list_type", "tuple_type"), "这里应为列表，如 `[a, b]`"),
}
"""By the type of Pydantic's error."""


@dataclass(frozen=True)
class Document:
    name: str
    data: Any
    lines: dict[Place, int]
    quoted: set[Place]
    """The entries of lists that are in quotes or follow a dash, so that a comma in them is meant as text."""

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
                return Message(
                    f"a comma inside `{{ }}` cut the text short before `{key}`; write it outside the braces",
                    f"`{{ }}` 中的逗号在 `{key}` 之前截断了文字；请把这段文字写在花括号之外",
                )
            if re.fullmatch(r"\w+:\S+", key):
                return Message(TIGHT_COLON, at=f"`{key}`")
            known = _keys_in(schema.json_schema())
            if key in known:
                return Message(
                    f"`{key}` doesn't belong at this level; check how far it is indented",
                    f"`{key}` 不应写在这一层；请检查缩进",
                )
            meant = next(
                (name for name, others in _OTHER_NAMES.items() if key in others and name in known), key
            )
            advice = phrase_of(did_you_mean(meant, known))
            return Message(f"unknown key `{key}`{advice.en}", f"没有 `{key}` 这个字段{advice.zh}")
        if error["type"] == "missing":
            return Message(f"`{key}` is missing", f"缺少 `{key}`")
        message, found = _as_pydantic_says(error), f"{error['input']!s:.40}"
        if error["type"] in ("model_type", "dataclass_type", "dict_type"):
            message = _lines_expected(error)
        if error["type"] == "int_parsing":
            message = Message(f"expected a whole number, not `{found}`", f"这里应为整数，而不是 `{found}`")
        if error["type"] == "literal_error":
            expected = error["ctx"]["expected"].replace("'", "`")
            message = Message(
                f"expected {expected}, not `{found}`",
                f"这里应为 {expected.replace(' or ', ' 或 ')}，而不是 `{found}`",
            )
        if error["type"] == "string_pattern_mismatch" and key == "[key]":
            message = Message(
                "a name starts with a letter from A to Z, and goes on in such letters, digits and `_`",
                "名称只能用英文字母、数字和 `_`，且以字母开头；不能用汉字或希腊字母",
            )
        place = ".".join(key for key in self.nearest(error["loc"]) if isinstance(key, str))
        return Message(message, at=f"`{place}`" if place else "")


class Schema(BaseModel):
    """The base of what a YAML file may hold."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, validate_by_name=True)


def _lines_expected(error: ErrorDetails) -> str:
    """With an example of the key that is at fault, or of the one that it is under."""
    example = next((_EXAMPLES[str(key)] for key in error["loc"][:-3:-1] if key in _EXAMPLES), None)
    found = Message("a list", "列表") if isinstance(error["input"], list) else f"`{error['input']!s:.40}`"
    instead = Message(f", not {found}", f"，而不是{phrase_of(found).zh}") if error["input"] else ""
    mend = Message(f"; on one line, that is `{example}`", f"；写在一行时形如 `{example}`") if example else ""
    return join_messages(
        [Message("expected lines of `key: value`", "这里应为若干行 `字段: 值`"), instead, mend], "", ""
    )


def _as_pydantic_says(error: ErrorDetails) -> str:
    details = error.get("ctx", {})
    raised = details.get("error")
    own = getattr(raised, "message", None) or next(iter(getattr(raised, "args", ())), None)
    if isinstance(own, Message):
        return own
    zh = _IN_CHINESE.get(error["type"], "").format_map(details)
    return Message(error["msg"].removeprefix("Value error, "), zh)


def _is_unknown_key(error: ErrorDetails) -> bool:
    return error["type"] in ("extra_forbidden", "unexpected_keyword_argument")


def _keys_in(json_schema: dict[str, Any]) -> set[str]:
    models = [json_schema, *json_schema.get("$defs", {}).values()]
    return {key for model in models for key in model.get("properties", {})}

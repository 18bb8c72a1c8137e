"""A tensor's shape: whole numbers in order."""

import math
import re
from functools import lru_cache
from typing import Any

from quizgen.answers.kind import HEDGED, Kind, Reading, all_right, either, marked
from quizgen.answers.model import Form, Judgement, Key
from quizgen.answers.numerals import whole_number
from quizgen.answers.reasons import AMBIGUOUS, IN_PIECES, Unreadable, not_understood
from quizgen.answers.tidy import CACHED_ANSWERS, tidy, unwrapped
from quizgen.answers.working import alternatives, has_earlier_results
from quizgen.language import Language, Message, Phrase

_BATCH = Phrase("There seems to be an extra batch axis.", "似乎多写了批量维度。")
_WRAPPER = re.compile(r"^(?:(?:torch\.)?size|(?:tensor)?shape|tuple) ?(?=[(\[])", re.IGNORECASE)
_SPACE_OF = re.compile(r"^(?:\w+ ?(?:∈|in) ?)?R\^")
_TIMES = re.compile(r" ?(?:[x×*·]|by|乘以?) ?", re.IGNORECASE)
_SEPARATOR = re.compile(rf"{_TIMES.pattern}| ?[,;] ?|\s", re.IGNORECASE)
_SIZE = re.compile(r"(\d{1,18})(?:\.0*)?", re.ASCII)
_ANY_BATCH = re.compile(r"n|b|m|none|-1|\?|bs|batch(?:_?size)?", re.IGNORECASE)
_AXIS_LABEL = re.compile(r"\b([CHW]) ?= ?(?=\d)", re.IGNORECASE)
_USUAL_AXES = re.compile(r"(?<=[\d)\]]) ?\(C[ ,x×*]*H[ ,x×*]*W\)$")
_ROWS, _COLUMNS = "(?:行数?|rows?)", "(?:列数?|col(?:umn)?s?)"
_NAMED_SIDES = [
    re.compile(rf"共?{first} ?(?:[,;x×*·和]|and|by|乘以?)? ?{second}(?:的?矩阵)?", re.IGNORECASE)
    for rows, columns in (
        (rf"(?P<rows>\d+) ?{_ROWS}", rf"(?P<columns>\d+) ?{_COLUMNS}"),
        (rf"{_ROWS} ?[:=为是]? ?(?P<rows>\d+)", rf"{_COLUMNS} ?[:=为是]? ?(?P<columns>\d+)"),
    )
    for first, second in ((rows, columns), (columns, rows))
]

Sizes = tuple[int | None, ...]
"""None stands for a batch size left open, and can only come first."""


@lru_cache(maxsize=CACHED_ANSWERS)
def _read(typed: str) -> tuple[tuple[Reading[Sizes], ...], ...]:
    text = _rows_by_columns(_USUAL_AXES.sub("", tidy(typed)))
    if "".join(_AXIS_LABEL.findall(text)).upper() in ("CHW", "HW"):
        text = _AXIS_LABEL.sub("", text)
    return tuple(map(_readings, alternatives(text)))


def _rows_by_columns(text: str) -> str:
    """`3行4列` and `columns: 4, rows: 3` are 3x4. Only as the whole text, since `2x3行4列` has six rows."""
    named = next(filter(None, (pattern.fullmatch(unwrapped(text)) for pattern in _NAMED_SIDES)), None)
    return f"{named['rows']}x{named['columns']}" if named else text


def _readings(text: str) -> tuple[Reading[Sizes], ...]:
    text = unwrapped(_SPACE_OF.sub("", _WRAPPER.sub("", text))).rstrip(", 维")
    text = _rows_by_columns(text)
    sizes = _sizes(text)
    if "," not in text or None in sizes:
        return (Reading(sizes),)
    products = tuple(math.prod(size or 0 for size in _sizes(axis.strip())) for axis in text.split(","))
    return Reading(sizes), Reading(products, AMBIGUOUS)


def _sizes(text: str) -> Sizes:
    sizes: list[int | None] = []
    for entry in _SEPARATOR.split(text):
        if size := _SIZE.fullmatch(entry):
            sizes.append(int(size[1]))
        elif not sizes and _ANY_BATCH.fullmatch(entry):
            sizes.append(None)
        else:
            raise not_understood(entry or text)
    return tuple(sizes)


def _latex(sizes: Sizes) -> str:
    return "$" + r" \times ".join("N" if size is None else str(size) for size in sizes) + "$"


class Shape(Kind):
    style = "calculation"

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        readings, *others = _read(typed)
        sizes = readings[0].value
        if any(None in one[0].value for one in (readings, *others)):
            raise Unreadable(_BATCH)
        if any(other[0].value != sizes for other in others):
            return HEDGED
        if sizes[0] == 1 and len(sizes) == len(key.value) + 1:
            raise Unreadable(_BATCH)
        if len(sizes) == 1 < len(key.value) and has_earlier_results(tidy(typed)):
            raise Unreadable(IN_PIECES)
        return marked(all_right(readings, lambda read: read == tuple(key.value)), list(sizes))

    def preview(self, form: Form, typed: str, language: Language) -> str:
        return either([_latex(readings[0].value) for readings in _read(typed)], language)

    def to_key(self, form: Form, value: Any) -> list[int]:
        if isinstance(value, str) or not hasattr(value, "__len__") or len(value) == 0:
            raise ValueError(
                Message(
                    f"a shape is a list of sizes, but got {value!r}",
                    f"形状应为各维大小的列表，却是 {value!r}",
                )
            )
        sizes = [whole_number(size) for size in value]
        if min(sizes) < 1:
            raise ValueError(
                Message(
                    f"a shape's sizes are at least 1, but got {sizes}", f"形状的各维至少为 1，却是 {sizes}"
                )
            )
        return sizes

    def from_key(self, form: Form, value: Any) -> tuple[int, ...]:
        return tuple(value)

    def display(self, form: Form, key: Key, language: Language) -> str:
        return _latex(key.value)

    def as_typed(self, form: Form, key: Key) -> str:
        return "x".join(map(str, key.value))

    def hint(self, form: Form) -> Phrase:
        return Phrase("A shape, such as 8x5x5", "形状，例如 8x5x5")

    def numbers(self, form: Form, key: Key) -> Key:
        return Key(key.value)


KIND = Shape()

"""True or false."""

import re
from functools import lru_cache
from typing import Any

import numpy as np

from quizgen.answers.kind import HEDGED, Kind, either, marked
from quizgen.answers.model import Form, Judgement, Key
from quizgen.answers.reasons import not_understood
from quizgen.answers.tidy import CACHED_ANSWERS, tidy, unwrapped
from quizgen.answers.working import answer_starts, without_printing
from quizgen.language import Language, Message, Phrase

_TRUE = re.compile(r"t|true|y|yes|right|correct|1(?:\.0)?|[√✓✔☑✅]|是?(?:对|正确|真|成立)的?|是的?|没错")
_FALSE = re.compile(
    r"f|false|n|no|wrong|incorrect|untrue|not (?:true|correct|right)|0(?:\.0)?|[x×✗✘☒❌❎]"
    r"|是?(?:错误?|假|不对|不正确|不成立)[的了]?|否|不是?|非"
)
_SEPARATOR = re.compile(r"\bor\b|\band\b|或者?|还是|[/,;|()\[\]]")
_SUBJECT = re.compile(r"^(?:(?:这[句个种]?|该|此)(?:话|说法|命题)|(?:this|the) statement is )")
_NAMES = {True: Phrase("True", "正确"), False: Phrase("False", "错误")}


@lru_cache(maxsize=CACHED_ANSWERS)
def _read(typed: str) -> frozenset[bool]:
    text = _SUBJECT.sub("", unwrapped(without_printing(tidy(typed)).lower().rstrip("!吧")))
    if text in ("tf", "ft", "对错"):
        return frozenset((True, False))
    values = {value for part in _SEPARATOR.split(text) if part.strip() for value in _values(part.strip())}
    if not values:
        raise not_understood(text)
    return frozenset(values)


def _values(text: str) -> list[bool]:
    # 是 is a lead-in as well as an answer, so the lead-in is dropped a word at a time.
    for words in [*([text[start:]] for start in answer_starts(text)), text.split()]:
        if all(_TRUE.fullmatch(word) or _FALSE.fullmatch(word) for word in words):
            return [bool(_TRUE.fullmatch(word)) for word in words]
    raise not_understood(text)


class TrueFalse(Kind):
    style = "choice"
    usual_points = 1.0

    def is_blank(self, key: Key | None, typed: str) -> bool:
        return super().is_blank(key, typed) and not re.search("(?:^|[:为是] ?)是$", tidy(typed))

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        value, *others = _read(typed)
        return HEDGED if others else marked(value == key.value, value)

    def preview(self, form: Form, typed: str, language: Language) -> str:
        return either([name[language] for value, name in _NAMES.items() if value in _read(typed)], language)

    def to_key(self, form: Form, value: Any) -> bool:
        if not isinstance(value, bool | np.bool_):
            raise ValueError(
                Message(
                    f"expected true or false, but got {value!r}", f"结果应为 true 或 false，却是 {value!r}"
                )
            )
        return bool(value)

    def display(self, form: Form, key: Key, language: Language) -> str:
        return _NAMES[key.value][language]

    def as_typed(self, form: Form, key: Key) -> str:
        return "T" if key.value else "F"

    def hint(self, form: Form) -> Phrase:
        return Phrase("T for true or F for false", "正确填 T，错误填 F")


KIND = TrueFalse()

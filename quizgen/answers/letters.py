"""Reads the letters of picked options, for the kinds that have options."""

import re
from functools import lru_cache
from string import ascii_uppercase
from typing import Any

from quizgen.answers.kind import Kind, either
from quizgen.answers.model import Form, Key
from quizgen.answers.reasons import Unreadable, quotable
from quizgen.answers.tidy import CACHED_ANSWERS, tidy
from quizgen.answers.working import alternatives
from quizgen.language import Language, Message, Phrase

_AROUND_LETTERS = re.compile(
    r"\b(?:(?:i )?(?:choose|chose|pick|select)|options?|choices?|and|both|only|either)\b"
    r"|我?选[项择]?了?|以及|都(?:对|正确)|[和与及项]|[\s,;.:/&+|()\[\]{}'·]",
    re.IGNORECASE,
)
_LONGEST_QUOTED = 200
_CYRILLIC_AND_GREEK = str.maketrans("АВСЕасеΑΒΕ©", "ABCEaceABEC")


def _not_letters(typed: str, options: int) -> Unreadable:
    shown, last = quotable(" ".join(typed.split()), _LONGEST_QUOTED), ascii_uppercase[options - 1]
    return Unreadable(
        Phrase(
            f"“{shown}” is not understood here. Only the letters A to {last} are expected.",
            f"无法识别“{shown}”。只能填写字母 A 至 {last}。",
        )
    )


@lru_cache(maxsize=CACHED_ANSWERS)
def read_letters(typed: str, options: int) -> tuple[str, ...]:
    """The distinct sets of letters on offer, each in alphabetical order."""
    offered = []
    for text in alternatives(tidy(typed).translate(_CYRILLIC_AND_GREEK)):
        letters = _AROUND_LETTERS.sub("", text).upper()
        if not letters or not set(letters) <= set(ascii_uppercase[:options]):
            raise _not_letters(typed, options)
        offered.append("".join(sorted(set(letters))))
    return tuple(dict.fromkeys(offered))


def letter_key(form: Form, value: Any) -> str:
    letters = list(ascii_uppercase[: form.options])
    if not isinstance(value, str) or value.upper() not in letters:
        raise ValueError(
            Message(
                f"expected a letter from A to {letters[-1]}, but got {value!r}",
                f"结果应为 A 至 {letters[-1]} 中的一个字母，却是 {value!r}",
            )
        )
    return value.upper()


class LetteredKind(Kind):
    style = "choice"

    def preview(self, form: Form, typed: str, language: Language) -> str:
        return either([", ".join(letters) for letters in read_letters(typed, form.options)], language)

    def display(self, form: Form, key: Key, language: Language) -> str:
        return Phrase(", ", "、")[language].join(key.value)

    def as_typed(self, form: Form, key: Key) -> str:
        return "".join(key.value)

"""Options picked by letter: one of them, or all that apply."""

import re
from functools import lru_cache
from string import ascii_uppercase
from typing import Any

from quizgen.answers.kind import HEDGED, Kind, either, marked
from quizgen.answers.model import Form, Judgement, Key
from quizgen.answers.reasons import Unreadable, quotable
from quizgen.answers.tidy import CACHED_ANSWERS, tidy
from quizgen.answers.working import alternatives
from quizgen.language import Language, Message, Phrase

_AROUND_LETTERS = re.compile(
    r"\b(?:(?:i )?(?:choose|chose|pick|select)|options?|choices?|and|both|only|either)\b"
    r"|我?选[项择]?了?|以及|都(?:对|正确)|[和与及项]|[\s,;.:/&+|()\[\]{}'·]",
    re.IGNORECASE,
)
_LETTER_THEN_WORD = re.compile(r"\(?([A-Z])[.):].*\b[A-Ea-e][a-e]{2,}\b")
"""As in `C. Add`, where the word is spelt with the options' own letters."""
_WITH_TEXT = Phrase("What follows the letter may be its option's text.", "字母后面可能是该选项的内容。")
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
def _read(typed: str, options: int) -> tuple[str, ...]:
    """The distinct sets of letters on offer, each in alphabetical order."""
    offered = []
    for text in alternatives(tidy(typed).translate(_CYRILLIC_AND_GREEK)):
        letters = _AROUND_LETTERS.sub("", text).upper()
        if not letters or not set(letters) <= set(ascii_uppercase[:options]):
            raise _not_letters(typed, options)
        offered.append("".join(sorted(set(letters))))
    return tuple(dict.fromkeys(offered))


def _letter(form: Form, value: Any) -> str:
    letters = list(ascii_uppercase[: form.options])
    if not isinstance(value, str) or value.upper() not in letters:
        raise ValueError(
            Message(
                f"expected a letter from A to {letters[-1]}, but got {value!r}",
                f"结果应为 A 至 {letters[-1]} 中的一个字母，却是 {value!r}",
            )
        )
    return value.upper()


class _Lettered(Kind):
    style = "choice"

    def preview(self, form: Form, typed: str, language: Language) -> str:
        return either([", ".join(letters) for letters in _read(typed, form.options)], language)

    def display(self, form: Form, key: Key, language: Language) -> str:
        return Phrase(", ", "、")[language].join(key.value)

    def as_typed(self, form: Form, key: Key) -> str:
        return "".join(key.value)


class Choice(_Lettered):
    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        letters = "".join(_read(typed, form.options))
        with_word = _LETTER_THEN_WORD.match(tidy(typed))
        if len(letters) > 1 and with_word and with_word[1] == key.value:
            raise Unreadable(_WITH_TEXT)
        return HEDGED if len(letters) > 1 else marked(letters == key.value, letters)

    def to_key(self, form: Form, value: Any) -> str:
        return _letter(form, value)

    def hint(self, form: Form) -> Phrase:
        return Phrase("One letter", "一个字母")


class Multi(_Lettered):
    usual_points = 3.0

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        letters, *others = _read(typed, form.options)
        if others:
            return HEDGED
        ticked, right = set(letters), set(key.value)
        return marked(ticked == right, list(letters), len(ticked) / len(right) if ticked < right else 0.0)

    def to_key(self, form: Form, value: Any) -> list[str]:
        if not isinstance(value, str | list | tuple | set | frozenset) or not value:
            raise ValueError(
                Message(
                    f"expected one or more letters, but got {value!r}",
                    f"结果应为一个或几个字母，却是 {value!r}",
                )
            )
        return sorted({_letter(form, letter) for letter in value})

    def hint(self, form: Form) -> Phrase:
        return Phrase("The letters of all that apply", "所有正确选项的字母")

"""All the options that apply, picked by their letters."""

from typing import Any

from quizgen.answers.kind import HEDGED, marked
from quizgen.answers.letters import LetteredKind, letter_key, read_letters
from quizgen.answers.model import Form, Judgement, Key
from quizgen.language import Message, Phrase


class Multi(LetteredKind):
    usual_points = 3.0

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        letters, *others = read_letters(typed, form.options)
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
        return sorted({letter_key(form, letter) for letter in value})

    def hint(self, form: Form) -> Phrase:
        return Phrase("The letters of all that apply", "所有正确选项的字母")


KIND = Multi()

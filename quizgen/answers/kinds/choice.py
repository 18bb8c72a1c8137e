"""One option, picked by its letter."""

import re
from typing import Any

from quizgen.answers.kind import HEDGED, marked
from quizgen.answers.letters import LetteredKind, letter_key, read_letters
from quizgen.answers.model import Form, Judgement, Key
from quizgen.answers.reasons import Unreadable
from quizgen.answers.tidy import tidy
from quizgen.language import Phrase

_LETTER_THEN_WORD = re.compile(r"\(?([A-Z])[.):].*\b[A-Ea-e][a-e]{2,}\b")
"""As in `C. Add`, where the word is spelt with the options' own letters."""
_WITH_TEXT = Phrase("What follows the letter may be its option's text.", "字母后面可能是该选项的内容。")


class Choice(LetteredKind):
    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        letters = "".join(read_letters(typed, form.options))
        with_word = _LETTER_THEN_WORD.match(tidy(typed))
        if len(letters) > 1 and with_word and with_word[1] == key.value:
            raise Unreadable(_WITH_TEXT)
        return HEDGED if len(letters) > 1 else marked(letters == key.value, letters)

    def to_key(self, form: Form, value: Any) -> str:
        return letter_key(form, value)

    def hint(self, form: Form) -> Phrase:
        return Phrase("One letter", "一个字母")


KIND = Choice()

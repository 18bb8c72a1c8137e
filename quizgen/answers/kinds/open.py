"""An answer in the student's own words, which a person marks by rubric."""

from typing import Any

from quizgen.answers.kind import Kind
from quizgen.answers.model import Form, Judgement, Key, Verdict
from quizgen.language import Language, Message, Phrase

_FOR_A_PERSON = Phrase("A person marks this answer.", "本题由教师评分。")
_LONGEST_DECLINE = 500


class Open(Kind):
    """The key, if there is one, is a model answer."""

    max_length = 20_000
    runs_on = True
    is_automatic = False
    is_free_form = True

    def is_blank(self, key: Key | None, typed: str) -> bool:
        words = typed.strip("_-. \r\n")
        return len(words) <= _LONGEST_DECLINE and super().is_blank(key, words)

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        return Judgement(Verdict.UNREADABLE, reason=_FOR_A_PERSON)

    def preview(self, form: Form, typed: str, language: Language) -> None:
        return None

    def to_key(self, form: Form, value: Any) -> str | None:
        if value is not None and not isinstance(value, str):
            raise ValueError(
                Message(f"a model answer is text, but got {value!r}", f"参考答案应为文字，却是 {value!r}")
            )
        return value

    def display(self, form: Form, key: Key, language: Language) -> str:
        return key.value or ""

    def as_typed(self, form: Form, key: Key) -> str:
        return " ".join((key.value or "").split())

    def hint(self, form: Form) -> Phrase:
        return Phrase("Your answer; you may go on over further lines", "可以写多行")


KIND = Open()

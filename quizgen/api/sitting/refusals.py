"""Why a request is turned down, in both languages."""

from quizgen.errors import QuizgenError
from quizgen.language import Phrase


class Refusal(QuizgenError):
    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en)
        self.phrase = Phrase(en, zh)


class UnknownLink(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This link leads to no paper. Check that it was copied whole, or ask your teacher for a new one.",
            "此链接没有对应的试卷。请检查链接是否复制完整，或向老师索取新链接。",
        )

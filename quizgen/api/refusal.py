"""Why a request is turned down, in both languages."""

from quizgen.errors import QuizgenError


class Refusal(QuizgenError):
    """The only errors whose words a student is shown, so they hold no key and no path."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en, zh)

"""Messages in the language of whoever reads them."""

from collections.abc import Iterator
from contextlib import contextmanager

from quizgen.errors import QuizgenError
from quizgen.language import Language


def worded(message: str, language: Language | None) -> str:
    """In both languages, if the reader's is not known."""
    if language == "en":
        return message
    from quizgen.api.translation import in_chinese

    chinese = in_chinese(message)
    return chinese if language == "zh" or chinese == message else f"{message}\n{chinese}"


@contextmanager
def errors_in(language: Language | None) -> Iterator[None]:
    try:
        yield
    except QuizgenError as error:
        raise QuizgenError(worded(str(error), language)) from None

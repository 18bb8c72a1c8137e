"""Messages in the language of whoever reads them."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.language import Language, Phrase, phrase_of

SET_ASIDE = Phrase("Set aside: ", "未能采用：")


def worded(message: str, language: Language | None) -> str:
    """In both languages, if the reader's is not known."""
    phrase = phrase_of(message)
    return phrase[language] if language else "\n".join(dict.fromkeys([phrase.en, phrase.zh]))


@contextmanager
def errors_in(language: Callable[[], Language | None]) -> Iterator[None]:
    """The language is looked up only when there is an error to word."""
    try:
        yield
    except QuizgenError as error:
        raise QuizgenError(worded(error.message, language())) from None


def errors_about(folder: Path) -> AbstractContextManager[None]:
    return errors_in(lambda: language_of(folder))


def language_of(folder: Path) -> Language | None:
    from quizgen.files.folder import ExamFolder

    try:
        return ExamFolder(folder).outline().language
    except QuizgenError:
        return None

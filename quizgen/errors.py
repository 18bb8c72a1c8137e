"""The errors that users are shown."""

from collections.abc import Iterable
from difflib import get_close_matches

from quizgen.language import Message, Phrase


class QuizgenError(Exception):
    """A request or an input that can't be used. The message gives the cause and, where known, the mend."""

    def __init__(self, en: str, zh: str = "", *, at: str = "") -> None:
        self.message = Message(en, zh, at=at)
        super().__init__(str(self.message))

    @property
    def phrase(self) -> Phrase:
        return self.message.phrase


def cause_of(error: OSError) -> str:
    """Each system has its own words for a missing file, and these are the same on all."""
    if isinstance(error, FileNotFoundError):
        return Message("No such file or directory", "找不到该文件或文件夹")
    return error.strerror or str(error)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt word, or nothing when no known word is close."""
    close = get_close_matches(word, list(known), n=1)
    return Message(f"; did you mean `{close[0]}`?", f"；是不是 `{close[0]}`？") if close else ""

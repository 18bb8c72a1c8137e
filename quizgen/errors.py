"""The errors that users are shown."""

from collections.abc import Iterable
from difflib import get_close_matches


class QuizgenError(Exception):
    """A request or an input that can't be used. The message gives the cause and, where known, the mend."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt word, or nothing when no known word is close."""
    close = get_close_matches(word, list(known), n=1)
    return f"; did you mean `{close[0]}`?" if close else ""

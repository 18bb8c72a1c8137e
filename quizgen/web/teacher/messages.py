"""The command line's messages on the teacher's pages."""

from quizgen.api.translation import in_chinese
from quizgen.web.strings import language, worded


def message(text: str) -> str:
    return worded(in_chinese(text) if language() == "zh" else text)

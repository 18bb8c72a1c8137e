"""Bytes to text."""

from quizgen.errors import QuizgenError
from quizgen.language import Message

NOT_TEXT = Message("this is not a text file; save it as UTF-8 text", "这不是文本文件，请保存为 UTF-8 纯文本")
_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def decode(content: bytes, name: str) -> str:
    """Reads the encodings that editors and spreadsheets in China and the West save in."""
    from charset_normalizer import from_bytes

    # Both thresholds are out of reach on purpose. Formulas look like noise to the library's test for garbled
    # text, and its test for language takes an English file with one Chinese word in it for cp1252.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=10, language_threshold=2)
    if not readings:
        raise QuizgenError(NOT_TEXT, at=name)
    # They come best first, but by that same test, which ranks `x虏` above the `x²` of valid UTF-8.
    return str(max(readings, key=lambda reading: "utf_8" in reading.could_be_from_charset))

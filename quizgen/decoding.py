"""Bytes to text."""

from quizgen.errors import QuizgenError


def decode(content: bytes, name: str) -> str:
    """Reads the encodings that editors and spreadsheets in China and the West save in."""
    from charset_normalizer import from_bytes

    # Formulas look like noise to the library's test for garbled text, so that test never rules a reading out.
    match = from_bytes(content, cp_isolation=["utf_8", "utf_16", "gb18030", "cp1252"], threshold=10).best()
    if match is None:
        raise QuizgenError(f"{name}: this is not a text file; save it as UTF-8 text")
    return str(match)

"""Reads a file that may be far too large."""

from pathlib import Path

from quizgen.errors import QuizgenError, cause_of


def read_at_most(path: Path, most_bytes: int, name: str) -> bytes:
    """Refuses a larger file without reading the rest. An error starts with `name`."""
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise QuizgenError(cause_of(error), at=name) from None
    if len(content) > most_bytes:
        raise QuizgenError(
            f"it may hold at most {most_bytes:,} bytes", f"文件不能超过 {most_bytes:,} 字节", at=name
        )
    return content

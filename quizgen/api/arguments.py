"""Arguments that several operations share, in the forms that people pass them."""

import re
from collections.abc import Callable, Iterable
from os import PathLike

from quizgen.errors import QuizgenError
from quizgen.language import LANGUAGES, Language, Message

MAX_PAPERS = 10_000

StrPath = str | PathLike[str]
Names = StrPath | int | Iterable[StrPath | int]
"""`"a,b"` or `["a", "b"]`. A name may be a folder's, or a paper's number."""
Chapters = str | int | Iterable[int]
"""`"5,6,8"`, `"2-9"`, `5` or `[5, 6, 8]`."""
Banks = StrPath | Iterable[StrPath]
Progress = Callable[[str, int, int], None]
"""Is told what is being done, how many are finished, and how many there are."""
PRINTING = Message("Printing", "生成 PDF")


def no_progress(task: str, done: int, total: int) -> None:
    pass


def names_in(names: Names) -> tuple[str, ...]:
    joined = str(names) if isinstance(names, str | PathLike | int) else ",".join(map(str, names))
    return tuple(dict.fromkeys(filter(None, map(str.strip, re.split("[,，、]", joined)))))


def chapters_in(chapters: Chapters) -> tuple[int, ...]:
    from quizgen.exam.blueprint import parse_numbers

    try:
        return parse_numbers(chapters if isinstance(chapters, str | int) else list(chapters))
    except ValueError as error:
        raise QuizgenError(Message(error.args[0], at=Message("chapters", "章节"))) from None


def banks_in(banks: Banks) -> tuple[str, ...]:
    return (str(banks),) if isinstance(banks, str | PathLike) else tuple(map(str, banks))


def language_for(asked: str | None, offered: tuple[Language, ...]) -> Language:
    """English, unless another is asked for or the course has none."""
    for language in LANGUAGES:
        if language == asked or (asked is None and language in offered):
            return language
    raise QuizgenError(f"there is no language `{asked}`; choose {' or '.join(LANGUAGES)}")


def refuse_too_many_papers(count: int) -> None:
    if count > MAX_PAPERS:
        raise QuizgenError(
            f"an exam has at most {MAX_PAPERS:,} papers", f"一场考试最多 {MAX_PAPERS:,} 份试卷"
        )


def refuse_garbled(what: str, text: str) -> None:
    """Python keeps a command's bytes that are not in the terminal's encoding, but they can't be saved."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise QuizgenError(
            f"{what} has bytes that are not text; save the script, or set the terminal, as UTF-8",
            "命令中含有无法识别的字节；请把脚本或终端的编码设为 UTF-8",
        ) from None

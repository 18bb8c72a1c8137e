"""Options that several commands share."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

import click

from quizgen.cli.messages import errors_in
from quizgen.errors import QuizgenError
from quizgen.language import Language


def _unless_in_a_bank(context: click.Context, _: click.Parameter, banks: tuple[str, ...]) -> tuple[str, ...]:
    """Someone who stands in their own bank hardly means the built-in one, unless they name an exam."""
    here = next((folder for folder in (".", "..") if Path(folder, "course.yaml").is_file()), None)
    if here and not banks and not context.params.get("folder"):
        with errors_for_author([here], None):
            raise QuizgenError(
                f"you are in a bank; add `--bank {here}` to use it, or `--bank builtin` for the built-in one",
                f"当前位于一个题库中；要使用它请加上 `--bank {here}`，要使用内置题库请加上 `--bank builtin`",
            )
    return banks


def language_of_author(banks: Sequence[str | Path], asked: str | None) -> Language:
    from quizgen.bank.loading import is_chinese_only

    return "zh" if asked == "zh" or (asked is None and is_chinese_only(banks)) else "en"


def errors_for_author(banks: Sequence[str | Path], asked: str | None) -> AbstractContextManager[None]:
    return errors_in(lambda: language_of_author(banks, asked))


def question_number(typed: str) -> int:
    """Spelt in any way that an answer file takes."""
    from quizgen.files.naming import label_of

    if not (label := label_of(typed) or "").isdecimal():
        raise ValueError(f"`{typed}` is not a question's number, such as 7")
    return int(label)


def points(typed: str) -> float:
    """Spelt in any way that a marking sheet takes."""
    from quizgen.files.marking.sheet import as_decimal

    try:
        return float(as_decimal(typed))
    except ValueError:
        raise ValueError(f"`{typed}` is not a number of points, such as 1.5") from None


bank = click.option(
    "--bank",
    multiple=True,
    callback=_unless_in_a_bank,
    metavar="DIR|builtin",
    help="Use this bank in place of the built-in one. Repeatable.",
)
chapters = click.option("--chapters", default="", metavar="5,6,8|2-9", help="Only these chapters.")
topics = click.option("--topics", default="", metavar="ID,..", help="Only these topics of their chapters.")
lang = click.option(
    "--lang", type=click.Choice(["en", "zh"]), help="The language.  [default: en, or zh for a Chinese bank]"
)
pdf = click.option("--pdf/--no-pdf", default=True, help="Whether to print PDFs.")
answer_sheet = click.option(
    "--answer-sheet", is_flag=True, help="Add a sheet to each paper that is graded from a scan or photo."
)
out = click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="The new exam's folder.")
roster = click.option(
    "--roster",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A paper for each student (CSV or xlsx).",
)
spares = click.option("--spares", default=0, metavar="K", help="Add K unnamed papers.")
exam_folder = click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
page_size = click.option("--size", type=click.Choice(["a4", "letter"]), help="The sheet.")
page_form = click.option(
    "--form", type=click.Choice(["standard", "large", "compact"]), help="Large print, or no room to work in."
)
style = click.option(
    "--style",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Your own logo, header, CSS and fonts.",
)

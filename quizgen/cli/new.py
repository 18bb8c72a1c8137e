"""quizgen new"""

from pathlib import Path

import click

from quizgen.api.suggesting import suggestion
from quizgen.cli import options
from quizgen.cli.messages import errors_in
from quizgen.errors import QuizgenError


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("name", metavar="[ID]", required=False)
@click.option("--like", metavar="ID", help="The template to copy.")
@options.lang
def command(folder: Path, name: str | None, like: str | None, lang: str | None) -> None:
    """Start a bank, or a question, from a working example.

    With DIR alone, starts a bank for another course. With an ID, adds a question to the bank in DIR; if
    that folder is new, the bank adds to the built-in course.
    """
    from quizgen.api.new import new_bank, new_question

    # Asked first, as a copy of a built-in question would make a Chinese bank bilingual.
    language = options.language_of_author([folder], lang)
    with errors_in(lambda: language):
        if like and not name:
            raise QuizgenError("--like needs the new question's ID", "使用 --like 时要给出新题目的 ID")
        if lang and name:
            raise QuizgenError(
                "--lang is for a new bank; a new question is a copy of one that is there",
                "--lang 只用于新建题库；新题目是已有题目的副本",
            )
        written = [new_question(folder, name, like=like)] if name else new_bank(folder, lang=lang)
    for path in written:
        click.echo(f"{'已写入' if language == 'zh' else 'Wrote'} {path}")
    click.echo("\n修改之后，运行：\n" if language == "zh" else "\nEdit it, then:\n")
    click.echo(f"  {suggestion('check', '--bank', folder)}")
    click.echo(f"  {suggestion('preview', name or 'two-stage-journey', '--bank', folder)}")

"""quizgen new"""

from pathlib import Path

import click

from quizgen.api.suggesting import suggestion
from quizgen.cli import options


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

    if like and not name:
        raise click.UsageError("--like needs the new question's ID")
    if lang and name:
        raise click.UsageError("--lang is for a new bank; a new question is a copy of one that is there")
    with options.errors_for_author([folder], lang):
        written = [new_question(folder, name, like=like)] if name else new_bank(folder, lang=lang)
    lang = options.language_of_author([folder], lang)
    for path in written:
        click.echo(f"{'已写入' if lang == 'zh' else 'Wrote'} {path}")
    click.echo("\n修改之后，运行：\n" if lang == "zh" else "\nEdit it, then:\n")
    click.echo(f"  {suggestion('check', '--bank', folder)}")
    click.echo(f"  {suggestion('preview', name or 'two-stage-journey', '--bank', folder)}")

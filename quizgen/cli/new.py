"""quizgen new"""

from pathlib import Path

import click

from quizgen.cli.suggesting import suggestion


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("name", metavar="[ID]", required=False)
@click.option("--like", metavar="ID", help="The template to copy.")
def command(folder: Path, name: str | None, like: str | None) -> None:
    """Start a bank, or a question, from a working example.

    With DIR alone, starts a bank for another course. With an ID, adds a question to the bank in DIR; if
    that folder is new, the bank adds to the built-in course.
    """
    from quizgen.api.new import new_bank, new_question

    if like and not name:
        raise click.UsageError("--like needs the new question's ID")
    for path in [new_question(folder, name, like=like)] if name else new_bank(folder):
        click.echo(f"Wrote {path}")
    click.echo(f"\nEdit it, then:\n\n  {suggestion('check', '--bank', folder)}")
    click.echo(f"  {suggestion('preview', name or 'two-stage-journey', '--bank', folder)}")

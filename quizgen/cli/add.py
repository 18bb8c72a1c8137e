"""quizgen add"""

from typing import Any

import click

from quizgen.cli import options
from quizgen.cli.make import report
from quizgen.cli.messages import errors_about, language_of
from quizgen.cli.progress import progress_bar
from quizgen.cli.stopping import as_errors


@click.command("add")
@options.exam_folder
@click.option(
    "--student", "students", nargs=2, multiple=True, metavar="ID NAME", help="A student who joined late."
)
@options.roster
@options.spares
@options.answer_sheet
@options.pdf
def command(**request: Any) -> None:
    """Add papers to an exam, for late students or as spares."""
    from quizgen.api.make import add_papers

    with (
        errors_about(request["folder"]),
        as_errors(),
        progress_bar(lambda: language_of(request["folder"])) as progress,
    ):
        made = add_papers(**request, progress=progress)
    report(made, request["pdf"])

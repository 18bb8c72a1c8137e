"""quizgen export"""

from pathlib import Path
from typing import Any

import click

from quizgen.cli import options
from quizgen.cli.messages import SET_ASIDE, language_of, worded
from quizgen.cli.progress import progress_bar
from quizgen.cli.stopping import telling_what_stands
from quizgen.files.exports.formats import FORMATS


@click.command("export")
@options.exam_folder
@click.option("--format", required=True, type=click.Choice(FORMATS), help="What to write.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Where to write.  [default: in DIR/exports/]",
)
@click.option("--papers", default="", metavar="ID,..", help="Only these papers, or these students' (pdf).")
@options.page_size
@options.page_form
@options.style
@options.answer_sheet
@click.option(
    "--variants",
    type=int,
    metavar="K",
    help="Variants of each question, for a platform.  [default: one a paper, and at least 20]",
)
def command(folder: Path, **request: Any) -> None:
    """Export for a print shop, Moodle or Canvas."""
    from quizgen.api.export import export

    with telling_what_stands(folder), progress_bar(lambda: language_of(folder)) as progress:
        exported = export(folder, **request, progress=progress)
    width, language = max(len(str(path)) for path in exported.files), exported.language
    for path, meaning in exported.files.items():
        click.echo(f"  {path!s:{width}}  {worded(meaning, language)}")
    if exported.notes:
        click.echo("\n" + "\n".join(f"- {worded(note, language)}" for note in exported.notes))
    for problem in exported.set_aside:
        click.echo(SET_ASIDE[language] + worded(problem, language), err=True)
    if exported.set_aside:
        raise click.exceptions.Exit(1)

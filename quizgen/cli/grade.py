"""quizgen grade"""

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.progress import progress_bar


@click.command("grade")
@options.exam_folder
@click.argument("paths", metavar="[FILE|FOLDER|ZIP]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--pdf", is_flag=True, help="Also print each student's feedback as a PDF.")
def command(folder: Path, paths: tuple[Path, ...], pdf: bool) -> None:
    """Record these submissions, then mark all that DIR holds.

    One answer file with no student ID is marked on the screen, and nothing is recorded.
    """
    from quizgen.api.grade import grade
    from quizgen.cli.summary import show_grading

    with progress_bar() as progress:
        graded = grade(folder, paths, pdf=pdf, progress=progress)
    show_grading(graded, folder)
    if graded.set_aside:
        raise click.exceptions.Exit(1)

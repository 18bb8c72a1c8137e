"""quizgen grade"""

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.messages import worded
from quizgen.cli.progress import progress_bar
from quizgen.cli.suggesting import suggestion
from quizgen.errors import QuizgenError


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

    try:
        with progress_bar() as progress:
            graded = grade(folder, paths, pdf=pdf, progress=progress)
    except QuizgenError as error:
        raise QuizgenError(_explained(str(error), folder, paths)) from None
    show_grading(graded, folder)
    if graded.set_aside:
        raise click.exceptions.Exit(1)


def _explained(message: str, folder: Path, paths: tuple[Path, ...]) -> str:
    from quizgen.files.folder import ExamFolder

    try:
        return worded(message, ExamFolder(folder).load().language)
    except QuizgenError:
        exams = (path for path in (*paths, *folder.parents) if ExamFolder(path).exam_file.is_file())
        if exam := next(exams, None):
            command = suggestion("grade", exam, folder, *(path for path in paths if path != exam))
            message = "\n".join([message, f"name the exam's folder first, as in `{command}`"])
        return worded(message, None)

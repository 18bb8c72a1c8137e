"""quizgen grade"""

from pathlib import Path

import click

from quizgen.api.suggesting import suggestion
from quizgen.cli import options
from quizgen.cli.messages import language_of
from quizgen.cli.progress import progress_bar
from quizgen.cli.stopping import telling_what_stands
from quizgen.errors import QuizgenError
from quizgen.language import Message


@click.command("grade")
@options.exam_folder
@click.argument("paths", metavar="[FILE|FOLDER|ZIP]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--pdf", is_flag=True, help="Also print each student's feedback as a PDF.")
def command(folder: Path, paths: tuple[Path, ...], pdf: bool) -> None:
    """Record these submissions, then mark all that DIR holds.

    One answer file with no student ID is marked on the screen, and nothing is recorded.
    """
    with telling_what_stands(folder):
        from quizgen.api.grade import grade
        from quizgen.cli.summary import show_grading

        try:
            with progress_bar(lambda: language_of(folder)) as progress:
                graded = grade(folder, paths, pdf=pdf, progress=progress)
        except (QuizgenError, OSError) as error:
            if advice := _advice_on_order(folder, paths):
                error.add_note(advice)
            raise
        show_grading(graded, folder)
    if graded.set_aside:
        raise click.exceptions.Exit(1)


def _advice_on_order(folder: Path, paths: tuple[Path, ...]) -> str | None:
    from quizgen.files.folder import ExamFolder

    exams = (path for path in (*paths, *folder.parents) if ExamFolder(path).exam_file.is_file())
    if language_of(folder) is None and (exam := next(exams, None)):
        command = suggestion("grade", exam, folder, *(path for path in paths if path != exam))
        return Message(
            f"name the exam's folder first, as in `{command}`", f"请把考试文件夹写在最前面，例如 `{command}`"
        )
    return None

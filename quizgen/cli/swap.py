"""quizgen swap"""

from typing import Any

import click

from quizgen.cli import options
from quizgen.cli.make import report
from quizgen.cli.messages import errors_about, language_of
from quizgen.cli.progress import progress_bar
from quizgen.cli.stopping import as_errors
from quizgen.language import Phrase


@click.command("swap")
@options.exam_folder
@click.argument("question", type=options.question_number)
@click.option("--with", "replacement", metavar="ID", help="The template to put in.  [default: a similar one]")
@options.bank
@options.answer_sheet
@options.pdf
@options.out
def command(question: int, **request: Any) -> None:
    """Make an exam again with one question replaced.

    QUESTION is its number on the first paper. The result is a new exam, and the old one is left as it is.
    """
    from quizgen.api.make import swap

    with (
        errors_about(request["folder"]),
        as_errors(),
        progress_bar(lambda: language_of(request["folder"])) as progress,
    ):
        made = swap(question=question, **request, progress=progress)
    first, language = made.papers[0], made.exam.language
    old, new = made.replaced, first.questions[question - 1].template
    change = Phrase(
        f"Question {question} was {old}, and is now {new}.", f"第 {question} 题已由 {old} 换为 {new}。"
    )
    click.echo(change[language])
    report(made, request["pdf"])

"""quizgen adjust"""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from quizgen.api.suggesting import suggestion
from quizgen.cli import options
from quizgen.cli.messages import language_of
from quizgen.cli.progress import progress_bar
from quizgen.cli.stopping import telling_what_stands
from quizgen.language import Phrase

if TYPE_CHECKING:
    from quizgen.api.adjust import Adjuster
    from quizgen.api.regrade import Graded

_question = click.argument("question")
_student = click.argument("student")
_submission = click.argument("submission", type=int)
_on_paper = click.option("--paper", default="", metavar="ID", help="Labels and letters are this paper's.")
_of_student = click.option(
    "--student", default="", metavar="ID", help="Labels and letters are this student's."
)
_option = click.option("--option", default="", metavar="LETTER", help="Only where this statement is printed.")
_identical = click.option(
    "--identical", is_flag=True, help="Also identical answers to the same drawn question."
)
_reason = click.option("--comment", default="", help="Why, for the record.")
_MAY_BE_NEGATIVE = {"ignore_unknown_options": True}


class _Decisions(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Help needs no exam, and without DIR the decision's name would be taken for it."""
        if args and args[0] in self.commands and not Path(args[0]).is_dir():
            if set(ctx.help_option_names).isdisjoint(args):
                raise click.UsageError(f"name the exam's folder first: quizgen adjust DIR {args[0]} ...", ctx)
            args = ["DIR", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with telling_what_stands(ctx.params["folder"]):
            return super().invoke(ctx)


@click.group("adjust", cls=_Decisions)
@options.exam_folder
def command(folder: Path) -> None:
    """Make, list and undo the teacher's decisions. Each marks the class again.

    A QUESTION is a printed label (3, 3b), a column of grades.csv (Q3) or a template's ID. The last two may
    end in .part or .statement. A SUBMISSION is a number that `submissions` shows.
    """
    click.get_current_context().obj = folder


def _folder() -> Path:
    return Path(click.get_current_context().obj)


def _adjuster() -> "Adjuster":
    from quizgen.api.adjust import Adjuster

    return Adjuster(
        _folder(), click.get_current_context().with_resource(progress_bar(lambda: language_of(_folder())))
    )


def _show(graded: "Graded") -> None:
    from quizgen.cli.summary import show_adjustment

    click.get_current_context().close()  # takes the progress bar down
    show_adjustment(graded, _folder())
    if graded.set_aside:
        raise click.exceptions.Exit(1)


@command.command()
@_question
@_on_paper
@_of_student
@_option
@_reason
def drop(**request: Any) -> None:
    """Count a question for nobody, and lower the maximum."""
    _show(_adjuster().drop(**request))


@command.command()
@_question
@_on_paper
@_of_student
@_option
@_reason
def award(**request: Any) -> None:
    """Give everyone a question's points."""
    _show(_adjuster().award(**request))


@command.command(context_settings=_MAY_BE_NEGATIVE)
@_question
@click.argument("answer", default="")
@click.option("--mistake", default="", metavar="ID", help="Accept what this mistake gives on each paper.")
@_on_paper
@_of_student
@_reason
def accept(**request: Any) -> None:
    """Accept another answer, and what it stands for on other papers."""
    _show(_adjuster().accept(**request))


@command.command()
@_question
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option(
    "--bank", multiple=True, metavar="DIR|builtin", help="Take the corrected template from this bank."
)
@_on_paper
@_of_student
@_reason
def correct(**request: Any) -> None:
    """Solve a question again by a corrected template, on each paper's numbers."""
    _show(_adjuster().correct(**request))


@command.command(context_settings=_MAY_BE_NEGATIVE)
@_student
@_question
@click.argument("points", type=options.points)
@_identical
@click.option("--comment", default="", help="Shown to the student.")
def mark(**request: Any) -> None:
    """Set one student's points for one part."""
    _show(_adjuster().mark(**request))


@command.command(context_settings=_MAY_BE_NEGATIVE)
@_student
@_question
@click.argument("answer")
@_identical
@_reason
def read(**request: Any) -> None:
    """Say what a student meant, and have that marked."""
    _show(_adjuster().read(**request))


@command.command()
@click.argument("numbers", metavar="SUBMISSION...", nargs=-1, required=True, type=int)
@_reason
def void(numbers: tuple[int, ...], comment: str) -> None:
    """Stop counting submissions. They stay in the records."""
    _show(_adjuster().void(*numbers, comment=comment))


@command.command()
@_submission
@_reason
def choose(**request: Any) -> None:
    """Count this submission in place of the student's others."""
    _show(_adjuster().choose(**request))


@command.command()
@_submission
@_student
@_reason
def reassign(**request: Any) -> None:
    """Count a submission with a mistyped ID as this student's."""
    _show(_adjuster().reassign(**request))


@command.command()
@_submission
@_reason
def confirm(**request: Any) -> None:
    """Mark a submission as typed, despite the doubts raised in reading it."""
    _show(_adjuster().confirm(**request))


@command.command()
@click.argument("numbers", metavar="[DECISION]...", nargs=-1, type=int)
def undo(numbers: tuple[int, ...]) -> None:
    """Undo decisions by number, or the latest."""
    _show(_adjuster().undo(*numbers))


@command.command("list")
def list_decisions() -> None:
    """List the decisions."""
    from quizgen.cli.history import show_decisions

    adjuster = _adjuster()
    show_decisions(adjuster.exam, adjuster.history())


@command.command()
@click.argument("student", default="")
def submissions(student: str) -> None:
    """List the submissions, or one student's."""
    from quizgen.cli.history import show_submissions

    adjuster = _adjuster()
    show_submissions(adjuster.exam, adjuster.history(), student)


@command.command()
@click.argument("kind", type=click.Choice(["answers", "points"]))
def sheet(kind: Literal["answers", "points"]) -> None:
    """Write an entry sheet, for an exam sat on paper."""
    adjuster = _adjuster()
    path = adjuster.entry_sheet(kind)
    click.echo(Phrase(f"Fill in {path}, then run:", f"请填写 {path}，然后运行：")[adjuster.exam.language])
    click.echo(f"\n  {suggestion('grade', _folder())}")

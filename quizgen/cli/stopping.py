"""What a command says when it is interrupted or fails: why, and what stands all the same."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from quizgen.api.stopping import Remedies, why_stopped, with_what_stands
from quizgen.api.suggesting import suggestion
from quizgen.cli.messages import errors_about, language_of, worded
from quizgen.errors import QuizgenError
from quizgen.files.additions import Additions, watching
from quizgen.language import Message

_PARTLY_DONE = 1


@contextmanager
def as_errors() -> Iterator[None]:
    """Gives an interruption, or the system's refusal, words in both languages."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (QuizgenError, OSError, KeyboardInterrupt) as error:
        raise QuizgenError(why_stopped(error)) from None


@contextmanager
def telling_what_stands(folder: Path) -> Iterator[None]:
    """For a command that adds to the records of the exam there."""
    with watching() as added:
        try:
            with as_errors():
                yield
        except (click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            if not any(added.values()):
                with errors_about(folder):
                    raise
            cause = error.message if isinstance(error, QuizgenError) else traceback.format_exc()
            language = None
            with suppress(KeyboardInterrupt, OSError):  # A large exam gives time for a second Ctrl-C.
                language = language_of(folder)
            said = with_what_stands(cause, added, _commands(added, folder))
            click.echo(f"Error: {worded(said, language)}", err=True)
            raise SystemExit(_PARTLY_DONE) from None


def _commands(added: Additions, folder: Path) -> Remedies:
    def run(*arguments: object) -> Message:
        command = suggestion(*arguments)
        return Message(f"\n  {command}", f"运行：\n  {command}")

    return Remedies(
        void=run("adjust", folder, "void", *added.get("submissions", ())),
        undo=run("adjust", folder, "undo", *added.get("entries", ())),
        finish=run("grade", folder),
    )

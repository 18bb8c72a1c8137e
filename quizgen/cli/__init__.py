"""The command line. Each command is a module here, with a `command` that is loaded when it is needed."""

import atexit
import gc
import io
import os
import signal
import sys
from importlib import import_module
from itertools import takewhile
from typing import Any

import click

from quizgen.cli.stopping import as_errors
from quizgen.errors import QuizgenError

_COMMANDS = ("make", "grade", "adjust", "export", "add", "swap", "serve", "list", "preview", "check", "new")
NOTHING_DONE = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS]  # Once `quizgen.cli.list` is imported, it hides the built-in here.

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"quizgen.cli.{cmd_name}").command if cmd_name in _COMMANDS else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if "--help-zh" in takewhile("--".__ne__, args):
            from quizgen.cli.chinese_help import chinese_help

            click.echo(chinese_help(ctx, args))
            ctx.exit()
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with as_errors():
                return super().invoke(ctx)
        except QuizgenError as error:
            click.echo(f"Error: {error}", err=True)
        raise SystemExit(NOTHING_DONE)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="quizgen")
@click.option("--help-zh", is_flag=True, expose_value=False, help="显示中文帮助，可加在任何命令后。")
def commands() -> None:
    """Make printable exams with worked keys, and grade the answers."""


def _tidy_up_when_told_to_end() -> None:
    """As after Ctrl-C. Closing the terminal sends SIGHUP, which Windows lacks and `nohup` has us ignore."""
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


def main() -> None:
    # The matrices are tiny, and starting NumPy's pool of threads takes longer than using it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would read every installed package's metadata, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Libraries, the bank and a class's marks are all lasting objects, which each collection would visit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    _tidy_up_when_told_to_end()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    commands(prog_name="quizgen")

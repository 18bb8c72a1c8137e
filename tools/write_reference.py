"""Writes docs/functions.md from the docstrings, and docs/commands.md from the command line's help."""

from collections.abc import Iterator
from pathlib import Path

import click

from quizgen.api.reference import function_reference
from quizgen.cli import commands

INTRODUCTION = """# Commands

This is each command's `--help`, collected by `tools/write_reference.py`. `--help-zh` gives it in Chinese.
[Python](python.md) has the same operations.

| Exit status | Meaning |
|---|---|
| 0 | Done. Answers may still wait for a person. |
| 1 | Some input was set aside, a check failed, or it stopped partway. The message says what stands. |
| 2 | Nothing was done. |
"""


def sections(group: click.Group, parent: click.Context, level: int = 2) -> Iterator[str]:
    for name in group.list_commands(parent):
        command = group.get_command(parent, name)
        assert command
        context = click.Context(command, parent, name, terminal_width=110)
        yield f"{'#' * level} {name}\n\n```text\n{command.get_help(context)}\n```\n"
        if isinstance(command, click.Group):
            yield from sections(command, context, level + 1)


def pages() -> dict[str, str]:
    root = click.Context(commands, info_name="quizgen", help_option_names=[])
    return {
        "functions.md": function_reference(),
        "commands.md": "\n".join([INTRODUCTION, *sections(commands, root)]),
    }


if __name__ == "__main__":
    for name, text in pages().items():
        (Path(__file__).parents[1] / "docs" / name).write_text(text, encoding="utf-8")

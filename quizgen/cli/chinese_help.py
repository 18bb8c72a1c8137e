"""Each command's help in Chinese: Click's own page, translated a sentence at a time."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import click

from quizgen.resources import shipped
from quizgen.yamlfile import read_yaml

_BETWEEN_SENTENCES = re.compile(r"(?<=\.) (?=[A-Z\[])")
_UNWRAPPED = 1000
"""Click would count a Chinese character as one column, so the terminal wraps the lines."""


@cache
def _translations() -> dict[str, str]:
    return dict(read_yaml(shipped("templates") / "cli" / "help-zh.yaml", shipped=True).data)


def _in_chinese(paragraph: str) -> str:
    sentences = _BETWEEN_SENTENCES.split(" ".join(paragraph.split()))
    return "".join(_translations().get(sentence, sentence) for sentence in sentences)


class _Translator(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, "用法：")

    def write_heading(self, heading: str) -> None:
        self.write(f"{_in_chinese(heading)}：\n")

    def write_text(self, text: str) -> None:
        super().write_text("\n\n".join(map(_in_chinese, text.split("\n\n"))))

    def write_dl(self, rows: Iterable[tuple[str, str]], *layout: Any, **named: Any) -> None:
        super().write_dl([(term, _in_chinese(meaning)) for term, meaning in rows], *layout, **named)


def chinese_help(context: click.Context, arguments: Iterable[str] = ()) -> str:
    """Of the innermost command that the arguments name."""
    for word in arguments:
        if isinstance(context.command, click.Group) and (inner := context.command.get_command(context, word)):
            context = click.Context(inner, context, word)
    page = _Translator(width=_UNWRAPPED)
    context.command.format_help(context, page)
    return page.getvalue().rstrip()

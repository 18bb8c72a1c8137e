"""Writes users' text, and tables of it, to the terminal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from quizgen.language import Language, Phrase


def plain(text: str, style: str = "") -> Text:
    """Users' text, which must not act as markup or as a terminal's control codes."""
    shown = (c if c.isprintable() or c in "\n\u3000\xa0" else " " if c.isspace() else "\ufffd" for c in text)
    return Text("".join(shown), style)


def say(text: str = "", style: str = "", *, stderr: bool = False) -> None:
    Console(stderr=stderr, soft_wrap=True).print(plain(text, style))


class Voice(NamedTuple):
    """Says things in an exam's language."""

    language: Language

    def say(self, en: str, zh: str, style: str = "") -> None:
        say(Phrase(en, zh)[self.language], style)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row))
    Console().print(table)


def count_of(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"

"""quizgen preview"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from quizgen.cli import options
from quizgen.language import Phrase

if TYPE_CHECKING:
    from quizgen.exam.model import Exam, Part, Question

_KEY, _POINTS = Phrase("Key: ", "答案："), Phrase("pt", "分")
_WROTE, _COMMA = Phrase("Wrote", "已写入"), Phrase(", ", "，")


@click.command("preview")
@click.argument("templates", nargs=-1, required=True, metavar="ID...")
@options.bank
@options.lang
@click.option("--draws", default=3, show_default=True, help="How many draws to show.")
@click.option("--seed", help="Show the same draws again.")
@click.option("--solutions/--no-solutions", default=True, help="Whether to show the keys and solutions.")
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="FILE", help="Print the draws to this PDF too."
)
def command(templates: tuple[str, ...], solutions: bool, out: Path | None, **request: Any) -> None:
    """Show several draws of a template, with their solutions."""
    from quizgen.api.browse import preview, print_preview

    if out and len(templates) > 1:
        raise click.UsageError("--out takes one template")
    for template in templates:
        with options.errors_for_author(request["bank"], request["lang"]):
            exam = preview(template, **request)
        for number, paper in enumerate(exam.papers, 1):
            heading = Phrase(f"{template}, draw {number}", f"{template}，第 {number} 次抽取")
            click.secho(f"── {heading[exam.language]} ──", bold=True)
            text = "\n".join(filter(None, _lines(exam, paper.questions[0], solutions)))
            click.echo(text + "\n")
        if out:
            click.echo(f"{_WROTE[exam.language]} {print_preview(exam, out, solutions=solutions)}")


def _lines(exam: "Exam", question: "Question", solutions: bool) -> Iterator[str]:
    from quizgen.answers import precision
    from quizgen.render.plain_text import plain_text

    plain = partial(plain_text, language=exam.language)
    yield plain(question.text)
    for part in question.parts:
        points = f"{part.points:g} {_POINTS[exam.language]}"
        notes = _COMMA[exam.language].join(filter(None, [points, plain(precision(part.form, exam.language))]))
        yield f"{click.style(part.label, fg='cyan')} [{notes}] {plain(part.ask)}"
        for letter, option in part.lettered.items():
            yield f"    {letter}. {plain(option.text)}"
        for text in _solution(exam, part, plain) if solutions else ():
            yield from (f"    | {line}" for line in text.splitlines() if line)


def _solution(exam: "Exam", part: "Part", plain: Callable[[str], str]) -> Iterator[str]:
    yield click.style(f"{_KEY[exam.language]}{plain(part.shown)}", fg="green") if part.shown else ""
    yield plain(part.solution)
    for letter, option in part.lettered.items():
        yield f"{letter}: {plain(option.why)}" if option.why else ""
    yield from (f"☐ {plain(item.text)} ({item.points:g} {_POINTS[exam.language]})" for item in part.rubric)
    for slip in part.slips:
        if not slip.inherited:
            yield f"✗ {plain(slip.shown)}: {plain(exam.mistakes[slip.mistake].did[exam.language])}"

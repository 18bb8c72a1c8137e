"""quizgen preview"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from quizgen.cli import options

if TYPE_CHECKING:
    from quizgen.exam.model import Exam, Part, Question

_BRACED_NUMBER = re.compile(r"(?<![\w^}])\{(-?[\d.]+)\}")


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
        exam = preview(template, **request)
        for number, paper in enumerate(exam.papers, 1):
            click.secho(f"── {template}, draw {number} ──", bold=True)
            text = "\n".join(filter(None, _lines(exam, paper.questions[0], solutions)))
            click.echo(_BRACED_NUMBER.sub(r"\1", text) + "\n")
        if out:
            click.echo(f"Wrote {print_preview(exam, out)}")


def _lines(exam: "Exam", question: "Question", solutions: bool) -> Iterator[str]:
    from quizgen.answers import precision

    yield question.text
    for part in question.parts:
        notes = ", ".join(filter(None, [f"{part.points:g} pt", precision(part.form, exam.language)]))
        yield f"{click.style(part.label, fg='cyan')} [{notes}] {part.ask}"
        yield from (
            f"    {letter}. {option.text}" for letter, option in zip("ABCDE", part.options, strict=False)
        )
        if solutions:
            yield from (
                f"    | {line}" for text in _solution(exam, part) for line in text.splitlines() if line
            )


def _solution(exam: "Exam", part: "Part") -> Iterator[str]:
    yield click.style(f"Key: {part.shown}", fg="green") if part.shown else ""
    yield part.solution
    yield from (
        f"{letter}: {option.why}" for letter, option in zip("ABCDE", part.options, strict=False) if option.why
    )
    yield from (f"☐ {item.text} ({item.points:g} pt)" for item in part.rubric)
    for slip in part.slips:
        if not slip.inherited:
            yield f"✗ {slip.shown}: {exam.mistakes[slip.mistake].did[exam.language]}"

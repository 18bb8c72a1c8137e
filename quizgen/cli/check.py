"""quizgen check"""

from statistics import fmean
from typing import TYPE_CHECKING, Any

import click

from quizgen.cli import options
from quizgen.cli.progress import progress_bar

if TYPE_CHECKING:
    from quizgen.api.check import CheckReport
    from quizgen.checking.trial import Findings

_FEW = 10


@click.command("check")
@click.argument("only", nargs=-1, metavar="[ID]...")
@options.bank
@options.chapters
@click.option("--draws", default=50, show_default=True, help="How often each template is drawn.")
@click.option(
    "--verbose", "-v", is_flag=True, help="Show each template's figures and its parts' dependencies."
)
def command(verbose: bool, **request: Any) -> None:
    """Draw each template many times, and report what is wrong."""
    from quizgen.api.check import check

    banks = ("the built-in bank" if name == "builtin" else name for name in request["bank"] or ["builtin"])
    click.echo(f"Checking {' and '.join(banks)}.")
    with progress_bar() as progress:
        report = check(**request, progress=progress)
    for findings in report.findings if verbose or len(report.findings) <= _FEW else ():
        _show(findings)
    _summarize(report)
    for advice in report.advice:
        click.echo(f"{click.style('advice', fg='yellow')}: {advice}")
    for fault in report.faults:
        click.echo(f"{click.style('fault', fg='red')}: {fault}")
    click.secho(f"Templates checked: {len(report.findings)}. Faults: {len(report.faults)}.", bold=True)
    raise SystemExit(1 if report.faults else 0)


def _show(findings: "Findings") -> None:
    careful, hasty = findings.accepted_careful, findings.accepted_hasty
    rounding = (
        "" if careful is None else f"; accepted {careful:.1%} with two extra decimals, {hasty:.1%} with none"
    )
    click.echo(f"{click.style(findings.template, fg='cyan')}: {findings.variants} variants seen{rounding}")
    for part, uses in findings.uses.items() if len(findings.uses) > 1 else ():
        click.echo(f"    {part} {'follows from ' + ', '.join(uses) if uses else 'stands alone'}")


def _summarize(report: "CheckReport") -> None:
    careful = [each.accepted_careful for each in report.findings if each.accepted_careful is not None]
    hasty = [each.accepted_hasty for each in report.findings if each.accepted_hasty is not None]
    if careful:
        click.echo("\nStudents accepted who round after every operation (mean over templates, and lowest):")
        click.echo(
            f"  {fmean(careful):6.1%} {min(careful):6.1%}  keeping two extra decimals, as the paper asks"
        )
        click.echo(f"  {fmean(hasty):6.1%} {min(hasty):6.1%}  keeping none")
    if report.gains and len(report.findings) > _FEW:
        click.echo("\nPoints gained over chance by always picking:")
        for strategy, gain in report.gains.items():
            click.echo(f"  {gain * 100:+5.1f}  {strategy}")
    click.echo()

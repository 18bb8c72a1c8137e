"""quizgen check"""

from statistics import fmean
from typing import TYPE_CHECKING, Any

import click

from quizgen.cli import options
from quizgen.cli.messages import errors_in
from quizgen.cli.progress import progress_bar
from quizgen.language import Language, Phrase, phrase_of

if TYPE_CHECKING:
    from quizgen.api.check import CheckReport
    from quizgen.checking.trial import Findings

_FEW = 10
_BUILT_IN = Phrase("the built-in bank", "内置题库")
_ADVICE, _FAULT = Phrase("advice", "建议"), Phrase("fault", "错误")
_ROUNDING = Phrase(
    "Students accepted who round after every operation (mean over templates, and lowest):",
    "每步运算都舍入的学生被判对的比例（各题的平均值和最低值）：",
)
_CAREFUL = Phrase("keeping two extra decimals, as the paper asks", "按试卷要求多保留两位小数")
_HASTY = Phrase("keeping none", "不多保留")
_GUESSING = Phrase(
    "Points gained over chance by always picking:", "总选以下选项时，正确率比随机猜高出的百分点："
)


@click.command("check")
@click.argument("only", nargs=-1, metavar="[ID]...")
@options.bank
@options.chapters
@options.lang
@click.option("--draws", default=50, show_default=True, help="How often each template is drawn.")
@click.option(
    "--verbose", "-v", is_flag=True, help="Show each template's figures and its parts' dependencies."
)
def command(verbose: bool, lang: str | None, **request: Any) -> None:
    """Draw each template many times, and report what is wrong."""
    from quizgen.api.check import check

    language = options.language_of_author(request["bank"], lang)
    banks = [_BUILT_IN[language] if name == "builtin" else name for name in request["bank"] or ["builtin"]]
    click.echo(Phrase(f"Checking {' and '.join(banks)}.", f"正在检查：{'、'.join(banks)}")[language])
    with errors_in(lambda: language), progress_bar(lambda: language) as progress:
        report = check(**request, progress=progress)
    for findings in report.findings if verbose or len(report.findings) <= _FEW else ():
        _show(findings, language)
    _summarize(report, language)
    for label, colour, notes in ((_ADVICE, "yellow", report.advice), (_FAULT, "red", report.faults)):
        for note in notes:
            click.echo(f"{click.style(label[language], fg=colour)}: {phrase_of(note)[language]}")
    checked, faults = len(report.findings), len(report.faults)
    total = Phrase(
        f"Templates checked: {checked}. Faults: {faults}.", f"共检查 {checked} 道题，发现 {faults} 处错误。"
    )
    click.secho(total[language], bold=True)
    raise SystemExit(1 if faults else 0)


def _show(findings: "Findings", language: Language) -> None:
    careful, hasty = findings.accepted_careful, findings.accepted_hasty
    figures = Phrase(f"{findings.variants} variants seen", f"抽到 {findings.variants} 种不同的取值")[language]
    if careful is not None:
        figures += Phrase(
            f"; accepted {careful:.1%} with two extra decimals, {hasty:.1%} with none",
            f"；多保留两位小数时判对 {careful:.1%}，不多保留时判对 {hasty:.1%}",
        )[language]
    click.echo(f"{click.style(findings.template, fg='cyan')}: {figures}")
    for part, uses in findings.uses.items() if len(findings.uses) > 1 else ():
        follows = Phrase(f"follows from {', '.join(uses)}", f"用到 {'、'.join(uses)} 的结果")
        click.echo(f"    {part} {(follows if uses else Phrase('stands alone', '不依赖其他小题'))[language]}")


def _summarize(report: "CheckReport", language: Language) -> None:
    careful = [each.accepted_careful for each in report.findings if each.accepted_careful is not None]
    hasty = [each.accepted_hasty for each in report.findings if each.accepted_hasty is not None]
    if careful:
        click.echo(f"\n{_ROUNDING[language]}")
        for shares, habit in ((careful, _CAREFUL), (hasty, _HASTY)):
            click.echo(f"  {fmean(shares):6.1%} {min(shares):6.1%}  {habit[language]}")
    if report.gains and len(report.findings) > _FEW:
        click.echo(f"\n{_GUESSING[language]}")
        for strategy, gain in report.gains.items():
            click.echo(f"  {gain * 100:+5.1f}  {phrase_of(strategy)[language]}")
    click.echo()

"""Checks a bank."""

from dataclasses import dataclass
from functools import partial

from quizgen.api.arguments import (
    Banks,
    Chapters,
    Names,
    Progress,
    banks_in,
    chapters_in,
    names_in,
    no_progress,
)
from quizgen.bank import load_bank
from quizgen.checking.guessing import Gains, mean_gains
from quizgen.checking.trial import Findings, try_template
from quizgen.errors import QuizgenError
from quizgen.exam.selection import topics_in
from quizgen.language import Message, phrase_of
from quizgen.workers.crew import on_every_core

USUAL_DRAWS = 50
MOST_GAIN = 0.05
_ENOUGH_TEMPLATES = 40
"""With fewer that a strategy applies to, its gain says more about luck than about the bank."""
_DRAWS_WORTH_A_PROCESS = 250


@dataclass(frozen=True)
class CheckReport:
    unreadable: list[str]
    findings: list[Findings]

    @property
    def gains(self) -> Gains:
        return mean_gains(each.gains for each in self.findings)

    @property
    def faults(self) -> list[str]:
        guessable = [
            Message(
                f"over the whole bank, picking {strategy} beats chance by {gain * 100:.1f} points",
                f"就整个题库而言，只要总选{phrase_of(strategy).zh}，"
                f"正确率就比随机猜高 {gain * 100:.1f} 个百分点",
            )
            for strategy, gain in self.gains.items()
            if gain > MOST_GAIN and sum(strategy in each.gains for each in self.findings) >= _ENOUGH_TEMPLATES
        ]
        return [*self.unreadable, *(fault for each in self.findings for fault in each.faults), *guessable]

    @property
    def advice(self) -> list[str]:
        return [advice for each in self.findings for advice in each.advice]


def check(
    bank: Banks = (),
    *,
    only: Names = (),
    chapters: Chapters = (),
    draws: int = USUAL_DRAWS,
    progress: Progress = no_progress,
) -> CheckReport:
    if draws < 1:
        raise QuizgenError("draw each template at least once", "每道题至少要抽取一次")
    loaded = load_bank(banks_in(bank), strict=False, only=(only := names_in(only)))
    topics = set(topics_in(loaded, chapters_in(chapters), ()))
    names = [name for name, template in loaded.templates.items() if template.topic in topics]
    if only and (outside := loaded.templates.keys() - names):
        name = min(outside)
        raise QuizgenError(
            f"`{name}` is asked for, but is outside the chapters", f"`{name}` 不在所选的章节中"
        )
    findings, fewest = [], 1 + _DRAWS_WORTH_A_PROCESS // draws
    for each in on_every_core(partial(try_template, loaded, draws=draws), names, fewest):
        findings.append(each)
        progress(Message("Checking", "检查题目"), len(findings), len(names))
    return CheckReport([problem.message for problem in loaded.problems], findings)

"""Checks a bank."""

import gc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from multiprocessing import get_context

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
from quizgen.bank import Bank, load_bank
from quizgen.checking.guessing import Gains, mean_gains
from quizgen.checking.trial import Findings, try_template
from quizgen.errors import QuizgenError
from quizgen.exam.selection import topics_in

USUAL_DRAWS = 50
MOST_GAIN = 0.05
_ENOUGH_TEMPLATES = 40
"""With fewer that a strategy applies to, its gain says more about luck than about the bank."""
_WORTH_A_PROCESS = 500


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
            f"over the whole bank, picking {strategy} beats chance by {gain * 100:.1f} points"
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
    processes: int = 1,
    progress: Progress = no_progress,
) -> CheckReport:
    """More than one process needs the calling script to have an `if __name__ == "__main__"` guard."""
    if draws < 1:
        raise QuizgenError("draw each template at least once")
    folders = banks_in(bank)
    loaded = load_bank(folders, strict=False, only=names_in(only))
    topics = set(topics_in(loaded, chapters_in(chapters), ()))
    names = [name for name, template in loaded.templates.items() if template.topic in topics]
    findings = []
    for each in _try_all(loaded, folders, names, draws, processes):
        findings.append(each)
        progress("Checking", len(findings), len(names))
    return CheckReport([str(problem) for problem in loaded.problems], findings)


def _try_all(
    bank: Bank, folders: tuple[str, ...], names: list[str], draws: int, processes: int
) -> Iterator[Findings]:
    if min(processes, len(names)) <= 1 or draws * len(names) < _WORTH_A_PROCESS:
        yield from (try_template(bank, name, draws) for name in names)
        return
    count = min(processes, len(names))
    with ProcessPoolExecutor(count, get_context("spawn"), gc.set_threshold, gc.get_threshold()) as pool:
        yield from pool.map(_try_in_worker, repeat(folders), names, repeat(draws))


def _try_in_worker(folders: tuple[str, ...], name: str, draws: int) -> Findings:
    return try_template(_workers_bank(folders), name, draws)


@cache
def _workers_bank(folders: tuple[str, ...]) -> Bank:
    return load_bank(folders, strict=False)

"""A progress bar for long runs."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

from quizgen.api.arguments import Progress
from quizgen.language import Language, phrase_of

if TYPE_CHECKING:
    import rich.progress

_PATIENCE = 1.5
"""Seconds. A run shorter than this shows no bar, and is spared loading one."""


@contextmanager
def progress_bar(language: Callable[[], Language | None]) -> Iterator[Progress]:
    """The language is looked up only when there is a bar to show."""
    language = cache(language)
    started = time.monotonic()
    bars: list[rich.progress.Progress] = []

    def report(task: str, done: int, total: int) -> None:
        if not bars and done < total and sys.stderr.isatty() and time.monotonic() - started > _PATIENCE:
            bars.append(stack.enter_context(_new_bar()))
        for bar in bars:
            bar.update(
                bar.task_ids[0], description=phrase_of(task)[language() or "en"], completed=done, total=total
            )

    with ExitStack() as stack:
        yield report


def _new_bar() -> "rich.progress.Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    bar.add_task("")
    return bar

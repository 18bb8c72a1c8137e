"""Replaces derived files, and goes on if one of them can't be."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from quizgen.files.outdated import put_away
from quizgen.language import Message


@dataclass
class Upkeep:
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @contextmanager
    def unless_in_use(self) -> Iterator[None]:
        """Windows lets nobody replace a file that is open in Excel. That must not hold up the other files."""
        try:
            yield
        except PermissionError as error:
            path = error.filename2 or error.filename
            self.problems.append(
                Message(
                    f"{path} can't be replaced; close it, and grade again",
                    f"无法覆盖 {path}，请关闭该文件后重新评分",
                )
            )

    def retire(self, exports: Iterable[Path]) -> None:
        moved = []
        for path in exports:
            with self.unless_in_use():
                moved.append(put_away(path))
        if names := [path.name for path in moved]:
            self.notes.append(
                Message(
                    f"moved to {moved[0].parent} as out of date, so export again: {', '.join(names)}",
                    f"以下导出文件已过时，已移至 {moved[0].parent}，请重新导出：{'、'.join(names)}",
                )
            )

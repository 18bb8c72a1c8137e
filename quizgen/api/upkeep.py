"""Replaces derived files without losing a person's changes, and goes on if one of them can't be."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from quizgen.files.folder import ExamFolder, read_only
from quizgen.files.outdated import put_away
from quizgen.files.written import Written
from quizgen.language import Message


class Upkeep:
    def __init__(self, folder: ExamFolder) -> None:
        self.written = Written(folder)
        self.problems: list[str] = []
        self.notes: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        """A run that is stopped must still say where the files went, since the next will not."""
        if error:
            for note in self.notes:
                error.add_note(note)

    @contextmanager
    def unless_in_use(self) -> Iterator[None]:
        """Windows lets nobody replace a file that is open in Excel. That must not hold up the other files."""
        try:
            yield
        except PermissionError as error:
            path = Path(error.filename2 or error.filename)
            problem = read_only(path) or Message(
                f"{path} can't be replaced; close it, and grade again",
                f"无法覆盖 {path}，请关闭该文件后重新评分",
            )
            if problem not in self.problems:
                self.problems.append(problem)

    def write(self, path: Path, content: bytes) -> None:
        self.keep_if_changed(path, unless=content)
        self.written.write(path, content)

    def remove(self, path: Path) -> None:
        self.keep_if_changed(path)
        path.unlink(missing_ok=True)

    def keep_if_changed(self, path: Path, *, unless: bytes = b"", written_as: Path | None = None) -> None:
        """Copies a file that is about to go, unless it is as quizgen wrote it or has this content."""
        if not path.is_file():
            return
        content, name = path.read_bytes(), written_as or path
        if content == unless or self.written.is_ours(name, content):
            return
        copy, is_sure = self.written.keep_copy(path, content), self.written.lists(name)
        self.notes.append(
            Message(
                f"this file {'was' if is_sure else 'may have been'} changed outside quizgen, "
                f"so that version is kept as {copy}",
                f"该文件{'' if is_sure else '可能'}在 quizgen 之外修改过，原文件已另存为 {copy}",
                at=str(path),
            )
        )

    def retire(self, exports: Iterable[Path]) -> None:
        moved = []
        for path in exports:
            with self.unless_in_use():
                self.keep_if_changed(path.parent / "outdated" / path.name, written_as=path)
                moved.append(put_away(path))
        if names := [path.name for path in moved]:
            self.notes.append(
                Message(
                    f"moved to {moved[0].parent} as out of date, so export again: {', '.join(names)}",
                    f"以下导出文件已过时，已移至 {moved[0].parent}，请重新导出：{'、'.join(names)}",
                )
            )

"""Replaces derived files without losing a person's changes, and goes on if one of them can't be."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from quizgen.files.folder import ExamFolder, read_only
from quizgen.files.outdated import put_away
from quizgen.files.written import Written
from quizgen.language import Message, Phrase

_MOST_NAMED = 4
_GRADE_AGAIN = Phrase(
    "{} can't be replaced; close it, and grade again", "无法覆盖 {}，请关闭该文件后重新评分"
)
_EXPORT_AGAIN = Phrase(
    "{} is out of date, but can't be moved; close it, and export again",
    "{} 已过时，但无法移走；请关闭该文件后重新导出",
)


class Upkeep:
    def __init__(self, folder: ExamFolder) -> None:
        self.written = Written(folder)
        self.problems: list[str] = []
        self._other_notes: list[str] = []
        self._kept: dict[Path, list[tuple[Path, Path]]] = {}

    @property
    def notes(self) -> list[str]:
        return [*(note for kept in self._kept.values() for note in _notes_on(kept)), *self._other_notes]

    def note(self, message: str) -> None:
        self._other_notes.append(message)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        """A run that is stopped must still say where the files went, since the next will not."""
        if error:
            for note in self.notes:
                error.add_note(note)

    @contextmanager
    def unless_in_use(self, advice: Phrase = _GRADE_AGAIN) -> Iterator[None]:
        """Windows lets nobody replace a file that is open in Excel. That must not hold up the other files."""
        try:
            yield
        except PermissionError as error:
            if not error.filename:
                raise
            path = Path(error.filename2 or error.filename)
            problem = read_only(path) or Message(advice.en.format(path), advice.zh.format(path))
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
        content = path.read_bytes()
        if content == unless or self.written.is_ours(written_as or path, content):
            return
        copy = self.written.keep_copy(path, content)
        self._kept.setdefault(copy.parent, []).append((path, copy))

    def retire(self, exports: Iterable[Path]) -> None:
        moved = []
        for path in exports:
            with self.unless_in_use(_EXPORT_AGAIN):
                self.keep_if_changed(path.parent / "outdated" / path.name, written_as=path)
                moved.append(put_away(path))
        if names := [path.name for path in moved]:
            self.note(
                Message(
                    f"moved to {moved[0].parent} as out of date, so export again: {', '.join(names)}",
                    f"以下导出文件已过时，已移至 {moved[0].parent}，请重新导出：{'、'.join(names)}",
                )
            )


def _notes_on(kept: list[tuple[Path, Path]]) -> list[Message]:
    """Each file with its copy, or many in one note."""
    if len(kept) > _MOST_NAMED:
        first, copies = kept[0][0], kept[0][1].parent
        return [
            Message(
                f"{first} and {len(kept) - 1} more may hold changes of yours, so they are kept in {copies}",
                f"{first} 等 {len(kept)} 个文件中可能有你的修改，原文件已另存到 {copies}",
            )
        ]
    return [
        Message(
            f"{path} may hold changes of yours, so that version is kept as {copy}",
            f"{path} 中可能有你的修改，原文件已另存为 {copy}",
        )
        for path, copy in kept
    ]

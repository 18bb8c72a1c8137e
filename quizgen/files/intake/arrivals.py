"""The files that were handed in. Nothing is read before it is wanted."""

import io
import os
import re
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import IO

from quizgen.errors import QuizgenError, cause_of
from quizgen.files.tables import ZIP_ERRORS
from quizgen.language import Message, phrase_of

MAX_ARCHIVE_BYTES = 2_000_000_000
STRAY = re.compile(
    r"\..*|~\$.*|.*~|#.*#|.*\.(?:bak|swp|swo|tmp|orig|lnk)|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE
)
"""What editors and systems leave beside a file."""
_DAMAGED = Message("it is damaged, or has a password; unpack it first", "文件已损坏或设有密码，请先解压")


@dataclass(frozen=True)
class Arrival:
    name: str
    """Its path with `/`, through any zips that hold it."""
    size: int
    open: Callable[[], IO[bytes]]
    is_named: bool = False
    """Whether the user pointed at this very file, and not at a folder or zip that holds it."""
    found_at: Path | None = None
    """None for an upload, and for a file in a zip."""

    @property
    def suffix(self) -> str:
        _, dot, ending = self.name.rpartition("/")[2].rpartition(".")
        return f".{ending.lower()}" if dot else ""

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]

    def read(self, limit: int) -> bytes:
        if self.size > limit:
            most = f"{limit // 10**6:,} MB"
            raise QuizgenError(
                f"a file of this type may hold at most {most}", f"此类文件不能超过 {most}", at=self.name
            )
        # Asking for the stated size keeps a zip that lies about it from filling the memory.
        return self.start(self.size + 1)

    def start(self, length: int) -> bytes:
        with self._opened() as file:
            return file.read(length)

    @cached_property
    def path(self) -> Path:
        """For a file that is better not read all at once. One that is not on disk is there while in use."""
        if self.found_at:
            return self.found_at
        with self._opened() as file, tempfile.NamedTemporaryFile(prefix="quizgen-", delete=False) as copy:
            weakref.finalize(self, _remove, Path(copy.name))
            shutil.copyfileobj(file, copy)
        return Path(copy.name)

    @contextmanager
    def _opened(self) -> Iterator[IO[bytes]]:
        try:
            with self.open() as file:
                yield file
        except ZIP_ERRORS as error:
            raise unreadable(self.name, error, _DAMAGED) from None


def unreadable(place: str, error: Exception, usual_cause: str) -> QuizgenError:
    """Gives the system's own cause, if it has one."""
    cause = phrase_of(cause_of(error) if isinstance(error, OSError) and error.strerror else usual_cause)
    return QuizgenError(f"can't be read: {cause.en}", f"无法读取：{cause.zh}", at=place)


def _remove(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()


def uploaded(name: str, content: bytes) -> Arrival:
    return Arrival(name, len(content), partial(io.BytesIO, content), is_named=True)


def on_disk(path: Path, problems: list[str]) -> Iterator[Arrival]:
    if not path.is_dir():
        yield from _file(path, problems, is_named=True)
        return

    def report(error: OSError) -> None:
        problems.append(Message(cause_of(error), at=error.filename))

    visited = set()
    for parent, folders, files in os.walk(path, onerror=report, followlinks=True):
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not STRAY.fullmatch(name))
        for name in sorted(files):
            if not STRAY.fullmatch(name):
                yield from _file(Path(parent, name), problems, is_named=False)


def _file(path: Path, problems: list[str], *, is_named: bool) -> Iterator[Arrival]:
    # Unpacking a Chinese zip on Linux leaves names that are not Unicode.
    name = path.as_posix().encode(errors="replace").decode()
    try:
        size = path.stat().st_size
    except OSError as error:
        problems.append(Message(cause_of(error), at=name))
        return
    if path.is_file():
        yield Arrival(name, size, lambda: path.open("rb"), is_named, path)
    else:
        problems.append(Message("this is not an ordinary file", "这不是普通文件", at=name))

"""Finds the files in folders and zips. Nothing is unpacked to disk, or read before it is wanted."""

import io
import os
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from quizgen.decoding import decode
from quizgen.errors import QuizgenError
from quizgen.files.tables import ZIP_ERRORS

MAX_ARCHIVE_BYTES = 2_000_000_000
MAX_MEMBERS = 100_000
MAX_NESTING = 4

_STRAY = re.compile(
    r"\..*|~\$.*|.*~|#.*#|.*\.(?:bak|swp|swo|tmp|orig|lnk)|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE
)
_UTF8_NAME = 0x800


@dataclass(frozen=True)
class Arrival:
    name: str
    """Its path with `/`, through any zips that hold it."""
    size: int
    load: Callable[[], bytes]
    is_named: bool = False
    """Whether the user pointed at this very file, and not at a folder or zip that holds it."""
    path: Path | None = None
    """Where it is, unless it is in a zip, for a file that is better not read all at once."""

    @property
    def suffix(self) -> str:
        _, dot, ending = self.name.rpartition("/")[2].rpartition(".")
        return f".{ending.lower()}" if dot else ""

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]

    def read(self, limit: int) -> bytes:
        if self.size > limit:
            raise QuizgenError(f"{self.name}: a file of this type may hold at most {limit // 10**6:,} MB")
        try:
            return self.load()
        except ZIP_ERRORS as error:
            cause = getattr(error, "strerror", None) or "it is damaged, or has a password; unpack it first"
            raise QuizgenError(f"{self.name}: can't be read: {cause}") from None


def on_disk(path: Path, problems: list[str]) -> Iterator[Arrival]:
    if not path.is_dir():
        yield from _file(path, problems, is_named=True)
        return

    def report(error: OSError) -> None:
        problems.append(f"{error.filename}: {error.strerror}")

    visited = set()
    for parent, folders, files in os.walk(path, onerror=report, followlinks=True):
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not _STRAY.fullmatch(name))
        for name in sorted(files):
            if not _STRAY.fullmatch(name):
                yield from _file(Path(parent, name), problems, is_named=False)


def _file(path: Path, problems: list[str], *, is_named: bool) -> Iterator[Arrival]:
    name = _path_name(path)
    try:
        size = path.stat().st_size
    except OSError as error:
        problems.append(f"{name}: {error.strerror}")
        return
    if path.is_file():
        yield Arrival(name, size, path.read_bytes, is_named, path)
    else:
        problems.append(f"{name}: this is not an ordinary file")


def _path_name(path: Path) -> str:
    """Unpacking a Chinese zip on Linux leaves names that are not Unicode."""
    return path.as_posix().encode(errors="replace").decode()


@dataclass
class _Allowance:
    """What one archive may still hold, with all the archives inside it."""

    members: int
    size: int


class _TooMuch(Exception):
    pass


def unpacked(arrival: Arrival, problems: list[str]) -> list[Arrival]:
    """The files in a zip, however nested, or else the file itself."""
    if arrival.suffix != ".zip":
        return [arrival]
    try:
        return list(_members(arrival, problems, _Allowance(MAX_MEMBERS, MAX_ARCHIVE_BYTES), 1))
    except _TooMuch:
        limits = f"{MAX_MEMBERS:,} files and {MAX_ARCHIVE_BYTES // 10**6:,} MB"
        problems.append(f"{arrival.name}: an archive may unpack to at most {limits}; split it up")
        return []


def _members(arrival: Arrival, problems: list[str], left: _Allowance, depth: int) -> Iterator[Arrival]:
    try:
        archive = _open(arrival, depth)
    except QuizgenError as error:
        problems.append(str(error))
        return
    left.members -= len(archive.infolist())
    left.size -= sum(member.file_size for member in archive.infolist())
    if left.members < 0 or left.size < 0:
        raise _TooMuch
    for member, name in zip(archive.infolist(), _member_names(archive), strict=True):
        steps = [step for step in name.replace("\\", "/").split("/") if step not in ("", ".", "..")]
        if name.endswith(("/", "\\")) or any(map(_STRAY.fullmatch, steps)):
            continue
        inner = Arrival("/".join([arrival.name, *steps]), member.file_size, partial(_load, archive, member))
        if inner.suffix == ".zip":
            yield from _members(inner, problems, left, depth + 1)
        else:
            yield inner


def _open(arrival: Arrival, depth: int) -> zipfile.ZipFile:
    if depth > MAX_NESTING:
        raise QuizgenError(f"{arrival.name}: zips may be nested at most {MAX_NESTING} deep")
    try:
        return zipfile.ZipFile(io.BytesIO(arrival.read(MAX_ARCHIVE_BYTES)))
    except ZIP_ERRORS:
        raise QuizgenError(f"{arrival.name}: this zip is damaged; download it again") from None


def _load(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise OSError(0, "it is packed in an unusual way; unpack it first")
    # Asking for the stated size keeps a member that lies about it from filling the memory.
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _member_names(archive: zipfile.ZipFile) -> list[str]:
    """A zip doesn't say which encoding its older names are in. They are decoded together, as one text."""
    members = archive.infolist()
    legacy = [m.filename for m in members if not m.flag_bits & _UTF8_NAME and "\n" not in m.filename]
    try:
        decoded = decode("\n".join(legacy).encode("cp437"), "").split("\n")
        names = dict(zip(legacy, decoded, strict=True))
    except (QuizgenError, ValueError):
        names = {}
    return [names.get(member.filename, member.filename) for member in members]

"""Finds the files in a zip, however nested. Their names never reach the disk."""

import io
import os
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import IO, Any

from quizgen.decoding import decode
from quizgen.errors import QuizgenError
from quizgen.files.intake.arrivals import MAX_ARCHIVE_BYTES, STRAY, Arrival
from quizgen.files.tables import ZIP_ERRORS
from quizgen.language import Message

MAX_MEMBERS = 100_000
MAX_NESTING = 4
MAX_NAME_LENGTH = 1_000

_UTF8_NAME = 0x800


@dataclass
class _Allowance:
    """What one archive may still hold, with all the archives inside it."""

    members: int
    size: int


class _TooMuch(Exception):
    pass


def unpacked(arrival: Arrival, problems: list[str]) -> list[Arrival]:
    """The files in a zip, however nested, or else the file itself. A zip that won't open stays whole."""
    if arrival.suffix != ".zip":
        return [arrival]
    try:
        return list(_members(arrival, problems, _Allowance(MAX_MEMBERS, MAX_ARCHIVE_BYTES), 1))
    except _TooMuch:
        files, size = f"{MAX_MEMBERS:,}", f"{MAX_ARCHIVE_BYTES // 10**6:,} MB"
        problems.append(
            Message(
                f"an archive may unpack to at most {files} files and {size}; split it up",
                f"压缩包解压后不能超过 {files} 个文件、{size}；请分成几个",
                at=arrival.name,
            )
        )
        return []


def _members(arrival: Arrival, problems: list[str], left: _Allowance, depth: int) -> Iterator[Arrival]:
    try:
        archive = _open(arrival, depth)
    except QuizgenError as error:
        problems.append(error.message)
        yield arrival
        return
    left.members -= len(archive.infolist())
    left.size -= sum(member.file_size for member in archive.infolist())
    if left.members < 0 or left.size < 0:
        raise _TooMuch
    inner = None
    for member, name in zip(archive.infolist(), _member_names(archive), strict=True):
        steps = [step for step in name.replace("\\", "/").split("/") if step not in ("", ".", "..")]
        if name.endswith(("/", "\\")) or any(map(STRAY.fullmatch, steps)):
            continue
        inner = Arrival(
            "/".join([arrival.name, *steps]), member.file_size, partial(open_member, archive, member)
        )
        if inner.suffix == ".zip":
            yield from _members(inner, problems, left, depth + 1)
        else:
            yield inner
    if inner is None:
        problems.append(Message("this zip holds no files", "压缩包中没有文件", at=arrival.name))


def _open(arrival: Arrival, depth: int) -> zipfile.ZipFile:
    if depth > MAX_NESTING:
        raise QuizgenError(
            f"zips may be nested at most {MAX_NESTING} deep",
            f"压缩包最多嵌套 {MAX_NESTING} 层",
            at=arrival.name,
        )
    try:
        archive = zipfile.ZipFile(io.BufferedReader(_Unheld(arrival)))
    except ZIP_ERRORS:
        raise QuizgenError(
            "this zip is damaged; download it again", "压缩包已损坏，请重新下载", at=arrival.name
        ) from None
    if any(len(name) > MAX_NAME_LENGTH for name in archive.namelist()):
        raise QuizgenError(
            f"a name in a zip may have at most {MAX_NAME_LENGTH:,} characters",
            f"压缩包中的文件名最多 {MAX_NAME_LENGTH:,} 个字符",
            at=arrival.name,
        )
    return archive


class _Unheld(io.RawIOBase):
    """A file that is open only during each read, as a class has more zips than a process may keep open."""

    def __init__(self, arrival: Arrival) -> None:
        self._arrival, self._position = arrival, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._arrival.size)[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        with io.FileIO(self._arrival.path) as file:
            file.seek(self._position)
            self._position += (count := file.readinto(buffer))
        return count


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise OSError(0, Message("it is packed in an unusual way; unpack it first", "压缩方式特殊，请先解压"))
    return archive.open(member)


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

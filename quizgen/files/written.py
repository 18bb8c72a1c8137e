"""Tells the files that quizgen wrote from those that a person has changed or put in their place."""

import re
import zlib
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from quizgen.files.folder import ExamFolder, write_whole

_OUR_PAGE = re.compile(rb'<!doctype html>\n<html lang="[\w-]+"><head><(meta charset="utf-8"|style)>')
_OUR_PDF = b"%PDF-1.7\n%\xf0\x9f\x96\xa4"
"""WeasyPrint's own opening. A program that saves a PDF writes another, or adds a second `startxref`."""


class Written:
    """A log of checksums. A line goes in before its file, so a run may be killed at any point."""

    def __init__(self, folder: ExamFolder) -> None:
        self._folder, self._checksums = folder, defaultdict[str, set[str]](set)
        with suppress(FileNotFoundError):
            for line in folder.written.read_text(encoding="utf-8", errors="replace").splitlines():
                checksum, _, name = line.partition(" ")
                self._checksums[name].add(checksum)

    def lists(self, path: Path) -> bool:
        return bool(self._checksums[self._name(path)])

    def is_ours(self, path: Path, content: bytes) -> bool:
        """The log lacks an exam's first PDFs, and all of an older folder. A page or a PDF tells itself."""
        if self.lists(path):
            return _checksum(content) in self._checksums[self._name(path)]
        if content.startswith(_OUR_PDF):
            return content.count(b"startxref") == 1 and content.endswith(b"%%EOF\n")
        return bool(_OUR_PAGE.match(content))

    def log(self, files: Mapping[Path, bytes]) -> None:
        """Of files that are about to be written."""
        lines = []
        for path, content in files.items():
            name, checksum = self._name(path), _checksum(content)
            if checksum not in self._checksums[name]:
                lines.append(f"{checksum} {name}\n")
                self._checksums[name].add(checksum)
        if lines:
            with self._folder.written.open("ab") as log:
                log.write("".join(lines).encode(errors="replace"))

    def write(self, path: Path, content: bytes) -> None:
        self.log({path: content})
        write_whole(path, content)

    def keep_copy(self, path: Path, content: bytes) -> Path:
        """In `earlier/` of results/, keys/ and so on. Each version has a name of its own."""
        top = self._folder.root.joinpath(*path.relative_to(self._folder.root).parent.parts[:1])
        copy = top / "earlier" / f"{path.stem}-{_checksum(content)}{path.suffix}"
        # The teacher may have gone on working in an earlier copy.
        while copy.exists() and copy.read_bytes() != content:
            copy = copy.with_stem(f"{copy.stem}+")
        write_whole(copy, content, path.stat().st_mode & 0o666 | 0o600)  # As private as the original.
        return copy

    def _name(self, path: Path) -> str:
        return path.relative_to(self._folder.root).as_posix()


def _checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"

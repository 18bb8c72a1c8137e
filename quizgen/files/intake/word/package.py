"""Opens a .docx file within the limits."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lxml import etree

from quizgen.errors import QuizgenError
from quizgen.files.intake.archives import open_member
from quizgen.files.intake.pictures import MAX_PICTURE_BYTES
from quizgen.files.table_limits import MAX_UNPACKED_BYTES
from quizgen.files.tables import ZIP_ERRORS
from quizgen.grading.submission import PICTURE_SUFFIXES

MAX_MARKUP_BYTES = 10_000_000
MAX_PARTS = 5_000

_MOST_PICTURES = 100
_MARKUP = (".xml", ".rels")
_KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"


class Package:
    """A part is unpacked only when it is wanted. Most of a short document is styles that it never uses."""

    def __init__(self, name: str, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        sizes = {part.filename: part.file_size for part in self._zip.infolist()}
        markup = sum(size for path, size in sizes.items() if path.endswith(_MARKUP))
        if len(sizes) > MAX_PARTS or sum(sizes.values()) > MAX_UNPACKED_BYTES or markup > MAX_MARKUP_BYTES:
            whole, text = MAX_UNPACKED_BYTES // 10**6, MAX_MARKUP_BYTES // 10**6
            raise QuizgenError(
                f"a Word document may unpack to at most {MAX_PARTS:,} parts and {whole} MB, "
                f"of which {text} MB may be text and formatting",
                f"Word 文档解压后不能超过 {MAX_PARTS:,} 个部件、{whole} MB，其中文字和格式不能超过 {text} MB",
                at=name,
            )
        self._room = MAX_PICTURE_BYTES
        (main,) = (path for kind, path in self._links_of("").values() if kind == "officeDocument")
        self.body, self._links = self._parsed(main).find("{*}body"), self._links_of(main)

    def linked(self, *kinds: str) -> list[Any]:
        """The document's parts of those kinds, such as `styles`."""
        return [self._parsed(path) for kind, path in dict.fromkeys(self._links.values()) if kind in kinds]

    def pictures_in(self, element: Any) -> Iterator[tuple[str, bytes]]:
        """Each after its name. One that is damaged, or past the limit, is left in the document."""
        for link in element.xpath(".//@r:*", namespaces={"r": _KINDS.rstrip("/")}):
            with suppress(KeyError, *ZIP_ERRORS):
                part = self._zip.getinfo(self._links[link][1])
                if part.filename.lower().endswith(PICTURE_SUFFIXES) and 0 < part.file_size <= self._room:
                    self._room -= max(part.file_size, MAX_PICTURE_BYTES // _MOST_PICTURES)
                    yield posixpath.basename(part.filename), self._read(part.filename)

    def _read(self, path: str) -> bytes:
        part = self._zip.getinfo(path)
        with open_member(self._zip, part) as file:
            return file.read(part.file_size)  # A zip that lies about the size can't fill the memory.

    def _parsed(self, path: str) -> Any:
        markup = self._read(path) if path.endswith(_MARKUP) else b""
        return etree.fromstring(markup, etree.XMLParser(remove_blank_text=True, resolve_entities=False))

    def _links_of(self, path: str) -> dict[str, tuple[str, str]]:
        """By its ID, the kind and the path of each part that this one refers to."""
        folder, name = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = self._parsed(listing).iterfind("{*}Relationship") if listing in self._zip.namelist() else ()
        return {one.get("Id"): (one.get("Type").removeprefix(_KINDS), _path(folder, one)) for one in links}


def _path(folder: str, link: Any) -> str:
    return posixpath.normpath(posixpath.join("/", folder, str(link.attrib["Target"]))).lstrip("/")

"""The pages of a PDF or a picture file, one at a time, as grey images."""

import math
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from PIL import Image

from quizgen.errors import QuizgenError
from quizgen.files.intake.arrivals import Arrival, unreadable
from quizgen.files.pdfium import PDFIUM
from quizgen.language import Message, join_messages

Grey = NDArray[np.uint8]

MAX_PAGES = 20_000
MAX_PIXELS = 120_000_000
_LONG_SIDE = 2600
"""In pixels: over 220 dpi, which is finer than the sheet is read at."""
_PAGES_PER_OPENING = 10
"""PDFium keeps every picture of a document until it is closed."""
_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "GIF")
_DAMAGE = (pypdfium2.PdfiumError, OSError, ValueError, SyntaxError, EOFError, TypeError)
_DAMAGED = Message(
    "it is damaged, has a password, or is not what its name says", "文件已损坏、设有密码，或格式与扩展名不符"
)


class Place(NamedTuple):
    """Where a page was found."""

    file: str
    page: int | None
    """None in a file of one page."""
    is_named: bool
    """As `Arrival.is_named`."""

    @property
    def name(self) -> Message:
        return places([self])


def places(found: Iterable[Place]) -> Message:
    by_file: dict[str, list[str]] = {}
    for place in found:
        by_file.setdefault(place.file, []).extend([str(place.page)] if place.page else [])
    return join_messages((_in_file(file, pages) for file, pages in by_file.items()), "; ", "；")


def _in_file(file: str, pages: list[str]) -> str:
    if not pages:
        return file
    return Message(
        f"{file}, page{'s' * (len(pages) > 1)} {', '.join(pages)}", f"{file} 第 {'、'.join(pages)} 页"
    )


@dataclass(frozen=True)
class ScanFile:
    arrival: Arrival
    pages: int

    @classmethod
    def open(cls, arrival: Arrival) -> "ScanFile":
        with _naming_damage(arrival.name):
            if arrival.suffix == ".pdf":
                with PDFIUM, pypdfium2.PdfDocument(arrival.path) as document:
                    pages = len(document)
            else:
                with _open_picture(arrival.path) as picture:
                    # The further frames of a phone's JPEG are its previews and depth maps.
                    pages = getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
        if pages > MAX_PAGES:
            raise QuizgenError(
                f"a file may hold at most {MAX_PAGES:,} pages; split it up",
                f"一个文件不能超过 {MAX_PAGES:,} 页；请分成几个",
                at=arrival.name,
            )
        return cls(arrival, pages)

    def place(self, index: int) -> Place:
        return Place(self.arrival.name, index + 1 if self.pages > 1 else None, self.arrival.is_named)

    def images(self) -> Iterator[Grey | QuizgenError]:
        """A damaged page gives its error, and spoils no other."""
        opener = _PdfPages if self.arrival.suffix == ".pdf" else _PicturePages
        for first in range(0, self.pages, _PAGES_PER_OPENING):
            indexes = range(first, min(first + _PAGES_PER_OPENING, self.pages))
            try:
                with _naming_damage(self.arrival.name):
                    opened = opener(self.arrival.path)
            except QuizgenError as error:  # It has been moved or changed since its pages were counted.
                yield from [error] * len(indexes)
                continue
            with closing(opened):
                for index in indexes:
                    try:
                        with _naming_damage(self.place(index).name):
                            yield opened.page(index)
                    except QuizgenError as error:
                        yield error


def _open_picture(path: Path) -> Image.Image:
    return Image.open(path, formats=_FORMATS)


@contextmanager
def _naming_damage(place: str) -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise QuizgenError(
            f"a page may have at most {MAX_PIXELS // 10**6} megapixels",
            f"一页不能超过 {MAX_PIXELS / 10**8:g} 亿像素",
            at=place,
        ) from None
    except _DAMAGE as error:
        raise unreadable(place, error, _DAMAGED) from None


class _PdfPages:
    def __init__(self, path: Path) -> None:
        with PDFIUM:
            self._document = pypdfium2.PdfDocument(path)

    def page(self, index: int) -> Grey:
        with PDFIUM:
            return _pdf_page(self._document, index)

    def close(self) -> None:
        with PDFIUM:
            self._document.close()


def _pdf_page(document: pypdfium2.PdfDocument, index: int) -> Grey:
    with closing(document[index]) as page:
        jpeg = _lone_jpeg(page)
        bitmap = jpeg.get_bitmap() if jpeg else page.render(_LONG_SIDE / max(page.get_size()), grayscale=True)
        return _grey(bitmap.to_pil())


def _lone_jpeg(page: pypdfium2.PdfPage) -> pypdfium2.PdfImage | None:
    """A scanner's page is usually one picture, and taking that out is ten times as fast as drawing it."""
    drawn = list(islice(page.get_objects(), 2))
    if (
        len(drawn) != 1
        or not isinstance(drawn[0], pypdfium2.PdfImage)
        or pypdfium2.raw.FPDFPage_GetAnnotCount(page)
    ):
        return None
    image, matrix = drawn[0], drawn[0].get_matrix()
    is_mirrored = matrix.a * matrix.d < matrix.b * matrix.c
    is_plain = image.get_filters() == ["DCTDecode"] and math.prod(image.get_px_size()) <= MAX_PIXELS
    return image if is_plain and not is_mirrored else None


class _PicturePages:
    def __init__(self, path: Path) -> None:
        self._picture = _open_picture(path)

    def page(self, index: int) -> Grey:
        picture = self._picture
        picture.seek(index)
        if picture.width * picture.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        shrink = max(1, max(picture.size) // _LONG_SIDE)
        picture.draft("L", (picture.width // shrink, picture.height // shrink))
        return _grey(picture)

    def close(self) -> None:
        self._picture.close()


def _grey(picture: Image.Image) -> Grey:
    if picture.mode.startswith("I"):  # Converting would clip 16-bit greys to white.
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    elif picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return np.asarray(picture.convert("L").reduce(max(1, max(picture.size) // _LONG_SIDE)))

"""Joins PDFs into one, for printing on both sides."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from io import BytesIO
from string import ascii_uppercase

from pikepdf import Name, Object, ObjectStreamMode, OutlineItem, Pdf, PdfError, StreamDecodeLevel

from quizgen.errors import QuizgenError

_TAG_LENGTH = 6


@dataclass(frozen=True)
class Document:
    bookmark: str
    content: bytes
    source: str = ""
    """The file that it was read from, if any."""


def bind(title: str, documents: Iterable[Document], numbers: Callable[[int], bytes] | None = None) -> bytes:
    """Each document starts on a fresh sheet. A font or picture that several have is stored once.

    `numbers` gives a PDF of so many pages, to lie beneath those of the book.
    """
    book, shared, starts = Pdf.new(), _Shared(), []
    for document in documents:
        starts.append((document.bookmark, len(book.pages)))
        _append(book, document, shared)
    if numbers:
        beneath = Pdf.open(BytesIO(numbers(len(book.pages))))
        for page, number in zip(book.pages, beneath.pages, strict=False):
            page.add_underlay(number, None)
    with book.open_outline() as outline:
        outline.root.extend(OutlineItem(bookmark, page) for bookmark, page in starts)
    book.docinfo[Name.Title] = title
    book.Root.PageMode = Name.UseOutlines
    out = BytesIO()
    book.save(
        out,
        min_version="1.7",
        stream_decode_level=StreamDecodeLevel.none,
        object_stream_mode=ObjectStreamMode.generate,
    )
    return out.getvalue()


def _append(book: Pdf, document: Document, shared: "_Shared") -> None:
    try:
        with Pdf.open(BytesIO(document.content), attempt_recovery=False) as source:
            for page in source.pages:
                book.pages.append(page)
                shared.use_in(book.pages[-1].Resources)
    except PdfError:
        raise QuizgenError(
            f"{document.source} is damaged; delete it, and export prints it anew",
            f"{document.source} 已损坏；请删除它，导出时会重新生成",
        ) from None
    if len(book.pages) % 2:
        left, bottom, right, top = map(float, book.pages[-1].mediabox.as_list())
        book.add_blank_page(page_size=(right - left, top - bottom))


@dataclass
class _Shared:
    _streams: dict[bytes, Object] = field(default_factory=dict)
    _done: set[tuple[int, int]] = field(default_factory=set)

    def use_in(self, resources: Object) -> None:
        if not self._is_new(resources):
            return
        for _, font in resources.get(Name.Font, {}).items():
            if Name.DescendantFonts in font and self._is_new(font):
                self._font(font)
        for name, drawn in resources.get(Name.XObject, {}).items():
            if drawn.Subtype == Name.Image:
                if Name.SMask in drawn:
                    self._stream(drawn, "/SMask")
                self._stream(resources.XObject, name)
            elif Name.Resources in drawn and self._is_new(drawn):
                self.use_in(drawn.Resources)

    def _is_new(self, item: Object) -> bool:
        is_new = not item.is_indirect or item.objgen not in self._done
        self._done.add(item.objgen)
        return is_new

    def _font(self, font: Object) -> None:
        glyphs = font.DescendantFonts[0]
        descriptor = glyphs.FontDescriptor
        for key in descriptor.keys() & {"/FontFile2", "/FontFile3"}:
            # Different cuts of a font arrive under one name, and some printers look fonts up by name.
            digest = self._stream(descriptor, key)
            tag = "".join(ascii_uppercase[byte % 26] for byte in digest[:_TAG_LENGTH])
            name = Name(f"/{tag}+{str(font.BaseFont)[1:].rpartition('+')[2]}")
            font.BaseFont = glyphs.BaseFont = descriptor.FontName = name

    def _stream(self, holder: Object, key: str) -> bytes:
        stream = holder[key]
        digest = hashlib.sha256(stream.stream_dict.unparse() + stream.read_raw_bytes()).digest()
        holder[key] = self._streams.setdefault(digest, stream)
        return digest

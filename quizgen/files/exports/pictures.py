"""The pictures that go to a platform, each stored once, under a name that gives nothing away."""

import hashlib
from base64 import b64decode
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from quizgen.errors import QuizgenError
from quizgen.files.exports.painting import ZOOM, png_of, size_on_screen
from quizgen.language import Message
from quizgen.render import fonts
from quizgen.workers.crew import Crew, WorkerStopped

_FEWEST_FIGURES = 30
"""For a worker, which takes about as long to start as to paint this many."""


class Picture(NamedTuple):
    name: str
    width: int


class Pictures:
    def __init__(self) -> None:
        self._figures: dict[str, Picture] = {}
        self._images: dict[str, tuple[Picture, bytes]] = {}

    def figure(self, svg: str) -> Picture:
        """One that quizgen drew. These are painted together, at the end."""
        if svg not in self._figures:
            width, _ = size_on_screen(svg)
            self._figures[svg] = Picture(_name(svg, "png"), round(width))
        return self._figures[svg]

    def image(self, url: str) -> Picture:
        """One from a bank, as a `data:` URL."""
        if url not in self._images:
            self._images[url] = _read(url)
        return self._images[url][0]

    def update(self, other: "Pictures") -> None:
        self._figures |= other._figures
        self._images |= other._images

    def contents(self, crew: Crew, progress: Callable[[str, int, int], None]) -> dict[str, bytes]:
        """All that were asked for, by name."""
        contents = {picture.name: content for picture, content in self._images.values()}
        # Never in this process: PDFium crashes if two threads use it, and a server may be reading scans.
        pngs = crew.apart(png_of, list(self._figures), _FEWEST_FIGURES)
        try:
            for done, (picture, content) in enumerate(zip(self._figures.values(), pngs, strict=True), 1):
                contents[picture.name] = content
                progress(Message("Painting figures", "绘制插图"), done, len(self._figures))
        except WorkerStopped as error:
            raise QuizgenError(
                "the process that paints figures stopped; memory may have run out",
                "绘图进程已中止，可能是内存不足",
            ) from error
        return contents


def _name(source: str, suffix: str) -> str:
    return f"{hashlib.sha256(source.encode()).hexdigest()[:16]}.{suffix}"


def _read(url: str) -> tuple[Picture, bytes]:
    content, is_drawing = b64decode(url.partition(",")[2]), url.startswith("data:image/svg")
    try:
        content = _png(content) if is_drawing else content
        with Image.open(BytesIO(content)) as image:
            name = _name(url, str(image.format).lower())
            return Picture(name, image.width // (ZOOM if is_drawing else 1)), content
    except (ElementTree.ParseError, ValueError, OSError, Image.DecompressionBombError) as error:
        raise QuizgenError(
            f"A picture in the exam can't be read: {error}", f"无法读取试题中的图片：{error}"
        ) from None


def _png(svg: bytes) -> bytes:
    drawing = ElementTree.fromstring(svg)
    for element in drawing.iter():  # A colleague's drawing must not pull in a file from this disk.
        links = [name for name in element.attrib if name.endswith("href")]
        for name in links:
            if not element.attrib[name].startswith(("#", "data:image/")):
                del element.attrib[name]
    has_text = drawing.find(".//{*}text") is not None
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(drawing, encoding="unicode"),
            background="#fff",
            dpi=96,
            zoom=ZOOM,
            skip_system_fonts=not has_text,
            font_dirs=[str(fonts.FOLDER)] if has_text else None,
        )
    )

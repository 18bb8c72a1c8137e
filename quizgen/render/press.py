"""The one place that calls WeasyPrint."""

import os
import shutil
import sys
import threading
import unicodedata
import weakref
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from io import StringIO
from typing import TYPE_CHECKING, Any

from quizgen.errors import QuizgenError
from quizgen.language import Message
from quizgen.render import style
from quizgen.resources import shipped

if TYPE_CHECKING:
    from quizgen.render.maths.stamps import Stamp

STAMP_FONT = "font:stamps"
_NEEDED = Message(
    "PDFs need the Pango library, which could not be loaded. To get it, ",
    "生成 PDF 需要 Pango 库，但未能加载。请",
)
_PACMAN, _SETX = "pacman -S mingw-w64-x86_64-pango", r"setx WEASYPRINT_DLL_DIRECTORIES C:\msys64\mingw64\bin"
_WINDOWS = Message(
    f"install MSYS2 from msys2.org, run `{_PACMAN}` in its shell, and then\n    {_SETX}\n"
    "in a Command Prompt, and open a new one",
    f"从 msys2.org 安装 MSYS2，在其终端中运行 `{_PACMAN}`，再在命令提示符中运行\n    {_SETX}\n"
    "然后重新打开命令提示符",
)
_MACOS = 'brew install pango && export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"'
_LINUX = {
    "apt-get": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install libpango-1_0-0",
    "apk": "sudo apk add pango",
}
_ONE_AT_A_TIME = threading.Lock()  # Pango's font maps are not for several threads.


class PangoMissing(QuizgenError):
    """WeasyPrint's text library won't load. The message says how to get it on this system."""


def how_to_get_pango(platform: str) -> str:
    lines = (
        [_MACOS] if platform == "darwin" else [line for tool, line in _LINUX.items() if shutil.which(tool)]
    )
    if platform == "win32":
        advice = _WINDOWS
    elif lines:
        advice = Message(f"run\n    {lines[0]}", f"运行\n    {lines[0]}")
    else:
        advice = Message("install your system's `pango` package", "安装系统的 `pango` 软件包")
    return _NEEDED + advice


@cache
def load() -> Any:
    try:
        with redirect_stdout(StringIO()):  # WeasyPrint prints advice of its own.
            import weasyprint
    except (OSError, ImportError) as error:
        raise PangoMissing(how_to_get_pango(sys.platform)) from error
    return weasyprint


@cache
def _common_stylesheet() -> Any:
    return load().CSS(string=style.common_css())


@dataclass(frozen=True)
class Kit:
    """What a batch of documents shares."""

    css: str
    """Its fonts' rules and its layout's, which follow the common stylesheet."""
    files: dict[str, bytes]
    """The fonts, by the URL that the CSS gives them."""
    stamps: dict["Stamp", str]
    """The character of each. Their font is built by the press, which has fontTools loaded anyway."""
    meanings: dict[str, str]
    """The text that any other private character stands for."""


def _fetcher(files: dict[str, bytes]) -> Any:
    """Fetches these files and `data:` URLs: nothing from the disk or the network."""
    urls = load().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            return urls.URLFetcherResponse(url, files[url]) if url in files else super().fetch(url, headers)

    return Fetcher(allowed_protocols={"data"})


def _without_system_fonts() -> Any:
    """A font configuration that holds only what @font-face adds. A system font would be embedded whole."""
    before = os.environ.get("FONTCONFIG_FILE")
    os.environ["FONTCONFIG_FILE"] = str(shipped("templates") / "fonts" / "fontconfig.xml")
    try:
        return load().text.fonts.FontConfiguration()
    finally:
        del os.environ["FONTCONFIG_FILE"]
        if before is not None:
            os.environ["FONTCONFIG_FILE"] = before


def _hexadecimal(text: str) -> bytes:
    return f"<{text.encode('utf-16-be').hex()}>".encode()


class Press:
    """Prints documents with one kit, which it parses only once."""

    def __init__(self, kit: Kit) -> None:
        weasyprint = load()
        from quizgen.render.maths import stamp_font

        self._fetcher = _fetcher(kit.files | {STAMP_FONT: stamp_font.build(kit.stamps)})
        with _ONE_AT_A_TIME:
            self._fonts = _without_system_fonts()
            # Its folder of font files would otherwise last until a collection that may never come.
            weakref.finalize(self, self._fonts.__del__)
            self._css = weasyprint.CSS(string=kit.css, font_config=self._fonts, url_fetcher=self._fetcher)
        self._images: dict[str, object] = {}
        meanings = kit.meanings | {character: stamp.meaning for stamp, character in kit.stamps.items()}
        self._plain = {
            _hexadecimal(character): _hexadecimal(unicodedata.normalize("NFKC", meaning))
            for character, meaning in meanings.items()
        }

    def print(self, html: str) -> bytes:
        from quizgen.render import figures_pdf

        html, figures = figures_pdf.set_aside(html)

        def finish(document: Any, pdf: Any) -> None:
            self._mend_text(pdf)
            figures_pdf.paint(figures, document, pdf)

        with _ONE_AT_A_TIME:
            document = load().HTML(string=html, url_fetcher=self._fetcher)
            pdf: bytes = document.write_pdf(
                stylesheets=[_common_stylesheet(), self._css],
                font_config=self._fonts,
                full_fonts=True,
                cache=self._images,
                finisher=finish,
            )
            # An SVG picture holds on to its whole document, and is drawn afresh each time anyway.
            for url in [url for url in self._images if url.startswith("data:image/svg")]:
                del self._images[url]
        return pdf

    def _mend_text(self, pdf: Any) -> None:
        for item in pdf.objects:
            if lines := getattr(item, "stream", None):
                is_map = lines[0] == b"/CIDInit /ProcSet findresource begin"
                item.stream = list(map(self._in_plain_letters if is_map else _without_empty_strings, lines))

    def _in_plain_letters(self, line: bytes) -> bytes:
        """A line of a font's ToUnicode map, by which formulas and ligatures are searched and copied."""
        glyph, _, character = line.partition(b" ")
        return glyph + b" " + self._plain[character] if character in self._plain else line


def _without_empty_strings(line: object) -> object:
    """PDFium, the viewer in Chrome and Edge, misplaces whatever follows text that has an empty string."""
    return line.replace(b"<>", b" ") if isinstance(line, bytes) and line.endswith(b"] TJ") else line

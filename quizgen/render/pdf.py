"""HTML to PDF, or to a page that a browser prints. A document carries no fonts or shared CSS of its own."""

import re
from base64 import b64decode
from collections.abc import Sequence
from html import unescape

from quizgen.render import fonts, style
from quizgen.render.layout import Layout
from quizgen.render.maths.stamps import Stamps
from quizgen.render.press import STAMP_FONT, Kit, PangoMissing, Press

__all__ = ["PangoMissing", "prepare", "standalone", "to_pdf"]

_PARAGRAPH = re.compile(r'<p(?: class="(?:option|why|slip|tick)[^"]*")?>.*?</p>', re.DOTALL)
_BOLD = re.compile(r"<strong>.*?</strong>|<b\b.*?</b>", re.DOTALL)
_SVG = re.compile(r"data:image/svg\+xml;base64,((?:[\w+/]{4})*(?:[\w+/]{2}==|[\w+/]{3}=)?)", re.ASCII)


def to_pdf(html: str, layout: Layout = Layout()) -> bytes:  # noqa: B008
    """One document, printed in this process. `quizgen.render.printing` prints many at once."""
    kit, (ready,) = prepare([html], layout)
    return Press(kit).print(ready)


def standalone(html: str, layout: Layout = Layout()) -> str:  # noqa: B008
    """The document with its fonts and CSS inside it."""
    css = "\n".join(
        [
            style.shipped_css("maths"),
            style.common_css(),
            style.layout_css(layout),
            style.shipped_css("screen"),
        ]
    )
    characters = set(unescape(html) + css)
    fonts.require(characters, layout.style)
    css = (fonts.embedded_css(characters, layout.style) + css).replace("</", r"<\/")
    # Ours comes first, so that the document's own CSS wins as it does in a PDF.
    before, head, rest = html.partition("<head>")
    return f"{before}{head}<style>{css}</style>{rest}" if head else f"<style>{css}</style>{html}"


def _text(html: str) -> str:
    """A document's source, and that of its SVG pictures with lettering."""
    pictures = (b64decode(data).decode(errors="ignore") for data in _SVG.findall(html))
    return unescape(html + "".join(svg for svg in pictures if "<text" in svg))


def _never_bold(documents: Sequence[str], characters: set[str]) -> set[str]:
    """The Chinese that occurs only in plain paragraphs. Leaving out its bold forms saves a third of a PDF."""
    rest = (_PARAGRAPH.sub(lambda match: "".join(_BOLD.findall(match[0])), html) for html in documents)
    return {character for character in characters if "\u4e00" <= character <= "\u9fff"}.difference(*rest)


def prepare(documents: Sequence[str], layout: Layout) -> tuple[Kit, list[str]]:
    """Cut fonts for these documents, and rewrite their formulas for printing with them."""
    stamps = Stamps(layout.measure)
    ready = [stamps.apply(html) for html in documents]
    css = (style.shipped_css("maths") if stamps.is_full else "") + style.layout_css(layout)
    characters = set(css).union(style.common_css(), *map(_text, ready)) - set(stamps.characters.values())
    fonts.require(characters, layout.style)
    faces = fonts.cut(characters, layout.style, () if layout.style else _never_bold(ready, characters))
    rules = [face.rule(f"font:{number}") for number, (face, _) in enumerate(faces)]
    files = {f"font:{number}": data for number, (_, data) in enumerate(faces)}
    if stamps.characters:
        rules.append(fonts.Face(fonts.STAMPS, fonts.FOLDER).rule(STAMP_FONT))
    return Kit("\n".join([*rules, css]), files, stamps.characters, fonts.JOINED_LETTERS), ready

"""Keeps a sheet's drawings from WeasyPrint, which would spend half of its time on their SVG.

It lays out an empty box for each, and `quizgen.render.figures_pdf` paints the drawing there.
"""

import re
from base64 import b64decode
from xml.etree.ElementTree import Element, fromstring

_PAINTED = re.compile(r'<div id="([^"]+)" data-drawing="data:image/svg\+xml;base64,([^"]*)"')
"""As templates/pages/sheet.html writes one."""


def set_aside(html: str) -> tuple[str, dict[str, Element]]:
    """The document without these drawings, and their SVG by the ID of each one's box."""
    drawings = {name: fromstring(b64decode(svg)) for name, svg in _PAINTED.findall(html)}
    return _PAINTED.sub(r'<div id="\1"', html), drawings

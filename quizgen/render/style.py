"""The stylesheets, and what a teacher's style folder adds to them."""

from base64 import b64encode
from pathlib import Path

from quizgen.decoding import decode
from quizgen.errors import QuizgenError
from quizgen.render.layout import BOTTOM_MARGIN, SIDE_MARGIN, TOP_MARGIN, Layout
from quizgen.resources import shipped

_LOGOS = {".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}


def shipped_css(name: str) -> str:
    """One of templates/css/. A web page that shows markup needs `markup` and `maths`."""
    return (shipped("templates") / "css" / f"{name}.css").read_text(encoding="utf-8")


def page_css(layout: Layout) -> str:
    """All the CSS of a printed page but its fonts."""
    margins = f"{TOP_MARGIN}pt {SIDE_MARGIN}pt {BOTTOM_MARGIN}pt"
    page = f"@page{{size:{layout.size};margin:{margins}}}html{{font-size:{layout.type_size}pt}}"
    return "\n".join([page, shipped_css("markup"), shipped_css("pages"), own_text(layout, "style.css") or ""])


def _own_files(layout: Layout) -> dict[str, Path]:
    if layout.style is None:
        return {}
    if not layout.style.is_dir():
        raise QuizgenError(f"The style folder {layout.style} does not exist.")
    return {file.name.lower(): file for file in layout.style.iterdir()}


def own_text(layout: Layout, name: str) -> str | None:
    file = _own_files(layout).get(name)
    return decode(file.read_bytes(), str(file)) if file else None


def logo_url(layout: Layout) -> str | None:
    files = _own_files(layout)
    for suffix, kind in _LOGOS.items():
        if file := files.get(f"logo{suffix}"):
            return data_url(file.read_bytes(), kind)
    return None


def data_url(data: bytes, kind: str) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"

"""The stylesheets, and what a teacher's style folder adds to them."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from quizgen.decoding import decode
from quizgen.errors import QuizgenError
from quizgen.render.layout import BOTTOM_MARGIN, SIDE_MARGIN, TOP_MARGIN, Layout
from quizgen.render.pictures import fitted
from quizgen.resources import shipped

_LOGOS = ("logo.svg", "logo.png", "logo.jpg", "logo.jpeg")
_LOGO_PIXELS = (1800, 300)  # Enough for 500 dpi.


def shipped_css(name: str) -> str:
    """One of templates/css/. A web page that shows markup needs `markup` and `maths`."""
    return (shipped("templates") / "css" / f"{name}.css").read_text(encoding="utf-8")


def common_css() -> str:
    """What every printed page starts with."""
    return shipped_css("markup") + shipped_css("pages")


def layout_css(layout: Layout) -> str:
    """What follows `common_css`: the page's size, and the teacher's own rules."""
    margins = f"{TOP_MARGIN}pt {SIDE_MARGIN}pt {BOTTOM_MARGIN}pt"
    page = f"@page{{size:{layout.size};margin:{margins}}}html{{font-size:{layout.type_size}pt}}"
    return page + (own_text(layout, "style.css") or "")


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
    file = next((files[name] for name in _LOGOS if name in files), None)
    return _logo(file, file.stat().st_mtime_ns) if file else None


@lru_cache(maxsize=4)
def _logo(file: Path, changed: int) -> str:
    """Scaled down, since every paper carries a copy."""
    if file.suffix.lower() == ".svg":
        return data_url(file.read_bytes(), "image/svg+xml")
    from PIL import Image

    try:
        with Image.open(file) as opened:
            image = fitted(opened, _LOGO_PIXELS)
    except (OSError, Image.DecompressionBombError) as error:
        raise QuizgenError(f"{file} can't be read as a picture: {error}") from error
    out = BytesIO()
    image.save(out, "PNG")
    return data_url(out.getvalue(), "image/png")


def data_url(data: bytes, kind: str) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"

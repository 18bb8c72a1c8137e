"""Paints figures and an answer sheet's drawings straight into a PDF.

WeasyPrint takes longer over a figure's SVG than over a page. So it lays out a blank box of the same
size, and tells us where that went.
"""

import re
from base64 import b64decode
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import fromstring

import pydyf
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path.parser import parse_path

_FIGURE = re.compile(r'<img class="figure scene" src="data:image/svg\+xml;base64,([^"]*)"')
"""As `quizgen.render.pages` writes one, from `quizgen.render.figures.to_svg`."""
_DRAWING = re.compile(r'<(div|img) id="([^"]+)" data-drawing="data:image/svg\+xml;base64,([^"]*)"')
"""As templates/pages/sheet.html writes one."""
_SUBPATH = re.compile(r"M([-\d.]+) ([-\d.]+)([^M]*)")
_POINTS_PER_PIXEL = 0.75


class Figure(NamedTuple):
    size: str
    """Its SVG's `width` and `height` attributes."""
    width: float
    height: float
    operators: str


def set_aside(html: str) -> tuple[str, dict[str, Figure]]:
    """The document with its figures and drawings blank, and those by the ID of each one's box."""
    figures = {name: _decoded(svg) for _, name, svg in _DRAWING.findall(html)}

    def blank(match: re.Match[str]) -> str:
        name = f"figure-{len(figures)}"
        figures[name] = _decoded(match[1])
        return f'<img id="{name}" class="figure scene" src="data:image/svg+xml,<svg {figures[name].size}/>"'

    return _FIGURE.sub(blank, _DRAWING.sub(r'<\1 id="\2"', html)), figures


@lru_cache(maxsize=128)
def _decoded(encoded: str) -> Figure:
    return figure_of(b64decode(encoded))


def figure_of(source: str | bytes) -> Figure:
    svg = fromstring(source)
    size = " ".join(f"{side}='{svg.get(side)}'" for side in ("width", "height"))
    width, height = map(float, svg.attrib["viewBox"].split()[2:])
    return Figure(size, width, height, "\n".join(line for path in svg for line in _path(path.attrib)))


def paint(figures: dict[str, Figure], document: Any, pdf: Any, compress: bool = True) -> None:
    """Takes what WeasyPrint gives a finisher."""
    pages = [item for item in pdf.objects if isinstance(item, dict) and item.get("Type") == "/Page"]
    for page, entry in zip(document.pages, pages, strict=True):
        placed = [_placed(figures[name], box) for name, box in page.anchors.items() if name in figures]
        if placed:
            from_the_top = _numbers(1, 0, 0, -1, 0, page.height * _POINTS_PER_PIXEL)
            before = pydyf.Stream(["q"])  # The page's own content leaves its coordinates changed.
            after = pydyf.Stream([f"Q q {from_the_top} cm", *placed, "Q"], compress=compress)
            pdf.add_object(before)
            pdf.add_object(after)
            entry["Contents"] = pydyf.Array([before.reference, entry["Contents"], after.reference])


def _placed(figure: Figure, box: tuple[float, ...]) -> str:
    """As large as fits in the box, and in its middle."""
    left, top, right, bottom = (side * _POINTS_PER_PIXEL for side in box)
    width, height = figure.width, figure.height
    scale = min((right - left) / width, (bottom - top) / height)
    x, y = (left + right - scale * width) / 2, (top + bottom - scale * height) / 2
    frame = f"q {_numbers(scale, 0, 0, scale, x, y)} cm 0 0 {_numbers(width, height)} re W n 4 M"
    return f"{frame}\n{figure.operators}\nQ"


def _path(svg: dict[str, str]) -> Iterator[str]:
    yield "q"
    if "transform" in svg:
        yield f"{_numbers(*map(float, svg['transform'].removeprefix('matrix(')[:-1].split()))} cm"
    is_filled, is_stroked = svg["fill"] != "none", "stroke" in svg
    if is_filled:
        yield _colour(svg["fill"])
    if is_stroked:
        yield _colour(svg["stroke"]).upper()
        yield f"{svg['stroke-width']} w [{svg.get('stroke-dasharray', '')}] 0 d"
        yield f"{int(svg.get('stroke-linejoin') == 'round')} j {int(svg.get('stroke-linecap') == 'round')} J"
    painting = {(True, True): "B", (True, False): "f", (False, True): "S"}.get((is_filled, is_stroked), "n")
    for x, y, rest in _SUBPATH.findall(svg["d"]):
        if rest[:1].islower():  # A glyph is written relative to its start, so it is traced only once.
            yield f"q 1 0 0 1 {x} {y} cm {_traced(f'M0 0{rest}')} {painting} Q"
        else:
            yield f"{_traced(f'M{x} {y}{rest}')} {painting}"
    yield "Q"


def _colour(colour: str) -> str:
    """The operator that sets it for filling. In capitals, it sets it for stroking."""
    levels = [level / 255 for level in bytes.fromhex(colour[1:])]
    return f"{_numbers(levels[0])} g" if len(set(levels)) == 1 else f"{_numbers(*levels)} rg"


def _numbers(*numbers: float) -> str:
    """PDF has no exponents."""
    return " ".join(f"{number:z.7f}".rstrip("0").rstrip(".") for number in numbers)


@lru_cache(maxsize=4096)
def _traced(data: str) -> str:
    pen = _Pen()
    parse_path(data, pen)
    return " ".join(pen.operators)


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.operators.append(f"{_numbers(*point)} m")

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.operators.append(f"{_numbers(*point)} l")

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self.operators.append(f"{_numbers(*(length for point in points for length in point))} c")

    def _closePath(self) -> None:
        self.operators.append("h")

"""Paints figures straight into a PDF, as WeasyPrint takes longer over a figure's SVG than over a page.

WeasyPrint lays out a blank picture of the same size, and tells us where that went.
"""

import re
from base64 import b64decode
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, fromstring

import pydyf
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path.parser import parse_path

_FIGURE = re.compile(r'<img class="figure scene" src="data:image/svg\+xml;base64,([^"]*)"')
"""As `quizgen.render.pages` writes one, from `quizgen.render.figures.to_svg`."""
_SUBPATH = re.compile(r"M([-\d.]+) ([-\d.]+)([^M]*)")
_POINTS_PER_PIXEL = 0.75


def set_aside(html: str) -> tuple[str, dict[str, Element]]:
    """The document with its figures blank, and their SVG by the ID of each one's picture."""
    figures: dict[str, Element] = {}

    def blank(match: re.Match[str]) -> str:
        name, svg = f"figure-{len(figures)}", fromstring(b64decode(match[1]))
        figures[name] = svg
        size = " ".join(f"{side}='{svg.get(side)}'" for side in ("width", "height"))
        return f'<img id="{name}" class="figure scene" src="data:image/svg+xml,<svg {size}/>"'

    return _FIGURE.sub(blank, html), figures


def paint(figures: dict[str, Element], document: Any, pdf: Any) -> None:
    """Takes what WeasyPrint gives a finisher."""
    pages = [item for item in pdf.objects if isinstance(item, dict) and item.get("Type") == "/Page"]
    for page, entry in zip(document.pages, pages, strict=True):
        placed = [_placed(figures[name], box) for name, box in page.anchors.items() if name in figures]
        if placed:
            from_the_top = _numbers(1, 0, 0, -1, 0, page.height * _POINTS_PER_PIXEL)
            before = pydyf.Stream(["q"])  # The page's own content leaves its coordinates changed.
            after = pydyf.Stream([f"Q q {from_the_top} cm", *placed, "Q"], compress=True)
            pdf.add_object(before)
            pdf.add_object(after)
            entry["Contents"] = pydyf.Array([before.reference, entry["Contents"], after.reference])


def _placed(svg: Element, box: tuple[float, ...]) -> str:
    """As large as fits in the box, and in its middle."""
    left, top, right, bottom = (side * _POINTS_PER_PIXEL for side in box)
    width, height = map(float, svg.attrib["viewBox"].split()[2:])
    scale = min((right - left) / width, (bottom - top) / height)
    x, y = (left + right - scale * width) / 2, (top + bottom - scale * height) / 2
    frame = f"q {_numbers(scale, 0, 0, scale, x, y)} cm 0 0 {_numbers(width, height)} re W n 4 M"
    return "\n".join([frame, *(line for path in svg for line in _path(path.attrib)), "Q"])


def _path(svg: dict[str, str]) -> Iterator[str]:
    yield "q"
    if "transform" in svg:
        yield f"{_numbers(*map(float, svg['transform'].removeprefix('matrix(')[:-1].split()))} cm"
    is_filled, is_stroked = svg["fill"] != "none", "stroke" in svg
    if is_filled:
        yield f"{_grey(svg['fill'])} g"
    if is_stroked:
        yield f"{_grey(svg['stroke'])} G {svg['stroke-width']} w [{svg.get('stroke-dasharray', '')}] 0 d"
        yield f"{int(svg.get('stroke-linejoin') == 'round')} j"
    painting = {(True, True): "B", (True, False): "f", (False, True): "S"}.get((is_filled, is_stroked), "n")
    for x, y, rest in _SUBPATH.findall(svg["d"]):
        if rest[:1].islower():  # A glyph is written relative to its start, so it is traced only once.
            yield f"q 1 0 0 1 {x} {y} cm {_traced(f'M0 0{rest}')} {painting} Q"
        else:
            yield f"{_traced(f'M{x} {y}{rest}')} {painting}"
    yield "Q"


def _grey(colour: str) -> str:
    return _numbers(int(colour[1:3], 16) / 255)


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

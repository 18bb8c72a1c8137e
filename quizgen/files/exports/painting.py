"""Our figures as grey PNG pictures. By way of a PDF, that is five times as fast as from their SVG."""

from io import BytesIO
from types import SimpleNamespace
from xml.etree.ElementTree import fromstring
from zlib import Z_RLE

from quizgen.files.pdfium import PDFIUM

ZOOM = 2  # Sharp on dense screens.
_POINTS_PER_PIXEL = 0.75


def size_on_screen(svg: str) -> tuple[float, float]:
    sides = fromstring(svg[: svg.index(">")] + "/>").attrib
    width, height = (float(sides[side].removesuffix("pt")) for side in ("width", "height"))
    return width / _POINTS_PER_PIXEL, height / _POINTS_PER_PIXEL


def png_of(svg: str) -> bytes:
    import pypdfium2

    out = BytesIO()
    with PDFIUM, pypdfium2.PdfDocument(_pdf(svg)) as document:
        picture = document[0].render(ZOOM / _POINTS_PER_PIXEL, grayscale=True).to_pil()
        picture.save(out, "PNG", compress_type=Z_RLE)
    return out.getvalue()


def _pdf(svg: str) -> bytes:
    """One page, which the figure fills."""
    import pydyf

    from quizgen.render.figures_pdf import figure_of, paint

    (width, height), pdf, blank, out = size_on_screen(svg), pydyf.PDF(), pydyf.Stream(), BytesIO()
    box = pydyf.Array([0, 0, width * _POINTS_PER_PIXEL, height * _POINTS_PER_PIXEL])
    pdf.add_object(blank)
    page = {"Type": "/Page", "Parent": pdf.pages.reference, "MediaBox": box, "Contents": blank.reference}
    pdf.add_page(pydyf.Dictionary(page))
    laid_out = SimpleNamespace(height=height, anchors={"figure": (0, 0, width, height)})
    paint({"figure": figure_of(svg)}, SimpleNamespace(pages=[laid_out]), pdf, compress=False)
    pdf.write(out)
    return out.getvalue()

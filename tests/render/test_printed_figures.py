import gc
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageFilter

from quizgen.diagrams import Box, Circle, Label, Line, Polygon, Scene
from quizgen.language import Phrase
from quizgen.render import figures, pdf, press, style
from quizgen.render.layout import SIDE_MARGIN, TOP_MARGIN, Layout

SCENE = Scene(
    200,
    100,
    (
        Box((40, 25), (60, 30), 6, "mid", "bold", "dashed"),
        Circle((110, 25), 15, "dark", "none"),
        Polygon(((140, 40), (160, 10), (190, 40)), "light"),
        Line(((20, 55), (100, 55), (100, 90)), "both", 8, "bold"),
        Label((150, 70), Phrase(r"$\sqrt{d_k}$ 池 o"), 18),
        Label((10, 78), Phrase("Up 8"), 14, bold=True, turned=True),
    ),
)
SVG = figures.to_svg(SCENE, "en")


def picture(css, kind="figure scene"):
    return f'<img class="{kind}" src="{style.data_url(SVG.encode(), "image/svg+xml")}" style="{css}">'


def greys(image):
    return np.asarray(image.convert("L").filter(ImageFilter.GaussianBlur(2)), dtype=float)


@pytest.mark.parametrize(
    ("css", "left", "top"),
    [
        ("margin:0;width:200pt", 0, 0),
        ("margin:30pt 0 0 50pt;width:200pt", 50, 30),
        ("margin:0;width:300pt;max-height:100pt", 50, 0),
    ],
)
def test_a_printed_figure_is_what_an_svg_viewer_shows(css, left, top):
    html = f'<p>First page</p><div style="break-before:page;padding-top:1pt">{picture(css)}</div>'
    page = pypdfium2.PdfDocument(pdf.to_pdf(html))[1].render(scale=4).to_pil()
    x, y = int(4 * (SIDE_MARGIN + left)), int(4 * (TOP_MARGIN + 1 + top))
    unitless = SVG.replace('pt"', '"')
    viewed = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(unitless, width=800, background="#ffffff"))))
    assert greys(viewed).min() < 50
    assert np.abs(greys(page.crop((x, y, x + 800, y + 400))) - greys(viewed)).max() < 45


def test_a_press_keeps_no_document_for_the_sake_of_its_pictures():
    kit, (html,) = pdf.prepare([picture("", kind="logo")], Layout())
    printing = press.Press(kit)

    def documents():
        gc.collect()
        return sum(type(item).__name__ == "LayoutContext" for item in gc.get_objects())

    before = documents()
    printing.print(html)
    assert documents() == before

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from quizgen.api.sitting.uploads import read_photo
from quizgen.render.pictures import for_reading

PAPER, INK = 235, 40
TURNED_RIGHT = 6


def saved(picture, format="PNG", **options):
    out = BytesIO()
    picture.save(out, format, **options)
    return out.getvalue()


def greys(jpeg):
    return np.asarray(Image.open(BytesIO(jpeg)).convert("L")).astype(int)


def page():
    """Ink in the top left corner."""
    pixels = np.full((200, 300), PAPER, np.uint8)
    pixels[:50, :50] = INK
    return pixels


AS_SAVED = {
    "colour": lambda: saved(Image.fromarray(page()).convert("RGB"), "JPEG"),
    "cmyk": lambda: saved(Image.fromarray(page()).convert("CMYK"), "JPEG"),
    "grey": lambda: saved(Image.fromarray(page())),
    "16-bit grey": lambda: saved(Image.fromarray(page().astype(np.uint16) * 257)),
    "palette": lambda: saved(Image.fromarray(page()).convert("P"), "GIF"),
    "webp": lambda: saved(Image.fromarray(page()), "WEBP"),
}


@pytest.fixture(params=[read_photo, for_reading])
def shown(request):
    return lambda content: greys(request.param(content))


@pytest.mark.parametrize("form", AS_SAVED)
def test_ink_and_paper_keep_their_shades(shown, form):
    pixels = shown(AS_SAVED[form]())
    assert (pixels[20, 20], pixels[150, 250]) == pytest.approx((INK, PAPER), abs=5)


@pytest.mark.parametrize("mode", ["RGB", "L", "P"])
def test_a_see_through_colour_becomes_white(shown, mode):
    clear = (PAPER,) * 3 if mode == "RGB" else PAPER
    pixels = shown(saved(Image.fromarray(page()).convert(mode), transparency=clear))
    assert (pixels[20, 20], pixels[150, 250]) == pytest.approx((INK, 255), abs=5)


@pytest.mark.parametrize(("mode", "format"), [("RGB", "JPEG"), ("L", "JPEG"), ("L", "PNG")])
def test_a_picture_is_turned_as_the_camera_was(shown, mode, format):
    exif = Image.Exif()
    exif[0x0112] = TURNED_RIGHT
    pixels = shown(saved(Image.fromarray(page()).convert(mode), format, exif=exif))
    assert pixels.shape == (300, 200)
    assert pixels[20, -20] == pytest.approx(INK, abs=5)


@pytest.mark.parametrize("mode", ["1", "P"])
def test_no_thin_line_drops_out_of_a_large_drawing(shown, mode):
    pixels = np.full((40, 4800), 255, np.uint8)
    pixels[:, 50::101] = 0
    row = shown(saved(Image.fromarray(pixels).convert(mode)))[5]
    starts = np.diff((row < 230).astype(int)) == 1
    assert starts.sum() == len(range(50, 4800, 101))

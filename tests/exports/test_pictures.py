import io

import numpy as np
import pytest
import resvg_py
from PIL import Image

from quizgen.api.arguments import no_progress
from quizgen.diagrams.scene import Box, Label, Line, Scene
from quizgen.files.exports.pictures import Pictures
from quizgen.language import Phrase
from quizgen.render.figures import to_svg
from quizgen.workers.crew import Crew


def greys(png, size=None):
    picture = Image.open(io.BytesIO(png)).convert("L")
    return np.asarray(picture.resize(size or picture.size).reduce(8), dtype=float)


@pytest.mark.parametrize("width", [150, 900])
def test_a_figure_looks_as_an_svg_renderer_draws_it(width):
    shapes = (
        Box((40, 20), (60, 24), fill="dark"),
        Label((100, 45), Phrase("$x_1$ gate", "$x_1$ 门")),
        Line(((10, 55), (60, 55), (140, 10))),
    )
    svg, pictures = to_svg(Scene(width, 60, shapes), "zh"), Pictures()
    picture = pictures.figure(svg)
    assert pictures.figure(svg) == picture
    with Crew() as crew:
        ((name, ours),) = pictures.contents(crew, no_progress).items()
    size = Image.open(io.BytesIO(ours)).size
    theirs = bytes(resvg_py.svg_to_bytes(svg_string=svg, background="#fff", dpi=96, zoom=2))
    assert (name, size[0]) == (picture.name, pytest.approx(2 * picture.width, abs=1))
    assert np.abs(greys(ours) - greys(theirs, size)).max() < 30

"""Tells writing on a part's printed number from the number itself, by drawing it again."""

from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from quizgen.exam.sheet import Box
from quizgen.render.fonts import FOLDER
from quizgen.render.sheet.plan import CELL_HEIGHT
from quizgen.scan.boxes import ink_in
from quizgen.scan.locating import SCALE, cut
from quizgen.scan.overflow import MOST_DUST
from quizgen.scan.sources import Grey

# As the sheet's template prints it, in points.
_FONT, _SIZE, _END, _HEIGHT, _BASELINE = "sans-bold.otf", 10.0, 36.0, 11.0, 8.2
_FINE = 4
"""It is drawn this much larger, so that no letter is moved to fit the pixels."""
_SPREAD = 3.0
"""In pixels: how far toner and blur carry print beyond its outline."""


def place_of(label: str, first: Box, slid: float) -> Box:
    """`first` is the row's first box, which was found `slid` to the right of where it was printed."""
    width, middle = _drawn(label).shape[1] / SCALE, first.y + min(first.height, CELL_HEIGHT) / 2
    return Box(_END + slid - width, middle - _HEIGHT / 2, width, _HEIGHT)


def is_written_on(page: Grey, label: str, around: Box) -> bool:
    """Whether the box, which has the label somewhere in it, holds other ink too."""
    area, drawn = cut(page, around), _drawn(label)
    x, y = cv2.minMaxLoc(cv2.matchTemplate(area, drawn, cv2.TM_CCOEFF_NORMED))[3]
    paper = np.ones_like(area)
    paper[y : y + drawn.shape[0], x : x + drawn.shape[1]] = drawn > 128
    is_clear = cv2.distanceTransform(paper, cv2.DIST_L2, 5) > _SPREAD
    return bool(np.count_nonzero(ink_in(area)[is_clear]) > MOST_DUST)


@lru_cache(maxsize=512)
def _drawn(label: str) -> Grey:
    scale = SCALE * _FINE
    font = ImageFont.truetype(FOLDER / _FONT, round(_SIZE * scale))
    picture = Image.new("L", (round(font.getlength(label)), round(_HEIGHT * scale)), 255)
    ImageDraw.Draw(picture).text((0, _BASELINE * scale), label, 0, font, anchor="ls")
    return np.asarray(picture.reduce(_FINE))

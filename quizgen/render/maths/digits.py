"""Lets the formulas of a class, which differ mostly in their digits, share one layout.

Digits are equally wide, but not equally tall, so only those that nothing is fitted around are blanked.
"""

import re
from functools import lru_cache

from quizgen.render.maths.boxes import Box, Mark, Rule
from quizgen.render.maths.font import BLANK, glyph
from quizgen.render.maths.parser import loose_digits
from quizgen.render.maths.reader import LatexError

_DIGIT = re.compile("([0-9])")


def blanked(latex: str) -> tuple[str, list[str]]:
    """The formula with BLANK for each digit that its layout doesn't depend on, and those digits in order."""
    if BLANK in latex:
        raise LatexError("it has U+FDD0, which is not a character")
    runs = _DIGIT.split(latex)
    digits = []
    for place in _loose_runs("0".join(runs[::2])):
        digits.append(runs[place])
        runs[place] = BLANK
    return "".join(runs), digits


def into_text(text: str, digits: list[str]) -> str:
    runs = [""] * (2 * len(digits) + 1)
    runs[::2], runs[1::2] = text.split(BLANK), digits
    return "".join(runs)


def into_boxes(boxes: tuple[Box, ...], digits: list[str]) -> tuple[Box, ...]:
    glyphs = map(glyph, digits)

    def filled(item: Mark | Rule) -> Mark | Rule:
        if isinstance(item, Mark) and item.glyph.meaning == BLANK:
            return Mark(item.x, item.y, next(glyphs), item.size)
        return item

    return tuple(
        Box(box.width, box.height, box.depth, tuple(map(filled, box.ink)), ends_clause=box.ends_clause)
        for box in boxes
    )


@lru_cache(maxsize=8192)
def _loose_runs(zeroed: str) -> list[int]:
    try:
        loose = loose_digits(zeroed)
    except LatexError:  # Its message is to quote the formula's own digits.
        return []
    return [2 * n + 1 for n, digit in enumerate(_DIGIT.finditer(zeroed)) if digit.start() in loose]

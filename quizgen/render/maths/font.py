"""The maths font's glyphs and their measurements, in ems."""

from functools import cache
from typing import Any, Literal, NamedTuple

import uharfbuzz as hb

from quizgen.resources import shipped

FILE = shipped("templates") / "fonts" / "maths.ttf"
BY_NUMBER = 0xF0000
"""The font gives glyph n the private character BY_NUMBER + n."""
BLANK = "\ufdd0"
"""Holds the place of any digit. Unicode keeps this code for a program's own use."""
UNITS = 1000
ASCENT, DESCENT = 860, 340
"""Every shipped font has these, centred on the maths axis, so that mixed lines are evenly spaced."""
Direction = Literal["ttb", "ltr"]


class Glyph(NamedTuple):
    number: int
    """Its place in the font, or 0 for a character that another font must supply, such as Chinese."""
    meaning: str
    width: float
    height: float
    depth: float
    italic: float = 0.0
    """How far it leans out to the right."""
    middle: float = 0.0
    """Where an accent is centred."""
    hollow: float = 0.0
    """How far a subscript may tuck in under it, as it does under a T."""


@cache
def _font() -> Any:
    return hb.Font(hb.Face(FILE.read_bytes()))


@cache
def _numbered(number: int, meaning: str) -> Glyph:
    font = _font()
    ink = font.get_glyph_extents(number)
    sizes = (
        font.get_glyph_h_advance(number),
        ink.y_bearing,
        -ink.y_bearing - ink.height,
        font.get_math_glyph_italics_correction(number),
        font.get_math_glyph_top_accent_attachment(number),
        -font.get_math_glyph_kerning(number, hb.OTMathKern.BOTTOM_RIGHT, 150),
    )
    return Glyph(number, meaning, *(size / UNITS for size in sizes))


@cache
def glyph(character: str, small: bool = False) -> Glyph:
    """With `small`, the sturdier shape that the font has for scripts."""
    if character == BLANK:
        return glyph("0", small)._replace(meaning=BLANK)
    number = _font().get_nominal_glyph(ord(character))
    if not number:
        return Glyph(0, character, 1.0, 0.82, 0.1, middle=0.5)
    if small and character.isalnum():
        buffer = hb.Buffer()
        buffer.add_str(character)
        buffer.direction, buffer.script = "ltr", "Latn"
        hb.shape(_font(), buffer, {"ssty": 1})
        number = buffer.glyph_infos[0].codepoint
    return _numbered(number, character)


@cache
def variants(character: str, direction: Direction) -> tuple[Glyph, ...]:
    """The ready-made sizes of a bracket, root, operator or accent, from the smallest."""
    plain = glyph(character)
    found = _font().get_math_glyph_variants(plain.number, direction)
    return tuple(_numbered(variant.glyph, character) for variant in found) or (plain,)


@cache
def pieces(character: str, direction: Direction) -> tuple[tuple[Glyph, bool], ...]:
    """What larger sizes are built from, bottom or left first, each with whether it may repeat."""
    parts, _ = _font().get_math_glyph_assembly(glyph(character).number, direction)
    return tuple((_numbered(part.glyph, character), bool(part.flags)) for part in parts)


def draw(number: int, pen: Any) -> None:
    """Trace a glyph, in font units, with a fontTools pen."""
    _font().draw_glyph_with_pen(number, pen)


def ink_centre(shape: Glyph) -> float:
    ink = _font().get_glyph_extents(shape.number)
    return float(ink.x_bearing + ink.width / 2) / UNITS

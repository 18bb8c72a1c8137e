"""Brackets, roots, braces and arrows of any size."""

from quizgen.render.maths import font
from quizgen.render.maths.boxes import Box, centred, of_glyph, of_rule, on_axis, overlay

_OVERLAP = 0.05
_EQUALS_BARS, _STROKE, _MARGIN = (0.123, 0.327), 0.068, 0.06  # As in the font's own equals sign.
_HARPOONS = ((0.1, "⇀"), (-0.1, "↽"))


def _length(glyph: font.Glyph, direction: font.Direction) -> float:
    return glyph.height + glyph.depth if direction == "ttb" else glyph.width


def stretched(character: str, length: float, size: float, direction: font.Direction = "ttb") -> Box:
    """The smallest form that is at least this long, built from pieces if no single glyph is."""
    variants = font.variants(character, direction)
    for glyph in variants:
        if _length(glyph, direction) * size >= length:
            return of_glyph(glyph, size)._replace(letter=None)
    pieces = font.pieces(character, direction)
    if not any(repeats for _, repeats in pieces):
        return of_glyph(variants[-1], size)._replace(letter=None)
    return _assembled(pieces, length / size, size, direction)


def _assembled(
    pieces: tuple[tuple[font.Glyph, bool], ...], length: float, size: float, direction: font.Direction
) -> Box:
    copies, glyphs, total = 0, list[font.Glyph](), 0.0
    while len(glyphs) < 2 or total - _OVERLAP * (len(glyphs) - 1) < length:
        glyphs = [glyph for glyph, repeats in pieces for _ in range(copies if repeats else 1)]
        total = sum(_length(glyph, direction) for glyph in glyphs)
        copies += 1
    shortest = min(_length(glyph, direction) for glyph in glyphs)
    overlap = min((total - length) / (len(glyphs) - 1), shortest * 0.9)
    placed, at = [], 0.0
    for glyph in glyphs:
        x, y = (0.0, at + glyph.depth) if direction == "ttb" else (at, 0.0)
        placed.append((x * size, y * size, of_glyph(glyph, size)))
        at += _length(glyph, direction) - overlap
    return overlay(placed, (glyphs[0].width if direction == "ttb" else at + overlap) * size)


def arrow(character: str, length: float, size: float) -> Box:
    """The font can't stretch = or ⇌, so each is made of two halves that can be."""
    if character == "=":
        bar = of_rule(length - 2 * _MARGIN * size, _STROKE * size)
        return overlay([(_MARGIN * size, y * size, bar) for y in _EQUALS_BARS], length)
    if character == "⇌":
        return centred(*((y * size, stretched(half, length, size, "ltr")) for y, half in _HARPOONS))
    return stretched(character, length, size, "ltr")


def fence(character: str, length: float, size: float) -> Box:
    if not character:
        return Box(0.1 * size)
    box = stretched(character, length, size)
    # At its ordinary size a bracket stays on the baseline, level with those that were simply typed.
    return box if box.height + box.depth < size else on_axis(box, size)

"""Puts the cells' characters together, and decides whether a person must look at the answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from quizgen.scan.handwriting.ink import CellInk, Grey, Mark, find_ink
from quizgen.scan.handwriting.network import CLASSES, Floats, classify

SURE = 0.9
DUST_SIZE = 8  # A mark this small, away from any writing, is dust.
CRUMBS = 20  # This much ink in specks or at the edge of one cell may be what is left of a character.

_NUMBER = r"-?(\d+\.?\d*|\.\d+)(e-?\d+)?"
_WELL_FORMED = re.compile(rf"{_NUMBER}(/{_NUMBER})?|\d+(x\d+)+")
_ONE, _SLASH = CLASSES.index("1"), CLASSES.index("/")


@dataclass(frozen=True)
class Reading:
    """`text` is the best guess, with `?` for a cell that holds no one character and a space for a gap."""

    text: str
    confident: bool
    blank: bool


def read_cells(cells: Sequence[Grey]) -> Reading:
    """Read one answer from its cells, left to right: grey crops 64 px high, out to their borders."""
    inks = find_ink(cells) if len(cells) else []
    marks = _written(inks)
    if not marks:
        return Reading("", confident=False, blank=all(ink.specks + ink.overhang < CRUMBS for ink in inks))
    first, last = min(marks), max(marks)
    odds = classify([mark.picture for mark in marks.values()])
    guesses = {at: _guess(row, inner=first < at < last) for at, row in zip(marks, odds, strict=True)}
    text = "".join(guesses[at][0] if at in marks else " " for at in range(first, last + 1))
    confident = (
        _WELL_FORMED.fullmatch(text) is not None
        and all(probability >= SURE for _, probability in guesses.values())
        and _in_proportion(text, list(marks.values()))
        and not _may_have_lost_ink(inks, first, last)
    )
    return Reading(text, confident, blank=False)


def _written(inks: Sequence[CellInk]) -> dict[int, Mark]:
    """The marks by cell, without dust."""
    marks = {at: ink.mark for at, ink in enumerate(inks) if ink.mark}
    large = {at for at, mark in marks.items() if mark.size > DUST_SIZE}
    return {at: mark for at, mark in marks.items() if large & {at - 1, at, at + 1}}


def _guess(odds: Floats, inner: bool) -> tuple[str, float]:
    """The likeliest character and its probability."""
    best = int(np.argmax(odds))
    if best not in (_ONE, _SLASH):
        return CLASSES[best], float(odds[best])
    # A slanted 1 is a slash in all but place, and no answer starts or ends with a slash.
    stroke = float(odds[_ONE] + odds[_SLASH])
    if not inner:
        return "1", stroke
    return CLASSES[best], min(stroke, float(odds[best]) + 0.25)


def _in_proportion(text: str, marks: Sequence[Mark]) -> bool:
    """Whether each mark has the size, place and darkness of its character. The network sees only shape."""
    tallest = max(mark.height for mark in marks)
    darkest = max(mark.darkness for mark in marks)
    return all(
        _fits(character, mark, tallest) and mark.darkness > 0.3 * darkest
        for character, mark in zip(text, marks, strict=True)
    )


def _fits(character: str, mark: Mark, tallest: int) -> bool:
    if mark.span > 0.9:  # A line through the whole answer.
        return False
    if character == ".":
        return mark.level > 0.5
    if character == "-":
        return 0.25 < mark.level < 0.72
    return not character.isdigit() or mark.height >= max(0.5 * tallest, 14)


def _may_have_lost_ink(inks: Sequence[CellInk], first: int, last: int) -> bool:
    """Whether a cell taken for empty may hold a faint sign, point or digit."""
    before, after = inks[:first], inks[last + 1 :]
    if before and before[-1].specks:
        return True
    return any(ink.specks >= CRUMBS / 2 for ink in (*before, *after))

"""Puts the cells' characters together, and decides whether a person must look at the answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from quizgen.scan.handwriting.ink import CellInk, Grey, Mark, find_ink
from quizgen.scan.handwriting.network import CLASSES, NOT_A_CHARACTER, Floats, classify

SURE = 0.6  # The best character's least share among the characters.
SPOILT = 0.35  # The most that the network may give to there being no one character.
STRUCK = 0.05  # The same for a mark that runs from corner to corner, as a stroke through a digit does.
DUST_SIZE = 8  # A mark this small, away from any writing, is dust.
CRUMBS = 20  # This much ink in specks or at the edge of one cell may be what is left of a character.

_FRACTION = re.compile(r"-?\d+/[1-9]\d*")
_WELL_FORMED = re.compile(rf"-?(\d+\.?\d*|\.\d+)(e-?\d+)?|{_FRACTION.pattern}|\d+(x\d+)+")
_ONE, _SLASH = CLASSES.index("1"), CLASSES.index("/")


@dataclass(frozen=True)
class Reading:
    """`text` is the best guess, with `?` for a cell that holds no one character and a space for a gap."""

    text: str
    confident: bool
    blank: bool


def read_cells(cells: Sequence[Grey], *, is_whole: bool = False) -> Reading:
    """Read one answer from its cells, left to right: grey crops 64 px high, out to their borders.

    Where the paper asks for whole numbers, a slanted stroke is a 1 and never a fraction's slash.
    """
    inks = find_ink(cells)
    marks = _written(inks)
    if not marks:
        return Reading("", confident=False, blank=not any(map(_has_remains, inks)))
    first, last = min(marks), max(marks)
    odds = classify([mark.picture for mark in marks.values()])
    characters, sure = zip(*map(_guess, odds, marks.values()), strict=True)
    guesses = dict(zip(marks, characters, strict=True))
    text = "".join(guesses.get(at, " ") for at in range(first, last + 1))
    if " " not in text and not is_whole:
        text = _with_slash(text, list(marks.values()))
    confident = (
        _WELL_FORMED.fullmatch(text) is not None
        and all(sure)
        and _in_proportion(text, list(marks.values()))
        and not _may_have_lost_ink(inks, first, last)
    )
    return Reading(text, confident, blank=False)


def _written(inks: Sequence[CellInk]) -> dict[int, Mark]:
    """The marks by cell, without dust."""
    marks = {at: ink.mark for at, ink in enumerate(inks) if ink.mark}
    large = {at for at, mark in marks.items() if mark.size > DUST_SIZE}
    return {at: mark for at, mark in marks.items() if large & {at - 1, at, at + 1}}


def _guess(odds: Floats, mark: Mark) -> tuple[str, bool]:
    """The likeliest character, with any single stroke as a 1, and whether it is beyond doubt."""
    if odds[-1] > SPOILT:
        return NOT_A_CHARACTER, False
    shares = odds[:-1] / odds[:-1].sum()
    shares[_ONE] += shares[_SLASH]
    shares[_SLASH] = 0
    may_be_struck = mark.span > 0.76 and mark.height > 44 and odds[-1] > STRUCK
    return CLASSES[shares.argmax()], bool(shares.max() >= SURE and not may_be_struck)


def _with_slash(text: str, marks: Sequence[Mark]) -> str:
    """A slanted 1 has a slash's shape, so a slash is a tall, leaning stroke between two whole numbers."""
    tallest = max(mark.height for mark in marks)
    strokes = [
        at
        for at, mark in enumerate(marks)
        if text[at] == "1"
        and mark.height >= 0.92 * tallest
        and _leans(mark)
        and _FRACTION.fullmatch(f"{text[:at]}/{text[at + 1 :]}")
    ]
    if not strokes:
        return text
    at = max(strokes, key=lambda at: marks[at].width)
    return f"{text[:at]}/{text[at + 1 :]}"


def _leans(mark: Mark) -> bool:
    # A 1 with a flag or a foot is wide too, but its lowest ink is not at the far left.
    foot = mark.picture[-mark.height // 6 :].sum(axis=0)
    return mark.span >= 0.45 and foot[mark.width // 2 :].sum() < 0.1 * foot.sum()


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
    is_exponent = mark.height < 0.55 * tallest and mark.level < 0.4
    return not character.isdigit() or (mark.height >= max(0.3 * tallest, 14) and not is_exponent)


def _has_remains(ink: CellInk) -> bool:
    """Whether a cell without a mark holds more than dust and border."""
    return ink.along_edge or ink.specks + ink.overhang >= CRUMBS


def _may_have_lost_ink(inks: Sequence[CellInk], first: int, last: int) -> bool:
    """Whether a sign, point or digit may be missing from the reading."""
    before, after = inks[:first], inks[last + 1 :]
    if before and before[-1].specks + before[-1].overhang:
        return True
    return any(ink.point_beside for ink in inks[first : last + 1]) or any(
        ink.along_edge or ink.specks >= CRUMBS / 2 for ink in (*before, *after)
    )

"""Reads what is written in each place on a straightened page. Nothing here sees a key."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from quizgen.answers import Form
from quizgen.exam.sheet import GRID_COLUMNS, Box, Field, SheetPage
from quizgen.language import Phrase
from quizgen.render.sheet.plan import letters_of
from quizgen.scan import bubbles
from quizgen.scan.boxes import cells_of, crop, find, has_ink
from quizgen.scan.handwriting import Reading, read_cells
from quizgen.scan.locating import Straightened
from quizgen.scan.overflow import overflow, room_below
from quizgen.scan.sources import Grey
from quizgen.scan.strays import Strays

UNCLEAR_BUBBLES = Phrase("It is not clear which bubbles are meant.", "无法确定所涂的选项。")
UNCLEAR_WRITING = Phrase("The handwriting could not be read for certain.", "手写内容无法准确识别。")
HIDDEN = Phrase("This part of the page may be covered or cut off.", "页面的这一部分可能被遮挡或未扫描到。")
CORRECTED = Phrase("There is a correction beside the entries.", "更正栏中有内容。")
ELSEWHERE = Phrase("Its place is empty, but something is written near it.", "作答处为空，但附近有笔迹。")
NO_BLANK = Phrase(
    "Its place is empty. The blank sheet could not be printed, so the rest of the page was not searched.",
    "作答处为空。无法生成空白答题卡，未能检查页面其余位置的笔迹。",
)

_NEAR_A_CORNER = 250
"""In points."""


class Asked(NamedTuple):
    """What the paper tells a student about a part."""

    form: Form
    is_vector: bool


@dataclass(frozen=True)
class Written:
    typed: str = ""
    doubt: Phrase | None = None
    picture: bytes = b""
    """All handwriting has one, so it earns points only if it is right, and otherwise goes to a person."""


class Signature(NamedTuple):
    student: str | None = ""
    """The ID's digits, "" if none was given, and None unless they are certain."""
    guesses: tuple[str, ...] = ()


def read_fields(
    sheet: Straightened, layout: SheetPage, asked: Mapping[str, Asked], blank: Callable[[], Grey | None]
) -> dict[str, Written]:
    """A page's answers, by label. An empty place is blank only if nothing is written around it either."""
    fields = layout.fields
    written = {field.label: _in_place(sheet, field, asked[field.label], fields) for field in fields}
    empty = [field for field in fields if written[field.label] == Written()]
    if not empty:
        return written
    if (printed := blank()) is None:
        return written | {one.label: Written("", NO_BLANK, crop(sheet.page, one.boxes)) for one in empty}
    strays = Strays(sheet.page, printed, layout, empty)
    for field in empty:
        if strokes := strays.for_field(field):
            written[field.label] = Written("", ELSEWHERE, crop(sheet.page, [*field.boxes, *strokes]))
    return written


def _in_place(sheet: Straightened, field: Field, asked: Asked, fields: Sequence[Field]) -> Written:
    """`fields` are all those on the page."""
    page = sheet.page
    if field.way == "bubbles":
        return _bubbles(page, field.boxes, asked.form)
    if any(_may_be_hidden(sheet, box) for box in field.boxes):
        return Written("", HIDDEN, crop(page, field.boxes))
    if field.way == "cells":
        return _cells(page, field.boxes, is_whole=asked.form.kind in ("integer", "shape"))
    if field.way == "grid":
        return _grid(page, field.boxes, asked.is_vector)
    return _frame(page, field.boxes[0], fields)


def read_student(page: Grey, boxes: Sequence[Box]) -> Signature:
    """The bubbles give the ID, and the handwriting above them checks it."""
    written = _reading(page, boxes[0], is_whole=True)
    rows = [found for box in boxes[1:] if (found := bubbles.measure(page, box, is_lettered=False))]
    columns = [bubbles.judged(column, several=False) for column in zip(*rows, strict=True)]
    if len(rows) < len(boxes[1:]):
        columns = [bubbles.judged(None, several=False)]
    if written.blank and all(column.is_blank for column in columns):
        return Signature()
    marked = "".join(str(column.places[0]) if len(column.places) == 1 else " " for column in columns).strip()
    if written.confident:
        is_certain = marked == written.text
    else:
        is_clear = all(column.is_clear for column in columns) and marked.isdigit()
        is_certain = is_clear and (written.blank or len(written.text) == len(marked))
    guesses = dict.fromkeys(guess for guess in (marked, written.text) if guess.isdigit())
    return Signature(marked if is_certain else None, tuple(guesses))


def _may_be_hidden(sheet: Straightened, box: Box) -> bool:
    """Outlines also drop out of a black-and-white scan, so that only counts beside a lost corner."""
    if sheet.lost_corner is None:
        return False
    corners = product((box.x, box.x + box.width), (box.y, box.y + box.height))
    is_near = any(math.dist(corner, sheet.lost_corner) < _NEAR_A_CORNER for corner in corners)
    return is_near and not all(find(sheet.page, end).is_seen for end in _ends(box))


def _ends(box: Box) -> tuple[Box, ...]:
    if box.slots == 1:
        return (box,)
    first = box._replace(width=2 * box.pitch, slots=2)
    return first, first._replace(x=box.x + box.width - first.width)


def _bubbles(page: Grey, boxes: Sequence[Box], form: Form) -> Written:
    first, correction = (
        bubbles.judged(bubbles.measure(page, box, is_lettered=True), several=form.kind == "multi")
        for box in boxes
    )
    marked = correction if correction.places else first
    typed = "".join(letters_of(form)[place] for place in marked.places)
    if marked.is_clear and correction.is_clear:
        return Written(typed)
    return Written(typed, UNCLEAR_BUBBLES, crop(page, boxes))


def _cells(page: Grey, boxes: Sequence[Box], is_whole: bool) -> Written:
    first, correction = (_reading(page, box, is_whole) for box in boxes)
    if first.blank and correction.blank:
        return Written()
    is_sure = first.confident if correction.blank else correction.confident
    return Written(correction.text or first.text, None if is_sure else UNCLEAR_WRITING, crop(page, boxes))


def _grid(page: Grey, boxes: Sequence[Box], is_vector: bool) -> Written:
    entries = {divmod(at, GRID_COLUMNS): _reading(page, box) for at, box in enumerate(boxes[:-1])}
    used = {place: reading for place, reading in entries.items() if not reading.blank}
    is_corrected = _is_used(page, boxes[-1])
    if not used:
        return Written("", CORRECTED, crop(page, boxes)) if is_corrected else Written()
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*used, strict=True))
    table = [[(row, column) for column in columns] for row in rows]
    if is_vector and len(columns) in (1, GRID_COLUMNS):
        table = [[place for line in table for place in line if place <= max(used)]]
    lines = ["[" + ", ".join(entries[place].text or "?" for place in line) + "]" for line in table]
    typed = lines[0] if is_vector and len(lines) == 1 else f"[{', '.join(lines)}]"
    is_sure = all(entries[place].confident for line in table for place in line)
    doubt = CORRECTED if is_corrected else None if is_sure else UNCLEAR_WRITING
    shown = boxes if is_corrected else boxes[: (rows[-1] + 1) * GRID_COLUMNS]
    return Written(typed, doubt, crop(page, shown))


def _frame(page: Grey, frame: Box, fields: Sequence[Field]) -> Written:
    below = room_below(frame, fields)
    if not (_is_used(page, frame) or (below and has_ink(page, below))):
        return Written()
    return Written(picture=crop(page, [frame, *overflow(page, frame, below)]))


def _reading(page: Grey, printed: Box, is_whole: bool = False) -> Reading:
    box = find(page, printed).box
    reading = read_cells(cells_of(page, box), is_whole=is_whole)
    if reading.blank and has_ink(page, box):
        return Reading("", confident=False, blank=False)
    return reading


def _is_used(page: Grey, frame: Box) -> bool:
    """A frame's outline is too sparse to be found reliably, so a margin is left for it."""
    return has_ink(page, Box(frame.x + 2, frame.y + 2, frame.width - 4, frame.height - 4))

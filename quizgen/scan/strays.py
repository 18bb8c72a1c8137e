"""Looks around an empty place for an answer that was written somewhere else. Lengths are in points."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from quizgen.exam.sheet import BUBBLE_SHARE, FRAME_WIDTH, LETTER_OFFSET, Box, Field
from quizgen.render.sheet.plan import GAP
from quizgen.scan import labels
from quizgen.scan.boxes import find
from quizgen.scan.locating import MARGIN
from quizgen.scan.overflow import CLEAR, grown, room_below, strokes_in
from quizgen.scan.sources import Grey

_CLEAR_OF_FOUND = 3.0
"""Less than `CLEAR`, since finding a box takes out most of the paper's curl."""
_REACH = 16.0
_TALLEST_HINT = 10.0
"""A row of five bubbles leaves room only over its hint, whose small print is told from writing by size."""
# What the sheet's template prints beside the boxes.
_HALF_A_LETTER = 2.75
_SEVERAL_LEFT, _SEVERAL_WIDTH = 266.0, 26.0
_GRID_HINTS = (Box(44, 3, 165, 16), Box(252, 7, 36, 8))
"""Down from the top of the correction's strip."""


def beside(page: Grey, field: Field, *, says_several: bool) -> list[Box]:
    """Around each stroke in the field's row, from margin to margin and up to the rows on either side."""
    found = [
        find(page, box, bubbles=field.way == "bubbles") if box.slots > 1 else (box, False)
        for box in field.boxes
    ]
    boxes = [box for box, _ in found]
    clear = _CLEAR_OF_FOUND if all(is_seen for _, is_seen in found) else CLEAR
    drop = fmean(box.y - printed.y for box, printed in zip(boxes, field.boxes, strict=True))
    top, bottom = field.boxes[0].y, field.boxes[-1].y + field.boxes[-1].height
    row = Box(-MARGIN, top + drop - (GAP - clear), FRAME_WIDTH + 2 * MARGIN, bottom - top + 2 * (GAP - clear))
    slid = boxes[0].x - field.boxes[0].x
    hints = list(_hints(field, boxes, slid, says_several))
    label = grown(labels.place_of(field.label, boxes[0], slid), clear)
    printed = [label, *(grown(hint, clear) for hint in hints)]
    if field.way == "bubbles":
        printed += [area for box in boxes for area in _options(box, clear)]
    else:
        printed += [grown(box, clear) for box in boxes]
    strokes = strokes_in(page, [row], printed, reach=_REACH)
    if says_several:
        strokes += [one for one in strokes_in(page, hints, reach=_REACH) if one.height > _TALLEST_HINT]
    if labels.is_written_on(page, field.label, label):
        strokes.append(label)
    return strokes


def at_the_foot(page: Grey, fields: Sequence[Field]) -> list[Box]:
    """Around each stroke under the last row, which may answer any part. What follows a frame is its own."""
    if not fields or fields[-1].way == "frame":
        return []
    below = room_below(grown(fields[-1].boxes[-1], 1), fields)
    return strokes_in(page, [below], reach=CLEAR) if below else []


def _hints(field: Field, boxes: Sequence[Box], slid: float, says_several: bool) -> Iterator[Box]:
    if says_several:
        yield Box(_SEVERAL_LEFT + slid, boxes[-1].y, _SEVERAL_WIDTH, boxes[-1].height)
    if field.way == "grid":
        yield from (hint._replace(x=hint.x + slid, y=hint.y + boxes[-1].y) for hint in _GRID_HINTS)


def _options(box: Box, clear: float) -> Iterator[Box]:
    """Each bubble, and its letter."""
    y = box.y + box.height / 2
    for slot in range(box.slots):
        x = box.x + (slot + 0.5) * box.pitch
        yield grown(Box(x, y, 0, 0), box.height * BUBBLE_SHARE / 2 + clear)
        yield grown(Box(x - LETTER_OFFSET, y, 0, 0), _HALF_A_LETTER + clear)

"""A formula as HTML text: runs of glyphs, each moved to its place. templates/css/maths.css styles them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from html import escape, unescape

from quizgen.render.maths import digits, font
from quizgen.render.maths.boxes import AXIS, Box, Mark, Rule, clauses
from quizgen.render.maths.typesetter import typeset_pattern

FORMULA = re.compile(r'<span class="maths( display)?" role="math" aria-label="([^"]*)">.*?</span>')
_LINE_HEIGHT = 1.4
_CLEARANCE = 0.2


def to_html(latex: str, display: bool = False) -> str:
    pattern, taken = digits.blanked(latex)
    pieces = digits.into_text(_pieces(pattern, display), taken)
    kind = "maths display" if display else "maths"
    return f'<span class="{kind}" role="math" aria-label="{escape(latex)}">{pieces}</span>'


@lru_cache(maxsize=8192)
def _pieces(pattern: str, display: bool) -> str:
    pieces = typeset_pattern(pattern, display)
    if display and any(piece.ends_clause for piece in pieces):
        return "".join(map(_clause, clauses(pieces)))
    return "<wbr>".join(map(_piece, pieces))


def _clause(pieces: list[Box]) -> str:
    """The gap after it is a real space, which takes no room at the end of a line."""
    *inner, last = pieces
    ends = (_end(item) if isinstance(item, Mark) else item.x + item.width for item in last.ink)
    width = max(ends, default=0.0) if last.ends_clause else last.width
    html = "<wbr>".join(map(_piece, [*inner, last._replace(width=width)]))
    gap = f'<i style="word-spacing:{_em(last.width - width - font.glyph(" ").width)}"> </i>'
    return f"<bdi>{html}</bdi>{gap if last.ends_clause else ''}"


def source(formula: re.Match[str]) -> tuple[str, bool]:
    """What `to_html` was given, from a match of FORMULA."""
    return unescape(formula[2]), bool(formula[1])


def line_height(box: Box) -> float | None:
    """The line height that keeps a tall formula clear of its neighbours, if ordinary text's would not."""
    needed = 2 * max(box.height - AXIS, box.depth + AXIS)
    return round(needed + _CLEARANCE, 1) if needed > _LINE_HEIGHT else None


@lru_cache(maxsize=8192)
def _em(length: float) -> str:
    return f"{round(length, 3):zg}em"


def _piece(box: Box) -> str:
    html, pen = [], 0.0
    for run in _runs(box):
        first = run[0]
        if isinstance(first, Rule):
            sizes = f"width:{_em(first.width)};border-top-width:{_em(first.height)}"
            html.append(f'<u style="margin-left:{_em(first.x - pen)};top:{_em(-first.y)};{sizes}"></u>')
            pen = first.x + first.width
        else:
            marks = [mark for mark in run if isinstance(mark, Mark)]
            html.append(run_html(marks, first.x - pen))
            pen = _end(marks[-1])
    tall = line_height(box)
    style = f"margin-right:{_em(box.width - pen)}" + (f";line-height:{tall}" if tall else "")
    return f'<b style="{style}">{"".join(html)}</b>'


def _end(mark: Mark) -> float:
    return mark.x + mark.glyph.width * mark.size


def _runs(box: Box) -> Iterator[list[Mark | Rule]]:
    run: list[Mark | Rule] = []
    for item in box.ink:
        if run and not _continues(run[-1], item):
            yield run
            run = []
        run.append(item)
    if run:
        yield run


def _continues(last: Mark | Rule, item: Mark | Rule) -> bool:
    if isinstance(last, Rule) or isinstance(item, Rule):
        return False
    return last.size == item.size and abs(last.y - item.y) + abs(_end(last) - item.x) < 0.004


def run_html(marks: list[Mark], gap: float) -> str:
    """Glyphs of one size that follow each other on one baseline, after a gap."""
    size, y = marks[0].size, marks[0].y
    text = "".join([_character(mark.glyph, size < 1) for mark in marks])
    moves = (("margin-left", gap / size), ("top", -y / size))
    style = [f"{name}:{_em(length)}" for name, length in moves if abs(length) > 0.002]
    if size != 1:
        style.append(f"font-size:{_em(size)}")
        return f'<small style="{";".join(style)}">{text}</small>'
    return f'<i style="{";".join(style)}">{text}</i>' if style else text


@cache
def _character(glyph: font.Glyph, small: bool) -> str:
    if glyph.meaning == " ":
        return "\N{NO-BREAK SPACE}"
    if glyph == font.glyph(glyph.meaning, small) and glyph.width:
        return escape(glyph.meaning)
    return chr(font.BY_NUMBER + glyph.number)

"""Gives a formula its shape, by the rules of The TeXbook's appendix G with sizes that suit STIX Two."""

from collections.abc import Iterator
from functools import cache, lru_cache

from quizgen.render.maths import digits, font, grids, tree
from quizgen.render.maths.boxes import AXIS, Box, Mark, beside, centred, of_glyph, of_rule, on_axis, overlay
from quizgen.render.maths.parser import parse
from quizgen.render.maths.spacing import Break, spaced
from quizgen.render.maths.stretchy import arrow, fence, stretched
from quizgen.render.maths.tree import Atom, Row, Style

SIZES = {Style.DISPLAY: 1.0, Style.TEXT: 1.0, Style.SCRIPT: 0.72, Style.TINY: 0.56}
_BAR = 0.055
_ROOT_BAR = 0.068  # As thick as the stroke of the root sign that it continues.
_X_HEIGHT = 0.48
_NUMERIC = "0123456789.−" + font.BLANK


def typeset(latex: str, display: bool) -> tuple[Box, ...]:
    """The formula in pieces, between which a line may break. A blanked digit counts as tall as a 0."""
    pattern, taken = digits.blanked(latex)
    return digits.into_boxes(typeset_pattern(pattern, display), taken)


@lru_cache(maxsize=8192)
def typeset_pattern(pattern: str, display: bool) -> tuple[Box, ...]:
    pieces: list[Box] = []
    run: list[Box] = []
    for item in _boxes(parse(pattern), Style.DISPLAY if display else Style.TEXT):
        if isinstance(item, Box):
            run.append(item)
        elif run:
            if pieces and not any(box.ink for box in run):  # Space alone is not to start a line.
                run.insert(0, pieces.pop())
            ends_clause = item is Break.BETWEEN_CLAUSES or run[0].ends_clause
            pieces.append(beside(run)._replace(ends_clause=ends_clause))
            run = []
    return (*pieces, beside(run)) if run else tuple(pieces)


def _boxes(row: Row, style: Style) -> Iterator[Box | Break]:
    for item, current in spaced(row, style):
        if isinstance(item, Break):
            yield item
        elif isinstance(item, tree.Space):
            yield Box(item.width * SIZES[current])
        else:
            yield _atom(item, current)


@lru_cache(maxsize=8192)
def _row(row: Row, style: Style) -> Box:
    return beside(box for box in _boxes(row, style) if isinstance(box, Box))


def _smaller(style: Style) -> Style:
    return Style.SCRIPT if style < Style.SCRIPT else Style.TINY


def _atom(atom: Atom, style: Style) -> Box:
    size = SIZES[style]
    if atom.role == "op" and isinstance(atom.body, tree.Symbol):
        sizes = font.variants(atom.body.character, "ttb")
        sign = sizes[-1 if style == Style.DISPLAY else 0]
        base, lean = on_axis(of_glyph(sign, size), size), sign.italic * size
    else:
        base = _node(atom.body, style)
        lean = (base.letter.glyph.italic + 0.75 * base.letter.glyph.hollow) * size if base.letter else 0.0
    if atom.below is None and atom.above is None:
        return base
    below, above = (None if row is None else _row(row, _smaller(style)) for row in (atom.below, atom.above))
    if atom.limits or (atom.limits is None and style == Style.DISPLAY):
        return _limits(base, below, above, size)
    if above is not None and (primes := _primes(atom.above or ())):
        # The font's prime is already small and raised.
        mark = beside([of_glyph(font.glyph("′"), size)] * primes)
        rest = _row((atom.above or ())[primes:], _smaller(style))
        above = beside([overlay([(0.0, -0.36 * size, mark)], mark.width - 0.04 * size), rest])
    on_baseline = base.letter is not None or isinstance(atom.body, tree.Word)
    return _scripts(base, below, above, size, lean, on_baseline)


def _primes(row: Row) -> int:
    prime = Atom(tree.Symbol("′"))
    return next((index for index, item in enumerate(row) if item != prime), len(row))


def _limits(base: Box, below: Box | None, above: Box | None, size: float) -> Box:
    layers = [(0.0, base)]
    if below is not None:
        layers.append((-base.depth - max(0.14 * size + below.height, 0.6 * size), below))
    if above is not None:
        layers.append((base.height + max(0.1 * size + above.depth, 0.2 * size), above))
    return centred(*layers)


def _scripts(base: Box, below: Box | None, above: Box | None, size: float, lean: float, low: bool) -> Box:
    up, down = 0.37 * size, 0.18 * size
    if not low:
        up, down = max(up, base.height - 0.36 * size), max(down, base.depth + 0.02 * size)
    if above is not None:
        up = max(up, above.depth + 0.12 * size)
    if below is not None:
        down = max(down, below.height - 0.38 * size)
    if above is not None and below is not None:
        down = max(down, 0.26 * size)
        shortfall = max(0.0, 0.15 * size - (up - above.depth) - (down - below.height))
        up, down = up + shortfall / 2, down + shortfall / 2
    scripts = [(base.width - lean, -down, below), (base.width, up, above)]
    placed = [(x, round(y, 2), box) for x, y, box in scripts if box is not None]
    width = max(base.width, *(x + box.width for x, _, box in placed))
    return overlay([(0.0, 0.0, base), *placed], width + 0.04 * size)


def _node(node: tree.Node, style: Style) -> Box:  # noqa: C901 (one case for each kind of node)
    size = SIZES[style]
    match node:
        case tree.Symbol(character):
            return _symbol(character, style)
        case tree.Word(text):
            return beside(of_glyph(font.glyph(letter, style >= Style.SCRIPT), size) for letter in text)
        case tree.Fraction():
            return _fraction(node, style if node.style is None else node.style)
        case tree.Root():
            return _root(node, style)
        case tree.Accent():
            return _accent(node, style)
        case tree.Decorated():
            return _decorated(node.command, _row(node.body, style), size)
        case tree.Fenced():
            return _fenced(node, style)
        case tree.BigFence():
            return fence(node.character, node.size * size, size)
        case tree.Arrow():
            return arrow(node.character, _row(node.label, _smaller(style)).width + size, size)
        case tree.Grid():
            return _grid(node, style)
        case _:
            return _row(node, style)


@cache
def _symbol(character: str, style: Style) -> Box:
    glyph, size = font.glyph(character, style >= Style.SCRIPT), SIZES[style]
    return of_glyph(glyph, size)._replace(width=(glyph.width + glyph.italic) * size)


def _fraction(node: tree.Fraction, style: Style) -> Box:
    size, display = SIZES[style], style == Style.DISPLAY
    inner = Style.TEXT if display else _smaller(style)
    top, bottom = _row(node.top, inner), _row(node.bottom, inner)
    up, down, gap = (0.66, 0.68, 0.13) if display else (0.44, 0.38, 0.08)
    up = max(up * size, (AXIS + _BAR / 2 + gap) * size + top.depth)
    down = max(down * size, (_BAR / 2 + gap - AXIS) * size + bottom.height)
    width = max(top.width, bottom.width) + 0.12 * size
    bar = of_rule(width, _BAR * size) if node.bar else Box(width)
    stack = centred((up, top), ((AXIS - _BAR / 2) * size, bar), (-down, bottom))
    return beside([Box(0.08 * size), stack, Box(0.08 * size)])


def _root(node: tree.Root, style: Style) -> Box:
    size, body = SIZES[style], _row(node.body, style)
    bar, gap = _ROOT_BAR * size, (0.14 if style == Style.DISPLAY else 0.09) * size
    needed = body.height + body.depth + gap + bar
    sign = stretched("√", needed - 0.1 * size, size)
    spare = max(0.0, sign.height + sign.depth - needed)
    top = body.height + gap + bar + min(spare / 2, 0.2 * size)
    degree = _row(node.degree, Style.TINY)
    start = max(0.0, degree.width - 0.4 * size)
    end = start + sign.width
    placed = [
        (0.05 * size, top - 0.4 * (sign.height + sign.depth), degree),
        (start, top - sign.height, sign),
        (end, top - bar, of_rule(body.width + 0.08 * size, bar)),
        (end + 0.02 * size, 0.0, body),
    ]
    return overlay(placed, end + body.width + 0.12 * size)


def _accent(node: tree.Accent, style: Style) -> Box:
    size, body = SIZES[style], _row(node.body, style)
    shapes = font.variants(node.mark, "ltr")
    fitting = [shape for shape in shapes if node.wide and shape.width * size <= body.width * 1.1]
    shape = (fitting or shapes)[-1 if fitting else 0]
    middle = body.letter.glyph.middle * size if body.letter else body.width / 2
    rise = max(0.0, body.height - _X_HEIGHT * size)
    placed = [(0.0, 0.0, body), (middle - font.ink_centre(shape) * size, rise, of_glyph(shape, size))]
    return overlay(placed, body.width)._replace(letter=body.letter)


def _decorated(command: str, body: Box, size: float) -> Box:
    bar, gap = _BAR * size, 0.14 * size
    match command:
        case r"\phantom":
            return body._replace(ink=(), letter=None)
        case r"\overline":
            return centred((0.0, body), (body.height + gap, of_rule(body.width, bar)))
        case r"\underline":
            return centred((0.0, body), (-body.depth - gap - bar, of_rule(body.width, bar)))
        case r"\underbrace":
            return centred((0.0, body), (-body.depth - gap / 2, stretched("⏟", body.width, size, "ltr")))
        case r"\overbrace":
            brace = stretched("⏞", body.width, size, "ltr")
            return centred((0.0, body), (body.height - _X_HEIGHT * size, brace))
    pad = 0.28 * size
    width, low, high = body.width + 2 * pad, -body.depth - pad, body.height + pad
    across, upright = of_rule(width, bar), of_rule(bar, high - low)
    frame = [(0.0, low, across), (0.0, high - bar, across), (0.0, low, upright), (width - bar, low, upright)]
    return overlay([(pad, 0.0, body), *frame], width)


def _fenced(node: tree.Fenced, style: Style) -> Box:
    size, rows = SIZES[style], [_row(row, style) for row in node.rows]
    reach = max(max(row.height - AXIS * size, row.depth + AXIS * size) for row in rows)
    length = max(2 * reach * 0.9, 2 * reach - 0.2 * size)
    boxes = [fence(node.fences[0], length, size)]
    for row, character in zip(rows, node.fences[1:], strict=True):
        boxes += [row, fence(character, length, size)]
    return beside(boxes)


def _grid(node: tree.Grid, style: Style) -> Box:
    equations = node.environment in ("aligned", "align", "split", "gathered")
    inner = max(style, Style.SCRIPT if node.environment == "smallmatrix" else Style.TEXT)
    rows = node.rows
    if equations:
        # An empty atom gives the relation that opens a right-hand cell its space.
        inner, rows = (
            Style.DISPLAY,
            tuple(tuple((Atom(()),) * (n % 2) + cell for n, cell in enumerate(row)) for row in rows),
        )
    cells = [[_row(cell, inner) for cell in row] for row in rows]
    marks = (item for row in cells for cell in row for item in cell.ink)
    numeric = all(isinstance(item, Mark) and item.glyph.meaning in _NUMERIC for item in marks)
    return grids.arrange(node, cells, SIZES[inner], numeric)

"""LaTeX maths, set by TeX's rules.

`parser` reads a formula into a `tree`, with a `reader` of tokens and the table of `commands`, and
`typesetter` places its glyphs. `spans` writes them as HTML text, and `stamps` turns that HTML into a
form that is far quicker to print. `digits` lets formulas that differ only in their numbers
share this work.
"""

from html import escape

from quizgen.language import Message
from quizgen.render import fonts
from quizgen.render.maths.boxes import Mark
from quizgen.render.maths.reader import LatexError
from quizgen.render.maths.spans import to_html
from quizgen.render.maths.typesetter import typeset

__all__ = ["LatexError", "delimited", "problems", "to_html"]


def delimited(latex: str) -> str:
    """A formula as HTML for a platform that sets maths itself."""
    return escape(rf"\({latex}\)", quote=False)


def problems(latex: str) -> list[str]:
    """What stops a formula from being printed."""
    try:
        pieces = typeset(latex, False)
    except LatexError as error:
        return [error.message]
    marks = (item for piece in pieces for item in piece.ink if isinstance(item, Mark))
    foreign = "".join(mark.glyph.meaning for mark in marks if not mark.glyph.number)
    return [
        Message(f"no font has {fonts.describe(character)}", f"字体中没有 {fonts.describe(character)}")
        for character in fonts.missing(foreign)
    ]

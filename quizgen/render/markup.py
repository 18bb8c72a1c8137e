"""Markdown with $LaTeX$ to HTML. What is written stays text: no raw HTML, no links, no remote images."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from quizgen.errors import QuizgenError
from quizgen.language import HAN
from quizgen.render import maths as typesetting
from quizgen.render.markup_rules import BLANK, keep_what_is_typed, underscores

Maths = Callable[[str, bool], str]
"""Gives the HTML of a formula, from its LaTeX and whether it is displayed."""
Images = Callable[[str, str], str]
"""Gives the HTML of an image, from its address (`figure:N` or `image:NAME`) and its description."""

_STOPS = "\u3000-\u303f\uff00-\uffef"
_WIDE = HAN + _STOPS
# Formulas are set aside as private characters, so that Markdown never sees their `_`, `*` and `|`.
_ASIDE = 0x10F000
_PLACE = "[\U0010f000-\U0010fffd]"
_FORMULA = re.compile(
    r"\\.|(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|\$\$(?P<display>(?:\\.|[^\\])+?)\$\$"
    r"|\$(?P<inline>(?:[^\\$\n]++|\\.|\n(?!\s*\n))++)\$",
    re.DOTALL,
)
# Markdown takes `**注意：**不要` for literal stars, as it expects a space after punctuation. A mark that
# counts as a letter, put between the two and removed afterwards, makes it work.
_LETTER = "\U0010effd"
_STARS_INSIDE_CHINESE = re.compile(
    rf"(?<=[^\s\w*\\])(?=\*+[{_WIDE}])|(?<=[{_STOPS}])(?=\*+\w)"
    rf"|(?![，。、；：？！）,;)])(?:(?<=[{_WIDE}]\*\*)(?=[^\s\w*])|(?<=\w\*\*)(?=[{_STOPS}]))"
)
# Between two such letters, underscores are no rule, nor emphasis but as `_word_`.
# After one, `>5` is no quotation.
_UNDERSCORES = re.compile(r"\\.|(?<!\w)(?<!_ )_[^\W\d_][^_\n]*(?<! )_(?!\w| _)|(_+)")
_SIGN_OPENING_A_LINE = re.compile(
    rf"\A(?=[>#] *$)|^(?=# of |>[=\d]|> ?(?:[-−]?[\d.]+|{_PLACE}) ?[A-Za-z%]{{0,3}}$)", re.MULTILINE
)
# Markdown would drop the stars of `2*3 and 4*5` or `x**2 + y**2`, so they too are set aside.
_P_VALUE = r"\** ?[pP] ?[<＜≤]"
_STAR = "\U0010effc"
_OPERATOR_STARS = re.compile(
    rf"(?P<bold>(?<![A-Za-z0-9)\]*])(?<!{_PLACE})\*\*[^\s*][^*\n]*\*\*(?!{_P_VALUE}))"
    rf"|\*(?={_P_VALUE})"
    rf"|(?:(?<=[\w)\]）%])|(?<={_PLACE}))\*(?=[\w(\[（]|[-−.]\d|{_PLACE})"
    rf"|(?:(?<=[A-Za-z0-9)\]])|(?<={_PLACE}))\*\*(?=[(\d]|-\d|[A-Za-z](?![A-Za-z])|{_PLACE})"
)
_BREAK = re.compile(r"(.)((?:</(?:strong|em|code)>)*)\n(?=(?:<(?:strong|em|code)>)*([^<]))")
_CHINESE = re.compile(f"[{HAN}]")
_SHARED_PUNCTUATION = re.compile("[“”…—]+")  # Both scripts have these, but Chinese sets them full width.
_FORMULA_BY_HAN = re.compile(rf"(?<=[{HAN}])(?={_PLACE})|(?<={_PLACE})(?=[{HAN}])")
_BEFORE_A_UNIT = re.compile(rf"(?:(?<=\d)|(?<={_PLACE})) (?=[A-Za-zμΩ°℃%]++(?!\d))(?![^<]*</code>)")
_IMAGE = re.compile(r"\0([^\0]*)\0([^\0]*)\0")


class Formula(NamedTuple):
    latex: str
    display: bool


def to_html(markdown: str, *, maths: Maths = typesetting.to_html, images: Images | None = None) -> str:
    """Paragraphs, lists and tables."""
    return _fill(*_skeleton(markdown, inline=False), maths, images)


def inline_html(markdown: str, *, maths: Maths = typesetting.to_html, images: Images | None = None) -> str:
    """One line's worth, with no paragraph around it."""
    return _fill(*_skeleton(markdown, inline=True), maths, images)


def split(markdown: str) -> list[str | Formula]:
    """The formulas and the text between them, in order."""
    text, found = _set_aside(markdown)
    runs = enumerate(re.split(f"({_PLACE})", text))
    return [found[ord(run) - _ASIDE] if index % 2 else run for index, run in runs]


def _set_aside(markdown: str) -> tuple[str, tuple[Formula, ...]]:
    found: dict[Formula, str] = {}

    def place(match: re.Match[str]) -> str:
        latex = match["display"] or match["inline"]
        if not latex:
            return match[0]
        latex = BLANK.sub(lambda blank: r"\_" * len(underscores(blank)), latex)
        formula = Formula(" ".join(latex.split()) + " " * latex.endswith("\\ "), bool(match["display"]))
        return found.setdefault(formula, chr(_ASIDE + len(found)))

    return _FORMULA.sub(place, re.sub(_PLACE, "\ufffd", markdown)), tuple(found)


def _image(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    token = tokens[index]
    address, description = (
        _MARKDOWN.normalizeLinkText(str(token.attrs["src"])),
        re.sub(_PLACE, "", token.content),
    )
    return (
        f"\0{address}\0{description}\0" if address.startswith(("figure:", "image:")) else escape(description)
    )


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False, "typographer": True}).enable(
    ["table", "smartquotes"]
)
_MARKDOWN.disable(["link", "autolink", "reference", "code", "lheading"])
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.use(keep_what_is_typed)
# It builds its tables of rules at first use, and a second thread would find them half built.
_MARKDOWN.render("*Before* any thread starts.")


@lru_cache(maxsize=4096)
def _render(text: str, inline: bool) -> str:
    text = _OPERATOR_STARS.sub(lambda stars: stars["bold"] or _STAR * len(stars[0]), text)
    text = _UNDERSCORES.sub(lambda run: f"{_LETTER}{run[1]}{_LETTER}" if run[1] else run[0], text)
    text = _SIGN_OPENING_A_LINE.sub(_LETTER, _STARS_INSIDE_CHINESE.sub(_LETTER, text))
    html: str = _MARKDOWN.renderInline(text.strip()) if inline else _MARKDOWN.render(text)
    html = html.replace(_LETTER, "").replace(_STAR, "*").replace("<table>", '<table class="data">').rstrip()
    return _as_chinese(html) if _CHINESE.search(html) and "<pre>" not in html else html


def _as_chinese(html: str) -> str:
    def join(match: re.Match[str]) -> str:
        sides = match[1] + match[3]
        tight = re.fullmatch(f"[{_WIDE}“”…—]{{2}}|.?[{_STOPS}].?", sides)
        return match[1] + match[2] if tight else match[0]

    html = _FORMULA_BY_HAN.sub(" ", _BREAK.sub(join, html))
    # The even items lie outside images, whose descriptions must stay plain.
    runs = re.split(r"(\0[^\0]*\0[^\0]*\0)", html)
    kept = (_BEFORE_A_UNIT.sub("\xa0", run) for run in runs[::2])
    runs[::2] = [_SHARED_PUNCTUATION.sub(r'<span class="wide">\g<0></span>', run) for run in kept]
    return "".join(runs)


def _skeleton(markdown: str, inline: bool) -> tuple[str, tuple[Formula, ...]]:
    text, found = _set_aside(markdown)
    return _render(text, inline), found


def _fill(html: str, found: tuple[Formula, ...], maths: Maths, images: Images | None) -> str:
    def formula(place: re.Match[str]) -> str:
        written = found[ord(place[0]) - _ASIDE]
        try:
            return maths(written.latex, written.display)
        except typesetting.LatexError as error:
            raise QuizgenError(f"Can't set the formula ${written.latex}$: {error}") from error

    html = re.sub(_PLACE, formula, html)
    return _IMAGE.sub(lambda image: images(image[1], image[2]) if images else escape(image[2]), html)

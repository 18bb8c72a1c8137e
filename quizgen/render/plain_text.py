"""Markdown with $LaTeX$ as plain text, for a terminal or a spreadsheet's cell."""

import re
import unicodedata
from functools import lru_cache
from html import escape, unescape

from quizgen.language import Language, Phrase
from quizgen.render import markup
from quizgen.render.maths import digits, tree
from quizgen.render.maths.parser import parse
from quizgen.render.maths.tree import Atom, Row

_FIGURE = Phrase("[figure]", "［图］")
_SOURCE_BREAK = re.compile(r"(?s)(<pre>.*?</pre>)|\s*\n\s*")
_AS_TEXT = (
    (re.compile(r"</t[hd]> *<t[hd]\b[^>]*>"), " | "),
    (re.compile(r"<li>(?: *<p>)?"), "• "),
    (re.compile(r'<li value="(\d+)">(?: *<p>)?'), r"\1. "),
    (
        re.compile(
            r" *(?:<(?:br|p|[ou]l)>|</(?:p|li|tr|pre|h\d)>)"
            r"(?: |</?(?:table|thead|tbody|tr|t[hd]|[ou]l)\b[^>]*>)*"
        ),
        "\n",
    ),
    (re.compile(r"<(?:table|thead|tr|[ou]l)\b[^>]*> *|<[^>]*>"), ""),
)
_RAISED = dict(zip("0123456789+−⊤", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵀ", strict=True)) | {"′": "′"}
_LOWERED = dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True))
_ONE_TERM = re.compile(r"(?:[\d.]+|[∂∇√]?[^\W\d_][\u0300-\u036f]?(?:_\w+)?)[⁰¹²³⁴-⁹₀-₉ᵀ′°]*")
_BEFORE_A_SIGN = ("bin", "rel", "open", "punct")


@lru_cache(maxsize=4096)
def plain_text(markdown: str, language: Language) -> str:
    html = markup.to_html(
        markdown, maths=lambda latex, _: escape(plain_formula(latex)), images=lambda *_: _FIGURE[language]
    )
    text = _SOURCE_BREAK.sub(lambda found: found[1] or " ", html)
    for pattern, replacement in _AS_TEXT:
        text = pattern.sub(replacement, text)
    return unescape(re.sub("\n+", "\n", text)).replace("\xa0", " ").strip()


def plain_formula(latex: str) -> str:
    pattern, taken = digits.blanked(latex)
    return digits.into_text(_pattern(pattern), taken)


@lru_cache(maxsize=8192)
def _pattern(pattern: str) -> str:
    return _row(parse(pattern))


def _row(row: Row, gap: str = " ") -> str:
    """`gap` stands on either side of an operator. Scripts have none."""
    atoms = [None, *(item for item in row if isinstance(item, Atom)), None]
    neighbours, pieces = zip(atoms, atoms[2:], strict=False), []
    for item in row:
        if isinstance(item, Atom):
            pieces.append(_in_context(item, *next(neighbours), gap))
        elif isinstance(item, tree.Space) and item.width > 0:
            pieces.append(" ")
    return " ".join("".join(pieces).split())


def _in_context(atom: Atom, before: Atom | None, after: Atom | None, gap: str) -> str:
    body, scripts = (
        _node(atom.body, gap),
        _script(atom.below, "_", _LOWERED) + _script(atom.above, "^", _RAISED),
    )
    is_first = before is None or before.role in _BEFORE_A_SIGN
    is_factor = after is not None and after.role in ("ord", "op", "open", "inner")
    match _unbraced(atom.body):
        case tree.Fraction() | tree.Root(degree=(_, *_)) if scripts or is_factor or not is_first:
            body = f"({body})"
        case tree.Root() if scripts or is_factor:
            body = f"({body})"
    text = body + scripts
    if atom.role == "rel" or (atom.role == "bin" and not is_first):
        return gap + text + gap
    if atom.role == "op":
        return gap * (not is_first) + text + " " * (after is not None and not _opens(after))
    # `W_xh` and `x` must not run together.
    runs_on = is_factor and scripts.isascii() and scripts[-1:].isalnum()
    return text + (gap if atom.role == "punct" else " " * runs_on)


def _unbraced(node: tree.Node) -> tree.Node:
    match node:
        case (Atom(body, below=None, above=None),):
            return _unbraced(body)
    return node


def _opens(atom: Atom) -> bool:
    return atom.role == "open" or isinstance(atom.body, tree.Fenced)


def _script(row: Row | None, sign: str, small: dict[str, str]) -> str:
    if not row:
        return ""
    text = _row(row, gap="")
    if sign + text == "^∘":
        return "°"
    if all(character in small for character in text):
        return "".join(map(small.__getitem__, text))
    is_name = sign == "_" and text.isalnum()
    return sign + (text if is_name or len(text) == 1 else _bracketed(text))


def _bracketed(text: str) -> str:
    return text if re.fullmatch(r"\([^()]*\)", text) else f"({text})"


def _grouped(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else _bracketed(text)


def _fenced(node: tree.Fenced, gap: str) -> str:
    match node:
        case tree.Fenced(("(", ")"), ((Atom(tree.Fraction(top, bottom, bar=False)),),)):
            return f"C({_row(top, gap)}, {_row(bottom, gap)})"
    opener, *ends = node.fences
    return opener + "".join(_row(row, gap) + end for row, end in zip(node.rows, ends, strict=True))


def _decorated(text: str, command: str) -> str:
    marked = {r"\phantom": "", r"\overline": _grouped(text) + "\u0304", r"\underline": text or "____"}
    return _grouped(text) if command.endswith("brace") else marked.get(command, text)


@lru_cache(maxsize=1024)
def _upright(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", c) if c >= "𝐀" or c == "ℎ" else c for c in text)


def _node(node: tree.Node, gap: str) -> str:
    match node:
        case tree.Symbol(text) | tree.Word(text) | tree.BigFence(text):
            return _upright(text)
        case tree.Fraction(top, bottom, bar=True):
            return f"{_grouped(_row(top, gap))}/{_grouped(_row(bottom, gap))}"
        case tree.Fraction(top, bottom):
            return f"{_row(top)}; {_row(bottom)}"
        case tree.Root(body, degree):
            return f"{_script(degree, '^', _RAISED)}√{_grouped(_row(body, gap))}"
        case tree.Accent(body, mark):
            return unicodedata.normalize("NFC", _grouped(_row(body, gap)) + mark)
        case tree.Decorated(body, command):
            return _decorated(_row(body, gap), command)
        case tree.Fenced():
            return _fenced(node, gap)
        case tree.Arrow(character):
            return character
        case tree.Grid(_, columns, rows):
            between = " " if columns == "rl" else ", "
            return "; ".join(between.join(filter(None, map(_row, cells))) for cells in rows)
        case _:
            return _row(node, gap)

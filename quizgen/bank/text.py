"""Finds the substitutions, maths and images in a question's text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

IMAGE = re.compile(r"(!\[[^\]]*\]\()([^)]*)\)")
_SUBSTITUTION = re.compile(r"<<(?!<)(.+?)>>", re.DOTALL)
_DOLLARS = re.compile(r"(?<!\\)\$\$?")
_MATHS = re.compile(r"(?<!\\)(\$\$?)(.+?)(?<!\\)\1", re.DOTALL)
_ONLY_IN_MATHS = re.compile(r"[\\^_{]")
_AMOUNT = re.compile(r" ?\.?\d")
_BEFORE_A_PRICE = re.compile(r"[\s(/~–—（，。；：、～-]")
_WORD = re.compile(r"\s(?:[A-Za-z]{3,}|or|to|a[ns]?|at|i[ns])[\s,.:;?]|[\u3000-\u9fff\uff00-\uffef]")


@dataclass(frozen=True)
class Substitution:
    source: str
    in_maths: bool


@lru_cache(maxsize=20_000)
def split_text(text: str) -> tuple[str | Substitution, ...]:
    pieces: list[str | Substitution] = []
    in_maths = False
    for index, piece in enumerate(_SUBSTITUTION.split(text.strip())):
        if index % 2:
            pieces.append(Substitution(piece.strip(), in_maths))
        else:
            in_maths ^= len(_DOLLARS.findall(piece)) % 2 == 1
            pieces.append(piece)
    return tuple(pieces)


def substitutions_in(text: str) -> list[str]:
    return [piece.source for piece in split_text(text) if isinstance(piece, Substitution)]


def unclosed_mark(text: str) -> str | None:
    """A `<<` or `$` that is opened and never closed."""
    written = " ".join(piece for piece in split_text(text) if isinstance(piece, str))
    if "<<" in written:
        return "<<"
    return "$" if _DOLLARS.search(_MATHS.sub("", written)) else None


def prices_as_maths(text: str) -> bool:
    """Whether the dollar signs of two prices enclose a "formula", as in `$5 and $20` or `5$ or 20$`."""
    text = without_substitutions(text)
    for match in _MATHS.finditer(text):
        before, inside, after = text[: match.start()][-1:], match[2], text[match.end() :]
        if match[1] == "$" and not _ONLY_IN_MATHS.search(inside):
            has_words = bool(_WORD.search(inside))
            is_padded = inside[0] == inside[-1] == " " and not _AMOUNT.match(after)
            is_cut_off = _AMOUNT.match(inside) and _BEFORE_A_PRICE.match(inside[-1]) and not is_padded
            if after[:1].isdecimal() and (has_words or is_cut_off):
                return True
            if has_words and (is_cut_off or (before.isdecimal() and inside[-1].isdecimal())):
                return True
    return False


def formulas_in(text: str) -> Iterator[str]:
    return (match[2] for match in _MATHS.finditer(text))


def prose_of(text: str, formula: str = "") -> str:
    """`formula` stands in for each one."""
    return _MATHS.sub(formula, without_substitutions(text))


def without_substitutions(text: str) -> str:
    return _SUBSTITUTION.sub("0", text)

"""Finds the substitutions, maths and images in a question's text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

IMAGE = re.compile(r"(!\[[^\]]*\]\()([^)]*)\)")
_SUBSTITUTION = re.compile(r"<<(?!<)(.+?)>>", re.DOTALL)
_DOLLARS = re.compile(r"(?<!\\)\$\$?")
_MATHS = re.compile(r"(?<!\\)(\$\$?)(.+?)(?<!\\)\1", re.DOTALL)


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


def formulas_in(text: str) -> Iterator[str]:
    return (match[2] for match in _MATHS.finditer(text))


def prose_of(text: str) -> str:
    return _MATHS.sub("", without_substitutions(text))


def without_substitutions(text: str) -> str:
    return _SUBSTITUTION.sub("0", text)

"""The many spellings of a symbol's name: `beta_1`, `beta1`, `β₁` and `\\beta_{1}` are one symbol."""

import re
from collections.abc import Sequence

from quizgen.engine.lettering import SHORT_FOR, flatten

_SAME_AS = SHORT_FOR | {"prev": "tm1", "next": "tp1"}
_W_OR_OMEGA = re.compile(r"(?:w|omega)(?![A-Za-z])")


def pattern(name: str) -> str:
    """A regular expression for a declared name in flattened text. Underscores may come and go."""
    pieces = [piece for piece in flatten(name).strip().replace("_t_1", "_tm1").split("_") if piece]
    return "_?".join(f"(?:{'|'.join(map(_loose, _synonyms(piece)))})" for piece in pieces)


def stand_in(name: str, declared: Sequence[str]) -> str | None:
    """A pattern for `ω` as a declared `w`, or the reverse, unless a symbol has that letter already."""
    if not (match := _W_OR_OMEGA.match(flatten(name))):
        return None
    other = "omega" if match[0] == "w" else "w"
    if any(flatten(symbol).lower().startswith(other) for symbol in declared):
        return None
    return pattern(other + flatten(name)[match.end() :])


def _synonyms(piece: str) -> list[str]:
    usual = _SAME_AS.get(piece, piece)
    return sorted([usual, *(other for other in _SAME_AS if _SAME_AS[other] == usual)], key=len, reverse=True)


def _loose(piece: str) -> str:
    return "_?".join(map(re.escape, piece))

"""The many spellings of a symbol's name: `beta_1`, `beta1`, `β₁` and `\\beta_{1}` are one symbol."""

import re

from quizgen.engine.lettering import SHORT_FOR, flatten

_SAME_AS = SHORT_FOR | {"prev": "tm1", "next": "tp1"}


def pattern(name: str) -> str:
    """A regular expression for a declared name in flattened text. Underscores may come and go."""
    pieces = [piece for piece in flatten(name).strip().replace("_t_1", "_tm1").split("_") if piece]
    return "_?".join(f"(?:{'|'.join(map(_loose, _synonyms(piece)))})" for piece in pieces)


def _synonyms(piece: str) -> list[str]:
    usual = _SAME_AS.get(piece, piece)
    return sorted([usual, *(other for other in _SAME_AS if _SAME_AS[other] == usual)], key=len, reverse=True)


def _loose(piece: str) -> str:
    return "_?".join(map(re.escape, piece))

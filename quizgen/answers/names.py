"""The many spellings of a symbol's name: `beta_1`, `beta1`, `β₁` and `\\beta_{1}` are one symbol."""

import re
import unicodedata

from quizgen.answers.latex import ACCENTS, GREEK

_SPELLED_OUT = str.maketrans(
    {letter: name for name, letter in GREEK.items()} | {mark: f"_{name} " for name, mark in ACCENTS.items()}
)
_SUBSCRIPT = re.compile(r" ?_ ?[{(]([^{}()]*)[})]")
_SYNONYMS = (
    ("epsilon", "eps"),
    ("lambda", "lam", "lamda", "lmbda"),
    ("prev", "tm1"),
    ("next", "tp1"),
)
_STEPS = {"tm1": "t-1", "tp1": "t+1"}
_GREEK_THEN_DIGITS = re.compile(rf"({'|'.join(GREEK)}|[A-Za-z])(\d+)")


def flatten(text: str) -> str:
    """Typed text with Greek letters spelled out, and `h_{t-1}` as `h_tm1`."""
    if not text.isascii():
        text = unicodedata.normalize("NFD", text).translate(_SPELLED_OUT).replace(" _", "_")
    return _SUBSCRIPT.sub(_flat_subscript, text)


def _flat_subscript(match: re.Match[str]) -> str:
    inside = match[1].replace("-", "m").replace("+", "p")
    # The space ends the name, so that `W_{h}h` is not taken for `W_hh`.
    return "_" + re.sub("[ ,]", "", inside) + " "


def pattern(name: str) -> str:
    """A regular expression for a declared name in flattened text. Underscores may come and go."""
    pieces = [piece for piece in flatten(name).strip().replace("_t_1", "_tm1").split("_") if piece]
    return "_?".join(f"(?:{'|'.join(map(_loose, _synonyms(piece)))})" for piece in pieces)


def _synonyms(piece: str) -> list[str]:
    group = next((group for group in _SYNONYMS if piece in group), (piece,))
    return sorted(group, key=len, reverse=True)


def _loose(piece: str) -> str:
    return "_?".join(map(re.escape, piece))


def latex_name(name: str) -> str:
    numbered = _GREEK_THEN_DIGITS.fullmatch(name)
    head, *rest = numbered.groups() if numbered else flatten(name).strip("_ ").split("_")
    text = _latex_word(next((group[0] for group in _SYNONYMS[:2] if head in group), head))
    for accent in (piece for piece in rest if piece in ACCENTS):
        text = rf"\{accent}{{{text}}}"
    subscripts = [_latex_subscript(piece) for piece in rest if piece not in ACCENTS]
    return f"{text}_{{{','.join(subscripts)}}}" if subscripts else text


def _latex_word(word: str) -> str:
    if word in GREEK:
        return "\\" + word
    return word if len(word) == 1 or re.fullmatch(r"d.|\d+", word) else rf"\mathrm{{{word}}}"


def _latex_subscript(piece: str) -> str:
    is_indices = len(piece) == 2 and piece != "in"
    return _STEPS.get(piece) or (piece if is_indices else _latex_word(piece))

"""A formula's text cut into numbers, names, functions and signs."""

import re
from functools import lru_cache
from string import ascii_letters
from typing import Literal, NamedTuple

from quizgen.answers import names
from quizgen.answers.model import Domain
from quizgen.answers.reasons import TOO_COMPLEX, TOO_LARGE, Unreadable, not_understood
from quizgen.engine.lettering import flatten


class Token(NamedTuple):
    type: Literal["number", "name", "constant", "function", "sign", "end"]
    text: str
    spaced: bool = False
    """Whether a space comes before it."""


_SAME_NAME = "exp log sqrt sin cos tan sinh cosh tanh sech sigma floor ceiling diag hadamard transpose relu"
_FUNCTIONS = {name: name for name in _SAME_NAME.split()} | {
    "ln": "log", "log_e": "log", "lg": "log10", "log_10": "log10", "log_2": "log2", "sigmoid": "sigma",
    "logistic": "sigma", "ceil": "ceiling", "max": "Max", "maximum": "Max", "min": "Min", "minimum": "Min",
    "abs": "Abs", "hadamard_power": "hadamard_power", "multiply": "hadamard", "square": "square",
    "dot": "*", "matmul": "*", "pow": "**", "√": "sqrt", "根号": "sqrt", "根号下": "sqrt",
    "asin": "asin", "arcsin": "asin", "acos": "acos", "arccos": "acos", "atan": "atan", "arctan": "atan",
    "arctg": "atan",
}  # fmt: skip
_BUILT_IN = re.compile(
    r"(?:(?:np|numpy|math|torch|F)\.)?((?:log2|log10|a(?:rc)?tan2|degrees|radians)(?= ?[({])|"
    + "|".join(sorted([*_FUNCTIONS, "pi", "e"], key=len, reverse=True))
    + ")",
    re.IGNORECASE | re.ASCII,
)
_NUMBER = re.compile(r"(?:\d+(?:\.(?![*^T])\d*)?|\.\d+)(?:[eE]([-+]?\d+))?", re.ASCII)
_SIGN = re.compile(r"\*\*|//|\.[*^]|\.T(?![A-Za-z])|\.t\(\)|的转置|[-+*/^()\[\]{},|!'%⊙⌊⌋⌈⌉×·@]")
_SAME_SIGN = {"×": "*", "·": "*", "@": "*", ".*": "⊙", ".t()": ".T", "的转置": ".T"}
_WORD = re.compile(r"\w+|.", re.DOTALL)
_ENTRYWISE_POWER = re.compile(r"\^ ?([({]) ?⊙")
_LONE_LETTER = re.compile(r"t(?![a-z_])")
_FACTOR = re.compile(r"[A-Za-z\d(]")
_MOST_TOKENS = 500
_LARGEST_EXPONENT = 400

Symbols = tuple[tuple[str, Domain], ...]
Spellings = tuple[tuple[str, re.Pattern[str], re.Pattern[str]], ...]


@lru_cache(maxsize=256)
def _spellings(declared: tuple[str, ...]) -> Spellings:
    patterns = ((name, names.pattern(name), names.stand_in(name, declared)) for name in declared)
    # A stand-in keeps its case, since Ω is ohms and W watts.
    return tuple(
        (name, re.compile(f"{text}|{other}" if other else text), re.compile(text, re.IGNORECASE))
        for name, text, other in patterns
    )


def tokenize(typed: str, symbols: Symbols) -> list[Token]:
    declared = tuple(name for name, _ in symbols)
    matrices = any(not isinstance(domain, str) for _, domain in symbols)
    counts = all(domain == "integer" for _, domain in symbols)
    text, spellings = _ENTRYWISE_POWER.sub(r".^\1", flatten(typed)), _spellings(declared)
    tokens, position, spaced = [], 0, False
    while position < len(text):
        if text[position].isspace():
            position, spaced = position + 1, True
            continue
        if number := _NUMBER.match(text, position):
            if number[1] and abs(int(number[1])) > _LARGEST_EXPONENT:
                raise Unreadable(TOO_LARGE)
            token, position = Token("number", number[0], spaced), number.end()
        elif sign := _SIGN.match(text, position):
            token, position = Token("sign", _SAME_SIGN.get(sign[0], sign[0]), spaced), sign.end()
        elif matrices and _is_transpose_letter(text, position, declared):
            token, position = Token("sign", "T", spaced), position + 1
        elif word := _word(text, position, spellings, spaced, counts):
            token, position = word
        else:
            # With no symbols, the `pi` and `e` of `pixels` are no more meant than the rest.
            is_in_word = not declared and text[position] in ascii_letters
            start = len(text[:position].rstrip(ascii_letters)) if is_in_word else position
            raise not_understood(_as_typed(_WORD.findall(text, start)[0], typed))
        tokens.append(token)
        if len(tokens) > _MOST_TOKENS:
            raise Unreadable(TOO_COMPLEX)
        spaced = False
    return [*tokens, Token("end", "")]


def _is_transpose_letter(text: str, position: int, declared: tuple[str, ...]) -> bool:
    letter = text[position]
    if letter not in "Tt" or letter in declared or (letter == "t" and not _LONE_LETTER.match(text, position)):
        return False
    return text[:position].rstrip("({ ").endswith("^")


def _word(
    text: str, start: int, spellings: Spellings, spaced: bool, counts: bool
) -> tuple[Token, int] | None:
    """The longest name here. A tie goes to the name as declared, then to the right case."""
    found: list[tuple[int, int, Token]] = []
    for name, exact, any_case in spellings:
        if match := exact.match(text, start):
            found.append((match.end(), 3 if match[0] == name else 2, Token("name", name, spaced)))
        if match := any_case.match(text, start):
            found.append((match.end(), 0, Token("name", name, spaced)))
    if match := _BUILT_IN.match(text, start):
        word = match[1].lower()
        category: Literal["constant", "function"] = "constant" if word in ("e", "pi") else "function"
        # A declared name comes first, so `Asin(x)` is A·sin(x).
        if not (found and word in ("asin", "acos", "atan")):
            name = "atan2" if word == "arctan2" else _FUNCTIONS.get(word, word)
            found.append((match.end(), 1, Token(category, name, spaced)))
    if found:
        end, _, token = max(found)
        return token, end
    # Among counts, x is no unknown variable: `KxKxC` is a product.
    is_between = counts and _FACTOR.match(text, start + 1)
    if text[start] in "xX" and (not spellings or is_between or (spaced and text.startswith(" ", start + 1))):
        return Token("sign", "*", spaced), start + 1
    if text[start] == "I":
        return Token("constant", "I", spaced), start + 1
    return None


def _as_typed(unknown: str, typed: str) -> str:
    """The end of a flattened word with its Greek letters back: `μs`, and not `mus`."""
    if unknown in typed:
        return unknown
    endings = (word[start:] for word in _WORD.findall(typed) for start in reversed(range(len(word))))
    return next((ending for ending in endings if flatten(ending).rstrip().endswith(unknown)), unknown)

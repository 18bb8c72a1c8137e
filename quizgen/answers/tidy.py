"""One spelling for each character, however it was typed, and the brackets of the result."""

import re
import unicodedata
from functools import lru_cache

from quizgen.answers import latex

CACHED_ANSWERS = 4096
MOST_NESTED = 30
OPENERS, CLOSERS = "([{", ")]}"

_SUPERSCRIPTS = re.compile("[⁰¹²³⁴-⁾ⁿⁱˣʸᶻᵗᵏᵀᵃᵇʷᵐᴸᴺ]+")
_SUBSCRIPTS = re.compile("[₀-₎ₐ-ₜᵢⱼᵣᵤᵥ]+")
_VULGAR_FRACTION = re.compile(r"(\d ?)?([¼-¾⅐-⅞])")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\x00\ud800-\udfff]")
# What a Chinese keyboard gives for Shift with the minus, 6 and 4 keys. A closing …… is an ellipsis.
_SHIFTED = {"——": "-", "……": "^", "￥": "$"}
_DEGREE_LOOKALIKE = re.compile(r"(?<=\d) ?[º˚]")
_RAISED_RING = re.compile(r"(?:\{\})?\^ ?(?:⊙(?! ?\d)|\{⊙\})")
_SHIFTED_KEY = re.compile(r"——|……(?=\s*[-—－−\w(（{])|￥")
_CIRCLED_NUMBER = re.compile("[①-⑳]")
# Word's equations, copied as text.
_WORD_FUNCTION = re.compile("〖((?:sin|cos|tan|sec)h?|ln|log|exp|σ)〗")
_WORD_MATRIX = re.compile(r"■8?\(([^■]*@[^■]*?)\)(?=[)\]]|$)")
_BOLD = re.compile(r"(?<![^\s:=≈\u4e00-\u9fff])\*\*(?=\S)(.+?)(?<=\S)\*\*(?![A-Za-z\d(*-])", re.DOTALL)
_LOOKALIKES = str.maketrans(
    dict.fromkeys("‐‑‒–—―−⁃➖ー", "-")
    | dict.fromkeys("✕✖⨯╳", "×")
    | dict.fromkeys("⋅∙•・", "·")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("′’‘", "'")
    | dict.fromkeys("∘○◦", "⊙")
    | dict.fromkeys("【〔〖⟨〈《", "[")
    | dict.fromkeys("】〕〗⟩〉》", "]")
    | dict.fromkeys("≃≅≒", "≈")
    | dict.fromkeys("〜∼", "~")
    | dict.fromkeys("ᴇ⏨", "e")
    | dict.fromkeys("“”「」`", "")
    | {"、": ",", "。": ".", "∗": "*", "∓": "±", "⊤": "T", "∣": "|", "ˆ": "^", "\r": "\n", '"': ""}
)
_SPACES = re.compile(r"[^\S\n]+")
_LINE_BREAKS = re.compile(r" ?\n[ \n]*")


@lru_cache(maxsize=CACHED_ANSWERS)
def tidy(typed: str) -> str:
    """The text with one spelling for each sign, without LaTeX, and without a final full stop."""
    text = typed if typed.isascii() else _fold_unicode(typed)
    text = latex.to_plain(text.translate(_LOOKALIKES))
    text = _RAISED_RING.sub("°", _BOLD.sub(r"\1", text))
    return _LINE_BREAKS.sub("\n", _SPACES.sub(" ", text)).strip().rstrip(".,; ")


def _fold_unicode(text: str) -> str:
    # These go before NFKC, which would make 103 of 10³, 21/2 of 2½ and 17 of ①7.
    text = _SUPERSCRIPTS.sub(r"^(\g<0>)", _INVISIBLE.sub("", text))
    text = _WORD_MATRIX.sub(lambda rows: rows[1].replace("@", ";"), _WORD_FUNCTION.sub(r"\1", text))
    text = _SUBSCRIPTS.sub(r"_{\g<0>}", text)
    text = _VULGAR_FRACTION.sub(lambda m: f"{m[1]} {m[2]}" if m[1] else "{" + m[2] + "}", text)
    text = _CIRCLED_NUMBER.sub(r"(\g<0>)", _DEGREE_LOOKALIKE.sub("°", text))
    return unicodedata.normalize("NFKC", _SHIFTED_KEY.sub(lambda key: _SHIFTED[key[0]], text))


def outside_brackets(text: str) -> str:
    """The text with all that lies inside brackets masked by `#`, position for position."""
    masked, depth = [], 0
    for character in text:
        depth -= character in CLOSERS
        masked.append("#" if depth > 0 else character)
        depth += character in OPENERS
    return "".join(masked)


def _is_one_group(text: str) -> bool:
    return text[0] == "<" or not outside_brackets(text)[1:-1].strip("#")


def unwrapped(text: str) -> str:
    """The text without the brackets that enclose all of it."""
    while text[:1] + text[-1:] in ("()", "[]", "{}", "<>") and _is_one_group(text):
        text = text[1:-1].strip()
    return text

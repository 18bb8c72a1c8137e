"""What every kind forgives: how characters are typed, filler, lead-ins and working."""

import re
import unicodedata
from functools import lru_cache

from quizgen.answers import latex
from quizgen.answers.reasons import UNFINISHED, Unreadable, not_understood

CACHED_ANSWERS = 4096
OPENERS, CLOSERS = "([{", ")]}"

_SUPERSCRIPTS = re.compile("[⁰¹²³⁴-⁾ⁿⁱˣʸᶻᵗᵏᵀᵃᵇʷᵐᴸᴺ]+")
_SUBSCRIPTS = re.compile("[₀-₎ₐ-ₜᵢⱼᵣᵤᵥ]+")
_VULGAR_FRACTION = re.compile(r"(\d ?)?([¼-¾⅐-⅞])")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\x00\ud800-\udfff]")
_LOOKALIKES = str.maketrans(
    dict.fromkeys("‐‑‒–—―−⁃➖ー", "-")
    | dict.fromkeys("✕✖⨯╳", "×")
    | dict.fromkeys("⋅∙•・", "·")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("′’‘", "'")
    | dict.fromkeys("∘○◦", "⊙")
    | dict.fromkeys("【〔〖", "[")
    | dict.fromkeys("】〕〗", "]")
    | dict.fromkeys("≃≅≒", "≈")
    | dict.fromkeys("〜∼", "~")
    | dict.fromkeys("“”「」`", "")
    | {"、": ",", "。": ".", "∗": "*", "∓": "±", "⊤": "T", "∣": "|", "ˆ": "^", "\r": "\n", '"': ""}
)
_SPACES = re.compile(r"[^\S\n]+")
_LINE_BREAKS = re.compile(r" ?\n[ \n]*")
_FILLER = re.compile(r"[\s_?.,;:*~/\\()\[\]{}-]*")
_DECLINE = re.compile(
    r"(?:sorry,? )?(?:idk|dunno|n/a|skip(?:ped)?|pass|blank|no answer|no idea|no clue|not sure|unsure|todo"
    r"|(?:i )?(?:(?:don'?t|do not) (?:know|remember)|forg[oe]t|give up|have no idea))"
    r"|我?(?:这题|这道题)?(?:不太?会[做写算]?|不知道?|不懂|不清楚|不确定|不记得|忘记?|没学过?|放弃|跳过|略|空着?"
    r"|未作?答|没做)[了啊呀]?",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"(?:(?:(?:the|my|final|correct|i think)\s+)*(?:answers?|ans|result|total|shape|output|value)"
    r"(?:\s+(?:is|are)\b|\s*:|\s(?=[\d(\[-]))"
    r"|(?:it is|it's|i think|approximately|approx|about|around|roughly|exactly|so|thus|therefore)\b\.?"
    r"|(?:我的|最终|正确|输出)?(?:答案|结果|形状|尺寸|大小|参数量|总数)|答|解得?|所以|因此|故|大约|大概|约|等于"
    r"|一共|总共|总计|共计?有?|应该?|[是为即得]|[:≈~∴]|(?<=[^\x00-\x7f]),)\s*",
    re.IGNORECASE,
)
_EQUALS = re.compile(r"(?<![<>!=])(?:=>|==?|≈|⇒|约?等于)")
_OR = re.compile(r",? ?(?:(?<![a-z])or(?![a-z])(?: maybe)?|或者?是?|还是) ?", re.IGNORECASE)
_NEGATION = re.compile(r"\b(?:not|no|never)\b|n't|[不非≠]", re.IGNORECASE)
_NEXT_STATEMENT = re.compile(r"(?:[,;]|\band\b|和) ?[^\W\d]")


@lru_cache(maxsize=CACHED_ANSWERS)
def tidy(typed: str) -> str:
    """The text with one spelling for each sign, without LaTeX, and without a final full stop."""
    text = typed if typed.isascii() else _fold_unicode(typed)
    text = latex.to_plain(text.translate(_LOOKALIKES))
    text = _LINE_BREAKS.sub("\n", _SPACES.sub(" ", text)).strip().rstrip(".,; ")
    if len(text) > 4 and text.startswith("**") and text.endswith("**"):
        return text[2:-2].strip()
    return text


def _fold_unicode(text: str) -> str:
    # These go before NFKC, which would make 103 of 10³ and 21/2 of 2½.
    text = _SUPERSCRIPTS.sub(r"^(\g<0>)", _INVISIBLE.sub("", text))
    text = _SUBSCRIPTS.sub(r"_{\g<0>}", text)
    text = _VULGAR_FRACTION.sub(lambda m: f"{m[1]} {m[2]}" if m[1] else "{" + m[2] + "}", text)
    return unicodedata.normalize("NFKC", text.replace("……", "^"))


def is_blank(typed: str) -> bool:
    """Whether the text is empty or filler, or declines to answer."""
    text = without_lead_in(tidy(typed))
    return bool(_FILLER.fullmatch(text) or _DECLINE.fullmatch(text.strip("()[]!?. ")))


def without_lead_in(text: str) -> str:
    position = 0
    while lead_in := _LEAD_IN.match(text, position):
        position = lead_in.end()
    return text[position:]


def alternatives(text: str) -> list[str]:
    """The answers that tidied text offers, each without its lead-in and working. A hedge has several."""
    return [_last_part(offered) for offered in _OR.split(text)]


def _last_part(text: str) -> str:
    *working, result = _EQUALS.split(text)
    if any(_NEGATION.search(step) for step in working):
        raise not_understood(text)
    # In `h = 3, w = 4` the last value is not the result of the ones before.
    if any(_NEXT_STATEMENT.search(outside_brackets(step)) for step in working[1:]):
        raise not_understood(text)
    if not (result := without_lead_in(result.strip()).strip("_ ")):
        raise Unreadable(UNFINISHED)
    return result


def outside_brackets(text: str) -> str:
    """The text with all that lies inside brackets masked by `#`, position for position."""
    masked, depth = [], 0
    for character in text:
        depth -= character in CLOSERS
        masked.append("#" if depth > 0 else character)
        depth += character in OPENERS
    return "".join(masked)


def unwrapped(text: str) -> str:
    """The text without the brackets that enclose all of it."""
    while text[:1] + text[-1:] in ("()", "[]", "{}") and not outside_brackets(text)[1:-1].strip("#"):
        text = text[1:-1].strip()
    return text

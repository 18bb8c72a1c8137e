"""What every kind forgives: how characters are typed, filler, lead-ins and working."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate

from quizgen.answers import latex
from quizgen.answers.reasons import TOO_DEEP, UNFINISHED, Unreadable, not_understood

CACHED_ANSWERS = 4096
MOST_NESTED = 30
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
    | dict.fromkeys("【〔〖⟨〈", "[")
    | dict.fromkeys("】〕〗⟩〉", "]")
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
    r"(?:\s+(?:is|are)\b|\s*:|\s(?=-?[\d(\[]|[A-Z]+$))"
    r"|(?:it is|it's|i think|approximately|approx|about|around|roughly|exactly|so|thus|therefore)\b\.?"
    r"|(?:我的|最终|正确|输出)?(?:答案|结果|形状|尺寸|大小|参数量|总数)|答|解得?|所以|因此|故|大约|大概|约|等于"
    r"|(?:class|step|layer|line|epoch)\s(?=\d+$)|(?:第|类别)(?=\s*[\d一二三四五六七八九十])"
    r"|一共|总共|总计|共计?有?|应该?|[是为即得]|[:≈~∴]|(?<=[^\x00-\x7f]),)\s*",
    re.IGNORECASE,
)
_EQUALS = re.compile(r"(?<![<>!=])(?:[=-]>|==?|[≈⇒→]|约?等于)")
_OR = re.compile(r",? ?(?:(?<![a-z])or(?![a-z])(?: maybe)?|或者?是?|还是) ?", re.IGNORECASE)
_DENIAL_OR_BOUND = re.compile(
    r"\b(?:not|no|never|at least|at most|except)\b|n't|[不非≠]|[大小高低]于|[至最][少多]|除了", re.IGNORECASE
)
_LABEL = re.compile(
    r"^([A-Za-z#][a-z ]{2,30}(?=:)|[Tt]he [a-z ]{1,30}(?= is )|[\u4e00-\u9fff]{1,15}(?=[:为是]))"
    r"(?: is |[为是]:?|:)(?![^=]*=)"
)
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


def answer_starts(text: str) -> list[int]:
    """Where the answer may start: at 0, or after each word of a lead-in."""
    starts = [0]
    while lead_in := _LEAD_IN.match(text, starts[-1]):
        starts.append(lead_in.end())
    return starts


def without_lead_in(text: str) -> str:
    return text[answer_starts(text)[-1] :]


def alternatives(text: str) -> list[str]:
    """The answers that tidied text offers, each without its lead-in and working. A hedge has several."""
    if max(accumulate((c in OPENERS) - (c in CLOSERS) for c in text), default=0) > MOST_NESTED:
        raise Unreadable(TOO_DEEP)
    return [_last_part(offered) for offered in _OR.split(text)]


def _last_part(text: str) -> str:
    *working, result = _EQUALS.split(_LABEL.sub(r"\1=", text))
    if any(_DENIAL_OR_BOUND.search(step) for step in working):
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


def _is_one_group(text: str) -> bool:
    return text[0] == "<" or not outside_brackets(text)[1:-1].strip("#")


def unwrapped(text: str) -> str:
    """The text without the brackets that enclose all of it."""
    while text[:1] + text[-1:] in ("()", "[]", "{}", "<>") and _is_one_group(text):
        text = text[1:-1].strip()
    return text

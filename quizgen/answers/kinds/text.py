"""A term. The key lists every accepted way to say it."""

import re
from functools import lru_cache
from typing import Any

from quizgen.answers.kind import Kind, marked
from quizgen.answers.model import Form, Judgement, Key
from quizgen.answers.number_words import to_digits
from quizgen.answers.reasons import Unreadable
from quizgen.answers.tidy import CACHED_ANSWERS, tidy, unwrapped
from quizgen.answers.working import answer_starts, without_lead_in
from quizgen.language import Language, Message, Phrase

_CONTAINS = Phrase("This has an accepted term among other words.", "答案含有可接受的术语，但还有其他内容。")
_MISSPELT = Phrase("This may be a misspelling of an accepted term.", "这可能是某个可接受术语的笔误。")
_OTHER_SIGNS = Phrase(
    "This differs from an accepted term only in signs or brackets.", "这与某个可接受术语只有符号或括号不同。"
)
_OTHER_NUMERALS = Phrase(
    "This differs from an accepted term only in how its numbers are written.",
    "这与某个可接受术语只有数字写法不同。",
)
_OTHER_SCRIPT = Phrase(
    "This may be an accepted term in traditional or simplified characters.",
    "这可能是某个可接受术语的繁体或简体写法。",
)
_QUOTED = re.compile(r"^'([^']+)'$")
_CHARGE = re.compile(r"\^[({]?(\d*[-+])(?:[)}]|(?![\w({]))")
_GROUPED_SCRIPT = re.compile(r"([_^])[({](-?\w+)[)}]")
_VARIABLE = r"\d*[kmnptxα-ω]"
# Between numbers and the usual variables a dash is a minus. In K-L, P-N结 or 0-1 it is a hyphen.
_MINUS = re.compile(
    rf"(?<![a-z\d])({_VARIABLE}|[1-9]\d*) ?- ?(?=\d+(?![a-z\d])|{_VARIABLE}(?! ?\w))", re.IGNORECASE
)
# A hyphen joins words, and an apostrophe stands in one. The minus of Cl- and the prime of f' do neither.
_IGNORED = re.compile(
    r"(?<=[\w)\]'])\s?-+\s?(?=[\w(\[])|^-+(?= [^\W\d]|[\u4e00-\u9fff])"
    r"|(?<=[^\W\d]{2})'|'(?=[^\W\d]{2})|[\s_]"
)
_SIGNS = re.compile(r"[-−+^'(){}\[\],、;>→]")
_MARKDOWN = re.compile(r"[!-/:-@\[-`{-~]")
_CHINESE = re.compile("[\u4e00-\u9fff]")
_SHORTEST_MISSPELT = 5
_SHORTEST_LONGER_FORM = 4
_LONGEST_LEAD_IN = 8


@lru_cache(maxsize=CACHED_ANSWERS)
def _fold(text: str) -> str:
    """As a plain keyboard has it: CO₂ is `CO2`, Fe³⁺ is `Fe3+` and n² is `n^2`."""
    bare = _QUOTED.sub(r"\1", unwrapped(tidy(text).rstrip("!")))
    return _IGNORED.sub("", _MINUS.sub(r"\1−", _flat(bare))).casefold()


def _flat(text: str) -> str:
    return _GROUPED_SCRIPT.sub(r"\1\2", _CHARGE.sub(r"\1", text))


def _outline(text: str) -> str:
    """Near enough to send an answer to a person, but not to give it marks."""
    return _SIGNS.sub("", _fold(text)) or _fold(text)


def _in_digits(text: str) -> str:
    try:
        return to_digits(text)
    except Unreadable:
        return text


def _contains(typed: str, term: str) -> bool:
    """Beside other words a minus looks like a hyphen, so an outline counts too, if it stands as a word."""
    spread = rf"(?:{_SIGNS.pattern}|[\s_])*".join(map(re.escape, _outline(term)))
    as_word = rf"(?<![a-z\d]){spread}(?![a-z\d^])"
    return _fold(term) in _fold(typed) or bool(re.search(as_word, _flat(tidy(typed)).casefold()))


def _one_edit_apart(a: str, b: str) -> bool:
    """One letter added, dropped or changed, or two neighbours swapped."""
    start = next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    a, b = a[start:], b[start:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or (a[:2] == b[:2][::-1] and a[2:] == b[2:])


def _is_misspelt(answer: str, term: str) -> bool:
    """过度拟合 is a longer form of 过拟合, but one changed character makes it 欠拟合."""
    characters = len(_CHINESE.findall(max(answer, term, key=len)))
    is_other_form = len(answer) != len(term) and characters >= _SHORTEST_LONGER_FORM
    return (is_other_form or len(term) >= _SHORTEST_MISSPELT) and _one_edit_apart(answer, term)


def _may_be_traditional(text: str) -> bool:
    """GB 2312 holds the simplified characters in common use."""
    return not all(character.encode("gb2312", "ignore") for character in _CHINESE.findall(text))


def _is_term(key: Key, typed: str) -> bool:
    # A term may itself begin like a lead-in, as 解码器 does.
    text = tidy(typed)
    terms = set(map(_fold, key.value))
    return any(_fold(text[start:]) in terms for start in answer_starts(text)[:_LONGEST_LEAD_IN])


def _literal(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)


class Text(Kind):
    def is_blank(self, key: Key | None, typed: str) -> bool:
        return super().is_blank(key, typed) and not (key and _is_term(key, typed))

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        if _is_term(key, typed):
            return marked(True, [tidy(typed)])
        whole, answer = _outline(typed), _outline(without_lead_in(tidy(typed)))
        terms = list(map(_outline, key.value))
        if answer in terms:
            raise Unreadable(_OTHER_SIGNS)
        if _in_digits(answer) in map(_in_digits, terms):
            raise Unreadable(_OTHER_NUMERALS)
        if any(_contains(typed, term) for term in key.value):
            raise Unreadable(_CONTAINS)
        if any(_is_misspelt(text, term) for term in terms for text in (answer, whole)):
            raise Unreadable(_MISSPELT)
        in_chinese = list(filter(_CHINESE.search, terms))
        if in_chinese and _CHINESE.search(answer) and any(map(_may_be_traditional, [answer, *in_chinese])):
            raise Unreadable(_OTHER_SCRIPT)
        return marked(False, [tidy(typed)])

    def preview(self, form: Form, typed: str, language: Language) -> str:
        return _literal(" ".join(tidy(typed).split()))

    def to_key(self, form: Form, value: Any) -> list[str]:
        terms = list(value) if isinstance(value, list | tuple) else [value]
        if not terms or not all(isinstance(term, str) and _fold(term) for term in terms):
            raise ValueError(
                Message(
                    f"expected a term or a list of terms, but got {value!r}",
                    f"结果应为一个词语或词语的列表，却是 {value!r}",
                )
            )
        return terms

    def display(self, form: Form, key: Key, language: Language) -> str:
        in_language = (term for term in key.value if bool(_CHINESE.search(term)) == (language == "zh"))
        return str(next(in_language, key.value[0]))

    def as_typed(self, form: Form, key: Key) -> str:
        return " ".join(key.value[0].split())

    def as_typed_in(self, form: Form, key: Key, language: Language) -> str:
        return " ".join(self.display(form, key, language).split())

    def hint(self, form: Form) -> Phrase:
        return Phrase("A word or a short term", "一个词或术语")

    def is_near(self, form: Form, key: Key, other: Any) -> bool:
        return any(_is_term(key, term) for term in other)


KIND = Text()

"""Numbers written in Chinese or English words, rewritten in digits."""

import re
from decimal import Decimal

from quizgen.answers.reasons import not_understood

_DIGITS = str.maketrans(
    "零〇一二两三四五六七八九壹贰叁肆伍陆柒捌玖点拾佰仟萬億", "001223456789123456789.十百千万亿"
)
_UNITS = {"亿": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}
_DECIMAL = re.compile(r"\d+(?:\.\d+)?")
_WORD_RUN = re.compile(r"[\d.零〇一二两三四五六七八九壹贰叁肆伍陆柒捌玖点拾佰仟萬億亿万千百十]+")
_NO_NUMERAL = re.compile(r"[一二两三四五六七八九]{2}|一[\d.]|\d一")
"""三四 means "three or four", and a 一 beside a digit may be a minus."""
_MINUS = re.compile(r"^(?:minus|negative) ", re.IGNORECASE)
_LONGEST_NUMERAL = 28
_PARTS_OF = re.compile(r"([\d.]+)分之([\d.]+)")
_POWER = re.compile(r"的?(?:(平)|(立)|(?<=的)([-负]?[\d.]+)次)方")
_OPERATORS = {"负": "-", "又": " ", "乘以": "*", "乘": "*", "除以": "/", "加": "+", "减": "-"}
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_ENGLISH_NUMBER = re.compile(
    rf"\b(?:({_TENS.replace(' ', '|')})[ -](?=[a-z]))?({'|'.join(_ENGLISH)})\b", re.IGNORECASE | re.ASCII
)


def to_digits(text: str) -> str:
    text = _ENGLISH_NUMBER.sub(_english, _MINUS.sub("-", text))
    if text.isascii():
        return text
    text = _WORD_RUN.sub(_chinese, re.sub(r" ?([亿万千百]) ?", r"\1", text))
    text = _POWER.sub(lambda power: f"^({power[3] or (2 if power[1] else 3)})", _PARTS_OF.sub(r"\2/\1", text))
    return re.sub("|".join(_OPERATORS), lambda word: _OPERATORS[word[0]], text)


def _english(match: re.Match[str]) -> str:
    return str(sum(_ENGLISH[word.lower()] for word in match.groups() if word))


def _chinese(match: re.Match[str]) -> str:
    words = match[0]
    if words.isascii():
        return words
    if len(words) > _LONGEST_NUMERAL or _NO_NUMERAL.search(words.partition("点")[0]):
        raise not_understood(words)
    return f"{_value(words.translate(_DIGITS), words):f}"


def _value(text: str, words: str) -> Decimal:
    unit = next((unit for unit in _UNITS if unit in text), None)
    if unit is None:
        if not _DECIMAL.fullmatch(text):
            raise not_understood(words)
        return Decimal(text)
    count, _, rest = text.rpartition(unit)
    is_one = not count or (count, unit) == ("0", "十")  # 十二 and 一千零十
    total = (Decimal(1) if is_one else _value(count, words)) * _UNITS[unit]
    if len(rest) == 1 and rest.isdigit():  # 一万二 is 12000
        return total + int(rest) * _UNITS[unit] // 10
    return total + (_value(rest, words) if rest else 0)

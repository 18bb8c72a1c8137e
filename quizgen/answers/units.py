"""The units that may follow a number, and what each is worth in the unit that was asked for."""

import re
from collections.abc import Callable
from fractions import Fraction

from quizgen.answers import measures
from quizgen.answers.tidy import tidy

_TRAILING_WORDS = re.compile(r"[^\d)\]}⌋⌉|!.]*$")
_PLAIN_NUMBER = re.compile(r"[-\d.]+")
_ONES = r"[\d.零一二两三四五六七八九点]*"
_OUT_OF_PLACE = re.compile(rf"(?:[十百拾佰]{_ONES}[百千]|[千仟]{_ONES}千|[万亿](?:\d\d+)?千)$")
_LONGEST_UNIT = 30
_SCALES = {
    "k": 10**3, "thousand": 10**3, "千": 10**3, "w": 10**4, "万": 10**4, "m": 10**6, "million": 10**6,
    "百万": 10**6, "亿": 10**8, "b": 10**9, "g": 10**9, "billion": 10**9, "t": 10**12, "trillion": 10**12,
    "十万": 10**5, "千万": 10**7, "十亿": 10**9, "万亿": 10**12, "百亿": 10**10, "千亿": 10**11,
}  # fmt: skip
_SCALE_WORDS = sorted((word for word in _SCALES if word not in "kwmbgt"), key=len, reverse=True)
_BULK = re.compile(r"({0})s? ?(?:of )?(\D+)|(\D+) ({0})s?".format("|".join(_SCALE_WORDS)), re.IGNORECASE)
_POWER_OF_TEN = re.compile(r"[×x]?10\^\(?(\d\d?)\)? ?(\D+)")
_THINGS = (
    r"(?:(?:learnable|trainable|different|input|output|attention|conv|convolutional|image|anchor) )?"
    r"(?:param(?:eter)?|weight|value|number|element|neuron|unit|filter|kernel|channel|layer|pixel|step"
    r"|iteration|update|epoch|token|patch|head|box|anchor|float|time|sample|image|operation|op|flop|mac"
    r"|multiplication|multiply-add|example|feature|batch|bias|dimension|class|frame|score|logit|mean|cell"
    r"|input|output|learning rate)(?:e?s)?|entries|multiplies|negatives|negative samples?|pixels wide|px"
    r"|(?:(?:可学习|可训练|不同|输入|输出|注意力|卷积)?的?"
    r"(?:参数量?|权重|元素|神经元|像素点?|通道|卷积核|滤波器|乘[法加](?:运算)?|浮点运算|运算|迭代|更新|负?样本"
    r"|数值?|均?值|得分|分数|词元|图[像片]?块?|锚框|残差块|学习率|输[入出]|[头层块类帧人]))?"
)
# Not 对, 组 or pairs: twelve of those are more than twelve things.
_COUNTED = (
    rf"(?:[个次层步维张幅格块轮条种项类行帧头件袋人名只台份根枚颗段道题] ?)?(?:{_THINGS})|倍|(?:in )?total"
)
_COUNT_UNIT = re.compile(rf"({'|'.join(_SCALES)})?? ?({_COUNTED})(?: in total| total)?")
_FLOPS_AND_MACS = ("flop|浮点运算", "mac|multiply-add|乘加")
"""Neither stands for the other, since a multiply-add may count as two operations."""
# Where the paper asks in km or kg, these letters are metres, grams and so on, and not millions.
_MEASURES = ("m", "g", "t", "w", "b")
_THOUSAND = ("k", "K", "千")
_SAME_UNIT = {
    "比特": "bit", "位": "bit", "奈特": "nat", "字节": "byte", "percent": "%", "per cent": "%", "对": "pair",
}  # fmt: skip

_PREFIXES = {
    "": 0, "k": 1, "kilo": 1, "千": 1, "m": 2, "mega": 2, "兆": 2, "g": 3, "giga": 3, "吉": 3,
    "t": 4, "tera": 4,
}  # fmt: skip
_BINARY_PREFIXES = {"ki": 1, "kibi": 1, "mi": 2, "mebi": 2, "gi": 3, "gibi": 3, "ti": 4, "tebi": 4}
_MEMORY_UNIT = re.compile(rf"个?({'|'.join(_BINARY_PREFIXES | _PREFIXES)}) ?(b|bytes?|字节|bits?|比特|位|)")


def splits(
    text: str, asked: str | None, factors: Callable[[str, str | None], tuple[Fraction, ...]]
) -> list[tuple[str, str]]:
    """The number and the longest known unit that ends the text; then 一万三 of 千米 for 一万三千 of 米."""
    start = max(len(text) - max(_LONGEST_UNIT, len(asked or "")), 1)
    # Only a unit like the asked one has digits or brackets, as m/s^2 does.
    words = None if asked and not _PLAIN_NUMBER.fullmatch(text) else _TRAILING_WORDS.search(text, start)
    others: list[tuple[str, str]] = []
    for cut in range(words.start() if words else start, len(text)):
        digits, unit = text[:cut].strip(), text[cut:].strip()
        inside_word = text[cut - 1 : cut + 1].isascii() and text[cut - 1 : cut + 1].isalpha()
        # 21/s is not 2 of 1/s.
        if inside_word or text[cut].isdigit() or not (worth := factors(unit, asked)):
            continue
        if not _is_inside_numeral(digits, unit):
            return [(digits, unit), *others]
        if 1 in worth or (unit[0] == "千" and not _COUNT_UNIT.fullmatch(unit)):
            others.append((digits, unit))
    return [(text, ""), *others]


def _is_inside_numeral(digits: str, unit: str) -> bool:
    """The last 万 of 1亿2500万 belongs to the numeral, but the 千 of 1.2万千米 or 二百零三千米 does not."""
    follows_a_scale = unit[0] in "十千百万亿" and re.search("[十百千万亿]", digits)
    return bool(follows_a_scale) and not _OUT_OF_PLACE.search(digits + unit[0])


def _singular(unit: str) -> str:
    unit = _SAME_UNIT.get(unit, unit)
    return unit.removesuffix("s") if len(unit) > 2 else unit


def unit_factors(unit: str, asked: str | None) -> tuple[Fraction, ...]:
    """What one `unit` is in the asked unit, then what else it might be. Nothing if it is no unit of this."""
    if not unit:
        return (Fraction(1),)
    asked = tidy(asked or "")
    in_bulk = _bulk_factor(unit, asked)
    factors = [in_bulk] if in_bulk else _plain_factors(unit, asked)
    # Asked in 万元 or 万人, `3.5万` is 3.5 of them, but might also be 35,000.
    word = _singular(unit.lower())
    if factors and (word in _SCALE_WORDS or (word in _SCALES and in_bulk == 1)):
        factors.append(Fraction(_SCALES[word]))
    if factors and unit == "B" and not asked:  # Billions, unless the question counts bytes.
        factors.append(Fraction(1))
    return tuple(dict.fromkeys(factors))


def _plain_factors(unit: str, asked: str) -> list[Fraction]:
    count = _count_factor(unit, asked)
    as_count = [count] if count else []
    if not measures.is_measure(asked):
        return as_count or _rate_factors(unit, asked)
    if unit in ("k", "K") and measures.is_temperature(asked):
        return []
    factors, prefix = measures.conversions(unit, asked), measures.bare_prefix(unit, asked)
    if prefix == 1 and unit != "千":  # 五千 is first of all a numeral.
        factors += [prefix, *as_count]
    elif not factors:
        factors = [*as_count, prefix] if prefix and unit in _THOUSAND else as_count
    return factors


def _rate_factors(unit: str, asked: str) -> list[Fraction]:
    """Drops are no physical unit, but the minute of `drops/min` is."""
    (thing, *per), (wanted, *wanted_per) = (measures.PER.split(one, maxsplit=1) for one in (unit, asked))
    is_alike = per and wanted_per and _singular(thing) == _singular(wanted)
    return measures.conversions(f"/{per[0]}", f"/{wanted_per[0]}") if is_alike else []


def thing_counted(asked: str | None) -> str:
    """The unit for one of what is asked: 元 for 万元."""
    bulk = _in_bulk(tidy(asked or ""))
    return bulk[1] if bulk else "个"


def _in_bulk(asked: str) -> tuple[int, str] | None:
    """The scale and the thing of a unit such as 万元, `million dollars`, `USD million` or `10^4 t`."""
    if power := _POWER_OF_TEN.fullmatch(asked):
        return 10 ** int(power[1]), power[2]
    is_known = measures.is_measure(asked) or _COUNT_UNIT.fullmatch(asked) or memory_sizes(asked)
    found = None if is_known else _BULK.fullmatch(asked)
    return (_SCALES[(found[1] or found[4]).lower()], found[2] or found[3]) if found else None


def _bulk_factor(unit: str, asked: str) -> Fraction | None:
    """Either half of 万元 may be left out."""
    if not (wanted := _in_bulk(asked)):
        return None
    scale, thing = wanted
    word = unit.lower().removesuffix("s")
    is_thing = word == thing.lower() or measures.conversions(unit, thing)
    if word in _SCALE_WORDS or (_SCALES.get(word) == scale and not is_thing):
        return Fraction(_SCALES[word], scale)
    for size, typed in filter(None, [_in_bulk(unit), (1, unit)]):
        if _singular(typed.lower()) == _singular(thing.lower()):
            return Fraction(size, scale)
    return None


def _count_factor(unit: str, asked: str) -> Fraction | None:
    is_measure = asked in (*_MEASURES, "W")
    unit, asked = unit.lower(), asked.lower()
    if _singular(unit) == _singular(asked):
        return Fraction(1)
    if _singular(unit) in ("%", "‰"):
        return None if asked else Fraction(1, 1000 if unit == "‰" else 100)
    typed, wanted = _COUNT_UNIT.fullmatch(unit), None if is_measure else _COUNT_UNIT.fullmatch(asked)
    if not typed or (not wanted and (typed[2] or typed[1] in _MEASURES or asked == "%")):
        return None
    if wanted and all(re.search(names, f"{unit} {asked}") for names in _FLOPS_AND_MACS):
        return None
    return Fraction(_SCALES.get(typed[1], 1), _SCALES.get(wanted[1], 1) if wanted else 1)


def memory_sizes(unit: str) -> tuple[Fraction, ...]:
    """The bytes that a unit may stand for: none if it is unknown, and for MB the decimal then the binary."""
    match = _MEMORY_UNIT.fullmatch(unit.lower())
    if not match:
        return ()
    each = Fraction(1, 8) if match[2] in ("bit", "bits", "比特", "位") else Fraction(1)
    if match[1] in _BINARY_PREFIXES:
        return (each * 1024 ** _BINARY_PREFIXES[match[1]],)
    power = _PREFIXES[match[1]]
    return (each * 1000**power, each * 1024**power) if power else (each,)

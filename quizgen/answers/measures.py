"""Physical units: their spellings, prefixes, products and quotients."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

_PREFIXES = {
    spelling: Fraction(10) ** power
    for power, spellings in {
        12: "T tera 太", 9: "G giga 吉", 6: "M mega meg 兆", 3: "k K kilo kil 千", 2: "h hecto 百",
        -1: "d deci 分", -2: "c centi 厘", -3: "m milli 毫", -6: "μ u micro 微", -9: "n nano 纳",
        -12: "p pico 皮", -15: "f femto 飞",
    }.items()
    for spelling in spellings.split()
}  # fmt: skip
# Each unit's symbol, then its other spellings.
_WITH_PREFIXES = """
    m metre meter 米, g gram gramme 克, s sec second 秒 秒钟, A amp ampere 安 安培, K kelvin 开 开尔文,
    mol mole 摩 摩尔, cd candela 坎 坎德拉, Hz hertz 赫 赫兹, N newton 牛 牛顿, Pa pascal 帕 帕斯卡,
    J joule 焦 焦耳, W watt 瓦 瓦特, C coulomb 库 库仑, V volt 伏 伏特, F farad 法 法拉, Ω ohm 欧 欧姆,
    S siemens 西 西门子, Wb weber 韦 韦伯, T tesla 特 特斯拉, H henry henries 亨 亨利, lm lumen 流明,
    lx lux 勒 勒克斯, Bq becquerel 贝可, Gy gray 戈瑞, Sv sievert 希沃特, rad radian 弧度,
    L l litre liter 升, M molar, eV electronvolt 电子伏 电子伏特, Wh 瓦时, Ah 安时, VA 伏安, var 乏,
    bar 巴, cal calorie 卡 卡路里"""
_WITHOUT_PREFIXES = """
    min minute 分钟, h hr hour 小时 时, t tonne 吨, km 公里, kg 公斤, dB decibel 分贝, ° deg degree 度,
    °C celsius 摄氏度 C ° deg degree 度, °F fahrenheit 华氏度 F ° deg degree 度"""
_DEFINED: dict[str, tuple[int | Fraction, dict[str, int]]] = {
    "min": (60, {"s": 1}), "h": (3600, {"s": 1}), "t": (10**6, {"g": 1}), "kg": (1000, {"g": 1}),
    "km": (1000, {"m": 1}), "L": (Fraction(1, 1000), {"m": 3}), "M": (1000, {"mol": 1, "m": -3}),
    "Wh": (3600, {"W": 1, "s": 1}), "Ah": (3600, {"A": 1, "s": 1}), "VA": (1, {"V": 1, "A": 1}),
}  # fmt: skip
PER = re.compile(r" ?(?:/|\bper\b|每) ?")
_IN_SIGNS = tuple(
    (re.compile(words), signs)
    for words, signs in (
        (PER.pattern, "/"),
        (r"/分$", "/min"),
        (r"^1/", "/"),
        (r"(?i)(?:°|deg(?:rees?)?) ?(?:(c)(?:elsius)?|(f)(?:ahrenheit)?)\b", r"°\1\2"),
        # Only at the start of a word: the 千 of 五千平方米 is a numeral, and is not squared.
        (r"\b(?:square |平方|二次方)(\w+)|(\w+) squared", r"\1\2^2"),
        (r"\b(?:cubic |立方)(\w+)", r"\1^3"),
        (r"\b([kμu]|kilo|mega|milli|micro)[ -]", r"\1"),
        (r"\^[({](-?\d)[)}]", r"^\1"),
        (r"/\(([^()]+)\)$", r"/\1"),
    )
)
_TIMES = re.compile(r" ?[·*/] ?| ")
_TERM = re.compile(r"([^\d^-]+)(?:\^?(-?[1-4]))?")
_MOST_TERMS = 4
_TEMPERATURES = ({("°C", 1)}, {("°F", 1)})


class _Case(IntEnum):
    """How far the case of the letters must be changed to get a unit."""

    AS_TYPED = 0
    FOLDED = 1
    MILLI_FOR_MEGA = 2  # or the reverse


class _Measure(NamedTuple):
    case: _Case
    size: Fraction
    dimension: frozenset[tuple[str, int]]


def _spellings(table: str) -> Iterator[tuple[str, str]]:
    for symbol, *names in map(str.split, table.split(",")):
        plurals = (name + "s" for name in names if name.isascii() and len(name) > 1)
        yield from ((spelling, symbol) for spelling in (symbol, *names, *plurals))


@lru_cache(maxsize=2)
def _by_lower_case(table: str) -> dict[str, list[tuple[str, str]]]:
    index: dict[str, list[tuple[str, str]]] = {}
    for spelling, symbol in _spellings(table):
        index.setdefault(spelling.lower(), []).append((spelling, symbol))
    return index


def _simple(word: str, power: int) -> Iterator[_Measure]:
    """What one word, such as `kΩ` or `毫安`, may stand for when raised to a power."""
    splits = [("", _WITH_PREFIXES), ("", _WITHOUT_PREFIXES)]
    splits += [(prefix, _WITH_PREFIXES) for prefix in _PREFIXES if word.lower().startswith(prefix.lower())]
    for prefix, table in splits:
        for spelling, symbol in _by_lower_case(table).get(word[len(prefix) :].lower(), ()):
            case = _Case.AS_TYPED if word == prefix + spelling else _Case.FOLDED
            if prefix in ("m", "M") and word[0] != prefix:
                case = _Case.MILLI_FOR_MEGA
            size, bases = _DEFINED.get(symbol, (1, {symbol: 1}))
            dimension = frozenset((base, times * power) for base, times in bases.items())
            yield _Measure(case, (_PREFIXES.get(prefix, Fraction(1)) * size) ** power, dimension)


def _product(terms: tuple[_Measure, ...]) -> _Measure:
    powers: Counter[str] = Counter()
    for term in terms:
        powers.update(dict(term.dimension))
    size = Fraction(math.prod(term.size for term in terms))
    return _Measure(max(term.case for term in terms), size, frozenset(powers.items()))


@lru_cache(maxsize=1024)
def _measures(unit: str) -> tuple[_Measure, ...]:
    """What a unit may stand for, the most literal first. All that follows a slash divides."""
    for words, signs in _IN_SIGNS:
        unit = words.sub(signs, unit)
    above, slash, below = unit.partition("/")
    texts = [(text, 1) for text in _TIMES.split(above) if above]
    texts += [(text, -1) for text in _TIMES.split(below) if slash]
    if not 0 < len(texts) <= _MOST_TERMS:
        return ()
    meanings = []
    for text, sign in texts:
        if not (term := _TERM.fullmatch(text)):
            return ()
        meanings.append(list(_simple(term[1], sign * int(term[2] or 1))))
    return tuple(sorted(map(_product, product(*meanings)), key=lambda measure: measure.case))


def _asked(unit: str) -> _Measure | None:
    """An author's symbol is taken as written, and a name such as `Volts` in any case."""
    is_name = unit.istitle() and len(unit) > 2
    return next((one for one in _measures(unit) if one.case is _Case.AS_TYPED or is_name), None)


def is_measure(asked: str) -> bool:
    return _asked(asked) is not None


def is_temperature(asked: str) -> bool:
    return (wanted := _asked(asked)) is not None and wanted.dimension in _TEMPERATURES


def conversions(unit: str, asked: str) -> list[Fraction]:
    """What one `unit` is in the asked unit; then what it is if m and M were mixed up."""
    wanted = _asked(asked)
    alike = [one for one in _measures(unit) if wanted and one.dimension == wanted.dimension]
    if not (wanted and alike):
        return []
    # Whoever types `mhz` for MHz, or `MS` for ms, is not using case at all.
    if alike[0].case is not _Case.AS_TYPED and unit in (asked.lower(), asked.upper()):
        return [Fraction(1)]
    return [one.size / wanted.size for one in alike]


def bare_prefix(unit: str, asked: str) -> Fraction | None:
    """What a prefix with its unit left off, as in `4.3k`, is in an asked unit that has a prefix."""
    wanted = _asked(asked)
    # Where lengths are involved, a lone m is a metre.
    if not wanted or unit not in _PREFIXES or unit in dict(wanted.dimension):
        return None
    for prefix, size in _PREFIXES.items():
        if asked.startswith(prefix):
            rest = _asked(asked.removeprefix(prefix))
            if rest and rest.dimension == wanted.dimension:
                return _PREFIXES[unit] / size
    return None

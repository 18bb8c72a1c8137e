"""Reading one number: its commas, words and arithmetic, and the unit after it."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from quizgen.answers import number_words
from quizgen.answers.arithmetic import Value, evaluate, operate
from quizgen.answers.grammar import parse, parse_literally
from quizgen.answers.kind import Reading
from quizgen.answers.misprints import wide_exponents
from quizgen.answers.reasons import AMBIGUOUS, Unreadable
from quizgen.answers.tidy import CACHED_ANSWERS
from quizgen.answers.tokens import tokenize
from quizgen.answers.tree import Node, apply, number
from quizgen.language import Phrase

Style = Literal["decimal", "fraction", "formula"]


@dataclass(frozen=True)
class Amount:
    value: Value
    style: Style
    tree: Node

    def times(self, other: "Amount") -> "Amount":
        style: Style = "formula" if "formula" in (self.style, other.style) else "fraction"
        return Amount(operate("*", [self.value, other.value]), style, apply("*", self.tree, other.tree))


_COMMA = Phrase("The comma may be a decimal point or a separator.", "逗号可能是小数点，也可能是分隔符。")
_LOST_POWER = Phrase("A power may have been lost or mistyped.", "指数可能漏写或写错了。")
_PLAIN = re.compile(r"-?\d{1,30}(?:\.\d{0,30})?", re.ASCII)
_NOT_FINITE = re.compile(r"[-+负正]? ?(?:(?:np\.|math\.)?(?:nan|inf)|infinity|∞|无穷大?)", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(,|, |[ '_])\d{3}(?:\1\d{3})*(?![\d,])")
_SPACED_DECIMALS = re.compile(r"\.\d{3}(?: \d{3})*(?: \d{1,3})(?![\d./])")
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])(\d+),(\d+)(?![\d.,])")
_MIXED = re.compile(r"([-+]?) ?(\d+) (\d+) ?/ ?(\d+)", re.ASCII)
_SPACED_EXPONENT = re.compile(r"(?<=\d) ?e ?(?=[-+]?\d+$)", re.IGNORECASE)
_LISTS_ARGUMENTS = re.compile("max|min|pow|tan2", re.IGNORECASE)
_MEANING_OF_E = Phrase("Here e may be 2.718… or a power of ten.", "e 可能是自然常数，也可能表示 10 的幂。")
_SQUARE = Phrase("This may be a product, or a square's height and width.", "这可能是乘积，也可能表示高和宽。")
_EXCLAIMED = Phrase("The ! may be a factorial or an exclamation.", "“!”可能是阶乘，也可能是感叹号。")
_DOT = Phrase("The dot may be a decimal point or a product.", "这个点可能是小数点，也可能是乘号。")
_FLOOR = Phrase("The square brackets may mean rounding down.", "方括号可能表示向下取整。")
_RECURRING = re.compile(
    r"(?<![\d.])(\d*)\.(?:\((\d+)\)|(\d*?)((?:\d[\u0304\u0305\u0307])(?:\d+[\u0304\u0305\u0307])*))"
)
_RECURRING_OR_PRODUCT = re.compile(r"(-?\d*\.\d+)\((\d+)\)")
_LONGEST_DOUBTED = 28
# A spelling, what else it might have been meant as, and why a person should look if that is right.
_FAR_FETCHED = tuple(
    (re.compile(spelling, re.IGNORECASE), meant, doubt)
    for spelling, meant, doubt in (
        (r"((?:^|[\d.] ?[x×*·] ?)10) ?(-\d+)$", r"\1^\2", _LOST_POWER),
        (r"([\d.] ?[x×*·] ?10)([1-9]\d?)$", r"\1^\2", _LOST_POWER),
        (r"^(-?[1-9]\.\d+)(?:\^|(?=-0\d$))[({]?([-+]?\d+)[)}]?$", r"\1e\2", _LOST_POWER),
        (r"(?<![a-z\d.])e(?=[-\d(])", "e^", _LOST_POWER),
        (r"log(2|10)(?= ?\d)", r"log_\1 ", AMBIGUOUS),
        (r"^(-?[\d.]+) ?[x×*·]? ?e(?:xp|\^)?[({]?([-+]?\d+)[)}]?$", r"\1e\2", _MEANING_OF_E),
        (r"^e(-\d+)$", r"1e\1", _MEANING_OF_E),
        (r"^(\d+) ?[x×*] ?\1$", r"\1", _SQUARE),
        (r" ?%$", "", AMBIGUOUS),
        (r"\[([^\[\]]*/[^\[\]]*)\]", r"⌊\1⌋", _FLOOR),
        (r"^(.+?)!+$", r"\1", _EXCLAIMED),
        (r"^(-?\d+)·(\d+)$", r"\1.\2", _DOT),
    )
)


@lru_cache(maxsize=CACHED_ANSWERS)
def read_amount(text: str, *, decimal_comma: bool) -> tuple[Reading[Amount], ...]:
    """The readings of tidied text that holds one number and no unit."""
    if _PLAIN.fullmatch(text):
        value = Fraction(text)
        return (Reading(Amount(value, "decimal", number(value))),)
    if _NOT_FINITE.fullmatch(text):
        return (Reading(Amount(math.nan, "decimal", number(0))),)
    (main, _), *far_fetched = _spellings(text, decimal_comma)
    readings = _amounts(main, None)
    for spelling, doubt in far_fetched:
        with suppress(Unreadable):
            readings += _amounts(spelling, doubt)
    return tuple(readings)


def _spellings(text: str, decimal_comma: bool) -> list[tuple[str, Phrase | None]]:
    """The text with its commas settled, then the other things that it might have been meant as."""
    text = _RECURRING.sub(_recurring, _SPACED_EXPONENT.sub("e", text))
    if either := _RECURRING_OR_PRODUCT.fullmatch(text):
        return [(text, None), (_as_fraction(either[1], either[2]), None)]
    if _LISTS_ARGUMENTS.search(text) or _MIXED.fullmatch(text):
        return [(text, None)]
    text = _SPACED_DECIMALS.sub(lambda match: match[0].replace(" ", ""), text)
    grouped = _THOUSANDS.sub(lambda match: match[0].replace(match[1], ""), text)
    main = _DECIMAL_COMMA.sub(r"\1.\2", grouped) if decimal_comma else grouped
    if "," in main:
        raise Unreadable(_COMMA)
    if len(text) > _LONGEST_DOUBTED:
        return [(main, None)]
    others = {spelling.sub(meant, main): doubt for spelling, meant, doubt in _FAR_FETCHED}
    if decimal_comma and "," in text:
        others[_DECIMAL_COMMA.sub(r"\1.\2", text)] = _COMMA
    return [(main, None), *((other, doubt) for other, doubt in others.items() if other != main)]


def _recurring(match: re.Match[str]) -> str:
    """`0.(3)`, or 0.3 with a dot or a bar over the digits that recur."""
    return _as_fraction(f"{match[1]}.{match[3] or ''}", match[2] or re.sub(r"\D", "", match[4]))


def _as_fraction(start: str, period: str) -> str:
    digits, places = start.lstrip("-").replace(".", ""), len(start.partition(".")[2])
    value = Fraction(int(digits + period) - int(digits or 0), (10 ** len(period) - 1) * 10**places)
    return f"{'-' * start.startswith('-')}({value})"


def _amounts(text: str, doubt: Phrase | None) -> list[Reading[Amount]]:
    text = number_words.to_digits(text)
    mixed = _MIXED.fullmatch(text)
    tokens = tokenize(mixed.expand(r"\1(\2+\3/\4)") if mixed else text, ())
    amounts = [
        Reading(
            Amount(evaluate(read.value), "fraction" if mixed else _style(read.value), read.value), read.doubt
        )
        for read in ([Reading(parse_literally(tokens), doubt)] if doubt else parse(tokens))
    ]
    for meant in () if doubt else wide_exponents(tokens):
        with suppress(Unreadable):
            tree = parse_literally(meant)
            amounts.append(Reading(Amount(evaluate(tree), "formula", tree), AMBIGUOUS))
    return amounts


def _unsigned(node: Node) -> Node:
    return _unsigned(node.args[0]) if node.op == "neg" else node


def _is_whole(node: Node) -> bool:
    return _unsigned(node).op == "number" and _unsigned(node).number.denominator == 1


def _is_power_of_ten(node: Node) -> bool:
    return node.op == "**" and node.args[0] == number(10) and _is_whole(node.args[1])


def _style(tree: Node) -> Style:
    node = _unsigned(tree)
    if node.op == "number" or _is_power_of_ten(node):
        return "decimal"
    if node.op not in ("*", "/") or _unsigned(node.args[0]).op != "number":
        return "formula"
    if node.op == "*":
        return "decimal" if _is_power_of_ten(node.args[1]) else "formula"
    if node.args[1] == number(100):
        return "fraction"
    return "fraction" if all(map(_is_whole, node.args)) else "formula"

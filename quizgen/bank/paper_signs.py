"""Signs that mean one thing on paper and another in an expression: 20%, 10-20, 1.8*10-5."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from quizgen.language import Message, join_messages

_DECIMAL = r"\d+(?:\.\d+)?"
_SIGNED = rf"[-+]?{_DECIMAL}(?:[eE][-+]?\d+)?"
_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
_PERCENT = re.compile(r"(?<![\w.])(?P<amount>\d*\.?\d+|[^\W\d][\w.]*)(?P<gap> *)%|[)\]] *%")
# A remainder by a negative number is spaced as `7 % -3`. Nobody takes one by `+k`.
_NO_DIVISOR = re.compile(r"\s*(?:$|[+*/,)\]=<>]|(?:if|else|for|and|or)\b)|-|\s+-\s")

_YEAR, _DAY = r"(?!1920|2000|2048)(?:19|20)\d\d", r"(?:[0-2]?\d|3[01])"
_DATE = re.compile(rf"\d+(?:-\d+){{2,}}|{_YEAR}([/.]){_DAY}\1{_DAY}|{_DAY}/{_DAY}/{_YEAR}")
_MONTH = re.compile(rf"{_YEAR}-(?:0?\d|1[0-2])")
_RANGE = re.compile(rf"\[?({_SIGNED}) *(-|--|[~〜–—到至]|\.\.+|to) *({_SIGNED})\]?")
_RATIO = re.compile(rf"({_DECIMAL}) *[:∶] *({_DECIMAL})")
_TOLERANCE = re.compile(rf"({_SIGNED}) *(?:±|\+/?-) *{_DECIMAL}")
_TIMES = r" *[*×xX·] *"
_LOST_MINUS_POWER = re.compile(rf"\[?(?:(-?{_DECIMAL}){_TIMES})?10[-−](\d\d?)(\]|,.*|[*/].*)?")
_LOST_POWER = re.compile(rf"(-?[1-9](?:\.\d+)?){_TIMES}10([2-9]|[1-9]\d)")
_LOST_IN_A_FORMULA = re.compile(r"(?<![\w.])([1-9]\.\d+) *\* *10(-\d\d?)(?![\w.])")
_TEN_TWICE = re.compile(rf"(?<![\w.])({_DECIMAL}) *\* *10[eE]([-+]?\d+)")


def misread_in_a_formula(source: str, text: str) -> str | None:
    """`text` is the question's own. Where it says 20%, the `20%` of `20%(a + b)` is no remainder."""
    if not re.search(r"[%％]|10", source):
        return None
    source = _QUOTED.sub("''", _ordinary(source))
    for sign in _PERCENT.finditer(source):
        amount, after = sign["amount"] or "(…)", source[sign.end() :]
        is_attached = sign[0][-2] != " "
        is_a_share = re.fullmatch(r"[\d.]+", amount) and (
            re.match(r"\s+[^\d\s]", after) or re.search(rf"(?<![\d.]){re.escape(amount)}\\?[%％]", text)
        )
        if _NO_DIVISOR.match(after) or (is_attached and (is_a_share or after.lstrip().startswith("-"))):
            return Message(
                f"`%` takes a remainder, as in `a % b`; for {amount} percent, write `({amount} / 100)`",
                f"`%` 表示取余数，如 `a % b`；百分数 `{amount}%` 请写成 `({amount} / 100)`",
            )
    has_names = re.search("[A-Za-z]", source)
    if power := _TEN_TWICE.search(source) or (has_names and _LOST_IN_A_FORMULA.search(source)):
        return _no_power(power[0], power[1], power[2])
    return None


def misread_as_a_given(written: str) -> str | None:
    """Arithmetic on plain numbers, such as `1/3` or `1 - 0.05`, is welcome where it can mean nothing else."""
    written = _ordinary(written)
    as_text = _as_text(written)
    if _DATE.fullmatch(written):
        return _no_date(written)
    if (ends := _RANGE.fullmatch(written)) and (ends[2] != "-" or float(ends[1]) < float(ends[3])):
        between = f"`{{between: [{ends[1]}, {ends[3]}]}}`"
        may_be_a_power = (ends[1], ends[2]) == ("10", "-")
        return Message(
            f"`{written}` would be calculated, not read as a range; write {between} to draw a number from it"
            + f", or `1e-{ends[3]}` for a power of ten" * may_be_a_power
            + f"; {as_text}",
            f"`{written}` 会被当作算式，而不是范围；要从中取一个数，请写成 {between}"
            + f"；10 的负 {ends[3]} 次方请写成 `1e-{ends[3]}`" * may_be_a_power
            + f"；{as_text.phrase.zh}",
        )
    if (power := _lost_power(written)) and power.is_certain:
        return _no_power(written, power.factor, power.exponent)
    if pair := _RATIO.fullmatch(written) or _TOLERANCE.fullmatch(written):
        number = " / ".join(pair.groups())
        return Message(
            f"`{written}` is not one number; write `{number}` to calculate with it; {as_text}",
            f"`{written}` 不是一个数；要参与计算，请写成 `{number}`；{as_text.phrase.zh}",
        )
    return None


def doubted_as_a_given(written: str) -> str | None:
    """Such as `3*108` or `2024-10`, which may be the arithmetic that they seem."""
    written = _ordinary(written)
    if power := _lost_power(written):
        return _no_power(written, power.factor, power.exponent)
    return _no_date(written) if _MONTH.fullmatch(written) else None


def percentage_as_a_given(name: str, written: str) -> str | None:
    if not (number := re.fullmatch(rf"({_SIGNED}) *%", _ordinary(written))):
        return None
    share = f"{float(number[1]) / 100:.12g}"
    return Message(
        f"`{written}` can't be calculated with; write `{share}`, and print it with `<<100 * {name}>>%`",
        f"`{written}` 不能参与计算；请写成 `{share}`，并在题干中用 `<<100 * {name}>>%` 印出",
    )


def entries_of(written: Any) -> Iterator[str]:
    """Of a list, however deep. A record's fields are never calculated, and are left out."""
    for entry in written if isinstance(written, list) else ():
        yield from [entry] if isinstance(entry, str) else entries_of(entry)


class _Power(NamedTuple):
    factor: str
    exponent: str
    is_certain: bool


def _lost_power(written: str) -> _Power | None:
    """The power of ten that this was, if its exponent has come down in copying."""
    if lost := _LOST_MINUS_POWER.fullmatch(written):
        is_a_difference = lost[2] == "1" or (not lost[1] and (lost[3] or "").startswith(("*", "/")))
        return _Power(lost[1] or "1", f"-{lost[2]}", not is_a_difference)
    if lost := _LOST_POWER.fullmatch(written):
        factor, exponent = lost.groups()
        # 6.02*1023 has a measurement's decimals, and unlike 1.25*1024 it comes to no whole number.
        is_measured = bool(re.search(r"\.\d\d", factor) and Decimal(factor) * int(f"10{exponent}") % 1)
        if is_measured or exponent not in ("24", "80"):
            return _Power(factor, exponent, is_measured and exponent != "80")
    return None


def _as_text(written: str) -> Message:
    return Message(
        f"to print it as it stands, write `{{en: '{written}'}}`",
        f"若要原样印出，请写成 `{{zh: '{written}'}}`",
    )


def _no_date(written: str) -> str:
    lead = Message(
        f"`{written}` would be calculated, not read as a date or a code",
        f"`{written}` 会被当作算式，而不是日期或编号",
    )
    return join_messages([lead, _as_text(written)], "; ", "；")


def _no_power(written: str, factor: str, power: str) -> str:
    return Message(
        f"`{written}` is not {factor} times 10 to the power {power}; write `{factor}e{power}` for that, "
        "or else write its value",
        f"`{written}` 并不是 {factor} 乘 10 的 {power} 次方；科学记数法请写成 `{factor}e{power}`，"
        "否则请直接写出它的值",
    )


def _ordinary(written: str) -> str:
    return unicodedata.normalize("NFKC", written).strip()

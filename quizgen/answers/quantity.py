"""What the kinds that ask for one number have in common."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from quizgen.answers import tolerance
from quizgen.answers.amounts import Amount, read_amount
from quizgen.answers.arithmetic import Value, operate
from quizgen.answers.kind import HEDGED, Kind, Reading, all_right, either, likely, marked
from quizgen.answers.model import Form, Judgement, Key, Verdict
from quizgen.answers.numerals import latex_number, typed_number
from quizgen.answers.printed_units import printed_unit
from quizgen.answers.reasons import AMBIGUOUS, NOT_FINITE, NOT_WORKED_OUT, TOO_COMPLEX, Unreadable
from quizgen.answers.tidy import CACHED_ANSWERS, tidy, unwrapped
from quizgen.answers.tree import to_latex
from quizgen.answers.uncertainty import UNCERTAIN, central_values
from quizgen.answers.units import splits, thing_counted, unit_factors
from quizgen.answers.working import MOST_OFFERED, alternatives, without_printing
from quizgen.language import Language, Phrase

_RANGE = re.compile(r"(?<=[^\s(]) ?(?:~|到|至|和|\bto\b|(?<!dred |sand |lion )\band\b) ?")
_PLUS_OR_MINUS = re.compile(r"±|\+/?-(?= ?[\d.]+$)|正负")
_HEDGE_WORDS = re.compile(r"^(?:either|between|from) |(?:左右|之间)$", re.IGNORECASE)
_RESTATED = re.compile(r"(?P<said>[^()]*[^-+*/^×·x(). ]) ?\(即?(?P<aside>.+)\)")
_ASIDE = Phrase("The brackets may hold a remark or a factor.", "括号里可能是说明，也可能是乘数。")
_AS_ASKED = (Fraction(1),)
_LARGE_SCALES = str.maketrans("萬億", "万亿")
_MOST_PLACES = 16
_THEN_ROUNDED = re.compile(r"(?P<exact>.+)(?:≈|约等于).+")
_ROUNDED_AWAY = Phrase(
    "The right value is given, and then rounded further.", "先给出了正确的值，又做了进一步的近似。"
)
_GOES_ON = re.compile(r"[.．。](\d+) ?(?:[.．。]{2}|[…⋯])\W*$")
_CUT_SHORT = Phrase(
    "The digits are right, and the dots stand for more.", "已写的数字正确，其余以省略号代替。"
)
_ROUNDED_DOWN = re.compile(r"\[[\d(][^\[\]]*/[^\[\]]*[\d)]\]")
_PRECISION = re.compile(
    r"[ ,]*\(?(?:保留.{1,3}位(?:小数|有效数字)|(?:to )?\d ?(?:d\.?p|s\.?f|decimals?(?: places?)?)\.?)\)?$"
)
_PERCENT_IN_WORDS = re.compile(r"^(负?)百分之(.+)")
_PREFIX = Phrase(
    "This is right if the unit or its prefix is read another way.", "若单位或其词头另作理解，则答案正确。"
)
_AS_FRACTION = Phrase(
    "This may be a fraction of 1, but percent was asked.", "题目要求百分数，这里可能写成了小数。"
)


@dataclass(frozen=True)
class Quantity:
    """A number as typed, and what it must be multiplied by to be in the asked unit."""

    readings: tuple[Reading[Amount], ...]
    unit: str
    factors: tuple[Fraction, ...]
    """Several where the unit has more than one meaning, any of which will do."""

    def values(self, amount: Amount) -> list[Value]:
        if self.factors == _AS_ASKED or math.isnan(amount.value):
            return [amount.value]
        return [operate("*", [amount.value, factor]) for factor in self.factors]

    def or_perhaps(self, amount: Amount, factors: tuple[Fraction, ...], doubt: Phrase) -> "Quantity":
        """With far-fetched readings added: the amount times each of these factors, in the asked unit."""
        if math.isnan(amount.value):
            return self
        values = (operate("*", [amount.value, factor / self.factors[0]]) for factor in factors)
        more = (Reading(replace(amount, value=value), doubt) for value in values)
        return replace(self, readings=(*self.readings, *more))

    @property
    def amount(self) -> Amount:
        """By the most literal reading."""
        return self.readings[0].value

    def equals(self, other: "Quantity") -> bool:
        ours, theirs = self.values(self.amount), other.values(other.amount)
        return any(_same(a, b) for a in ours for b in theirs)


def _same(a: Value, b: Value) -> bool:
    return a == b or (float in (type(a), type(b)) and math.isclose(a, b, rel_tol=1e-12))


class QuantityKind(Kind):
    """A kind whose answer is one number. Comparisons are made in the asked unit."""

    style = "calculation"
    is_rounded = is_numeric = True
    decimal_comma = True

    def factors(self, unit: str, asked: str | None) -> tuple[Fraction, ...]:
        """What a typed unit may be worth in the asked one; nothing if it is unknown."""
        return unit_factors(unit, asked)[:1]

    def scale(self, form: Form) -> int | Fraction:
        """The asked unit, in the key's unit."""
        return 1

    def accepts(self, form: Form, key: Key, value: Value) -> bool:
        return tolerance.accepts(form, *self.in_asked_unit(form, key), float(value))

    def is_worked_out(self, form: Form, amount: Amount) -> bool:
        return form.formulas or amount.style == "decimal"

    def is_left_as_formula(self, form: Form, typed: str) -> bool:
        offered = self._if_measured(form, typed) or _read(self, typed, form.unit)
        return not any(self.is_worked_out(form, one.amount) for one in offered)

    def in_asked_unit(self, form: Form, key: Key) -> tuple[float, float | None]:
        scale = self.scale(form)
        if scale == 1:
            return key.value, key.rounded
        return key.value / float(scale), None if key.rounded is None else key.rounded / float(scale)

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        if measured := self._if_measured(form, typed):
            return self._judge_measured(form, key, measured)
        first, *others = offered = _read(self, typed, form.unit)
        if not all(first.equals(other) or self._is_same_rounded(form, key, first, other) for other in others):
            return HEDGED
        quantity = next((one for one in offered if self.is_worked_out(form, one.amount)), first)
        amount, *other_amounts = likely(quantity.readings)
        if math.isnan(amount.value):
            return Judgement(Verdict.WRONG, reason=NOT_FINITE)

        def right_values(amount: Amount) -> list[Value]:
            return [value for value in quantity.values(amount) if self.accepts(form, key, value)]

        if all_right(quantity.readings, lambda amount: bool(right_values(amount))):
            if not self.is_worked_out(form, amount):
                raise Unreadable(NOT_WORKED_OUT)
            return marked(True, self._as_key(form, right_values(amount)[0]))
        self._refuse_if_right_before_rounding(form, key, typed)
        if goes_on := _GOES_ON.search(typed):
            rest = self.in_asked_unit(form, key)[0] - quantity.values(amount)[0]
            if 0 < rest * math.copysign(1, key.value) < 10 ** -len(goes_on[1]):
                raise Unreadable(_CUT_SHORT)
        return marked(False, None if other_amounts else self._as_key(form, quantity.values(amount)[-1]))

    def _if_measured(self, form: Form, typed: str) -> tuple[Quantity, ...]:
        """Beside a count or a bare number, ± can only be a hedge."""
        is_measure = form.kind == "number" and (form.figures or form.unit not in (None, "%"))
        return _measured(self, typed, form.unit) if is_measure else ()

    def _judge_measured(self, form: Form, key: Key, measured: tuple[Quantity, ...]) -> Judgement:
        values = [value for one in measured for read in one.readings for value in one.values(read.value)]
        if any(self.accepts(form, key, value) for value in values):
            raise Unreadable(UNCERTAIN)
        return marked(False, self._as_key(form, values[0]) if len(measured) == 1 else None)

    def _refuse_if_right_before_rounding(self, form: Form, key: Key, typed: str) -> None:
        """`18,496 ≈ 18.5K` gives the answer, and then its size."""
        rounded = _THEN_ROUNDED.fullmatch(tidy(typed))
        try:
            exact = _read(self, rounded["exact"], form.unit) if rounded else ()
        except Unreadable:
            return
        for one in exact:
            is_right = any(self.accepts(form, key, value) for value in one.values(one.amount))
            if is_right and self.is_worked_out(form, one.amount):
                raise Unreadable(_ROUNDED_AWAY)

    def _is_same_rounded(self, form: Form, key: Key, *offered: Quantity) -> bool:
        """`1/3 or 0.333` is one answer, provided that both will do."""
        if sum(one.amount.style == "decimal" for one in offered) != 1:
            return False
        a, b = (float(one.values(one.amount)[0]) for one in offered)
        rounds = any(round(a, places) == b or round(b, places) == a for places in range(1, _MOST_PLACES))
        return rounds and self.accepts(form, key, a) and self.accepts(form, key, b)

    def _as_key(self, form: Form, value: Value) -> int | float:
        value = operate("*", [value, Fraction(self.scale(form))])
        return int(value) if isinstance(value, Fraction) and value.denominator == 1 else float(value)

    def preview(self, form: Form, typed: str, language: Language) -> str | None:
        measured = self._if_measured(form, typed)
        shown = [
            with_unit(to_latex(amount.tree) + r" \pm \ldots" * bool(measured), quantity.unit or form.unit)
            for quantity in measured[:1] or _read(self, typed, form.unit)
            for amount in likely(quantity.readings)
            if not math.isnan(amount.value)
        ]
        return either(shown, language) or None

    def display(self, form: Form, key: Key, language: Language) -> str:
        return with_unit(latex_number(self.in_asked_unit(form, key)[0], form.places, form.figures), form.unit)

    def as_typed(self, form: Form, key: Key) -> str:
        return typed_number(self.in_asked_unit(form, key)[0], form.places, form.figures)

    def precision(self, form: Form) -> Phrase:
        return tolerance.precision(form, form.unit)

    def round_like_student(self, form: Form, value: Any, extra: int) -> Any:
        return tolerance.round_each(form, value, extra, float(self.scale(form)))

    def flaw(self, form: Form, key: Key) -> str | None:
        return tolerance.flaw(form, *self.in_asked_unit(form, key))

    def is_near(self, form: Form, key: Key, other: Any) -> bool:
        if tolerance.is_exact(form):
            return self.accepts(form, key, Fraction(other) / self.scale(form))
        return tolerance.is_near(form, *self.in_asked_unit(form, key), float(other / self.scale(form)))

    def numbers(self, form: Form, key: Key) -> Key:
        return Key(*self.in_asked_unit(form, key))


def with_unit(latex: str, unit: str | None) -> str:
    if unit == "%":
        return rf"${latex}\%$"
    if unit in ("°", "′", "″"):
        return f"${latex}${unit}"
    return f"${latex}$ {printed_unit(unit)}" if unit else f"${latex}$"


def _offered(typed: str) -> list[str]:
    return alternatives(_PRECISION.sub("", without_printing(tidy(typed))))


@lru_cache(maxsize=CACHED_ANSWERS)
def _measured(kind: QuantityKind, typed: str, asked: str | None) -> tuple[Quantity, ...]:
    """The 10.32 of `10.32 ± 0.15`, in each way that it can be read."""
    if not central_values(tidy(typed)):
        return ()
    text, *others = _offered(typed)
    found = []
    for value in () if others else central_values(text):
        with suppress(Unreadable):
            found.append(_quantity(kind, value, asked))
    return tuple(one for one in found if not math.isnan(one.amount.value))


@lru_cache(maxsize=CACHED_ANSWERS)
def _read(kind: QuantityKind, typed: str, asked: str | None) -> tuple[Quantity, ...]:
    """Each quantity that the text offers."""
    texts: list[str] = []
    for offered in _offered(typed):
        for text in _RANGE.split(_HEDGE_WORDS.sub("", offered)):
            texts += dict.fromkeys(_PLUS_OR_MINUS.sub(sign, text) for sign in "+-")
    if len(texts) > MOST_OFFERED:
        raise Unreadable(TOO_COMPLEX)
    return tuple(_restated(kind, text.strip(), asked) for text in dict.fromkeys(texts))


def _restated(kind: QuantityKind, text: str, asked: str | None) -> Quantity:
    """`73728 (3*3*64*128)` says one thing twice, and is not a product."""
    match = _RESTATED.fullmatch(text)
    if not match:
        return _quantity(kind, text, asked)
    if kind.factors(match["aside"], asked) and not re.search(r"\d", match["aside"]):
        return _quantity(kind, f"{match['said']} {match['aside']}", asked)
    try:
        said, again = (_quantity(kind, match[part], asked) for part in ("said", "aside"))
    except Unreadable:
        return _quantity(kind, text, asked)
    if said.equals(again) and match["said"] != match["aside"]:
        return said
    product = _quantity(kind, text, asked)
    return replace(product, readings=(*product.readings, Reading(said.amount, _ASIDE)))


def _quantity(kind: QuantityKind, text: str, asked: str | None) -> Quantity:
    text = text if _ROUNDED_DOWN.fullmatch(text) else unwrapped(text.strip())
    text, asked = text.translate(_LARGE_SCALES), asked and asked.translate(_LARGE_SCALES)
    first, *others = splits(_PERCENT_IN_WORDS.sub(r"\1\2%", text), asked, kind.factors)
    quantity = _in_unit(kind, *first, asked)
    for digits, unit in others:
        with suppress(Unreadable):
            other = _in_unit(kind, digits, unit, asked)
            quantity = quantity.or_perhaps(other.amount, other.factors, AMBIGUOUS)
    return quantity


def _in_unit(kind: QuantityKind, digits: str, unit: str, asked: str | None) -> Quantity:
    readings = read_amount(digits, decimal_comma=kind.decimal_comma)
    if asked == "%" and not unit:
        amount = readings[0].value
        if -1e300 < amount.value < 1e300:
            readings += (Reading(replace(amount, value=amount.value * 100), _AS_FRACTION),)
    # 1亿2500万 names its own scale, so it counts ones even where millions were asked for.
    if not unit and re.search("[万亿]", digits) and (ones := kind.factors(thing_counted(asked), asked)):
        factors, possible = ones, (*ones, *_AS_ASKED)
    else:
        factors, possible = kind.factors(unit, asked), unit_factors(unit, asked)
    # `5 MW` may be a slip for 5 mW, and `12k` in km may be 12,000 km.
    return Quantity(readings, unit, factors).or_perhaps(readings[0].value, possible[1:], _PREFIX)

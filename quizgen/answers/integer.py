"""A count, which is exact and may be left as arithmetic."""

from fractions import Fraction
from typing import Any

from quizgen.answers.arithmetic import Value
from quizgen.answers.model import Form, Key
from quizgen.answers.numerals import whole_number
from quizgen.answers.quantity import QuantityKind
from quizgen.answers.units import count_factor
from quizgen.language import Phrase


class Integer(QuantityKind):
    decimal_comma = False

    def factors(self, unit: str, asked: str | None) -> tuple[Fraction, ...]:
        factor = count_factor(unit, asked)
        return (factor,) if factor else ()

    def accepts(self, form: Form, key: Key, value: Value) -> bool:
        return bool(value == key.value)

    def to_key(self, form: Form, value: Any) -> int:
        return whole_number(value)

    def round_like_student(self, form: Form, value: Any, extra: int) -> Any:
        return value

    def hint(self, form: Form) -> Phrase:
        if form.unit:
            return Phrase(f"A whole number, in {form.unit}", f"一个整数，单位 {form.unit}")
        return Phrase("A whole number", "一个整数")

    def precision(self, form: Form) -> Phrase:
        return Phrase(f"in {form.unit}", f"单位 {form.unit}") if form.unit else Phrase()

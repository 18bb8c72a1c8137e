"""A count, which is exact and may be left as arithmetic."""

from typing import Any

from quizgen.answers.arithmetic import Value
from quizgen.answers.model import Form, Key
from quizgen.answers.numerals import whole_number
from quizgen.answers.printed_units import printed_unit
from quizgen.answers.quantity import QuantityKind
from quizgen.language import Phrase


class Integer(QuantityKind):
    is_rounded = False
    decimal_comma = False

    def accepts(self, form: Form, key: Key, value: Value) -> bool:
        return bool(value == key.value)

    def to_key(self, form: Form, value: Any) -> int:
        return whole_number(value)

    def hint(self, form: Form) -> Phrase:
        if unit := printed_unit(form.unit or ""):
            return Phrase(f"A whole number, in {unit}", f"一个整数，单位 {unit}")
        return Phrase("A whole number", "一个整数")

    def precision(self, form: Form) -> Phrase:
        unit = printed_unit(form.unit or "")
        return Phrase(f"in {unit}", f"单位 {unit}") if unit else Phrase()


KIND = Integer()

"""A real number: exact, or to some decimals or significant figures."""

from typing import Any

from quizgen.answers import tolerance
from quizgen.answers.amounts import Amount
from quizgen.answers.model import Form
from quizgen.answers.numerals import finite_number
from quizgen.answers.quantity import QuantityKind
from quizgen.language import Phrase


def is_worked_out(form: Form, amount: Amount) -> bool:
    """Where rounding is asked for, a formula with the right value may only restate the question."""
    return amount.style != "formula" or (form.formulas and tolerance.is_exact(form))


def real_key(form: Form, value: Any) -> float:
    """A sum that should cancel leaves about 1e-17, which must not count as a key that isn't zero."""
    number = float(finite_number(value))
    return 0.0 if number == 0 or (form.figures is None and abs(number) < tolerance.NOISE) else number


class Number(QuantityKind):
    def is_worked_out(self, form: Form, amount: Amount) -> bool:
        return is_worked_out(form, amount)

    def to_key(self, form: Form, value: Any) -> float:
        return real_key(form, value)

    def hint(self, form: Form) -> Phrase:
        asked = self.precision(form)
        return Phrase(f"A number ({asked.en})", f"一个数（{asked.zh}）")


KIND = Number()

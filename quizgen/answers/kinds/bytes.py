"""An amount of memory. The key is in bytes, whatever unit the paper asks in."""

import math
from dataclasses import replace
from fractions import Fraction
from typing import Any

from quizgen.answers import tolerance
from quizgen.answers.arithmetic import Value
from quizgen.answers.model import Form, Key
from quizgen.answers.numerals import finite_number
from quizgen.answers.quantity import QuantityKind
from quizgen.answers.units import memory_sizes
from quizgen.language import Language, Message, Phrase


def _asked_sizes(asked: str | None) -> tuple[Fraction, ...]:
    sizes = memory_sizes(asked or "B")
    if not sizes:
        raise ValueError(
            Message(
                f"`{asked}` is not a unit of memory; use B, KB, MB, GB, KiB, MiB or GiB",
                f"`{asked}` 不是存储单位；请用 B、KB、MB、GB、KiB、MiB 或 GiB",
            )
        )
    return sizes


class Bytes(QuantityKind):
    def factors(self, unit: str, asked: str | None) -> tuple[Fraction, ...]:
        if not unit:
            return (Fraction(1),)
        asked_size, *binary_meaning = _asked_sizes(asked)
        # A paper that asks in MB defines it as decimal.
        sizes = memory_sizes(unit)[: 1 if binary_meaning else 2]
        return tuple(size / asked_size for size in sizes)

    def scale(self, form: Form) -> Fraction:
        return _asked_sizes(form.unit)[0]

    def accepts(self, form: Form, key: Key, value: Value) -> bool:
        if tolerance.is_exact(form):  # One byte in a gigabyte counts.
            return math.isclose(value, self.in_asked_unit(form, key)[0], rel_tol=1e-13)
        return super().accepts(form, key, value)

    def to_key(self, form: Form, value: Any) -> int | float:
        _asked_sizes(form.unit)
        size = finite_number(value)
        return int(size) if size == int(size) else size

    def display(self, form: Form, key: Key, language: Language) -> str:
        return super().display(
            replace(form, unit=form.unit or Phrase("bytes", "字节")[language]), key, language
        )

    def precision(self, form: Form) -> Phrase:
        english, chinese = (tolerance.precision(form, form.unit or unit) for unit in ("bytes", "字节"))
        return Phrase(english.en, chinese.zh)

    def hint(self, form: Form) -> Phrase:
        asked = self.precision(form)
        return Phrase(f"An amount of memory ({asked.en})", f"存储量（{asked.zh}）")


KIND = Bytes()

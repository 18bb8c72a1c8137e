"""Values as LaTeX."""

import math
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np

from quizgen.answers import format_number
from quizgen.bank.show import Spelt
from quizgen.engine import symbolic
from quizgen.exam.precision import Precision
from quizgen.language import Language, Message, Phrase

_MOST_FIGURES_GIVEN = 8
_MOST_FIGURES_WORKED = 6
_MOST_FIGURES_OF_A_CONSTANT = 10
_FEWEST_FIGURES = 4
_SMALLEST_PLAIN, _LARGEST_PLAIN = 1e-5, 1e12
_SMALLEST_PLAIN_GIVEN = 1e-4
_COUNTABLE = 1e15
# After these a minus sign can't be read as a subtraction, so it needs no brackets.
_OPENS_A_TERM = re.compile(
    r"(^|[$(\[{=,;:&<>^_|]|\\\\|\\[,; !]|\\begin\{\w+\}|\\text\{[^}]*\}"
    r"|\\(approx|[lg]eq?|neq?|to|in|q?quad|lfloor|lceil|[lL]eftarrow|[rR]ightarrow|gets|mapsto))\s*$"
)
_RAISES = re.compile(r"\s*\^")
_DIVIDES = re.compile(r"(/|\\div)\s*$")
_ADDS = re.compile(r"\+\s*$")
_MULTIPLIES_NEXT = re.compile(r"\s*(\\cdot|\\times|\\odot|/|\()")


@dataclass(frozen=True)
class Notation:
    language: Language
    places: int | None
    """The decimals that working is shown to. None in a question's own text, which shows only exact values."""
    figures: int = 0
    """The figures that working is shown to, where it takes a power of ten."""
    noise: float = 0
    """Anything smaller is what floats leave of a difference that is really 0."""
    precision: Precision | None = None
    """Of the given that is being printed, if one is."""

    def in_formula(self, value: Any, before: str, after: str) -> str:
        """The value as it must be written between these two pieces of LaTeX."""
        if isinstance(value, Spelt):
            spelt = self._spelt(value, before, after)
            return f"{{{spelt}}}" if before.rstrip().endswith(("^", "_")) else f" {spelt} "
        if isinstance(value, str | Phrase):
            return value if isinstance(value, str) else value[self.language]
        latex = self.latex(value)
        if _needs_brackets(value, latex, before[-40:], after):
            return rf"\left({latex}\right)" if symbolic.is_symbolic(value) else f"({latex})"
        return f"{{{latex}}}"

    def latex(self, value: Any) -> str:
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, int | float) and not isinstance(value, bool):
            return self.number(value)
        if isinstance(value, Spelt | str | Phrase):
            return self.in_formula(value, "", "").strip()
        if symbolic.is_symbolic(value):
            return symbolic.to_latex(value)
        if isinstance(value, tuple):
            return r" \times ".join(map(self.latex, value))
        if isinstance(value, np.ndarray | list | range):
            return self._array(np.asarray(value, dtype=object))
        raise TypeError(
            Message(f"{value!r:.60} can't be printed in a formula", f"{value!r:.60} 不能印在公式中")
        )

    def number(self, value: float) -> str:
        if self.precision and (digits := self.precision.digits(value)) is not None:
            return _written(digits)
        if abs(value) <= self.noise:
            return "0"
        if math.isinf(value):
            return r"\infty" if value > 0 else r"-\infty"
        smallest = _SMALLEST_PLAIN_GIVEN if self.precision else _SMALLEST_PLAIN
        is_plain = smallest <= abs(value) < _LARGEST_PLAIN
        if isinstance(value, int) or (is_plain and abs(value - round(value)) < 1e-13 * max(1, abs(value))):
            return _grouped(str(round(value)))
        mantissa, exponent = f"{value:.11e}".split("e")
        figures = len(mantissa.strip("-").rstrip("0")) - 1
        if not is_plain:
            return self._extreme(value, figures)
        if self.places is None and figures > _MOST_FIGURES_GIVEN:
            raise _inexact(value)
        if self.places is not None and figures > max(_MOST_FIGURES_WORKED, int(exponent) + 3):
            figures = max(self.places + int(exponent) + 1, _FEWEST_FIGURES)
        return _grouped(format_number(value, max(figures - int(exponent) - 1, 0)))

    def _extreme(self, value: float, figures: int) -> str:
        """A number too small or too large to be read without a power of ten."""
        if _LARGEST_PLAIN <= abs(value) < _COUNTABLE and value % 1 == 0 and figures > _MOST_FIGURES_WORKED:
            return _grouped(str(round(value)))
        if self.places is None and figures > _MOST_FIGURES_OF_A_CONSTANT:
            raise _inexact(value)
        is_exact = self.places is None or self.precision or figures <= _MOST_FIGURES_WORKED
        shown = figures if is_exact else max(self.figures, _FEWEST_FIGURES)
        return _with_power(Decimal(format_number(value, figures=shown)), shown)

    def _array(self, array: Any) -> str:
        if array.ndim == 0:
            return self.latex(array.item())
        if array.ndim == 1:
            return "(" + r",\ ".join(map(self.latex, array)) + ")"
        if array.ndim == 2:
            rows = r" \\ ".join(" & ".join(map(self.latex, row)) for row in array)
            return rf"\begin{{bmatrix}} {rows} \end{{bmatrix}}"
        return r",\ ".join(map(self._array, array))

    def _spelt(self, value: Spelt, before: str, after: str) -> str:
        written = ""
        for piece, following in zip(value.pieces, [*value.pieces[1:], after], strict=False):
            following = following if isinstance(following, str) else ""
            if isinstance(piece, str) and len(value.pieces) == 1:  # a number from `show.fixed`
                return f"({piece})" if _needs_brackets(None, piece, before[-40:], after) else f"{{{piece}}}"
            written += self.in_formula(piece, before + written, following)
        return written


def _inexact(value: float) -> ValueError:
    return ValueError(
        Message(
            f"{value} can't be printed exactly; round it where it is drawn",
            f"{value} 无法精确印出；请在 `given` 中先用 `round` 舍入",
        )
    )


def _needs_brackets(value: Any, latex: str, before: str, after: str) -> bool:
    if latex.startswith("-") and (_RAISES.match(after) or not _OPENS_A_TERM.search(before)):
        return True
    if getattr(value, "is_Add", False):
        binds_after = _RAISES.match(after) or _MULTIPLIES_NEXT.match(after)
        return bool(binds_after) or not (_OPENS_A_TERM.search(before) or _ADDS.search(before))
    is_compound = "10^" in latex if isinstance(value, float) else bool(getattr(value, "args", ()))
    return is_compound and bool(_RAISES.match(after) or _DIVIDES.search(before))


def _written(digits: Decimal) -> str:
    """With all its zeros. Those of 3.00e8 would be lost among the others without the power of ten."""
    ends_before_the_point = int(digits.as_tuple().exponent) > 0
    if not digits or (
        not ends_before_the_point and _SMALLEST_PLAIN_GIVEN <= abs(float(digits)) < _LARGEST_PLAIN
    ):
        return _grouped(f"{digits:zf}")
    return _with_power(digits, len(digits.as_tuple().digits))


def _with_power(number: Decimal, figures: int) -> str:
    power = number.adjusted()
    return rf"{number.scaleb(-power):.{figures - 1}f} \times 10^{{{power}}}".removeprefix(r"1 \times ")


def _grouped(number: str) -> str:
    whole, point, decimals = number.partition(".")
    return f"{int(whole):,}".replace(",", r"\,") + point + decimals if len(whole.lstrip("-")) > 4 else number

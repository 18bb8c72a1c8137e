"""How close to the key a number must be, and which keys are fair to ask for."""

from typing import Any

import numpy as np

from quizgen.answers.model import Form
from quizgen.answers.numerals import format_number, magnitude
from quizgen.answers.printed_units import printed_unit
from quizgen.language import Message, Phrase

_SLACK_UNITS = 1.5
_NEAR_UNITS = 3
_RELATIVE_CAP = 0.05
_EXACT = 1e-9
_FIGURES_IN_WORKING = 3
_MOST_EXACT_PLACES = 6
_MOST_DIGITS = 12
_AS_A_PERCENTAGE = Message("; if it is a share of 1, multiply it by 100", "；如果算出的是比例，请乘以 100")
_FLOAT_DIGITS = 17
NOISE = 1e-12


def is_exact(form: Form) -> bool:
    return form.places is None and form.figures is None


def _places(form: Form, key: float) -> int | None:
    """The last decimal place asked for. Zero has no figures, so there it must be met exactly."""
    if form.places is not None or form.figures is None or key == 0:
        return form.places
    return form.figures - 1 - magnitude(key)


def _within(answer: float, low: float, high: float, step: float) -> bool:
    # The edges belong to the interval, whichever way floating point has rounded them.
    margin = 1e-9 * step + 1e-15 * abs(answer)
    return low - margin <= answer <= high + margin


def _interval(key: float, rounded: float | None, unit: float) -> tuple[float, float]:
    other = key if rounded is None else rounded
    slack, cap = _SLACK_UNITS * unit, _RELATIVE_CAP * abs(key)
    return max(min(key, other) - slack, key - cap), min(max(key, other) + slack, key + cap)


def accepts(form: Form, key: float, rounded: float | None, answer: float) -> bool:
    places = _places(form, key)
    if places is None:
        return abs(answer - key) <= _EXACT * abs(key)
    unit = 10.0**-places
    if _within(answer, *_interval(key, rounded, unit), min(unit, abs(key))):
        return True
    if abs(answer - key) > unit:
        return False
    for written in range(places, places + _FLOAT_DIGITS):
        if round(answer, written) == answer:
            half = 10.0**-written / 2
            return _within(answer, key - half, key + half, half)
    return False


def accepted_spans(form: Form, key: float, rounded: float | None) -> list[tuple[float, float]]:
    """What `accepts` takes, as intervals. The key, rightly rounded, may lie just outside the main one."""
    places = _places(form, key)
    if places is None:
        return [(key, key)]
    unit = 10.0**-places
    low, high = _interval(key, rounded, unit)
    nearest = sorted({round(key + side * unit / 2, places) for side in (-1, 1)})
    outside = (x for x in nearest if accepts(form, key, rounded, x) and not _within(x, low, high, unit))
    return [(low, high), *((x, x) for x in outside)]


def is_near(form: Form, key: float, rounded: float | None, other: float) -> bool:
    places = _places(form, key)
    if places is None:
        return accepts(form, key, None, other)
    unit = 10.0**-places
    low, high = _interval(key, rounded, unit)
    # To 2 figures, 9.96 and 10.45 are many of the key's units apart, and yet both print as 10.
    prints_alike = form.figures is not None and f"{key:.{form.figures}g}" == f"{other:.{form.figures}g}"
    return prints_alike or _within(other, low - _NEAR_UNITS * unit, high + _NEAR_UNITS * unit, unit)


def round_each(form: Form, value: Any, extra: int, unit: float = 1.0) -> Any:
    """A number, or each number of an array, as a student would write it down in their working."""
    if isinstance(value, int | float):
        return _round(form, value / unit, extra) * unit
    array = np.asarray(value, dtype=float)
    entries = [round_each(form, entry, extra, unit) for entry in array.ravel().tolist()]
    return np.reshape(entries, array.shape)[()]


def _round(form: Form, value: float, extra: int) -> float:
    places = _places(form, value) if abs(value) < float("inf") else None
    if places is None or value == 0:
        return value
    return float(format_number(value, max(places + extra, _FIGURES_IN_WORKING - 1 - magnitude(value))))


def flaw(form: Form, key: float, rounded: float | None) -> str | None:
    shown = format_number(key, form.places, form.figures)
    digits = shown.lstrip("-0.").replace(".", "")
    if is_exact(form):
        shown = format_number(key, _MOST_EXACT_PLACES)
        if abs(float(shown) - key) > NOISE * abs(key):
            return Message(
                f"the exact key {key} can't be written in {_MOST_EXACT_PLACES} decimals",
                f"精确答案 {key} 无法用 {_MOST_EXACT_PLACES} 位以内的小数写出",
            )
        digits = shown.replace(".", "").strip("-0")
    elif key != 0 and len(digits) < 2:
        return Message(
            f"the key {key:.3g} would show as {shown}, with under 2 significant digits",
            f"答案 {key:.3g} 会显示为 {shown}，不足 2 位有效数字",
        ) + (_AS_A_PERCENTAGE if form.unit == "%" and abs(key) < 1 else "")
    elif rounded is not None and abs(rounded - key) > _RELATIVE_CAP * abs(key) + NOISE * (key == 0):
        return Message(
            f"rounding at each step gives {rounded:.6g}, over 5% from the key {key:.6g}",
            f"逐步舍入得到 {rounded:.6g}，与答案 {key:.6g} 相差超过 5%",
        )
    if form.figures is None and len(digits) > _MOST_DIGITS:
        return Message(
            f"the key {shown} takes over {_MOST_DIGITS} digits to write",
            f"答案 {shown} 超过 {_MOST_DIGITS} 位数字",
        )
    return None


def precision(form: Form, unit: str | None) -> Phrase:
    if form.places == 0:
        asked = Phrase("nearest whole number", "四舍五入到整数")
    elif form.places is not None:
        asked = Phrase(f"{form.places} decimal{'s' * (form.places > 1)}", f"保留 {form.places} 位小数")
    elif form.figures is not None:
        plural = "s" * (form.figures > 1)
        asked = Phrase(f"{form.figures} significant figure{plural}", f"保留 {form.figures} 位有效数字")
    else:
        asked = Phrase("exact", "精确值")
    unit = unit and printed_unit(unit)
    return Phrase(f"in {unit}, {asked.en}", f"单位 {unit}，{asked.zh}") if unit else asked

"""Mistakes that no template has to name: the general ones, and a pool's misjudged statements."""

import math
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from quizgen import answers
from quizgen.answers import Form, Key
from quizgen.answers.tidy import tidy
from quizgen.bank import Mistake, Template
from quizgen.exam.model import Part
from quizgen.grading.judging import matches
from quizgen.language import Phrase

SIGN, TRANSPOSED, POWER_OF_TEN, ROUNDED_EARLY = "sign", "transposed", "power-of-ten", "rounded-too-early"
TOO_FEW_DIGITS = "too-few-digits"
_DECIMAL = re.compile(r"\d+\.\d+")
_ROUNDING_REACH = 0.25
"""How far from the key, relatively, an answer can be and still be blamed on rounding."""


def _mistake(did: Phrase, why: Phrase) -> Mistake:
    return Mistake.model_construct(did=did, why=why, credit=0)


GENERAL_MISTAKES = {
    SIGN: _mistake(
        Phrase("got the sign wrong", "正负号弄反了"),
        Phrase("The size is right. Check each minus sign.", "绝对值是对的，请逐步检查负号。"),
    ),
    TRANSPOSED: _mistake(
        Phrase("transposed the matrix", "把矩阵写成了转置"),
        Phrase("The entries are right, with rows and columns swapped.", "各元素是对的，但行与列互换了。"),
    ),
    POWER_OF_TEN: _mistake(
        Phrase("slipped by a power of ten", "差了 10 的整数次幂"),
        Phrase(
            "The digits are right. Check the decimal point and the unit.",
            "有效数字是对的，请检查小数点和单位。",
        ),
    ),
    ROUNDED_EARLY: _mistake(
        Phrase("rounded too early", "过早地四舍五入"),
        Phrase(
            "Keep two extra decimals while working, and round once, to the precision asked for.",
            "中间结果应多保留两位小数，最后再按要求的精度取舍。",
        ),
    ),
    TOO_FEW_DIGITS: _mistake(
        Phrase("gave too few digits", "保留的位数不够"),
        Phrase(
            "The value is right as far as it goes. Give as many decimals or figures as are asked for.",
            "已写出的数字是对的，请按题目要求保留小数位数或有效数字。",
        ),
    ),
}


def general_mistake(
    part: Part, key: Key, typed: str, value: Any, rounded_early: Callable[[int], Key | None]
) -> str:
    """The ID of the general mistake that explains a wrong answer, if one does."""
    if value is None or part.options:
        return ""
    if part.form.kind == "expression":
        return SIGN if answers.is_near(part.form, key, f"-({value})") else ""
    if not answers.kind_of(part.form.kind).is_numeric:
        return ""
    if np.ndim(key.value) == 2 and matches(part, _changed(key, np.transpose), typed):
        return TRANSPOSED
    if np.shape(value) != np.shape(key.value):
        return ""
    if matches(part, _changed(key, np.negative), typed):
        return SIGN
    if _is_off_by_tens(part, key, typed, value):
        return POWER_OF_TEN
    return _rounding_mistake(part, key, typed, value, rounded_early)


def _rounding_mistake(
    part: Part, key: Key, typed: str, value: Any, rounded_early: Callable[[int], Key | None]
) -> str:
    if not _is_within_rounding(part, key, value):
        return ""
    if _is_key_rounded_further(part.form, key, value):
        return ROUNDED_EARLY if _is_padded(part.form, typed, value) else TOO_FEW_DIGITS
    if part.form.places is None and part.form.figures is None:
        return ""
    early = filter(None, map(rounded_early, (3, 2, 1)))
    return ROUNDED_EARLY if any(matches(part, other, typed) for other in early) else ""


def _changed(key: Key, change: Callable[[Any], Any]) -> Key:
    def changed(value: Any) -> Any:
        return None if value is None else np.asarray(change(np.array(value, dtype=object))).tolist()

    return Key(changed(key.value), changed(key.rounded))


def _is_off_by_tens(part: Part, key: Key, typed: str, value: Any) -> bool:
    ours, true = (float(np.abs(np.array(entries, dtype=float)).max()) for entries in (value, key.value))
    if not (0 < ours < math.inf and true > 0):
        return False
    power = round(math.log10(ours) - math.log10(true))
    if not 0 < abs(power) <= 12:
        return False
    if power < 0:
        return matches(part, _changed(key, lambda entries: entries / 10**-power), typed)
    # Scaled up, the key would need digits that a student who moved the point never wrote.
    scaled_back = _changed(Key(value), lambda entries: entries / 10**power)
    if part.form.kind == "integer":
        return bool(scaled_back.value == key.value)
    return matches(part, key, answers.as_typed(part.form, scaled_back))


def _is_within_rounding(part: Part, key: Key, value: Any) -> bool:
    true = np.array(key.value, dtype=float)
    error = np.abs(np.array(value, dtype=float) - true).max()
    return part.form.kind != "integer" and bool(error <= _ROUNDING_REACH * np.abs(true).max())


def _is_key_rounded_further(form: Form, key: Key, value: Any) -> bool:
    true = np.array(key.value, dtype=float)
    size = np.abs(true).max()
    if form.kind == "bytes" or size == 0:
        return False
    asked = form.places or 0 if form.figures is None else form.figures - 1 - math.floor(math.log10(size))
    fewest = max(asked - 3, 0 if form.figures is None else asked - form.figures + 1)
    return any(np.allclose(np.round(true, places), value, 1e-9, 0) for places in range(fewest, asked))


def _is_padded(form: Form, typed: str, value: Any) -> bool:
    """`35.0` for 35.3 has all the digits asked for, so they were lost on the way."""
    in_full = _DECIMAL.findall(answers.as_typed(form, Key(value)))
    return bool(in_full) and all(numeral in tidy(typed) for numeral in in_full)


def misjudged_statement(template: Template, part: Part, value: Any) -> tuple[str, Mistake] | None:
    """The first statement of a pool that a wrong answer chose, or failing that, left out."""
    if value is None:
        return None
    if part.statement:
        name = part.statement
    else:
        right = min((set(key.value) for key in part.keys), key=lambda ticks: len(ticks ^ set(value)))
        letters = [letter for letter in value if letter not in right] or sorted(right - set(value))
        name = part.lettered[letters[0]].value
    statement = template.statements[name]
    says = Phrase(statement.says["en"].strip().rstrip("."), statement.says["zh"].strip().rstrip("。"))
    if name in template.myths:
        did = Phrase(f"took “{says.en}” to be true", f"误以为“{says.zh}”是对的")
    else:
        did = Phrase(f"took “{says.en}” to be false", f"误以为“{says.zh}”是错的")
    return name, _mistake(did, statement.why)

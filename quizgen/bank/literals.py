"""What a given's plain values mean: numbers, words, lists, records, or expressions of earlier givens."""

import re
from collections.abc import Collection
from typing import Any

import numpy as np

from quizgen.bank.expressions import ExpressionError, compile_expression
from quizgen.bank.functions import CONSTANTS
from quizgen.engine.record import Record
from quizgen.errors import did_you_mean
from quizgen.language import Phrase

NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?")


def is_expression(written: Any, known: Collection[str], *, in_a_list: bool) -> bool:
    """Alone, anything but a plain word is an expression. In a list, only what uses known names is."""
    if not isinstance(written, str) or NUMBER.fullmatch(written):
        return False
    if written.isidentifier() and written not in known and written not in CONSTANTS:
        return not in_a_list and bool(did_you_mean(written, known))
    if not in_a_list:
        return True
    try:
        return compile_expression(written).names <= {*known, *CONSTANTS}
    except ExpressionError:
        return False


def literal(written: Any) -> Any:
    if isinstance(written, dict):
        if written and written.keys() <= {"en", "zh"}:
            return Phrase(**{language: str(text) for language, text in written.items()})
        return Record(**{name: literal(value) for name, value in written.items()})
    if isinstance(written, list):
        return packed([literal(entry) for entry in written])
    if NUMBER.fullmatch(written):
        return int(written) if written.lstrip("+-").isdecimal() else float(written)
    return {"true": True, "false": False}.get(written, written)


def packed(entries: list[Any]) -> Any:
    """An array, if the entries are numbers or arrays of one shape."""
    are_numeric = all(type(entry) in (int, float, np.ndarray) for entry in entries)
    return np.array(entries) if are_numeric and len(set(map(np.shape, entries))) == 1 else entries

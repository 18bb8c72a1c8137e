"""Arithmetic for a bank's expressions. It comes out as on paper, and refuses too large a result."""

import ast
import math
import operator
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np

from quizgen.bank.series import Series
from quizgen.engine.limits import MAX_ENTRIES
from quizgen.engine.record import Record, measured
from quizgen.engine.values import NOISE, cancelled, cas, is_float, is_symbolic, product
from quizgen.language import Message

_MAX_BITS = 1024
_MAX_TERMS = 1000
_EXACT_IN_A_FLOAT = 2**53
_TOO_MANY = Message(
    f"the result would have more than {MAX_ENTRIES:,} entries", f"结果将超过 {MAX_ENTRIES:,} 个元素"
)
_SINGLE = frozenset([float, str, bool, type(None)])
_NUMBERS = frozenset([int, float])

Binary = Callable[[Any, Any], Any]


def size_of(value: Any) -> int:
    """How many entries a value holds. Raises if it is past the limits."""
    if type(value) in _SINGLE:
        return 1
    if isinstance(value, int):
        if value.bit_length() > _MAX_BITS:
            raise OverflowError(Message("the number is too large", "数值过大"))
        return 1
    if isinstance(value, np.ndarray):
        size = value.size
    elif isinstance(value, Record):
        return measured(value, size_of)
    elif isinstance(value, list | tuple):
        size = 1
        for entry in value:
            size += size_of(entry)
            if size > 2 * MAX_ENTRIES:
                raise OverflowError(_TOO_MANY)
        return size
    elif isinstance(value, complex):
        raise ValueError(Message("the result is not a real number", "结果不是实数"))
    else:
        size = _terms_in(value) if is_symbolic(value) else 1
    return _within_limit(size)


def _within_limit(size: int) -> int:
    if size > MAX_ENTRIES:
        raise OverflowError(_TOO_MANY)
    return size


@lru_cache(maxsize=4096)
def _terms_in(formula: Any) -> int:
    from sympy import preorder_traversal

    terms = list(islice(preorder_traversal(formula), _MAX_TERMS))
    if len(terms) == _MAX_TERMS:
        raise OverflowError(Message("the formula is too long", "公式过长"))
    return sum(size_of([term.p, term.q]) if getattr(term, "is_Rational", False) else 1 for term in terms)


def as_operand(value: Any) -> Any:
    """Lists and series calculate as arrays do. Text doesn't calculate at all."""
    if isinstance(value, int | float | np.ndarray) or is_symbolic(value):
        return value
    if isinstance(value, list | tuple | range | Series):
        array = np.array(list(value))
        if array.dtype.kind in "biuf":
            return array
    raise TypeError(Message(f"can't calculate with {value!r:.60}", f"{value!r:.60} 不是数，不能参与计算"))


def _arithmetic(operate: Binary) -> Binary:
    def apply(left: Any, right: Any) -> Any:
        if type(left) in _NUMBERS and type(right) in _NUMBERS:
            return operate(left, right)
        left, right = as_operand(left), as_operand(right)
        if isinstance(left, np.ndarray) or isinstance(right, np.ndarray):
            return _on_arrays(operate, left, right)
        if is_symbolic(left) or is_symbolic(right):
            left, right = _exact(left), _exact(right)
        return operate(left, right)

    return apply


def _exact(value: Any) -> Any:
    """Keeps `1/2 * x` from becoming `0.5 * x`."""
    return cas().as_written(value) if isinstance(value, float) else value


def _on_arrays(operate: Binary, left: Any, right: Any) -> Any:
    """Works in floats, because NumPy's integers overflow in silence, and returns to integers where exact."""
    left, right = np.asanyarray(left), np.asanyarray(right)
    if operate is not _matrix_product:
        _within_limit(np.broadcast(left, right).size)
    were_whole = left.dtype.kind in "biu" and right.dtype.kind in "biu"
    result = (_ON_WHOLES.get(operate, operate) if were_whole else operate)(
        left.astype(float), right.astype(float)
    )
    if were_whole and operate is not operator.truediv:
        is_whole = (np.abs(result) < _EXACT_IN_A_FLOAT) & (result == np.round(result))
        return result.astype(int) if is_whole.all() else result
    return result


def _add(left: Any, right: Any) -> Any:
    return cancelled(left + right, left)


def _subtract(left: Any, right: Any) -> Any:
    return cancelled(left - right, left)


def _matrix_product(left: Any, right: Any) -> Any:
    if any(not is_symbolic(side) and np.ndim(side) == 0 for side in (left, right)):
        raise TypeError(
            Message(
                "`@` takes two matrices or vectors; write `*` for a number",
                "`@` 用于两个矩阵或向量相乘；与数相乘请用 `*`",
            )
        )
    return left @ right if is_symbolic(left) else product(left, right)


def _floor_divide(left: Any, right: Any) -> Any:
    """0.3 // 0.1 is 3."""
    if not (is_float(left) or is_float(right)):
        return left // right
    quotient = left / right
    nearest = np.round(quotient)
    return np.floor(nearest + cancelled(quotient - nearest, nearest))


def _remainder(left: Any, right: Any) -> Any:
    if not (is_float(left) or is_float(right)):
        return left % right
    return _subtract(left, right * _floor_divide(left, right))


# Whole numbers carry no noise, even when they are held in floats.
_ON_WHOLES: dict[Binary, Binary] = {
    _add: operator.add,
    _subtract: operator.sub,
    _floor_divide: operator.floordiv,
    _remainder: operator.mod,
}


def _power(base: Any, exponent: Any) -> Any:
    is_exact = isinstance(base, int) or is_symbolic(base)
    is_a_number = isinstance(exponent, int) or getattr(exponent, "is_number", False)
    if is_exact and is_a_number and abs(exponent) > _MAX_BITS and base not in (-1, 0, 1):
        raise OverflowError(Message("the number is too large", "数值过大"))
    return base**exponent


def _comparison(compare: Binary) -> Binary:
    def apply(left: Any, right: Any) -> Any:
        if isinstance(left, np.ndarray | Series) or isinstance(right, np.ndarray | Series):
            left, right = as_operand(left), as_operand(right)
            _within_limit(np.broadcast(left, right).size)
        if (is_float(left) or is_float(right)) and _is_numeric(left) and _is_numeric(right):
            right = _same_if_close(left, right)
        return compare(left, right)

    return apply


def _is_numeric(value: Any) -> bool:
    return (
        is_float(value) or isinstance(value, int) or (isinstance(value, np.ndarray) and value.dtype != object)
    )


def _same_if_close(left: Any, right: Any) -> Any:
    """`right`, but `left` where only noise parts them, so that 0.1 + 0.2 <= 0.3."""
    if not (isinstance(left, np.ndarray) or isinstance(right, np.ndarray)):
        return left if math.isclose(left, right, rel_tol=NOISE) else right
    return np.where(np.isclose(left, right, rtol=NOISE, atol=0), left, right)


BINARY: dict[type[ast.AST], Binary] = {
    ast.Add: _arithmetic(_add),
    ast.Sub: _arithmetic(_subtract),
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(operator.truediv),
    ast.FloorDiv: _arithmetic(_floor_divide),
    ast.Mod: _arithmetic(_remainder),
    ast.Pow: _arithmetic(_power),
    ast.MatMult: _arithmetic(_matrix_product),
    ast.Eq: _comparison(operator.eq),
    ast.NotEq: _comparison(operator.ne),
    ast.Lt: _comparison(operator.lt),
    ast.LtE: _comparison(operator.le),
    ast.Gt: _comparison(operator.gt),
    ast.GtE: _comparison(operator.ge),
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
UNARY: dict[type[ast.AST], Callable[[Any], Any]] = {
    ast.USub: lambda value: -as_operand(value),
    ast.UAdd: as_operand,
    ast.Not: operator.not_,
}


def subscript(value: Any, index: Any) -> Any:
    if isinstance(value, Series):
        return value.at(operator.index(index))
    if not isinstance(value, np.ndarray | list | tuple | range):
        raise TypeError(
            Message(f"{value!r:.60} has no entries to pick from", f"{value!r:.60} 不是列表，不能取下标")
        )
    if isinstance(value, np.ndarray):
        pickers = index if isinstance(index, tuple) else (index,)
        picked = math.prod([np.size(picker) for picker in pickers if not isinstance(picker, int | slice)])
        _within_limit(picked * value.size // 100)
    return value[index]


def attribute(value: Any, name: str) -> Any:
    if isinstance(value, Record):
        return getattr(value, name)
    if name == "T":
        return as_operand(value).T
    raise TypeError(
        Message(
            f"`.{name}` needs a record; only `.T` works on other values",
            f"只有记录才有 `.{name}`；其他的值只能用 `.T`",
        )
    )

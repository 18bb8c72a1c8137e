"""What may enter and leave the engine.

A parameter's annotation names its converter and `checked` applies it, so that the formulas hold only
mathematics. A subclass of ndarray is never unwrapped: it is how a caller watches or rounds each step.
"""

import functools
import inspect
import itertools
import math
import sys
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Annotated, Any

import numpy as np

from quizgen.engine.limits import MAX_ENTRIES, MAX_SYMBOLIC_ENTRIES, check_digits, check_entries, check_shape
from quizgen.engine.record import Record, fields_of

_MAX_WORK = 100 * MAX_ENTRIES
NOISE = 1e-12
"""Floats that differ by less than this share of their size stand for one number."""


def is_symbolic(value: Any) -> bool:
    """Whether this is a SymPy value."""
    kind: type = type(value)
    return _is_of_sympy(kind)


@functools.cache
def _is_of_sympy(kind: type) -> bool:
    """No class can be before SymPy is loaded."""
    return issubclass(kind, getattr(sys.modules.get("sympy"), "Basic", ()))


def holds_symbols(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.dtype == object and any(map(is_symbolic, value.flat))
    return is_symbolic(value)


def cas() -> ModuleType:
    """The SymPy side of the engine, loaded on first use."""
    from quizgen.engine import computer_algebra

    return computer_algebra


def like(result: Any, *sources: Any) -> Any:
    """Give back the ndarray subclass of a source, after a NumPy call that dropped it."""
    for source in sources:
        if isinstance(source, np.ndarray) and type(source) is not np.ndarray:
            return source.__array_wrap__(np.asanyarray(result), None, False)
    return result


def to_items(values: Any) -> list[Any]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise ValueError(f"expected a list, but got {values!r}")
    items = list(itertools.islice(values, MAX_ENTRIES + 1))
    check_entries(len(items))
    return [item.item() if isinstance(item, np.generic) else item for item in items]


def _nested(value: Any, leaves: list[Any], visits: list[int]) -> Any:
    visits[0] += value.size if isinstance(value, np.ndarray) else 1
    check_entries(visits[0] // 4)  # lists that share their rows can be far larger than they look
    if isinstance(value, int | float | np.ndarray | np.number | np.bool_) or is_symbolic(value):
        leaves.append(value)
        return value
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise ValueError(f"expected numbers, but got {value!r}")
    return [_nested(item, leaves, visits) for item in to_items(value)]


def to_tensor(value: Any) -> Any:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, int | float) or is_symbolic(value):
        return value
    if isinstance(value, np.ndarray):
        if value.dtype.kind in "biuf":
            check_entries(value.size)
            return value
        return to_tensor(value.tolist())
    leaves: list[Any] = []
    nested = _nested(value, leaves, [0])
    if any(getattr(leaf, "is_Matrix", False) for leaf in leaves):
        return np.fromiter(nested, dtype=object)  # NumPy would spell out each symbolic matrix's entries
    array = np.asanyarray(nested)
    check_entries(array.size)
    return like(array, *leaves)


def to_count(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, int | float) or is_symbolic(value):
        return value
    raise ValueError(f"expected one number, but got {value!r}")


def to_whole(value: Any) -> int:
    whole = to_count(value)
    if not isinstance(whole, int):
        raise ValueError(f"expected a whole number, but got {value!r}")
    return whole


def to_shape(value: Any) -> tuple[int, ...]:
    shape = tuple(map(to_whole, to_items(value))) if np.iterable(value) else (to_whole(value),)
    check_shape(shape)
    return shape


Tensor = Annotated[Any, to_tensor]  # a number, an array or a SymPy value; lists become arrays
Count = Annotated[Any, to_count]  # one Python number or SymPy value, so it cannot overflow
Counts = Annotated[tuple[Any, ...], lambda values: tuple(map(to_count, to_items(values)))]
Whole = Annotated[int, to_whole]
Wholes = Annotated[tuple[int, ...], lambda values: tuple(map(to_whole, to_items(values)))]
Shape = Annotated[tuple[int, ...], to_shape]  # of an array that will be allocated
Items = Annotated[list[Any], to_items]
Axis = int | tuple[int, ...] | None


def plain(value: Any) -> Any:
    """A result with Python scalars in place of NumPy's, once it is known to be within the limits."""
    if isinstance(value, np.generic) or (type(value) is np.ndarray and value.ndim == 0):
        value = value.item()
    if isinstance(value, np.ndarray):
        check_entries(value.size)
    elif isinstance(value, int):
        check_digits(value.bit_length() * math.log10(2))
    elif isinstance(value, Record):
        return Record(**{name: plain(field) for name, field in fields_of(value).items()})
    return value


def product(a: Any, b: Any) -> Any:
    """The matrix product, sized before it is made. A scalar stands for a 1×1 matrix."""
    if is_symbolic(a) or is_symbolic(b) or np.ndim(a) == 0 or np.ndim(b) == 0:
        return a * b
    check_shape((*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), *a.shape[-2:-1], *b.shape[1:][-1:]))
    total = a @ b
    if not is_float(total):
        return total
    return cancelled(total, np.abs(np.asarray(a)) @ np.abs(np.asarray(b)))


def is_float(value: Any) -> bool:
    return isinstance(value, float) or (isinstance(value, np.ndarray) and value.dtype.kind == "f")


def cancelled(total: Any, size: Any) -> Any:
    """A sum of terms of this size, exactly 0 where it is on paper.

    In floats 0.1 + 0.2 − 0.3 is positive, which would open a ReLU or violate a margin.
    """
    if isinstance(total, float):
        return total - total if abs(total) < NOISE * abs(size) else total
    if not is_float(total):
        return total
    is_noise = np.abs(np.asarray(total)) < NOISE * np.abs(np.asarray(size))
    return like(np.where(is_noise, 0.0, total), total) if is_noise.any() else total


def transpose(a: Any) -> Any:
    return getattr(a, "T", a)


def check_broadcast(arguments: list[Any]) -> None:
    """Refuse a long row with a long column, or a large array with a symbol, before they meet."""
    shapes = [argument.shape[::-1] for argument in arguments if isinstance(argument, np.ndarray)]
    if not shapes:
        return
    work = math.prod(map(max, itertools.zip_longest(*shapes, fillvalue=1)))
    if work > _MAX_WORK:
        check_entries(work)
    if work > MAX_SYMBOLIC_ENTRIES and any(map(holds_symbols, arguments)):
        raise ValueError(f"too many entries to work on with symbols: the limit is {MAX_SYMBOLIC_ENTRIES}")


def _converter(parameter: inspect.Parameter) -> Callable[[Any], Any]:
    convert = getattr(parameter.annotation, "__metadata__", [lambda value: value])[0]
    if parameter.default is None:
        return lambda value: None if value is None else convert(value)
    return convert  # type: ignore[no-any-return]


def checked(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function as authors call it: arguments converted by their annotations, the result plain."""
    parameters = inspect.signature(function).parameters.values()
    by_name = {parameter.name: _converter(parameter) for parameter in parameters}
    leading = [by_name[p.name] for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD]
    # Surplus arguments pass untouched, so that Python itself reports them.
    rest = next((by_name[p.name] for p in parameters if p.kind is p.VAR_POSITIONAL), lambda value: value)

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        converters = itertools.chain(leading, itertools.repeat(rest))
        positional = [convert(value) for convert, value in zip(converters, args, strict=False)]
        named = {name: by_name[name](value) if name in by_name else value for name, value in kwargs.items()}
        check_broadcast([*positional, *named.values()])
        return plain(function(*positional, **named))

    return call

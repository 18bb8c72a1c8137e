"""Everything that an expression can call or name."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from quizgen import diagrams, engine
from quizgen.bank import show
from quizgen.engine.record import Record


def record(**fields: Any) -> Record:
    """Named fields, such as `record(layer=1, size=28)`. A list of records prints as a table."""
    return Record(**fields)


def shuffled(rng: np.random.Generator, items: Sequence[Any], count: int | None = None) -> list[Any]:
    """The items in random order, or `count` of them."""
    return [items[index] for index in rng.permutation(len(items))[:count].tolist()]


FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    **engine.FUNCTIONS,
    **diagrams.FUNCTIONS,
    **{f"show.{name}": function for name, function in show.FUNCTIONS.items()},
    "record": record,
    "shuffled": shuffled,
}
SAMPLERS = frozenset(
    name
    for name, function in FUNCTIONS.items()
    if getattr(function, "__wrapped__", function).__code__.co_varnames[:1] == ("rng",)
)
CONSTANTS: Mapping[str, Any] = {**engine.CONSTANTS, "true": True, "false": False}

"""Everything that an expression can call or name."""

from collections.abc import Callable, Mapping
from typing import Any

from quizgen import diagrams, engine
from quizgen.bank import show
from quizgen.engine.record import Record
from quizgen.engine.shuffling import shuffled


def record(**fields: Any) -> Record:
    """Named fields, such as `record(layer=1, size=28)`. A list of records prints as a table."""
    return Record(**fields)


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

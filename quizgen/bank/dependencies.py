"""Which of a question's names are worked out from which, whatever numbers are drawn."""

from collections.abc import Iterable, Iterator, Mapping

from quizgen.bank.expressions import compile_expression
from quizgen.bank.schema import Given, PartSpec, Step, loop_ends

Spec = Given | Step | PartSpec
Formulas = Mapping[str, list[str]]
"""By name, the expressions that its value is made from."""


def names_behind(sources: Iterable[str], formulas: Formulas, stop_at: Iterable[str] = ()) -> set[str]:
    found: set[str] = set()
    waiting = list(sources)
    while waiting:
        for name in compile_expression(waiting.pop()).names.difference(found, stop_at):
            found.add(name)
            waiting += formulas.get(name, ())
    return found


def reach_of_each(specs: Mapping[str, Spec]) -> dict[str, frozenset[str]]:
    """By name: itself, and every name that a solve may give another value if that one has."""
    formulas = {name: list(filter(None, _solved_with(spec))) for name, spec in specs.items()}
    behind = {name: {name, *names_behind(formulas[name], formulas)} for name in specs}
    return {name: frozenset(user for user in specs if name in behind[user]) for name in specs}


def _solved_with(spec: Spec) -> Iterator[str | None]:
    """A given's own formula is not among them, since its value is settled when it is drawn."""
    yield from loop_ends(spec.loop) if spec.loop else ()
    if isinstance(spec, Step):
        yield from (spec.value, spec.start)
    elif isinstance(spec, PartSpec):
        yield from (spec.answer, spec.also)

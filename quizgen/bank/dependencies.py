"""Which of a question's names are worked out from which, whatever numbers are drawn."""

from collections.abc import Iterator, Mapping

from quizgen.bank.expressions import compile_expression
from quizgen.bank.schema import Given, PartSpec, Step, loop_ends

Spec = Given | Step | PartSpec


def reach_of_each(specs: Mapping[str, Spec]) -> dict[str, frozenset[str]]:
    """By name: itself, and every name that a solve may give another value if that one has."""
    users: dict[str, list[str]] = {name: [] for name in specs}
    for name, spec in specs.items():
        for source in filter(None, _solved_with(spec)):
            for used in compile_expression(source).names & specs.keys():
                users[used].append(name)

    def reach(start: str) -> frozenset[str]:
        found, waiting = {start}, [start]
        while waiting:
            new = set(users[waiting.pop()]) - found
            found |= new
            waiting += new
        return frozenset(found)

    return {name: reach(name) for name in specs}


def _solved_with(spec: Spec) -> Iterator[str | None]:
    """A given's own formula is not among them, since its value is settled when it is drawn."""
    yield from loop_ends(spec.loop) if spec.loop else ()
    if isinstance(spec, Step):
        yield from (spec.value, spec.start)
    elif isinstance(spec, PartSpec):
        yield from (spec.answer, spec.also)

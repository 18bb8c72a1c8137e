"""A computational graph as plain data, so that it can be a given and be frozen with the exam.

Wires are numbered from 1, each after those that it is made from, and the last is the output.
Edges are numbered from 1 too. An edge takes one wire into one gate, so a wire that forks has two.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from quizgen.diagrams.computation import gates
from quizgen.engine.record import Record
from quizgen.errors import did_you_mean

INPUT = "input"
MAX_WIRES = 20


class Wire(NamedTuple):
    name: str
    gate: str
    inputs: tuple[int, ...] = ()
    number: float = 0
    """An input's value, or a gate's constant."""


def as_record(wires: Sequence[Wire]) -> Record:
    edges = [
        Record(
            source=source,
            target=target,
            gate=wire.gate,
            number=wire.number,
            slot=slot,
            needs=[(*wire.inputs, target)[place] for place in gates.needs(wire.gate, slot)],
        )
        for target, wire in enumerate(wires, 1)
        for slot, source in enumerate(wire.inputs)
    ]
    records = [
        Record(
            **{**wire._asdict(), "inputs": list(wire.inputs)},
            edges=[k for k, edge in enumerate(edges, 1) if edge.source == index],
        )
        for index, wire in enumerate(wires, 1)
    ]
    return Record(wires=records, edges=edges)


def wires_of(graph: Record) -> list[Wire]:
    if not 0 < len(graph.wires) <= MAX_WIRES:
        raise ValueError(f"a graph has from 1 to {MAX_WIRES} wires")
    return [Wire(wire.name, wire.gate, tuple(wire.inputs), wire.number) for wire in graph.wires]


def build(rows: Sequence[Sequence[Any]]) -> Record:
    """A graph from rows such as ['x', 2] for an input, ['p', 'add', 'x', 'y'] and ['f', 'scale', 'p', -1]."""
    if not 0 < len(rows) <= MAX_WIRES:
        raise ValueError(f"a graph has from 1 to {MAX_WIRES} wires")
    wires: list[Wire] = []
    for name, *rest in rows:
        wires.append(_wire(name, rest, [wire.name for wire in wires]))
    used = {source for wire in wires for source in wire.inputs}
    for index, wire in enumerate(wires[:-1], 1):
        if index not in used:
            raise ValueError(f"the wire `{wire.name}` leads nowhere")
    return as_record(wires)


def _wire(name: str, written: list[Any], earlier: list[str]) -> Wire:
    if name in earlier:
        raise ValueError(f"two wires are named `{name}`")
    if len(written) == 1 and isinstance(written[0], int | float):
        return Wire(name, INPUT, (), written[0])
    gate = gates.named(written[0] if written else "")
    sources, constants = written[1 : 1 + gate.arity], written[1 + gate.arity :]
    if (
        len(sources) < gate.arity
        or [isinstance(c, int | float) for c in constants] != [True] * gate.constants
    ):
        wanted = ["one wire", "two wires"][gate.arity - 1] + " and a number" * gate.constants
        raise ValueError(f"`{name}`: the gate `{written[0]}` takes {wanted}")
    for source in sources:
        if source not in earlier:
            raise ValueError(
                f"`{name}`: no earlier wire is named `{source}`{did_you_mean(str(source), earlier)}"
            )
    return Wire(name, written[0], tuple(earlier.index(source) + 1 for source in sources), *constants)

"""The forward and the backward pass: a step at a time for questions, and whole for samplers and figures."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from quizgen.diagrams.computation import gates
from quizgen.diagrams.computation.model import INPUT, Wire
from quizgen.engine.record import Record


class Backward(NamedTuple):
    gradients: dict[int, float]
    flows: dict[tuple[int, int], float]
    """What each gate sends back, by the gate's wire and the operand's slot."""


def value(wire: Record | Wire, operands: Sequence[Any]) -> Any:
    """A wire's value, given the values of its `inputs`, as numbers or as symbols."""
    return wire.number if wire.gate == INPUT else gates.output(wire.gate, wire.number, operands)


def local(edge: Record, needed: Sequence[Any]) -> Any:
    """The derivative of an edge's `target` by its `source`, given the values of the wires it `needs`."""
    return gates.slope(edge.gate, edge.slot, edge.number, needed)


def forward(wires: Sequence[Wire]) -> dict[int, float]:
    values: dict[int, float] = {}
    for index, wire in enumerate(wires, 1):
        values[index] = value(wire, [values[source] for source in wire.inputs])
    return values


def backward(wires: Sequence[Wire], values: dict[int, float]) -> Backward:
    gradients: dict[int, float] = {**dict.fromkeys(values, 0), len(wires): 1}
    flows = {}
    for index, wire in reversed(list(enumerate(wires, 1))):
        for slot, source in enumerate(wire.inputs):
            needed = [values[(*wire.inputs, index)[place]] for place in gates.needs(wire.gate, slot)]
            flows[index, slot] = gates.slope(wire.gate, slot, wire.number, needed) * gradients[index]
            gradients[source] += flows[index, slot]
    return Backward(gradients, flows)

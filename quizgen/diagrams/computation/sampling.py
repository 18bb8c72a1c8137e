"""Random graphs that can be drawn without crossings, and worked with a hand calculator."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from quizgen.diagrams.computation import passes
from quizgen.diagrams.computation.gates import GATES, named
from quizgen.diagrams.computation.layout import Crossing, depths_of, lay_out
from quizgen.diagrams.computation.model import INPUT, Wire, as_record
from quizgen.engine.record import Record

if TYPE_CHECKING:
    from numpy.random import Generator

_FORK = "fork"
_INPUT_NAMES = "xyzw"
_GATE_NAMES = "pqrstuv"
_WHOLE = (-4, -3, -2, -1, 2, 3, 4, 5)
_SMALL = (-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2, 2.5, 3)
_CONSTANTS = {"scale": (-3, -2, -1, 2, 3), "shift": (-3, -2, -1, 1, 2, 3)}
_SMOOTH = {"exp", "log", "reciprocal", "sigmoid"}
# After one of these, the gate would undo it, merge with it, or do nothing.
_POINTLESS_AFTER = {
    "relu": {"exp", "sigmoid", "square"},
    "exp": {"log"},
    "log": {"exp", "reciprocal", "square"},
    "reciprocal": {"exp"},
    "square": {"exp"},
}
_CLEARANCE = 0.4  # from a kink, a tie or a pole: more than rounding can move a value
_SHAPES, _NUMBERS_PER_SHAPE = 2000, 6


def random(
    rng: "Generator",
    inputs: int = 3,
    gates: int = 5,
    forks: int = 1,
    including: Sequence[str] = (),
    others: Sequence[str] = tuple(GATES),
) -> Record:
    """A graph of `gates` gates, with each of `including` and the rest from `others`, and no ties or kinks.

    Its inputs are x, y, z, w, and its output f. Without exp, log, reciprocal and sigmoid all is whole.
    """
    if not (1 <= inputs <= len(_INPUT_NAMES) and 1 <= gates <= len(_GATE_NAMES) + 1 and 0 <= forks <= 2):
        raise ValueError("a random graph has 1 to 4 inputs, 1 to 8 gates and at most 2 forks")
    dice = Random(int(rng.integers(2**63)))  # many times quicker than NumPy for one number at a time
    joins = inputs - 1 + forks
    for _ in range(_SHAPES):
        kinds = _pick(dice, 2, joins, including, others) + _pick(dice, 1, gates - joins, including, others)
        shape = _connect(dice, inputs, [*kinds, *[_FORK] * forks])
        for _ in range(_NUMBERS_PER_SHAPE if shape else 0):
            wires = _with_numbers(dice, shape)
            if _suits_a_student(wires):
                return as_record(wires)
    raise ValueError("no graph of these gates has comfortable numbers; allow other gates")


def _pick(dice: Random, arity: int, count: int, including: Sequence[str], others: Sequence[str]) -> list[str]:
    kinds, spare = ([name for name in names if named(name).arity == arity] for names in (including, others))
    if len(kinds) > count or (len(kinds) < count and not spare):
        operands = ["one operand", "two operands"][arity - 1]
        raise ValueError(
            f"these inputs, gates and forks make {count} gates of {operands}; the lists don't fit"
        )
    while len(kinds) < count:
        kinds.append(dice.choice([name for name in spare if name not in kinds] or spare))
    return kinds


def _connect(dice: Random, inputs: int, moves: list[str]) -> list[Wire]:
    """Applies the moves to neighbouring loose ends, in random order. Empty if that makes a poor graph."""
    wires = [Wire(name, INPUT) for name in _INPUT_NAMES[:inputs]]
    ends = list(range(1, inputs + 1))
    while moves:
        legal = [(move, at) for move in moves for at in range(len(ends)) if _fits(move, at, ends, wires)]
        if not legal:
            return []
        move, at = dice.choice(legal)
        moves.remove(move)
        if move == _FORK:
            ends.insert(at, ends[at])
        else:
            taken = slice(at, at + GATES[move].arity)
            wires.append(Wire("", move, tuple(ends[taken])))
            ends[taken] = [len(wires)]
    try:
        return _in_reading_order(wires, lay_out(wires).rows)
    except Crossing:
        return []


def _fits(move: str, at: int, ends: list[int], wires: list[Wire]) -> bool:
    if move == _FORK:
        return ends.count(ends[at]) == 1 and all(ends[at] not in wire.inputs for wire in wires)
    sources = tuple(ends[at : at + GATES[move].arity])
    return len(sources) == GATES[move].arity and not _is_pointless(move, sources, wires)


def _is_pointless(gate: str, sources: tuple[int, ...], wires: list[Wire]) -> bool:
    if any(wire.gate == gate and set(wire.inputs) == set(sources) for wire in wires):
        return True
    if len(sources) == 1:
        return wires[sources[0] - 1].gate in {gate, *_POINTLESS_AFTER.get(gate, ())}
    earlier, later = sorted(sources)
    repeats = wires[later - 1].gate in ("max", "relu") and earlier in wires[later - 1].inputs
    return earlier == later or (gate == "max" and repeats)


def _in_reading_order(wires: list[Wire], rows: dict[int, float]) -> list[Wire]:
    """Numbered and named column by column, from the top down."""
    depths = depths_of(wires)
    order = sorted(depths, key=lambda index: (depths[index], rows[index]))
    inputs = sum(wire.gate == INPUT for wire in wires)
    names = _INPUT_NAMES[:inputs] + _GATE_NAMES[: len(wires) - inputs - 1] + "f"
    return [
        Wire(name, wires[old - 1].gate, tuple(order.index(source) + 1 for source in wires[old - 1].inputs))
        for name, old in zip(names, order, strict=True)
    ]


def _with_numbers(dice: Random, shape: list[Wire]) -> list[Wire]:
    values = dice.sample(_SMALL if _is_smooth(shape) else _WHOLE, len(_INPUT_NAMES))
    return [
        wire._replace(
            number=values.pop() if wire.gate == INPUT else dice.choice(_CONSTANTS.get(wire.gate, [0]))
        )
        for wire in shape
    ]


def _suits_a_student(wires: list[Wire]) -> bool:
    values: dict[int, float] = {}
    for index, wire in enumerate(wires, 1):
        operands = [values[source] for source in wire.inputs]
        if not _is_clear(wire.gate, operands):
            return False
        values[index] = passes.value(wire, operands)
        if wire.gate != "relu" and not 0.1 <= abs(values[index]) <= 100:
            return False
    gradients, flows = passes.backward(wires, values)
    dead = [wires[index - 1] for index, gradient in gradients.items() if gradient == 0]
    branches: defaultdict[int, list[float]] = defaultdict(list)
    for (gate, slot), flow in flows.items():
        branches[wires[gate - 1].inputs[slot]].append(flow)
    forks = [pair for pair in branches.values() if len(pair) == 2]
    # A steep graph would magnify a student's rounding.
    steepest = 15 if _is_smooth(wires) else 200
    return (
        all(gradient == 0 or 0.05 <= abs(gradient) <= steepest for gradient in gradients.values())
        and len(dead) <= 2
        and not _is_smooth(dead)
        and all(min(abs(one), abs(other), abs(one - other), abs(one + other)) >= 0.05 for one, other in forks)
    )


def _is_smooth(wires: list[Wire]) -> bool:
    return any(wire.gate in _SMOOTH for wire in wires)


def _is_clear(gate: str, operands: list[float]) -> bool:
    """Whether the gate is well away from ties, kinks and poles, and from where it is flat or huge."""
    match gate:
        case "max":
            return abs(operands[0] - operands[1]) >= _CLEARANCE
        case "relu" | "reciprocal":
            return abs(operands[0]) >= _CLEARANCE and (gate == "relu" or abs(operands[0]) != 1)
        case "log":
            return operands[0] >= _CLEARANCE
        case "exp" | "sigmoid":
            return 0 < abs(operands[0]) <= 3
    return True

"""Gives each wire a row, so that none crosses another.

The graph is read as a tree from its output, operands from the top down. A wire that forks is two
neighbouring leaves of that tree, half a row above and below it, and what makes it lies to their left.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.diagrams.computation.model import Wire


class Crossing(ValueError):
    def __init__(self, wire: Wire) -> None:
        super().__init__(
            f"`{wire.name}` can't be drawn without a crossing: a wire may fork into two branches, "
            "which must be neighbours when each gate's operands are read from the top down"
        )


class Layout(NamedTuple):
    rows: dict[int, float]
    """Of each wire, where it leaves its gate."""
    lanes: dict[tuple[int, int], float]
    """The row along which an operand comes, by the gate's wire and the operand's slot."""
    forks: frozenset[int]


def depths_of(wires: Sequence[Wire]) -> dict[int, int]:
    """How many gates lie on the longest way from an input to each wire."""
    depths: dict[int, int] = {}
    for index, wire in enumerate(wires, 1):
        depths[index] = max((depths[source] + 1 for source in wire.inputs), default=0)
    return depths


def lay_out(wires: Sequence[Wire]) -> Layout:
    placer = _Placer(wires)
    placer.place(len(wires))
    return Layout(placer.rows, placer.lanes, placer.forks)


class _Placer:
    def __init__(self, wires: Sequence[Wire]) -> None:
        uses = Counter(source for wire in wires for source in wire.inputs)
        self.wires, self.forks = wires, frozenset(index for index, count in uses.items() if count > 1)
        self.rows: dict[int, float] = {}
        self.lanes: dict[tuple[int, int], float] = {}
        self._free_row = 0.0
        self._half_drawn: int | None = None

    def place(self, index: int) -> None:
        sources = self.wires[index - 1].inputs
        if not sources:
            self._refuse_to_split_a_fork()
            self.rows[index] = self._free_row
            self._free_row += 1
            return
        for slot, source in enumerate(sources):
            self.lanes[index, slot] = self._lane_from(source)
        lanes = [self.lanes[index, slot] for slot in range(len(sources))]
        # A branch has turned two corners already, so its gate stands in line with it.
        branches = [lane for lane, source in zip(lanes, sources, strict=True) if source in self.forks]
        self.rows[index] = sum(branches or lanes) / len(branches or lanes)

    def _lane_from(self, source: int) -> float:
        if source not in self.forks:
            self.place(source)
            return self.rows[source]
        if source == self._half_drawn:
            self._half_drawn = None
            return self.rows[source] + 0.5
        self._refuse_to_split_a_fork()
        if source in self.rows:
            raise Crossing(self.wires[source - 1])
        self._place_with_room(source)
        self._refuse_to_split_a_fork()
        self._half_drawn = source
        return self.rows[source] - 0.5

    def _place_with_room(self, fork: int) -> None:
        top, before = self._free_row, set(self.rows)
        self.place(fork)
        drop = max(0, top - (self.rows[fork] - 0.5))
        for index in self.rows.keys() - before:
            self.rows[index] += drop
            for slot in range(len(self.wires[index - 1].inputs)):
                self.lanes[index, slot] += drop
        self._free_row = max(self._free_row + drop, self.rows[fork] + 1.5)

    def _refuse_to_split_a_fork(self) -> None:
        if self._half_drawn:
            raise Crossing(self.wires[self._half_drawn - 1])

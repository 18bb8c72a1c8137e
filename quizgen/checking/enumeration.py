"""Goes through every way that a template's numbers can fall, where there are few enough."""

import math
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from quizgen.bank import Template
from quizgen.exam.givens import Rejected, draw_givens
from quizgen.exam.solver import Givens

SMALL = 3000


class _Odometer:
    """Stands in for the dice. Each draw makes the choices of the last, with the final one moved on."""

    def __init__(self) -> None:
        self.picks: list[int] = []
        self.counts: list[int] = []

    def choose(self, count: int) -> int:
        self.counts.append(count)
        if len(self.picks) < len(self.counts):
            self.picks.append(0)
        return self.picks[len(self.counts) - 1]

    def advance(self) -> bool:
        while self.picks and self.picks[-1] + 1 == self.counts[len(self.picks) - 1]:
            self.picks.pop()
        if self.picks:
            self.picks[-1] += 1
        self.counts = []
        return bool(self.picks)


def every_draw(template: Template, rng: np.random.Generator) -> Iterator[Givens]:
    """Stops early, perhaps at once, if the space turns out not to be small."""
    if any(given.sample for given in template.given.values()):
        return
    odometer = _Odometer()
    for _ in range(2 * SMALL):
        with suppress(Rejected):
            yield draw_givens(template, rng, odometer.choose)
        if math.prod(odometer.counts) > SMALL or not odometer.advance():
            return

"""Wrong numbers for a choice part that has too few mistakes to fill its options."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import chain

import numpy as np

from quizgen import answers
from quizgen.answers import Key
from quizgen.bank import AskedPart
from quizgen.bank.expressions import ExpressionError
from quizgen.engine.shuffling import shuffled
from quizgen.exam.givens import Rejected, draw_givens
from quizgen.exam.keys import check_requirements, key_value, mistakes_for
from quizgen.exam.solver import Overrides, Solution

_DRAWS = 6
_USUAL_SPREAD, _WIDEST_SPREAD = 4, 100
_SMALL = 5


def fillers(
    part: AskedPart, solution: Solution, key: float, slips: Sequence[float], rng: np.random.Generator
) -> Iterator[float]:
    """The most plausible first. Each has the sign, range and rough size of the key or its mistakes."""
    known = [key, *slips]
    ratios = [max(slip / key, key / slip) for slip in slips if slip * key > 0]
    spread = min(max(_USUAL_SPREAD, min(ratios, default=0)), _WIDEST_SPREAD) * 1.001
    is_share = all(0 <= value <= 1 for value in known) and any(0 < value < 1 for value in known)
    is_percentage = part.form.unit == "%" and all(0 <= value <= 100 for value in known)
    most = 1 if is_share else 100 if is_percentage else float("inf")

    def is_plausible(value: float) -> bool:
        is_small = isinstance(key, int) and max(abs(key), abs(value)) <= _SMALL
        has_size = is_small or not key or abs(key) / spread <= abs(value) <= abs(key) * spread
        return has_size and value <= most and any(value * other > 0 for other in known)

    # Mistakes are often multiples of the key. With more of those, it would be the one that all are built on.
    multiples = []
    for value in filter(is_plausible, _neighbours(part, solution, rng)):
        if key and abs((ratio := max(value / key, key / value)) - round(ratio)) < 0.01:
            multiples.append(value)
        else:
            yield value
    yield from filter(is_plausible, chain(multiples, _by_rule(part, key, slips, rng)))


def _neighbours(part: AskedPart, solution: Solution, rng: np.random.Generator) -> Iterator[float]:
    """The answer and its mistakes with one given changed.

    They have the key's form, and a mistake beside them as the key has, so neither marks the key out.
    """
    template = solution.template
    for _ in range(_DRAWS):
        with suppress(Rejected, ExpressionError):
            other = draw_givens(template, rng)
            for name in shuffled(rng, list(other)):
                givens = {**solution.givens, name: other[name]}
                with suppress(Rejected, ExpressionError, ValueError):
                    check_requirements(template, givens)
                    neighbour = Solution(template, givens)
                    value = key_value(part, neighbour.value(part.name))
                    if value != key_value(part, solution.value(part.name)):
                        yield value
                        for formulas in shuffled(rng, list(mistakes_for(neighbour).values())):
                            yield key_value(
                                part, Solution(template, givens, Overrides(formulas)).value(part.name)
                            )


def _by_rule(
    part: AskedPart, key: float, slips: Sequence[float], rng: np.random.Generator
) -> Iterator[float]:
    """For a key at the end of its question's range. Those written with as many digits come first."""
    values = [key * factor for factor in (0.1, 0.25, 0.5, 0.75, 1.25, 1.5, 2, 3, 4, 10)]
    values += [key + (key - slip) * times for slip in slips for times in (-2, 1, 2)]
    if isinstance(key, int):
        values += [key + offset for offset in (-3, -2, -1, 1, 2, 3) if abs(key) < 100]
        values = [int(value) for value in values if value == int(value)]

    def digits(value: float) -> int:
        return len(Decimal(answers.as_typed(part.form, Key(value))).normalize().as_tuple().digits)

    is_rounded = part.form.places is not None or part.form.figures is not None
    yield from sorted(
        shuffled(rng, values), key=lambda value: 0 if is_rounded else abs(digits(value) - digits(key))
    )

"""Random order, for the engine's samplers and for everything that is dealt onto a paper."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

_Item = TypeVar("_Item")


def shuffled(rng: np.random.Generator, items: Sequence[_Item], count: int | None = None) -> list[_Item]:
    """The items in random order, or `count` of them."""
    return [items[index] for index in rng.permutation(len(items))[:count].tolist()]

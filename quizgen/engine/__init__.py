"""The course's mathematics, under the names that question authors call it by."""

import math
from collections.abc import Callable, Mapping
from types import MappingProxyType, ModuleType
from typing import Any

from quizgen.engine import (
    activation,
    attention,
    backprop,
    contrastive,
    conv,
    detection,
    dropout,
    init,
    knn,
    layers,
    losses,
    memory,
    norm,
    optim,
    pool,
    recurrent,
    sample,
    schedule,
    transformer,
    video,
    visualize,
)
from quizgen.engine.basics import algebra, arrays, counting, elementwise, reductions
from quizgen.engine.values import checked

_BASICS = (elementwise, reductions, arrays, counting, algebra)
_SUBJECTS = (
    knn, losses, optim, schedule, activation, backprop, conv, pool, layers, norm, memory, init, dropout,
    recurrent, attention, transformer, detection, video, visualize, contrastive, sample,
)  # fmt: skip


def _prefix(module: ModuleType) -> str:
    return "" if module in _BASICS else f"{module.__name__.rpartition('.')[2]}."


FUNCTIONS: Mapping[str, Callable[..., Any]] = MappingProxyType(
    {
        _prefix(module) + name: checked(getattr(module, name))
        for module in (*_BASICS, *_SUBJECTS)
        for name in module.__all__
    }
)
CONSTANTS: Mapping[str, float] = MappingProxyType({"pi": math.pi, "inf": math.inf})

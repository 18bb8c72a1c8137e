"""Computational graphs: drawn at random, worked through, and laid out."""

from collections.abc import Callable, Mapping
from typing import Any

from quizgen.diagrams.computation import drawing, model, passes, sampling, writing

FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    "graph.random": sampling.random,
    "graph.build": model.build,
    "graph.value": passes.value,
    "graph.local": passes.local,
    "graph.figure": drawing.figure,
    "graph.solved": drawing.solved,
    "graph.formula": writing.formula,
    "graph.forward_line": writing.forward_line,
    "graph.backward_line": writing.backward_line,
}

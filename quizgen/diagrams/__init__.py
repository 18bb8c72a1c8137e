"""Diagrams as graphs: geometry and comparison."""

from collections.abc import Callable, Mapping
from typing import Any

from quizgen.diagrams import computation, plots, questions
from quizgen.diagrams.completion import Completion
from quizgen.diagrams.model import Diagram
from quizgen.diagrams.scene import Box, Circle, Label, Line, Polygon, Scene

FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    **questions.FUNCTIONS,
    **computation.FUNCTIONS,
    **plots.FUNCTIONS,
}
"""What a question's expressions may call, by dotted name."""

__all__ = ["FUNCTIONS", "Box", "Circle", "Completion", "Diagram", "Label", "Line", "Polygon", "Scene"]

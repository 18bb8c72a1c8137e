"""Figures drawn from a question's own numbers."""

from collections.abc import Callable, Mapping
from typing import Any

from quizgen.diagrams.plots import charts, grids, networks, panels, volumes
from quizgen.engine.values import checked

FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    f"plot.{function.__name__}": checked(function)
    for function in (
        grids.conv_window, grids.mask, grids.boxes, networks.receptive_field, networks.layer_stack,
        volumes.norm_axes, charts.learning_curves, charts.loss_curves, charts.schedule, panels.beside,
    )
}  # fmt: skip

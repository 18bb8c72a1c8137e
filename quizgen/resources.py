"""Finds the data that ships with quizgen."""

from functools import cache
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


@cache
def shipped(folder: Literal["question_bank", "templates"]) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    in_wheel = _PACKAGE / folder
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / folder

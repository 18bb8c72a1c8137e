"""Writes docs/functions.md from the docstrings."""

from pathlib import Path

from quizgen.api.reference import function_reference

(Path(__file__).parents[1] / "docs" / "functions.md").write_text(function_reference(), encoding="utf-8")

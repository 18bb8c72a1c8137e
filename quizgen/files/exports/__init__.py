"""The export formats. A new one is a module here with a `FORMAT`, and its name in `FORMATS`."""

from importlib import import_module
from typing import TYPE_CHECKING

from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.files.exports.job import Format

FORMATS = ("pdf", "moodle", "qti", "canvas-grades", "moodle-grades")


def format_named(name: str) -> "Format":
    """Its module is imported only now, so that `--help` loads none of their libraries."""
    if name not in FORMATS:
        raise QuizgenError(
            f"there is no format `{name}`; choose {', '.join(FORMATS)}",
            f"没有 `{name}` 这种格式；可选 {'、'.join(FORMATS)}",
        )
    found: Format = import_module(f"{__name__}.{name.replace('-', '_')}").FORMAT
    return found


def formats() -> dict[str, "Format"]:
    return {name: format_named(name) for name in FORMATS}

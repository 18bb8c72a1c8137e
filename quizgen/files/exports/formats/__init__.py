"""The export formats. Each is a module here with a `FORMAT`, and is named after the module."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.files.exports.job import Format

_OFFERED_FIRST = ("pdf", "moodle", "qti")
_FOUND = sorted(module.name.replace("_", "-") for module in iter_modules(__path__))
FORMATS = tuple(dict.fromkeys((*_OFFERED_FIRST, *_FOUND)))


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

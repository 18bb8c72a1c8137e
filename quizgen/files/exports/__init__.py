"""The table of export formats. A new one is a module with `build(job: Job) -> Built`, and a line here."""

from typing import NamedTuple


class Format(NamedTuple):
    module: str
    options: tuple[str, ...] = ()
    """The options of `quizgen export` that it takes, besides `--out`."""


FORMATS = {
    "pdf": Format("pdf", ("papers", "size", "form", "style", "answer-sheet")),
    "moodle": Format("moodle", ("variants",)),
    "qti": Format("qti", ("variants",)),
    "canvas-grades": Format("canvas_grades"),
    "moodle-grades": Format("moodle_grades"),
}

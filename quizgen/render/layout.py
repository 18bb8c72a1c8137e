"""The teacher's choices about the printed page."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from quizgen.errors import QuizgenError

Size = Literal["a4", "letter"]
PageForm = Literal["standard", "large", "compact"]

TOP_MARGIN, SIDE_MARGIN, BOTTOM_MARGIN = 54.0, 56.0, 62.0
"""In points, as lengths here are unless they say otherwise."""
_SHEETS = {"a4": (595.0, 842.0), "letter": (612.0, 792.0)}
_TYPE_SIZES = {"standard": 11.0, "large": 16.0, "compact": 10.0}
_INDENTS = 7.2  # A question's number, a part's letter and its points, in ems.
_MOST_ROOM = 0.62  # Of a page, so that a question's wording always fits above its room.


@dataclass(frozen=True)
class Layout:
    size: Size = "a4"
    form: PageForm = "standard"
    """`large` is large print, and `compact` leaves no room to work in."""
    style: Path | None = None
    """A folder with any of: logo.svg, .png or .jpg, header.html, style.css and fonts/."""

    def __post_init__(self) -> None:
        for chosen, known in ((self.size, _SHEETS), (self.form, _TYPE_SIZES)):
            if chosen not in known:
                raise QuizgenError(
                    f"`{chosen}` is not one of {', '.join(known)}", f"`{chosen}` 不是 {'、'.join(known)} 之一"
                )
        if self.style:
            object.__setattr__(self, "style", Path(self.style))

    @property
    def type_size(self) -> float:
        return _TYPE_SIZES[self.form]

    @property
    def width(self) -> float:
        return _SHEETS[self.size][0] - 2 * SIDE_MARGIN

    @property
    def height(self) -> float:
        return _SHEETS[self.size][1] - TOP_MARGIN - BOTTOM_MARGIN

    @property
    def measure(self) -> float:
        """The width of a part's text, in ems."""
        return self.width / self.type_size - _INDENTS

    @property
    def handwriting(self) -> int:
        """The height of a written line."""
        return 30 if self.form == "large" else 22

    def lines_to_write(self, lines: int, least: int) -> int:
        return min(max(lines, least), int(_MOST_ROOM * self.height / self.handwriting))

    def room(self, lines: int) -> int:
        """The height of the space for so many lines of working."""
        return 0 if self.form == "compact" else self.lines_to_write(lines, 0) * self.handwriting

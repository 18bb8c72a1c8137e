"""The teacher's choices about the printed page."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Size = Literal["a4", "letter"]
PageForm = Literal["standard", "large", "compact"]

SIDE_MARGIN = 56.0
"""In points, as are all the lengths here."""
_WIDTHS = {"a4": 595.0, "letter": 612.0}
_TYPE_SIZES = {"standard": 11.0, "large": 16.0, "compact": 10.0}
_INDENTS = 4.5  # A question's number and a part's letter, in ems.


@dataclass(frozen=True)
class Layout:
    size: Size = "a4"
    form: PageForm = "standard"
    """`large` is large print, and `compact` leaves no room to work in."""
    style: Path | None = None
    """A folder with any of: logo.svg, .png or .jpg, header.html, style.css and fonts/."""

    @property
    def type_size(self) -> float:
        return _TYPE_SIZES[self.form]

    @property
    def measure(self) -> float:
        """The width of a part's text, in ems."""
        return (_WIDTHS[self.size] - 2 * SIDE_MARGIN) / self.type_size - _INDENTS

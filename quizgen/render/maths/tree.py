"""What a formula says, before it has a shape."""

from dataclasses import dataclass
from enum import IntEnum

from quizgen.render.maths.symbols import Role


class Style(IntEnum):
    DISPLAY = 0
    TEXT = 1
    SCRIPT = 2
    TINY = 3


@dataclass(frozen=True)
class Atom:
    """One item of a row, with its scripts."""

    body: "Node"
    role: Role = "ord"
    below: "Row | None" = None
    above: "Row | None" = None
    limits: bool | None = False
    """Whether scripts go under and over it. None means only in a display."""


@dataclass(frozen=True)
class Space:
    width: float


Row = tuple[Atom | Space | Style, ...]


@dataclass(frozen=True)
class Symbol:
    character: str


@dataclass(frozen=True)
class Word:
    text: str


@dataclass(frozen=True)
class Fraction:
    top: Row
    bottom: Row
    style: Style | None = None
    bar: bool = True


@dataclass(frozen=True)
class Root:
    body: Row
    degree: Row = ()


@dataclass(frozen=True)
class Accent:
    body: Row
    mark: str
    wide: bool


@dataclass(frozen=True)
class Decorated:
    body: Row
    command: str


@dataclass(frozen=True)
class Fenced:
    """Rows with a fence before, between and after them. An empty fence is invisible."""

    fences: tuple[str, ...]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class BigFence:
    character: str
    size: float


@dataclass(frozen=True)
class Arrow:
    """An arrow as long as its label."""

    character: str
    label: Row


@dataclass(frozen=True)
class Grid:
    environment: str
    columns: str
    """`l`, `c` or `r` for each column, repeated as needed, with `|` for a line between two."""
    rows: tuple[tuple[Row, ...], ...]
    lines: tuple[int, ...] = ()
    """The rows that have a line above them."""


Node = Row | Symbol | Word | Fraction | Root | Accent | Decorated | Fenced | BigFence | Arrow | Grid

"""TeX's spaces between the atoms of a row, and the places where a line may break."""

from collections.abc import Iterator
from enum import Enum, auto

from quizgen.render.maths.symbols import Role
from quizgen.render.maths.tree import Atom, Fenced, Row, Space, Style

_ROLES: tuple[Role, ...] = ("ord", "op", "bin", "rel", "open", "close", "punct", "inner")
# Eighteenths of an em, by the roles on the left (row) and right (column). Scripts omit negative ones.
_TABLE = (
    (0, 3, -4, -5, 0, 0, 0, -3),
    (3, 3, 0, -5, 0, 0, 0, -3),
    (-4, -4, 0, 0, -4, 0, 0, -4),
    (-5, -5, 0, 0, -5, 0, 0, -5),
    (0, 0, 0, 0, 0, 0, 0, 0),
    (0, 3, -4, -5, 0, 0, 0, -3),
    (-3, -3, 0, -3, -3, -3, -3, -3),
    (-3, 3, -4, -5, -3, 0, -3, -3),
)
_GAPS = {(left, right): _TABLE[i][j] for i, left in enumerate(_ROLES) for j, right in enumerate(_ROLES)}
_SHORT = 9
"""A row of up to this many atoms, such as `K = 3` or `3 \\times 32 \\times 32`, stays on one line."""


class Break(Enum):
    BETWEEN_CLAUSES = auto()
    """After a comma or a quad that is in no brackets, as between the definitions `a = 1, b = 2`."""
    WITHIN_CLAUSE = auto()


def spaced(row: Row, style: Style) -> Iterator[tuple[Atom | Space | Break, Style]]:
    """The row with its spaces and breaks put in. Each item comes with its style."""
    roles = _roles([item for item in row if isinstance(item, Atom)])
    breakable = len(roles) > _SHORT or any(
        isinstance(item, Atom) and isinstance(item.body, Fenced) for item in row
    )
    upcoming, before, display = iter(roles), None, style == Style.DISPLAY
    depth = since_open = 0
    for item in row:
        if isinstance(item, Style):
            style = item
        elif isinstance(item, Space):
            yield item, style
            if item.width >= 1:
                yield Break.WITHIN_CLAUSE if depth else Break.BETWEEN_CLAUSES, style
        else:
            role = next(upcoming)
            gap = _GAPS[before, role] if before else 0
            if gap > 0 or (gap and style < Style.SCRIPT):
                yield Space(abs(gap) / 18), style
            # A display carries its operator down to the next line; text leaves it on the line before.
            at_operator = (role if display else before) in ("rel", "bin")
            free = not depth or since_open > _SHORT
            if breakable and gap and free and (at_operator or before == "punct"):
                yield Break.BETWEEN_CLAUSES if before == "punct" and not depth else Break.WITHIN_CLAUSE, style
            yield item, style
            depth = max(0, depth + (role == "open") - (role == "close"))
            before, since_open = role, since_open + 1 if depth else 0


def _roles(atoms: list[Atom]) -> list[Role]:
    """A sign with nothing to its left or right is no binary operator: that is what makes a minus unary."""
    roles: list[Role] = []
    for atom, following in zip(atoms, [*(atom.role for atom in atoms[1:]), "close"], strict=False):
        unary = not roles or roles[-1] in ("bin", "op", "rel", "open", "punct")
        lonely = unary or following in ("rel", "close", "punct")
        roles.append("ord" if atom.role == "bin" and lonely else atom.role)
    return roles

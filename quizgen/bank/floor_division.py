"""Finds a `//` that was meant as a division, or as the sign for resistors in parallel."""

import ast
import re
from collections.abc import Iterator

from quizgen.bank.dependencies import Formulas, names_behind
from quizgen.bank.expressions import parsed
from quizgen.bank.review import Fault, uses_in
from quizgen.bank.schema import PartSpec
from quizgen.bank.sources import sources_of
from quizgen.bank.template import Template
from quizgen.language import Message

_CIRCUIT = re.compile(
    r"电阻|阻抗|电感|resistor|(?<!air )resistance|impedance|inductor|\bohms?\b", re.IGNORECASE
)
_PARALLEL = re.compile("并联|parallel", re.IGNORECASE)
_OHMS = re.compile(r"[kM千兆]?(?:[Ω\u2126欧]|欧姆|ohms?)")


def wrong_divisions(template: Template) -> Iterator[Fault]:
    """Those that are certain. The template's expressions must be readable."""
    if not any("//" in use.source for use in uses_in(template)):
        return
    formulas, _ = sources_of(template)
    for name, part in template.parts.items():
        if division := division_behind(template, name, formulas):
            is_parallel = is_about_a_circuit(template, part) and _PARALLEL.search(_words(template, part))
            is_whole = asks_for_decimals(part) and _ends_in_one(name, formulas, set())
            if is_parallel or is_whole or _OHMS.fullmatch(part.unit or ""):
                yield ("parts", name, "answer"), drops_the_fraction(division)


def is_about_a_circuit(template: Template, part: PartSpec) -> bool:
    return part.kind in ("number", "expression") and bool(_CIRCUIT.search(_words(template, part)))


def _words(template: Template, part: PartSpec) -> str:
    return " ".join(text.en + text.zh for text in (template.text, part.ask))


def asks_for_decimals(part: PartSpec) -> bool:
    return part.kind == "number" and bool(part.places or part.figures)


def division_behind(template: Template, name: str, formulas: Formulas) -> ast.BinOp | None:
    """A `//` that a part's key comes through, other than by way of an earlier count."""
    counts = [other for other, part in template.parts.items() if part.kind == "integer"]
    names = [name, *sorted(names_behind(formulas[name], formulas, stop_at=counts))]
    nodes = (node for each in names for source in formulas[each] for node in ast.walk(parsed(source)))
    return next((n for n in nodes if isinstance(n, ast.BinOp) and isinstance(n.op, ast.FloorDiv)), None)


def drops_the_fraction(division: ast.BinOp) -> Message:
    a, b = (
        f"({ast.unparse(side)})" if isinstance(side, ast.BinOp) else ast.unparse(side)
        for side in (division.left, division.right)
    )
    return Message(
        f"`{a} // {b}` divides and drops the fraction; write `{a} / {b}` to divide, "
        f"`1 / (1 / {a} + 1 / {b})` for resistors in parallel, or `floor({a} / {b})` to round down",
        f"`{a} // {b}` 表示相除后向下取整；除法请写成 `{a} / {b}`，电阻并联请写成 `1 / (1 / {a} + 1 / {b})`，"
        f"确实要取整请写成 `floor({a} / {b})`",
    )


def _ends_in_one(name: str, formulas: Formulas, followed: set[str]) -> bool:
    """Whether `//` is the last thing done, so that the value is whole whatever is drawn."""
    for source in () if name in followed else formulas[name]:
        match parsed(source):
            case ast.BinOp(op=ast.FloorDiv()):
                return True
            case ast.Name(id=other):
                return _ends_in_one(other, formulas, {*followed, name})
    return False

"""Finds degrees that are used as radians, and radians that are given out as degrees."""

import ast
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from quizgen.bank.dependencies import Formulas, names_behind
from quizgen.bank.expressions import parsed
from quizgen.bank.review import ANSWER, phrases_in, uses_in
from quizgen.bank.schema import PartSpec
from quizgen.bank.sources import sources_of
from quizgen.bank.template import Template
from quizgen.bank.text import Substitution, split_text
from quizgen.language import Message, phrase_of
from quizgen.yamlfile import Place

DEGREES, RADIANS = "degrees", "radians"
_IN_CHINESE = {DEGREES: "度", RADIANS: "弧度"}
_SPACE = r"(?:[\s${}^]|\\[,;! ]|\\text|\\mathrm)*"
_DEGREE_SIGN = (
    rf"{_SPACE}(?:\\circ\b|[°º˚度]|\\?deg(?:rees?)?\b)(?!{_SPACE}(?:[CF]\b|Celsius|Fahrenheit|of freedom))"
)
_SIGNS = {
    DEGREES: re.compile(rf"{_DEGREE_SIGN}{_SPACE}"),
    RADIANS: re.compile(rf"{_SPACE}(?:rad(?:ians?)?\b|弧度){_SPACE}"),
}
_NUMBER_OF_DEGREES = re.compile(rf"(?<![\d.])(\d+(?:\.\d+)?)(?={_DEGREE_SIGN})")
_ASKED_IN_DEGREES = re.compile(r"(?<!given )\bin degrees\b|以度为单位|用度表示|单位[为是：]? *度|（度）")
_NAMES_RADIANS = re.compile(r"radian|\brad\b|弧度")
_ASKED = Message("asked for", "题目要求的角")
_INDEX = re.compile(r"\[[^\]]*\]")
_TAKE_RADIANS = ("sin", "cos", "tan")
_GIVE = {DEGREES: DEGREES} | dict.fromkeys((RADIANS, "asin", "acos", "atan", "atan2"), RADIANS)
_KEEP_THE_UNIT = ("abs", "round", "min", "max", "minimum", "maximum", "sum", "mean", "show.fixed")
_CONVERTING_FACTOR = re.compile(r"pi|(180|360)(\.0)?|3\.14\d*|6\.28\d*|57\.[23]\d*|0\.017\d*")
_SIMPLE_FACTOR = re.compile(r"-?([1-9]|10|0\.5|0\.25)")


@dataclass(frozen=True)
class MixUp:
    place: Place
    message: str
    is_certain: bool
    """If so, it is refused. Otherwise an unknown factor may be the conversion, or the slip may be meant."""


@dataclass(frozen=True)
class _Angle:
    source: str
    unit: str
    is_bare: bool = True
    """Whether it has only been added to, halved, doubled and the like."""


def mix_ups(template: Template) -> Iterator[MixUp]:
    """The template's expressions must be readable."""
    uses = [use for use in uses_in(template) if use.place[0] != "mistakes"]  # There the slip is meant.
    if not any(re.search(r"sin|cos|tan|degrees|radians", use.source) for use in uses):
        return
    formulas, shown = sources_of(template)
    printed = {
        source: place for source, place in _printed_in_degrees(template) if source not in template.symbols
    }
    units = {name: unit for name, part in template.parts.items() if (unit := _unit_of(part))}
    numbers = _numbers_of_degrees(template)
    # A given that is printed has its own unit beside it, whatever other number it equals.
    fixed = [name for name, it in template.given.items() if str(it.value) in numbers and name not in shown]
    in_degrees = [*fixed, *(_INDEX.sub("", source) for source in printed)]
    angles = _Angles(dict.fromkeys(in_degrees, DEGREES) | units, numbers, formulas)
    keyed = {*template.parts, *names_behind(template.parts, formulas)}
    for use in uses:
        makes_a_key = use.place[-1] in ("value", "start", "answer", "also") and use.place[1] in keyed
        for function, angle in angles.taken_for_radians(use.source):
            message = Message(
                f"`{angle.source}` is in degrees, but `{function}` takes radians; "
                f"write `radians({angle.source})`",
                f"`{angle.source}` 的单位是度，而 `{function}` 用的是弧度；请写成 `radians({angle.source})`",
            )
            yield MixUp(use.place, message, makes_a_key and angle.is_bare)
    for name, unit in units.items():
        for key in ("answer", "also"):
            if source := getattr(template.parts[name], key):
                yield from _given_out(angles.inside(source), unit, ("parts", name, key), _ASKED)
    for source, place in printed.items():
        if source not in units:
            yield from _given_out(
                angles.inside(source),
                DEGREES,
                place,
                Message(f"printed, as `<<{source}>>`,", f"用 `<<{source}>>` 印出的角"),
            )


def _given_out(angles: Iterator[_Angle], unit: str, place: Place, how: str) -> Iterator[MixUp]:
    for angle in angles:
        if angle.unit != unit:
            message = Message(
                f"`{angle.source}` is in {angle.unit}, but the angle is {how} in {unit}; "
                f"write `{unit}({angle.source})`",
                f"`{angle.source}` 的单位是{_IN_CHINESE[angle.unit]}，"
                f"而{phrase_of(how).zh}以{_IN_CHINESE[unit]}为单位；请写成 `{unit}({angle.source})`",
            )
            yield MixUp(place, message, angle.is_bare)


def _unit_of(part: PartSpec) -> str | None:
    if part.unit:
        return next((unit for unit, sign in _SIGNS.items() if sign.fullmatch(part.unit)), None)
    ask = f"{part.ask.en} {part.ask.zh}"
    is_asked = part.kind == "number" and _ASKED_IN_DEGREES.search(ask) and not _NAMES_RADIANS.search(ask)
    return DEGREES if is_asked else None


def _printed_in_degrees(template: Template) -> Iterator[tuple[str, Place]]:
    """A wrong option may be in the wrong unit on purpose."""
    for place, phrase, _ in phrases_in(template):
        for text in () if "options" in place[2:] else (phrase.en, phrase.zh):
            for piece, after in pairwise(split_text(text)):
                if isinstance(piece, Substitution) and _SIGNS[DEGREES].match(str(after)):
                    yield (str(place[1]) if piece.source == ANSWER else piece.source), place


def _numbers_of_degrees(template: Template) -> frozenset[str]:
    """Such as the 30 of "a 30° slope". A smaller number than 2π could well be radians too."""
    texts = (text for _, phrase, _ in phrases_in(template) for text in (phrase.en, phrase.zh))
    numbers = (number for text in texts for number in _NUMBER_OF_DEGREES.findall(text))
    return frozenset(number for number in numbers if float(number) > math.tau)


@dataclass(frozen=True)
class _Angles:
    units: dict[str, str]
    numbers_of_degrees: frozenset[str]
    formulas: Formulas

    def taken_for_radians(self, source: str) -> Iterator[tuple[str, _Angle]]:
        for call in ast.walk(parsed(source)):
            if isinstance(call, ast.Call) and (function := ast.unparse(call.func)) in _TAKE_RADIANS:
                found = (angle for x in call.args for angle in self._in(x, set()) if angle.unit == DEGREES)
                yield from ((function, angle) for angle in found)

    def inside(self, source: str) -> Iterator[_Angle]:
        """The angles that a value is made from, whatever unit it is said to have itself."""
        own = _INDEX.sub("", source.strip())
        sources = self.formulas.get(own, ()) if self.units.get(own) == DEGREES else ()
        for each in sources or [source]:
            yield from self._in(parsed(each), {own} if sources else set())

    def _in(self, node: ast.AST, followed: set[str]) -> Iterator[_Angle]:
        """The angles whose unit this value still has."""
        match node:
            case ast.Name() | ast.Attribute() if unit := self.units.get(_INDEX.sub("", ast.unparse(node))):
                yield _Angle(ast.unparse(node), unit)
            case ast.Name():
                for source in self._made_from(node, followed):
                    yield from self._in(source, followed)
            case ast.Constant() if ast.unparse(node) in self.numbers_of_degrees:
                yield _Angle(ast.unparse(node), DEGREES)
            case ast.Call():
                yield from self._in_call(node, followed)
            case ast.BinOp(op=ast.Mult() | ast.Div()):
                yield from self._in_product(node, followed)
            case _:
                for inner in _terms(node):
                    yield from self._in(inner, followed)

    def _in_call(self, call: ast.Call, followed: set[str]) -> Iterator[_Angle]:
        function = ast.unparse(call.func)
        if function in _GIVE:
            yield _Angle(ast.unparse(call), _GIVE[function])
        elif function not in _TAKE_RADIANS:
            for angle in (angle for x in call.args for angle in self._in(x, followed)):
                yield angle if function in _KEEP_THE_UNIT else replace(angle, is_bare=False)

    def _in_product(self, product: ast.BinOp, followed: set[str]) -> Iterator[_Angle]:
        sides = [(product.left, product.right), (product.right, product.left)]
        for side, factor in sides[: 1 if isinstance(product.op, ast.Div) else 2]:
            if isinstance(side, ast.Constant) or self._converts(product, set()):
                continue
            is_simple = bool(_SIMPLE_FACTOR.fullmatch(ast.unparse(factor)))
            for angle in self._in(side, followed):
                yield angle if is_simple else replace(angle, is_bare=False)

    def _converts(self, node: ast.AST, followed: set[str]) -> bool:
        """Whether one of its factors is π, 180, `radians(1)` or the like."""
        match node:
            case ast.Name() | ast.Constant() if _CONVERTING_FACTOR.fullmatch(ast.unparse(node)):
                return True
            case ast.Name() if node.id not in self.units:
                return any(self._converts(source, followed) for source in self._made_from(node, followed))
            case ast.BinOp(op=ast.Mult() | ast.Div()):
                return self._converts(node.left, followed) or self._converts(node.right, followed)
            case ast.UnaryOp():
                return self._converts(node.operand, followed)
        return ast.unparse(node) in ("radians(1)", "degrees(1)")

    def _made_from(self, name: ast.Name, followed: set[str]) -> list[ast.expr]:
        if name.id in followed:
            return []
        followed.add(name.id)
        return [parsed(source) for source in self.formulas.get(name.id, ())]


def _terms(node: ast.AST) -> list[ast.expr]:
    """The operands that have the unit of the result."""
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return [node.left, node.right]
        case ast.BinOp(left=inner, op=ast.Mod()) | ast.UnaryOp(operand=inner):
            return [inner]
        case ast.Subscript(value=inner) | ast.ListComp(elt=inner) | ast.GeneratorExp(elt=inner):
            return [inner]
        case ast.IfExp():
            return [node.body, node.orelse]
        case ast.List() | ast.Tuple():
            return node.elts
    return []

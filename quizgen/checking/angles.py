"""Finds an angle that is printed in degrees, and then used as if it were in radians."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from quizgen.bank import Template
from quizgen.bank.expressions import parsed
from quizgen.bank.review import Fault, phrases_in, uses_in
from quizgen.bank.text import Substitution, split_text

_DEGREE_SIGN = re.compile(r"(?:[\s${}^]|\\[,;! ]|\\text|\\mathrm)*(?:\\circ\b|[°º˚度]|\\?deg(?:rees?)?\b)")
_INDEX = re.compile(r"\[[^\]]*\]")
_TAKE_RADIANS = ("sin", "cos", "tan")
_CONVERTING_FACTOR = re.compile(r"pi|radians|180(\.0)?|360(\.0)?|3\.14\d*|57\.[23]\d*|0\.017\d*")


def degrees_as_radians(template: Template, formulas: Mapping[str, list[str]]) -> Iterator[Fault]:
    """`formulas` are the expressions that each name's value is made from."""
    angles = _Angles(frozenset(_printed_in_degrees(template)), formulas)
    for use in uses_in(template) if angles.in_degrees else ():
        if use.place[0] == "mistakes":  # Leaving out the conversion is a mistake worth naming.
            continue
        for call in ast.walk(parsed(use.source)):
            if not isinstance(call, ast.Call) or (function := ast.unparse(call.func)) not in _TAKE_RADIANS:
                continue
            if angle := next((found for x in call.args for found in angles.unconverted(x, set())), None):
                cause = f"`{angle}` is printed in degrees, but `{function}` takes radians"
                yield use.place, f"{cause}; write `radians({angle})`"


def _printed_in_degrees(template: Template) -> Iterator[str]:
    for _, phrase, _ in phrases_in(template):
        for piece, after in (pair for text in (phrase.en, phrase.zh) for pair in pairwise(split_text(text))):
            if isinstance(piece, Substitution) and _DEGREE_SIGN.match(str(after)):
                yield _INDEX.sub("", piece.source)


@dataclass(frozen=True)
class _Angles:
    in_degrees: frozenset[str]
    formulas: Mapping[str, list[str]]

    def unconverted(self, node: ast.AST, followed: set[str]) -> Iterator[str]:
        """The angles whose degrees are still in this value."""
        if isinstance(node, ast.Name | ast.Attribute):
            if (name := _INDEX.sub("", ast.unparse(node))) in self.in_degrees:
                yield name
                return
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("radians", *_TAKE_RADIANS):
            return
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Div):
            if self._converts(node, set()):
                return
        elif isinstance(node, ast.Compare):
            return
        for source in self._made_from(node, followed):
            yield from self.unconverted(source, followed)

    def _converts(self, node: ast.AST, followed: set[str]) -> bool:
        if isinstance(node, ast.Name | ast.Constant) and _CONVERTING_FACTOR.fullmatch(ast.unparse(node)):
            return True
        return any(self._converts(source, followed) for source in self._made_from(node, followed))

    def _made_from(self, node: ast.AST, followed: set[str]) -> list[ast.AST]:
        if not isinstance(node, ast.Name) or node.id in followed:
            return list(ast.iter_child_nodes(node))
        followed.add(node.id)
        return [parsed(source) for source in self.formulas.get(node.id, ())]

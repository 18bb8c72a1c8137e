"""Reads matrices, cases and aligned equations."""

import re

from quizgen.errors import did_you_mean
from quizgen.language import Message
from quizgen.render.maths import tree
from quizgen.render.maths.reader import LatexError, Reader
from quizgen.render.maths.tree import Atom, Row

_ENVIRONMENTS = {
    "matrix": ("c", "", ""), "pmatrix": ("c", "(", ")"), "bmatrix": ("c", "[", "]"),
    "Bmatrix": ("c", "{", "}"), "vmatrix": ("c", "|", "|"), "Vmatrix": ("c", "‖", "‖"),
    "smallmatrix": ("c", "", ""), "cases": ("l", "{", ""), "array": ("c", "", ""),
    "aligned": ("rl", "", ""), "align": ("rl", "", ""), "split": ("rl", "", ""), "gathered": ("c", "", ""),
}  # fmt: skip


def environment(reader: Reader, command: str) -> Atom:
    written = reader.verbatim(command)
    name = written.removesuffix("*")
    if name not in _ENVIRONMENTS:
        mend = did_you_mean(name, _ENVIRONMENTS)
        raise LatexError(Message(f"unknown environment `{written}`", f"不支持环境 `{written}`") + mend)
    columns, left, right = _ENVIRONMENTS[name]
    if name == "array":
        columns = reader.verbatim(r"\begin{array}").replace(" ", "")
        if not re.fullmatch(r"\|?([lcr]\|?)+", columns):
            raise LatexError(
                "an array's columns are written with l, c, r and |", "array 的列格式只能用 l、c、r 和 |"
            )
    grid = Atom(_grid(reader, name, columns))
    reader.expect(r"\end")
    if reader.verbatim(r"\end") != written:
        raise LatexError(
            rf"`\begin{{{written}}}` is ended under another name",
            f"`\\begin{{{written}}}` 与 `\\end` 的名称不一致",
        )
    return Atom(tree.Fenced((left, right), ((grid,),)), "inner") if left else grid


def substack(reader: Reader, command: str) -> Atom:
    reader.open_argument(command)
    grid = _grid(reader, "smallmatrix", "c")
    reader.expect("}")
    return Atom(grid)


def _grid(reader: Reader, name: str, columns: str) -> tree.Grid:
    rows: list[tuple[Row, ...]] = []
    lines = []
    while True:
        if reader.accept(r"\hline"):
            lines.append(len(rows))
        cells = [reader.row()]
        while reader.accept("&"):
            cells.append(reader.row())
        rows.append(tuple(cells))
        if not reader.accept(r"\\"):
            break
        # Rows are spaced by what they hold, so a hand-made gap such as [4pt] is not needed.
        if gap := re.match(r"\[[\d.]+(pt|ex|em|mm)]", "".join(reader.tokens[:-12:-1])):
            del reader.tokens[-gap.end() :]
    if len(rows) > 1 and rows[-1] == ((),):
        rows.pop()
    return tree.Grid(name, columns, tuple(rows), tuple(lines))

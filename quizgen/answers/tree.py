"""A formula as a tree, and the tree as Python syntax or LaTeX."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from quizgen.answers.numerals import latex_number
from quizgen.engine.lettering import latex_name


class Node(NamedTuple):
    """`op` is a leaf (number, name, e, pi, identity), one of `+ - * / **`, neg, transpose or a function."""

    op: str
    args: tuple["Node", ...] = ()
    number: Fraction = Fraction(0)
    name: str = ""


def number(value: int | Fraction) -> Node:
    return Node("number", number=Fraction(value))


def apply(op: str, *args: Node) -> Node:
    return Node(op, args)


def walk(tree: Node) -> Iterator[Node]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(node.args)


_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_BINDING = {"+": _SUM, "-": _SUM, "neg": _SUM, "*": _PRODUCT, "/": _PRODUCT, "**": _POWER}
_LATEX_BINDING = (
    _BINDING | {"hadamard": _SUM} | dict.fromkeys(("transpose", "factorial", "hadamard_power"), _POWER)
)
# Each layout, then how tightly its first operands must bind to go without brackets.
_LATEX: dict[str, tuple[str, *tuple[int, ...]]] = {
    "+": ("%s + %s", _SUM, _PRODUCT),
    "-": ("%s - %s", _SUM, _PRODUCT),
    "neg": ("-%s", _PRODUCT),
    "*": ("%s %s", _PRODUCT, _PRODUCT),
    "/": (r"\frac{%s}{%s}",),
    "**": ("%s^{%s}", _ATOM),
    "transpose": (r"%s^{\top}", _ATOM),
    "factorial": ("%s!", _ATOM),
    "hadamard": (r"%s \odot %s", _POWER, _POWER),
    "hadamard_power": (r"%s^{\odot %s}", _ATOM),
    "sqrt": (r"\sqrt{%s}",),
    "Abs": (r"\left|%s\right|",),
    "floor": (r"\left\lfloor %s \right\rfloor",),
    "ceiling": (r"\left\lceil %s \right\rceil",),
}
# `sigma` and `a` may also be the names of symbols.
_SPELLED_OUT = {"sigma": "sigmoid", "asin": "arcsin", "acos": "arccos", "atan": "arctan"}
_LATEX_FUNCTIONS = {
    "log": r"\ln",
    "Max": r"\max",
    "Min": r"\min",
    "asin": r"\arcsin",
    "acos": r"\arccos",
    "atan": r"\arctan",
} | {name: "\\" + name for name in ("exp", "sin", "cos", "tan", "sinh", "cosh", "tanh", "sigma")}


def _plain(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def to_python(node: Node) -> str:
    if node.op == "number":
        return repr(_plain(node.number))
    if not node.args:
        return node.name or {"e": "exp(1)", "pi": "pi", "identity": "I"}[node.op]
    texts = list(map(to_python, node.args))

    def operand(index: int, at_least: int) -> str:
        return texts[index] if _BINDING.get(node.args[index].op, _ATOM) >= at_least else f"({texts[index]})"

    if node.op == "neg":
        return "-" + operand(0, _PRODUCT)
    if node.op == "transpose":
        return operand(0, _ATOM) + ".T"
    if node.op not in _BINDING:
        return f"{_SPELLED_OUT.get(node.op, node.op)}({', '.join(texts)})"
    binding = _BINDING[node.op]
    sign = f" {node.op} " if binding == _SUM else node.op
    return operand(0, _ATOM if binding == _POWER else binding) + sign + operand(1, binding + 1)


def to_latex(node: Node) -> str:
    if not node.args:
        return _latex_leaf(node)
    texts = list(map(to_latex, node.args))
    if node.op not in _LATEX:
        name = _LATEX_FUNCTIONS.get(node.op, rf"\mathrm{{{node.op}}}")
        return rf"{name}\left({', '.join(texts)}\right)"
    layout, *least_bindings = _LATEX[node.op]
    for index, at_least in enumerate(least_bindings):
        leading_minus = index == 0 and node.op == "*" and node.args[0].op == "neg"
        if _latex_binding(node.args[index], texts[index]) < at_least and not leading_minus:
            texts[index] = rf"\left({texts[index]}\right)"
    if node.op == "*" and (texts[1][0].isdigit() or texts[1].startswith(r"\frac")):
        layout = r"%s \cdot %s"
    return layout % tuple(texts)


def _latex_binding(node: Node, text: str) -> int:
    if node.op == "number" and r"\times" in text:
        return _PRODUCT
    return _LATEX_BINDING.get(node.op, _ATOM)


def _latex_leaf(node: Node) -> str:
    if node.op == "number":
        return latex_number(_plain(node.number))
    return latex_name(node.name) if node.name else {"e": "e", "pi": r"\pi", "identity": "I"}[node.op]

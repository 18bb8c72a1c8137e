"""A formula as a tree, and the tree as Python syntax or LaTeX."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from quizgen.answers.names import latex_name
from quizgen.answers.numerals import latex_number


class Node(NamedTuple):
    """`op` is `number`, `name`, `e`, `pi`, `neg`, `transpose`, one of `+ - * / **`, or a function."""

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
_LATEX = {
    "e": "e", "pi": r"\pi", "/": r"\frac{%s}{%s}", "sqrt": r"\sqrt{%s}", "Abs": r"\left|%s\right|",
    "floor": r"\left\lfloor %s \right\rfloor", "ceiling": r"\left\lceil %s \right\rceil",
}  # fmt: skip
_LATEX_FUNCTIONS = {"log": r"\ln", "Max": r"\max", "Min": r"\min"} | {
    name: "\\" + name for name in ("exp", "sin", "cos", "tan", "sinh", "cosh", "tanh", "sigma")
}


def _plain(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def to_python(node: Node) -> str:
    if node.op == "number":
        return repr(_plain(node.number))
    if not node.args:
        return node.name or {"e": "exp(1)", "pi": "pi"}[node.op]
    texts = list(map(to_python, node.args))

    def operand(index: int, at_least: int) -> str:
        return texts[index] if _BINDING.get(node.args[index].op, _ATOM) >= at_least else f"({texts[index]})"

    if node.op == "neg":
        return "-" + operand(0, _PRODUCT)
    if node.op == "transpose":
        return operand(0, _ATOM) + ".T"
    if node.op not in _BINDING:
        return f"{node.op}({', '.join(texts)})"
    binding = _BINDING[node.op]
    sign = f" {node.op} " if binding == _SUM else node.op
    return operand(0, _ATOM if binding == _POWER else binding) + sign + operand(1, binding + 1)


def to_latex(node: Node) -> str:
    if not node.args:
        return _latex_leaf(node)
    texts = list(map(to_latex, node.args))

    def operand(index: int, at_least: int) -> str:
        op = node.args[index].op
        binding = {"hadamard": _SUM, "transpose": _POWER, "factorial": _POWER}.get(
            op, _BINDING.get(op, _ATOM)
        )
        if op == "number" and r"\times" in texts[index]:
            binding = _PRODUCT
        return texts[index] if binding >= at_least else rf"\left({texts[index]}\right)"

    if node.op in _LATEX:
        return _LATEX[node.op] % tuple(texts)
    match node.op:
        case "+" | "-":
            return f"{texts[0]} {node.op} {operand(1, _PRODUCT)}"
        case "neg":
            return "-" + operand(0, _PRODUCT)
        case "*":
            left, right = operand(0, _SUM if node.args[0].op == "neg" else _PRODUCT), operand(1, _PRODUCT)
            return left + (r" \cdot " if right[0].isdigit() or right.startswith(r"\frac") else " ") + right
        case "hadamard":
            return rf"{operand(0, _POWER)} \odot {operand(1, _POWER)}"
        case "**" | "transpose":
            return operand(0, _ATOM) + "^{" + (texts[1] if node.op == "**" else r"\top") + "}"
        case "factorial":
            return operand(0, _ATOM) + "!"
    name = _LATEX_FUNCTIONS.get(node.op, rf"\mathrm{{{node.op}}}")
    return rf"{name}\left({', '.join(texts)}\right)"


def _latex_leaf(node: Node) -> str:
    if node.op == "number":
        return latex_number(_plain(node.number))
    return latex_name(node.name) if node.name else _LATEX[node.op]

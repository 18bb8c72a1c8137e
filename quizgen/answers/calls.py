"""A function and its arguments as a tree."""

from quizgen.answers.reasons import not_understood
from quizgen.answers.tree import Node, apply, number

_TAKE_TWO = ("*", "**", "hadamard_power", "atan2")
_TAKE_SEVERAL = ("Max", "Min", "hadamard")


def function_call(function: str, arguments: list[Node]) -> Node:
    """Functions that are only shorthand are written out, so that later stages know fewer."""
    usual = 2 if function in _TAKE_TWO else 1
    if len(arguments) not in (range(2, 20) if function in _TAKE_SEVERAL else [usual]):
        raise not_understood(f"{function}(…)")
    if function in ("log2", "log10"):
        return apply("/", apply("log", *arguments), apply("log", number(int(function[3:]))))
    if function == "sech":
        return apply("/", number(1), apply("cosh", *arguments))
    if function == "square":
        return apply("hadamard_power", *arguments, number(2))
    if function == "relu":
        return apply("Max", number(0), *arguments)
    if function == "degrees":
        return apply("/", apply("*", number(180), *arguments), Node("pi"))
    if function == "radians":
        return apply("/", apply("*", Node("pi"), *arguments), number(180))
    if len(arguments) > 2:
        return apply(function, arguments[0], function_call(function, arguments[1:]))
    return apply(function, *arguments)

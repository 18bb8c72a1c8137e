"""A function and its arguments as a tree."""

from quizgen.answers.reasons import not_understood
from quizgen.answers.tree import Node, apply, number

_ARGUMENTS = {
    "Max": range(2, 20),
    "Min": range(2, 20),
    "hadamard": range(2, 20),
    "*": (2,),
    "**": (2,),
    "hadamard_power": (2,),
    "atan2": (2,),
}


def function_call(function: str, arguments: list[Node]) -> Node:
    """Functions that are only shorthand are written out, so that later stages know fewer."""
    if len(arguments) not in _ARGUMENTS.get(function, (1,)):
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

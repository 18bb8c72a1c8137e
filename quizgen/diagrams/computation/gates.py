"""The course's gates. Each is one SymPy formula, from which come its value and its local derivatives."""

import math
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

from quizgen.engine import symbolic
from quizgen.engine.values import cas
from quizgen.errors import did_you_mean


class Binding(IntEnum):
    """How tightly a piece of notation holds together, which decides where it needs brackets."""

    ANY = 0
    SUM = 1
    PRODUCT = 2
    POWER = 3
    ATOM = 4


class Gate(NamedTuple):
    formula: Callable[[Any, Any, Any, Any], Any]
    """Of the SymPy module, the operands a and b, and the constant c."""
    sign: str
    """What its circle shows."""
    latex: str
    binds: Binding = Binding.ATOM
    """Operands that hold together no more tightly are bracketed. An atom has brackets of its own."""
    arity: int = 1
    constants: int = 0


GATES = {
    "add": Gate(lambda s, a, b, c: a + b, "$+$", "<a> + <b>", Binding.SUM, arity=2),
    "multiply": Gate(lambda s, a, b, c: a * b, r"$\times$", r"<a> \cdot <b>", Binding.PRODUCT, arity=2),
    "max": Gate(lambda s, a, b, c: s.Piecewise((a, a > b), (b, True)), "max", r"\max(<a>, <b>)", arity=2),
    "relu": Gate(lambda s, a, b, c: s.Piecewise((a, a > 0), (0, True)), "ReLU", r"\mathrm{ReLU}(<a>)"),
    "exp": Gate(lambda s, a, b, c: s.exp(a), "exp", r"\exp(<a>)"),
    "log": Gate(lambda s, a, b, c: s.log(a), "ln", r"\ln(<a>)"),
    "reciprocal": Gate(lambda s, a, b, c: 1 / a, "1/(·)", r"\frac{1}{<a>}"),
    "scale": Gate(lambda s, a, b, c: c * a, "×<c>", r"<c> \cdot <a>", Binding.PRODUCT, constants=1),
    "shift": Gate(lambda s, a, b, c: a + c, "+<c>", "<a> + <c>", Binding.SUM, constants=1),
    "square": Gate(lambda s, a, b, c: a**2, "(·)${}^2$", "<a>^2", Binding.POWER),
    "sigmoid": Gate(lambda s, a, b, c: cas().sigma(a), r"$\sigma$", r"\sigma(<a>)"),
}


def named(name: str) -> Gate:
    if name not in GATES:
        raise ValueError(f"unknown gate `{name}`{did_you_mean(str(name), GATES)}")
    return GATES[name]


class _Rule(NamedTuple):
    formula: Any
    symbols: tuple[Any, ...]
    """The constant, then the wires that the formula uses."""
    places: tuple[int, ...]
    """Where those wires stand among the gate's operands followed by its output."""
    on_numbers: Callable[..., Any]

    def at(self, constant: float, values: Sequence[Any]) -> Any:
        if any(map(symbolic.is_symbolic, values)):
            return self.formula.xreplace(
                dict(zip(self.symbols, map(cas().exact, (constant, *values)), strict=True))
            )
        return self.on_numbers(constant, *values)


@cache
def _rule(name: str, slot: int | None) -> _Rule:
    """The gate's formula, or its derivative by one operand. Compiled once, so that a draw is quick."""
    import sympy

    gate = named(name)
    a, b, c, output = sympy.symbols("a b c output", real=True)
    wires = [*[a, b][: gate.arity], output]
    formula = gate.formula(sympy, a, b, c)
    if slot is not None:
        # Students reuse the output where they can, as with exp and σ, so follow-through must too.
        slope = formula.diff(wires[slot])
        formula = slope.xreplace({formula: output})
    places = tuple(place for place, wire in enumerate(wires) if formula.has(wire))
    symbols = (c, *(wires[place] for place in places))
    functions = [{"sigma": lambda x: (1 + math.tanh(x / 2)) / 2}, "math"]
    return _Rule(formula, symbols, places, sympy.lambdify(symbols, formula, functions, docstring_limit=0))


def output(name: str, constant: float, operands: Sequence[Any]) -> Any:
    return _rule(name, None).at(constant, operands)


def needs(name: str, slot: int) -> tuple[int, ...]:
    """What a local derivative depends on, as places among the gate's operands followed by its output."""
    return _rule(name, slot).places


def slope(name: str, slot: int, constant: float, needed: Sequence[Any]) -> Any:
    return _rule(name, slot).at(constant, needed)


@lru_cache(maxsize=1024)
def slope_latex(name: str, slot: int, needed: tuple[str, ...]) -> str | None:
    """A local derivative in terms of these wires' names. None for one that is best written as its value."""
    rule = _rule(name, slot)
    if not needed or rule.formula.is_Piecewise:
        return None
    return symbolic.to_latex(rule.at(0, [type(rule.symbols[0])(wire) for wire in needed]))

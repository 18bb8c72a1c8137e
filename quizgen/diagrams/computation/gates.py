"""The course's gates, each with its value and its local derivatives, of numbers or of SymPy's symbols."""

import math
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from quizgen.engine import symbolic
from quizgen.engine.values import cas
from quizgen.errors import did_you_mean

_A, _B, _OUTPUT = 0, 1, -1


class Binding(IntEnum):
    """How tightly a piece of notation holds together, which decides where it needs brackets."""

    ANY = 0
    SUM = 1
    PRODUCT = 2
    POWER = 3
    ATOM = 4


class Slope(NamedTuple):
    """A gate's derivative by one operand."""

    needs: tuple[int, ...]
    """Places among the gate's operands followed by its output.

    Students reuse the output where they can, as with exp and σ, so follow-through must too.
    """
    formula: Callable[..., Any]
    """Of the constant, then the wires that it needs."""
    latex: str = ""
    """With `<w>` for the wire that it needs. Empty if it is best written as its value."""


class Gate(NamedTuple):
    formula: Callable[..., Any]
    """Of the constant, then the operands."""
    slopes: tuple[Slope, ...]
    sign: str
    """What its circle shows."""
    latex: str
    binds: Binding = Binding.ATOM
    """Operands that hold together no more tightly are bracketed. An atom has brackets of its own."""
    constants: int = 0

    @property
    def arity(self) -> int:
        return len(self.slopes)


def _either(condition: Any, then: Any, otherwise: Any) -> Any:
    if not symbolic.is_symbolic(condition):
        return then if condition else otherwise
    import sympy

    return sympy.Piecewise((then, condition), (otherwise, True))


def _function(name: str, on_numbers: Callable[[float], float]) -> Callable[[Any, Any], Any]:
    return lambda c, a: cas().apply(name, a) if symbolic.is_symbolic(a) else on_numbers(a)


_ONE = Slope((), lambda c: 1)
GATES = {
    "add": Gate(lambda c, a, b: a + b, (_ONE, _ONE), "$+$", "<a> + <b>", Binding.SUM),
    "multiply": Gate(
        lambda c, a, b: a * b,
        (Slope((_B,), lambda c, b: b, "<w>"), Slope((_A,), lambda c, a: a, "<w>")),
        r"$\times$", r"<a> \cdot <b>", Binding.PRODUCT,
    ),
    "max": Gate(
        lambda c, a, b: _either(a > b, a, b),
        (
            Slope((_A, _B), lambda c, a, b: _either(a > b, 1, 0)),
            Slope((_A, _B), lambda c, a, b: _either(a > b, 0, 1)),
        ),
        "max", r"\max(<a>, <b>)",
    ),
    "relu": Gate(
        lambda c, a: _either(a > 0, a, 0),
        (Slope((_A,), lambda c, a: _either(a > 0, 1, 0)),),
        "ReLU", r"\mathrm{ReLU}(<a>)",
    ),
    "exp": Gate(_function("exp", math.exp), (Slope((_OUTPUT,), lambda c, y: y, "<w>"),), "exp", r"\exp(<a>)"),
    "log": Gate(
        _function("log", math.log), (Slope((_A,), lambda c, a: 1 / a, r"\frac{1}{<w>}"),), "ln", r"\ln(<a>)"
    ),
    "reciprocal": Gate(
        lambda c, a: 1 / a,
        (Slope((_A,), lambda c, a: -1 / a**2, r"-\frac{1}{<w>^2}"),),
        "1/(·)", r"\frac{1}{<a>}",
    ),
    "scale": Gate(
        lambda c, a: c * a, (Slope((), lambda c: c),), "×<c>", r"<c> \cdot <a>", Binding.PRODUCT, constants=1
    ),
    "shift": Gate(lambda c, a: a + c, (_ONE,), "+<c>", "<a> + <c>", Binding.SUM, constants=1),
    "square": Gate(
        lambda c, a: a**2, (Slope((_A,), lambda c, a: 2 * a, "2 <w>"),), "(·)${}^2$", "<a>^2", Binding.POWER
    ),
    "sigmoid": Gate(
        _function("sigma", lambda a: (1 + math.tanh(a / 2)) / 2),
        (Slope((_OUTPUT,), lambda c, y: y * (1 - y), "<w> (1 - <w>)"),),
        r"$\sigma$", r"\sigma(<a>)",
    ),
}  # fmt: skip


def named(name: str) -> Gate:
    if name not in GATES:
        raise ValueError(f"unknown gate `{name}`{did_you_mean(str(name), GATES)}")
    return GATES[name]


def output(name: str, constant: float, operands: Sequence[Any]) -> Any:
    return _at(named(name).formula, constant, operands)


def needs(name: str, slot: int) -> tuple[int, ...]:
    return named(name).slopes[slot].needs


def slope(name: str, slot: int, constant: float, needed: Sequence[Any]) -> Any:
    return _at(named(name).slopes[slot].formula, constant, needed)


def slope_latex(name: str, slot: int, needed: Sequence[str]) -> str:
    """A local derivative in terms of these wires' names. Empty for one that is best written as its value."""
    latex = named(name).slopes[slot].latex
    return latex and latex.replace("<w>", needed[0])


def _at(formula: Callable[..., Any], constant: float, wires: Sequence[Any]) -> Any:
    if any(map(symbolic.is_symbolic, wires)):
        return formula(*map(cas().exact, (constant, *wires)))
    return formula(constant, *wires)

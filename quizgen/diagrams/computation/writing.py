"""A graph's expression, and the lines of its worked solution, in LaTeX."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from quizgen.diagrams.computation import gates
from quizgen.diagrams.computation.gates import Binding
from quizgen.diagrams.computation.model import INPUT, Wire, wires_of
from quizgen.engine.record import Record

_WORKING_PLACES = 5


class _Term(NamedTuple):
    latex: str
    binds: Binding = Binding.ATOM

    def within(self, binding: Binding) -> str:
        return f"({self.latex})" if self.binds <= binding < Binding.ATOM else self.latex


def decimal(number: float, places: int = _WORKING_PLACES) -> str:
    """Rounded as a key is, a half going away from zero. Only an exact value drops its last zeros."""
    exact = Decimal(f"{number:.12g}")
    rounded = exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    return f"{(rounded.normalize() if rounded == exact else rounded) + 0:f}"


def with_constant(pattern: str, constant: float) -> str:
    return pattern.replace("<c>", _number(constant).within(Binding.SUM))


def _number(number: float) -> _Term:
    return _Term(decimal(number), Binding.ANY if number < 0 else Binding.ATOM)


def _applied(wire: Wire, operands: Sequence[_Term]) -> _Term:
    gate = gates.named(wire.gate)
    latex = with_constant(gate.latex, wire.number)
    for slot, operand in zip(("<a>", "<b>"), operands, strict=False):
        leads = latex.startswith(slot) and operand.binds == Binding.ANY and gate.binds != Binding.POWER
        latex = latex.replace(slot, operand.latex if leads else operand.within(gate.binds))
    return _Term(latex, Binding.POWER if wire.gate == "reciprocal" else gate.binds)


def formula(graph: Record) -> str:
    """The output in terms of the inputs, as LaTeX, bracketed gate by gate."""
    terms: list[_Term] = []
    for wire in wires_of(graph):
        operands = [terms[source - 1] for source in wire.inputs]
        terms.append(_Term(wire.name) if wire.gate == INPUT else _applied(wire, operands))
    return terms[-1].latex


def definition(wires: Sequence[Wire], wire: Wire) -> str:
    operands = [_Term(wires[source - 1].name) for source in wire.inputs]
    return f"{wire.name} = {_applied(wire, operands).latex}" if operands else wire.name


def forward_line(graph: Record, index: int, values: Sequence[float]) -> str:
    """The working for one wire's value, given all the values. Nothing for an input."""
    wires = wires_of(graph)
    wire = wires[index - 1]
    if wire.gate == INPUT:
        return ""
    in_numbers = _applied(wire, [_number(values[source - 1]) for source in wire.inputs])
    return f"${definition(wires, wire)} = {in_numbers.latex} = {decimal(values[index - 1])}$"


def backward_line(graph: Record, index: int, slopes: Sequence[float], gradients: Sequence[float]) -> str:
    """The working for one wire's gradient, given every edge's local derivative and every gradient."""
    names = [wire.name for wire in graph.wires]

    def partial(top: int, bottom: int) -> str:
        return rf"\frac{{\partial {names[top - 1]}}}{{\partial {names[bottom - 1]}}}"

    chains, rules, numbers = [], [], []
    for k in graph.wires[index - 1].edges:
        edge, slope = graph.edges[k - 1], _number(slopes[k - 1])
        upstream = partial(len(names), edge.target)
        rule = gates.slope_latex(edge.gate, edge.slot, [names[j - 1] for j in edge.needs]) or slope.latex
        rule = rf"\left({rule}\right)" if rule.startswith("-") else rule
        chains.append(rf"{partial(edge.target, index)} \, {upstream}" if edge.target < len(names) else "")
        rules.append(rf"{rule} \cdot {upstream}")
        numbers.append(
            rf"{slope.within(Binding.SUM)} \cdot {_number(gradients[edge.target - 1]).within(Binding.SUM)}"
        )
    sides = [" + ".join(terms) for terms in (chains, rules, numbers) if terms and all(terms)]
    return f"${' = '.join([partial(len(names), index), *sides, decimal(gradients[index - 1])])}$"

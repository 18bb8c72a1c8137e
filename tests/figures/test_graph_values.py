import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from quizgen.bank import load_bank
from quizgen.diagrams import FUNCTIONS
from quizgen.diagrams.computation import gates, passes
from quizgen.diagrams.computation.gates import GATES
from quizgen.diagrams.computation.model import wires_of
from quizgen.diagrams.computation.writing import decimal
from quizgen.exam.givens import draw_givens
from quizgen.exam.question import draw, write_question
from quizgen.exam.solver import Overrides, Solution
from quizgen.exam.values import freeze, thaw
from tests.figures.graphs import FORKED, evaluate, random_graphs

build = FUNCTIONS["graph.build"]


@pytest.fixture(scope="module")
def bank():
    return load_bank([])


def both_ways(bank, graph):
    """Values and gradients as the key's figure has them, and as a question's steps have them."""
    values = passes.forward(wires_of(graph))
    gradients = passes.backward(wires_of(graph), values).gradients
    yield list(values.values()), list(gradients.values())
    solution = Solution(bank.prepare("graph-max-and-fork"), {"g": thaw(freeze(graph))})
    yield solution.evaluate("v"), solution.evaluate("d")


@pytest.mark.oracle
def test_every_value_and_gradient_agrees_with_autograd(bank):
    import torch

    for graph in random_graphs():
        tensors = evaluate(graph, torch, lambda c: torch.tensor(c, dtype=torch.float64, requires_grad=True))
        expected = [gradient.item() for gradient in torch.autograd.grad(tensors[-1], tensors)]
        for values, gradients in both_ways(bank, graph):
            assert values == pytest.approx([tensor.item() for tensor in tensors], rel=1e-12)
            assert gradients == pytest.approx(expected, rel=1e-10)


def test_every_gradient_agrees_with_a_central_difference(bank):
    for graph in random_graphs()[:40]:
        ends = [
            [evaluate(graph, np, float, i, h)[-1] for h in (1e-6, -1e-6)] for i in range(len(graph.wires))
        ]
        for values, gradients in both_ways(bank, graph):
            assert values == pytest.approx(evaluate(graph, np, float))
            assert gradients == pytest.approx([(up - down) / 2e-6 for up, down in ends], abs=1e-5)


@pytest.mark.parametrize("name", GATES)
def test_each_local_derivative_is_sympys_and_is_printed_as_it_is_computed(name):
    import sympy

    operands = sympy.symbols("a b", real=True)[: GATES[name].arity]
    output = gates.output(name, 3, operands)
    for slot, operand in enumerate(operands):
        needed = [(*operands, output)[place] for place in gates.needs(name, slot)]
        assert sympy.simplify(gates.slope(name, slot, 3, needed) - output.diff(operand)) == 0
        if latex := gates.slope_latex(name, slot, ["w"]):
            computed = gates.slope(name, slot, 3, [4])
            typed = re.sub(r"\\frac{(.*)}{(.*)}", r"\1/(\2)", latex).replace(" (", "*(").replace("2 w", "2*w")
            assert float(sympy.sympify(typed).subs("w", 4)) == computed


def test_a_graph_of_numbers_needs_no_sympy(tmp_path):
    script = (
        "import sys, quizgen\n"
        "quizgen.make(only='graph-smooth-gates,graph-max-and-fork', pdf=False)\n"
        "assert 'sympy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


def test_random_graphs_use_every_gate_and_avoid_ties_and_kinks():
    assert {wire.gate for graph in random_graphs() for wire in graph.wires} == {"input", *GATES}
    for graph in random_graphs():
        values = evaluate(graph, np, float)
        assert max(map(abs, values)) <= 100
        for wire in graph.wires:
            operands = [values[source - 1] for source in wire.inputs]
            if wire.gate in ("max", "relu"):
                assert abs(operands[0] - sum(operands[1:])) > 0.1


def test_a_random_graph_has_the_size_and_the_gates_asked_for():
    for seed in range(30):
        graph = FUNCTIONS["graph.random"](
            np.random.default_rng(seed), 3, 5, 1, ["max", "relu"], ["add", "scale"]
        )
        assert [wire.name for wire in graph.wires] == list("xyzpqrsf")
        assert sorted(wire.gate for wire in graph.wires[3:]) == ["add", "add", "max", "relu", "scale"]
        assert sorted(len(wire.edges) for wire in graph.wires) == [0, 1, 1, 1, 1, 1, 1, 2]


def test_the_sigmoid_neuron_has_the_lecture_s_numbers(bank):
    template = bank.prepare("graph-sigmoid-neuron")
    given = draw_givens(template, np.random.default_rng(0))["g"]
    numbers = iter([2, -1, -3, -2, -3])
    rows = [
        [wire.name, next(numbers)]
        if wire.gate == "input"
        else [
            wire.name,
            wire.gate,
            *(given.wires[j - 1].name for j in wire.inputs),
            *[wire.number][: abs(wire.number)],
        ]
        for wire in given.wires
    ]
    solution = Solution(template, {"g": build(rows)})
    assert solution.value("f") == pytest.approx(0.731, abs=5e-4)
    assert solution.value("dw") == pytest.approx([-0.197, -0.393, 0.197], abs=5e-4)


def test_a_slip_reaches_only_what_depends_on_it(bank):
    # f = (xy)² + max(y, z). With xy miscalculated as 5, its gradient is 10, x's is 10y and y's is 10x + 1.
    rows = [*FORKED[:5], ["r", "square", "p"], ["f", "add", "r", "q"]]
    student = Solution(
        bank.prepare("graph-max-and-fork"), {"g": build(rows)}, Overrides(answers={"value[4]": 5})
    )
    assert student.evaluate("v") == [3, -2, -4, 5, -2, 25, 23]
    assert student.value("inputs") == [-20, 31, 0]
    assert "v[4]" not in student.nodes_behind("d[3]")


@pytest.mark.parametrize(
    ("mistake", "gradients"),
    [
        ("fork-branch-missed", [-2, 1, 0]),
        ("fork-gradient-overwritten", [-2, 3, 0]),
        ("multiplier-own-input", [3, -1, 0]),
        ("max-gradient-to-both", [-2, 4, 1]),
    ],
)
def test_each_mistake_gives_what_that_student_gets(bank, mistake, gradients):
    template = bank.prepare("graph-max-and-fork")
    student = Solution(template, {"g": build(FORKED)}, Overrides(template.mistakes[mistake]))
    assert student.value("inputs") == gradients


def test_the_expression_and_the_working_are_bracketed():
    graph = build([["x", -3], ["p", "shift", "x", -1], ["q", "square", "p"], ["f", "multiply", "q", "x"]])
    assert FUNCTIONS["graph.formula"](graph) == r"(x + (-1))^2 \cdot x"
    assert FUNCTIONS["graph.forward_line"](graph, 3, [-3, -4, 16, -48]) == "$q = p^2 = (-4)^2 = 16$"
    line = FUNCTIONS["graph.backward_line"](graph, 2, [1, -8, -3, 16], [40, 24, -3, 1])
    assert line.endswith(r"= 2 p \cdot \frac{\partial f}{\partial q} = (-8) \cdot (-3) = 24$")


@pytest.mark.parametrize(
    ("number", "text"), [(0.0625, "0.063"), (100, "100"), (-0.0, "0"), (1.0401, "1.040")]
)
def test_numbers_are_rounded_as_on_paper(number, text):
    assert decimal(number, 3) == text


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["x", 1], ["f", "sqare", "x"]], "square"),
        ([["x", 1], ["f", "add", "x"]], "takes two wires"),
        ([["x", 1], ["f", "scale", "x"]], "one wire and a number"),
        ([["x", 1], ["f", "exp", "y"]], "no earlier wire is named `y`"),
        ([["x", 1], ["y", 2], ["f", "exp", "y"]], "`x` leads nowhere"),
        ([["x", 1], ["x", "exp", "x"]], "two wires are named"),
    ],
)
def test_a_faulty_graph_is_refused(rows, message):
    with pytest.raises(ValueError, match=message):
        build(rows)


def test_the_manual_s_example_makes_a_question(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "figures.md").read_text(encoding="utf-8")
    example = manual.split("```yaml\n")[2].split("```")[0]
    (tmp_path / "example.yaml").write_text(example, encoding="utf-8")
    drawn = draw(load_bank([tmp_path]).prepare("example"), np.random.default_rng(0))
    graph, output = drawn.worked.solution.givens["g"], write_question(drawn, "en").parts[0]
    assert output.keys[0].value == evaluate(graph, np, float)[-1]

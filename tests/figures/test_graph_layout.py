from itertools import combinations
from math import dist

import pytest

from quizgen.diagrams import FUNCTIONS, Circle, Label, Line
from tests.figures.geometry import assert_labels_are_clear, bounds, gap, of_type, runs
from tests.figures.graphs import FORKED, random_graphs

build, figure, solved = (FUNCTIONS[f"graph.{name}"] for name in ("build", "figure", "solved"))
either_figure = pytest.mark.parametrize("draw", [figure, solved])


def gates_of(scene):
    return [circle for circle in of_type(scene, Circle) if circle.fill != "black"]


def point(at):
    return (*at, *at)


@either_figure
def test_no_label_touches_another_or_a_wire_or_a_gate(draw):
    for scene in map(draw, random_graphs()):
        assert_labels_are_clear(scene)
        wires, gates = runs(scene), gates_of(scene)
        for label in of_type(scene, Label):
            box = bounds(label)
            assert all(gap(box, run) > 1 for run in wires)
            for gate in gates:
                if gate.centre == label.at:
                    assert all(dist((x, y), label.at) < gate.radius for x in box[::2] for y in box[1::2])
                else:
                    assert gap(box, point(gate.centre)) > gate.radius + 1


@either_figure
def test_wires_meet_only_at_forks_and_pass_through_no_gate(draw):
    for scene in map(draw, random_graphs()):
        gates = gates_of(scene)
        dots = [circle.centre for circle in of_type(scene, Circle) if circle.fill == "black"]
        assert all(dist(a.centre, b.centre) > a.radius + b.radius + 8 for a, b in combinations(gates, 2))
        assert all(gap(run, point(gate.centre)) > gate.radius - 1e-6 for run in runs(scene) for gate in gates)
        lines = [runs(type(scene)(0, 0, (line,))) for line in of_type(scene, Line)]
        for one, other in ((a, b) for first, second in combinations(lines, 2) for a in first for b in second):
            assert gap(one, other) > 8 or any(
                gap(one, point(dot)) == gap(other, point(dot)) == 0 for dot in dots
            )


def test_the_arrows_are_the_graph_s_edges():
    for graph in random_graphs():
        scene = figure(graph)
        names = {
            label.text.en.split("$")[1]: label.at
            for label in of_type(scene, Label)
            if label.text.en[0] == "$"
        }
        trunks = {line.points[-1]: line.points[0] for line in of_type(scene, Line) if line.arrow == "none"}

        def wire_from(at, names=names, graph=graph):
            above = [wire.name for wire in graph.wires if 0 < at[1] - names[wire.name][1] < 12]
            return min((name for name in above if names[name][0] > at[0]), key=lambda name: names[name][0])

        drawn = [
            (wire_from(trunks.get(line.points[0], line.points[0])), wire_from(gate.centre))
            for line in of_type(scene, Line)
            for gate in gates_of(scene)
            if line.arrow == "end" and dist(line.points[-1], gate.centre) == pytest.approx(gate.radius)
        ]
        edges = [
            (graph.wires[edge.source - 1].name, graph.wires[edge.target - 1].name) for edge in graph.edges
        ]
        assert sorted(drawn) == sorted(edges)


def test_the_paper_shows_names_and_inputs_and_no_answer():
    texts = {label.text.en for label in of_type(figure(build(FORKED)), Label)}
    assert texts == {"$x$ = 3", "$y$ = −2", "$z$ = −4", "$p$", "$q$", "$f$", r"$\times$", "max", "$+$"}


def test_the_key_has_each_gradient_under_its_value():
    labels = of_type(solved(build(FORKED)), Label)
    pairs = {
        above.text.en: below.text.en
        for above in labels
        for below in labels
        if below.bold and above.at[0] == below.at[0] and 0 < below.at[1] - above.at[1] < 20
    }
    assert pairs == {
        "$x$ = 3": "−2",
        "$y$ = −2": "4",
        "$z$ = −4": "0",
        "$p$ = −6": "1",
        "$q$ = −2": "1",
        "$f$ = −8": "1",
    }


def test_a_graph_that_needs_a_crossing_is_refused():
    rows = [["x", 1], ["y", 2], ["p", "add", "x", "y"], ["q", "multiply", "x", "y"], ["f", "max", "p", "q"]]
    with pytest.raises(ValueError, match="`x` can't be drawn without a crossing"):
        figure(build(rows))

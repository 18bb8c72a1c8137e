"""A figure's words are checked against the graph that it was drawn from."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from quizgen.answers.kinds.diagram import built_in
from quizgen.diagrams import FUNCTIONS
from quizgen.diagrams.completion import Completion
from quizgen.diagrams.computation import drawing, model, sampling
from quizgen.diagrams.drawing import View, draw, spot_of
from quizgen.diagrams.plots import grids
from quizgen.diagrams.scene import Label, Scene
from quizgen.language import Phrase
from quizgen.render.alt_text import describe
from quizgen.render.screen import Screen
from quizgen.resources import shipped
from tests.figures.graphs import FORKED

NAMES = sorted(file.stem for file in (shipped("question_bank") / "diagrams").glob("*.yaml"))


def arrows_of(scene):
    """Each as its source, its target and the label beside it."""
    said = describe(scene, "en").partition(" Arrows: ")[2].removesuffix(".")
    return [re.fullmatch("(.+) to (.+?)(?:, marked (.+))?", arrow).groups() for arrow in said.split("; ")]


@pytest.mark.parametrize("name", NAMES)
def test_a_diagram_to_complete_has_every_printed_arrow_between_its_tags_and_no_other(name):
    diagram = built_in(name)
    for item in diagram.rubric:
        completion = Completion(diagram, (item.id,))
        tags = completion.tags
        due = [edge.ends for edge in diagram.edges if edge.ends not in completion.hidden_edges]
        said = arrows_of(draw(diagram, completion.view))
        assert [(a.split()[0], b.split()[0]) for a, b, _ in said] == [(tags[a], tags[b]) for a, b in due]


def test_a_blanked_label_is_not_said():
    diagram = built_in("attention")
    softmax = next(id for id, node in diagram.nodes.items() if node.type == "softmax")
    assert "Softmax" in describe(draw(diagram), "en")
    assert "Softmax" not in describe(draw(diagram, View(blanks={softmax: "1"})), "en")


@pytest.mark.parametrize("size", [(2, 4, 1), (3, 4, 1), (3, 6, 2)])
def test_a_computational_graph_can_be_rebuilt_from_its_words(size):
    for seed in range(40):
        graph = sampling.random(np.random.default_rng(seed), *size)
        wires, said = model.wires_of(graph), arrows_of(drawing.figure(graph))
        out_of = {source: label for source, _, label in said if label}
        out_of |= {source: target for source, target, _ in said if target == "f"}
        heard = [(out_of.get(a, a).split(" = ")[0], out_of[b]) for a, b, _ in said if b != "f"]
        due = [(wires[source - 1].name, wire.name) for wire in wires for source in wire.inputs]
        assert Counter(heard) == Counter(due), seed


def test_a_plot_stored_without_words_says_that_its_labels_fall_short():
    stored = replace(grids.mask(np.tri(3)), words=())
    assert describe(stored, "en").endswith("Its lines and shading are not described.")


@pytest.mark.parametrize("name", NAMES)
def test_a_note_is_said_with_its_own_arrow_whatever_error_is_planted(name):
    right = built_in(name)
    for diagram in (right, *map(right.with_error, right.errors)):
        points = {id for id, node in diagram.nodes.items() if spot_of(diagram, node).shape == "point"}
        arrows = [edge for edge in diagram.edges if edge.ends[1] not in points]
        for edge, (_, _, note) in zip(arrows, arrows_of(draw(diagram)), strict=True):
            assert note or not edge.note, edge.ends


def test_only_namesakes_that_an_arrow_joins_are_numbered():
    """Or a value would sound like a product, and an axis like the caption of a panel."""
    said = describe(draw(built_in("rnn")), "en")
    assert said.count("marked W_hh;") == 3
    assert "(1)" not in said


def test_dollar_signs_on_two_lines_of_a_label_are_no_formula():
    scene = Scene(80, 40, (Label((40, 20), Phrase("US$ 40%\nHK$ 60%")),))
    assert "US$ 40% HK$ 60%" in Screen("en").figure(scene)


def test_the_word_aligned_is_said_as_it_stands():
    html = Screen("en").inline(r"$\begin{aligned} x_{\text{aligned}} &= 1 \end{aligned}$")
    assert "<mtext>aligned</mtext>" in html
    assert "<mtable>" in html


def test_a_solved_graph_tells_its_values_from_its_gradients():
    """Worked by hand: f = xy + max(y, z) at (3, -2, -4)."""
    scene = drawing.solved(FUNCTIONS["graph.build"](FORKED))
    said = describe(scene, "en")
    assert "y: value −2, gradient 4." in said
    assert "p = x ⋅ y: value −6, gradient 1." in said
    assert re.findall(r"Gradient from (\w) to (\w): (\d)", said) == [("q", "y", "1"), ("p", "y", "3")]
    assert "z：值 −4，梯度 0。" in describe(scene, "zh")

"""The figures, and what questions draw from a diagram."""

from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from pydantic import TypeAdapter, ValidationError

from quizgen.answers.kinds.diagram import built_in
from quizgen.diagrams import Box, Diagram, Label, Scene, questions
from quizgen.diagrams.completion import tagged_nodes, tags_on
from quizgen.diagrams.drawing import label_of, route, spot_of
from quizgen.diagrams.layout import sketch
from quizgen.engine.record import Record
from quizgen.errors import QuizgenError
from quizgen.render.figures import to_svg
from quizgen.resources import shipped

NAMES = sorted(file.stem for file in (shipped("question_bank") / "diagrams").glob("*.yaml"))


@pytest.mark.parametrize("name", NAMES)
def test_no_arrow_runs_through_a_node_even_with_an_error_planted(name):
    right = built_in(name)
    for diagram in (right, *map(right.with_error, right.errors)):
        spots = {id: spot_of(diagram, node) for id, node in diagram.nodes.items()}
        for edge in diagram.edges:
            points = [p for a, b in pairwise(route(edge, spots)) for p in np.linspace(a, b, 12).tolist()]
            assert not [id for id in spots.keys() - {*edge.ends} if any(map(spots[id].holds, points))], edge


def test_a_figure_survives_json_and_holds_no_text():
    diagram = built_in("lstm")
    scene, adapter = questions.of(diagram), TypeAdapter(Scene)
    assert Diagram.model_validate_json(diagram.model_dump_json()) == diagram
    assert adapter.validate_json(adapter.dump_json(scene, exclude_defaults=True)) == scene
    assert to_svg(scene, "en") != to_svg(scene, "zh")
    assert not "".join(ElementTree.fromstring(to_svg(scene, "zh")).itertext())


def test_a_blank_has_one_right_option():
    diagram = built_in("lstm")
    blanks = [b for seed in range(40) for b in questions.pick_blanks(np.random.default_rng(seed), diagram, 3)]
    assert all(blank.options.count(blank.answer) == 1 for blank in blanks)
    assert {blank.options.index(blank.answer) for blank in blanks} == set(range(5))
    offered = {option.en for blank in blanks if blank.node == "candidate" for option in blank.options}
    assert offered and "tanh" not in offered
    offered = {option.en for blank in blanks if blank.answer.en == "tanh" for option in blank.options}
    assert offered and "Candidate (tanh)" not in offered


def blanked(diagram, count, seeds=300):
    """The sets of types that are blanked together."""
    draws = (questions.pick_blanks(np.random.default_rng(seed), diagram, count) for seed in range(seeds))
    return {frozenset(diagram.nodes[blank.node].type for blank in blanks) for blanks in draws}


def sketched(arrows, **nodes):
    """A user's diagram, from `x` to a `sum`."""
    nodes = {"x": {"type": "input"}, "sum": {"type": "add"}, **nodes}
    return Diagram.model_validate(
        {
            "title": "Mine",
            "size": [100, 100],
            "nodes": {id: {"at": [0, 0], **node} for id, node in nodes.items()},
            "rubric": [{"id": "all", "name": "All", "text": "All.", "edges": arrows.split(", ")}],
            "decoys": ["linear", "softmax", "concat", "mean"],
        }
    )


@pytest.mark.parametrize(
    ("name", "pair", "types"),
    [
        ("lstm", {"input-gate", "candidate"}, 7),
        ("inception", {"conv3", "conv5"}, 5),
        ("faster-rcnn", {"classifier", "regressor"}, 6),
    ],
)
def test_two_nodes_that_could_change_places_are_never_both_blanked(name, pair, types):
    drawn = blanked(built_in(name), 2)
    present = frozenset().union(*drawn)
    assert len(present) == types
    assert [set(both) for both in combinations(present, 2) if frozenset(both) not in drawn] == [pair]


def test_a_users_parallel_branches_are_protected_too():
    arrows = "x -> a, x -> b, a -> bend, bend -> sum, b -> sum"
    diagram = sketched(arrows, a={"type": "relu"}, b={"type": "tanh"}, bend={"type": "wire"})
    assert blanked(diagram, 2, 40) == {frozenset({"relu", "add"}), frozenset({"tanh", "add"})}
    with pytest.raises(QuizgenError, match="told apart"):
        blanked(diagram, 3)


def test_a_type_that_a_node_accepts_is_no_wrong_option():
    diagram = sketched("x -> a, a -> sum", a={"type": "conv", "accept": ["linear"]})
    blanks = [b for seed in range(10) for b in questions.pick_blanks(np.random.default_rng(seed), diagram, 2)]
    assert {blank.node for blank in blanks if "Linear" in [option.en for option in blank.options]} == {"sum"}


@pytest.mark.parametrize("name", ["unet", "multi-head", "transformer", "rnn"])
def test_a_blank_cannot_be_copied_from_its_figure(name):
    diagram = built_in(name)
    for seed in range(20):
        blanks = questions.pick_blanks(np.random.default_rng(seed), diagram, 2)
        printed = {shape.text for shape in questions.of(diagram, blanks).shapes if isinstance(shape, Label)}
        types = {diagram.nodes[blank.node].type for blank in blanks}
        assert not printed & {
            label_of(diagram, node) for node in diagram.nodes.values() if node.type in types
        }


def test_a_blank_that_was_stored_without_twins_is_drawn_as_it_was_printed():
    scene = questions.of(built_in("unet"), [Record(node="pool1")])
    texts = [shape.text.en for shape in scene.shapes if isinstance(shape, Label)]
    assert (texts.count("1"), texts.count("Max pool")) == (1, 1)


def test_the_tags_of_q_and_k_stand_level_with_them():
    diagram = built_in("attention")
    for gap in combinations([item.id for item in diagram.rubric], 2):
        tags = dict(
            zip(questions.completion(diagram, gap).tags, tags_on(questions.of(diagram, gap=gap)), strict=True)
        )
        assert all(tags[id].at[1] == diagram.nodes[id].at[1] for id in "qkv")


def test_a_misspelt_type_is_named():
    data = built_in("residual").model_dump(mode="json")
    data["nodes"]["inner"]["type"] = "rellu"
    with pytest.raises(ValidationError, match="did you mean `relu`"):
        Diagram.model_validate(data)


def test_words_that_are_no_regular_expression_are_named():
    data = built_in("lstm").model_dump(mode="json")
    data["types"]["cell"]["words"] = "cell( state"
    with pytest.raises(ValidationError, match="`words` of `cell`"):
        Diagram.model_validate(data)


@pytest.mark.parametrize("name", NAMES)
def test_every_blank_has_a_reason_of_its_own(name):
    diagram = built_in(name)
    for seed in range(40):
        for blank in questions.pick_blanks(np.random.default_rng(seed), diagram, 2):
            assert blank.reason in diagram.reasons.values(), blank.node


@pytest.mark.parametrize("name", NAMES)
def test_a_round_blank_is_not_given_away_by_its_outline(name):
    diagram = built_in(name)
    round_names = {type.name for type in diagram.vocabulary.values() if type.shape == "circle"}
    for seed in range(40):
        for blank in questions.pick_blanks(np.random.default_rng(seed), diagram, 2):
            assert blank.answer not in round_names or len(round_names.intersection(blank.options)) > 1


def test_a_sketch_keeps_its_nodes_apart_even_with_a_loop():
    scene = sketch("a[input] --> b & c[a long label] & d --> e --> a; a --> e; lone")
    boxes = [shape for shape in scene.shapes if isinstance(shape, Box)]
    assert len(boxes) == 6
    for a, b in combinations(boxes, 2):
        assert any(abs(a.centre[i] - b.centre[i]) > (a.size[i] + b.size[i]) / 2 for i in (0, 1))


@pytest.mark.parametrize("name", NAMES)
def test_a_figures_tags_name_the_nodes_that_the_marker_takes_them_for(name):
    diagram = built_in(name)
    for gap in combinations([item.id for item in diagram.rubric], 2):
        tags = questions.completion(diagram, gap).tags
        meant = {tag: label_of(diagram, diagram.nodes[id]) for id, tag in tags.items()}
        assert tagged_nodes(questions.of(diagram, gap=gap)) == meant
        assert tagged_nodes(questions.solved(diagram, gap=gap)).keys() == meant.keys()
    assert not tagged_nodes(questions.solved(diagram))


def test_a_sketch_names_a_printed_node_unless_it_is_given_a_label():
    scene = sketch("N1 --> n2[mine] --> n3", ["n1 Q", "n2 K", "n4 V"])
    assert [shape.text.en for shape in scene.shapes if hasattr(shape, "text")] == ["n1 Q", "mine", "n3"]


@pytest.mark.parametrize("count", [1, 3, 12])
@pytest.mark.parametrize("joined", ["; a --> b", "; a --> a"])
def test_nodes_with_no_arrows_yet_fit_a_phone(count, joined):
    labels = ["Input", "Output", "Previous hidden state", "tanh", "上一步的隐藏状态", "Add & Norm"] * 2
    scene = sketch("; ".join(f"n{place}[{label}]" for place, label in enumerate(labels[:count])) + joined)
    assert scene.width <= 245  # What a page 360 pixels wide has room for.

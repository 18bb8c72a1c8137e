import numpy as np
import pytest

from quizgen.bank.functions import FUNCTIONS
from quizgen.diagrams import Box, Circle, Label, Line, Polygon
from quizgen.language import LANGUAGES
from tests.figures.geometry import assert_labels_are_clear, of_type

X = np.arange(1, 17).reshape(4, 4)
T = np.arange(41)
LAYERS = [
    FUNCTIONS["layers.conv"](128, 11, 4, 2),
    FUNCTIONS["layers.pool"](3, 2),
    FUNCTIONS["layers.fc"](1000),
]


def plot(name, *args, **options):
    return FUNCTIONS[f"plot.{name}"](*args, **options)


def texts(scene):
    return [label.text.en for label in of_type(scene, Label)]


def texts_in(scene, box):
    def is_inside(label):
        return all(abs(label.at[axis] - box.centre[axis]) < box.size[axis] / 2 for axis in (0, 1))

    return [label.text.en for label in of_type(scene, Label) if is_inside(label)]


SCENES = {
    "window": lambda: plot("conv_window", X - 20, 3, 2, 1, 0, 1, output=True),
    "mask": lambda: plot("mask", np.tril(X), X / 4),
    "boxes": lambda: plot("boxes", [[0, 0, 6, 5], [3, 2, 9, 8], [20, 21, 30, 24]], overlap=True),
    "cone": lambda: plot("receptive_field", [3, 2, 3], [1, 2, 1]),
    "stack": lambda: plot("layer_stack", (3, 224, 224), LAYERS, shapes=True),
    "cubes": lambda: plot("beside", [plot("norm_axes", kind) for kind in ("batch", "layer", "group")]),
    "close curves": lambda: plot("learning_curves", T, 60 + T, 59.5 + T),
    "losses": lambda: plot("loss_curves", T, [2 - T / 20, 2 - T / 21, 2 + T]),
    "schedule": lambda: plot("schedule", 2500 * T, 0.0003 * (1 - T / 40), "iteration"),
    "sketch": lambda: plot("schedule", T, 1 - T / 40, sketch=True),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SCENES)
def test_labels_stay_apart_and_within_the_figure(name, language):
    assert_labels_are_clear(SCENES[name](), language)


def test_the_window_covers_the_padded_patch():
    scene = plot("conv_window", X, 3, 2, 1, 0, 1)
    (window,) = (box for box in of_type(scene, Box) if box.stroke == "bold")
    assert texts_in(scene, window) == ["0", "0", "0", "2", "3", "4", "6", "7", "8"]


def test_a_dilated_window_shades_only_its_taps():
    scene = plot("conv_window", X, 2, col=1, dilation=2)
    assert [texts_in(scene, box) for box in of_type(scene, Box) if box.fill == "mid"] == [
        ["2"],
        ["4"],
        ["10"],
        ["12"],
    ]


def test_a_mask_hides_the_scores_that_it_blocks():
    assert texts(plot("mask", [[1, 0], [1, 1]], [[5, 6], [7, 8]]))[:4] == ["5", "−∞", "7", "8"]


def test_the_shaded_overlap_has_the_intersection_s_proportions():
    scene = plot("boxes", [[1, 1, 6, 5], [3, 3, 9, 8], [10, 10, 11, 11]], overlap=True)
    shared, first, *_ = of_type(scene, Box)
    assert np.divide(shared.size, first.size) == pytest.approx([3 / 5, 2 / 4])
    assert len(of_type(scene, Box)) == 4
    assert all(box.fill == "none" for box in of_type(plot("boxes", [[1, 1, 6, 5], [3, 3, 9, 8]]), Box))


@pytest.mark.parametrize(
    ("kernels", "strides", "seen"), [([3, 3, 3], [], [7, 5, 3, 1]), ([3, 2, 3], [2, 2, 1], [13, 6, 3, 1])]
)
def test_the_cone_holds_the_units_that_the_top_one_depends_on(kernels, strides, seen):
    heights = [
        unit.centre[1]
        for unit in of_type(plot("receptive_field", kernels, strides), Circle)
        if unit.fill == "black"
    ]
    assert [heights.count(y) for y in sorted(set(heights), reverse=True)] == seen


def test_the_cone_shades_no_unit_that_a_wide_stride_skips():
    units = of_type(plot("receptive_field", [1, 3], [2, 1]), Circle)
    assert sum(unit.fill == "black" for unit in units) == 3 + 3 + 1


@pytest.mark.parametrize(("kind", "maps"), [("batch", 3), ("layer", 8), ("instance", 1), ("group", 4)])
def test_a_cube_s_top_shades_the_maps_behind_one_mean(kind, maps):
    top = of_type(plot("norm_axes", kind, 3, 8, 2), Polygon)[: 3 * 8]
    assert sum(cell.fill == "dark" for cell in top) == maps


def test_a_stack_shows_its_outputs_only_when_asked():
    outputs = {"128×55×55", "128×27×27"}
    assert outputs <= set(texts(SCENES["stack"]()))
    assert outputs.isdisjoint(texts(plot("layer_stack", (3, 224, 224), LAYERS)))


def test_a_curve_passes_the_ticks_of_its_values():
    scene = plot("schedule", [0, 30, 30, 50], [0.4, 0.4, 0.2, 0.2])
    (curve,) = (line for line in of_type(scene, Line) if line.stroke == "bold")
    ticks = {label.text.en: label.at for label in of_type(scene, Label)}
    assert curve.points[2] == pytest.approx((ticks["30"][0], ticks["0.2"][1]))


@pytest.mark.parametrize(
    ("name", "args", "message"),
    [
        ("conv_window", (224, 3), "24 cells a side"),
        ("conv_window", (4, 3, 1, 0, 2, 0), "no row 2"),
        ("mask", ([1, 0],), "a matrix"),
        ("boxes", ([[5, 5, 2, 8]],), "x₁ < x₂"),
        ("receptive_field", ([7, 7, 7], [4, 4, 4]), "inputs"),
        ("norm_axes", ("group", 4, 6, 4), "equal groups"),
        ("norm_axes", ("weight",), "unknown normalization"),
        ("schedule", ([0, 1], [1]), "one value for each time"),
        ("beside", ([1, 2],), "list of figures"),
    ],
)
def test_what_cannot_be_drawn_is_refused(name, args, message):
    with pytest.raises(ValueError, match=message):
        plot(name, *args)

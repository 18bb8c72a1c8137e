"""The questions on plots are answered here from what a screen reader is given, and from nothing else."""

import re
from functools import cache
from itertools import islice

import numpy as np
import pytest

from quizgen.bank import load_bank
from quizgen.diagrams import Label, Scene
from quizgen.exam.model import Question
from quizgen.exam.papers import variants, wording
from quizgen.language import LANGUAGES, Phrase
from quizgen.render.alt_text import describe
from tests.figures.test_plots import SCENES, X, plot

bank = cache(load_bank)
NUMBER = r"\d+(?:\.\d+)?"


def numbers(text):
    return [float(found) for found in re.findall(NUMBER, text)]


def curves(said):
    """Each as its times and its values."""
    pairs = (re.findall(f"({NUMBER}) at ({NUMBER})", curve) for curve in said.split(" is about ")[1:])
    return [np.array(points, float).T[::-1] for points in pairs]


def window(said, wording):
    _, width, pad = numbers(said)[:3]
    columns = numbers(said.partition("of columns")[2])
    stride = (columns[0] - 1) / (int(re.search(r"column (\d+)", wording)[1]) - 1)
    assert pad > 0
    return [stride, (width - len(columns)) // stride + 1]


def receptive_field(said, wording):
    joins = np.reshape(numbers(said)[4:], (3, 2, 4))
    kernels, strides = joins[:, 0, 3], joins[:, 1, 2] - 1
    third = 1 + (kernels - 1) @ np.cumprod([1, *strides[:2]])
    extra = int(re.search(r"kernel size (\d)", wording)[1])
    return [strides.tolist(), third, third + (extra - 1) * strides.prod()]


def iou(said, wording):
    a, b = (
        {(x, y) for x in range(x1, x2) for y in range(y1, y2)}
        for x1, x2, y1, y2 in np.reshape(numbers(said), (2, 4)).astype(int)
    )
    return [len(a & b), len(a | b), pytest.approx(len(a & b) / len(a | b), abs=1e-3)]


def normalization(said, wording):
    n, samples, c, channels = numbers(said)
    name = "Batch" if n > 1 else "Layer" if c == channels else "Instance" if c == 1 else "Group"
    return [name, samples * channels / (n * c)]


def mask(said, wording):
    def is_causal(panel):
        rows = [numbers(row) for row in panel.split("Query")[1:]]
        return all(dark == list(range(int(query) + 1, len(rows) + 1)) for query, *dark in rows)

    (causal,) = (panel for panel in said.split("Panel ")[1:] if is_causal(panel))
    return [causal[:3]]


def diagnosis(said, wording):
    (_, train), (_, validation) = curves(said)
    if validation[-1] > validation.min() + 0.3:
        return ["overfitted"]
    return ["improving" if train[-4] - train[-1] > 0.1 else "underfits" if train[-1] > 1 else "converged"]


def learning_rate(said, wording):
    ends = np.argsort([losses[-1] for _, losses in curves(said)]) + 1
    by_rate = dict(zip((0.003, 0.1, 0.0001, 3), ends, strict=True))
    return [f"({by_rate[numbers(wording)[-1]]})"]


def schedule(said, wording):
    times, rates = curves(said)[int(numbers(wording)[-1]) - 1]
    if rates[0] == 0:
        return ["with warm-up"]
    return [{100: "Step", 90: "without warm-up", 80: "Linear", 24: "Inverse"}[np.interp(20, times, rates)]]


READERS = {
    "figure-conv-window": window,
    "figure-receptive-field": receptive_field,
    "figure-iou-on-a-grid": iou,
    "figure-which-normalization": normalization,
    "figure-which-mask": mask,
    "figure-diagnose-curves": diagnosis,
    "figure-learning-rate-curves": learning_rate,
    "figure-which-schedule": schedule,
}


def drawn(name):
    return islice(variants(bank().templates[name], None, np.random.default_rng(0), "en"), 25)


@pytest.mark.parametrize("name", READERS)
def test_a_question_can_be_answered_from_its_words(name):
    for question in drawn(name):
        wording = " ".join([question.text, *(part.ask for part in question.parts)])
        found = READERS[name](describe(question.figures[0], "en"), wording)
        for part, answer in zip(question.parts, found, strict=False):
            key = part.keys[0].value
            assert answer in part.lettered[key].text if part.options else key == answer


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", READERS)
def test_but_for_numbers_the_words_are_the_same_whatever_the_answer(name, language):
    def vocabulary(question):
        return frozenset(re.findall(r"[^\W\d]+", describe(question.figures[0], language)))

    assert len(set(map(vocabulary, drawn(name)))) == 1


@pytest.mark.parametrize("name", SCENES)
def test_both_languages_say_the_same_numbers(name):
    en, zh = (describe(SCENES[name](), language) for language in LANGUAGES)
    assert sorted(numbers(en)) == sorted(numbers(zh))
    assert "not described" not in en
    assert not re.search("[a-z]{2}", re.sub("e−", "", zh))


def test_cycles_that_even_samples_would_miss_are_said():
    times = np.arange(101)
    ((said_times, rates),) = curves(describe(plot("schedule", times, 1 - abs(times % 10 - 5) / 5), "en"))
    assert said_times[rates == 1].tolist() == list(range(5, 100, 10))


def test_a_curve_is_said_no_finer_than_it_can_be_seen():
    assert "0.12 at 0; 0.99 at 10." in describe(plot("schedule", [0, 10], [0.12345, 0.98765]), "en")


def test_a_sketch_keeps_its_scales_to_itself():
    small, large = (plot("schedule", [0, 8 * n], [n / 4, n / 8], sketch=True) for n in (1, 1000))
    assert describe(small, "en") == describe(large, "en")


def test_a_mask_does_not_say_the_scores_that_it_blocks():
    assert describe(plot("mask", [[1, 0], [1, 1]], [[5, 6], [7, 8]]), "en").endswith("5, −∞. Row 2: 7, 8.")


def test_a_window_says_its_taps_and_its_padded_entries():
    said = describe(plot("conv_window", X, 2, pad=1, col=1, dilation=2), "en")
    assert "rows 1, 3 of columns 2, 4." in said
    assert "Row 2: 0, 1, 2, 3, 4, 0." in said
    assert "Output" not in said


def test_a_stack_says_each_output_after_its_layer():
    said = describe(SCENES["stack"](), "en")
    assert "Input: 3×224×224. Layer 1: Conv, 128 filters, K = 11, S = 4, P = 2. Its output" in said
    assert "Its output: 128×55×55. Layer 2: Max pool" in said


def test_a_panel_without_words_is_not_passed_over():
    other = Scene(40, 20, (Label((20, 10), Phrase("Encoder")),))
    assert "Encoder" in describe(plot("beside", [plot("norm_axes", "batch"), other]), "en")


def test_a_turn_is_said_though_the_times_are_uneven():
    times = [*range(19), 100, 101]
    assert "0.5 at 100; 0 at 100." in describe(plot("schedule", times, [1] * 19 + [0.5, 0]), "en")


def test_sheer_drops_are_said_at_both_their_ends():
    times, rates = np.arange(1, 31) // 2 * 10, np.arange(30) // 2 % 2
    ((said_times, said_rates),) = curves(describe(plot("schedule", times, rates), "en"))
    assert (said_times.tolist(), said_rates.tolist()) == (times.tolist(), rates.tolist())


def test_words_do_not_make_a_stored_question_another_question():
    """Keys' editions are digests of questions. This one is from before figures had words."""
    stored, new = (Question("t", "Look.", (), figures=(Scene(40, 20, (), w),)) for w in ((), (Phrase("A."),)))
    assert stored.digest == new.digest == "1787191b2ea09510f39feead26d4460d"
    assert stored == new
    assert wording(stored) == wording(new)


def test_a_sketch_is_drawn_as_in_stored_exams():
    """73 epochs on an axis of 80, which is 80 points long and starts at 14."""
    assert plot("schedule", [0, 73], [1, 1], sketch=True).shapes[-1].points[-1][0] == pytest.approx(14 + 73)

import re
import subprocess
import sys

import pytest

import quizgen
from quizgen.diagrams import Box, Label, Line, Scene
from quizgen.language import Phrase
from quizgen.render.screen import Screen


def test_a_figure_is_described_by_its_labels_and_arrows():
    shapes = [Line(((20, 20), (20, 40)), "end"), Line(((60, 5), (90, 5)), "end")]
    for y, text in ((50, "$h_t$"), (10, "?")):
        shapes += [Box((20, y), (30, 20)), Label((20, y), Phrase(text))]
    html = Screen("en").figure(Scene(100, 60, tuple(shapes)), "A cell")
    assert 'alt="A cell. Labels, from the top: ?; h_t. Arrows: ? to h_t."' in html


def test_a_formula_is_spoken_once_and_keeps_its_full_stop():
    html = Screen("zh").inline(r"得 $\frac{1}{2} < x$。")
    assert "<mfrac>" in html
    assert "<mo>&lt;</mo>" in html
    assert html.count('class="maths"') == html.count('aria-hidden="true"')
    assert html.endswith("。</span>")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "name", ["attention", "bottleneck", "gru", "inception", "lstm", "residual", "rnn", "transformer"]
)
def test_an_answer_is_drawn_with_the_printed_nodes_names(name, language, tmp_path):
    made = quizgen.make(only=f"diagram-{name}-complete", n=1, pdf=False, seed=1, out=tmp_path / "exam")
    screen, (question,) = Screen(language), made.papers[0].questions
    names = screen.printed_nodes(question, question.parts[0])
    assert all(re.fullmatch(rf"{tag} [^$\\\n]+", shown) for tag, shown in names.items())
    drawn = screen.answer(question, question.parts[0], " --> ".join(names))
    assert all(shown in drawn.unescape() for shown in names.values())


def test_markdown_is_ready_before_any_thread_uses_it():
    script = """
from quizgen.render import markup, screen
parser = markup._MARKDOWN
rulers = parser.core.ruler, parser.block.ruler, parser.inline.ruler, parser.inline.ruler2
assert all(ruler.__cache__ for ruler in rulers)
"""
    subprocess.run([sys.executable, "-c", script], check=True)

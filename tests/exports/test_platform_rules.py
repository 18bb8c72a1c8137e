"""What Moodle and Canvas do to a question after they have read it."""

import html
import re

import pytest

from tests.exports.platforms import moodle_gaps
from tests.exports.test_platforms import exam_from, exported, moodle_variants


def exam_of(tmp_path, *parts, text="Look."):
    lines = (f"  p{n}: {{ask: Which, solution: So., {part}}}" for n, part in enumerate(parts))
    return exam_from(tmp_path, f"text: '{text}'\nparts:\n" + "\n".join(lines))


def cloze_gaps(tmp_path, *parts):
    (question,), _ = moodle_variants(exam_of(tmp_path, *parts))
    return moodle_gaps(question)


@pytest.mark.parametrize(
    ("form", "keys"),
    [
        ("kind: integer", [0, -7, 138357544123]),
        ("kind: number, places: 3", ["0.0", "0.5", "-1 / 30", "1000 / 7"]),
        ("kind: number, figures: 3", ["1 / 3e10", "2.0", "1e15 / 3"]),
        ("kind: text", ["['relu']", "['过拟合']", "['vanishing gradient problem']"]),
    ],
)
def test_the_width_of_a_gap_says_nothing_of_its_key(tmp_path, form, keys):
    gaps = cloze_gaps(tmp_path, *(f'{form}, answer: "{key}"' for key in keys))
    assert len({gap.width for gap in gaps}) == 1


def test_the_width_of_a_gap_shows_neither_the_zeros_nor_the_signs_in_a_matrix(tmp_path):
    gaps = cloze_gaps(tmp_path, "kind: matrix, places: 2, answer: '[[0, -1 / 3, 2], [100 / 7, 0, 0.5]]'")
    (width,) = {gap.width for gap in gaps}
    assert width <= 10
    right = [0, -0.33, 2, 14.29, 0, 0.5]
    assert [gap.match(typed).share for gap, typed in zip(gaps, right, strict=True)] == [1] * 6
    assert [gaps[3].match(typed).share for typed in (14.27, 14.271, 14.3, 14.306)] == [0, 1, 1, 0]
    assert gaps[0].match("9" * width).share == 0


SMILEYS = ["(y)", "(n)", "(h)", "( )", ":)", ":(", ":-(", "^-)", "8-.", "}-]", "|-."]


def test_moodles_filters_find_nothing_to_rewrite(tmp_path):
    """They turn smileys into pictures, escape the tags after a `{`, and take any `\\(` for a delimiter."""
    matrix = r"\begin{matrix}a\\(b)\\[2pt]c\end{matrix}"
    text = rf"`{' '.join(SMILEYS)}` $f(y)$ $\left\{{x\right.$ **bold** $x_{{1}}$ ${matrix}$"
    options = "{a: 'O(n)', b: '{*b*} $b$', c: c, d: d}"
    parts = [f"kind: choice, options: {options}, answer: \"'a'\"", *["kind: integer, answer: 1"] * 7]
    (question,), _ = moodle_variants(exam_of(tmp_path, *parts, text=text))
    stem = re.sub(r"\{\d+:[A-Z_]+:.*?(?<!\\)\}", "", question.findtext("questiontext/text"))
    options = [answer.text for answer in moodle_gaps(question)[0].answers]
    for shown in (stem, question.findtext("generalfeedback/text"), *options):
        assert [smiley for smiley in SMILEYS if smiley in shown] == []
        assert not re.search(r"\{[^}]*<[^}]*\}", shown)
        assert not re.search(r"\\\\[(\[]", shown)
    for meant in (" ".join(SMILEYS), r"\(f(y)\)", matrix, "<strong>(h)</strong>"):
        assert meant in html.unescape(stem)
    assert {"O(n)", r"{<em>b</em>} \(b\)"} <= set(map(html.unescape, options))


def test_a_term_may_end_in_an_ampersand(tmp_path):
    term, _ = cloze_gaps(tmp_path, "kind: text, answer: \"['a&', 'and']\"", "kind: integer, answer: 1")
    assert [answer.text.strip() for answer in term.answers if answer.share] == ["a&", "and"]


def test_formulas_use_only_what_mathjax_2_knows(tmp_path):
    text = r"$a \xRightarrow{f} b \xleftrightarrow{g} 90^\degree$"
    (question,), _ = moodle_variants(exam_of(tmp_path, "kind: integer, answer: 1", text=text))
    shown = question.findtext("questiontext/text")
    assert r"\mathop{\Longrightarrow}\limits^{f}" in shown
    assert r"\x" not in shown and "^^" not in shown


def test_canvass_power_of_ten_shows_no_zero(tmp_path):
    parts = "kind: matrix, places: 5, answer: '[0, 1 / 3]'", "kind: number, places: 5, answer: 0.0"
    exact = "kind: matrix, answer: '[2, 0.03125]'"
    ((_, items),), _ = exported(exam_of(tmp_path, *parts, exact), "qti")
    assert ["10^{3}" in item.text for item in items] == [True] * 5
    assert all(item.accepts(typed) for item, typed in zip(items, [0, 0.33333, 0, 2, 0.03125], strict=True))


def test_canvas_keeps_a_one_line_feedback_as_html(tmp_path):
    """It unwraps a bare paragraph, and shows what is left as text, entities and all."""
    options = "{a: {text: a, why: 'As $a < b$.'}, b: b, c: c, d: d}"
    ((_, (item,)),), _ = exported(
        exam_of(tmp_path, f"kind: choice, options: {options}, answer: \"'b'\""), "qti"
    )
    texts = [text.text for text in item.element.findall("{*}itemfeedback//{*}mattext")]
    assert sum(r"\(a &lt; b\)" in text for text in texts) == 2
    assert not any(re.fullmatch(r"(<(p|div|span)>)*[^<]*(</\w+>)*", text) for text in texts)


def test_canvas_takes_either_of_two_right_options_without_a_warning(tmp_path):
    ((_, (item,)),), notes = exported(exam_of(tmp_path, "kind: truefalse, answer: 1 < 2, also: 1 > 2"), "qti")
    assert [item.accepts(label) for label in item.options] == [True, True]
    assert "only one" not in notes


def test_an_exported_figure_has_its_description_and_not_the_solutions(tmp_path):
    question = """text: 'Look. <<plot.boxes([[1, 2, 3, 4]], ["\\"(y)"])>>'
parts:
  p: {ask: Which, kind: integer, answer: 4, solution: '<<plot.boxes([[5, 6, 7, 8]])>>'}"""
    folder = exam_from(tmp_path, question)
    (variant,), _ = moodle_variants(folder)
    ((_, (item,)),), _ = exported(folder, "qti")
    for stem in (variant.findtext("questiontext/text"), item.element.findtext("{*}presentation//{*}mattext")):
        (alt,) = re.findall('alt="([^"]*)"', stem)
        assert html.unescape(alt) == 'Figure. Box "(y): x from 1 to 3, y from 2 to 4.'


@pytest.mark.parametrize(
    ("key", "shares"),
    [("26.0050025", [0, 1, 1, 0]), ("26.0049975", [1, 1, 0, 0]), ("26.005 + 1e-12", [1, 1, 1, 0])],
)
def test_an_intervals_rounded_ends_take_in_no_other_answer_and_shut_out_none(tmp_path, key, shares):
    """The interval is 0.015 to either side of the key, give or take floating point."""
    gap, _ = cloze_gaps(tmp_path, f"kind: number, places: 2, answer: '{key}'", "kind: integer, answer: 1")
    assert [gap.match(typed).share for typed in (25.99, 26.01, 26.02, 26.03)] == shares

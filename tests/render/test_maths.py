import subprocess
import sys
from ctypes import c_double

import pypdfium2
import pytest

from quizgen.render import maths, pdf
from quizgen.render.maths import stamps
from quizgen.render.maths.boxes import Mark, Rule, beside
from quizgen.render.maths.typesetter import typeset
from tests.render.sample import pages_of


def set_out(latex, display=False):
    return beside(typeset(latex, display))


def marks(latex, display=False):
    return {item.glyph.meaning: item for item in set_out(latex, display).ink if isinstance(item, Mark)}


def gap(latex, left, right):
    found = marks(latex)
    return (found[right].x - found[left].x - found[left].glyph.width * found[left].size) * 18


@pytest.mark.parametrize(
    ("latex", "left", "right", "mu"),
    [
        ("1-2", "−", "2", 4),
        ("-2", "−", "2", 0),
        ("1=-2", "−", "2", 0),
        ("(-2)", "−", "2", 0),
        (r"1 \times -2", "−", "2", 0),
        ("1=2", "1", "=", 5),
        ("1,2", ",", "2", 3),
        ("1{,}2", ",", "2", 0),
        (r"\ln 2", "n", "2", 3),
        (r"\ln(2)", "n", "(", 0),
        ("x^{1+2}", "+", "2", 0),
    ],
)
def test_spaces_are_those_of_the_texbook(latex, left, right, mu):
    assert gap(latex, left, right) == pytest.approx(mu)


@pytest.mark.parametrize(
    ("latex", "letters"),
    [
        ("xh", "𝑥ℎ"),
        (r"\alpha\Delta\epsilon\phi\partial\lambda", "𝛼Δ𝜖𝜙𝜕𝜆"),
        (r"\mathrm{d}\mathbf{W1}\boldsymbol{\theta}", "d𝐖𝟏𝜽"),
        (r"\mathbb{R}\mathbb{E}\mathcal{L}\mathcal{N}", "ℝ𝔼ℒ𝒩"),
    ],
)
def test_alphabets(latex, letters):
    assert "".join(marks(latex)) == letters


def test_scripts_are_stacked_and_apart():
    found = marks("0_1^2")
    below, above = found["1"], found["2"]
    assert below.x == above.x
    assert below.y + below.glyph.height * below.size < above.y


def test_limits_go_under_a_sum_only_in_a_display():
    shown, inline = marks(r"\sum_1", display=True), marks(r"\sum_1")
    assert shown["1"].x < shown["∑"].glyph.width / 2 < inline["1"].x


def test_brackets_grow_with_what_they_hold():
    for rows in (2, 5, 12):
        body = r"\\".join("1" * rows)
        ink = set_out(rf"\begin{{bmatrix}}{body}\end{{bmatrix}}").ink
        tops = {m: max(i.y + i.glyph.height for i in ink if i.glyph.meaning == m) for m in "[1"}
        assert tops["["] > tops["1"] - 0.05


def test_a_roots_bar_meets_its_sign():
    sign, bar, _ = set_out(r"\sqrt{2}").ink
    assert isinstance(bar, Rule)
    assert bar.y + bar.height == pytest.approx(sign.y + sign.glyph.height)


def test_only_long_formulas_may_break():
    assert len(typeset(r"3 \times 32 \times 32", False)) == 1
    assert len(typeset("12 + 34 + 56 = 102", False)) == 4


def test_no_line_of_a_display_starts_with_a_comma_or_a_space():
    pieces = typeset(r"1, 2, \ldots, 8, \quad 9, 0", True)
    assert [piece.ink[0].glyph.meaning for piece in pieces] == list("12…890")


@pytest.mark.parametrize(
    ("latex", "said"),
    [
        (r"\alhpa", r"did you mean `\alpha`"),
        (r"\ce{H2O}", r"write it as in `\mathrm{"),
        (r"\frac{1}{2", "never closed"),
        ("x}", "closes nothing"),
        ("x^2^3", "double superscript"),
        ("x_i_j", "double subscript"),
        ("x^", "lacks an argument"),
        (r"\frac{1}", "lacks an argument"),
        (r"\left( x", r"`\right` is missing"),
        (r"x \right)", r"has no `\left`"),
        (r"\begin{bmatrix} 1 \end{pmatrix}", "another name"),
        (r"\begin{bmatrx} 1 \end{bmatrx}", "`bmatrix`"),
        (r"{n \choose k}", r"`\binom{a}{b}`"),
        ("a & b", "outside a matrix"),
        ("50%", r"`\%`"),
        (r"\text{\alpha}", "inside"),
        (r"\text{😀}", "U+1F600"),
        ("x\\", "unknown command"),
        ("{" * 500 + "}" * 500, "nested"),
    ],
)
def test_problems_are_named(latex, said):
    (problem,) = maths.problems(latex)
    assert said in problem


def test_every_named_symbol_can_be_printed():
    assert [name for name in maths.symbols.SYMBOLS if maths.problems(name)] == []


def test_checking_loads_no_pdf_library():
    script = "import sys, quizgen.render.maths as m; m.problems('x'); assert 'weasyprint' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_formulas_stay_text_in_html():
    latex = r'\text{"><script>}'
    assert "<script" not in maths.to_html(latex, False) + maths.delimited(latex)


WIDE = r"\\".join("&".join(f"{row}{column}.125" for column in range(7)) for row in range(1, 7))


@pytest.mark.parametrize(
    "latex", [r"x_1^2+\frac{34}{\sqrt{567}}8", rf"\begin{{bmatrix}}{WIDE}\end{{bmatrix}}9"]
)
@pytest.mark.parametrize("most_stamps", [3000, 0])
def test_the_pdf_has_each_digit_where_it_was_set(latex, most_stamps, monkeypatch):
    monkeypatch.setattr(stamps, "_MOST", most_stamps)
    page = pypdfium2.PdfDocument(pdf.to_pdf(f"<p>{maths.to_html(latex)}</p>"))[0]
    text, printed = page.get_textpage(), []
    for index in range(text.count_chars()):
        if (character := text.get_text_range(index, 1)).isdigit():
            x, y = c_double(), c_double()
            pypdfium2.raw.FPDFText_GetCharOrigin(text, index, x, y)
            printed.append((character, x.value / 11, y.value / 11))
    wanted = [
        (m.glyph.meaning, m.x, m.y)
        for m in set_out(latex).ink
        if isinstance(m, Mark) and m.glyph.meaning.isdigit()
    ]
    assert len(printed) == len(wanted)
    dx, dy = (min(item[axis] for item in printed) - min(item[axis] for item in wanted) for axis in (1, 2))
    for digit, x, y in wanted:
        assert any(
            c == digit and abs(x + dx - px) < 0.15 and abs(y + dy - py) < 0.01 for c, px, py in printed
        )


def test_formulas_and_ligatures_can_be_searched():
    (page,) = pages_of(pdf.to_pdf(f"<p>The first filter: {maths.to_html(r'K = 3.25')}</p>"))
    assert page == "The first filter: K = 3.25"


@pytest.mark.parametrize("command", [r"\xlongequal", r"\xrightleftharpoons", r"\xLeftrightarrow"])
def test_a_reaction_sign_is_as_long_as_its_label(command):
    (sign,) = typeset(command + r"{\text{高温高压催化剂}}", False)
    shaft = [item.x + (item.width if isinstance(item, Rule) else 0) for item in sign.ink if item.y < 0.4]
    assert max(shaft) > 4


def test_a_command_that_is_only_alike_is_not_suggested():
    assert maths.problems(r"\cancel{x}") == [r"unknown command `\cancel`"]

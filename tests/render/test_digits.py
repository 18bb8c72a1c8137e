"""Formulas that share a layout must come out exactly as each would if it were set by itself."""

import random
import re

import pytest

from quizgen.render import maths
from quizgen.render.maths import digits, font, spans, symbols
from quizgen.render.maths.typesetter import typeset, typeset_pattern

# Each # is a digit.
SHAPES = [
    r"#.## \cdot (-#) + {##}^# = ###\,###",
    r"x^#_# + #_# + {#}^#_# + {##}_# + #' + #\limits^# + #\limits_# + #",
    r"# \frac## # \frac{#}# # \dfrac{\frac{#}{#}}{##} # \binom{#}{#} #",
    r"# + \sqrt[#]{##} + \sqrt# # + \hat# + \overline{#} + \underline{#} + \boxed{#} #",
    r"# \phantom{#} # \mathbf{#} # \mathbf## \text{a # b} # \operatorname{f#} # \mathop{#}_#",
    r"# \overset{#}{#} # \underset{#}{#} \xrightarrow[#]{#} # \underbrace{#}_{#} \sum_{#}^{#} #",
    r"\begin{bmatrix} # & -#.# \\[#pt] ## & # \end{bmatrix}^# \begin{cases} # & x < # \\ \frac## \end{cases}",
    r"\begin{aligned} # &= # \\ &= \sqrt{#} \end{aligned} \begin{array}{c|c} # & # \\ \hline # \end{array}",
    r"# {\scriptstyle \left( \textstyle # \right) #} #",
    r"\begin{smallmatrix} \textstyle # \\ # \end{smallmatrix}",
    r"\begin{matrix} \sqrt[\textstyle #]{x} \\ # \end{matrix}",
    r"\substack{\textstyle # \\ #}",
    r"\text{第} # \text{层} < # \%",
    *(rf"\left{fence} # \right{fence}" for fence in sorted(set(symbols.FENCES) - set("{}\\"))),
]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("display", [False, True])
def test_a_shared_layout_is_the_formulas_own(shape, display):
    rng = random.Random(1)
    alike = [shape.replace("#", digit) for digit in "0123456789"]
    mixed = [re.sub("#", lambda _: rng.choice("0123456789"), shape) for _ in range(5)]
    for latex in alike + mixed:
        alone = typeset_pattern(latex, display)  # With nothing blanked, it shares with no other formula.
        shared = typeset(latex, display)
        assert [(box.width, box.ink, spans.line_height(box)) for box in shared] == [
            (box.width, box.ink, spans.line_height(box)) for box in alone
        ]
        assert maths.to_html(latex, display).endswith(f'">{spans._pieces(latex, display)}</span>')


def test_each_formula_shows_its_own_digits():
    for latex, shown in [
        (r"12^3 + \frac{4}{5} = 6.7", "123+45=6.7"),
        (r"98^3 + \frac{4}{5} = 0.1", "983+45=0.1"),
        (r"98^7 + \frac{6}{2} = 0.1", "987+62=0.1"),
    ]:
        html = maths.to_html(latex)
        assert re.sub("<[^>]*>", "", html) == shown
        assert f'aria-label="{latex}"' in html


def test_a_class_shares_one_layout():
    first, second = (digits.blanked(rf"h_1 = \tanh({{{n}}} \cdot 2)") for n in ("0.25", "7.31"))
    assert first[0] == second[0]
    assert (first[1], second[1]) == (list("0252"), list("7312"))


def test_a_message_quotes_the_formulas_own_digits():
    assert "`grid42`" in maths.problems(r"7 \begin{grid42} 1 \end{grid42}")[0]


def test_a_written_blank_takes_no_digit():
    assert maths.problems(f"{font.BLANK} + 1") == ["it has U+FDD0, which is not a character"]

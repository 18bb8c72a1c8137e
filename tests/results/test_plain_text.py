import pytest

from quizgen.render.plain_text import plain_text


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        (r"**Not** $3 \times {-2} < x^2$,\nbut `a_b`.".replace(r"\n", "\n"), "Not 3 × −2 < x², but a_b."),
        (r"$\frac{a + b}{2c}$ and $\frac{1}{2} x$", "(a + b)/(2c) and (1/2)x"),
        (r"$\frac{(a + b)(c + d)}{n}$", "((a + b)(c + d))/n"),
        (r"$1 / \frac{2}{3}$", "1/(2/3)"),
        (r"$W_{hh} h_{t-1} + e^{2x} + W^\top$", "W_hh h_(t−1) + e^(2x) + Wᵀ"),
        (r"$e^{(a+b)c}$", "e^((a+b)c)"),
        (r"$\frac{\partial L}{\partial \hat y} = -\sqrt{v + \epsilon}$", "∂L/∂ŷ = −√(v + ε)"),
        (r"$\begin{bmatrix} 1 & -2 \\ 3 & 4 \end{bmatrix}$", "[1, −2; 3, 4]"),
        (r"$\tanh z + \max(0, x)$", "tanh z + max(0, x)"),
        (r"$10\angle 0^\circ$, $25^{\circ}\mathrm{C}$, $f \circ g$", "10∠0°, 25°C, f ∘ g"),
        (r"$\frac{1}{\sqrt{C} K}$, $\sqrt{x}^2$, $\sqrt{x^2}$", "1/((√C)K), (√x)², √x²"),
        (r"$2\sqrt[3]{x}$, $\sqrt[3]{x}$, $2\sqrt{x}$", "2(³√x), ³√x, 2√x"),
        (r"${\frac{1}{2}} x$, $x / {\frac{1}{2}}$, ${\frac{a}{b}}^2$", "(1/2)x, x/(1/2), (a/b)²"),
        (r"$\mathbf{\frac{a}{b}} c$, $y = {\frac{1}{2}}$", "(a/b)c, y = 1/2"),
        (r"$\overline{A + B}$, $\overline{AB}$, $\overline{A}$", "(A + B)\u0304, (AB)\u0304, A\u0304"),
        (r"$\underbrace{a + b}_{2}$", "(a + b)₂"),
        ("共 16 GiB", "共 16 GiB"),
        (r"$\binom{9}{2} p^2$", "C(9, 2)p²"),
        ("Either:\n\n- one\n- two\n\n![](figure:0)", "Either:\n• one\n• two\n[figure]"),
        ("| a | b |\n|---|---|\n| 1 | $x$ |\n| 2 | y |", "a | b\n1 | x\n2 | y"),
        ("漏掉了\n偏置 $b$。", "漏掉了偏置 b。"),
    ],
)
def test_formulas_and_markup_read_as_text(markdown, text):
    assert plain_text(markdown, "en") == text

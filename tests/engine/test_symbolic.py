import math
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest

from quizgen.engine import FUNCTIONS as E
from quizgen.engine.symbolic import is_symbolic, symbol, to_latex, to_python

x, y = symbol("x", "real"), symbol("y", "positive")
H, K, S, C_in = (symbol(name, "integer") for name in ("H", "K", "S", "C_in"))
W, h, g = symbol("W_hh", (3, 3)), symbol("h", (3, 1)), symbol("g", (3, 1))
diff, sigmoid, tanh, hadamard = E["diff"], E["sigmoid"], E["tanh"], E["hadamard"]
EXPRESSION = sigmoid(x * y) * (x + y) ** 2 + tanh(x) / E["sqrt"](y) - E["ln"](y)


def by_hand(x, y):
    return (x + y) ** 2 / (1 + math.exp(-x * y)) + math.tanh(x) / math.sqrt(y) - math.log(y)


def at(expr, a, b):
    return E["value_of"](E["substitute"](expr, x, a, y, b))


def integrand(x, y, exp, sin, cos):
    return (x + y) ** 2 * exp(-y * x) / (1 + y) + x**2 * sin(2 * x + 1) + x * cos(y * x) + 1 / x + x**0.5 + y


def simpson(f, low, high, steps=2000):
    values = [f(t) for t in np.linspace(low, high, steps + 1)]
    weighted = values[0] + 4 * sum(values[1::2]) + 2 * sum(values[2:-1:2]) + values[-1]
    return weighted * (high - low) / steps / 3


def test_an_integral_to_infinity_gives_a_known_moment():
    density = y * E["exp"](-y * x)
    assert to_python(E["integrate"](x**2 * density, x, 0, math.inf)) == "2/y**2"
    assert E["integrate"](1 / x**2, x, 1, math.inf) == 1
    assert E["integrate"](E["exp"](x), x, -math.inf, 0) == 1


@pytest.mark.parametrize(
    ("expr", "low", "high"),
    [
        (1 / x**2, -1, 1),
        (1 / x, 1, math.inf),
        (x, 0, math.inf),
        (E["exp"](x), 0, math.inf),
        (E["sin"](x), 0, math.inf),
        (E["exp"](x**2), 0, 1),
        (1 / (1 + x), 0, 1),
    ],
)
def test_an_integral_that_diverges_or_is_of_another_form_is_refused(expr, low, high):
    with pytest.raises(ValueError, match=r"converge|takes sums"):
        E["integrate"](expr, x, low, high)


@pytest.mark.parametrize("rate", [5 * y, y / 2, y + K])
def test_an_integral_is_cancelled_down(rate):
    area = E["integrate"](rate * E["exp"](-rate * x), x, 0, H)
    assert E["expand"](area) == E["expand"](1 - E["exp"](-rate * H))
    assert to_python(area).startswith("1 - exp(")


def test_a_huge_count_is_refused_at_once():
    for name, arguments in (("factorial", [10**9]), ("comb", [10**9, 10**8]), ("perm", [10**9, 10**8])):
        with pytest.raises(ValueError, match="too long"):
            E[name](*arguments)


# For each function, what it gives at (a, b) and what plain Python gives.
ALGEBRA = {
    "substitute": lambda a, b: (at(E["substitute"](EXPRESSION, x, y, y, x), b, a), by_hand(a, b)),
    "value_of": lambda a, b: (at(EXPRESSION, a, b), by_hand(a, b)),
    "diff": lambda a, b: (
        at(diff(EXPRESSION, x), a, b),
        (by_hand(a + 1e-6, b) - by_hand(a - 1e-6, b)) / 2e-6,
    ),
    "integrate": lambda a, b: (
        at(E["integrate"](integrand(x, y, E["exp"], E["sin"], E["cos"]), x, a, 3), a, b),
        simpson(lambda t: integrand(t, b, math.exp, math.sin, math.cos), a, 3),
    ),
    "expand": lambda a, b: (at(E["expand"](EXPRESSION), a, b), by_hand(a, b)),
    "factor": lambda a, b: (at(E["factor"](x**2 - y**2), a, b), a * a - b * b),
    "frac": lambda a, b: (Fraction(to_python(E["frac"](a, b))), Fraction(str(a)) / Fraction(str(b))),
}


@pytest.mark.parametrize("name", ALGEBRA)
def test_algebra_agrees_with_plain_python(name):
    for a, b in np.random.default_rng(0).uniform(0.2, 2, (5, 2)).round(2).tolist():
        actual, expected = ALGEBRA[name](a, b)
        assert actual == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("conv.output_size", lambda a, b, c: (10 * a, b, c, 1)),
        ("conv.params", lambda a, b, c: (a, b, c)),
        ("conv.macs", lambda a, b, c: (a, b, c, 7)),
        ("conv.receptive_field", lambda a, b, c: ([a, b, 3], [c, 2, 1])),
        ("recurrent.params", lambda a, b, c: ("lstm", a, b, 1, c)),
        ("transformer.params", lambda a, b, c: (a, b, c, c)),
        ("layers.total_params", lambda a, b, c: ((3, 9 * a, 8), [E["layers.conv"](b, c), E["layers.fc"](4)])),
        ("init.kaiming_std", lambda a, b, c: (a * b,)),
        ("losses.cross_entropy", lambda a, b, c: ([a, b, c], 1)),
        ("variance", lambda a, b, c: ([a, b, c],)),
        ("max", lambda a, b, c: (a, b, c)),
        ("recurrent.rnn_step", lambda a, b, c: (a / 9, b / 9, c, -1)),
    ],
)
def test_a_formula_on_symbols_comes_to_its_value_on_numbers(name, arguments):
    formula = E[name](*arguments(H, K, S))
    assert E["value_of"](E["substitute"](formula, H, 5, K, 4, S, 3)) == pytest.approx(
        E[name](*arguments(5, 4, 3))
    )


@pytest.mark.parametrize(
    ("expr", "python", "latex"),
    [
        (K**2 * C_in, "C_in*K**2", r"C_{\mathrm{in}} K^{2}"),
        (E["ln"](symbol("beta1", "positive")), "log(beta1)", r"\ln{\left(\beta_{1} \right)}"),
        (symbol("m_hat_t", "real"), "m_hat_t", r"\hat{m}_{t}"),
        (sigmoid(x) ** 2, "sigma(x)**2", r"\sigma\left(x\right)^{2}"),
        (E["expand"]((x + 1) ** 2), "x**2 + 2*x + 1", "x^{2} + 2 x + 1"),
        (E["factor"](x**2 - 1), "(x - 1)*(x + 1)", r"\left(x - 1\right) \left(x + 1\right)"),
        ((H - K) // 2, "floor(H/2 - K/2)", r"\left\lfloor{\frac{H - K}{2}}\right\rfloor"),
        (W.T * g, "W_hh.T*g", r"W_{hh}^\top g"),
        (hadamard(g, h), "hadamard(g, h)", r"g \odot h"),
        (E["diag"](h) * W, "diag(h)*W_hh", r"\operatorname{diag}\left(h\right) W_{hh}"),
        (sigmoid(W * h), "sigma(W_hh*h)", r"\sigma\left(W_{hh} h\right)"),
        (0.1 * x, "0.1*x", "0.1 x"),
    ],
)
def test_printing(expr, python, latex):
    assert (to_python(expr), to_latex(expr)) == (python, latex)


def test_a_list_of_symbolic_matrices_adds_and_multiplies_as_matrices():
    assert E["sum"]([W * h, g]) == W * h + g
    assert E["prod"]([W.T, W, h]) == W.T * W * h


def test_an_answer_that_cannot_be_typed_is_refused():
    with pytest.raises(ValueError, match="Heaviside"):
        to_python(diff(E["relu"](x), x))


@pytest.mark.parametrize(
    "call",
    [
        lambda text: diff(text, x),
        lambda text: diff(x, text),
        lambda text: E["expand"]([x, [text]]),
        lambda text: E["factor"](np.array([x, text], dtype=object)),
        lambda text: E["substitute"](x, x, text),
        lambda text: E["max"](x, text),
        lambda text: E["sum"](item for item in (x, text)),
        lambda text: E["frac"](text, 2),
        lambda text: E["value_of"](text),
        lambda text: E["conv.output_size"](H, kernel=text),
        lambda text: symbol("W", (text, 2)),
        to_latex,
        to_python,
    ],
)
def test_text_is_never_read_as_an_expression(call):
    with pytest.raises(ValueError, match="expected"):
        call("1 + 1")


@pytest.mark.parametrize(
    "call",
    [
        lambda: E["expand"]((x + y + H + K) ** 50),
        lambda: E["expand"]((x + y) ** (H + 10**6)),
        lambda: E["factor"](x**100_000 - 1),
        lambda: diff(E["sum"](x**n for n in range(300)), x),
        lambda: E["substitute"](x**y, x, 9, y, 10**9),
    ],
)
def test_huge_expressions_are_refused(call):
    with pytest.raises(ValueError, match="limit"):
        call()


def test_is_symbolic():
    assert [is_symbolic(value) for value in (x, W, 1, "x", np.ones(2))] == [True, True, False, False, False]


def test_numeric_work_does_not_load_sympy():
    script = (
        "import sys; from quizgen.engine import FUNCTIONS, symbolic; FUNCTIONS['tanh']([1]);"
        "symbolic.is_symbolic(1); sys.exit('sympy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

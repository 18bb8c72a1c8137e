"""Making, showing and vetting keys, and what a judgement holds besides its verdict."""

import subprocess
import sys

import numpy as np
import pytest
import sympy

import quizgen
from quizgen import answers
from quizgen.answers import Form, Key, Verdict, format_number, judge
from quizgen.engine import symbolic
from quizgen.errors import QuizgenError

TWO_PLACES = Form("number", places=2)
MIB = Form("bytes", places=2, unit="MiB")
MATRIX = Form("matrix", places=2)
CONV = Form("expression", symbols={"K": "integer", "C_in": "integer"})
LINEAR = Form("expression", symbols={"W": (3, 2), "g": (3, 1), "x": (2, 1)})


@pytest.mark.parametrize(
    ("x", "places", "figures", "text"),
    [
        (0.125, 2, None, "0.13"), (2.675, 2, None, "2.68"), (-2.675, 2, None, "-2.68"),
        (-0.001, 2, None, "0.00"),
        (0.1 + 0.2, None, None, "0.3"), (1e-7, None, None, "0.0000001"), (-0.0, None, None, "0"),
        (2.5, 0, None, "3"), (9.996, None, 3, "10.0"), (123456, None, 3, "123000"),
        (np.float64(4), None, None, "4"), (2**53 + 1, None, None, "9007199254740993"),
    ],
)  # fmt: skip
def test_format_number(x, places, figures, text):
    assert format_number(x, places, figures) == text


@pytest.mark.parametrize(
    ("form", "value", "shown"),
    [
        (TWO_PLACES, 2.675, "$2.68$"),
        (Form("integer"), 4096, "$4096$"),
        (Form("integer"), 590080, r"$590\,080$"),
        (Form("number", places=5), 12345.678912, r"$12\,345.67891$"),
        (Form("number", figures=3), 3e-10, r"$3.00 \times 10^{-10}$"),
        (Form("number", figures=3), 0.04567, "$0.0457$"),
        (Form("number", places=1, unit="%"), 87.5, r"$87.5\%$"),
        (MIB, 3 * 2**19, "$1.50$ MiB"),
        (Form("shape"), [3, 8], r"$3 \times 8$"),
        (MATRIX, [0.5, -0.001], r"$\left(0.50,\ 0.00\right)$"),
        (Form("matrix"), [[1.0, 2.0], [3.0, 4.5]], r"$\begin{bmatrix} 1 & 2 \\ 3 & 4.5 \end{bmatrix}$"),
        (CONV, "1/(K**2*C_in)", r"$\frac{1}{C_{\mathrm{in}} K^{2}}$"),
        (LINEAR, "W.T*g", r"$W^\top g$"),
        (Form("text"), ["批归一化", "batch norm"], "batch norm"),
    ],
)
def test_display(form, value, shown):
    assert answers.display(form, Key(value), "en") == shown


@pytest.mark.parametrize(
    ("form", "english", "chinese"),
    [
        (Form("number", places=3), "3 decimals", "保留 3 位小数"),
        (Form("number", figures=3), "3 significant figures", "保留 3 位有效数字"),
        (MIB, "in MiB, 2 decimals", "单位 MiB，保留 2 位小数"),
        (Form("matrix"), "exact", "精确值"),
        (CONV, r"in terms of $K$, $C_{\mathrm{in}}$", r"用 $K$、$C_{\mathrm{in}}$ 表示"),
        (Form("choice"), "", ""),
    ],
)
def test_precision(form, english, chinese):
    assert (answers.precision(form, "en"), answers.precision(form, "zh")) == (english, chinese)


@pytest.mark.parametrize(
    ("form", "typed", "shown"),
    [
        (TWO_PLACES, "1.2x10^-3", r"$1.2 \cdot 10^{-3}$"),
        (MIB, "12", "$12$ MiB"),
        (Form("shape"), "(3,8)", r"$3 \times 8$"),
        (MATRIX, "1 2; 3 4", r"$\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}$"),
        (CONV, "1/2k", r"$\frac{1}{2} K$ or $\frac{1}{2 K}$"),
        (CONV, "K - (C_in - 1)*-K", r"$K - \left(C_{\mathrm{in}} - 1\right) \left(-K\right)$"),
        (Form("multi"), "ca", "A, C"),
        (Form("text"), "<b>*x*", r"\<b\>\*x\*"),
        (TWO_PLACES, "1+", None),
        (TWO_PLACES, "", None),
    ],
)
def test_preview(form, typed, shown):
    assert answers.preview(form, typed, "en") == shown


@pytest.mark.parametrize(
    ("form", "key", "typed", "share", "value"),
    [
        (Form("integer"), 590080, "589,824", 0, 589824),
        (Form("integer"), 3, "3 or 4", 0, None),
        (MIB, 2**20, "3", 0, 3 * 2**20),
        (MIB, 2**20, "1 MB", 1, 2**20),
        (Form("shape"), [3, 8], "8x3", 0, [8, 3]),
        (MATRIX, [[1, 2], [3, 4]], "1 2; 3 5", 0.75, [[1, 2], [3, 5]]),
        (MATRIX, [1, 2], "[1; 3]", 0.5, [1, 3]),
        (MATRIX, [[1, 2]], "[1; 2]", 0, [[1], [2]]),
        (MATRIX, [1, 2], "[1, nan]", 0.5, None),
        (CONV, "K", "cin(k²+1)", 0, "C_in*(K**2 + 1)"),
        (LINEAR, "W.T*g", "g W", 0, None),
        (Form("choice"), "A", "(c)", 0, "C"),
        (Form("multi"), ["A", "B", "C", "E"], "ea", 0.5, ["A", "E"]),
        (Form("multi"), ["A", "B", "C"], "ABD", 0, ["A", "B", "D"]),
        (Form("truefalse"), True, "错", 0, False),
    ],
)
def test_share_and_value(form, key, typed, share, value):
    judgement = judge(form, Key(key), typed)
    assert (judgement.share, judgement.value) == (share, value)
    assert judgement.verdict == (Verdict.CORRECT if share == 1 else Verdict.WRONG)


@pytest.mark.parametrize(
    ("form", "key", "typed", "verdict"),
    [
        (TWO_PLACES, Key(2.0, 2.06), "2.07", "correct"),
        (TWO_PLACES, Key(2.0, 2.06), "2.08", "wrong"),
        (TWO_PLACES, Key(2.0, 2.06), "1.98", "wrong"),
        (TWO_PLACES, Key(2.0, 2.3), "2.11", "wrong"),
        (MATRIX, Key([2.0, 3.0], [2.06, 3.0]), "2.06 3", "correct"),
        (MATRIX, Key([2.0, 3.0], [2.06, 3.0]), "2 3.06", "wrong"),
        (MIB, Key(2 * 2**20, 2.06 * 2**20), "2.07", "correct"),
        (TWO_PLACES, Key(0.8347), "0.835", "correct"),
        (Form("number", places=4), Key(-0.0025), "−25*10^-4", "correct"),
        (Form("integer"), Key(100), "10²", "correct"),
        (Form("integer", formulas=False), Key(9), "3*3", "unreadable"),
        (Form("integer", formulas=False), Key(9), "3*3 = 9", "correct"),
        (Form("integer", formulas=False), Key(9), "3*4", "wrong"),
        (Form("choice", options=4), Key("A"), "E", "unreadable"),
        (CONV, Key("K*K*C_in"), "K*K*C_in + 1", "wrong"),
    ],
)
def test_verdicts_that_depend_on_the_form_or_on_rounding(form, key, typed, verdict):
    assert judge(form, key, typed).verdict == verdict


@pytest.mark.parametrize(
    ("form", "value"),
    [
        (Form("integer"), 2.5), (Form("integer"), True), (TWO_PLACES, float("nan")), (TWO_PLACES, [1, 2]),
        (TWO_PLACES, "1"), (TWO_PLACES, sympy.Symbol("x")), (TWO_PLACES, sympy.I), (Form("shape"), 3),
        (Form("shape"), (3, 0)), (MATRIX, [[1, 2], [3]]), (MATRIX, [np.inf]), (MATRIX, np.ones((2, 2, 2))),
        (CONV, sympy.Symbol("z")), (LINEAR, "g*W"), (Form("choice"), "AB"), (Form("multi"), []),
        (Form("truefalse"), "no"), (Form("text"), ""), (Form("bytes", unit="MHz"), 4),
    ],
)  # fmt: skip
def test_to_key_refuses(form, value):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        answers.to_key(form, value)


def test_keys_are_plain_data():
    assert repr(answers.to_key(Form("integer"), np.int64(3))) == "3"
    assert repr(answers.to_key(TWO_PLACES, sympy.Rational(1, 4))) == "0.25"
    assert repr(answers.to_key(MATRIX, np.array([[0.1 + 0.2 - 0.3, 2]]))) == "[[0.0, 2.0]]"
    assert answers.from_key(Form("shape"), [3, 8]) == (3, 8)


def test_a_typed_formula_comes_back_as_sympy():
    k, c = symbolic.symbol("K", "integer"), symbolic.symbol("C_in", "integer")
    typed = judge(CONV, Key(answers.to_key(CONV, k * c)), "⌊k/2⌋ + √cin/2").value
    assert answers.from_key(CONV, typed) == sympy.floor(k / 2) + sympy.sqrt(c) / 2
    w, g = symbolic.symbol("W", (3, 2)), symbolic.symbol("g", (3, 1))
    assert answers.from_key(LINEAR, answers.to_key(LINEAR, 2 * w.T * g)) == 2 * w.T * g


@pytest.mark.parametrize("text", ["(K/2)**999999999", "exp(-999999999*log(2*K))", "((K/2)**200)**200"])
def test_a_formula_that_would_swamp_sympy_is_refused(text):
    with pytest.raises(ValueError, match="too large"):
        answers.from_key(CONV, text)


def test_round_like_student():
    assert answers.round_like_student(TWO_PLACES, 12.3456) == 12.35
    assert answers.round_like_student(TWO_PLACES, 12.345678, extra=2) == 12.3457
    assert answers.round_like_student(MATRIX, np.array([[0.00012345, 0]])).tolist() == [[0.000123, 0]]
    assert answers.round_like_student(MIB, 1.2345 * 2**20) == 1.23 * 2**20
    assert answers.round_like_student(Form("number"), 1 / 3) == 1 / 3


@pytest.mark.parametrize(
    ("form", "key", "fault"),
    [
        (TWO_PLACES, Key(0.094), "2 significant"),
        (MATRIX, Key([1, 0.004]), "2 significant"),
        (TWO_PLACES, Key(1.0, 1.06), "5%"),
        (Form("number"), Key(1 / 3), "6 decimals"),
        (Form("bytes", unit="MiB"), Key(1000), "6 decimals"),
        (Form("integer"), Key(1234567890123), "12 digits"),
        (MATRIX, Key([[1.0] * 10] * 10), "500 characters"),
        (TWO_PLACES, Key(0.096), None),
        (MATRIX, Key([0.0, 0.5], [0.0, 0.51]), None),
        (Form("number"), Key(0.1 + 0.2), None),
        (Form("integer"), Key(7), None),
    ],
)
def test_flaw(form, key, fault):
    found = answers.flaw(form, key)
    assert fault in found if fault else found is None


@pytest.mark.parametrize(
    ("form", "key", "near", "far"),
    [
        (TWO_PLACES, Key(2.0), 2.045, 2.046),
        (TWO_PLACES, Key(2.0, 1.95), 1.91, 1.9),
        (MIB, Key(2**21), 2.04 * 2**20, 2.05 * 2**20),
        (MATRIX, Key([1, 2]), [1.04, 2.04], [1, 2.1]),
        (Form("integer"), Key(10**12), 10**12, 10**12 + 1),
        (CONV, Key("K*(K + 1)"), "K**2 + K", "K**2"),
    ],
)
def test_is_near(form, key, near, far):
    assert answers.is_near(form, key, near)
    assert not answers.is_near(form, key, far)


@pytest.mark.parametrize(
    ("kind", "key", "options", "message"),
    [
        ("intger", 3, {}, "did you mean `integer`"),
        ("integer", 2.5, {}, "whole number"),
        ("expression", "x + y", {"variables": ["x"]}, "“y”"),
        ("expression", "x", {"variables": {"x": "complex"}}, "domain of `x`"),
        ("number", 1, {"places": 2, "figures": 2}, "not both"),
    ],
)
def test_a_bad_question_is_an_error(kind, key, options, message):
    with pytest.raises(QuizgenError, match=message):
        quizgen.check_answer(kind, key, "1", **options)


def test_heavy_libraries_are_not_loaded():
    script = (
        "import sys, quizgen; assert 'numpy' not in sys.modules;"
        "assert quizgen.check_answer('expression', '2*x', 'x+x', variables=['x']) == 'correct';"
        "assert 'sympy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_values_that_print_alike_across_a_power_of_ten_are_near():
    form = Form("number", figures=2)
    assert answers.is_near(form, Key(9.96), 10.45)
    assert not answers.is_near(form, Key(9.96), 10.6)


def test_a_model_answer_has_its_words_in_the_language_asked_for():
    term, terms = Form("text"), Key(["dropout", "随机失活"])
    assert [answers.as_typed(term, terms, language) for language in ("en", "zh")] == terms.value
    form = Form("diagram")
    key = Key(answers.to_key(form, "transformer"))
    typed = answers.as_typed(form, key, "zh")
    assert "注意力" in typed
    assert answers.judge(form, key, typed).verdict == "correct"

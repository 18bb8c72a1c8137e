"""The edges of the rules in docs/typed-answers.md. Model-written; `¦` separates the spellings."""

# ruff: noqa: E501

from fractions import Fraction

import numpy as np
import pytest

from quizgen import answers, check_answer
from quizgen.answers import Form, Key
from quizgen.errors import QuizgenError
from tests.answers.spellings import each_spelling

X = {"variables": ["x"]}
XY = {"variables": {"x": "positive", "y": "positive"}}
VECTORS = {"variables": {"u": (3, 1), "v": (3, 1), "k": "real"}}
SQUARE = {"variables": {"W": (2, 2)}}

NUMBERS = [
    ("integer", 1, {}, {"wrong": "1,000"}),
    ("integer", 8, {}, {
        "correct": "eight¦ans 8¦it's 8¦所以8¦因此8¦故8¦line 8¦2*4等于8¦8个元素¦8次迭代¦8个样本¦8个可学习参数¦8 (params)¦8（个）",
        "unreadable": "h=3 and w=8¦3 because K=8¦3 as K=8¦3 if K=8¦3 for K=8¦3，其中K=8¦23次方¦8 (roughly)",
        "blank": "dunno¦skipped¦todo¦don't know¦forgot¦这题不会¦没做¦没学过¦不知¦不会，求捞",
    }),
    ("integer", 9, {}, {
        "correct": "3(3)¦The output is 9¦the correct answer is 9¦epoch 9¦总计9¦总数9¦所以，9¦9 neurons¦9 biases¦9 classes"
        "¦9 outputs¦9 output channels¦9张图¦max(1, 9, 4)¦9sech(0)¦lg 10^9¦3lg(1000)",
        "blank": "pass¦没学",
    }),
    ("integer", 6, {}, {
        "correct": "so 6¦around 6¦my final result is 6¦total 6¦我的答案6¦最终结果6¦大概6¦参数量6¦6 kernels¦6 anchors¦6 examples"
        "¦6个输出通道¦2**1*3**1¦6+0^0-1",
        "wrong": "6+-1¦5到6之间", "unreadable": "never x=6¦3 where K=6¦3 given K=6¦h=3和w=6", "blank": "unsure¦不确定¦不清楚",
    }),
    ("integer", 10**13, {}, {"wrong": "10^13+sqrt(1/4)"}),
    ("number", 1 / 3, {"places": 2}, {"correct": "0.33 or 1/3¦.(3)"}),
    ("number", 87.5, {"places": 1}, {"wrong": "0.875"}),
    ("number", 0.005, {"unit": "%"}, {"unreadable": "5‰"}),
    ("number", 2, {}, {"unreadable": "log10100"}),
    ("integer", -42, {}, {"correct": "negative forty-two"}),
    ("integer", 2, {}, {"wrong": "⌊lg 1000⌋"}),
    ("integer", 7, {"unit": "million"}, {"wrong": "7B"}),
    ("number", 0.0025, {}, {"correct": "2.5‰¦0.0025（保留两位有效数字）¦0.0025 (2sf)"}),
    ("number", 0.3399, {}, {"unreadable": "0.33..."}),
    ("integer", 10**15, {}, {"wrong": "10^15 or 10^15+1"}),
    ("number", 0.731, {"places": 3}, {
        "correct": "73.1/100¦0.731 (3 decimal places)¦0.731 to 3 s.f.",
        "unreadable": "(1+6.31)*10^-1¦(70+3.1)/100",
    }),
    ("number", 0, {"figures": 2}, {"correct": "0.0", "wrong": "0.001"}),
    ("number", 2, {}, {"correct": r"2^2\frac{1}{2}¦\displaystyle\frac42¦\big(1+1\big)¦〖log〗(e^2)"}),
    ("number", 12 / 99, {}, {"correct": r"0.\bar{12}"}),
    ("number", 3, {"unit": "million m"}, {"unreadable": "3 ms"}),
    ("number", 5, {"unit": "%"}, {"unreadable": "5 million"}),
    ("number", 10.32, {"places": 2, "unit": "m"}, {"unreadable": "10.32正负0.15"}),
    ("number", 25, {"unit": "°C"}, {"correct": "25 deg C"}),
    ("bytes", 10**11, {}, {"wrong": "100000000001"}),
    ("bytes", 2, {}, {"correct": "16位"}),
]  # fmt: skip
ARRAYS = [
    ("matrix", [0.25, 0.75], {"places": 2}, {"correct": "np.mat([0.25, 0.75])¦tensor([0.25,0.75],dtype=float)", "wrong": "[1-0.5, 0.75]"}),
    ("matrix", [1200, 3], {}, {"unreadable": "[1 200, 3]¦s1=1 200, s2=3"}),
    ("matrix", [[1, 2, 0], [3, 4, 0]], {}, {"unreadable": "1\t2\t\n3\t4"}),
    ("matrix", [[1, 3], [2, 4]], {}, {"unreadable": "[1 2; 3]^T¦[1 3; 2]"}),
    ("matrix", [0.002, 2], {}, {"unreadable": "2*[10-3, 1]"}),
    ("matrix", [1.5, -2.5], {}, {"unreadable": "1,5; -3,5"}),
    ("matrix", [1, 2], {}, {"correct": "s1=1和s2=2"}),
    ("matrix", [1, 2, 3, 4], {}, {"wrong": "[[1, 2], [3, 4]]", "unreadable": "1 2\n3 4"}),
    ("shape", [1, 5], {}, {"correct": "1 row, 5 columns¦1 row and 5 columns¦tuple([1, 5])"}),
    ("shape", [16, 5], {}, {"unreadable": "(B, 16, 5)¦(?, 16, 5)¦(N, 16, 5) or (16, 5)"}),
]  # fmt: skip
FORMULAS = [
    ("expression", "x", X, {"wrong": "min(x, 10)¦inf¦-∞¦sqrt(-1-x^2) or x", "correct": "〖ln〗(e^x)"}),
    ("expression", "1/sin(x)", X, {"unreadable": "sin^-1(x)"}),
    ("expression", "sin(x)**2", X, {"correct": "sin^2 x"}),
    ("expression", "1/sqrt(x+1)", XY, {"unreadable": "1/(√x+1)"}),
    ("expression", "sqrt(x+1)+y", XY, {"unreadable": "√x+1+y"}),
    ("expression", "x_1 - x1", {"variables": ["x_1", "x1"]}, {"wrong": "x1 - x_1¦0"}),
    ("expression", "u.T*v*u", VECTORS, {"correct": "u v^T u"}),
    ("expression", "u.T*v*u*u.T", VECTORS, {"correct": "u u^T (u^T v)"}),
    ("expression", "log(sigma(x))", X, {"correct": "ln(σ)"}),
    ("expression", "sin(2*x)", X, {"correct": "sin 2x¦〖sin〗(2x)"}),
    ("expression", "2*(x+1)*y", XY, {"correct": "(x+1)2y"}),
    ("expression", "(x+1)**2*y", XY, {"unreadable": "(x+1)2y"}),
    ("expression", "x**(2*y)", XY, {"wrong": "x^(2)y"}),
    ("expression", "n*p", {"variables": {"n": "integer", "p": "real"}}, {"unreadable": "nxp"}),
    ("expression", "sqrt(a*b*c*d*f)", {"variables": dict.fromkeys("abcdf", "positive")}, {"unreadable": "a^1/2*b^1/2*c^1/2*d^1/2*f^1/2"}),
    ("expression", "k*u", VECTORS, {"unreadable": "k'u"}),
    ("expression", "25*W**2", SQUARE, {"unreadable": "+".join(["W^2"] * 25)}),
    ("expression", "sqrt(x)*y", XY, {"correct": r"\sqrt xy", "unreadable": "√xy"}),
    ("expression", "log(x)/y", XY, {"correct": "ln x / y", "unreadable": "ln x/y"}),
    ("expression", "asin(b/a)", {"variables": ["a", "b"]}, {"unreadable": "asin(b/a)"}),
    ("expression", "acos(b/a)", {"variables": ["a", "b"]}, {"unreadable": "acos(b/a)"}),
    ("expression", "w*h_prev", {"variables": ["w", "h_prev"]}, {"correct": "w*ht-1"}),
    ("expression", "a*b", {"variables": ["a", "b"]}, {"correct": "a x b", "unreadable": "a xb"}),
    ("expression", "u - u*v.T*u", VECTORS, {"correct": "(I-uv^T)u¦(I - u v^T) u"}),
    ("expression", "k*u", VECTORS, {"correct": "diag(k) u"}),
    ("expression", "hadamard(W, I)", SQUARE, {"wrong": "W"}),
    ("expression", "sqrt(a)*sqrt(b)*sqrt(c)*sqrt(d)*sqrt(f)", {"variables": list("abcdf")}, {"correct": "sqrt(abcdf)"}),
]  # fmt: skip
WORDS = [
    ("choice", "B", {}, {"correct": "only B¦I choose B¦chose B"}),
    ("text", ["layer"], {}, {"unreadable": "lauer¦lyaer", "wrong": "lover"}),
    ("truefalse", False, {}, {"correct": "The statement is false¦not right"}),
]


@each_spelling(NUMBERS + ARRAYS + FORMULAS + WORDS)
def test_spelling(kind, key, options, typed, verdict):
    assert check_answer(kind, key, typed, **options) == verdict


SI = (
    "f p n μ m _ k M G T",
    "femto pico nano micro milli _ kilo mega giga tera",
    "飞 皮 纳 微 毫 _ 千 兆 吉 太",
)
MEMORY = [(1000, "K M G T"), (1000, "kilo mega giga tera"), (1000, "千 兆 吉"), (1024, "Ki Mi Gi Ti"), (1024, "kibi mebi gibi tebi")]  # fmt: skip
COUNTS = {3: "k thousand 千", 4: "w 万", 5: "十万", 6: "M million 百万", 7: "千万", 8: "亿", 9: "B G billion 十亿", 10: "百亿", 11: "千亿", 12: "T trillion 万亿"}  # fmt: skip
SIZES = [
    *(("number", "Hz", f"{prefix}Hz", Fraction(1000) ** power) for row in SI for power, prefix in enumerate(row.split(), -5) if power),
    *(("bytes", None, f"{prefix}bytes", base**power) for base, row in MEMORY for power, prefix in enumerate(row.split(), 1)),
    *(("integer", None, word, 10**power) for power, words in COUNTS.items() for word in words.split()),
    ("number", "kg", "t", 1000), ("number", "g", "公斤", 1000), ("number", "W·s", "Wh", 3600), ("number", "A·s", "Ah", 3600),
    ("number", "V·A", "VA", 1), ("number", "cm³", "L", 1000), ("number", "m", "dm", 0.1), ("number", "A", "milli-amps", 0.001),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "asked", "unit", "size"), SIZES)
def test_each_unit_has_its_size(kind, asked, unit, size):
    assert check_answer(kind, float(3 * size), f"3 {unit}", unit=asked) == "correct"


@pytest.mark.parametrize(
    ("form", "value", "key"),
    [
        (Form("bytes"), 1.5, 1.5),
        (Form("number", figures=2), 3e-14, 3e-14),
        (Form("number"), 0.1 + 0.2 - 0.3, 0),
        (Form("number"), np.array([2.5]), 2.5),
    ],
)
def test_a_key_keeps_its_value(form, value, key):
    assert answers.to_key(form, value) == key


@pytest.mark.parametrize(
    ("kind", "key", "options"),
    [
        ("multi", 5, {}), ("choice", 5, {}), ("expression", "W", {"variables": {"W": (2, 0)}}),
        ("expression", "sqrt(-1-x**2)", X), ("open", 5, {}), ("number", 1, {"places": 100}), ("number", 1, {"figures": 0}),
        ("expression", "1", {"variables": ["2x"]}),
        ("expression", "x", {"variables": {"x": 3}}),
    ],
)  # fmt: skip
def test_a_senseless_question_is_an_error(kind, key, options):
    with pytest.raises(QuizgenError):
        check_answer(kind, key, "1", **options)


@pytest.mark.parametrize(
    ("form", "typed", "shown"),
    [
        (Form("number", unit="mA"), "2 A", "$2$ A"),
        (Form("expression", symbols={"x": "real"}), "-2*x", "$-2 x$"),
        (Form("number"), "0" * 499 + "1", "$1$"),
    ],
)
def test_preview(form, typed, shown):
    assert answers.preview(form, typed, "en") == shown


@pytest.mark.parametrize(
    ("form", "key", "typed", "value"),
    [
        (Form("number"), 1, "5/2", 2.5),
        (Form("expression", symbols={"x": "real"}), "x", "1/2x", None),
        (Form("expression", symbols={"x": "real"}), "x", "πx", "pi*x"),
        (Form("number", unit="m"), 1, "2.5 ± 0.1", 2.5),
        (Form("integer"), 1, "2^53+1", 2**53 + 1),
        (Form("expression", symbols={"x": "real"}), "x", "(x^2)^3", "(x**2)**3"),
    ],
)
def test_a_wrong_answer_is_carried_forward_if_it_has_one_value(form, key, typed, value):
    assert answers.judge(form, Key(key), typed).value == value


@pytest.mark.parametrize(
    ("typed", "word"), [("(x+1", "brackets"), ("x+", "unfinished"), ("x'", "derivative")]
)
def test_the_reason_names_the_fault(typed, word):
    assert word in answers.judge(Form("expression", symbols={"x": "real"}), Key("x"), typed).reason.en


def test_a_mistake_that_shares_one_term_with_the_key_is_near_it():
    assert answers.is_near(Form("text"), Key(["pooling"]), ["Pooling", "subsampling"])


@pytest.mark.parametrize("typed", ["(N, 16, 5)", "None x 16 x 5", "1x16x5"])
def test_a_batch_axis_is_named_as_the_reason_to_wait(typed):
    assert "batch axis" in answers.judge(Form("shape"), Key([16, 5]), typed).reason.en

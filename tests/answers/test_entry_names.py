"""Entries named in the order that was asked for, and in another. Model-written."""

import pytest

from quizgen.answers import Form, Key, judge

PAIR, TRIPLE = [4, 5], [4, 5, 6]
# After each question come names in the asked order, and names in another.
QUESTIONS = [
    ("matrix", PAIR, "Find $(u, v)$.", "(u,v)¦u, v¦x¦(a, b)¦(u, v)^T",
     "(v,u)¦v, u¦（V，U）¦[v; u]¦[v u]¦(v, u)^T"),
    ("matrix", PAIR, "Find $(v, u)$.", "(v, u)", "(u, v)"),
    ("matrix", PAIR, "Find its size $(w, h)$.", "(w, h)¦(宽, 高)", "(H,W)¦(height, width)¦(高, 宽)¦H×W"),
    ("matrix", PAIR, "求两个门的值 $(r, z)$。", "(r, z)", "(z, r)¦(z_t, r_t)¦答：(z, r)"),
    ("matrix", TRIPLE, "Find $(f_t, i_t, o_t)$.", "(f, i, o)¦(fₜ, iₜ, oₜ)", "(i, f, o)¦(i_t, f_t, o_t)"),
    ("matrix", PAIR, r"Find $(\partial f / \partial b,\ \partial f / \partial a)$.", "(db, da)",
     r"(∂f/∂a, ∂f/∂b)¦(df/da, df/db)¦(\frac{\partial f}{\partial a}, \frac{\partial f}{\partial b})"),
    ("matrix", PAIR, "Find $(e_{t,1}, e_{t,2})$.", "(e1, e2)", "(e₂, e₁)¦(e_{t,2}, e_{t,1})"),
    ("matrix", TRIPLE, "Find them in the order cat, dog, bird.", "(cat, dog, bird)", "(dog, cat, bird)"),
    ("matrix", PAIR, "Find the point.", "(x, y)¦(w, h)¦(h, w)¦W2*W1¦(b + c, a + c)¦(2y, x)¦(-y, x)",
     "(y, x)¦(v, u)¦(x2, x1)"),
    ("shape", PAIR, "Its shape, as rows × columns.", "(H,W)¦shape¦m×n", "W×H¦WxH¦(columns, rows)¦列×行"),
    ("shape", PAIR, r"Its shape, as $W \times H$.", "W×H¦(W, H)", "H×W¦HW"),
    ("shape", PAIR, "按“查询数 × 键数”作答。", "查询数×键数", "键数×查询数"),
    ("shape", TRIPLE, r"As $H \times W \times C$.", "HWC¦(H, W, C)", "CHW¦C x H x W"),
    ("shape", TRIPLE, "Its shape.", "C×H×W¦chw¦output.shape", "H×W×C¦形状HWC¦H*W*C"),
    ("shape", TRIPLE, r"As $C_{\mathrm{out}} \times C_{\mathrm{in}} \times K_h$.", "(Cout, Cin, K)",
     "K×C_in×C_out"),
]  # fmt: skip


def verdicts(kind, key, ask, names):
    """With the key's values in its order, and backwards."""
    answers = (f"{names} = {tuple(values)}" for values in (key, key[::-1]))
    return [judge(Form(kind), Key(key), typed, ask).verdict for typed in answers]


@pytest.mark.parametrize(
    ("kind", "key", "ask", "names"), [(*q[:3], x) for q in QUESTIONS for x in q[3].split("¦")]
)
def test_names_in_the_asked_order_go_by_position(kind, key, ask, names):
    right, backwards = verdicts(kind, key, ask, names)
    assert right == "correct" != backwards


@pytest.mark.parametrize(
    ("kind", "key", "ask", "names"), [(*q[:3], x) for q in QUESTIONS for x in q[4].split("¦")]
)
def test_names_in_another_order_go_to_a_person(kind, key, ask, names):
    assert verdicts(kind, key, ask, names) == ["unreadable", "unreadable"]


@pytest.mark.parametrize(
    ("kind", "ask", "typed", "verdict"),
    [
        ("matrix", "Find $(x, y)$.", "y=5, x=4", "correct"),
        ("matrix", "Find $(y, x)$.", "y=5, x=4", "unreadable"),
        ("matrix", "Find $(u, v)$.", "v=5, u=4", "unreadable"),
        ("matrix", "Find $(u, v)$.", "(v, u) = (4, 9)", "unreadable"),
        ("matrix", "求 $(u, v)$。", "v和u分别为4，5", "unreadable"),
        ("shape", "As rows × columns.", "columns=5, rows=4", "correct"),
        ("shape", r"As $W \times H$.", "H=4, W=5", "unreadable"),
    ],
)
def test_other_ways_of_naming(kind, ask, typed, verdict):
    assert judge(Form(kind), Key([4, 5]), typed, ask).verdict == verdict


@pytest.mark.parametrize(
    ("kind", "key", "typed"),
    [
        ("shape", [10, 3072], "classes × (H×W×C) = 10×3072"),
        ("shape", [64, 64], "(C×HW)(HW×C) = 64×64"),
        ("matrix", [[3, 2], [4, 5]], "J = [[x2, x1], [2x1, 5]] = [[3, 2], [4, 5]]"),
        ("matrix", [[3, 2], [4, 5]], "W = (W2 W1) = [[3, 2], [4, 5]]"),
    ],
)
def test_names_in_the_working_are_not_the_entries(kind, key, typed):
    assert judge(Form(kind), Key(key), typed).verdict == "correct"


def test_a_column_is_a_vector():
    assert judge(Form("matrix"), Key([[4], [5]]), "(v, u) = (4, 5)").verdict == "unreadable"

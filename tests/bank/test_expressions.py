import numpy as np
import pytest

from quizgen.bank.expressions import Context, ExpressionError, evaluate
from quizgen.engine.record import Record
from quizgen.engine.symbolic import symbol

NAMES = {"X": np.array([[1, 2], [3, 4]]), "row": Record(kernel=3), "x": symbol("x", "real")}


class Names(Context):
    def lookup(self, name):
        return NAMES[name]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("X @ X", [[7, 10], [15, 22]]),
        ("X.T[0]", [1, 3]),
        ("[1, 2] * 2", [2, 4]),
        ("row.kernel ** 2", 9),
        ("sum(a * b for a, b in zip([1, 2], [3, 4]) if a > 1)", 8),
        ("1 < 2 <= 2 and not 3 in [1, 2]", True),
        ("X[1, 1] ** 40", 4**40),
        ("X[:, 0] ** 50", [1, float(3**50)]),
        ("1 +\n 2", 3),
    ],
)
def test_arithmetic(source, expected):
    assert np.array(evaluate(source, Names())).tolist() == pytest.approx(np.array(expected))


def test_a_fraction_beside_a_symbol_stays_exact():
    assert str(evaluate("1/2 * x", Names())) == "x/2"


@pytest.mark.parametrize(
    "source",
    [
        "X.tofile('written')",
        "X.data",
        "row._fields",
        "X.__class__",
        "open('course.yaml')",
        "(lambda: 1)()",
        "f'{X}'",
        "x + 'x'",
        "expand('x')",
        "diff(x, ['x'])",
        "sum(*X)",
        "(y := 1)",
        "'a' * 10",
        "(-8) ** 0.5",
        "1 / 0",
    ],
)
def test_only_mathematics_is_allowed(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ExpressionError):
        evaluate(source, Names())
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "source",
    [
        "9**9**9**9",
        "(10**300) * (10**300)",
        "zeros((100000, 100000))",
        "ones((9000, 1)) + ones((1, 9000))",
        "ones((9000, 1)) @ ones((1, 9000))",
        "ones((9000, 1)) > ones((1, 9000))",
        "[1 for a in range(9000) for b in range(9000) for c in range(9000) if a < 0]",
        "[ones(9000) for a in range(9000)]",
        "expand((x + 1) ** 1000)",
        "(2 * x) ** 10**9",
        "minimum(x, ones(9999))",
        "knn.l2(ones(100, 100), x)",
        "contrastive.simclr_loss(2, range(9999))",
        "recurrent.rnn_states(ones(9999), 1, 0.5, range(9999))",
        "-" * 1900 + "1",
    ],
)
def test_too_much_work_is_refused(source):
    with pytest.raises(ExpressionError):
        evaluate(source, Names())


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("0.1 + 0.2 == 0.3 and 0.1 + 0.2 <= 0.3 and not 0.1 + 0.2 > 0.3", True),
        ("[0.1, 0.2] * 3 > [0.3, 0.5]", [False, True]),
        ("0.1**20 > 0 and 1 + 1e-9 > 1", True),
        ("0.3 // 0.1", 3),
        ("[0.3, 0.35, -0.3, -0.35] // 0.1", [3, 3, -3, -4]),
        ("0.3 % 0.1", 0),
        ("-5.5 % 2", 0.5),
        ("activation.relu_grad(0.1 + 0.2 - 0.3)", 0),
        ("activation.relu_grad([[0.1, 0.2, -0.3], [1, 1, 1]] @ [1, 1, 1])", [0, 1]),
        ("activation.relu_grad(sum([0.1, 0.2, -0.3]))", 0),
        ("losses.hinge_grad([2.3, 1.3, 2.0], 0)", [-1, 0, 1]),
        ("[10**14 + 1] - [10**14]", [1]),
    ],
)
def test_decimals_come_out_as_on_paper(source, expected):
    assert np.array(evaluate(source, Names())).tolist() == expected

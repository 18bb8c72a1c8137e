"""Drawings that have every rubric item's arrows, and may still be wrong."""

import pytest

from quizgen import answers
from quizgen.answers import Key, Verdict
from quizgen.diagrams import Completion, Diagram
from quizgen.diagrams.marking import as_mermaid
from tests.diagrams.drawings import ATTENTION, FORM, LSTM, RESIDUAL, RNN, diagram, lost, waiting

RIGHT = {"attention": ATTENTION, "lstm": LSTM, "residual": RESIDUAL, "rnn": RNN}


@pytest.mark.parametrize(
    ("name", "node", "same", "other"),
    [
        (
            "attention",
            "b[Scale]",
            "/ sqrt(d_k)|× 1/√d|* sqrt(1/d)|scale by sqrt(d_k)|除以根号dk|/ dk**0.5",
            "× √dk|multiply by sqrt(d_k)|乘以√d|/ d_k|× 1/d|除以dk",
        ),
        (
            "attention",
            "a[MatMul]",
            "×|⊗|dot product|点乘",
            "⊙|elementwise product|Hadamard|逐元素相乘",
        ),
        ("lstm", "m1((×))", "⊙|Hadamard product|点乘", "matmul|matrix multiplication|矩阵乘法|outer product"),
        (
            "residual",
            "a[3x3 conv]",
            "conv|3x3x64 conv|3x3 conv, 7x7x512",
            "7x7 conv|反卷积|depthwise conv",
        ),
        ("lstm", "h[h_{t-1}]", "ht-1|h_tm1|h(t–1)|hidden state", "h_t|ht|h_{t+1}"),
        ("rnn", "c[x3]", "x_3|input 3|x₃ (100)|input", "x1|x_2|输入1"),
    ],
)
def test_a_label_that_says_something_else_goes_to_a_person(name, node, same, other):
    id = node.replace("(", "[").partition("[")[0]
    for label in same.split("|"):
        assert not lost(name, RIGHT[name].replace(node, f"{id}[{label}]")), label
    for label in other.split("|"):
        assert "Every rubric item" in waiting(name, RIGHT[name].replace(node, f"{id}[{label}]")), label


def test_another_fault_does_not_hide_such_a_label():
    typed = ATTENTION.replace("Softmax", "Sigmoid")
    assert lost("attention", typed) == {"softmax"}
    assert "Hadamard" in waiting("attention", typed.replace("a[MatMul]", "a[Hadamard product]"))


def test_time_steps_may_be_counted_in_any_way_that_rises():
    steps = RNN.replace("x1", "{}").replace("x2", "{}").replace("x3", "{}")
    for inputs in ("x0 x1 x2", "xt-1 xt xt+1", "x_t x_t x_t"):
        assert not lost("rnn", steps.format(*inputs.split()))
    assert "time step" in waiting("rnn", steps.format("x_{t+1}", "x_t", "x_{t-1}"))
    assert "time step" in waiting("rnn", RNN.replace("h1 --> h2 --> h3", "h2 --> h1 --> h3"))


def test_time_steps_in_a_completion_follow_the_printed_states():
    gap = ("inputs", "outputs")
    assert not lost("rnn", "x1 --> h1 --> y1; x2 --> h2 --> y2; x3 --> h3 --> y3", gap)
    assert "time step" in waiting("rnn", "x3 --> n2 --> y1; x2 --> n3 --> y2; x1 --> n4 --> y3", gap)


@pytest.mark.parametrize("gap", [(), ("last",)])
def test_a_diagrams_own_words_are_never_held_against_an_answer(gap):
    own = diagram("residual").model_dump(mode="json", exclude_defaults=True, exclude={"errors"})
    own["types"]["state"] = {"name": "$s_t$", "words": "s t"}
    own["nodes"] = {
        "x9": {"type": "state", "at": [0, 0], "label": "$s_{t-1}$"},
        "matmul": {"type": "multiply", "at": [50, 0]},
        "act": {"type": "conv3", "at": [100, 0], "label": "Dilated 3×3 conv"},
        "x1": {"type": "state", "at": [150, 0], "label": "$s_t$"},
    }
    paths = {"first": ["x9 -> matmul", "matmul -> act"], "last": ["act -> x1"]}
    own["rubric"] = [{"id": id, "name": id, "text": id, "edges": edges} for id, edges in paths.items()]
    own = Diagram.model_validate(own)
    key = Key(answers.to_key(FORM, Completion(own, gap)))
    typed = as_mermaid(own, gap).replace("3×3", "dilated 3×3")
    assert answers.judge(FORM, key, typed).verdict is Verdict.CORRECT

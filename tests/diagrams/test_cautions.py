"""Drawings that have every rubric item's arrows, and may still be wrong."""

import pytest

from quizgen import answers
from quizgen.answers import Key, Verdict
from quizgen.diagrams import Completion, Diagram
from quizgen.diagrams.marking import as_mermaid
from tests.diagrams.drawings import ATTENTION, FORM, LSTM, RESIDUAL, RNN, TRANSFORMER, diagram, lost, waiting

RIGHT = {"attention": ATTENTION, "lstm": LSTM, "residual": RESIDUAL, "rnn": RNN}
RIGHT["transformer"] = TRANSFORMER
RIGHT["inception"] = """x --> a[1x1] & b[1x1] & d[1x1] & p[max pool]; b --> c[3x3]; d --> e[5x5]; p --> f[1x1]
a & c & e & f --> g[Concat]"""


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
        (
            "attention",
            "b[Scale]",
            "× sqrt(d_k)^-1|/8|除以dk的平方根",
            "/ sqrt(n)|÷ √d_v|divide by 2|除以维度",
        ),
        ("attention", "c[Softmax]", "row-wise softmax|对每行做softmax", "log softmax|softmax over queries"),
        ("residual", "b[ReLU]", "apply ReLU|经过ReLU|ReLU (in place)", "LeakyReLU|clipped ReLU|带泄漏的ReLU"),
        (
            "residual",
            "c[3x3 conv]",
            "3x3 conv (out 7x7)|conv 3×3, stride 2x2|第二个卷积层",
            "conv k=7|1x3 conv|grouped 3x3 conv|3x3 conv, dilation=2|分组卷积",
        ),
        ("inception", "p[max pool]", "3x3 maximum pooling", "global max pool|最小池化|5x5 max pool"),
        ("inception", "g[Concat]", "channel-wise concat|特征拼接", "concat along width|spatial concat"),
        ("lstm", "m2((×))", "write ×|对应元素相乘", "tensor product"),
        ("lstm", "h[h_{t-1}]", "h_t_prev|prev h_t|h_t_minus_1", "h_{t-2}"),
        ("lstm", "x[x_t]", "x(t)", "x_{t-1}"),
        ("transformer", "n1[Add & Norm]", "残差连接后层归一化", "Norm then Add|Add & Group Norm"),
        (
            "transformer",
            "a1[Multi-Head Attention]",
            "8-head self-attention",
            "Single-head attention|单头注意力",
        ),
        (
            "transformer",
            "a3[Multi-Head Attention]",
            "attention (Q from decoder)",
            "attention (Q from encoder)",
        ),
        ("transformer", "s[Softmax]", "softmax over the vocabulary", "log_softmax"),
    ],
)
def test_a_label_that_says_something_else_goes_to_a_person(name, node, same, other):
    id = node.replace("(", "[").partition("[")[0]
    for label in same.split("|"):
        assert not lost(name, RIGHT[name].replace(node, f"{id}[{label}]")), label
    for label in other.split("|"):
        assert "Every rubric item" in waiting(name, RIGHT[name].replace(node, f"{id}[{label}]")), label


@pytest.mark.parametrize(
    ("name", "old", "new", "same", "other"),
    [
        ("residual", "x & c", "x -->|{}| d; c", "add|no conv|1x1 conv if needed", "3x3 conv|max pool|拼接|-"),
        ("residual", "--> b[ReLU] -->", "-->|{}|", "ReLU", "Leaky ReLU"),
        ("residual", "e[ReLU]", "e[ReLU] --> z[{}]", "output|ReLU(F(x) + x)", "softmax|3x3 conv"),
        ("residual", "; ", "; {}; ", "z[sigmoid]", "a --> z[sigmoid]"),
        ("lstm", "hn[h_t]", "hn[h_t]; {}", "hn --> h|hn --> softmax --> y", "hn --> z[tanh] --> y"),
        ("rnn", "y3", "y3; {}", "h3 --> ...", "h1 --> h1|h3 & x4 --> h4 --> y4|x0 --> h0"),
        ("attention", "--> c[", "--> m[{}] --> c[", "no mask|Mask (opt.)", "Mask|因果掩码"),
        ("transformer", "tgt[Outputs (shifted right)]", "{}", "tgt", "src"),
    ],
)
def test_a_step_that_no_item_looks_at_goes_to_a_person(name, old, new, same, other):
    typed = RIGHT[name].replace(old, new)
    for text in same.split("|"):
        assert not lost(name, typed.replace("{}", text)), text
    for text in other.split("|"):
        assert "Every rubric item" in waiting(name, typed.replace("{}", text)), text


@pytest.mark.parametrize(
    "states",
    ["h_{-1}|h_0|h_1|h_2", "h0|layer 1 hidden state h1|layer 1 hidden state h2|layer 1 hidden state h3"],
)
def test_a_number_that_is_no_later_step_is_not_taken_for_one(states):
    named = "; ".join(f"h{step}[{label}]" for step, label in enumerate(states.split("|")))
    assert not lost("rnn", f"{RNN}; {named}")


def test_a_recurrence_that_runs_backwards_does_not_pass_for_one():
    assert "time step" in waiting("rnn", RNN.replace("h1 --> h2 --> h3", "h1; h3 --> h2 --> h1"))


@pytest.mark.parametrize(
    ("node", "label"),
    [
        ({"type": "multiply", "accept": ["matmul"]}, "MatMul"),
        ({"type": "conv3", "accept": ["wide"]}, "7x7 conv"),
        ({"type": "scale"}, "scale by d"),
        ({"type": "pool", "label": "Global pool"}, "global pooling"),
    ],
)
def test_what_a_teachers_diagram_accepts_earns_full_marks(node, label):
    types = {
        "wide": {"name": "7×7 conv", "words": "7 x 7 conv"},
        "scale": {"name": "Scale", "words": "scale"},
    }
    nodes = {"x": {"type": "input"}, "step": node, "y": {"type": "output"}}
    noted = {"path": "step -> y", "note": {"text": "strided conv", "at": (0, 0)}}
    own = Diagram(
        title="Mine",
        size=(99, 99),
        types=types,
        ignore=["mask"],
        nodes={id: node | {"at": (0, 0)} for id, node in nodes.items()},
        rubric=[{"id": "all", "name": "All", "text": "All.", "edges": ["x -> step", noted]}],
    )
    key = Key(answers.to_key(FORM, own))
    typed = f"x --> Mask --> a[{label}] -->|Strided convolution| y"
    assert answers.judge(FORM, key, typed).verdict is Verdict.CORRECT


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

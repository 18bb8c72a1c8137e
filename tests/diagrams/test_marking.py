"""Marking by structure, on answers written apart from the reference."""

import re
from functools import cache
from itertools import combinations, permutations

import pytest

from quizgen import answers
from quizgen.answers import Form, Key, Verdict
from quizgen.answers.diagram import Drawing, built_in, marked_figure
from quizgen.diagrams import Completion, Line
from quizgen.diagrams.marking import as_mermaid
from quizgen.resources import shipped

FORM = Form("diagram")
NAMES = sorted(file.stem for file in (shipped("question_bank") / "diagrams").glob("*.yaml"))
diagram = cache(built_in)

LSTM = """x[x_t] & h[h_{t-1}] --> f[σ] & i[σ] & g[tanh] & o[σ]
c[C_{t-1}] & f --> m1((×)); i & g --> m2((×)); m1 & m2 --> a((+)) --> cn[C_t]
a --> t[tanh] --> m3((×)); o --> m3 --> hn[h_t]"""
LSTMS = [
    LSTM,
    "\n".join(reversed(LSTM.replace("; ", "\n").splitlines())),
    """flowchart LR
    x_t & h_prev --> concat --> sigmoid1 & sigmoid2 & sigmoid3 & tanh1 %% the gates
    c_prev & sigmoid3 --> mul1; sigmoid1 & tanh1 --> mul2; mul1 & mul2 --> add --> c_t --> tanh2
    tanh2 & sigmoid2 --> mul3 --> h_t""",
    """甲【输入】＆乙【上一时刻隐藏状态】→丙【拼接】→遗忘门＆输入门＆输出门＆丁【候选状态 tanh】
    旧细胞状态＆遗忘门→乘1；输入门＆丁→乘2；乘1＆乘2→相加→细胞状态→tanh→乘3；输出门→乘3→隐藏状态""",
    """A["[h_{t-1}, x_t]"]; X[x_t] --> A; H[h_{t-1}] --> A
    A --> F["f_t = σ(W_f·[h,x] + b_f)"] & I["i_t = σ(W_i·[h,x] + b_i)"] & O["o_t = σ(W_o·[h,x] + b_o)"]
    A --> G["C̃_t = tanh(W_C·[h,x] + b_C)"]; F & C[C_{t-1}] --> P["f_t ⊙ C_{t-1}"]; I & G --> Q["i_t ⊙ C̃_t"]
    P & Q --> S[⊕] --> N[C_t] --> T["tanh(C_t)"]; T & O --> R[⊙] --> Y[h_t]""",
    """x & h(t-1) -> cat; cat -> W_f -> s1[sigmoid] -> f_t; cat -> W_i -> s2[sigmoid] -> i_t
    cat -> W_o -> s3[sigmoid] -> o_t; cat -> W_g -> t1[tanh] -> g_t; f_t & c(t-1) -> p[*]; i_t & g_t -> q[*]
    p & q -> s[+] -> c(t) -> t2[tanh]; t2 & o_t -> r[*] -> h(t)""",
    """```mermaid
    graph TD;
    subgraph gates
    a[Forget gate (σ)]; b[Input gate (σ)]; c[Output gate (σ)]; d[Candidate (tanh)]
    end
    in[Input x_t] & old[Previous hidden state] ==> a & b & c & d
    mem[Previous cell state] & a --> e[Elementwise multiply]; b & d --> f[Elementwise multiply]
    e & f --> g[Add] --> h[New cell state] --> k[Tanh] --> l[Multiply]; c --> l --> m[New hidden state]
    style a fill:#eee
    ```""",
    """x & h_prev --> z[concat]; z -->|σ| f & i & o; z -- tanh --> g
    f & C_prev --> a((x)); i & g --> b((x)); a & b --> s((+)) --> C_t; s -->|tanh| m((x)); o --> m --> h_t""",
    LSTM.replace("σ", r'"$\sigma$"').replace("×", r"$\odot$").replace("_{t-1}", "<sub>t-1</sub>"),
    LSTM.replace("_{t-1}", "ₜ₋₁") + "\nhn -.-> h; cn -.-> c; hn --> y[output]; m3 --> again[h_t]",
]

TRANSFORMER = """src[Inputs] --> e1[Embedding] --> p1((+)); pe1[Positional Encoding] --> p1
p1 --> a1[Multi-Head Attention] --> n1[Add & Norm] --> f1[Feed Forward] --> n2[Add & Norm]
p1 --> n1; n1 --> n2
tgt[Outputs (shifted right)] --> e2[Embedding] --> p2((+)); pe2[Positional Encoding] --> p2
p2 --> a2[Masked Multi-Head Attention] --> n3[Add & Norm] --> a3[Multi-Head Attention] --> n4[Add & Norm]
n4 --> f2[Feed Forward] --> n5[Add & Norm]; p2 --> n3; n3 --> n4; n4 --> n5; n2 --> a3
n5 --> l[Linear] --> s[Softmax] --> out[Output Probabilities]"""
TRANSFORMERS = [
    TRANSFORMER,
    "\n".join(reversed(TRANSFORMER.replace("; ", "\n").splitlines())),
    """Inputs -> emb1 -> PE1 -> self_attn -> add1 -> ln1 -> ffn1 -> add2 -> ln2; PE1 -> add1; ln1 -> add2
    target -> emb2 -> PE2 -> masked_attn -> add3 -> ln3 -> cross_attn -> add4 -> ln4 -> ffn2 -> add5 -> ln5
    PE2 -> add3; ln3 -> add4; ln4 -> add5; ln2 -> cross_attn; ln5 -> linear -> softmax""",
    """输入→a【词嵌入＋位置编码】→b【多头自注意力】→c【残差连接与层归一化】
    c→d【前馈神经网络】→e【Add & Norm】
    目标序列→f【词嵌入＋位置编码】→g【带掩码的多头注意力】
    g→h【Add & Norm】→i【编码器-解码器注意力】→j【相加并归一化】
    j→k【前馈网络】→l【残差＋归一化】→线性层→softmax→输出概率；a→c；c→e；f→h；h→j；j→l；e→i""",
    TRANSFORMER.replace("pe2[Positional Encoding]", "pe1")
    .replace("p1((+))", "p1[Add positional encoding]")
    .replace("n2 --> a3", "n2 -->|K, V| a3"),
    TRANSFORMER.replace("f1[Feed Forward]", "u[Linear] --> v[ReLU] --> w[Linear] --> d[Dropout]"),
    TRANSFORMER.replace("a2[Masked Multi-Head Attention]", "a2[Self-Attention]") + "\nm[Causal mask] --> a2",
    TRANSFORMER.replace("n2 --> a3", "n2 --> m[Encoder output] --> K & V --> a3").replace(
        "p1 --> n1", "p1 --> r[residual] --> n1"
    ),
    TRANSFORMER.replace("l[Linear] --> s[Softmax]", "l[Linear + Softmax]").replace(
        "Feed Forward", "FFN (ReLU)"
    ),
    """graph BT
    subgraph Encoder [Encoder ×N]
    MHA --> Add & Norm 1 --> MLP1 --> Add & Norm 2; Add & Norm 1 -. skip .-> Add & Norm 2
    end
    Input Embedding & PE --> sum1 --> MHA & Add & Norm 1
    Outputs --> Output Embedding --> sum2; PE --> sum2 --> Masked MHA --> Add & Norm 3; sum2 --> Add & Norm 3
    Add & Norm 3 -->|Q| Cross Attention --> Add & Norm 4 --> MLP2 --> Add & Norm 5 --> FC --> Softmax
    Encoder --> Cross Attention; Add & Norm 3 --> Add & Norm 4; Add & Norm 4 --> Add & Norm 5""",
]
RNNS = [
    "h0 --> h1 --> h2 --> h3; x1 --> h1 --> y1; x2 --> h2 --> y2; x3 --> h3 --> y3",
    "h0 & x1 -> a[tanh] -> h1 -> y1; h1 & x2 -> b[tanh] -> h2 -> y2; h2 & x3 -> c[RNN] -> h3 -->|W_hy| y3",
]


@cache
def key_of(name, gap=()):
    return Key(Drawing().to_key(FORM, Completion(diagram(name), gap) if gap else diagram(name)))


def lost(name, typed, gap=()):
    judgement = answers.judge(FORM, key_of(name, gap), typed)
    assert judgement.verdict is not Verdict.UNREADABLE, judgement.reason.en
    return set(gap or [item.id for item in diagram(name).rubric]) - set(judgement.items)


@pytest.mark.parametrize(
    ("name", "number"),
    [*((name, i) for name in ("lstm", "transformer") for i in range(10)), ("rnn", 0), ("rnn", 1)],
)
def test_differently_written_answers_earn_full_marks(name, number):
    assert not lost(name, {"lstm": LSTMS, "transformer": TRANSFORMERS, "rnn": RNNS}[name][number])


@pytest.mark.parametrize("name", NAMES)
def test_the_reference_earns_full_marks_in_both_languages(name):
    assert not lost(name, as_mermaid(diagram(name))) | lost(name, as_mermaid(diagram(name), language="zh"))


@pytest.mark.parametrize("name", NAMES)
def test_removing_any_arrow_loses_its_item_alone(name):
    lines = as_mermaid(diagram(name)).splitlines()
    owners = [item.id for item in diagram(name).rubric for _ in item.edges]
    for line, owner in zip(lines, owners, strict=True):
        typed = "\n".join(
            re.sub(r" -->(\|.*\|)? ", "; ", other) if other == line else other for other in lines
        )
        assert lost(name, typed) == {owner}, line


@pytest.mark.parametrize("name", NAMES)
def test_every_planted_error_loses_its_item(name):
    for id, error in diagram(name).errors.items():
        assert error.item in lost(name, as_mermaid(diagram(name).with_error(id))), id


@pytest.mark.parametrize(
    ("name", "right", "wrong", "items"),
    [
        ("lstm", "g[tanh]", "g[σ]", {"candidate"}),
        ("lstm", " --> t[tanh]", "", {"squash"}),
        ("lstm", "a((+))", "a((×))", {"cell"}),
        ("lstm", "x[x_t] & ", "", {"inputs"}),
        ("lstm", "o --> m3", "c & o --> m3", {"hidden"}),
        ("transformer", "Masked ", "", {"masked-attention"}),
        ("transformer", "n2 --> a3", "n2 -->|Q| a3", {"cross-attention"}),
        ("transformer", "p1((+)); pe1[Positional Encoding] --> p1", "p1[fork]", {"encoder-input"}),
        ("transformer", "f1[Feed Forward]", "f1[Convolution]", {"encoder-ffn"}),
    ],
)
def test_a_typical_slip_costs_only_its_item(name, right, wrong, items):
    assert lost(name, {"lstm": LSTM, "transformer": TRANSFORMER}[name].replace(right, wrong)) == items


@pytest.mark.parametrize("name", NAMES)
def test_connecting_everything_earns_nothing(name):
    ids = [id.replace("-", "_") for id in diagram(name).nodes]
    typed = as_mermaid(diagram(name)) + "".join(f"\n{a}-->{b}" for a, b in permutations(ids, 2))
    assert answers.judge(FORM, key_of(name), typed[:7900].rpartition("\n")[0]).share == 0


@pytest.mark.parametrize("name", ["lstm", "transformer", "gru", "rnn", "attention", "residual", "inception"])
def test_a_completion_needs_the_missing_arrows(name):
    for gap in list(combinations([item.id for item in diagram(name).rubric], 2))[::7]:
        assert not lost(name, as_mermaid(diagram(name), gap), gap), gap
        assert lost(name, "n1 --> n1", gap) == set(gap)


@pytest.mark.parametrize(
    "typed",
    [
        "see lstm.png",
        "It has three gates.",
        "A --> B --> C",
        LSTM.replace("t[tanh]", "t[squisher]"),
        LSTM.replace("m3((×))", "m3[o_t ⊙ tanh(C_t)]"),
        LSTM.replace("a((+))", "a[f*C + i*g]"),
        "a[σ --> b",
        " --> ".join(f"add{number}" for number in range(200)),
    ],
)
def test_what_is_not_understood_goes_to_a_person(typed):
    assert answers.judge(FORM, key_of("lstm"), typed).verdict is Verdict.UNREADABLE


def test_the_marked_figure_picks_out_the_missing_arrow():
    key = key_of("transformer")
    scene = marked_figure(key, answers.judge(FORM, key, TRANSFORMER.replace("; n2 --> a3", "")))
    assert sum(isinstance(shape, Line) and shape.stroke == "bold" for shape in scene.shapes) == 1


def test_a_printed_tag_used_for_a_new_node_goes_to_a_person():
    key = key_of("lstm", ("squash",))
    assert answers.judge(FORM, key, "n3 --> t[tanh] --> n10").verdict is Verdict.CORRECT
    assert answers.judge(FORM, key, "n3 --> n1[tanh] --> n10").verdict is Verdict.UNREADABLE

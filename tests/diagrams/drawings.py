"""Right drawings to be edited, and the marking of them."""

from functools import cache

from quizgen import answers
from quizgen.answers import Form, Key, Verdict
from quizgen.answers.kinds.diagram import Drawing, built_in
from quizgen.diagrams import Completion

FORM = Form("diagram")
diagram = cache(built_in)

LSTM = """x[x_t] & h[h_{t-1}] --> f[σ] & i[σ] & g[tanh] & o[σ]
c[C_{t-1}] & f --> m1((×)); i & g --> m2((×)); m1 & m2 --> a((+)) --> cn[C_t]
a --> t[tanh] --> m3((×)); o --> m3 --> hn[h_t]"""

TRANSFORMER = """src[Inputs] --> e1[Embedding] --> p1((+)); pe1[Positional Encoding] --> p1
p1 --> a1[Multi-Head Attention] --> n1[Add & Norm] --> f1[Feed Forward] --> n2[Add & Norm]
p1 --> n1; n1 --> n2
tgt[Outputs (shifted right)] --> e2[Embedding] --> p2((+)); pe2[Positional Encoding] --> p2
p2 --> a2[Masked Multi-Head Attention] --> n3[Add & Norm] --> a3[Multi-Head Attention] --> n4[Add & Norm]
n4 --> f2[Feed Forward] --> n5[Add & Norm]; p2 --> n3; n3 --> n4; n4 --> n5; n2 --> a3
n5 --> l[Linear] --> s[Softmax] --> out[Output Probabilities]"""

RESIDUAL = "x --> a[3x3 conv] --> b[ReLU] --> c[3x3 conv]; x & c --> d((+)) --> e[ReLU]"
ATTENTION = "Q & K --> a[MatMul] --> b[Scale] --> c[Softmax]; c & V --> d[MatMul]"
RNN = "h0 --> h1 --> h2 --> h3; a[x1] --> h1 --> y1; b[x2] --> h2 --> y2; c[x3] --> h3 --> y3"


@cache
def key_of(name, gap=()):
    return Key(Drawing().to_key(FORM, Completion(diagram(name), gap) if gap else diagram(name)))


def lost(name, typed, gap=()):
    judgement = answers.judge(FORM, key_of(name, gap), typed)
    assert judgement.verdict is not Verdict.UNREADABLE, judgement.reason.en
    return set(gap or [item.id for item in diagram(name).rubric]) - set(judgement.items)


def waiting(name, typed, gap=()):
    """What the person is told."""
    judgement = answers.judge(FORM, key_of(name, gap), typed)
    assert judgement.verdict is Verdict.UNREADABLE
    return judgement.reason.en

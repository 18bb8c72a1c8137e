"""What must hold for any text and any key."""

import json
from decimal import Decimal

from hypothesis import example, given, settings
from hypothesis import strategies as st

from quizgen import answers
from quizgen.answers import Form, Key, Verdict, judge
from quizgen.answers.kinds import KINDS
from quizgen.language import LANGUAGES

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

SCALARS = Form("expression", symbols={"x": "real", "n": "integer"})
QUESTIONS = [
    (Form("integer"), Key(12)),
    (Form("number", places=2, unit="%"), Key(0.5)),
    (Form("number", figures=3), Key(3e-10)),
    (Form("bytes", unit="KiB"), Key(2048)),
    (Form("shape"), Key([1, 2])),
    (Form("matrix", places=1), Key([1, 2])),
    (Form("matrix"), Key([[1, 2], [2, 1]])),
    (SCALARS, Key("x**n")),
    (Form("expression", symbols={"W": (2, 2), "x": (2, 1), "n": "integer"}), Key("W*x")),
    (Form("choice"), Key("A")),
    (Form("multi"), Key(["A", "B"])),
    (Form("truefalse"), Key(True)),
    (Form("text"), Key(["pooling"])),
    (Form("open"), Key(None)),
    (Form("diagram"), Key(answers.to_key(Form("diagram"), "lstm"))),
]
PIECES = (
    r"0 1 2 10 .5 1e308 1e-300 999 x n W I T e A + - * / ^ ** // ! % ( ) [ ] { } | , ; = ' .T .^ ⊙ ⌊ ⌋ "
    r"² ₁ ½ ± ~ or ln exp sqrt σ max( diag( nan 万 亿 十 三 点 分之 个 MB K 答： "
    r"\frac \sqrt \text \\ \ $ & _ \begin{bmatrix} \end{bmatrix} "
    r"≈ —— …… （ ） ① · tensor( np.float64( 第一行： since 或 --> a[tanh]"
)
pieces = st.sampled_from([*PIECES.split(), " ", "\n"])
texts = st.text() | st.lists(pieces, max_size=12).map("".join)
terms = st.lists(
    st.sampled_from(["so", "skip", "not", "L2", "ReLU", "解", "答案", "池化"]), min_size=1, max_size=3
).map(" ".join)
numbers = st.floats(-1e6, 1e6).filter(lambda x: x == 0 or abs(x) > 1e-30)
precisions = st.sampled_from([{}, {"places": 0}, {"places": 3}, {"figures": 1}, {"figures": 4}])
formulas = st.recursive(
    st.sampled_from(["x", "n", "2", "0.25"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            ["({})-({})", "({})*({})", "({})/(2+Abs({}))", "-({})**2", "sigma({})", "Max({},{})"]
        ),
        inner,
        inner,
    ),
    max_leaves=6,
)


def test_every_kind_is_tried():
    assert {form.kind for form, _ in QUESTIONS} == KINDS.keys()


@seeded
@given(texts)
@example("1 ( 2 )")
def test_any_text_gets_a_verdict(typed):
    for form, key in QUESTIONS:
        judgement = judge(form, key, typed)
        assert (judgement.share == 1) == (judgement.verdict == Verdict.CORRECT)
        json.dumps(judgement.value, allow_nan=False)
        if judgement.verdict == Verdict.UNREADABLE:
            assert judgement.reason.en and judgement.reason.zh
        shown = answers.preview(form, typed, "zh")
        assert shown is None or judgement.verdict != Verdict.BLANK


@settings(seeded, max_examples=40)
@given(st.lists(pieces, min_size=1, max_size=3).map("".join))
def test_the_longest_text_gets_a_verdict_and_a_longer_one_is_refused(piece):
    for form, key in QUESTIONS:
        limit = KINDS[form.kind].max_length
        assert judge(form, key, (piece * 500)[:500]).verdict in Verdict
        assert judge(form, key, f"1{piece * limit}1").reason.en == f"This is over {limit} characters long."


@seeded
@given(
    st.integers(31, 120),
    st.sampled_from(["({})", "[{}]", "-{}", "2^{}", "√{}", "ln {}", "|{}|", "{{{}}}"]),
    st.sampled_from([QUESTIONS[0], QUESTIONS[1], QUESTIONS[3], QUESTIONS[7]]),
)
def test_deep_nesting_is_unreadable(depth, layer, question):
    typed = "2"
    for _ in range(depth):
        typed = layer.format(typed)
    assert judge(*question, typed).verdict == Verdict.UNREADABLE


@seeded
@given(
    st.integers(10, 10**9),
    st.integers(309, 10**12),
    st.sampled_from(["{}^{}", "{}e{}", "exp({}*{})", "({}+{})!"]),
)
def test_a_value_past_a_float_is_unreadable(base, power, layout):
    for form, key in QUESTIONS[:4]:
        assert judge(form, key, layout.format(base, power)).verdict == Verdict.UNREADABLE


def assert_round_trip(form, value):
    """The key is correct as the answer file has it, and as the printed key shows it."""
    key = Key(answers.to_key(form, value))
    typed = answers.as_typed(form, key)
    assert "\n" not in typed
    for text in (typed, *(answers.display(form, key, language) for language in LANGUAGES)):
        assert judge(form, key, text).verdict == Verdict.CORRECT, text


@seeded
@given(st.sets(st.sampled_from("ABCDE"), min_size=1), st.booleans(), st.lists(terms, min_size=1, max_size=3))
def test_a_choice_or_a_term_as_shown_is_correct(letters, truth, words):
    assert_round_trip(Form("choice"), min(letters))
    assert_round_trip(Form("multi"), letters)
    assert_round_trip(Form("truefalse"), truth)
    assert_round_trip(Form("text"), words)


@seeded
@given(numbers, precisions, st.sampled_from([None, "%", "GFLOPs"]))
def test_a_number_as_typed_is_correct(value, precision, unit):
    assert_round_trip(Form("number", unit=unit, **precision), value)


@seeded
@given(st.integers(1, 10**12), precisions, st.sampled_from([None, "KiB", "MB", "GiB"]))
def test_a_count_as_typed_is_correct(value, precision, unit):
    assert_round_trip(Form("bytes", unit=unit, **precision), value)
    assert_round_trip(Form("integer"), -(value**3))
    assert_round_trip(Form("shape"), (1, value))


@seeded
@given(st.lists(numbers, min_size=1, max_size=4), precisions)
def test_a_matrix_as_typed_is_correct(row, precision):
    for value in (row, [row], [row, row], [[entry] for entry in row]):
        assert_round_trip(Form("matrix", **precision), value)


@seeded
@given(formulas)
def test_a_formula_as_typed_is_correct_and_a_thousandth_more_is_wrong(formula):
    assert_round_trip(SCALARS, formula)
    assert judge(SCALARS, Key(formula), f"{formula} + (1 + abs({formula}))/1000").verdict == Verdict.WRONG


@seeded
@given(st.integers(400, 10**8), st.integers(0, 6), st.sampled_from([1, -1]), st.sampled_from([1, -1]))
def test_the_edge_of_the_tolerance_is_correct_and_beyond_it_is_wrong(tenths, places, sign, side):
    unit = Decimal(1).scaleb(-places)
    key = sign * tenths * unit / 10
    for distance, verdict in (("1.5", Verdict.CORRECT), ("1.501", Verdict.WRONG)):
        typed = f"{key + side * Decimal(distance) * unit:f}"
        assert judge(Form("number", places=places), Key(float(key)), typed).verdict == verdict


@seeded
@given(st.integers(0, 99), st.text("0123456789", min_size=1, max_size=6))
def test_a_recurring_decimal_is_its_digits_repeated(whole, period):
    value = float(f"{whole}.{period * 30}")
    for typed in (f"{whole}.({period})", rf"{whole}.\overline{{{period}}}"):
        assert judge(Form("number"), Key(value), typed).verdict == Verdict.CORRECT
        assert judge(Form("number"), Key(value + 1e-6), typed).verdict == Verdict.WRONG

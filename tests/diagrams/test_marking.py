"""Marking by structure, on answers written apart from the reference."""

import re
from itertools import chain, combinations, permutations
from pathlib import Path

import pytest

from quizgen import answers
from quizgen.answers import Verdict
from quizgen.answers.kinds.diagram import marked_figure
from quizgen.diagrams import Completion, Line
from quizgen.diagrams.completion import tagged_nodes
from quizgen.diagrams.marking import as_mermaid
from quizgen.resources import shipped
from tests.diagrams.drawings import FORM, LSTM, RESIDUAL, TRANSFORMER, diagram, key_of, lost

NAMES = sorted(file.stem for file in (shipped("question_bank") / "diagrams").glob("*.yaml"))


def written(folder):
    """The model-written answers in a folder: files named by diagram, and a titled paragraph to an answer."""
    return [
        pytest.param(file.name.partition(".")[0], typed, id=f"{file.stem}:{typed.splitlines()[0][2:]}")
        for file in sorted((Path(__file__).parent / folder).glob("*.mmd"))
        for typed in file.read_text(encoding="utf-8").split("\n\n")
    ]


@pytest.mark.parametrize(("name", "typed"), written("right"))
def test_differently_written_answers_earn_full_marks(name, typed):
    assert not lost(name, typed.split("\n", 1)[1])
    if not re.search("subgraph|```|title:", typed):
        assert not lost(name, "\n".join(reversed(typed.splitlines())))


@pytest.mark.parametrize(("name", "typed"), written("wrong"))
def test_a_wrong_answer_loses_what_it_got_wrong(name, typed):
    _, loses, drawing = typed.split("\n", 2)
    assert lost(name, drawing) == set(loses.removeprefix("%% loses").split())


@pytest.mark.parametrize(("name", "typed"), written("unclear"))
def test_an_answer_that_may_be_right_goes_to_a_person(name, typed):
    _, drawing = typed.split("\n", 1)
    assert answers.judge(FORM, key_of(name), drawing).verdict is Verdict.UNREADABLE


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
        ("lstm", "a --> t[tanh]", "c --> t[tanh]", {"squash"}),
        ("transformer", "; p2 --> n3", "", {"decoder-skip-1"}),
        ("transformer", "Masked ", "", {"masked-attention"}),
        ("transformer", "n2 --> a3", "n2 -->|Q| a3", {"cross-attention"}),
        ("transformer", "p1((+)); pe1[Positional Encoding] --> p1", "p1[fork]", {"encoder-input"}),
        ("transformer", "s[Softmax]", "s[Sigmoid]", {"head"}),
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
        LSTM.replace("t[tanh] --> m3((×))", "m3[o_t ⊙ tanh(C_t)]"),
        LSTM.replace("t[tanh]", "t[no tanh]"),
        LSTM.replace("c[C_{t-1}] & f --> m1((×))", "f --> m1[f_t ⊙ C_{t-1}]"),
        LSTM.replace("--> m2((×)); m1 & m2 -->", "-->|multiply| a; m1 -->"),
        LSTM.replace("o --> m3", "c & o --> m3"),
        "a[σ --> b",
        " --> ".join(f"add{number}" for number in range(200)),
    ],
)
def test_what_is_not_understood_goes_to_a_person(typed):
    assert answers.judge(FORM, key_of("lstm"), typed).verdict is Verdict.UNREADABLE


@pytest.mark.parametrize(
    ("name", "drawn", "plain", "loose"),
    [
        (
            "transformer",
            "l[Linear] --> s[Softmax]",
            "Softmax",
            "Softmax head|Softmax layer|softmax层|Softmax 模块",
        ),
        ("transformer", "l[Linear] --> s[Softmax]", "Linear", "LM head|Output layer|输出层"),
        ("residual", "a[3x3 conv] --> b[ReLU]", "conv layer", "conv block|卷积模块|conv layers"),
        (
            "transformer",
            "e1[Embedding] --> p1((+)); pe1[Positional Encoding]",
            "Embedding",
            "Embedding block",
        ),
    ],
)
def test_a_label_that_may_take_in_the_missing_node_goes_to_a_person(name, drawn, plain, loose):
    def verdict(label):
        typed = {"transformer": TRANSFORMER, "residual": RESIDUAL}[name]
        typed = typed.replace(f"{drawn} --> p1", drawn).replace(
            drawn, f"{'p1' if 'p1' in drawn else 's'}[{label}]"
        )
        return answers.judge(FORM, key_of(name), typed).verdict

    assert verdict(plain) is Verdict.WRONG
    assert set(map(verdict, loose.split("|"))) == {Verdict.UNREADABLE}


def test_too_few_steps_go_to_a_person():
    typed = "h0 --> h1 --> h2; x1 --> h1 --> y1; x2 --> h2 --> y2"
    assert "fewer steps" in answers.judge(FORM, key_of("rnn"), typed).reason.en


def test_a_person_is_told_which_items_to_look_at():
    typed = LSTM.replace("t[tanh]", "t[squisher]")
    reason = answers.judge(FORM, key_of("lstm"), typed).reason
    for language in ("en", "zh"):
        named = [item.id for item in diagram("lstm").rubric if item.text[language] in reason[language]]
        assert named == ["squash"] and "squisher" in reason[language]


@pytest.mark.parametrize(
    ("name", "typed", "most"),
    [
        ("rnn", "h0 --> h1; x1 --> h1 --> y1; x2 --> h2 --> y2; x3 --> h3 --> y3", 0.5),
        ("lstm", LSTM.replace(" & h[h_{t-1}]", ""), 0.75),
        ("residual", "x --> a[conv] --> b[ReLU] --> c[conv] --> d[ReLU]", 0.5),
    ],
)
def test_leaving_out_the_main_idea_is_costly(name, typed, most):
    assert 0 < answers.judge(FORM, key_of(name), typed).share <= most


def test_a_completions_rubric_and_feedback_name_the_arrow_out_of_a_missing_node():
    gap = ("encoder-skip-2", "decoder-ffn")
    text = Completion(diagram("transformer"), gap).rubric[0].text
    assert text.en.endswith("Arrows: n7 → Add & Norm, n8 → Add & Norm, Add & Norm → n6.")
    assert text.zh.endswith("相加并归一化 → n6。")
    typed = "n7 & n8 --> a[Add & Norm]; n5 --> f[FFN] --> n4"
    judgement = answers.judge(FORM, key_of("transformer", gap), typed)
    assert judgement.share == 0.5
    assert judgement.reason.en.endswith("Arrows: Add & Norm → n6.")


@pytest.mark.parametrize("name", ["lstm", "transformer", "gru", "rnn", "attention", "residual", "bottleneck"])
def test_the_arrows_in_a_completions_rubric_are_all_that_the_marker_asks_for(name):
    for item in diagram(name).rubric:
        (line,) = Completion(diagram(name), (item.id,)).rubric
        listed = line.text.en.partition("Arrows: ")[2].removesuffix(".").replace("$", "")
        ends = [arrow.split(" → ") for arrow in listed.split(", ")]
        names = {end: end for pair in ends for end in pair if re.fullmatch(r"n\d+", end)}
        for end in chain(*ends):
            names.setdefault(end, f'new{len(names)}["{end}"]')
        assert not lost(name, "\n".join(f"{names[a]} --> {names[b]}" for a, b in ends), (item.id,))


def test_the_marked_figure_of_a_completion_keeps_its_tags():
    key = answers.Key({**key_of("residual").value, "gap": ["shortcut"]})
    assert "n1" in tagged_nodes(marked_figure(key, answers.judge(FORM, key, "n2 --> n3")))


def test_the_marked_figure_picks_out_the_missing_arrow():
    key = key_of("transformer")
    scene = marked_figure(key, answers.judge(FORM, key, TRANSFORMER.replace("; n2 --> a3", "")))
    assert sum(isinstance(shape, Line) and shape.stroke == "bold" for shape in scene.shapes) == 1


@pytest.mark.parametrize(
    ("name", "item", "typed"),
    [
        ("lstm", "keep", "{c-old} & {forget} --> m((x)) --> {sum}"),
        ("lstm", "inputs", "h_prev & x_t --> {forget} & {input} & {candidate} & {output}"),
        ("transformer", "encoder-ffn", "{enc-norm1} --> a[Linear] --> ReLU --> b[Linear] --> {enc-norm2}"),
        ("transformer", "encoder-input", "{source} --> Embedding --> PE --> {enc-attend} & {enc-norm1}"),
        ("transformer", "head", "{dec-norm3} --> a[Linear + Softmax] --> {probabilities}"),
        ("attention", "mix", "{softmax} & V --> a[weighted sum] --> Output"),
    ],
)
def test_a_completion_may_take_another_form(name, item, typed):
    assert not lost(name, typed.format_map(Completion(diagram(name), (item,)).tags), (item,))


def test_a_printed_node_may_go_by_its_label():
    assert not lost("rnn", "h0 --> h1 --> h2 --> h3", ("start", "recurrence"))


def test_a_printed_tag_used_for_a_new_node_goes_to_a_person():
    key = key_of("lstm", ("squash",))
    assert answers.judge(FORM, key, "n3 --> t[tanh] --> n10").verdict is Verdict.CORRECT
    assert answers.judge(FORM, key, "n3 --> n1[tanh] --> n10").verdict is Verdict.UNREADABLE

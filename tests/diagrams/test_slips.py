"""What one slip costs, and what the notation forgives."""

from itertools import combinations

import pytest

from quizgen.diagrams.marking import as_mermaid
from tests.diagrams.drawings import ATTENTION, LSTM, RESIDUAL, RNN, diagram, lost, waiting

GRU = """x & h[ht-1] --> a[σ] & b[σ]; a --> rt; b --> zt; rt & h --> c[×]; c & x --> d[tanh]
zt --> e[1-z]; e & d --> f[×]; zt & h --> g[×]; f & g --> k[+] --> ht"""


@pytest.mark.parametrize(
    ("name", "typed", "item"),
    [
        ("attention", ATTENTION.replace("--> c[", "<-- c["), "softmax"),
        ("residual", RESIDUAL.replace("--> c[", "<-- c["), "second"),
        ("residual", RESIDUAL + " <-- y", "outer"),
        ("lstm", LSTM.replace("o --> m3 -->", "m3 --> o; m3 -->"), "hidden"),
    ],
)
def test_an_arrow_that_is_turned_round_costs_only_its_own_item(name, typed, item):
    assert lost(name, typed) == {item}


@pytest.mark.parametrize(
    ("name", "gap"),
    [
        *(("rnn", gap) for gap in combinations(["start", "inputs", "recurrence"], 2)),
        ("transformer", ("encoder-input", "encoder-attention")),
        ("transformer", ("decoder-input", "masked-attention")),
    ],
)
def test_one_missing_arrow_costs_one_item_of_a_completion(name, gap):
    lines = as_mermaid(diagram(name), gap).splitlines()
    for line in lines:
        assert len(lost(name, "\n".join(other for other in lines if other != line), gap)) == 1, line


@pytest.mark.parametrize("end", ["。", ".", "\u200b"])
def test_a_full_stop_or_an_invisible_character_is_no_part_of_a_name(end):
    assert not lost("residual", f"x --> a[conv] --> b[ReLU] --> c[conv] --> d[+] --> ReLU{end}\nx --> d{end}")


def test_a_printed_node_may_go_by_its_symbol():
    assert not lost("lstm", "n6 & n7 --> a[×]; n2 & a --> b[+] --> C_t & n4", ("write", "cell"))


@pytest.mark.parametrize(
    "typed",
    [
        RESIDUAL.replace("b[ReLU]", "b") + '; b@{ shape: rounded, label: "ReLU" }',
        f"Here is my block (see below:\n```\n{RESIDUAL}\n```\nThat is all.",
        RESIDUAL.replace("; ", ",\n") + ",",
        RESIDUAL.replace("a[3x3 conv]", "conv 3x3, stride 1"),
    ],
    ids=["a described shape", "prose around a fence", "a comma ends the line", "a comma in a name"],
)
def test_the_notation_is_forgiving(typed):
    assert not lost("residual", typed)


def test_a_completion_may_be_redrawn_whole():
    assert not lost("residual", RESIDUAL + " --> y", ("inner", "outer"))


def test_a_tag_may_carry_its_printed_label():
    assert lost("residual", "n2[3x3 conv] --> a[ReLU] --> n3", ("inner", "outer")) == {"outer"}


@pytest.mark.parametrize("more", ["n2 --> n4", "n2 & a --> n4"])
def test_further_arrows_into_a_printed_node_put_one_item_in_doubt(more):
    reason = waiting("residual", f"n2 --> a[ReLU] --> n3; n4 --> b[ReLU] --> n5; {more}", ("inner", "outer"))
    assert sum(item.text["en"] in reason for item in diagram("residual").rubric) == 1


def test_a_person_is_shown_a_further_node_by_its_label():
    assert "`max pool`" in waiting("residual", RESIDUAL.replace("--> c[", "--> p[max pool] --> c["))


def test_a_comma_that_may_be_read_two_ways_sends_a_fault_to_a_person():
    typed = "x --> a[conv] --> b[ReLU] --> c[conv]; x & c --> d[+]"
    assert lost("residual", typed) == {"outer"}
    assert "comma" in waiting("residual", typed.replace(";", ","))


def test_an_arrow_at_a_fault_may_have_a_label_of_known_words():
    typed = RESIDUAL.replace("--> b[ReLU]", "-->|64 channels| b[tanh]")
    assert lost("residual", typed) == {"inner"}
    waiting("residual", typed.replace("64 channels", "clipped at zero"))


@pytest.mark.parametrize(
    "more",
    [
        [f"x -->|{number}| z{number}" for number in range(41)],
        [f"z{number}[{'z' * 100}]" for number in range(18)],
    ],
    ids=["41 arrow labels", "over 1,800 characters of labels"],
)
def test_too_many_labels_go_to_a_person(more):
    assert "too many or too long" in waiting("residual", "\n".join([RESIDUAL, *more]))


def test_a_drawing_may_have_90_steps():
    typed = " --> ".join(f"a{n}[Add & Norm]" for n in range(45))
    assert "too large" not in waiting("transformer", typed)
    assert "too large" in waiting("transformer", typed + " --> Linear")


@pytest.mark.parametrize(
    ("name", "typed", "items"),
    [
        ("bottleneck", "x --> a[1x1 conv, reduce] --> c[1x1 conv, expand]; x & c --> d[+]", {"middle"}),
        ("rnn", RNN.replace("b[x2] --> ", ""), {"inputs"}),
        ("gru", GRU.replace("zt & h --> g", "zt --> g"), {"keep"}),
        ("attention", "Softmax --> Scale", {"scores", "scale", "softmax", "mix"}),
    ],
    ids=["a word that describes its node", "one of three inputs", "a named value at the fault", "two nodes"],
)
def test_a_plain_edit_needs_no_person(name, typed, items):
    assert lost(name, typed) == items


def test_two_operations_in_one_label_at_a_fault_go_to_a_person():
    typed = RESIDUAL.replace("x & c", "c").replace("d((+)) --> e[ReLU]", "d[add, ReLU]")
    assert "add, ReLU" in waiting("residual", typed)

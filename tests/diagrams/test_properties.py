"""What must hold for every typed diagram, on seeded examples."""

import json
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen import answers
from quizgen.answers import Form, Key, Verdict
from quizgen.answers.kinds.diagram import built_in
from quizgen.diagrams import Completion
from quizgen.diagrams.layout import palette
from quizgen.diagrams.marking import as_mermaid
from quizgen.diagrams.mermaid import read

FORM = Form("diagram")
DRAWN = ["attention", "bottleneck", "gru", "inception", "lstm", "residual", "rnn", "transformer"]
WORDS = """--> -> → <-- --- -.-> ==> -->|Q| & ; , | [ ] ( ) { } " %% ``` : @{ ::: + × σ ⊙ = 1-z
a b x n1 n3 h_t h_{t-1} tanh [tanh] conv PE 拼接 遗忘门 Add&Norm subgraph end flowchart"""
PIECES = [*WORDS.split(), " ", "\n", "\t", " --> "]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
names = st.sampled_from(DRAWN)


@cache
def key_of(name, gap=()):
    return Key(answers.to_key(FORM, Completion(built_in(name), gap) if gap else name))


def parts(diagram):
    """A right answer's labels and arrows, to be edited."""
    chart = read(as_mermaid(diagram))
    return chart.labels, chart.arrows


def judged(name, labels, arrows):
    lines = [f'{a}["{labels[a]}"] -->|{label}| {b}["{labels[b]}"]' for (a, b), label in arrows.items()]
    return answers.judge(FORM, key_of(name), "\n".join(lines))


@settings(seeded, max_examples=300)
@given(names, st.booleans(), st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gets_a_verdict(name, is_completion, typed):
    gap = tuple(item.id for item in built_in(name).rubric[:2]) if is_completion else ()
    judgement = answers.judge(FORM, key_of(name, gap), typed)
    assert 0 <= judgement.share <= 1 and (judgement.share == 1) == (judgement.verdict is Verdict.CORRECT)
    assert judgement.verdict is not Verdict.UNREADABLE or (judgement.reason.en and judgement.reason.zh)
    json.dumps(judgement.value)


@pytest.mark.parametrize(
    "typed",
    ["a-->" + "b," * 3990, "a-->b," + " " * 7900 + "c", "a&" * 1900 + "a-->|x|" + "b&" * 1900 + "b"],
    ids=["commas", "spaces after a comma", "one name many times"],
)
def test_a_long_run_of_one_sign_goes_to_a_person(typed):
    assert answers.judge(FORM, key_of("transformer"), typed).verdict is Verdict.UNREADABLE


@seeded
@given(names, st.randoms(use_true_random=True))
def test_names_and_order_change_nothing(name, random):
    diagram = built_in(name)
    error = random.choice([None, *diagram.errors])
    labels, arrows = parts(diagram.with_error(error) if error else diagram)
    if not error:
        del arrows[random.choice(list(arrows))]
    new = dict(zip(labels, random.sample([f"v{n}" for n in range(99)], len(labels)), strict=True))
    shuffled = {(new[a], new[b]): arrows[a, b] for a, b in random.sample(list(arrows), len(arrows))}
    first, second = judged(name, labels, arrows), judged(name, {new[id]: labels[id] for id in new}, shuffled)
    assert (first.verdict, first.share) == (second.verdict, second.share)


@seeded
@given(names, st.randoms(use_true_random=True), st.integers(1, 40))
def test_more_arrows_never_mend_a_wrong_answer(name, random, count):
    diagram = built_in(name)
    labels, arrows = parts(diagram.with_error(random.choice(list(diagram.errors))))
    guesses = {tuple(random.sample(list(labels), 2)): "" for _ in range(count)}
    needed = parts(diagram)[1].keys() - arrows.keys()
    if not needed or guesses.keys() - arrows.keys() != needed:
        assert judged(name, labels, guesses | arrows).verdict is not Verdict.CORRECT


@seeded
@given(names, st.randoms(use_true_random=True))
def test_a_further_step_never_costs_marks_without_a_person(name, random):
    labels, arrows = parts(built_in(name))
    source, target = random.choice(list(arrows))
    arrows |= {(source, "step"): "", ("step", target): arrows.pop((source, target))}
    step = random.choice([label["en"] for label in palette() if label["en"] != "Mask"])
    assert judged(name, labels | {"step": step}, arrows).verdict is not Verdict.WRONG


@pytest.mark.parametrize("name", DRAWN)
def test_an_unknown_word_for_a_node_never_costs_marks_without_a_person(name):
    labels, arrows = parts(built_in(name))
    for id in labels:
        assert judged(name, labels | {id: "某物"}, arrows).verdict is not Verdict.WRONG, id


@pytest.mark.parametrize("name", DRAWN)
def test_one_node_for_two_alike_never_costs_marks_without_a_person(name):
    labels, arrows = parts(built_in(name))
    for kept, gone in combinations(labels, 2):
        if labels[kept] == labels[gone]:
            shared = {tuple(kept if id == gone else id for id in ends): arrows[ends] for ends in arrows}
            assert judged(name, labels, shared).verdict is not Verdict.WRONG, (kept, gone)


@pytest.mark.parametrize("name", DRAWN)
def test_an_operation_implied_by_meeting_arrows_never_costs_marks_without_a_person(name):
    labels, arrows = parts(built_in(name))
    for id in labels:
        sources, targets = [a for a, b in arrows if b == id], [b for a, b in arrows if a == id]
        if len(sources) > 1 and targets and "attention" not in labels[id]:
            implied = {ends: arrows[ends] for ends in arrows if id not in ends}
            implied |= {(source, target): "" for source in sources for target in targets}
            assert judged(name, labels, implied).verdict is not Verdict.WRONG, id


@pytest.mark.parametrize("name", DRAWN)
def test_unknown_words_at_a_missing_arrow_send_it_to_a_person(name):
    labels, arrows = parts(built_in(name))
    for source, target in arrows:
        rest = {ends: label for ends, label in arrows.items() if ends != (source, target)}
        if any(target in ends for ends in rest):
            explained = labels | {target: f"{labels[target]}, fed as usual"}
            assert judged(name, explained, rest).verdict is not Verdict.WRONG, (source, target)

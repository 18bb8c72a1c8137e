"""Whatever an author writes gives a value or a clear error."""

import re
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import quizgen
from quizgen.bank.expressions import MAX_EFFORT, evaluate
from quizgen.bank.functions import FUNCTIONS
from quizgen.bank.operators import size_of
from quizgen.errors import QuizgenError
from quizgen.yamlfile import parse_yaml
from tests.authoring import write_bank
from tests.bank.test_expressions import Names

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)

ATOMS = "X row x 0 1 2 -1 0.5 9999 10**300 1e-300 'a' None [] ones(100,100) range(9999) (3,32,32)"
LAYOUTS = [
    *(f"({{}} {sign} {{}})" for sign in ("+", "-", "*", "/", "//", "%", "**", "@", "<", "==", "in", "and")),
    *("{}[{}]", "{}[:{}]", "[{}, {}]", "[{} for a in {}]", "({}).T"),
]
expressions = st.recursive(
    st.sampled_from(ATOMS.split()),
    lambda inner: (
        st.builds(str.format, st.sampled_from(LAYOUTS), inner, inner)
        | st.builds(
            "{}({})".format, st.sampled_from(sorted(FUNCTIONS)), st.lists(inner, max_size=4).map(", ".join)
        )
    ),
    max_leaves=8,
)
YAML_PIECES = [*"-:?#&*!|>'\"\\[]{},%ab： \t\n\0\x85", "---", ": ", "- ", "\n  "]
data = st.recursive(
    st.text(st.characters(categories=["L", "N", "P", "S"]) | st.just(" ")),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("ab:#", max_size=3), inner, max_size=3)
    ),
)
QUESTION = """\
given:
  n: {between: [2, 9]}
  v: {one_of: [1, 2, 3], shape: [2]}
require: n != 4
text: Take <<n>> and $<<v>>$.
steps:
  h: {for: t in 1..2, start: 1, value: 'h[t - 1] * n'}
parts:
  a: {kind: number, places: 2, answer: 'h[2] / 7', solution: <<answer>>}
  b: {kind: matrix, figures: 3, answer: v * a}
  c: {kind: choice, options: {up: Up, down: Down}, answer: "'up'"}
mistakes:
  slip: {a: a + 5}
"""
WORDS = list(re.finditer(r"[\w.]+", QUESTION))
SLIPS = "0 -1 0.5 1e999 nan [] {} [[1],[1,2]] {a:b} n v a h true '' 10**300 1/0 <<1>> text shape open ²"


@seeded
@given(expressions | st.text())
def test_any_expression_gives_a_bounded_value_or_a_clear_error(source):
    with suppress(QuizgenError):
        assert size_of(evaluate(source, Names())) <= MAX_EFFORT


@seeded
@given(st.text() | st.lists(st.sampled_from(YAML_PIECES), max_size=12).map("".join))
def test_any_text_is_yaml_or_an_error_that_names_the_file(text):
    try:
        document = parse_yaml(text, "q.yaml")
    except QuizgenError as error:
        assert str(error).startswith("q.yaml:")
    else:
        assert isinstance(document.data, str | list | dict)


@settings(seeded, max_examples=100)
@given(data, st.booleans())
def test_yaml_reads_back_as_it_was_written(value, in_braces):
    text = yaml.safe_dump({"key": value}, default_flow_style=in_braces, allow_unicode=True)
    assert parse_yaml(text, "q.yaml").data == {"key": value}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_bank(tmp_path_factory.mktemp("bank"), q=QUESTION)
    assert quizgen.preview("q", bank=folder).papers
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("quizgen.exam.question.MAX_DRAWS", 20)  # Some slips leave no usable draw.
        yield folder


@settings(seeded, max_examples=100)
@given(word=st.sampled_from(WORDS), slip=st.sampled_from(SLIPS.split()))
def test_a_question_with_one_slip_is_drawn_or_its_error_names_the_line(folder, word, slip):
    write_bank(folder, q=QUESTION[: word.start()] + slip + QUESTION[word.end() :])
    try:
        assert quizgen.preview("q", bank=folder, draws=1, seed=1).papers
    except QuizgenError as error:
        assert re.search(r"q\.yaml:\d+: ", str(error))

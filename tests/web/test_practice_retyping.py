"""What practice sends back to be retyped, which must not depend on whether it is right."""

from dataclasses import replace

import pytest

from quizgen.answers import Form, Key
from quizgen.grading.practice import unreadable
from quizgen.web.site import Site
from tests.grading.sitting import exam_of
from tests.web.practice_bank import write_bank
from tests.web.teaching import words
from tests.web.test_practice import start, verdicts

LOGS = """
topic: 1.square
given: {n: 4}
text: Take <<n>>.
parts:
  one: {kind: number, places: 3, ask: Its logarithm, answer: ln(n), solution: Look it up.}
  two: {kind: matrix, places: 3, ask: With its half, answer: 'array([ln(n), n / 2])', solution: Halve it.}
  count: {kind: integer, ask: Its square, answer: n * n, solution: Multiply.}
"""


@pytest.fixture
def client(tmp_path, client_of):
    bank = write_bank(tmp_path / "bank")
    (tmp_path / "bank/square.yaml").write_text(LOGS, encoding="utf-8")
    return client_of(Site(tmp_path / "state", banks=(bank,)))


@pytest.mark.parametrize(("language", "why"), [("en", "not been worked out"), ("zh", "算式没有算出数值")])
@pytest.mark.parametrize(
    ("label", "formulas"),
    [("1a", ["ln4", "ln5", "2*0.693", "2*9"]), ("1b", ["[ln4, 2]", "[ln5, 2]", "[ln4, 2, 3]"])],
)
def test_a_formula_for_a_rounded_answer_comes_back_right_or_wrong(client, label, formulas, language, why):
    client.post("/language", data={"language": language})
    url = start(client, 1)
    for formula in formulas:
        reply = client.post(url, data={label: formula})
        assert reply.status_code == 422 and why in words(reply), formula
    client.post(url, data={"1a": "1.386", "1b": "[1.386, 2]", "1c": "4*4"})
    assert verdicts(client, url) == ["correct"] * 3


def test_a_wrong_fraction_and_a_wrong_product_for_a_count_are_marked(client):
    client.post(url := start(client, 1), data={"1a": "1/3", "1b": "[1/3, 7]", "1c": "5*0.7"})
    assert verdicts(client, url) == ["wrong"] * 3


@pytest.mark.parametrize(("language", "why"), [("en", "The comma may be"), ("zh", "逗号")])
def test_an_answer_that_only_the_key_puts_in_doubt_is_self_marked_with_the_reason(client, language, why):
    client.post("/language", data={"language": language})
    client.post(url := start(client, 1), data={"1a": "1,386"})
    assert verdicts(client, url)[0] == "pending" and why in words(client.get(url))


@pytest.mark.parametrize(
    ("form", "typed", "keys"),
    [
        (Form("number", places=3), "ln4/2", [0.693, 0.7, 9]),
        (Form("number", places=3), "log2(4)", [2, 0.693, 9]),
        (Form("number", places=1, unit="%"), "0.5*0.75", [37.5, 0.375, 9]),
        (Form("matrix", places=3), "[ln4, 1, 1, 2]", [[[1.386, 1], [1, 2]], [[9, 1], [1, 2]]]),
        (Form("matrix", places=3), "[ln4, inf]", [[1.386, 2], [9, 2]]),
    ],
)
def test_a_formula_with_several_readings_comes_back_whatever_the_key(form, typed, keys):
    (question,) = exam_of("halves").papers[0].questions
    for key in keys:
        part = replace(question.parts[0], form=form, keys=(Key(key),))
        assert unreadable(replace(question, parts=(part,)), {part.label: typed}, "en"), key

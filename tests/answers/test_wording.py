"""How units and unreadable choices are put to people."""

import pytest

from quizgen import answers
from quizgen.answers import Form, Key, Verdict


@pytest.mark.parametrize("typed", ["第4行", "(2)", "F", "the fourth line, where the gradient is reset"])
def test_an_unreadable_choice_is_quoted_whole(typed):
    judged = answers.judge(Form("choice", options=4), Key("D"), typed)
    assert judged.verdict is Verdict.UNREADABLE
    assert judged.reason.zh == f"无法识别“{typed}”。只能填写字母 A 至 D。"
    assert f"“{typed}”" in judged.reason.en and "letters A to D" in judged.reason.en


@pytest.mark.parametrize(
    ("unit", "printed"),
    [("m/s^2", "m/s²"), ("kg*m*s^-2", "kg·m·s⁻²"), ("m^{3}", "m³"), ("s^(-1)", "s⁻¹"), ("m/s²", "m/s²")],
)
@pytest.mark.parametrize(
    ("kind", "key", "typed"), [("integer", 7, "7"), ("number", 7.5, "7.5"), ("matrix", [1, 2], "[1, 2]")]
)
def test_a_units_power_is_raised_and_may_be_copied(kind, key, typed, unit, printed):
    form = Form(kind, unit=unit)
    for text in (
        answers.display(form, Key(key), "en"),
        answers.precision(form, "zh"),
        answers.hint(form, "en"),
        answers.preview(form, typed, "en") if kind != "matrix" else printed,
    ):
        assert printed in text
    for spelling in (unit, printed):
        assert answers.judge(form, Key(key), f"{typed} {spelling}").verdict is Verdict.CORRECT

"""Constants beside symbols print as they are written, and what is printed earns its marks."""

import subprocess
import sys

import pytest

import quizgen
from quizgen import answers
from quizgen.answers import Key, Verdict
from quizgen.exam.follow_through import FrozenQuestion
from tests.authoring import questions_from, template_from, write_bank

HEAD = """
given: {n: {one_of: [3]}, third: 1 / 3, root: sqrt(2)}
symbols: {m: positive, k: positive, x: real}
steps:
  turn: 2 * pi
  both: record(c=sqrt(5))
  h: {for: t in 1..30, start: 1, value: 'cos(h[t - 1]) + h[t - 1] / 9'}
parts:
"""


def part_for(folder, answer):
    text = f"{HEAD}  a: {{kind: expression, answer: '{answer}', solution: '$<<{answer}>>$'}}"
    return next(questions_from(folder, text)).parts[0]


@pytest.mark.parametrize(
    ("answer", "latex", "typed"),
    [
        ("2*pi*sqrt(m/k)", r"2 \pi \sqrt{\frac{m}{k}}", "2π√(m/k)"),
        ("-sqrt(2*m*k)", r"- \sqrt{2 k m}", "-√(2mk)"),
        ("sqrt(m/k)*(x + 1)", r"\left(x + 1\right) \sqrt{\frac{m}{k}}", "(x+1)√(m/k)"),
        ("sqrt(2)*m", r"\sqrt{2} m", "√2*m"),
        ("m*ln(2)/k", r"\frac{m \ln 2}{k}", "m ln(2)/k"),
        ("exp(1)*x", "e x", "e*x"),
        ("m*cos(pi/6)", r"\frac{\sqrt{3} m}{2}", "m*√3/2"),
        ("m*sin(radians(45))", r"\frac{\sqrt{2} m}{2}", "m/√2"),
        ("4/3*pi*m**3", r"\frac{4 \pi m^{3}}{3}", "4πm^3/3"),
        ("sqrt(n)*x", r"\sqrt{3} x", "3^0.5*x"),
        ("n**(1/3)*x", r"\sqrt[3]{3} x", "3^(1/3)*x"),
        ("m/-turn", r"- \frac{m}{2 \pi}", "-m/(2pi)"),
        ("both.c*x", r"\sqrt{5} x", "x√5"),
        ("sum([x, sqrt(2)])", r"x + \sqrt{2}", "x+√2"),
        ("frac(pi, 2)*x", r"\frac{\pi x}{2}", "πx/2"),
        ("integrate(m*sin(x), x, 0, pi)", "2 m", "2m"),
        ("third*x", r"\frac{x}{3}", "x/3"),
        ("3.14*x", "3.14 x", "157x/50"),
        ("root*x", "1.414213562373 x", "√2*x"),
        ("0.123457*x/0.123457", "x", "x"),
        ("1.6e-19*x", r"1.6 \cdot 10^{-19} x", "1.6*10^-19*x"),
        ("x*0.99*0.99*0.99", "0.970299 x", "0.99^3*x"),
        ("2**0.137*x", "1.099616149", "2^0.137*x"),
    ],
)
def test_a_constant_prints_as_written(tmp_path, answer, latex, typed):
    part = part_for(tmp_path, answer)
    assert part.shown.startswith(f"${latex}")
    assert part.solution == f"${{{part.shown.strip('$')}}}$"
    for text in (typed, part.shown, answers.as_typed(part.form, part.keys[0])):
        assert answers.judge(part.form, part.keys[0], text).verdict is Verdict.CORRECT


def test_a_key_may_be_a_constant_alone(tmp_path):
    question = next(questions_from(tmp_path, "parts:\n  a: {kind: expression, answer: pi / 4}"))
    assert question.parts[0].shown == r"$\frac{\pi}{4}$"


def test_a_long_calculation_becomes_a_decimal(tmp_path):
    part = part_for(tmp_path, "h[30] * x")
    assert len(part.shown) < 200
    assert answers.judge(part.form, part.keys[0], part.shown).verdict is Verdict.CORRECT


def test_a_key_stored_as_a_long_fraction_still_follows_through(tmp_path):
    text = HEAD + "  a: {kind: expression, answer: 2*pi*sqrt(m/k)}\n  b: {kind: expression, answer: pi/a}"
    frozen = FrozenQuestion(template_from(tmp_path, text), next(questions_from(tmp_path, text)))
    stored = Key("5267676161531*sqrt(m)/(838376699715*sqrt(k))")
    assert answers.is_near(frozen.parts["a"].form, stored, frozen.parts["a"].keys[0].value)
    (key,) = frozen.follow("b", {"a": "2*pi*m"})
    assert key.value == "1/(2*m)"


def test_numbers_beside_formulas_are_stored_plain(tmp_path):
    text = HEAD + (
        "  a: {kind: expression, answer: turn * x}\n"
        "  b: {kind: number, places: 2, answer: turn, solution: '<<turn>>', as: choice}\n"
        "  c: {kind: matrix, places: 2, answer: '[turn, sqrt(2)]'}\n"
        "mistakes:\n  slip: {turn: pi}\n  other: {turn: 4 * pi}"
    )
    quizgen.make(bank=write_bank(tmp_path / "bank", q=text), n=1, pdf=False, out=tmp_path / "exam")
    assert "6.283185307179586" in (tmp_path / "exam" / "exam.json").read_text(encoding="utf-8")


def test_a_numeric_part_does_not_load_sympy(tmp_path):
    bank = write_bank(tmp_path, q=HEAD + "  a: {kind: number, places: 2, answer: turn * sqrt(n)}")
    script = (
        "import sys, pathlib; from quizgen.bank import load_bank; from quizgen.exam import papers\n"
        "template = load_bank([pathlib.Path(sys.argv[1])]).prepare('q')\n"
        "question = next(papers.variants(template, None, papers.stream('test'), 'en'))\n"
        "print(question.parts[0].shown, 'sympy' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script, bank], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "$10.88$ False"

"""The files that the manual shows to those who write questions, blueprints, styles and formats."""

import re
import shutil
import subprocess
import sys
from math import tanh
from pathlib import Path

import pypdfium2
import pytest

import quizgen
from quizgen.render import maths
from quizgen.render.plain_text import plain_text
from tests.authoring import write_bank
from tests.docs.manual import DOCS, ROOT, blocks, code_in, tables

FORMAT = DOCS / "questions.md"
_, STEPS, OPTIONS, SYMBOLS, DESCRIBED, COMPUTED, POOL, POEM = blocks(FORMAT, "yaml")
SUM = "given: {n: {between: [1, 50]}}\nparts: {sum: {kind: integer, ask: <<n>> + 1, answer: n + 1}}"


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def question_from(text):
    """Drawn from a bank that also holds whatever the test has written in it."""
    return quizgen.preview("q", bank=write_bank(Path("bank"), q=text), draws=1).papers[0].questions[0]


def keys(question):
    return [part.keys[0].value for part in question.parts]


def test_the_poem():
    text = question_from(f"{POEM}\n{SUM}").text
    assert plain_text(text, "zh") == "白日依山尽，黄河入海流。\n________，________。"


def test_the_blueprint():
    write("quiz.yaml", blocks(DOCS / "exams.md", "yaml")[0])
    exam = quizgen.make(blueprint="quiz.yaml", seed=1, pdf=False).exam
    questions = exam.papers[0].questions
    points = [sum(part.points for part in question.parts) for question in questions]
    assert (exam.heading.title, len(questions), sum(points[:6]), sum(points)) == ("Quiz 3", 9, 12, 40)
    assert "batchnorm-matrix" in [question.template for question in questions[6:]]


def test_the_style_folder():
    page = DOCS / "printing.md"
    write("style/header.html", blocks(page, "html")[0])
    write("style/style.css", blocks(page, "css")[0])
    write("style/logo.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    Path("style/fonts").mkdir()
    shutil.copy(ROOT / "templates/fonts/text-italic.ttf", "style/fonts/Kai.ttf")
    bank, layout = write_bank(Path("bank"), sum=SUM), quizgen.Layout(style=Path("style"))
    made = quizgen.make(bank=bank, title="Quiz", layout=layout)
    (paper,) = made.folder.glob("handout/*.pdf")
    text = "".join(pypdfium2.PdfDocument(paper.read_bytes())[0].get_textpage().get_text_range().split())
    assert "学年第一学期·TrialQuiz（A卷）" in text and "闭卷·满分2分" in text
    assert "Score" not in text


def test_a_series_of_steps():
    given = "given: {d: 4, w: 0.5, h0: 0, x: {for: t in 1..3, between: [1, 1]}}\n"
    question = question_from(given + STEPS + "parts: {last: {kind: number, places: 3, answer: 'h[3]'}}")
    assert keys(question) == [pytest.approx(tanh(1 + tanh(1 + tanh(1) / 2) / 2))]


def test_options_and_rubrics():
    fate, reason = question_from("given: {w: 0.5}\n" + OPTIONS).parts
    assert (len(fate.options), reason.points) == (3, 3)


def test_symbols():
    question = question_from(SYMBOLS + "parts: {size: {kind: expression, answer: K * K * C_in}}")
    assert (
        quizgen.check_answer("expression", "K**2*C_in", *keys(question), variables=["K", "C_in"]) == "correct"
    )


def test_mistakes():
    names = re.findall(r"^  ([\w-]+):", COMPUTED, re.MULTILINE)
    write("bank/more/mistakes.yaml", DESCRIBED + "".join(f"{name}: {{did: a, why: b}}\n" for name in names))
    computation = """
given: {size: 8, kernel: 3, stride: 2, beta1: 0.5, beta2: 0.75}
steps:
  m: {for: t in 1..2, value: 3 * t}
  m_hat: {for: t in 1..2, value: 'm[t] / (1 - beta1**t)'}
parts:
  side: {kind: integer, answer: (size - kernel) // stride + 1}
  memory: {kind: integer, answer: 400}
  mean: {kind: number, places: 2, answer: 'm_hat[2]'}
"""
    question = question_from(computation + COMPUTED)
    assert keys(question) == [3, 400, 8]
    found = {slip.mistake: slip.key.value for part in question.parts for slip in part.slips}
    assert found == pytest.approx(
        {"rounded-up": 4, "counted-values": 100, "step-count-stuck": 12, "betas-swapped": 96 / 7}
    )


def test_the_pool_once_it_has_enough_statements():
    def more(kind):
        return "".join(f"  {kind}{n}: {{says: {kind} {n}, why: So it is.}}\n" for n in range(3))

    write("bank/q.yaml", POOL.replace("myths:\n", more("fact") + "myths:\n" + more("myth")))
    assert "pooling layers" in repr(quizgen.preview("q", bank="bank", draws=1).papers[0].questions)


def test_the_listed_latex_can_be_set():
    rows = dict(tables(FORMAT)["Maths"][2:])
    environments = code_in(rows.pop("Environments"))
    formulas = [rf"\begin{{{name}}}{'{c}' * (name == 'array')} a \end{{{name}}}" for name in environments]
    formulas += [r"\left( a \middle| b \right)", r"\big( \Bigg)", r"\sum\limits_a"]
    placed = {r"\limits", *code_in(rows["Brackets"])}
    formulas += [name + "{a}{b}" for name in code_in("".join(rows.values())) if name not in placed]
    assert [problem for formula in formulas for problem in maths.problems(formula)] == []


def test_the_figures():
    boxes, _, graph = blocks(DOCS / "figures.md", "yaml")
    assert keys(question_from(boxes))[0] > 0
    parts = "parts: {wires: {kind: integer, answer: len(g.wires)}}"
    assert keys(question_from(f"given:\n  {graph}text: <<graph.figure(g)>>\n{parts}")) == [5]


def test_the_described_diagram():
    write("bank/diagrams/skip.yaml", blocks(DOCS / "diagrams.md", "yaml")[0])
    drawing = "parts: {drawing: {kind: diagram, answer: diagram, solution: <<figure.of(diagram)>>}}"
    made = quizgen.make(bank=write_bank(Path("bank"), q=f"diagram: skip\n{drawing}"), pdf=False)
    for student, node in enumerate("+*", 1):
        write(f"answers/{student}.txt", f"student: {student}\n1: x --> a[conv] --> b[{node}]; x --> b")
    assert [one.score for one in quizgen.grade(made.folder, "answers").marks.students] == [2, 1]


def test_the_new_export_format():
    shutil.copytree(ROOT / "quizgen", "quizgen")
    write("quizgen/files/exports/formats/title.py", blocks(DOCS / "extending.md", "python")[0])
    made = quizgen.make(bank=write_bank(Path("bank"), sum=SUM), title="Quiz 3", pdf=False)
    subprocess.run([sys.executable, "-m", "quizgen", "export", made.folder, "--format", "title"], check=True)
    assert (made.folder / "exports/title.txt").read_bytes() == b"Quiz 3"

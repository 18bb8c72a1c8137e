"""A paper states a convention only where a key may rest on it."""

import pytest

import quizgen
from quizgen.files.folder import ExamFolder
from quizgen.render import pages
from quizgen.render.layout import Layout
from tests.authoring import template_from, write_bank

QUESTION = """
given:
  x: {{between: [2, 9]}}
text: Take <<x>>.
parts:
  a: {{kind: number, places: 3, ask: What comes out, answer: "{}", solution: It is <<a>>.}}
"""


@pytest.mark.parametrize(
    ("answers", "stated"),
    [
        (["x / 7"], []),
        (["-log10(x / 1000)"], []),
        (["sin(radians(x))"], []),
        (["ln(x)"], ["natural"]),
        (["sin(x)"], ["radians"]),
        (["ln(x) * sin(radians(x))"], ["natural"]),
        (["ln(x)", "sin(x)"], ["natural", "radians"]),
        (["schedule.cosine(1, x, 11)"], ["natural", "radians"]),
    ],
)
def test_what_a_paper_states(tmp_path, answers, stated):
    questions = {f"q{number}": QUESTION.format(answer) for number, answer in enumerate(answers)}
    bank = write_bank(tmp_path / "bank", **questions)
    made = quizgen.make(bank=[bank], only=list(questions), seed="s", pdf=False, out=tmp_path / "exam")
    exam = ExamFolder(made.folder).load()
    page = pages.paper_html(exam, exam.papers[0], Layout())
    assert [word for word in ("natural", "radians") if word in page] == stated


@pytest.mark.parametrize(
    ("asked", "stated"),
    [(r"-\log p", {"logarithms"}), (r"\log_2 p", set()), (r"\sin 2", {"angles"}), (r"\sin 2^\circ", set())],
)
def test_a_key_that_is_written_down_goes_by_the_wording(tmp_path, asked, stated):
    question = QUESTION.format("0.693147").replace("What comes out", f"Find ${asked}$")
    assert template_from(tmp_path, question).conventions == stated

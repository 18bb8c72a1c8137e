"""A correction that changes a diagram, after a person has marked drawings of it."""

import shutil

import pytest

import quizgen
from quizgen.resources import shipped
from tests.grading.sitting import BANK, hand_in

QUESTION = """topic: 1.words
diagram: attention
parts: {drawing: {kind: diagram, ask: Draw it., answer: diagram, solution: So.}}
"""


@pytest.mark.parametrize(
    ("old", "new", "stands"),
    [
        ("at: [172, 32]", "at: [170, 32]", True),
        ("v -> mix, mix", "v -> mix y=84, mix", True),
        ("The second step", "The box after the first", True),
        ("type: scale,", "type: scale, blank: false,", True),
        ("type: scale,", "type: relu,", False),
        ("type: scale,", "type: scale, accept: [relu],", False),
        ("q -> scores, k", "q -> scale, k", False),
        ("A softmax turns", "Any normalization turns", False),
    ],
)
def test_a_persons_mark_waits_again_only_if_more_than_the_look_changes(tmp_path, old, new, stands):
    bank = shutil.copytree(BANK, tmp_path / "bank")
    (bank / "drawn.yaml").write_text(QUESTION, encoding="utf-8")
    (bank / "diagrams").mkdir()
    figure = bank / "diagrams/attention.yaml"
    text = (shipped("question_bank") / "diagrams/attention.yaml").read_text(encoding="utf-8")
    figure.write_text(text, encoding="utf-8")
    made = quizgen.make(only="drawn", bank=bank, pdf=False, out=tmp_path / "exam")
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], "1", drawing="see photo.png"))
    adjuster = quizgen.Adjuster(made.folder)
    adjuster.mark("1", "1", 1)

    figure.write_text(text.replace(old, new), encoding="utf-8")
    graded = adjuster.correct("1", bank=bank)
    (mark,) = graded.marks.students[0].marks
    assert graded.decided
    assert (mark.score, bool(mark.pending)) == ((1, False) if stands else (0, True))

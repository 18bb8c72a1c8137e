"""A paper that is added after a correction."""

import base64
import shutil
from pathlib import Path

import pytest
from PIL import Image

import quizgen
from quizgen import Adjuster
from tests.grading.sitting import BANK, hand_in, make
from tests.grading.test_decisions import edited
from tests.render.sample import pages_of


def text_of(pdf):
    """Without spaces, which also part the thousands."""
    return "".join(pages_of(pdf)).replace(" ", "")


@pytest.fixture
def corrected(tmp_path):
    made = make(tmp_path, "conv", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    template = (BANK / "conv.yaml").read_text(encoding="utf-8")
    (tmp_path / "conv.yaml").write_text(template.replace("4 * values", "7 * values"), encoding="utf-8")
    Adjuster(made.folder).correct("1", tmp_path / "conv.yaml")
    return made.folder


def values_on(paper):
    givens = paper.questions[0].givens
    return givens["filters"] * (givens["size"] - givens["kernel"] + 1) ** 2


@pytest.mark.parametrize("answer_sheet", [False, True])
def test_it_gets_the_corrected_key_until_that_is_undone(corrected, answer_sheet):
    (paper,) = quizgen.add_papers(corrected, students=[("0002", "乙")], answer_sheet=answer_sheet).papers
    first, now = (str(size * values_on(paper)) for size in (4, 7))
    for text in (
        (corrected / f"keys/{paper.id}.txt").read_text(encoding="utf-8"),
        text_of(corrected / f"keys/{paper.id}.pdf"),
    ):
        assert (first in text, now in text) == (False, True)
    Adjuster(corrected).undo()
    keys = list(quizgen.export(corrected, "pdf", papers="0002").files)[1]
    text = text_of(keys)
    assert (first in text, now in text) == (True, False)


def test_a_copy_of_its_key_is_not_taken_for_the_students_work(corrected, tmp_path):
    (paper,) = quizgen.add_papers(corrected, students=[("0002", "乙")], pdf=False).papers
    shutil.copy(corrected / f"keys/{paper.id}.txt", tmp_path / "answers")
    graded = quizgen.grade(corrected, tmp_path / "answers")
    assert [one.student.id for one in graded.marks.students] == ["0001"]


def test_feedback_keeps_the_printed_picture_after_a_correction_that_has_another(tmp_path):
    bank = Path(shutil.copytree(BANK, tmp_path / "bank"))
    template = bank / "layers.yaml"
    text = template.read_text(encoding="utf-8").replace("units.", "units. ![The net](net.png)")
    template.write_text(text, encoding="utf-8")
    Image.new("RGB", (8, 8), "red").save(bank / "net.png")
    printed = base64.b64encode((bank / "net.png").read_bytes()).decode()
    made = quizgen.make(only="layers", n=1, bank=bank, pdf=False, seed=1, out=tmp_path / "exam")
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], "0001", one="1"))
    page, adjuster = made.folder / "results" / "feedback" / "0001.html", quizgen.Adjuster(made.folder)
    assert printed in page.read_text(encoding="utf-8")

    Image.new("RGB", (8, 8), "blue").save(bank / "net.png")
    template.write_text(text.replace("(inputs + 1) *", "(inputs + 2) *"), encoding="utf-8")
    adjuster.correct("layers", template)
    assert printed in page.read_text(encoding="utf-8")
    assert adjuster.correct("layers", template).is_repeat


def test_no_paper_is_added_that_a_correction_fails_on(tmp_path):
    made = make(tmp_path, "conv", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    other = 8 - made.papers[0].questions[0].givens["kernel"]
    failing = edited(tmp_path, "conv", ("4 * values", f"16 * values // abs(kernel - {other})"))
    totals = Adjuster(made.folder).correct("conv", failing).marks.totals
    with pytest.raises(quizgen.QuizgenError, match="so none is added"):
        quizgen.add_papers(made.folder, spares=6, pdf=False)
    assert len(list(made.folder.glob("handout/*.txt"))) == 1
    assert quizgen.grade(made.folder).marks.totals == totals

"""Every way of making an exam gives the same refusals and notes."""

import pytest

import quizgen
from quizgen.web.site import Site
from tests.authoring import write_bank
from tests.web.teaching import field, sent, signed_in, words

QUESTION = """
given:
  speed: {between: [30, 90]}
  hours: {between: [2, 9]}
text: A train runs at <<speed>> km/h for <<hours>> hours.
parts:
  far: {kind: integer, ask: How far does it go, answer: speed * hours, solution: It goes <<far>> km.}
"""


@pytest.fixture
def bank(tmp_path):
    hidden, bad = QUESTION.replace("<<hours>>", "some"), QUESTION.replace("A train", r"A $\nosuch$ train")
    return write_bank(tmp_path / "bank", sound=QUESTION, hidden=hidden, bad=bad)


@pytest.fixture
def folder(bank, tmp_path):
    return quizgen.make(bank=bank, only="sound", pdf=False, out=tmp_path / "exam").folder


def test_a_swap_refuses_what_cannot_be_printed(bank, folder, tmp_path):
    with pytest.raises(quizgen.QuizgenError, match=r"bad\.yaml:\d+.*nosuch"):
        quizgen.swap(folder, 1, replacement="bad", bank=bank, pdf=False, out=tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_a_swap_tells_of_a_number_that_students_never_see(bank, folder, tmp_path):
    swapped = quizgen.swap(folder, 1, replacement="hidden", bank=bank, pdf=False, out=tmp_path / "new")
    assert "never see" in " ".join(swapped.notes)


def test_the_browser_tells_of_it_before_and_after_making(client_of, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bank = write_bank(tmp_path / "bank", hidden=QUESTION.replace("<<hours>>", "some"))
    client = signed_in(client_of, Site(state=tmp_path / "state", banks=(str(bank),)))
    preview = sent(client, "/teacher/new", n="1", variants="2")
    made = sent(client, preview.request.path + "/make", exam=field(preview, "exam"))
    assert "never see" in words(preview)
    assert "never see" in words(made)


def test_a_question_swapped_for_itself_comes_back_mended(bank, tmp_path):
    made = quizgen.make(bank=bank, only="hidden,sound", pdf=False, out=tmp_path / "exam")
    number = {question.template: question.number for question in made.papers[0].questions}
    write_bank(bank, hidden=QUESTION.replace("A train", "A bus"))
    for name in ("sound", "hidden"):
        out = tmp_path / name
        swapped = quizgen.swap(made.folder, number[name], replacement=name, bank=bank, pdf=False, out=out)
        assert swapped.notes == []
        assert ("A bus" in swapped.papers[0].questions[number["hidden"] - 1].text) == (name == "hidden")


def test_a_swap_names_the_decisions_that_a_changed_template_leaves_behind(bank, folder, tmp_path):
    quizgen.Adjuster(folder).accept("1", "12345", paper="001")
    write_bank(bank, sound=QUESTION.replace("A train", "A bus"))
    (note,) = quizgen.swap(folder, 1, replacement="sound", bank=bank, pdf=False, out=tmp_path / "new").notes
    assert "do not stand" in note and "12345" in note


def test_a_swap_brings_in_a_template_with_its_diagram(tmp_path):
    folder = quizgen.make(only="batchnorm-matrix", pdf=False, out=tmp_path / "exam").folder
    swapped = quizgen.swap(folder, 1, replacement="diagram-residual-draw", pdf=False, out=tmp_path / "new")
    assert [part.form.kind for part in swapped.papers[0].parts] == ["diagram"]

"""Arguments in the forms that a script would pass them."""

import pytest

import quizgen
from tests.authoring import write_bank
from tests.exam.test_swapping import SQUARE


@pytest.fixture
def make(tmp_path):
    essay = "text: Why?\nparts: {a: {kind: open, rubric: [Says why.], solution: Because.}}\n"
    bank = write_bank(tmp_path / "bank", one=SQUARE, two=SQUARE, essay=essay)
    return lambda out="exam", **options: quizgen.make(bank=bank, pdf=False, out=tmp_path / out, **options)


def test_an_earlier_exam_is_excluded_by_its_path(make):
    earlier = make("earlier", only="one,essay").folder
    assert list(make(exclude=earlier).exam.templates) == ["two"]
    assert list(make("listed", exclude=[earlier, "one"]).exam.templates) == ["two"]


def test_the_number_of_no_paper_gets_a_clear_error(make):
    with pytest.raises(quizgen.QuizgenError, match="99"):
        quizgen.export(make().folder, format="pdf", papers=[99])


def test_a_style_folder_is_named_by_text_and_must_exist(make, tmp_path):
    layout = quizgen.Layout(style=str(tmp_path / "style"))
    with pytest.raises(quizgen.QuizgenError, match="no such style folder"):
        make(layout=layout)
    (tmp_path / "style").mkdir()
    (tmp_path / "style/style.css").write_text("h1 { color: navy }", encoding="utf-8")
    assert (make(layout=layout).folder / "style/style.css").exists()


@pytest.mark.parametrize("n", [None, 2])
def test_a_named_question_that_is_left_out_is_noted(make, n):
    assert any(
        note.endswith("leaves out: essay") for note in make(only="one,essay", auto_only=True, n=n).notes
    )


def test_a_sample_of_the_named_questions_needs_no_note(make):
    assert not make(only="one,two", n=1).notes


def test_a_blueprint_that_is_narrowed_too_far_gets_advice_that_can_be_followed(tmp_path):
    with pytest.raises(
        quizgen.QuizgenError, match=r"other sections have theirs; .* smaller blueprint or none"
    ):
        quizgen.make(blueprint="final", chapters="5,6", pdf=False, out=tmp_path / "exam")

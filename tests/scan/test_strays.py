"""An answer that is written outside its place waits for a person, and an empty row does not."""

from io import BytesIO

import numpy as np
import pikepdf
import pytest

pytest.importorskip("cv2")
pytest.importorskip("mlxtend")

from PIL import Image

import quizgen
from quizgen.files.folder import ExamFolder
from quizgen.grading.submission import Answer
from quizgen.render.press import PangoMissing
from quizgen.scan.fields import ELSEWHERE, NO_BLANK
from quizgen.scan.page import PageReader
from quizgen.scan.sources import Place
from tests.grading.sitting import BANK
from tests.scan import classroom, degrading
from tests.scan.filling import Hand, sheet_pages

pytestmark = pytest.mark.scan

ONLY = "conv,ideas,weights,explain,descent,halves,layers,scaled"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return classroom.make(tmp_path_factory.mktemp("strays"), 1, only=ONLY, n=8, bank=BANK, seed=1)


@pytest.fixture(scope="module")
def blanks(made):
    return sheet_pages(made.folder, made.papers[0])


@pytest.fixture
def rng():
    return np.random.default_rng(5)


def first(made, way):
    pages = enumerate(made.papers[0].sheet)
    return next((number, field) for number, page in pages for field in page.fields if field.way == way)


def read(made, image):
    return PageReader(ExamFolder(made.folder), made.exam).read(
        degrading.as_stored(image), Place("a", None, True)
    )


def not_blank(page):
    return {label: answer.doubt for label, answer in page.answers.items() if answer != Answer("")}


@pytest.mark.parametrize(
    ("way", "x", "down", "text"),
    [
        ("bubbles", 282, 8, "D"),
        ("bubbles", 8, 8, "B"),
        ("bubbles", 528, 8, "✓"),
        ("cells", 282, 11, "42"),
        ("cells", 531, 11, "7"),
        ("grid", 24, 60, "35"),
        ("grid", 232, 113, "35"),
        ("frame", 531, 20, "8"),
    ],
)
def test_writing_beside_an_empty_place_waits_and_is_in_the_crop(made, blanks, rng, way, x, down, text):
    number, field = first(made, way)
    hand = Hand(blanks[number], rng, "tune")
    hand.jot(x, field.boxes[0].y + down, text, 13)
    page, (_, picture) = read(made, degrading.scanned(hand.page, rng, dpi=200))
    assert not_blank(page) == {field.label: ELSEWHERE}
    spanned = max(x, field.boxes[-1].x + field.boxes[-1].width) - min(x, field.boxes[0].x)
    assert Image.open(BytesIO(picture)).width / (0.7 * 64 / 22) > spanned + 9


def test_a_marked_row_keeps_its_answer_and_a_letter_alone_is_pending(made, blanks, rng, tmp_path):
    number, field = first(made, "bubbles")
    hand = Hand(blanks[number], rng, "tune", style="fill")
    hand.jot(8, field.boxes[0].y + 8, "A", 13)
    degrading.photographed(hand.page, rng).save(tmp_path / "photo.jpg")
    (one,) = quizgen.grade(made.folder, tmp_path / "photo.jpg").marks.students
    (mark,) = (mark for mark in one.marks if mark.part.label == field.label)
    assert mark.verdict == "pending" and mark.picture
    hand.mark(field.boxes[0], 0)
    assert not_blank(read(made, degrading.scanned(hand.page, rng, dpi=200))[0]) == {field.label: None}


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_print_dust_and_the_other_side_are_not_writing(tmp_path, rng, lang):
    made = classroom.make(tmp_path, 1, only=ONLY, n=8, bank=BANK, seed=1, lang=lang)
    blanks = sheet_pages(made.folder, made.papers[0])
    for blank, back in zip(blanks, reversed(blanks), strict=True):
        thin = degrading.showing_through(blank, back, rng)
        assert ELSEWHERE not in not_blank(read(made, degrading.photographed(thin, rng))[0]).values()
        assert not not_blank(read(made, degrading.scanned(blank, rng, dpi=150, bilevel=True, skew=3))[0])


def test_writing_under_the_last_row_may_answer_any_empty_one(tmp_path, rng):
    made = classroom.make(tmp_path, 1, only="conv,ideas", n=2, bank=BANK, seed=1)
    (layout,), (blank,) = made.papers[0].sheet, sheet_pages(made.folder, made.papers[0])
    hand = Hand(blank, rng, "tune")
    hand.jot(200, 600, "1B", 14)
    page, _ = read(made, degrading.scanned(hand.page, rng, dpi=200))
    assert not_blank(page) == {field.label: ELSEWHERE for field in layout.fields}


@pytest.mark.parametrize(("way", "down", "text"), [("bubbles", 8, "B"), ("cells", 11, "7")])
def test_writing_over_the_parts_number_waits(made, blanks, rng, way, down, text):
    number, field = first(made, way)
    hand = Hand(blanks[number], rng, "tune")
    hand.jot(31, field.boxes[0].y + down, text, 11)
    assert not_blank(read(made, degrading.scanned(hand.page, rng, dpi=200))[0]) == {field.label: ELSEWHERE}


@pytest.mark.parametrize(("students", "x", "y"), [(1, 340, 10), (1, 470, 80), (0, 340, 10), (0, 20, 120)])
def test_writing_in_the_heading_may_answer_any_empty_row(tmp_path, rng, students, x, y):
    made = classroom.make(tmp_path, students, only="conv,ideas", n=2, bank=BANK, seed=1)
    (layout,), (blank,) = made.papers[0].sheet, sheet_pages(made.folder, made.papers[0])
    hand = Hand(blank, rng, "tune")
    hand.jot(x, y, "1B", 13)
    page, _ = read(made, degrading.scanned(hand.page, rng, dpi=200))
    assert not_blank(page) == {field.label: ELSEWHERE for field in layout.fields}


@pytest.mark.parametrize(
    ("lang", "title", "name"),
    [
        ("en", "A very long title, (with) jagged g_y|p Ž signs " * 3, "Ångström-Jørgensen y Quijano " * 3),
        ("zh", "《深度学习》（二〇二七年）——期末考试：一、二卷", "一丁·卜二"),
    ],
    ids=["en", "zh"],
)
def test_a_headings_own_wording_is_not_writing(tmp_path, rng, lang, title, name):
    (roster := tmp_path / "roster.csv").write_text(f"student,name\n1,{name}\n", encoding="utf-8")
    options = {"title": title, "date": "2027-01-11", "lang": lang, "roster": roster, "spares": 1}
    made = classroom.make(tmp_path, only=ONLY, n=8, bank=BANK, seed=1, **options)
    for blank in (page for paper in made.papers for page in sheet_pages(made.folder, paper)):
        assert not not_blank(read(made, degrading.scanned(blank, rng, dpi=150, bilevel=True, skew=3))[0])
        assert ELSEWHERE not in not_blank(read(made, degrading.photographed(blank, rng))[0]).values()


@pytest.fixture
def short(tmp_path):
    made = classroom.make(tmp_path, 1, only="conv,ideas", n=2, bank=BANK, seed=1, title="Final examination")
    return made, sheet_pages(made.folder, made.papers[0])[0]


def everywhere(made, doubt):
    return {field.label: doubt for field in made.papers[0].sheet[0].fields}


@pytest.mark.parametrize(
    ("x", "y"),
    [(178, 12), (100, 33), (70, 49), (120, 74), (150, 97), (90, 111), (330, 163), (268, 720)],
    ids=["title", "exam", "paper", "student", "advice", "more advice", "column", "page number"],
)
@pytest.mark.parametrize("degrade", [degrading.scanned, degrading.photographed])
def test_writing_on_top_of_print_waits(short, rng, degrade, x, y):
    made, blank = short
    hand = Hand(blank, rng, "tune")
    hand.jot(x, y, "1B", 11)
    assert not_blank(read(made, degrade(hand.page, rng))[0]) == everywhere(made, ELSEWHERE)


def test_a_name_and_an_id_are_not_answers_but_a_note_under_them_may_be(tmp_path, rng):
    made = classroom.make(
        tmp_path, only="conv,ideas", n=2, bank=BANK, seed=1, layout=quizgen.Layout("letter")
    )
    hand = Hand(sheet_pages(made.folder, made.papers[0])[0], rng, "tune")
    hand.jot(160, 80, "TABCD", 22)
    hand.sign(made.papers[0].sheet[0].student, "20270001")
    assert not not_blank(read(made, degrading.photographed(hand.page, rng))[0])
    hand.jot(400, 217, "1B", 11)
    assert not_blank(read(made, degrading.photographed(hand.page, rng))[0]) == everywhere(made, ELSEWHERE)


@pytest.mark.parametrize("instead", ["nothing", "damaged", "the key"])
def test_without_its_stored_blank_a_sheet_is_read_the_same(short, rng, instead):
    made, blank = short
    (stored,) = made.folder.glob(".blanks/*.pdf")
    stored.unlink()
    if instead != "nothing":
        stored.write_bytes(
            b"%PDF" if instead == "damaged" else (made.folder / "keys" / stored.name).read_bytes()
        )
    assert not not_blank(read(made, degrading.scanned(blank, rng, dpi=200))[0])
    hand = Hand(blank, rng, "tune")
    hand.jot(100, 33, "1B", 11)
    assert not_blank(read(made, degrading.scanned(hand.page, rng, dpi=200))[0]) == everywhere(made, ELSEWHERE)


def test_a_handout_that_was_written_on_and_saved_in_place_is_not_its_own_blank(short, rng):
    made, _ = short
    (handout,) = made.folder.glob("handout/*.pdf")
    with pikepdf.open(handout, allow_overwriting_input=True) as pdf:
        pdf.pages[-1].contents_add(b"q\n", prepend=True)
        pdf.pages[-1].contents_add(b"Q 0 G 1.2 w 130 760 m 135 750 l 140 760 l 135 750 m 135 744 l S\n")
        pdf.save()
    (written_on,) = sheet_pages(made.folder, made.papers[0])
    assert not_blank(read(made, degrading.scanned(written_on, rng, dpi=200))[0]) == everywhere(
        made, ELSEWHERE
    )


def test_with_no_stored_blank_and_no_way_to_print_nothing_is_taken_for_blank(short, rng, monkeypatch):
    def fail(*_):
        raise PangoMissing("no Pango")

    made, blank = short
    monkeypatch.setattr("quizgen.render.pdf.to_pdf", fail)
    assert not not_blank(read(made, degrading.scanned(blank, rng, dpi=200))[0])
    next(made.folder.glob(".blanks/*.pdf")).unlink()
    assert not_blank(read(made, degrading.scanned(blank, rng, dpi=200))[0]) == everywhere(made, NO_BLANK)

import re
import shutil

import pikepdf
import pypdfium2
import pytest

import quizgen
from quizgen.files.exports.formats import pdf
from quizgen.files.folder import ExamFolder
from quizgen.render.layout import Layout
from quizgen.render.pages import markers_key_html
from quizgen.render.pdf import to_pdf
from tests.grading.sitting import BANK, make


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed")
    (folder / "roster.csv").write_text("student,name\n007,王芳\n008,Li\n009,Wu\n", encoding="utf-8")
    return quizgen.make(only="conv", bank=BANK, roster=folder / "roster.csv", seed=1, out=folder / "exam")


@pytest.fixture
def folder(printed, tmp_path):
    return shutil.copytree(printed.folder, tmp_path / "exam")


def pages_of(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path.read_bytes())]


def bookmarks_of(path):
    with pikepdf.open(path) as book, book.open_outline() as outline:
        return [(item.title, pikepdf.Page(item.destination[0]).index) for item in outline.root]


def font_files(path):
    with pikepdf.open(path) as book:
        fonts = (
            item for item in book.objects if isinstance(item, pikepdf.Dictionary) and "/FontName" in item
        )
        return {(font.get("/FontFile2") or font.FontFile3).objgen for font in fonts}


def test_each_paper_starts_a_sheet_with_a_bookmark_and_fonts_are_stored_once(printed, folder):
    papers, keys, markers_key = quizgen.export(folder, "pdf").files
    ids = [paper.id for paper in printed.papers]
    handouts = [pages_of(folder / "handout" / f"{name}.pdf") for name in ids]
    assert [len(pages) for pages in handouts] == [1, 1, 1]
    assert pages_of(papers) == [text for (page,) in handouts for text in (page, "")]
    assert bookmarks_of(papers) == [
        (f"{ids[0]} 007 王芳", 0),
        (f"{ids[1]} 008 Li", 2),
        (f"{ids[2]} 009 Wu", 4),
    ]
    assert len(font_files(papers)) == len(font_files(folder / "handout" / f"{ids[0]}.pdf"))
    assert [title for title, _ in bookmarks_of(keys)] == [title for title, _ in bookmarks_of(papers)]
    assert "Worked solutions" in "".join(pages_of(keys))
    assert all(name in "".join(pages_of(markers_key)) for name in ids)


def test_one_students_large_print_is_printed_anew_under_its_own_name(printed, folder):
    papers, *_ = quizgen.export(folder, "pdf", papers="008", form="large", size="letter").files
    assert papers.name == f"papers-letter-large-{printed.papers[1].id}.pdf"
    assert len(bookmarks_of(papers)) == 1
    assert {page.get_size() for page in pypdfium2.PdfDocument(papers.read_bytes())} == {(612, 792)}


@pytest.mark.parametrize(
    ("names", "numbers"),
    [("1-3", [1, 2, 3]), ("012–013,2", [2, 12, 13]), ("1-10", range(1, 11)), ("13", [13])],
)
def test_a_range_names_each_paper_in_it(tmp_path, names, numbers):
    made = make(tmp_path, "layers", variants=13)
    named = pdf.papers_named(ExamFolder(made.folder), made.exam, names.split(","))
    assert [int(paper.id[-3:]) for paper in named] == list(numbers)


@pytest.mark.parametrize(
    ("name", "students"),
    [("01-03", ["01-03"]), ("1-03", ["01-03"]), ("02－15", ["02-15"]), ("1-2", ["01-03", "02-15"])],
)
def test_an_id_with_a_dash_is_no_range_however_it_is_spelt(tmp_path, name, students):
    (tmp_path / "roster.csv").write_text("student,name\n01-03,A\n02-15,B\n12,C\n", encoding="utf-8")
    made = make(tmp_path, "layers", roster=tmp_path / "roster.csv")
    named = pdf.papers_named(ExamFolder(made.folder), made.exam, [name])
    assert [paper.student.id for paper in named] == students


@pytest.mark.parametrize("name", ["1-4", "3-1", "0-2"])
def test_a_range_that_the_exam_lacks_is_refused(folder, name):
    with pytest.raises(quizgen.QuizgenError, match="run from 1 to 3"):
        quizgen.export(folder, "pdf", papers=name)


def test_keys_show_a_correction_and_go_beside_the_named_file(printed, folder, tmp_path):
    fixed = tmp_path / "conv.yaml"
    text = (BANK / "conv.yaml").read_text("utf-8").replace("answer: 4 * values", "answer: 4321 + 0 * values")
    fixed.write_text(text.replace("  in-bits: {memory: 32 * values}\n", ""), "utf-8")
    quizgen.Adjuster(folder).correct("1", fixed)
    files = list(quizgen.export(folder, "pdf", out=tmp_path / "shop.pdf").files)
    assert [path.name for path in files] == ["shop.pdf", "shop-keys.pdf", "shop-markers-key.pdf"]
    assert ["4321" in "".join(pages_of(path)) for path in files] == [False, True, True]


def test_an_exam_without_pdfs_is_printed_and_a_long_markers_key_loses_no_row(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "_ANSWERS_AT_ONCE", 6)
    made = make(tmp_path, "conv,layers", students=3)
    papers, _, markers_key = quizgen.export(made.folder, "pdf").files
    assert len(bookmarks_of(papers)) == 3
    assert len(bookmarks_of(markers_key)) == 3
    text = "".join(pages_of(markers_key))
    assert [text.count(paper.id) for paper in made.papers] == [2, 2, 2]
    numbers = [re.findall(r"Page (\d+) of (\d+)", page) for page in pages_of(markers_key)]
    assert numbers == [[(str(number), "6")] for number in range(1, 7)]


def test_each_page_of_the_markers_key_names_its_question(tmp_path):
    made = make(tmp_path, "layers", students=150)
    printed = tmp_path / "key.pdf"
    printed.write_bytes(to_pdf(markers_key_html(made.exam, Layout())))
    assert len(pages := pages_of(printed)) > 1
    assert all(re.search(r"1\. .*layers", page) for page in pages)


def test_a_damaged_paper_is_named_and_nothing_is_written(printed, folder):
    damaged = folder / "keys" / f"{printed.papers[2].id}.pdf"
    damaged.write_bytes(damaged.read_bytes()[:5000])
    with pytest.raises(quizgen.QuizgenError, match=f"{damaged.name} is damaged"):
        quizgen.export(folder, "pdf")
    assert not (folder / "exports").exists()

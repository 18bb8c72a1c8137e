"""The questions' pages of a paper whose answers go on a sheet, and the sheet's own wording."""

import re
from dataclasses import replace

import pypdfium2
import pytest

from quizgen.answers import Form, Key
from quizgen.exam.sheet import Code
from quizgen.render import pages, pdf
from quizgen.render.layout import Layout
from quizgen.render.sheet.document import sheet_html
from quizgen.render.sheet.drawings import qr_code
from tests.render import sample
from tests.render.sample import pages_of, part

CODE = qr_code(Code("K7Q2", 0))


def printed(exam, code=CODE, layout=Layout()):  # noqa: B008
    return pdf.to_pdf(pages.paper_html(exam, exam.papers[0], layout, code), layout)


def shapes_in(document):
    sheets = pypdfium2.PdfDocument(document)
    return sum(len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1))) for page in sheets)


@pytest.mark.parametrize("kind", ["integer", "shape", "matrix", "expression", "text", "open", "diagram"])
def test_a_part_draws_no_box_line_or_frame(kind):
    one, two = (sample.exam_of([(0, "", [part(kind, "?", "1")] * count)]) for count in (1, 2))
    assert shapes_in(printed(two)) == shapes_in(printed(one))
    assert shapes_in(printed(two, code="")) > shapes_in(printed(one, code=""))


@pytest.mark.parametrize(
    ("language", "reminder", "notes"),
    [
        (
            "en",
            "These pages are not marked",
            [
                "all that apply → Answer sheet 3",
                "true or false → Answer sheet 4a",
                "in bytes, exact → Answer sheet 5c",
                "a matrix, 3 decimals → Answer sheet 6b",
                "Write in frame 7b of the answer sheet",
                "Draw in frame 8 of the answer sheet",
            ],
        ),
        (
            "zh",
            "请在答题卡上作答",
            [
                "不定项选择 → 答题卡 3",
                "判断对错 → 答题卡 4a",
                "单位 字节，精确值 → 答题卡 5c",
                "矩阵，保留 3 位小数 → 答题卡 6b",
                "请在答题卡的 7b 号框内作答",
                "请在答题卡的 8 号框内作图",
            ],
        ),
    ],
)
def test_it_says_where_and_in_what_form_to_answer_on_fewer_pages(language, reminder, notes):
    exam = sample.exam(language)
    sheets = pages_of(printed(exam))
    assert all(reminder in text for text in sheets)
    text = "".join(sheets).replace(" ", "")
    assert [note for note in notes if note.replace(" ", "") not in text] == []
    assert "☐" not in text
    assert 'class="pick"' not in pages.paper_html(exam, exam.papers[0], Layout(), CODE)
    assert len(sheets) < len(pages_of(printed(exam, code="")))


def test_it_tells_a_vector_from_a_matrix_and_nothing_more_of_the_key():
    def html(key):
        asked = replace(part("matrix", "?", ""), form=Form("matrix", 2), keys=(Key(key),))
        exam = sample.exam_of([(0, "", [asked])])
        return pages.paper_html(exam, exam.papers[0], Layout(), CODE)

    assert html([[1, 2, 3]]) == html([[1], [2]]) != html([1, 2]) == html([3, 4, 5])
    assert "a vector, 2 decimals" in html([1, 2])


def test_only_working_gets_room_and_little_of_it():
    def room(kind, lines, form="standard"):
        exam = sample.exam_of([(0, "", [part(kind, "?", "1", lines=lines)])])
        html = pages.paper_html(exam, exam.papers[0], Layout(form=form), CODE)
        return sum(map(int, re.findall(r"height:(\d+)pt", html)))

    assert [room("number", lines) for lines in (0, 1, 4, 30)] == [0, 22, 44, 66]
    assert room("diagram", 20) == room("open", 20) == room("number", 4, "compact") == 0


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("en", "A long vector goes on in the next row."), ("zh", "向量一行写不下时转下一行。")],
)
def test_the_matrix_hint_breaks_between_its_sentences(language, sentence):
    exam = sample.exam_of([(0, "", [replace(part("matrix", "?", ""), keys=(Key([1, 2]),))])], language)
    (page,) = pypdfium2.PdfDocument(pdf.to_pdf(sheet_html(exam, exam.papers[0], Layout())))
    assert any(line.startswith(sentence) for line in page.get_textpage().get_text_range().splitlines())

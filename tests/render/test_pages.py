import re
from dataclasses import replace
from itertools import pairwise

import pypdfium2
import pytest
from PIL import Image

from quizgen.answers import Key
from quizgen.diagrams.scene import Box, Scene
from quizgen.errors import QuizgenError
from quizgen.exam.model import Option, Slip, Student
from quizgen.exam.sheet import Code
from quizgen.render import pages, pdf, printing
from quizgen.render.layout import Layout
from quizgen.render.pages.extent import option_columns
from quizgen.render.pages.front import numeral
from quizgen.render.sheet.drawings import qr_code
from tests.render import sample
from tests.render.sample import pages_of, part


def paper(exam, layout=Layout()):  # noqa: B008
    return pages.paper_html(exam, exam.papers[0], layout)


@pytest.mark.parametrize(
    ("language", "words", "footer"),
    [("en", "II. Calculations", "Page {} of {}"), ("zh", "二、计算题", "第 {} 页，共 {} 页")],
)
def test_a_paper_and_its_key(language, words, footer):
    exam = sample.exam(language, student=Student("00731", "王芳"))
    ((name, handout, key),) = printing.print_papers(exam, exam.papers, Layout())
    sheets = pages_of(handout)
    assert name == "K7Q2-001"
    assert len(handout) < 500_000
    assert words in " ".join(sheets)
    for number, text in enumerate(sheets, start=1):
        assert all(part in text for part in (footer.format(number, len(sheets)), name, "00731", "王芳"))
    assert "61504" not in " ".join(sheets)
    answers, solutions = re.split("Worked solutions|详细解答", " ".join(pages_of(key)))
    assert "61504" in answers
    assert "1200" not in answers
    assert "1200" in solutions


def test_a_paper_does_not_depend_on_its_answers_or_the_seed():
    def blanked(one):
        options = tuple(replace(option, why="") for option in one.options)
        return replace(one, keys=(), shown="", solution="", slips=(), rubric=(), options=options)

    written = [(section, text, list(map(blanked, parts))) for section, text, parts in sample.questions("en")]
    assert paper(replace(sample.exam_of(written), seed="")) == paper(sample.exam())


@pytest.mark.parametrize("layout", [Layout(), Layout("letter", "large"), Layout(form="compact")])
def test_no_question_is_torn_from_its_answer_space(layout):
    written = [
        (
            n // 5,
            f"Intro{n}. " + "Words fill the line. " * n,
            [part("integer", f"Ask{n}{c}.", "1", lines=n % 7) for c in "abc"],
        )
        for n in range(1, 13)
    ]
    document = pdf.to_pdf(paper(sample.exam_of(written), layout), layout)
    sheets = pages_of(document)
    assert len(sheets) > 2
    for text in sheets:
        asked = re.findall(r"Ask(\d+[abc])", text)
        assert sorted(asked) == sorted(re.findall(r"\b\d+[abc]\b", text))
        assert all(f"{number}a" in asked for number in re.findall(r"Intro(\d+)", text))
        assert "Calculations" not in text or "Intro5" in text
    for page in list(pypdfium2.PdfDocument(document))[1:-1]:
        assert "Ask" in page.get_textpage().get_text_bounded(top=page.get_height() * 0.6), "half empty"


@pytest.mark.parametrize("layout", [Layout(), Layout("letter", "large")])
def test_a_final_has_one_page_of_answers(layout):
    long = r"$\frac{1}{N} \sum_i (x_i - \mu) \cdot \sigma(w x + b) \cdot (1 - \sigma(w x + b)) \cdot x$"
    shown = ["B", "0.125", sample.MATRIX, "590080", long, "128 KiB", "C", "7", "True"]
    written = [(0, "", [part("text", "", shown[(2 * n + i) % 9]) for i in range(2)]) for n in range(45)]
    exam = sample.exam_of(written)
    html = pages.key_html(exam, exam.papers[0], layout).partition('<div class="question">')[0]
    first, second = pages_of(pdf.to_pdf(html, layout))
    assert "45b" in first
    assert second.startswith("Worked solutions")


def lines_of(document):
    pages = pypdfium2.PdfDocument(document)
    return [line.strip() for page in pages for line in page.get_textpage().get_text_range().splitlines()]


def test_a_short_quizs_solutions_follow_its_answers_on_the_same_page():
    exam = sample.exam_of([(0, "Asked.", [part("integer", "", "1", "Solved.")])] * 3)
    (only,) = pages_of(pdf.to_pdf(pages.key_html(exam, exam.papers[0], Layout())))
    assert only.count("Solved.") == 3


@pytest.mark.parametrize(("text", "why"), [("7", ""), ("Long words. " * 9, ""), ("7", "Because.")])
def test_only_the_key_circles_the_right_options(text, why):
    options = tuple(Option(number, text, why) for number in range(4))
    exam = sample.exam_of([(0, "", [part("multi", "?", "BD", options=options)])])
    assert re.findall(r'class="right">(.)', pages.key_html(exam, exam.papers[0], Layout())) == ["B", "D"]
    assert 'class="right"' not in paper(exam)


@pytest.mark.parametrize("count", [1, 2])
def test_the_key_keeps_a_question_with_its_options(count):
    def choice(name):
        options = tuple(Option(letter, f"Option{name}") for letter in "wxyz")
        return part("choice", f"Start{name}\n\n" + "Given.\n\n" * 6 + "Which?", "A", options=options)

    exam = sample.exam_of([(0, "", [choice(f"{n}{c}") for c in "ab"[:count]]) for n in range(9)])
    sheets = pages_of(pdf.to_pdf(pages.key_html(exam, exam.papers[0], Layout())))
    assert len(sheets) > 2
    for text in sheets:
        assert set(re.findall(r"Start(\w+)", text)) == set(re.findall(r"Option(\d[ab])", text))


@pytest.mark.parametrize("form", ["standard", "large"])
@pytest.mark.parametrize("name", ["阿依古丽·买买提艾力", "Maria Fernanda de la Cruz"])
def test_a_long_name_is_whole_in_the_footer(name, form):
    layout = Layout(form=form)
    exam = sample.exam_of([(0, "", [part("integer", "?", "1")])], "zh", student=Student("2023010003", name))
    html = pages.paper_html(exam, exam.papers[0], layout, qr_code(Code("K7Q2", 0)))
    page = pypdfium2.PdfDocument(pdf.to_pdf(html, layout))[0]
    footer = page.get_textpage().get_text_bounded(top=60, right=280)
    assert name in [line.strip() for line in footer.splitlines()]


def test_a_display_breaks_between_its_definitions():
    latex = r", \quad ".join(f"h = {n}1 + {n}2 + {n}3" for n in range(1, 10))
    lines = lines_of(pdf.to_pdf(paper(sample.exam_of([(0, f"$${latex}$$", [part("integer", "", "1")])]))))
    set_out = [line.replace(" ", "").replace("\u200b", "") for line in lines if "+" in line]
    assert len(set_out) > 1
    assert all(re.fullmatch(r"(h=\d+\+\d+\+\d+,?)+", line) for line in set_out)


def test_nothing_runs_off_the_page():
    row = " & ".join(["-123.456"] * 14)
    text = rf"$$\begin{{bmatrix}}{row}\end{{bmatrix}}$$ and ${' + '.join(['12345'] * 40)}$ `{'x' * 150}`"
    layout = Layout(form="large")
    for page in pypdfium2.PdfDocument(
        pdf.to_pdf(paper(sample.exam_of([(0, text, [part("integer", "", "1")])]), layout), layout)
    ):
        text = page.get_textpage()
        assert max(text.get_charbox(index)[2] for index in range(text.count_chars())) < page.get_width() - 50


def test_only_the_rules_that_apply_are_printed():
    counts, everything = paper(sample.exam_of([(0, "", [part("integer", "?", "1")])])), paper(sample.exam())
    for words in ("radians", "more decimals", "earlier wrong answer", "matrix", "all that apply"):
        assert words in everything
        assert words not in counts


def test_a_matrix_has_the_same_space_whatever_its_shape():
    def space(key):
        return paper(sample.exam_of([(0, "", [replace(part("matrix", "?", ""), keys=(Key(key),))])]))

    assert space([[1, 2, 3]]) == space([[1], [2], [3]]) == space([[1, 2], [3, 4]])
    assert space([1, 2]) == space([1, 2, 3, 4])


def test_a_solutions_figure_is_only_in_the_key():
    exam = sample.exam_of([(0, "![](figure:0)", [part("integer", "?", "1", "![](figure:1)")])])
    scenes = tuple(Scene(width, 80, (Box((50, 40), (width / 2, 60)),)) for width in (110, 220))
    drawn = replace(exam.papers[0], questions=(replace(exam.papers[0].questions[0], figures=scenes),))
    assert re.findall(r"width:(\d+)", pages.paper_html(exam, drawn, Layout())) == ["10"]
    assert re.findall(r"width:(\d+)", pages.key_html(exam, drawn, Layout())) == ["10", "20"]


def test_options_take_as_many_columns_as_fit():
    texts = ("$0.25$", "It halves each side.", "池化层把每条边缩小一半，并且没有任何可学习的参数。")
    assert [option_columns(["1", text], Layout().measure) for text in texts] == [4, 2, 1]


@pytest.mark.parametrize(("count", "length"), [(3, 9), (4, 5), (4, 13), (5, 3), (5, 8), (5, 13)])
def test_options_side_by_side_do_not_run_into_each_other(count, length):
    options = tuple(Option(number, "多" * length) for number in range(count))
    exam = sample.exam_of([(0, "", [part("choice", "选择", "A", options=options)])], "zh")
    text = pypdfium2.PdfDocument(pdf.to_pdf(paper(exam)))[0].get_textpage()
    found = [text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1) == "多"]
    boxes = sorted((round(bottom), left, right) for left, bottom, right, _ in found)
    assert len(boxes) >= count * length
    assert all(one[0] != other[0] or one[2] <= other[1] for one, other in pairwise(boxes))


def test_numerals():
    assert [numeral(n, "zh") for n in (1, 10, 12, 20, 21)] == ["一", "十", "十二", "二十", "二十一"]
    assert [numeral(n, "en") for n in (4, 9, 14)] == ["IV", "IX", "XIV"]


def test_a_second_key_is_printed():
    exam = sample.exam_of([(0, "", [replace(part("integer", "?", "891"), keys=(Key(891), Key(890)))])])
    assert "890" in pages.key_html(exam, exam.papers[0], Layout())


def test_names_stay_text():
    name = '</style><b>"}\\'
    html = paper(sample.exam(student=Student("1", name)))
    assert html.count("</style>") == 1
    assert pages_of(pdf.to_pdf(html))[-1].count(name) == 1


def test_the_markers_key_and_the_preview_cover_every_paper():
    exam = sample.exam(papers=3)
    assert pages.markers_key_html(exam, Layout()).count("<td>61504</td>") == 3
    assert pages.preview_html(exam, Layout()).count("Left out the biases") == 3


def test_a_teachers_style(tmp_path):
    (tmp_path / "header.html").write_bytes("<h1>某某大学 {{ title }}：{{ name }}</h1>".encode("gbk"))
    (tmp_path / "style.css").write_text('.end::after { content: " 祝顺利" }', encoding="utf-8-sig")
    layout = Layout("letter", style=tmp_path)
    document = pdf.to_pdf(paper(sample.exam(student=Student("1", "<i>")), layout), layout)
    assert "某某大学 Final Examination：<i>" in pages_of(document)[0]
    assert "祝顺利" in pages_of(document)[-1].replace(" ", "")
    assert pypdfium2.PdfDocument(document)[0].get_size() == (612, 792)


def test_a_large_deep_logo_is_scaled_down_and_keeps_its_grey(tmp_path):
    Image.new("I;16", (2000, 2000), 0x8080).save(tmp_path / "Logo.PNG")
    layout = Layout(style=tmp_path)
    page = pypdfium2.PdfDocument(pdf.to_pdf(paper(sample.exam(), layout), layout))[0]
    (logo,) = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    picture = logo.get_bitmap().to_pil().convert("L")
    assert (picture.size, picture.getpixel((9, 9))) == ((300, 300), 128)


def test_a_broken_logo_is_named(tmp_path):
    (tmp_path / "logo.jpg").write_bytes(b"not a picture")
    with pytest.raises(QuizgenError, match=r"logo\.jpg"):
        paper(sample.exam(), Layout(style=tmp_path))


@pytest.mark.parametrize("header", ["{{ exam.seed }}", "{{ title.__class__.__mro__ }}", "{% if %}"])
def test_a_bad_header_is_named(tmp_path, header):
    (tmp_path / "header.html").write_text(header, encoding="utf-8")
    with pytest.raises(QuizgenError, match=r"header\.html"):
        paper(sample.exam(), Layout(style=tmp_path))


def test_the_markers_key_sets_short_answers_abreast():
    exam = sample.exam_of([(0, "", [part("integer", "?", "891")])])
    exam = replace(exam, papers=tuple(replace(exam.papers[0], id=f"K7Q2-00{n}") for n in range(1, 8)))
    rows = pages.markers_key_html(exam, Layout()).split("<tr>")[2:]
    assert [row.count("K7Q2-00") for row in rows] == [3, 3, 1]


def test_a_key_does_not_part_a_questions_opening_line_from_what_it_asks():
    tall = "$$" + r"\begin{bmatrix}" + r"\\".join("123456789" * 2) + r"\end{bmatrix}$$"
    written = [(2, f"Opening {n}.", [part("open", f"Asking {n}.", "", tall)]) for n in range(5)]
    exam = sample.exam_of(written)
    for page in pages_of(pdf.to_pdf(pages.key_html(exam, exam.papers[0], Layout()))):
        assert re.findall(r"Opening (\d)", page) == re.findall(r"Asking (\d)", page)


@pytest.mark.parametrize(("chosen", "known"), [({"size": "A3"}, "a4, letter"), ({"form": "big"}, "large")])
def test_an_unknown_size_or_form_is_refused_before_an_exam_stores_it(chosen, known):
    with pytest.raises(QuizgenError, match=known):
        Layout(**chosen)


@pytest.mark.parametrize(("language", "joint"), [("en", "point. OR Left"), ("zh", "分。 或 漏掉")])
def test_mistakes_that_give_one_value_share_a_line(language, joint):
    slips = tuple(Slip("no-bias", Key(value), value) for value in ("K", "k", "K"))
    exam = sample.exam_of([(0, "", [part("text", "Which?", "x", slips=slips)])], language)
    lines = re.findall('<p class="slip">(.*?)</p>', pages.key_html(exam, exam.papers[0], Layout()), re.S)
    assert [line[0] for line in lines] == ["K", "k"]
    assert [joint in re.sub("<.*?>", "", line) for line in lines] == [True, False]


def frames_of(document):
    """The height of the tallest thing drawn on each page."""
    paths = (page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]) for page in pypdfium2.PdfDocument(document))
    return [max((one.get_bounds()[3] - one.get_bounds()[1] for one in drawn), default=0) for drawn in paths]


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("size", ["a4", "letter"])
def test_a_tall_first_drawing_takes_the_rest_of_the_first_page(size, count):
    layout, drawing = (
        Layout(size),
        (0, "Words fill the line. " * 12, [part("diagram", "Draw.", "", lines=30)]),
    )
    document = pdf.to_pdf(paper(sample.exam_of([drawing] * count), layout), layout)
    assert ["Draw." in text for text in pages_of(document)] == [True] * count
    first, *later = frames_of(document)
    assert first > 0.4 * layout.height
    assert all(height > 0.59 * layout.height for height in later)


def test_a_first_drawing_with_too_little_room_left_goes_overleaf_whole():
    exam = sample.exam_of([(0, "Words fill the line. " * 40, [part("diagram", "Draw.", "", lines=30)])])
    assert frames_of(pdf.to_pdf(paper(exam), Layout()))[1] > 0.59 * Layout().height


@pytest.mark.parametrize(
    ("language", "head"), [("en", r"Question (\d+), continued"), ("zh", r"第 (\d+) 题（续）")]
)
def test_a_page_of_a_key_that_starts_within_a_question_names_it(language, head):
    def question(n):
        steps = "\n\n".join([f"Step{n}."] * (n % 4 + 1))
        slips = (Slip("no-bias", Key(1200), "1200"),)
        return 0, f"Intro{n}.", [part("integer", f"Ask{n}.", "1", steps, slips=slips)] * (n % 3 + 1)

    exam = sample.exam_of(list(map(question, range(1, 25))), language)
    solutions = pages_of(pdf.to_pdf(pages.key_html(exam, exam.papers[0], Layout()), Layout()))[1:]
    firsts = [re.search(r"(Intro|Ask|Step|120)(\d+)", text).groups() for text in solutions]
    assert {"Intro", "Ask"} <= {word for word, _ in firsts} <= {"Intro", "Ask", "Step"}
    assert [re.findall(head, text) for text in solutions] == [[n] * (word != "Intro") for word, n in firsts]


def test_a_page_of_a_paper_that_starts_within_a_question_names_it():
    questions = [(0, f"Intro{n}.", [part("integer", f"Ask{n}.", "1")] * (n % 4 + 1)) for n in range(1, 25)]
    texts = pages_of(pdf.to_pdf(paper(sample.exam_of(questions)), Layout()))
    firsts = [re.search(r"(Intro|Ask)(\d+)", text).groups() for text in texts]
    assert {word for word, _ in firsts[1:]} == {"Intro", "Ask"}
    heads = [re.findall(r"Question (\d+), continued", text) for text in texts]
    assert heads == [[n] * (word == "Ask") for word, n in firsts]


def test_the_mistakes_of_a_choice_are_in_the_order_of_their_letters():
    options, slips = (Option(n, str(n)) for n in range(4)), (Slip("no-bias", Key(x), x) for x in "DAB")
    exam = sample.exam_of([(0, "", [part("choice", "?", "C", options=tuple(options), slips=tuple(slips))])])
    assert re.findall('"slip">(.)', pages.key_html(exam, exam.papers[0], Layout())) == ["A", "B", "D"]


def test_a_later_frame_is_never_cut_in_two():
    layout, short = Layout("letter", "large"), (0, "Short.", [part("integer", "How many?", "1")])
    long = 0, "Words fill the line. " * 42, [part("diagram", "Draw.", "", lines=12)]
    frames = frames_of(pdf.to_pdf(paper(sample.exam_of([short, long]), layout), layout))
    assert [height for height in frames if height > 150] == [pytest.approx(12 * 30, abs=6)]


def test_a_later_frame_needs_no_more_room_than_it_takes():
    short = 0, "x", [part("integer", "How many?", "1", lines=2)]
    drawing = 0, "Words fill the line. " * 36, [part("diagram", "Draw.", "", lines=9)]
    first, *_ = frames_of(pdf.to_pdf(paper(sample.exam_of([short, drawing, drawing])), Layout()))
    assert first == pytest.approx(9 * 22, abs=6)


@pytest.mark.parametrize("text", ["", "Words fill the line. " * 300])
def test_a_key_names_a_question_whose_very_first_block_runs_overleaf(text):
    parts = [part("integer", "Ask.", "1", "Step.\n\n" * (1 if text else 90))] * 2
    exam = sample.exam_of([(0, "", [part("integer", "Ask.", "1")]), (0, text, parts)])
    _, *later = pages_of(pdf.to_pdf(pages.key_html(exam, exam.papers[0], Layout()), Layout()))
    assert later and all("Question 2, continued" in page for page in later)

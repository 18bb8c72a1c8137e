"""What the feedback and the report say."""

import pickle
import re
from base64 import b64decode
from contextlib import closing
from html import unescape
from io import BytesIO
from itertools import count

import pypdfium2
import pytest
import uharfbuzz as hb
from PIL import Image, ImageOps

from quizgen.grading import decisions as d
from quizgen.grading.lapsing import seal_of
from quizgen.grading.submission import Answer
from quizgen.render.pdf import to_pdf
from quizgen.render.results import Feedback, chinese, feedback_pages, report_html
from quizgen.render.results.commands import accept_line
from quizgen.resources import shipped
from quizgen.workers.crew import Crew
from tests.grading.sitting import key_of
from tests.results.classes import exam_of, marked

MARKUP = '<script>alert(1)</script> $x$ **b** {{ 7 * 7 }} "q"'


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html.partition("</head>")[2])).split())


def page_of(marks, **options):
    return Feedback(marks.exam, **options).html(marks.students[0])


def test_feedback_explains_each_mark():
    exam = exam_of("layers,explain", 3)
    paper = exam.papers[0]
    slot = next(q.slot for q in paper.questions if q.template == "explain")
    comment = d.SetMark(d.OneAnswer("0001", paper.id, slot, "term"), 1, "Nearly <there>.")
    typed = [{"one": "30", "both": "63", "term": "fading", "why": "Small."}, {"why": "A classmate's words."}]
    html = page_of(marked(exam, typed, [comment]))
    for said in (
        "Your answer 30 Key 40",
        "left out the bias. Each unit has one.",
        "Follow-through 2 / 2 Your answer 63 Key 73 From your earlier answers 63",
        "Teacher’s comment Nearly <there>.",
        "Pending ? / 4",
        "4 points still wait",
        "Topics to revise Sums",
        "Many small factors multiply.",
    ):
        assert said in words(html)
    assert not re.search(f"classmate|0002|学生2|{exam.papers[1].id}", words(html))
    assert exam.seed not in html


@pytest.mark.parametrize("language", ["en", "zh"])
def test_typed_text_stays_text_and_nothing_is_fetched(language):
    marks = marked(exam_of("explain", 3, language=language), [{"term": MARKUP, "why": MARKUP}])
    for html in (page_of(marks), report_html(marks)):
        assert MARKUP in words(html)
        assert "<script" not in html
        assert not re.search(r'(src="|href="|url\(")(?!data:|#)', html)
        assert ("答案" in words(html)) == (language == "zh")


def test_a_command_holds_only_what_every_shell_leaves_alone():
    exam = exam_of("explain", 3)
    marks = marked(exam, [{"term": term} for term in ("梯度 变小", "$(rm x)", "--help")])
    lines = [accept_line(one.marks[0], "P-1") for one in marks.students]
    assert lines == [
        f"quizgen adjust . accept Q1.term {said} --paper P-1" for said in ('"梯度 变小"', "ANSWER", "ANSWER")
    ]


def test_a_picture_is_shown_upright_and_small_and_a_damaged_one_is_passed_over():
    photo, exif = BytesIO(), Image.Exif()
    exif[0x0112] = 6  # Taken with the camera on its side.
    Image.new("RGB", (2800, 1400)).save(photo, "JPEG", exif=exif)
    marks = marked(exam_of("explain", 3), [{"why": Answer("mine.jpg", picture="abc")}])
    html = page_of(marks, pictures={"abc": photo.getvalue()}.get)
    shown = Image.open(BytesIO(b64decode(re.search(r'image/jpeg;base64,([^"]*)', html)[1])))
    assert (shown.size, dict(shown.getexif())) == ((700, 1400), {})
    assert "mine.jpg" in page_of(marks, pictures=lambda _: b"\xff\xd8\xff")


def test_pages_carry_their_own_chinese_and_none_of_a_classmates():
    exam = exam_of("batchnorm-matrix", 2, language="zh", bank="builtin")
    label = exam.papers[0].parts[0].name
    marks, feedback = marked(exam, [{label: "饕\u3437"}, {}]), Feedback(exam)
    carried = []
    for html in (*map(feedback.html, marks.students), report_html(marks)):
        cuts = re.findall(r'@font-face{font-family:"Quizgen (?:Chinese|Own)";[^}]*base64,([^"]*)', html)
        carried.append({chr(code) for cut in cuts for code in hb.Face(b64decode(cut)).unicodes})
        assert set(re.findall("[\u3001-\u9fff，：]", words(html))) <= carried[-1] != set()
    assert {"饕", "\u3437"} <= carried[0] - carried[1]


def test_a_late_page_of_a_large_class_gets_the_font_that_an_early_one_would(monkeypatch):
    for text in ("卷积核，步长。", "卷积核昉"):  # The second has a character outside GB 2312.
        monkeypatch.setattr(chinese, "_PAGES_CUT", count())
        early = chinese.chinese_css(text)
        monkeypatch.setattr(chinese, "_PAGES_CUT", count(1000))
        assert chinese.chinese_css(text) == early != ""


def test_every_page_has_the_glyphs_of_its_formulas_and_stays_small():
    exam = exam_of("batchnorm-matrix,bptt-matrix-formula", 3, language="zh", bank="builtin")
    marks, feedback = marked(exam, [{}] * 3), Feedback(exam)
    for html in map(feedback.html, marks.students):
        font = re.search(r'"Quizgen Maths";[^}]*base64,([^"]*)', html)[1]
        needed = {ord(character) for character in words(html) if character > "\uffff"}
        assert needed and needed <= set(hb.Face(b64decode(font)).unicodes)
        assert len(html.encode()) < 250_000


def test_workers_give_each_student_their_own_page(monkeypatch):
    monkeypatch.setattr("quizgen.workers.processes.worker_count", lambda wanted: 2)
    marks = marked(exam_of("layers", 121), [{"one": str(1000 + number)} for number in range(121)])
    with Crew() as crew:
        pages = list(feedback_pages(marks.exam, marks.students, {}.get, crew))
    said = [
        re.search(r"学生(\d+) .*Your answer (\d+) Key 40", words(page.decode())).groups() for page in pages
    ]
    assert said == [(str(number + 1), str(1000 + number)) for number in range(121)]


def test_a_faulty_diagram_gets_the_marked_figure():
    exam = exam_of("diagram-attention-draw", 2, bank="builtin")
    (part,) = exam.papers[0].parts
    arrows = re.split("[;\n]", key_of(part))
    marks = marked(exam, [{part.name: "\n".join(arrows[1:])}, {}])
    faulty, right = map(Feedback(exam).html, marks.students)
    assert "missing or miswired in your diagram" in faulty
    assert "missing or miswired in your diagram" not in right


def test_a_markers_ticks_overrule_the_marked_figure():
    exam = exam_of("diagram-attention-draw", 2, bank="builtin")
    (part,) = exam.papers[0].parts
    last, answer = part.rubric[-1], d.OneAnswer("0001", exam.papers[0].id, 0, part.name)
    mark = d.SetMark(answer, last.points, against=seal_of(part), ticked=(last.id,))
    said = words(page_of(marked(exam, [{part.name: "\n".join(re.split("[;\n]", key_of(part))[1:])}], [mark])))
    assert "missing or miswired in your diagram" not in said
    assert re.findall("[✓×•]", said.partition("Rubric")[2]) == ["×"] * (len(part.rubric) - 1) + ["✓"]


@pytest.mark.parametrize("students", [0, 1, 2])
def test_a_tiny_class_gets_a_report_without_nonsense(students):
    said = words(report_html(marked(exam_of("conv,weights", 12), [{"side": "1"}] * students)))
    assert f"Students {students} and {12 - students} absent" in said
    assert not re.search(r"\bnan\b|None|alpha", said)


def test_a_page_set_by_a_worker_is_known_to_be_current():
    marks = marked(exam_of("layers,explain", 3), [{"one": "", "why": "Small."}])
    (student,) = marks.students
    page = Feedback(marks.exam).file(pickle.loads(pickle.dumps(student)))
    assert Feedback(marks.exam).updated(student, BytesIO(page)) == "current"


def png(width, height):
    Image.new("L", (width, height), 200).save(file := BytesIO(), "PNG")
    return file.getvalue()


def test_scanned_cells_stand_beside_the_key_and_a_photo_above_it():
    marks = marked(exam_of("layers", 3), [{"one": Answer("40", picture="abc")}])
    assert 'class="compare stacked' not in page_of(marks, pictures=lambda _: png(950, 60))
    assert 'class="compare stacked' in page_of(marks, pictures=lambda _: png(950, 700))


@pytest.mark.parametrize("height", [500, 650, 800, 950])
def test_an_answer_and_its_key_are_printed_on_one_page(height):
    exam = exam_of("layers,conv", 3)
    marks = marked(exam, [{part.name: Answer("1", picture="abc") for part in exam.papers[0].parts}])
    feedback = Feedback(marks.exam, pictures=lambda _: png(1400, height))
    pdf = to_pdf(feedback.printable(marks.students[0]), feedback.layout)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    assert len(pages) > 1 and "".join(pages).count("Your answer") == len(exam.papers[0].parts)
    assert [page.count("Your answer") for page in pages] == [page.count("Key") for page in pages]


def test_the_report_lists_wrong_terms_while_others_are_pending():
    exam = exam_of("explain", 4)
    typed = [{"term": term} for term in ("dropout", "vanishing gradiant", "vanishing gradent")]
    said = words(report_html(marked(exam, typed)))
    assert "Terms marked wrong" in said and "dropout × 1" in said
    assert "dropout" not in words(report_html(marked(exam, typed, [d.Drop(d.Target("explain"))])))


@pytest.mark.parametrize(
    ("template", "answer"),
    [
        ("diagram-transformer-draw", Answer("", picture="abc")),
        ("diagram-transformer-complete", Answer("", picture="abc")),
        ("diagram-transformer-complete", Answer("")),
        ("diagram-lstm-draw", Answer("", picture="abc")),
        ("diagram-attention-draw", Answer("", picture="abc")),
    ],
)
def test_tall_figures_leave_no_page_nearly_empty(template, answer):
    exam = exam_of(template, 1, bank="builtin")
    (part,) = exam.papers[0].parts
    mark = d.SetMark(d.OneAnswer("0001", exam.papers[0].id, 0, part.name), 0.5, "Look again.")
    marks = marked(exam, [{part.name: answer}], [mark])
    feedback = Feedback(marks.exam, pictures=lambda _: png(900, 1200))
    pdf = to_pdf(feedback.printable(marks.students[0]), feedback.layout)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [page.render(scale=0.5, crop=(0, 50, 0, 50)).to_pil().convert("L") for page in document]
        *full, last = [ImageOps.invert(page).getbbox()[3] / page.height for page in pages]
    assert min(full) > 0.4 and last > 0.15


@pytest.mark.parametrize("lines", [20, 90])
def test_a_long_answer_is_not_printed_over_what_follows(lines):
    marks = marked(exam_of("explain", 1), [{"why": "Small.\n" * lines + "Finis"}])
    feedback = Feedback(marks.exam)
    with closing(
        pypdfium2.PdfDocument(to_pdf(feedback.printable(marks.students[0]), feedback.layout))
    ) as pdf:
        texts = [page.get_textpage() for page in pdf]
        (end,), (solution,) = (
            [
                (n, -text.get_charbox(at[0])[1])
                for n, text in enumerate(texts)
                if (at := text.search(word).get_next())
            ]
            for word in ("Finis", "Many small")
        )
    assert end < solution


def test_feedback_shares_no_class_with_the_papers_whose_style_its_pdf_also_gets():
    def classes(*names):
        css = "".join((shipped("templates") / name).read_text(encoding="utf-8") for name in names)
        return set(re.findall(r"\.([a-z][\w-]*)", re.sub(r"(?s)/\*.*?\*/|\{[^{}]*\}", "", css)))

    assert classes("css/pages.css") & classes("results/common.css", "results/feedback.css") == {"zh"}

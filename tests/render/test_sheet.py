"""Answer sheets as they are printed. Reading them needs an extra, and is tested in tests/scan/."""

import shlex
import tomllib
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pypdfium2
import pytest

import quizgen
from quizgen.answers import Form, Key
from quizgen.api import drawing
from quizgen.api.request import Request
from quizgen.bank import load_bank
from quizgen.errors import QuizgenError
from quizgen.exam.sheet import LETTER_OFFSET, SheetPage
from quizgen.files.folder import ExamFolder
from quizgen.render.layout import Layout
from quizgen.render.pdf import to_pdf
from quizgen.render.sheet import plan
from quizgen.render.sheet.document import measured, sheet_html
from quizgen.resources import shipped
from tests.grading.sitting import BANK, exam_of

TEMPLATES = "conv,ideas,weights,explain"


def make(out, **options):
    return quizgen.make(only=TEMPLATES, n=4, bank=BANK, seed=1, out=out, **options)


def texts(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [page.get_textpage().get_text_range() for page in pdf]


def dark_frame(path, paper):
    """The sheet's first page from its frame's corner, at 4 pixels to the point."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        dark = np.array(pdf[len(pdf) - len(paper.sheet)].render(4, grayscale=True).to_pil()) < 230
    marks = np.argwhere(dark[-200:])  # The lower corner marks are the frame's lowest, and widest, things.
    return dark[len(dark) - 200 + marks[:, 0].max() + 1 - 4 * 732 :, marks[:, 1].min() :]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return make(tmp_path_factory.mktemp("sheet") / "exam", answer_sheet=True, layout=Layout("letter"))


def test_every_key_in_the_bank_fits_and_all_parts_of_a_kind_look_alike():
    bank, looks = load_bank([shipped("question_bank")]), defaultdict(set)
    for template in bank.templates.values():
        if not {"integer", "number", "bytes", "shape", "matrix"} & set(template.kinds):
            continue
        request = Request((), (), (template.id,), (), 1, None, False, None, None)
        exam = drawing.with_more_papers(
            drawing.plan_exam(bank, request, "en", "s"), [None] * 3, lambda *_: None
        )
        for paper in exam.papers:
            assert not plan.kinds_too_long(paper), template.id
            for row in (
                row for page in plan.plan(paper) for row in page.rows if row.way in ("cells", "grid")
            ):
                looks[row.part.form.kind].add(row.boxes)
    assert {kind: len(seen) for kind, seen in looks.items()} == dict.fromkeys(
        ("integer", "number", "bytes", "shape", "matrix"), 1
    )


def test_a_key_that_overflows_does_not_stand_out():
    (paper,) = exam_of("conv").papers
    (question,) = paper.questions
    short = next(part for part in question.parts if part.form.kind == "integer")
    parts = short, replace(short, label="1z", keys=(Key(10**15),))
    (page,) = plan.plan(replace(paper, questions=(replace(question, parts=parts),)))
    assert [row.way for row in page.rows] == ["frame", "frame"]


def test_the_sheet_follows_the_paper_on_a_sheet_of_its_own(made):
    (paper,) = made.papers
    pages = texts(made.folder / "handout" / f"{paper.id}.pdf")
    first = len(pages) - len(paper.sheet)
    assert first % 2 == 0
    assert [page.startswith("Answer sheet") for page in pages] == [False] * first + [True] * len(paper.sheet)
    assert "Only the answer sheet is marked" in " ".join(pages[0].split())
    assert [field.label for page in paper.sheet for field in page.fields] == [p.label for p in paper.parts]
    assert ExamFolder(made.folder).load().papers == made.exam.papers


def test_the_stored_positions_are_where_the_boxes_print(made):
    (paper,) = made.papers
    dark = dark_frame(made.folder / "handout" / f"{paper.id}.pdf", paper)
    boxes = [box for field in paper.sheet[0].fields if field.way != "bubbles" for box in field.boxes]
    assert boxes
    for box in boxes:
        x, y = round(4 * box.x), round(4 * box.y)
        area = dark[y : y + round(4 * box.height), x : x + round(4 * box.pitch)]
        assert area[0].all() and area[:, 0].all() and not area[4:-4, 4:-4].any()


def test_each_bubble_has_a_letter_of_its_own_on_both_sheets(made):
    (paper,) = made.papers
    boxes = [field.boxes[0] for field in paper.sheet[0].fields if field.way == "bubbles"]
    assert boxes
    for file in (f"handout/{paper.id}.pdf", f"keys/{paper.id}.sheet.pdf"):
        frame = dark_frame(made.folder / file, paper)
        for box in boxes:
            row = frame[round(4 * box.y) : round(4 * (box.y + box.height))]
            centres = (box.x + (slot + 0.5) * box.pitch - LETTER_OFFSET for slot in range(box.slots))
            letters = [row[:, round(4 * x) - 24 : round(4 * x) + 24] for x in centres]
            assert all(letter.any() and not letter[:, [0, -1]].any() for letter in letters)
            assert len({letter.tobytes() for letter in letters}) == box.slots


def test_a_sheet_needs_a_pdf(made, tmp_path):
    with pytest.raises(QuizgenError, match="--no-pdf"):
        make(tmp_path / "exam", answer_sheet=True, pdf=False)
    assert not (tmp_path / "exam").exists()
    with pytest.raises(QuizgenError, match="--no-pdf"):
        quizgen.add_papers(made.folder, spares=1, pdf=False)


def test_export_adds_sheets_and_later_papers_have_them_too(tmp_path):
    made = make(tmp_path / "exam", pdf=False, lang="zh")
    papers, *_ = quizgen.export(made.folder, "pdf", answer_sheet=True, form="large").files
    assert any(page.startswith("答题卡") for page in texts(papers))
    added = quizgen.add_papers(made.folder, students=[("007", "王芳")])
    assert [bool(paper.sheet[0].student) for paper in added.exam.papers] == [True, False]
    assert len(list(made.folder.glob("keys/*.sheet.pdf"))) == 2


def test_without_the_extra_a_scan_is_told_what_to_install(made, monkeypatch):
    monkeypatch.setattr("quizgen.api.receiving.find_spec", lambda name: None)
    with pytest.raises(QuizgenError, match="pip install") as refusal:
        quizgen.grade(made.folder, next(made.folder.glob("keys/*.sheet.pdf")))
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    named = shlex.split(str(refusal.value).partition("pip install")[2])
    assert sorted(named) == sorted(project["project"]["optional-dependencies"]["scan"])


def starting_with_a_matrix():
    exam = exam_of("conv")
    (paper,) = exam.papers
    (question,) = paper.questions
    matrix = replace(question.parts[0], label="1z", form=Form("matrix"), keys=(Key([[1, 2], [3, 4]]),))
    return exam, replace(paper, questions=(replace(question, parts=(matrix, *question.parts)),))


def test_no_heading_tells_a_student_to_leave_a_matrixs_entries_empty():
    exam, paper = starting_with_a_matrix()
    html = sheet_html(exam, paper, Layout())
    assert "Correction, if you need one" not in html and "In rows like 1a," in html


@pytest.mark.parametrize(("form", "key"), [(Form("matrix"), [[1, 2], [3, 4]]), (Form("open"), None)])
def test_no_heading_stands_over_a_grid_or_a_frame_further_down(form, key):
    exam = exam_of("conv")
    (paper,) = exam.papers
    (question,) = paper.questions
    assert "Correction, if you need one" in sheet_html(exam, paper, Layout())
    last = replace(question.parts[0], label="1z", form=form, keys=(Key(key),))
    paper = replace(paper, questions=(replace(question, parts=(*question.parts, last)),))
    html = sheet_html(exam, paper, Layout())
    assert "Correction, if you need one" not in html and "In rows like 1a," in html


def test_a_sheet_is_printed_again_as_it_first_was_since_scans_are_compared_with_that():
    exam, paper = starting_with_a_matrix()
    html = sheet_html(exam, paper, Layout())
    pdf = to_pdf(html, Layout())
    new = replace(paper, sheet=measured(paper, pdf))
    old = replace(paper, sheet=tuple(SheetPage(page.fields, page.student) for page in new.sheet))
    assert sheet_html(exam, new, Layout()) == html
    again = sheet_html(exam, old, Layout())
    assert "Correction, if you need one" in again and "In rows like" not in again
    assert measured(old, to_pdf(again, Layout())) == old.sheet

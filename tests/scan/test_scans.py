"""From sheets that were filled in and scanned to marks."""

import re
import shutil
import zipfile

import numpy as np
import pytest

pytest.importorskip("cv2")
pytest.importorskip("mlxtend")

from PIL import Image

import quizgen
from quizgen.api.teaching.uploads import Upload, grade_uploads
from quizgen.files.folder import ExamFolder
from quizgen.files.tables import read_table
from tests.grading.sitting import BANK
from tests.scan import classroom, degrading
from tests.scan.classroom import Sitter, key_of, marks_of
from tests.scan.filling import Hand, printed, sheet_pages

pytestmark = pytest.mark.scan


@pytest.fixture(scope="module")
def printed_once(tmp_path_factory):
    """Three students' papers and a spare, each with a sheet of at least two pages."""
    only = "conv,ideas,weights,explain,descent,halves,layers,scaled"
    made = classroom.make(tmp_path_factory.mktemp("scans"), 3, only=only, n=8, bank=BANK, spares=1, seed=1)
    assert all(len(paper.sheet) > 1 for paper in made.papers)
    return made


@pytest.fixture
def rng():
    return np.random.default_rng(8)


def key_pages(made, paper):
    return printed(made.folder / "keys" / f"{paper.id}.sheet.pdf", range(len(paper.sheet)))


def saved(path, *pages):
    first, *others = (
        Image.fromarray(page).reduce(2) if isinstance(page, np.ndarray) else page for page in pages
    )
    path.parent.mkdir(exist_ok=True)
    first.save(path, **({"save_all": True, "append_images": others} if others else {}))
    return path


def verdicts(one):
    return {mark.part.label: mark.verdict for mark in one.marks}


def all_right(paper):
    fields = (field for page in paper.sheet for field in page.fields)
    return {field.label: "pending" if field.way == "frame" else "correct" for field in fields}


def place_of(paper, template, name=None):
    question = next(question for question in paper.questions if question.template == template)
    part = next(part for part in question.parts if name in (None, part.name))
    return next(
        (n, f, part) for n, page in enumerate(paper.sheet) for f in page.fields if f.label == part.label
    )


def test_a_class_ends_with_the_planted_marks_after_review(made, tmp_path, rng):
    sitters = [classroom.plant(paper, rng, None if paper.student else "555012") for paper in made.papers]
    scans = classroom.scan_class(made.folder, sitters, tmp_path / "scans.pdf", rng, photos=0.3)
    graded, planted = quizgen.grade(made.folder, scans), classroom.planted_marks(made.exam, sitters)
    assert not graded.set_aside and len(graded.recorded) == 4
    settled = {part: score for part, score in marks_of(graded).items() if score is not None}
    assert settled.items() <= planted.items() and len(settled) > len(planted) / 2
    assert marks_of(quizgen.adjust(made.folder, *classroom.review(graded, sitters))) == planted
    again = quizgen.grade(made.folder, scans)
    assert not again.recorded and not again.changes and not again.set_aside


def test_the_filled_sheet_earns_all_that_cells_and_bubbles_carry(made):
    named, *_, spare = made.papers
    graded = quizgen.grade(made.folder, [made.folder / "keys" / f"{p.id}.sheet.pdf" for p in (named, spare)])
    assert [verdicts(one) for one in graded.marks.students] == [all_right(named), all_right(spare)]
    assert not graded.set_aside


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("a.tif", {"dpi": 150, "bilevel": True, "turn": 2, "skew": 3}),
        ("a.png", {"dpi": 600, "bilevel": False, "turn": 1, "skew": -3}),
        ("a.jpg", None),
    ],
)
def test_scans_and_photos_need_no_tuning(made, tmp_path, rng, name, how):
    page = key_pages(made, made.papers[0])[0]
    image = degrading.scanned(page, rng, **how) if how else degrading.photographed(page, rng)
    (one,) = quizgen.grade(made.folder, saved(tmp_path / name, image)).marks.students
    labels = [field.label for field in one.paper.sheet[0].fields]
    assert [verdicts(one)[label] for label in labels] == [all_right(one.paper)[label] for label in labels]


def test_a_missing_page_is_pending_until_it_comes(made, tmp_path):
    paper = made.papers[0]
    first, *others = key_pages(made, paper)
    graded = quizgen.grade(made.folder, saved(tmp_path / "rest.tif", *others))
    assert "page 1 is missing" in graded.set_aside[0]
    assert {verdicts(graded.marks.students[0])[field.label] for field in paper.sheet[0].fields} == {"pending"}
    with zipfile.ZipFile(tmp_path / "late.zip", "w") as archive:
        archive.write(saved(tmp_path / "first.png", first), "first.png")
    graded = quizgen.grade(made.folder, tmp_path / "late.zip", tmp_path / "rest.tif")
    (one,) = graded.marks.students
    assert verdicts(one) == all_right(paper) and not one.in_conflict and not graded.set_aside


def test_a_missing_page_is_reported_again_until_its_parts_are_marked(made, tmp_path):
    paper = made.papers[0]
    scan = saved(tmp_path / "rest.tif", *key_pages(made, paper)[1:])
    quizgen.grade(made.folder, scan)
    (doubt,) = quizgen.grade(made.folder, scan).in_doubt
    assert "page 1 is missing" in doubt
    for field in paper.sheet[0].fields:
        quizgen.Adjuster(made.folder).mark(paper.student.id, field.label, 0)
    assert not quizgen.grade(made.folder, scan).set_aside


def test_repeats_and_strangers_are_listed_but_not_questions_or_blank_backs(made, tmp_path, rng):
    paper, scans = made.papers[0], tmp_path / "scans"
    pages, (questions,) = key_pages(made, paper), printed(made.folder / "handout" / f"{paper.id}.pdf", [0])
    saved(scans / "all.tif", questions, *pages, questions | 255)
    saved(scans / "again.png", pages[0][::-1, ::-1][5:].copy())
    saved(scans / "letter.png", questions[:2000])
    saved(scans / "torn.png", pages[0][:2000])
    (scans / "broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    graded = quizgen.grade(made.folder, scans)
    listed = sorted(re.search(r"(\w+)\.(?:png|pdf|tif)", problem)[1] for problem in graded.set_aside)
    assert listed == ["broken", "torn"]
    assert any("letter.png: taken as" in note and "scan it again" in note for note in graded.notes)
    assert any("repeated" in note and "again.png" in note for note in graded.notes)
    assert [verdicts(one) for one in graded.marks.students] == [all_right(paper)]


def test_a_sweep_takes_none_of_the_exams_own_files(made, tmp_path):
    quizgen.export(made.folder, "pdf", papers=made.papers[0].id)
    (tmp_path / "copy.pdf").write_bytes(next(made.folder.glob("handout/*1.pdf")).read_bytes() + b"\n")
    shutil.copy(next(made.folder.glob("keys/*.sheet.pdf")), tmp_path / "key.pdf")
    (tmp_path / "roster.csv").unlink(missing_ok=True)
    graded = quizgen.grade(made.folder, tmp_path, made.folder / "keys")
    assert not graded.marks.students and not graded.set_aside


def test_an_unreadable_or_mistaken_id_displaces_nobody(made, tmp_path, rng):
    spare, scans = made.papers[-1], tmp_path / "scans"
    right = Sitter("555012", spare, {part.label: key_of(part) for part in spare.parts})
    for number, page in enumerate(classroom.filled_pages(made.folder, right, rng, slips=0)):
        saved(scans / f"right-{number}.png", page)
    before = quizgen.grade(made.folder, scans).marks.students[0].score
    number, field, part = place_of(spare, "ideas")
    for name in ("nameless", "mistaken"):
        hand = Hand(sheet_pages(made.folder, spare)[number], rng, style="fill")
        for column, digit in enumerate("555012"):
            hand.mark(spare.sheet[number].student[1 + int(digit)], column)
        hand.mark(field.boxes[0], (field.boxes[0].slots - 1) * (key_of(part)[0] in "AT"))
        if name == "nameless":
            hand.mark(spare.sheet[number].student[9], 0, "fill")
        saved(tmp_path / f"{name}.png", hand.page)
    graded = quizgen.grade(made.folder, tmp_path / "nameless.png")
    known, unknown = graded.marks.students
    assert known.score == before and unknown.student.id in graded.set_aside[0]
    assert verdicts(unknown)[part.label] in ("wrong", "partial")
    graded = quizgen.grade(made.folder, tmp_path / "mistaken.png")
    assert (
        graded.marks.students[0].in_conflict and verdicts(graded.marks.students[0])[part.label] == "pending"
    )
    assert (
        quizgen.Adjuster(made.folder).reassign(graded.recorded[0], "555013").marks.students[0].score == before
    )


def test_bubbles_that_are_not_clear_go_to_a_person(made, tmp_path, rng):
    for paper, mishap in zip(made.papers, ("cancel", "rub_out", "correct"), strict=False):
        number, field, part = place_of(paper, "ideas")
        hand = Hand(sheet_pages(made.folder, paper)[number], rng, style="fill")
        if mishap == "cancel":
            hand.cancel(field.boxes[0], 0)
        elif mishap == "rub_out":
            hand.mark(field.boxes[0], 0, grey=185)
        else:
            hand.cancel(field.boxes[0], 0)
            hand.answer(field, part, key_of(part), correction=True)
        saved(tmp_path / "scans" / f"{mishap}.png", hand.page)
    students = quizgen.grade(made.folder, tmp_path / "scans").marks.students
    marks = [next(mark for mark in one.marks if mark.question.template == "ideas") for one in students]
    assert [(m.verdict, bool(m.picture)) for m in marks] == [("pending", True)] * 2 + [("correct", False)]


def test_a_wrong_number_waits_with_its_crop_and_is_confirmed_in_the_spreadsheet(made, tmp_path, rng):
    paper = made.papers[0]
    number, field, part = place_of(paper, "conv")
    hand = Hand(sheet_pages(made.folder, paper)[number], rng)
    hand.write(field.boxes[0], "7070")
    graded = quizgen.grade(made.folder, saved(tmp_path / "scan.png", hand.page))
    assert verdicts(graded.marks.students[0])[part.label] == "pending"
    assert any(name.startswith("xl/media/") for name in zipfile.ZipFile(graded.to_mark).namelist())
    stamp, headings, *rows = (row.cells for row in read_table("p.xlsx", graded.to_mark.read_bytes())[0].rows)
    (row,) = (
        dict(zip(headings, row, strict=True)) for row in rows if any("pictures/" in cell for cell in row)
    )
    assert row["answer"].startswith("7070\n")
    lines = [[stamp[0]], headings, (row | {"read right": "y"}).values()]
    quoted = (",".join('"' + cell.replace('"', '""') + '"' for cell in line) for line in lines)
    (made.folder / "marking" / "mine.csv").write_text("\n".join(quoted), encoding="utf-8")
    (one,) = quizgen.grade(made.folder).marks.students
    assert verdicts(one)[part.label] == "wrong"
    assert "data:image/jpeg" in next(made.folder.glob("results/feedback/*.html")).read_text(encoding="utf-8")


def test_what_a_folded_corner_hides_is_pending_and_not_blank(made, tmp_path):
    paper = made.papers[0]
    page = key_pages(made, paper)[0]
    last = paper.sheet[0].fields[-1]
    page[round((55 + last.boxes[0].y - 3) * 300 / 72) :, :1150] = 255
    (one,) = quizgen.grade(made.folder, saved(tmp_path / "folded.png", page)).marks.students
    assert verdicts(one)[last.label] == "pending"
    assert verdicts(one)[paper.sheet[0].fields[0].label] == "correct"


def test_an_id_that_is_written_but_not_bubbled_fills_only_its_students_gap(made, tmp_path, rng):
    spare = made.papers[-1]
    for student in ("7010", "7017"):
        for number, (layout, page) in enumerate(
            zip(spare.sheet, sheet_pages(made.folder, spare), strict=True)
        ):
            hand = Hand(page, rng)
            if (student, number) == ("7017", 1):
                hand.write(layout.student[0], student)
            else:
                hand.sign(layout.student, student)
            saved(tmp_path / "scans" / f"{student}-{number}.png", hand.page)
    graded = quizgen.grade(made.folder, tmp_path / "scans")
    assert [(one.student.id, one.pending) for one in graded.marks.students] == [("7010", 0), ("7017", 0)]
    assert any("taken as 7017" in note for note in graded.notes)


def test_a_page_of_questions_is_kept_though_its_name_ends_a_sheets(made, tmp_path):
    first, second, *_ = made.papers
    (questions,) = printed(made.folder / "handout" / f"{second.id}.pdf", [0])
    scans = {
        f"{second.student.id}.tif": [questions],
        f"{first.student.id}-{second.student.id}.tif": key_pages(made, first),
    }
    uploads = [Upload(name, saved(tmp_path / name, *pages).read_bytes()) for name, pages in scans.items()]
    graded = grade_uploads(ExamFolder(made.folder), made.exam, uploads, lambda *_: None)
    kept = [held for held in graded.history.submissions.values() if held.enclosure]
    assert [(held.student, held.source) for held in kept] == [(second.student.id, uploads[0].name)]


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_a_file_that_goes_while_it_is_read_spoils_no_other(made, tmp_path):
    paper = made.papers[0]
    pages = key_pages(made, paper)
    blanks = saved(tmp_path / "blanks.tif", *[pages[0][:200, :200] | 255] * 25)
    sheets = saved(tmp_path / "sheets.tif", *pages)
    graded = quizgen.grade(made.folder, blanks, sheets, progress=lambda *_: blanks.write_bytes(b"gone"))
    assert [verdicts(one) for one in graded.marks.students] == [all_right(paper)]
    assert f"{blanks.as_posix()}: can't be read" in "\n".join(graded.set_aside)


def test_an_id_with_and_without_its_zero_is_one_student(made, tmp_path, rng):
    spare = made.papers[-1]
    for number, (layout, page) in enumerate(zip(spare.sheet, sheet_pages(made.folder, spare), strict=True)):
        hand = Hand(page, rng, style="fill")
        hand.sign(layout.student, "7010" if number else "07010")
        saved(tmp_path / "scans" / f"{number}.png", hand.page)
    graded = quizgen.grade(made.folder, tmp_path / "scans")
    assert [(one.student.id, one.pending) for one in graded.marks.students] == [("07010", 0)]
    assert any("7010 is taken as 07010" in note for note in graded.notes)

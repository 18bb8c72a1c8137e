import io
import re
import zipfile

import pytest
import xlsxwriter

import quizgen
from quizgen import Adjuster, QuizgenError
from quizgen.files.marking.sheet import Column, Stamp, workbook
from quizgen.files.tables import read_table
from tests.grading.sitting import hand_in, make, scores


def cells_of(path):
    (sheet,) = read_table(path.name, path.read_bytes())
    return [list(row.cells) for row in sheet.rows]


def fill_in(path, changes, save_as=None):
    """`changes` maps a text that picks out a row to its new cells, by heading."""
    stamp, heading, *rows = cells_of(path)
    for text, cells in changes.items():
        (row,) = (row for row in rows if text in row)
        for name, value in cells.items():
            row[heading.index(name)] = value
    with xlsxwriter.Workbook(save_as or path, {"strings_to_formulas": False}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([stamp, heading, *rows]):
            sheet.write_row(number, 0, row)


@pytest.fixture
def essays(tmp_path):
    made = make(tmp_path, "explain", students=3)
    for paper, essay in zip(made.papers, ["Small factors.", "Small  factors.", "=1+1"], strict=True):
        hand_in(tmp_path, paper, why=essay)
    return made.folder, quizgen.grade(made.folder, tmp_path / "answers").to_mark


def test_identical_answers_are_listed_once_and_marked_together(essays):
    folder, sheet = essays
    _, heading, *rows = cells_of(sheet)
    listed = [dict(zip(heading, row, strict=True)) for row in rows]
    assert [(row["answer"], row["students"]) for row in listed] == [
        ("Small factors.", "0001, 0002"),
        ("=1+1", "0003"),
    ]
    assert "[2] Names the product" in listed[0]["key or rubric"]

    fill_in(sheet, {"Small factors.": {"points": 2.5, "comment": "Which product?"}})
    graded = quizgen.grade(folder)
    assert graded.marks.totals == {"0001": (4.5, 0, 6), "0002": (4.5, 0, 6), "0003": (2, 4, 6)}
    assert graded.marks.students[1].marks[1].comment == "Which product?"
    fill_in(sheet, {"=1+1": {"points": 0}})
    assert quizgen.grade(folder).to_mark is None
    assert not sheet.exists()


@pytest.mark.parametrize(
    "cells", [{"points": 5}, {"points": "good"}, {"comment": "Hm."}, {"points": 1, "code": "x"}]
)
def test_a_sheet_with_a_row_that_cannot_be_used_is_kept_as_it_is(essays, cells):
    folder, sheet = essays
    fill_in(sheet, {"Small factors.": {"points": "４"}, "=1+1": cells})
    content = sheet.read_bytes()
    for _ in range(2):
        graded = quizgen.grade(folder)
        assert [problem.split(": ")[0] for problem in graded.set_aside] == ["marking/pending.xlsx:4"]
        assert (scores(graded), len(graded.history.entries)) == ([6, 6, 2], 1)
    assert sheet.read_bytes() == content


def test_a_damaged_sheet_is_not_overwritten(essays):
    folder, sheet = essays
    sheet.write_bytes(damaged := sheet.read_bytes()[:500])
    assert "damaged" in quizgen.grade(folder).set_aside[0]
    assert sheet.read_bytes() == damaged


def test_a_sheet_saved_during_marking_is_not_overwritten(essays):
    folder, sheet = essays
    quizgen.grade(folder, progress=lambda *_: fill_in(sheet, {"=1+1": {"points": 1}}))
    assert scores(quizgen.grade(folder)) == [2, 2, 3]


def test_a_decision_reads_the_sheet_back_first(essays):
    folder, sheet = essays
    fill_in(sheet, {"=1+1": {"points": 1}})
    assert scores(Adjuster(folder).drop("1a")) == [0, 0, 1]


def test_a_copy_left_lying_about_does_not_bring_back_what_was_undone(essays):
    folder, sheet = essays
    fill_in(sheet, {"=1+1": {"points": 1}}, save_as=sheet.with_name("mine.xlsx"))
    assert scores(quizgen.grade(folder)) == [2, 2, 3]
    Adjuster(folder).undo()
    assert scores(quizgen.grade(folder)) == [2, 2, 2]
    fill_in(sheet, {"=1+1": {"points": 1}})
    assert scores(quizgen.grade(folder)) == [2, 2, 3]


def test_two_markers_who_disagree_are_told(essays):
    folder, sheet = essays
    for name, points in (("a.xlsx", 1), ("b.xlsx", 3)):
        fill_in(sheet, {"=1+1": {"points": points}}, save_as=sheet.with_name(name))
    graded = quizgen.grade(folder)
    assert scores(graded) == [2, 2, 3]
    assert graded.set_aside[0].startswith("marking/b.xlsx:4: 0003")


def test_a_reading_is_marked_and_followed_through(tmp_path):
    made = make(tmp_path, "layers", students=1, lang="zh")
    sheet = quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], one="五十来个吧", both="83")).to_mark
    fill_in(sheet, {"五十来个吧": {"辨认为": 50}})
    assert [mark.verdict for mark in quizgen.grade(made.folder).marks.students[0].marks] == [
        "wrong",
        "follow-through",
    ]


def test_a_picture_is_put_beside_the_sheet(tmp_path):
    made = make(tmp_path, "explain", students=1)
    hand_in(tmp_path, made.papers[0], why="sketch.png")
    (tmp_path / "answers" / "sketch.png").write_bytes(picture := b"\x89PNG\r\n\x1a\n" + bytes(40))
    sheet = quizgen.grade(made.folder, tmp_path / "answers").to_mark
    assert (sheet.parent / cells_of(sheet)[2][3].splitlines()[1]).read_bytes() == picture


def test_an_exam_on_paper_is_entered_as_answers_and_as_points(tmp_path):
    made = make(tmp_path, "layers,explain", students=3)
    adjuster = Adjuster(made.folder)
    typed, points = adjuster.entry_sheet("answers"), adjuster.entry_sheet("points")
    fill_in(typed, {"0001": {"1a": 50, "1b": 83, "2a": "-"}})
    fill_in(points, {"0002": {"1a": 2, "1b": 0.5}})
    graded = quizgen.grade(made.folder)
    assert graded.marks.totals == {"0001": (2, 4, 10), "0002": (2.5, 6, 10)}
    assert [paper.student.id for paper in graded.marks.absent] == ["0003"]

    fill_in(typed, {"0001": {"1a": 40, "1b": 73}})
    fill_in(points, {"0001": {"2b": 3}, "0002": {"2a": 9}})
    graded = quizgen.grade(made.folder)
    assert graded.marks.totals == {"0001": (7, 0, 10), "0002": (2.5, 6, 10)}
    assert graded.set_aside == [
        "marking/points.xlsx:4: 2a: the points must be a number from 0 to 2, and not `9`"
    ]
    with pytest.raises(QuizgenError, match="never overwritten"):
        adjuster.entry_sheet("points")


def test_a_row_is_tall_enough_for_its_answer(tmp_path):
    made = make(tmp_path, "explain", students=1)
    essay = "\n".join(["The factors shrink."] * 12)
    sheet = quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], why=essay)).to_mark
    with zipfile.ZipFile(sheet) as book:
        height = re.search(r'<row r="3"[^>]* ht="([\d.]+)"', book.read("xl/worksheets/sheet1.xml").decode())
    assert float(height[1]) >= 12 * 15


def test_a_damaged_picture_is_left_out_of_the_sheet():
    content = workbook(Stamp("K7Q2", "pending", "0"), "", [Column("answer", 20)], [[b"\x89PNG damaged"]])
    assert not [name for name in zipfile.ZipFile(io.BytesIO(content)).namelist() if "media" in name]


def test_figures_are_not_said_to_be_in_a_file_that_was_never_printed(tmp_path):
    made = quizgen.make(only="figure-conv-window", pdf=False, out=tmp_path / "exam")
    file = hand_in(tmp_path, made.papers[0], "1", **{part.name: "many" for part in made.papers[0].parts})
    text = str(cells_of(quizgen.grade(made.folder, file).to_mark))
    assert "Figures: " in text and "quizgen serve" in text and f"{made.papers[0].id}.pdf" not in text

"""Marking sheets as people really hand them back: sorted, filtered, added to and saved elsewhere."""

import shutil
import subprocess
import zipfile

import pytest
import xlsxwriter

import quizgen
from quizgen import Adjuster
from quizgen.files.tables import csv_bytes
from tests.grading.sitting import hand_in, make, rows_of, scores
from tests.grading.test_decisions import edited
from tests.grading.test_sheets import cells_of, fill_in

ESSAYS = {"Zeros.": 0.25, "<r>Angles</r>": 4, "Many factors.": 2.5}
TOTALS = [2.25, 6, 4.5]  # The term earns each of them 2.


@pytest.fixture
def sheet(tmp_path):
    made = make(tmp_path, "explain", students=3)
    for paper, essay in zip(made.papers, ESSAYS, strict=True):
        hand_in(tmp_path, paper, why=essay)
    return quizgen.grade(made.folder, tmp_path / "answers").to_mark


def graded(sheet):
    return quizgen.grade(sheet.parents[1])


def marked(sheet):
    fill_in(sheet, {essay: {"points": points} for essay, points in ESSAYS.items()})
    return cells_of(sheet)


def save(path, *tabs, hidden=()):
    with xlsxwriter.Workbook(path) as book:
        for rows in tabs:
            tab = book.add_worksheet()
            for number, row in enumerate(rows):
                tab.write_row(number, 0, [cell.replace("<r>", "") for cell in row])
                tab.set_row(number, options={"hidden": number in hidden})


@pytest.mark.parametrize(
    "rearranged",
    [
        lambda rows: rows[:2] + rows[:1:-1],
        lambda rows: rows[:1] + sorted(rows[1:]),
        lambda rows: rows[::-1],
        lambda rows: [["", *row[::-1]] if number else ["", *row] for number, row in enumerate(rows)],
    ],
    ids=["rows sorted", "headings sorted in", "everything sorted", "columns moved"],
)
def test_the_order_of_rows_and_columns_and_a_filter_change_nothing(sheet, rearranged):
    save(sheet, rearranged(marked(sheet)), hidden={2, 3})
    result = graded(sheet)
    assert (scores(result), result.set_aside) == (TOTALS, [])


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_sheet_saved_by_libreoffice_gives_the_same_marks(sheet, tmp_path):
    # Typed into the real sheet's empty cells, so that its formats and its filter go through too.
    with zipfile.ZipFile(sheet) as book, zipfile.ZipFile(tmp_path / "typed.xlsx", "w") as typed:
        for name in book.namelist():
            content = book.read(name).decode()
            for row, points in enumerate(("<v>0.25</v>", "<f>1+3</f>", "<v>2.5</v>"), 3):
                content = content.replace(f'<c r="I{row}"', f'<c r="F{row}">{points}</c><c r="I{row}"')
            typed.writestr(name, content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for saved in ("xlsx", "ods", "csv"):
        folder = shutil.copytree(sheet.parents[1], tmp_path / saved)
        command = ["soffice", profile, "--headless", "--convert-to", saved, "--outdir", folder / "marking"]
        subprocess.run([*command, tmp_path / "typed.xlsx"], check=True, capture_output=True)
        result = quizgen.grade(folder)
        assert (scores(result), result.set_aside, len(result.decided)) == (TOTALS, [], 3)


def test_a_row_that_is_there_twice_with_two_marks_is_reported_and_does_not_flip(sheet):
    stamp, heading, first, *_ = marked(sheet)
    other = [cell.replace("0.25", "3") for cell in first]
    save(sheet.with_name("mine.xlsx"), [stamp, heading, first], [stamp, heading, first, other])
    sheet.unlink()
    for _ in range(2):
        result = graded(sheet)
        assert (scores(result)[0], len(result.history.entries)) == (2.25, 1)
        assert ["settles this answer differently" in problem for problem in result.set_aside] == [True]


@pytest.mark.parametrize(
    ("column", "text", "message"),
    [(4, "1", "`max` was changed"), (11, "Ask Li.", "would be lost"), (5, "0.333", "two decimals")],
)
def test_work_in_the_wrong_place_or_form_is_named_and_not_overwritten(sheet, column, text, message):
    rows = [[*row, ""] for row in cells_of(sheet)]
    rows[2][column] = text
    save(sheet, rows)
    content = sheet.read_bytes()
    (problem,) = graded(sheet).set_aside
    assert message in problem and sheet.read_bytes() == content


def test_an_entry_sheet_may_be_sorted_and_given_a_total(tmp_path):
    made = make(tmp_path, "layers", students=2)
    path = Adjuster(made.folder).entry_sheet("points")
    stamp, heading, first, second = cells_of(path)
    path.unlink()
    rows = [
        stamp,
        ["2", *second[1:3], "1,5", "0", "1.5"],
        [*first[:3], "2", "0.25", "2.25"],
        [*heading, "sum"],
    ]
    path.with_suffix(".csv").write_bytes(csv_bytes(rows))
    result = quizgen.grade(made.folder)
    assert (result.marks.totals, result.set_aside) == ({"0001": (2.25, 0, 4), "0002": (1.5, 0, 4)}, [])


def test_an_entered_answer_that_cannot_be_read_is_read_again_in_the_pending_sheet(tmp_path):
    made = make(tmp_path, "layers", students=1)
    fill_in(Adjuster(made.folder).entry_sheet("answers"), {"0001": {"1a": "4o or so", "1b": 73}})
    fill_in(quizgen.grade(made.folder).to_mark, {"4o or so": {"read as": 40}})
    assert quizgen.grade(made.folder).marks.totals == {"0001": (4, 0, 4)}


def test_marks_given_by_hand_outlive_a_correction_that_links_the_parts_differently(tmp_path):
    made = make(tmp_path, "conv", students=1)
    sheet = quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], memory="a lot")).to_mark
    fill_in(sheet, {"a lot": {"points": 1.5}})
    file = edited(tmp_path, "conv", ("answer: 4 * values", "answer: 4 * filters * side**2"))
    assert Adjuster(made.folder).correct("conv", file).marks.totals == {"0001": (5.5, 0, 6)}


def test_a_gradebook_scales_up_those_from_whose_papers_more_was_dropped(tmp_path):
    made = make(tmp_path, "layers,ideas", students=8)
    for paper in made.papers:
        hand_in(tmp_path, paper, both="1")
    quizgen.grade(made.folder, tmp_path / "answers")
    printed = [any(o.value == "one-prime" for p in paper.parts for o in p.options) for paper in made.papers]
    assert set(printed) == {True, False}
    Adjuster(made.folder).drop("ideas.one-prime")
    totals = [(row["score"], row["max"]) for row in rows_of(made.folder / "results" / "grades.csv")]
    assert totals == [("2", "4") if has else ("4", "6") for has in printed]
    quizgen.export(made.folder, format="moodle-grades", out=tmp_path / "moodle.csv")
    exported = [list(row.values())[-1] for row in rows_of(tmp_path / "moodle.csv")]
    assert exported == ["3" if has else "4" for has in printed]  # 2 of 4 is 3 of 6.

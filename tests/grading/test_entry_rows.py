"""A row of an entry sheet that can't be used is named, gives no marks, and leaves the other rows counting."""

from datetime import date

import pytest
import xlsxwriter

import quizgen
from quizgen.files.tables import read_table
from tests.grading.sitting import hand_in, make


def entered(made, edit):
    """`edit` changes the rows, which are student, name, paper, 1a and 1b. 0003 has both answers right."""
    path = quizgen.Adjuster(made.folder).entry_sheet("answers")
    (sheet,) = read_table(path.name, path.read_bytes())
    stamp, heading, *rows = (list(row.cells) for row in sheet.rows)
    rows = [row[:3] for row in rows]
    rows[2] += [40, 73]
    edit(rows)
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([stamp, heading, *rows]):
            sheet.write_row(number, 0, row)
    graded = quizgen.grade(made.folder)
    (problem,) = graded.set_aside
    return {student: total[:2] for student, total in graded.marks.totals.items()}, problem


@pytest.fixture
def made(tmp_path):
    return make(tmp_path, "layers", students=3)


def test_a_second_row_for_one_student_does_not_replace_the_first(made):
    totals, problem = entered(made, lambda rows: rows.append([*rows[2][:3], 1, 1]))
    assert totals == {"0003": (4, 0)}
    assert problem == "marking/answers.xlsx:6: row 5 has the ID 0003 too"


def test_a_row_with_a_classmates_paper_gives_neither_of_them_marks(made):
    totals, problem = entered(made, lambda rows: rows.append([*rows[0][:2], rows[1][2], 40, 73]))
    assert totals == {"0003": (4, 0)}
    assert problem.startswith("marking/answers.xlsx:6: ") and "0002" in problem


def test_a_row_for_another_paper_than_the_one_handed_in_is_not_used(tmp_path):
    made = make(tmp_path, "layers", students=3, spares=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[3], student="0001", both="1"))
    totals, problem = entered(made, lambda rows: rows[0].extend([40, 73]))
    assert totals == {"0001": (2, 0), "0003": (4, 0)}
    assert problem == f"marking/answers.xlsx:3: 0001 handed in the paper {made.papers[3].id}"


def test_a_cell_under_no_heading_is_named_and_the_rest_of_its_row_counts(made):
    totals, problem = entered(made, lambda rows: rows[2].append(12))
    assert totals == {"0003": (4, 0)}
    assert problem == "marking/answers.xlsx:5: `12` is under no heading"


def test_an_answer_that_the_spreadsheet_turned_into_a_date_waits(made):
    totals, problem = entered(made, lambda rows: rows[0].extend([40, date(2027, 1, 2)]))
    assert totals == {"0001": (2, 2), "0003": (4, 0)}
    assert problem.startswith("marking/answers.xlsx:3: 1b: the spreadsheet turned this into the date")

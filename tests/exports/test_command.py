import pytest
from click.testing import CliRunner

import quizgen
from quizgen.cli import commands
from tests.grading.sitting import BANK, hand_in, make, rows_of

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Homework (77)
    Points Possible,,,,,10
"Li, Na",501,0001,lina,S1,9
=cmd(),502,0002,two,S1,9
Wu,503,0003,wu,S2,9
Xu,504,0004,xu,S2,9
"""


def run(*arguments):
    return CliRunner().invoke(commands, ["export", *map(str, arguments)])


def graded(tmp_path, roster, **options):
    """Full marks, half marks, one answer that waits, and one student absent."""
    (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
    made = quizgen.make(
        only="layers", bank=BANK, roster=tmp_path / "roster.csv", pdf=False, out=tmp_path / "exam", **options
    )
    for paper, both in zip(made.papers, ("73", "1", "see the back of the sheet"), strict=False):
        hand_in(tmp_path, paper, both=both)
    quizgen.grade(made.folder, tmp_path / "answers")
    return made


def test_canvas_gets_its_own_columns_back_and_no_short_total(tmp_path):
    made = graded(tmp_path, CANVAS, title="Final Score")
    result = run(made.folder, "--format", "canvas-grades")
    rows = rows_of(made.folder / "exports" / "canvas-grades.csv")
    assert list(rows[0]) == [
        "Student",
        "ID",
        "SIS User ID",
        "SIS Login ID",
        "Section",
        f"Final-Score {made.exam.id}",
    ]
    assert [list(row.values()) for row in rows] == [
        ["Points Possible", "", "", "", "", "4"],
        ["Li, Na", "501", "0001", "lina", "S1", "4"],
        ["'=cmd()", "502", "0002", "two", "S1", "2"],
        ["Wu", "503", "0003", "wu", "S2", ""],
        ["Xu", "504", "0004", "xu", "S2", ""],
    ]
    assert result.exit_code == 0
    assert "wait for a person: 0003 Wu." in result.output
    assert "handed in: 0004 Xu." in result.output


def test_a_registrars_id_is_not_taken_for_canvass_own(tmp_path):
    (path,) = quizgen.export(graded(tmp_path, "ID,Name\n0501,王芳\n").folder, "canvas-grades").files
    assert list(rows_of(path)[1].values()) == ["王芳", "", "0501", "", "", "4"]


def test_canvas_cannot_take_one_student_for_a_namesake(tmp_path):
    """Where it doesn't know the ID, it grades the first student of that name."""
    made = graded(tmp_path, "学号,姓名\n0501,王伟\n0502,王伟\n0503,李娜\n")
    (path,) = quizgen.export(made.folder, "canvas-grades").files
    assert [row["Student"] for row in rows_of(path)[1:]] == ["王伟 (0501)", "王伟 (0502)", "李娜"]


def test_moodle_gets_the_latest_marks_and_what_it_knows_students_by(tmp_path):
    people = "".join(f"A,B{n},00{n},s{n}@example.org\n" for n in range(1, 5))
    made = graded(tmp_path, "First name,Last name,ID number,Email address\n" + people)
    quizgen.Adjuster(made.folder).mark("003", "1b", 1.5)
    (path,) = quizgen.export(made.folder, "moodle-grades").files
    rows = [list(row.values()) for row in rows_of(path)]
    assert rows[0] == ["001", "s1@example.org", "A B1", "4"]
    assert [row[-1] for row in rows] == ["4", "2", "3.5", ""]


@pytest.mark.parametrize(
    "name",
    [
        "exam.json",
        "EXAM.JSON",
        "papers.csv",
        "records.sqlite",
        "handout/quiz.xml",
        "keys/../marking/x.xlsx",
        ".",
    ],
)
def test_out_never_touches_an_exams_own_files(tmp_path, name):
    folder = make(tmp_path, "layers").folder
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    assert run(folder, "--format", "moodle", "--out", folder / name).exit_code == 2
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--format moodle --form large", "--form goes with --format pdf"),
        ("--format qti --variants 0", "1 to 1,000 variants"),
        ("--format pdf --papers nobody", "no paper or student `nobody`"),
        ("--format moodle-grades", "no marks yet"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(tmp_path, arguments, message):
    folder = make(tmp_path, "layers").folder
    result = run(folder, *arguments.split())
    assert (result.exit_code, message in result.output) == (2, True)
    assert not (folder / "exports").exists()

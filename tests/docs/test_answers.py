"""What the manual says may be typed and handed in."""

import ast
import csv
import doctest
import re

import pytest

import quizgen
from quizgen import check_answer
from quizgen.files.roster import read_roster
from tests.authoring import write_bank
from tests.docs.manual import DOCS, blocks, code_in, tables

TYPED, FILES = DOCS / "typed-answers.md", DOCS / "answer-files.md"
QUESTIONS = {
    "pick": """
        parts:
          one: {kind: choice, ask: Pick, options: {a: First, b: Second}, ordered: true, answer: b}
        """,
    "sizes": """
        parts:
          out: {kind: shape, ask: Shape, answer: '(64, 28, 28)'}
          count: {kind: integer, ask: Count, answer: 1216}
        """,
    "why": "parts: {reason: {kind: open, ask: Why, rubric: [Says why], solution: Because}}",
}


def verdicts(kind, key, spellings, **options):
    assert spellings
    return {check_answer(kind, key, typed, **options) for typed in spellings}


def test_the_session_and_the_calls():
    session, calls = blocks(TYPED, "python")
    ran = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, {}, "session", None, 0))
    assert ran.attempted and not ran.failed
    assert {eval(call, {"check_answer": check_answer}) for call in calls.splitlines()} == {"correct"}


@pytest.mark.parametrize("row", tables(TYPED)["Kind"][1:-1], ids=lambda row: row[0].strip("`"))
def test_the_accepted_spellings(row):
    (kind,), (key,), spellings = map(code_in, row)
    options = {"number": {"places": 3}, "bytes": {"unit": "MiB"}, "expression": {"variables": ["x"]}}
    typed = [spelling for spelling in spellings if spelling not in ('unit="MiB"', "bmatrix")]
    assert verdicts(kind, ast.literal_eval(key), typed, **options.get(kind, {})) == {"correct"}


@pytest.mark.parametrize(("key", "asked", "correct", "wrong"), tables(TYPED)["Key"][1:])
def test_how_near_a_number_must_be(key, asked, correct, wrong):
    value = 2.302585092994046 if key == "ln 10" else float(key)
    options = {unit: int(count) for count, unit in re.findall(r"(\d) (\w+)", asked)}
    assert verdicts("number", value, code_in(correct), **options) == {"correct"}
    assert verdicts("number", value, code_in(wrong), **options) == {"wrong"}


@pytest.mark.parametrize("row", tables(TYPED)["Quantity"][1:], ids=lambda row: row[0])
def test_the_physical_units(row):
    value, unit = re.fullmatch(r"([\d.]+) ?(.+)", row[0]).groups()
    for verdict, cell in zip(("correct", "wrong", "unreadable"), row[1:], strict=True):
        assert verdicts("number", float(value), code_in(cell), unit=unit, places=1) == {verdict}


def test_the_spellings_of_symbols():
    _, (names, groups), (aliases, previous), *_ = tables(TYPED)["For"]
    pairs = [*zip(code_in(names), groups.split(";"), strict=True), *((n, previous) for n in code_in(aliases))]
    for name, spellings in pairs:
        assert verdicts("expression", name, code_in(spellings), variables=[name]) == {"correct"}, name


def as_csv(table):
    return "\n".join(map(",".join, table))


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.txt", blocks(FILES, "")[0], ["correct", "correct", "blank", "pending"]),
        ("a.yaml", blocks(FILES, "yaml")[0], ["correct", "correct", "correct", "blank"]),
        ("a.csv", as_csv(tables(FILES)["student"]), ["correct", "correct", "correct", "blank"]),
    ],
    ids=["text", "yaml", "table"],
)
def test_the_answer_files(tmp_path, name, content, expected):
    made = quizgen.make(bank=write_bank(tmp_path / "bank", **QUESTIONS), pdf=False, out=tmp_path / "exam")
    (tmp_path / name).write_text(content.replace("K7Q2", made.exam.id), encoding="utf-8")
    assert not quizgen.grade(made.folder, tmp_path / name).set_aside
    with (made.folder / "results/marks.csv").open(encoding="utf-8-sig", newline="") as file:
        marks = list(csv.DictReader(file))
    assert [mark["verdict"] for mark in marks] == expected
    assert {mark["student"] for mark in marks} == {"00731"}
    assert name != "a.txt" or marks[-1]["typed"].splitlines() == content.split("3: ")[1].splitlines()

    columns = code_in(tables(DOCS / "results.md")["File"][-1][1])
    assert [",".join(marks[0])] == columns


def test_a_rosters_id_is_the_first_of_the_listed_headings(tmp_path):
    headings = code_in(tables(FILES)[""][1][1])
    for first, heading in enumerate(headings):
        columns = [*reversed(headings[first:]), "姓名"]
        row = ["00731" if column == heading else "other" for column in columns]
        (tmp_path / "class.csv").write_text(as_csv([columns, row]), encoding="utf-8")
        assert [student.id for student in read_roster(tmp_path / "class.csv").students] == ["00731"], heading


def test_the_typed_diagram():
    assert check_answer("diagram", "residual", blocks(DOCS / "diagrams.md", "")[0]) == "correct"

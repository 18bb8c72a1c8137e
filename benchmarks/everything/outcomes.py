"""Whether an operation did its job, judged by what it left in its folder and what it showed."""

import json
import re
import zipfile
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import pikepdf

import quizgen
from benchmarks.everything.inputs import Inputs, rows_of
from benchmarks.everything.measuring import require
from quizgen.files.tables import read_table

Outcome = Callable[[Inputs, str], None]
LATECOMER = "42"
_LEAST_READ = 0.9
"""Of the keys written on simulated sheets. The benchmark of scans has the real figure."""


def _rows(inputs: Inputs, path: str) -> list[dict[str, str]]:
    require((inputs.folder / path).is_file(), f"there is no {path}")
    return rows_of(inputs.folder / path)


def _pages(path: Path) -> int:
    with pikepdf.open(path) as pdf:
        return len(pdf.pages)


def made(*patterns: str) -> Outcome:
    """There is a new exam, and each student has a file to fit each pattern."""

    def check(inputs: Inputs, _: str) -> None:
        (exam,) = (inputs.folder / "out").iterdir()
        papers = rows_of(exam / "papers.csv")
        require([row["student"] for row in papers] == inputs.students, "the papers are not the roster's")
        for path in (exam / pattern.format(row["paper"]) for row in papers for pattern in patterns):
            require(_pages(path) if path.suffix == ".pdf" else path.stat().st_size, f"{path.name} is empty")

    return check


def added(inputs: Inputs, _: str) -> None:
    *earlier, last = _rows(inputs, "exam/papers.csv")
    require((len(earlier), last["student"]) == (len(inputs.students), LATECOMER), "no paper was added")
    require(_pages(inputs.folder / f"exam/handout/{last['paper']}.pdf"), "the new paper is empty")


def swapped(inputs: Inputs, shown: str) -> None:
    made("handout/{}.txt")(inputs, shown)
    (exam,) = (inputs.folder / "out").iterdir()
    key = min(exam.glob("keys/*.txt"))
    marks = quizgen.grade(exam, key).marks.students[0].marks
    kept = {mark.question.template for mark in marks} & set(inputs.templates)
    require(len(kept) == len(inputs.templates) - 1, f"{len(kept)} questions were kept")


def names_templates(inputs: Inputs, shown: str) -> None:
    require(all(template in shown for template in inputs.templates), "a template is missing")


def names_students(inputs: Inputs, shown: str) -> None:
    require(all(student in shown for student in inputs.students), "a student is missing")


def names_paper(inputs: Inputs, shown: str) -> None:
    require(inputs.values["paper"] in shown, "the paper is not named")


def is_zip(_: Inputs, shown: str) -> None:
    require(shown.startswith("PK"), "the download is no workbook")


def started_a_bank(inputs: Inputs, _: str) -> None:
    listed = quizgen.list_templates(["builtin", inputs.folder / "bank"])
    require(any(template.id == "mine" for template in listed), "the question was not added")


def preview_printed(inputs: Inputs, _: str) -> None:
    require(_pages(inputs.folder / "preview.pdf"), "the preview is empty")


def lists_marks(inputs: Inputs, shown: str) -> None:
    require(len(re.findall(r"\bQ\d+ |SetMark", shown)) >= len(inputs.students), "a mark is not listed")


def checked(inputs: Inputs, shown: str) -> None:
    require(f"checked: {len(inputs.templates)}. Faults: 0" in shown, shown[-500:])


def practised(inputs: Inputs, shown: str) -> None:
    require(shown.split().count("blank") >= inputs.values["count"], "a question was not marked")


def judged(inputs: Inputs, shown: str) -> None:
    due = [verdict for _, verdict in json.loads((inputs.folder / "cases.json").read_bytes())]
    require(due and shown.split() == due, "a verdict is not the one due")


def _marks(inputs: Inputs) -> dict[tuple[str, str], dict[str, str]]:
    students = {row["student"] for row in _rows(inputs, "exam/results/grades.csv") if row["score"]}
    require(students == set(inputs.students), f"{len(students)} students were marked")
    require(
        all((inputs.folder / f"exam/results/feedback/{id}.html").exists() for id in students), "no feedback"
    )
    return {(row["student"], row["part"]): row for row in _rows(inputs, "exam/results/marks.csv")}


def marked(inputs: Inputs, _: str) -> None:
    marks = _marks(inputs)
    require(all(marks[key]["verdict"] == "correct" for key in inputs.right), "a key was not marked correct")


def marked_alone(inputs: Inputs, shown: str) -> None:
    labels = re.findall(r"^(\w+) +\w+ +[\d.?]+/", shown, re.M)
    require(labels == [*inputs.given[inputs.values["student"]]], "a part has no mark")
    require(not (inputs.folder / "exam/results").exists(), "results were written")


def grade_changed(inputs: Inputs, _: str) -> None:
    require(
        _rows(inputs, "exam/results/grades.csv") != _rows(inputs, "grades-before.csv"), "no grade changed"
    )


def entry_sheet_written(inputs: Inputs, _: str) -> None:
    (table,) = read_table("answers.xlsx", (inputs.folder / "exam/marking/answers.xlsx").read_bytes())
    require({row.cells[0] for row in table.rows} >= set(inputs.students), "a student has no row")


def regraded(inputs: Inputs, shown: str) -> None:
    marked(inputs, shown)
    require(_rows(inputs, "exam/results/grades.csv") == _rows(inputs, "grades-before.csv"), "a grade changed")


def read_from_scans(inputs: Inputs, _: str) -> None:
    marks = _marks(inputs)
    fair = sum(marks[key]["verdict"] == "correct" or not marks[key]["score"] for key in inputs.right)
    require(fair >= int(_LEAST_READ * len(inputs.right)), f"only {fair} keys are marked correct, or wait")


def none_wait(inputs: Inputs, shown: str) -> None:
    marked(inputs, shown)
    require(all(mark["verdict"] != "pending" for mark in _marks(inputs).values()), "an answer still waits")


def feedback_printed(inputs: Inputs, _: str) -> None:
    pdfs = (inputs.folder / f"exam/results/feedback/{id}.pdf" for id in inputs.students)
    require(all(map(_pages, pdfs)), "a student's feedback is empty")


def _named_mark(inputs: Inputs) -> dict[str, str]:
    return _marks(inputs)[inputs.values["student"], inputs.values["label"]]


def mark_set(inputs: Inputs, _: str) -> None:
    require(_named_mark(inputs)["score"] == "0", "the mark was not set")


def accepted(inputs: Inputs, _: str) -> None:
    require(_named_mark(inputs)["verdict"] == "correct", "the mistake was not accepted")


def rekeyed(inputs: Inputs, _: str) -> None:
    pairs = [(old, inputs.folder / "exam/keys" / old.name) for old in inputs.folder.glob("keys-before/*.pdf")]
    require(all(_pages(new) for _, new in pairs), "a key is empty")
    require(any(old.read_bytes() != new.read_bytes() for old, new in pairs), "no key was printed again")


def corrected(inputs: Inputs, _: str) -> None:
    require(_named_mark(inputs)["verdict"] != "correct", "the old key is still right")


def dropped(inputs: Inputs, _: str) -> None:
    before, after = (_rows(inputs, path) for path in ("grades-before.csv", "exam/results/grades.csv"))
    lower = (float(new["max"]) < float(old["max"]) for old, new in zip(before, after, strict=True))
    require(any(lower), "no maximum fell")


def exported_pdf(inputs: Inputs, _: str) -> None:
    for name, folder in (("papers", "handout"), ("keys", "keys")):
        due = sum(
            map(_pages, (inputs.folder / "exam" / folder).glob("*[0-9].pdf"))
        )  # Not the filled-in sheets.
        require(_pages(inputs.folder / f"exam/exports/{name}.pdf") >= due, f"{name}.pdf lacks pages")


def exported_moodle(inputs: Inputs, _: str) -> None:
    questions = ElementTree.parse(inputs.folder / "exam/exports/moodle.xml").findall("question/questiontext")
    require(len(questions) >= len(inputs.templates), "questions are missing")


def exported_qti(inputs: Inputs, _: str) -> None:
    with zipfile.ZipFile(inputs.folder / "exam/exports/qti.zip") as archive:
        items = sum(archive.read(name).count(b"<item ") for name in archive.namelist())
    require(items >= len(inputs.templates), "questions are missing")


def exported_grades(inputs: Inputs, _: str) -> None:
    (path,) = inputs.folder.glob("exam/exports/*-grades.csv")
    names_students(inputs, path.read_text(encoding="utf-8"))

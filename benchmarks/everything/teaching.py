"""What the features after a first grading start from: filled-in sheets, a corrected file, past decisions."""

import re
import shutil
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import xlsxwriter

import quizgen
from benchmarks.everything import inputs
from benchmarks.everything.inputs import Inputs, Setting, rows_of
from quizgen.api.template_file import template_file
from quizgen.files.folder import ExamFolder
from quizgen.files.tables import read_table


def _fill_in(sheet: Path, cells_for: Callable[[list[str]], Mapping[str, str]]) -> None:
    """`cells_for` takes a row, and gives what is typed into it, by heading."""
    (table,) = read_table(sheet.name, sheet.read_bytes())
    stamp, headings, *rows = (list(row.cells) for row in table.rows)
    with xlsxwriter.Workbook(sheet, {"strings_to_formulas": False}) as book:
        page = book.add_worksheet()
        page.write_row(0, 0, stamp)
        page.write_row(1, 0, headings)
        for number, row in enumerate(rows, 2):
            filled = dict(zip(headings, row, strict=False)) | dict(cells_for(row))
            page.write_row(number, 0, map(filled.get, headings))


@cache
def marked_in_sheet(setting: Setting, students: int) -> Inputs:
    """Every answer that waits has its points in the sheet, which is not read back yet."""
    marked = inputs.graded(setting, students).copied(setting)
    points = {"en": "points", "zh": "得分"}[setting.lang]
    _fill_in(marked.folder / "exam/marking/pending.xlsx", lambda _: {points: "0"})
    return marked


@cache
def entered(setting: Setting, students: int) -> Inputs:
    """Sat on paper, with every answer typed into the entry sheet."""
    sat = inputs.sat(setting, students).copied(setting)
    sheet = quizgen.Adjuster(sat.folder / "exam").entry_sheet("answers")
    _fill_in(sheet, lambda row: {label: typed or "-" for label, typed in sat.given[row[0]].items()})
    return sat


@cache
def settled(setting: Setting, students: int) -> Inputs:
    """All is marked, and the latest decision drops a question."""
    done = marked_in_sheet(setting, students).copied(setting)
    quizgen.grade(done.folder / "exam")
    shutil.copy(done.folder / "exam/results/grades.csv", done.folder / "grades-before.csv")
    dropping = quizgen.Adjuster(done.folder / "exam").drop("Q1")
    return replace(done, values={**done.values, "entry": dropping.decided[-1].number})


@cache
def with_a_mistake(setting: Setting, students: int) -> Inputs:
    """It names a student, and a part in which they made one of the template's mistakes."""
    graded = inputs.graded(setting, students)
    templates = ExamFolder(graded.folder / "exam").outline().templates
    # The first papers, and their answers, are the same in a class of any size.
    rows = sorted(rows_of(graded.folder / "exam/results/marks.csv"), key=lambda row: row["paper"])
    row = next(
        r for r in rows if r["verdict"] == "wrong" and r["mistake"] in templates[r["template"]].mistakes
    )
    return replace(graded, values={**row, "label": row["part"]})


@cache
def with_a_correction(setting: Setting, students: int) -> Inputs:
    """corrected.yaml changes the key of a part that the student named had right."""
    graded = inputs.graded(setting, students).copied(setting)
    exam = ExamFolder(graded.folder / "exam").load()
    paper, name, part = next(
        (paper, question.template, part)
        for paper in exam.papers
        for question in paper.questions
        for part in question.parts
        if paper.student and (paper.student.id, part.label) in graded.right
        if part.form.kind in ("integer", "number") and "[" not in part.name
    )
    template = exam.templates[name]
    spec = template.parts[part.name]
    parts = template.parts | {part.name: spec.model_copy(update={"answer": f"2 * abs({spec.answer}) + 1"})}
    edited = replace(exam, templates={name: template.model_copy(update={"parts": parts})})
    (graded.folder / "corrected.yaml").write_bytes(template_file(edited, name))
    assert paper.student
    return replace(graded, values={"student": paper.student.id, "label": part.label, "template": name})


@cache
def printed_with_a_mistake(setting: Setting, students: int) -> Inputs:
    """A short exam with its PDFs. It names a part, and a mistake that can be made there."""
    listed = inputs.roster(setting, students).copied(setting)
    first = ExamFolder(inputs.sat(setting, students).folder / "exam").outline().papers[0]
    asked, part = next(
        (one, part) for one in first.questions for part in one.parts if part.slips and not part.options
    )
    only = [*dict.fromkeys([asked.template, *listed.templates])][: inputs.FEW_QUESTIONS]
    options: dict[str, Any] = {
        "lang": setting.lang,
        "seed": setting.seed,
        "roster": listed.folder / "roster.csv",
    }
    made = quizgen.make(only=only, out=listed.folder / "exam", **options)
    shutil.copytree(made.folder / "keys", listed.folder / "keys-before")
    return replace(listed, values={"part": f"{asked.template}.{part.name}", "mistake": part.slips[0].mistake})


@cache
def with_disputes(setting: Setting, students: int) -> Inputs:
    """One student handed in twice, one left a stray line, and one mistyped their ID.

    Under the name of each decision, its values have the number of the submission to make it about.
    """
    sat = inputs.sat(setting, students).copied(setting)
    twice, label, answers = sat.values["student"], sat.values["label"], sat.folder / "answers"
    untidy, owner, *_ = (id for id in sat.students if id != twice)
    # Under an essay or a diagram, a line would be no stray.
    short = min(
        (one for id, one in sorted(sat.right) if id == untidy), key=lambda one: len(sat.given[untidy][one])
    )
    for name, author, pattern, typed in (
        ("again", twice, f"^{label}: .*", f"{label}: -"),
        (untidy, untidy, f"^{short}: .*", "\\g<0>\nas I said above"),
        (owner, owner, "^student: .*", "student: 999"),
    ):
        text = re.sub(pattern, typed, (answers / f"{author}.txt").read_text(encoding="utf-8"), flags=re.M)
        (answers / f"{name}.txt").write_text(text, encoding="utf-8")
    held = quizgen.grade(sat.folder / "exam", answers).history.submissions
    shutil.copy(sat.folder / "exam/results/grades.csv", sat.folder / "grades-before.csv")
    number = {submission.student: number for number, submission in held.items()}
    about = {"void": twice, "choose": twice, "confirm": untidy, "reassign": "999"}
    return replace(
        sat, values={**sat.values, "owner": owner, **{how: number[id] for how, id in about.items()}}
    )


def graded_few(setting: Setting, students: int) -> Inputs:
    return inputs.graded(setting.short, students)

"""Exams from the small bank beside this file, and students who sit them."""

import csv
from functools import cache
from pathlib import Path

import quizgen
from quizgen import answers
from quizgen.api import drawing
from quizgen.api.request import Request
from quizgen.bank import load_bank
from quizgen.grading.marking import mark_submission
from quizgen.grading.submission import Answer, Submission

BANK = Path(__file__).with_name("bank")


@cache
def exam_of(template, language="en"):
    request = Request((), (), (template,), (), 1, None, False, None, None)
    exam = drawing.plan_exam(load_bank([BANK]), request, language, "seed")
    return drawing.with_more_papers(exam, [None], lambda *_: None)


def marks_for(exam, decisions=(), **typed):
    """The marks, by part name, of answers given by part name to an exam of one question."""
    (paper,) = exam.papers
    given = {p.label: typed[p.name] for p in paper.parts if p.name in typed}
    given = {label: Answer(answer) if isinstance(answer, str) else answer for label, answer in given.items()}
    marked = mark_submission(exam, Submission(paper.id, "1", "", given), decisions)
    return {mark.part.name: mark for mark in marked.marks}


def outcomes(marks):
    return [(mark.verdict, mark.mistake, mark.score) for mark in marks.values()]


def make(folder, only, students=0, **options):
    if students:
        options["roster"] = folder / "roster.csv"
        rows = "".join(f"{number:04},学生{number}\n" for number in range(1, students + 1))
        options["roster"].write_text("student,name\n" + rows, encoding="utf-8")
    options.setdefault("n", len(only.split(",")))
    return quizgen.make(only=only, bank=BANK, pdf=False, seed=1, out=folder / "exam", **options)


def key_of(part):
    return answers.as_typed(part.form, part.keys[0])


def hand_in(folder, paper, student=None, file=None, **typed):
    """Writes an answer file that has the key wherever `typed`, by part name, says nothing else."""
    student = paper.student.id if student is None else student
    lines = [f"paper: {paper.id}", f"student: {student}"]
    lines += [f"{part.label}: {typed.get(part.name, key_of(part))}" for part in paper.parts]
    path = folder / "answers" / (file or f"{student or 'alone'}.txt")
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def spread_of(folder):
    """Grades an exam of `halves` again, and gives the first student's score and pending points for 1c."""
    graded = quizgen.grade(folder)
    assert not graded.set_aside
    mark = graded.marks.students[0].marks[2]
    return mark.score, mark.pending


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def scores(graded):
    return [one.score for one in graded.marks.students]

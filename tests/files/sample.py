"""A small exam built without the bank, and short ways to hand files in to it."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path

import xlsxwriter

from quizgen.answers import Form, Key
from quizgen.exam.model import Exam, Heading, Paper, Part, Question, Student
from quizgen.files.folder import ExamFolder
from quizgen.files.submissions import read_uploads

PARTS = {
    "1": ("choice", "B"),
    "2a": ("shape", [64, 28, 28]),
    "2b": ("integer", 1216),
    "3": ("matrix", [[1.0, 2.0], [3.0, 4.0]]),
    "4": ("open", "It keeps the gradient alive."),
    "5": ("number", 0.5),
    "6": ("multi", ["A", "C"]),
    "7": ("open", None),
}
CLASS = (Student("00731", "王芳"), Student("00732", "Li Wei"))
HEADING = "paper: K7Q2-001\nstudent: 00731\nname: 王芳\n"
NO_FOLDER = ExamFolder(Path("no-such-exam"))


def exam(students=(None, None), language="en", parts=PARTS):
    def part(label, kind, key):
        form = Form(kind, 2 if kind in ("number", "matrix") else None)
        return Part(label, form, 1.0, "", "Because of\nthe gates.", (Key(key),), "", label)

    question = Question("sample", "", tuple(part(label, *rest) for label, rest in parts.items()))
    papers = tuple(Paper(f"K7Q2-{n:03}", (question,), who) for n, who in enumerate(students, 1))
    return replace(Exam(1, "K7Q2", "seed", language, Heading("Quiz"), (), (), None, {}, {}), papers=papers)


def hand_in(files, to=None, alone=False):
    pairs = [(name, text.encode() if isinstance(text, str) else text) for name, text in files.items()]
    return read_uploads(pairs, to or exam(), NO_FOLDER, alone_allowed=alone)


def typed(intake, index=0):
    return {label: a.typed for label, a in intake.received[index].submission.answers.items() if a.typed}


def doubted(intake, index=0):
    return {label for label, answer in intake.received[index].submission.answers.items() if answer.doubt}


def workbook(**sheets):
    content = io.BytesIO()
    options = {"in_memory": True, "default_date_format": "d-mmm", "strings_to_formulas": False}
    with xlsxwriter.Workbook(content, options) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return content.getvalue()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()

"""A small exam whose answers are known, and a clock that tests move."""

import csv
from datetime import UTC, datetime, timedelta
from io import BytesIO

from PIL import Image

import quizgen

COURSE = """
title: {en: Sums, zh: 算术}
chapters:
  1:
    title: {en: Adding, zh: 加法}
    topics:
      1.adding: {title: {en: Adding, zh: 加法}}
"""
QUESTION = """
topic: 1.adding
difficulty: 1
text: {en: A box holds six pens., zh: 一盒有六支笔。}
parts:
  seven:
    kind: integer
    points: 1
    ask: {en: "How many are in seven boxes?", zh: 七盒有多少支？}
    answer: 6 * 7
    solution: Multiply to get <<seven>>.
  nine:
    kind: integer
    points: 2
    ask: {en: "How many are in nine boxes?", zh: 九盒有多少支？}
    answer: 6 * 9
    solution: Multiply to get <<nine>>.
  why:
    kind: open
    ask: {en: Draw the boxes., zh: 画出这些盒子。}
    solution: Seven rectangles.
    rubric:
      - {text: Has the boxes., points: 1}
"""


def make_exam(tmp_path, lang="en", question=QUESTION):
    """Papers for 001 and 002, and a spare. 1a is 42 (one point), 1b is 54 (two), and 1c is open (one)."""
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank/course.yaml").write_text(COURSE, encoding="utf-8")
    (tmp_path / "bank/pens.yaml").write_text(question, encoding="utf-8")
    (tmp_path / "roster.csv").write_text("student,name\n001,王芳\n002,Ann Other\n", encoding="utf-8")
    folder = tmp_path / "exam"
    quizgen.make(
        bank=tmp_path / "bank", only="pens", lang=lang, roster=tmp_path / "roster.csv", pdf=False, out=folder
    )
    quizgen.add_papers(folder, spares=1, pdf=False)
    return folder


class Clock:
    def __init__(self):
        self.now = datetime(2020, 6, 1, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def move(self, **by):
        self.now += timedelta(**by)


def picture(colour="red", size=(60, 40), **options):
    out = BytesIO()
    Image.new("RGB", size, colour).save(out, "JPEG", **options)
    return out.getvalue()


def graded(folder):
    """By student, what `quizgen grade` writes in grades.csv as the score and the points pending."""
    quizgen.grade(folder)
    with (folder / "results/grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: (row["score"], row["pending"]) for row in csv.DictReader(file)}

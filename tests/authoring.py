"""Small banks written for one test."""

from pathlib import Path
from textwrap import dedent

from quizgen.bank import load_bank
from quizgen.exam.papers import stream, variants

COURSE = """
title: Trial
languages: [en]
chapters:
  1: {title: One, topics: {t: {title: T}}}
"""
MISTAKES = "".join(f"{name}: {{did: slipped, why: It is a slip.}}\n" for name in ("slip", "other"))


def write_bank(folder: Path, course=COURSE, **questions) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "course.yaml").write_text(course, encoding="utf-8")
    (folder / "mistakes.yaml").write_text(MISTAKES, encoding="utf-8")
    for name, text in questions.items():
        (folder / f"{name}.yaml").write_text("topic: t\n" + dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def template_from(folder: Path, text: str):
    return load_bank([write_bank(folder, q=text)]).prepare("q")


def questions_from(folder: Path, text: str, form=None, language="en"):
    return variants(template_from(folder, text), form, stream("test"), language)

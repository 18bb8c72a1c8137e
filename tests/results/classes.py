"""Classes that are marked in memory."""

from functools import cache

from quizgen.api import drawing
from quizgen.api.request import Request
from quizgen.bank import load_bank
from quizgen.exam.model import LETTERS, Student
from quizgen.grading.marking import mark_class
from quizgen.grading.submission import Answer, Submission
from tests.grading.sitting import BANK, key_of


@cache
def exam_of(only, students, n=None, language="en", bank=BANK):
    names = tuple(only.split(","))
    request = Request((), (), names, (), n or len(names), None, False, None, None)
    exam = drawing.plan_exam(load_bank([bank]), request, language, "a-secret-seed")
    roster = [Student(f"{number:04}", f"学生{number}") for number in range(1, students + 1)]
    return drawing.with_more_papers(exam, roster, lambda *_: None)


def marked(exam, typed, decisions=()):
    """`typed` has, for each student who came, the answers by part name that differ from the key."""
    submissions = {}
    for number, (paper, own) in enumerate(zip(exam.papers, typed, strict=False), 1):
        given = {part.label: own.get(part.name, key_of(part)) for part in paper.parts}
        given = {label: Answer(said) if isinstance(said, str) else said for label, said in given.items()}
        submissions[number] = Submission(paper.id, paper.student.id, "", given)
    return mark_class(exam, submissions, decisions)


def part_of(paper, name):
    return next(part for part in paper.parts if part.name == name)


def letter_of(part, value):
    lettered = zip(LETTERS, part.options, strict=False)
    return next((letter for letter, option in lettered if option.value == value), "")

"""Decisions and steps of work in the reader's language. Templates call it as `words`."""

from quizgen.api.suggesting import suggestion
from quizgen.exam.model import Exam
from quizgen.grading import decisions as d
from quizgen.grading.describe import source_of, what_was_decided
from quizgen.grading.marks import Mark
from quizgen.grading.submission import Submission
from quizgen.language import Phrase
from quizgen.web.strings import say, worded


def t(name: str, /, **values: object) -> str:
    return say(f"teacher.{name}", **values)


def step(task: str) -> str:
    return worded(task) if task else t("step_working")


def command(*arguments: object) -> str:
    return suggestion(*arguments)


def points(value: float) -> str:
    return f"{round(value, 2):g}"


def place(mark: Mark) -> str:
    """Such as Q3b. It is the same for every student, however the papers were shuffled."""
    return f"Q{mark.question.slot + 1}{mark.part.label.lstrip('0123456789')}"


def author(entry: d.Entry) -> str:
    """A marker's name or a marking sheet's, where it is known."""
    return entry.source.removeprefix(d.IN_BROWSER)


def source(held: Submission) -> str:
    return worded(source_of(held))


def entry(entry: d.Entry, exam: Exam) -> str:
    said = what_was_decided(entry, exam).phrase
    return worded(Phrase(said.en[0].upper() + said.en[1:], said.zh))

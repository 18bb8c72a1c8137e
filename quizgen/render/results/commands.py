"""The `quizgen adjust` lines that the report offers, to be run in the exam's folder."""

import re

from quizgen.exam.model import Exam
from quizgen.grading.marks import Mark
from quizgen.grading.statistics.keys import Suspect

_BARE = re.compile(r"[\w.][\w.-]*|--(?:mistake|paper)")
# Every shell leaves these alone between double quotes.
_QUOTABLE = re.compile(r"(?:[\w(\[]|-[\d.])[\w .,;+*/^()\[\]'-]{0,80}")


def _line(*words: str) -> str:
    """A word that can't be quoted for every shell is left for the teacher to type."""
    quoted = (w if _BARE.fullmatch(w) else f'"{w}"' if _QUOTABLE.fullmatch(w) else "..." for w in words)
    return " ".join(["quizgen adjust .", *quoted])


def accept_line(mark: Mark, paper: str) -> str:
    typed = " ".join(mark.typed.split())
    if not _QUOTABLE.fullmatch(typed):
        typed = "ANSWER"
    return _line("accept", f"Q{mark.question.slot + 1}.{mark.part.name}", typed, "--paper", paper)


def remedies(exam: Exam, suspect: Suspect) -> list[tuple[str, str]]:
    """Each is the name of a string that says what it does, and the line."""
    question, example = f"Q{suspect.slot + 1}", suspect.example
    target = f"{question}.{suspect.detail}" if suspect.detail else question
    lines = []
    if suspect.sign == "statement":
        lines.append(("accept_statement", _line("accept", target)))
    elif example and suspect.sign == "answer":
        lines.append(("accept_answer", accept_line(example, suspect.paper)))
    elif example and any(slip.mistake == example.mistake for slip in example.part.slips):
        lines.append(("accept_answer", _line("accept", target, "--mistake", example.mistake)))
    file = f"{exam.slots[suspect.slot].template}.yaml"
    return [*lines, ("correct_it", _line("correct", question, file)), ("drop_it", _line("drop", target))]

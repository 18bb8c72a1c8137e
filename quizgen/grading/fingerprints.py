"""What tells identical answers to the same drawn question from all others."""

from collections.abc import Mapping

from quizgen.exam.model import Question
from quizgen.grading import notes
from quizgen.grading.decisions import IdenticalAnswers, digest
from quizgen.grading.submission import BLANK, Answer


def fingerprints(student: str, answers: Mapping[str, Answer], printed: Question) -> dict[str, str]:
    """By part name, from answers by label. Each covers all that a fair mark can depend on.

    The records hold marks under these, so they rest only on what was printed and what was typed. Neither a
    corrected template nor another version's way of reading an answer may change them.
    """
    drawn = digest(printed.template, printed.givens)
    found: dict[str, str] = {}
    held: dict[str, str] = {}
    for part in printed.parts:
        answer = answers.get(part.label, BLANK)
        asked = part.statement or [drawn, *(option.value for option in part.options)]
        earlier = [found[name] for name in part.uses]
        # Text in doubt may not be what was meant, so it is like nobody else's.
        is_held = answer.doubt == notes.NOBODYS_FILE
        whose = student if (answer.doubt and not is_held) or answer.enclosures else None
        found[part.name] = digest(asked, answer.written, whose, earlier)
        if is_held:
            held[part.name] = held_fingerprint(found[part.name], student)
    return found | held


def held_fingerprint(shared: str, student: str) -> str:
    """Of one student's answer while it waits apart from its like, and points given then stay with it.

    So a blank waits while a file is nobody's, and any answer whose own mark has lapsed.
    """
    return digest(shared, student)


def set_apart(shared: IdenticalAnswers, student: str) -> IdenticalAnswers:
    return IdenticalAnswers(held_fingerprint(shared.fingerprint, student), shared.slot, shared.part)

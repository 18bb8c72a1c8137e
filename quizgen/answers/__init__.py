"""Typed answers: reading them, judging them against a key, and showing keys."""

from quizgen.answers.check import check_answer
from quizgen.answers.kinds import kind_of
from quizgen.answers.model import Domain, Form, Judgement, Key, KindName, Style, Verdict
from quizgen.answers.numerals import format_number
from quizgen.answers.operations import (
    as_typed,
    display,
    flaw,
    from_key,
    hint,
    is_automatic,
    is_left_as_formula,
    is_near,
    is_picked,
    judge,
    precision,
    preview,
    round_like_student,
    runs_on,
    to_key,
)
from quizgen.answers.option_texts import as_letters

__all__ = [
    "Domain",
    "Form",
    "Judgement",
    "Key",
    "KindName",
    "Style",
    "Verdict",
    "as_letters",
    "as_typed",
    "check_answer",
    "display",
    "flaw",
    "format_number",
    "from_key",
    "hint",
    "is_automatic",
    "is_left_as_formula",
    "is_near",
    "is_picked",
    "judge",
    "kind_of",
    "precision",
    "preview",
    "round_like_student",
    "runs_on",
    "to_key",
]

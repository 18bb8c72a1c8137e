"""Printable deep-learning exams with worked keys, and their grading."""

from importlib import import_module
from typing import Any

# Each public name and its module, which is imported on first use so that `import quizgen` stays quick.
_EXPORTS = {
    "check_answer": "quizgen.answers",
    "make": "quizgen.api.make",
    "add_papers": "quizgen.api.make",
    "swap": "quizgen.api.make",
    "grade": "quizgen.api.grade",
    "adjust": "quizgen.api.adjust",
    "Adjuster": "quizgen.api.adjust",
    "Target": "quizgen.grading.decisions",
    "OneAnswer": "quizgen.grading.decisions",
    "IdenticalAnswers": "quizgen.grading.decisions",
    "Drop": "quizgen.grading.decisions",
    "Award": "quizgen.grading.decisions",
    "AcceptAnswer": "quizgen.grading.decisions",
    "AcceptMistake": "quizgen.grading.decisions",
    "AcceptStatement": "quizgen.grading.decisions",
    "CorrectTemplate": "quizgen.grading.decisions",
    "SetMark": "quizgen.grading.decisions",
    "ReadAs": "quizgen.grading.decisions",
    "SatOnPaper": "quizgen.grading.decisions",
    "Void": "quizgen.grading.decisions",
    "Choose": "quizgen.grading.decisions",
    "Reassign": "quizgen.grading.decisions",
    "Confirm": "quizgen.grading.decisions",
    "export": "quizgen.api.export",
    "check": "quizgen.api.check",
    "list_templates": "quizgen.api.browse",
    "preview": "quizgen.api.browse",
    "new_bank": "quizgen.api.new",
    "new_question": "quizgen.api.new",
    "serve": "quizgen.web.server",
    "Layout": "quizgen.render.layout",
    "Verdict": "quizgen.answers",
    "QuizgenError": "quizgen.errors",
}

__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
    return getattr(import_module(_EXPORTS[name]), name)

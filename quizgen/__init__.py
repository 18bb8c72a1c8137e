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
    "undo": "quizgen.api.adjust",
    "Pointer": "quizgen.grading.pointing",
    "check": "quizgen.api.check",
    "list_templates": "quizgen.api.browse",
    "preview": "quizgen.api.browse",
    "new_bank": "quizgen.api.new",
    "new_question": "quizgen.api.new",
    "Layout": "quizgen.render.layout",
    "Verdict": "quizgen.answers",
    "QuizgenError": "quizgen.errors",
}

__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
    return getattr(import_module(_EXPORTS[name]), name)

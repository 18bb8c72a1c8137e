"""Printable deep-learning exams with worked keys, and their grading."""

from importlib import import_module
from typing import TYPE_CHECKING

# A module is imported when one of its names is first used, so that `import quizgen` stays quick.
_EXPORTS = {
    "answers": "Verdict check_answer",
    "api.adjust": "Adjuster adjust",
    "api.browse": "list_templates preview print_preview",
    "api.check": "check",
    "api.export": "export",
    "api.grade": "grade",
    "api.make": "add_papers make swap",
    "api.new": "new_bank new_question",
    "api.practice": "Practice Unreadable",
    "api.sitting": "Edit Schedule Sitting",
    "errors": "QuizgenError",
    "grading.decisions": (
        "AcceptAnswer AcceptMistake AcceptStatement Award Choose Confirm CorrectTemplate Drop "
        "IdenticalAnswers OneAnswer ReadAs Reassign SatOnPaper SetMark Target Void"
    ),
    "render.layout": "Layout",
    "web.server": "serve",
}
_MODULE_OF = {name: module for module, names in _EXPORTS.items() for name in names.split()}

if TYPE_CHECKING:  # The same names, for type checkers and editors.
    from quizgen.answers import Verdict as Verdict
    from quizgen.answers import check_answer as check_answer
    from quizgen.api.adjust import Adjuster as Adjuster
    from quizgen.api.adjust import adjust as adjust
    from quizgen.api.browse import list_templates as list_templates
    from quizgen.api.browse import preview as preview
    from quizgen.api.browse import print_preview as print_preview
    from quizgen.api.check import check as check
    from quizgen.api.export import export as export
    from quizgen.api.grade import grade as grade
    from quizgen.api.make import add_papers as add_papers
    from quizgen.api.make import make as make
    from quizgen.api.make import swap as swap
    from quizgen.api.new import new_bank as new_bank
    from quizgen.api.new import new_question as new_question
    from quizgen.api.practice import Practice as Practice
    from quizgen.api.practice import Unreadable as Unreadable
    from quizgen.api.sitting import Edit as Edit
    from quizgen.api.sitting import Schedule as Schedule
    from quizgen.api.sitting import Sitting as Sitting
    from quizgen.errors import QuizgenError as QuizgenError
    from quizgen.grading.decisions import AcceptAnswer as AcceptAnswer
    from quizgen.grading.decisions import AcceptMistake as AcceptMistake
    from quizgen.grading.decisions import AcceptStatement as AcceptStatement
    from quizgen.grading.decisions import Award as Award
    from quizgen.grading.decisions import Choose as Choose
    from quizgen.grading.decisions import Confirm as Confirm
    from quizgen.grading.decisions import CorrectTemplate as CorrectTemplate
    from quizgen.grading.decisions import Drop as Drop
    from quizgen.grading.decisions import IdenticalAnswers as IdenticalAnswers
    from quizgen.grading.decisions import OneAnswer as OneAnswer
    from quizgen.grading.decisions import ReadAs as ReadAs
    from quizgen.grading.decisions import Reassign as Reassign
    from quizgen.grading.decisions import SatOnPaper as SatOnPaper
    from quizgen.grading.decisions import SetMark as SetMark
    from quizgen.grading.decisions import Target as Target
    from quizgen.grading.decisions import Void as Void
    from quizgen.render.layout import Layout as Layout
    from quizgen.web.server import serve as serve
else:
    __all__ = sorted(_MODULE_OF)

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
        return getattr(import_module(f"quizgen.{_MODULE_OF[name]}"), name)

    def __dir__() -> list[str]:
        return __all__

"""The table of answer kinds. A new kind is one module and one line here."""

from quizgen.answers.choice import Choice, Multi
from quizgen.answers.diagram import Drawing
from quizgen.answers.expression import Expression
from quizgen.answers.integer import Integer
from quizgen.answers.kind import Kind
from quizgen.answers.matrix import Matrix
from quizgen.answers.memory import Bytes
from quizgen.answers.model import KindName
from quizgen.answers.number import Number
from quizgen.answers.open import Open
from quizgen.answers.shape import Shape
from quizgen.answers.text import Text
from quizgen.answers.truefalse import TrueFalse
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.language import Message

KINDS: dict[KindName, Kind] = {
    "integer": Integer(),
    "number": Number(),
    "bytes": Bytes(),
    "shape": Shape(),
    "matrix": Matrix(),
    "expression": Expression(),
    "choice": Choice(),
    "multi": Multi(),
    "truefalse": TrueFalse(),
    "text": Text(),
    "diagram": Drawing(),
    "open": Open(),
}


class BadQuestion(QuizgenError, ValueError):
    """The kind, the key or the options don't make a question."""


def kind_of(name: KindName) -> Kind:
    if name not in KINDS:
        mend = did_you_mean(name, KINDS) or Message(
            f"; use one of {', '.join(KINDS)}", f"；可用的题型有 {', '.join(KINDS)}"
        )
        raise BadQuestion(Message(f"`{name}` is not an answer kind", f"没有题型 `{name}`") + mend)
    return KINDS[name]

"""The answer kinds. Each is a module here with a `KIND`, and is named after the module."""

from importlib import import_module
from pkgutil import iter_modules

from quizgen.answers.kind import Kind
from quizgen.answers.model import KindName
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.language import Message

KINDS: dict[KindName, Kind] = {
    module.name: import_module(f"{__name__}.{module.name}").KIND for module in iter_modules(__path__)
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

"""The `answer` of a text part, where it is not the list of terms that its author meant."""

import re
from collections.abc import Collection

from quizgen.bank.expressions import ExpressionError, compile_expression
from quizgen.errors import did_you_mean
from quizgen.language import Message

_COMMA = re.compile(" *[，、] *")
_ONE_WITH_A_COMMA = re.compile(r"\['([^']*[，、][^']*)'\]")
_ONLY_IN_AN_EXPRESSION = re.compile(r"""^\(?[\['"]| if .+ else |[a-z]\(""")


def misread_terms(answer: str, known: Collection[str], *, is_quoted: bool) -> str | None:
    """`is_quoted` is of the first entry of its list."""
    if joined := _ONE_WITH_A_COMMA.fullmatch(answer):
        return None if is_quoted else _one_or_several(joined[1])
    if _is_an_expression(answer, known):
        return None
    if _COMMA.search(answer):
        return _one_or_several(answer)
    return Message(
        f"a text part lists its accepted terms in brackets; write `answer: {_as_one(answer)}`",
        f"text 小题可接受的答案要列在方括号中；请写成 `answer: {_as_one(answer)}`",
    )


def _is_an_expression(answer: str, known: Collection[str]) -> bool:
    """Or is meant as one, so that its own faults are the ones to report."""
    if _ONLY_IN_AN_EXPRESSION.search(answer):
        return True
    try:
        return any(did_you_mean(name, known) for name in compile_expression(answer).names)
    except ExpressionError:
        return False


def _as_one(term: str) -> str:
    return "['{}']".format(term.strip().replace("'", "''"))


def _one_or_several(text: str) -> Message:
    one, several = _as_one(text), f"[{', '.join(filter(None, _COMMA.split(text)))}]"
    return Message(
        f"this may be one answer or several; write `{one}` if students must give all of it, "
        f"or `{several}` if any one alone earns the marks",
        f"分不清这是一个答案还是几个；学生须写出全部内容时，请写成 `{one}`；"
        f"写出其中任何一项即得满分时，请写成 `{several}`",
    )

"""What an author meant by something that can't be read as an expression."""

import keyword
import re
from collections.abc import Collection

from quizgen.bank.functions import CONSTANTS, FUNCTIONS
from quizgen.bank.literals import NUMBER
from quizgen.bank.template import Template
from quizgen.errors import did_you_mean
from quizgen.yamlfile import Place

_WITH_A_UNIT = re.compile(rf"({NUMBER.pattern}) *(?![eE][-+]?\d)(?P<unit>(?:[^\W\d]|[°%])[\w/^*·°() -]*)")
_WORD = re.compile(r"[^\W\d]\w*")
_VERDICT = re.compile(r"[^\W\d]+|[√✓×✗]")


def in_the_wrong_form(template: Template, place: Place, source: str, known: Collection[str]) -> str | None:
    """Why a faulty expression is at fault, if it was never meant as one."""
    key, source = place[-1], source.strip()
    if key == "options" and source.startswith("[") and not re.search(r"\w\(| for \w+ in ", source):
        return "write each option on its own line as `id: text`, with no dash, and the right ID as `answer`"
    is_verdict = place[::2] == ("parts", "answer") and template.parts[str(place[1])].kind == "truefalse"
    if is_verdict and _VERDICT.fullmatch(source) and (len(source) < 4 or not did_you_mean(source, known)):
        return f"a truefalse `answer` is `true`, `false` or a condition, not `{source}`"
    quantity = _WITH_A_UNIT.fullmatch(source)
    if quantity and key in ("value", "answer"):
        number, unit = quantity[1], quantity["unit"]
        words = set(_WORD.findall(unit))
        if not (words and words <= {*known, *FUNCTIONS, *CONSTANTS}) and words.isdisjoint(keyword.kwlist):
            where = "the part's `unit`" if key == "answer" else "the text"
            return f"`{source}`: write the number alone, `{number}`, and put the unit `{unit}` in {where}"
    return None


def misused_name(source: str, known: Collection[str]) -> str | None:
    """Why an expression can't be read, if that lies with one of the question's own names."""
    for name, bracket in re.findall(r"(?<![\w.])(\w+) *([(（]?)", source):
        if name in known and name != "lambda" and keyword.iskeyword(name):
            return f"expressions reserve the word `{name}`; choose another name"
        if name in known and bracket and name not in FUNCTIONS:
            return f"`{name}` is a value, not a function; write `{name} * (` to multiply by it"
    return None

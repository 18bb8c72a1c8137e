"""What each of a question's values is made from, as far as its file tells."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from quizgen.bank.expressions import compile_expression
from quizgen.bank.review import uses_in
from quizgen.bank.template import Template

Formulas = Mapping[str, list[str]]
_NOT_SHOWN_BY_A_DRAW = ("between", "step", "except")


def sources_of(template: Template) -> tuple[Formulas, list[str]]:
    """The expressions that each name's value is made from, and those that students see the value of."""
    formulas: defaultdict[str, list[str]] = defaultdict(list)
    printed = []
    for use in uses_in(template):
        group, name, key = (*map(str, use.place), "", "")[:3]
        if group == "text" or (group == "parts" and key in ("ask", "options") and "why" not in use.place):
            printed.append(use.source)
        elif group in ("given", "steps", "parts") and key not in (
            "solution",
            "rubric",
            *_NOT_SHOWN_BY_A_DRAW,
        ):
            formulas[name].append(use.source)
    for name, given in template.given.items():
        # The entries of a list may be expressions too.
        listed = (written for written in (given.value, given.one_of) if isinstance(written, list))
        formulas[name] += (word for word in re.findall(r"\w+", str([*listed])) if word in template.given)
    return formulas, printed


def names_behind(sources: Iterable[str], formulas: Formulas, stop_at: Iterable[str] = ()) -> set[str]:
    found: set[str] = set()
    waiting = list(sources)
    while waiting:
        for name in compile_expression(waiting.pop()).names.difference(found, stop_at):
            found.add(name)
            waiting += formulas[name]
    return found

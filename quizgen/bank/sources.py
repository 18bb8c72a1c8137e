"""What each of a question's values is made from, as far as its file tells."""

import re
from collections import defaultdict

from quizgen.bank.dependencies import Formulas
from quizgen.bank.review import uses_in
from quizgen.bank.template import Template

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

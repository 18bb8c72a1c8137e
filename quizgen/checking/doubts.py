"""Signs that a paper may be wrong, which only its author can settle. `make` shows them, as `check` does."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from quizgen.bank import Template
from quizgen.bank.expressions import compile_expression
from quizgen.bank.review import Fault, is_in_chinese, uses_in
from quizgen.bank.series import split_node
from quizgen.checking.angles import degrees_as_radians
from quizgen.exam.model import Part
from quizgen.language import Language

_TIMES_100 = re.compile(r"\b100 *\*|\* *100\b")
_NOT_SHOWN_BY_A_DRAW = ("between", "step", "except")


def doubts_about(template: Template, parts: Sequence[Part], languages: Sequence[Language]) -> Iterator[Fault]:
    """`parts` are those of all its draws."""
    formulas, printed = _sources(template)
    # An equation among the conditions may settle a hidden number by those that are printed.
    equations = [rule for rule in template.require if "==" in rule and "%" not in rule]
    seen = _names_behind([*printed, *equations], formulas)
    for name, part in template.parts.items():
        behind = _names_behind(formulas[name], formulas, stop_at=seen)
        for given in (given for given, spec in template.given.items() if spec.value is None):
            if given in behind and given not in seen:
                seen.add(given)
                yield (
                    ("parts", name),
                    f"the answer uses `{given}`, which students never see; print `<<{given}>>`",
                )
        keys = [drawn.keys[0].value for drawn in parts if split_node(drawn.name)[0] == name and drawn.keys]
        if part.unit == "%" and _are_shares(keys):
            nodes = {name, *_names_behind(formulas[name], formulas)}
            sources = (source for node in nodes for source in formulas[node])
            if not any(map(_TIMES_100.search, sources)):
                yield (
                    ("parts", name, "unit"),
                    "the key is under 1%; if it is a share of 1, multiply it by 100",
                )
    yield from degrees_as_radians(template, formulas)
    if "zh" not in languages and is_in_chinese(template):
        yield ("text",), "this is in Chinese, but its course or paper is in English; set `languages: [zh]`"


def _are_shares(keys: Sequence[object]) -> bool:
    return any(keys) and all(isinstance(key, int | float) and abs(key) <= 1 for key in keys)


def _sources(template: Template) -> tuple[Mapping[str, list[str]], list[str]]:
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


def _names_behind(
    sources: Iterable[str], formulas: Mapping[str, list[str]], stop_at: Iterable[str] = ()
) -> set[str]:
    found: set[str] = set()
    waiting = list(sources)
    while waiting:
        for name in compile_expression(waiting.pop()).names.difference(found, stop_at):
            found.add(name)
            waiting += formulas[name]
    return found

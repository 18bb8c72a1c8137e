"""What the solver is asked for: keys with their accepted intervals, and each mistake's answers."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from quizgen import answers
from quizgen.answers import Form, Key
from quizgen.bank import AskedPart, Template
from quizgen.bank.closed_forms import as_formula
from quizgen.bank.course import UNCHANGED
from quizgen.bank.expressions import RIGHT, ExpressionError, message_of
from quizgen.bank.review import WHEN
from quizgen.bank.schema import OPTION_KINDS
from quizgen.bank.series import name_of, split_node
from quizgen.engine.record import Record
from quizgen.engine.values import is_float
from quizgen.exam.givens import Rejected
from quizgen.exam.solver import Givens, Mistaken, Overrides, Rounding, Solution
from quizgen.language import Message, Phrase


@dataclass(frozen=True)
class Worked:
    """One draw, solved. Options have no letters yet, so a choice's value is its option's ID."""

    solution: Solution
    keys: dict[str, tuple[Key, ...]]
    slips: dict[str, dict[str, Any]]
    """By mistake, then by part: the value that it leads to, where that isn't near the key."""
    made_at: dict[str, Collection[str]]
    """By mistake: the nodes that it computes in another way."""


def work_out(template: Template, givens: Givens) -> Worked:
    solution = Solution(template, givens)
    keys = keys_of(solution, template.asked)
    students = {mistake: Mistaken(solution, formulas) for mistake, formulas in mistakes_for(solution).items()}
    slips = {mistake: _slips(student, keys) for mistake, student in students.items()}
    return Worked(solution, keys, slips, {mistake: student.mistaken for mistake, student in students.items()})


def check_requirements(template: Template, givens: Givens) -> None:
    solution = Solution(template, givens)
    for index, rule in enumerate(template.require):
        if not np.all(solution.evaluate(rule)):
            raise Rejected(Message(f"`{rule}` is not met", f"不满足 `{rule}`"), ("require", index))


def check_fairness(template: Template, worked: Worked) -> None:
    """Rejects numbers whose key is awkward to write, or with which a mistake could go unnoticed."""
    for part in template.asked:
        if not part.spec.options and (flaw := answers.flaw(part.form, worked.keys[part.name][0])):
            raise Rejected(Message(flaw, at=f"`{part.name}`"), ("parts", split_node(part.name)[0]))
        if _has_vanished(part, worked):
            rule = Message(
                f"`{part.name}`: the key is too small to show, and would be taken for 0; ask for `figures`",
                f"`{part.name}`：答案太小，会被当作 0；请改用 `figures` 指定有效数字",
            )
            raise Rejected(rule, ("parts", split_node(part.name)[0]))
        if part.spec.updates and part.name not in worked.slips[UNCHANGED]:
            rule = Message(
                f"`{part.name}`: the update is too small to show; ask for more places",
                f"`{part.name}`：更新量太小，看不出变化；请增加小数位数",
            )
            raise Rejected(rule, ("parts", split_node(part.name)[0], "updates"))
    for mistake, values in worked.slips.items():
        if not values:
            raise Rejected(
                Message(
                    f"the mistake `{mistake}` gives the key, or nothing",
                    f"常见错误 `{mistake}` 算出的就是正确答案，或算不出结果",
                ),
                ("mistakes", mistake),
            )
    for (one, ones), (other, others) in combinations(worked.slips.items(), 2):
        both = (part for part in template.asked if part.name in ones)
        if ones.keys() == others.keys() and all(is_near(p, Key(ones[p.name]), others[p.name]) for p in both):
            raise Rejected(
                Message(
                    f"the mistakes `{one}` and `{other}` give the same answers",
                    f"常见错误 `{one}` 和 `{other}` 算出的答案相同",
                ),
                ("mistakes", other),
            )


def _has_vanished(part: AskedPart, worked: Worked) -> bool:
    """Without `figures`, a key as small as 3.2e-19 is read as noise."""
    if not answers.kind_of(part.spec.kind).is_numeric or np.any(worked.keys[part.name][0].value):
        return False
    solution = worked.solution
    return not solution.template.noise and bool(np.any(np.array(solution.value(part.name), dtype=float)))


def mistakes_for(solution: Solution) -> dict[str, dict[str, str]]:
    """The formulas of each mistake that can be made with these numbers."""
    template = solution.template
    mistakes = {
        mistake: {target: source for target, source in formulas.items() if target != WHEN}
        for mistake, formulas in template.mistakes.items()
        if WHEN not in formulas or np.all(solution.evaluate(formulas[WHEN]))
    }
    unchanged = {name: f"{RIGHT}({part.updates})" for name, part in template.parts.items() if part.updates}
    return {UNCHANGED: unchanged, **mistakes} if unchanged else mistakes


def keys_of(
    exact: Solution, parts: Iterable[AskedPart], overrides: Overrides | None = None
) -> dict[str, tuple[Key, ...]]:
    """Each part's keys, accepting what a student gets who rounds every step as the part is rounded."""
    students: dict[tuple[int | None, int | None], Solution] = {}
    keys = {}
    for part in parts:
        values = _key_values(exact, part)
        precision = part.form.places, part.form.figures
        if precision == (None, None):
            keys[part.name] = tuple(map(Key, values))
            continue
        if precision not in students:
            rounding = _rounding(exact.template, Form("number", *precision))
            students[precision] = Solution(exact.template, exact.givens, overrides, rounding)
        keys[part.name] = tuple(map(Key, values, _key_values(students[precision], part)))
    return keys


def key_value(part: AskedPart, value: Any) -> Any:
    """A solved value as JSON data."""
    if part.spec.kind == "choice":
        return option_id(value)
    if part.spec.kind == "multi":
        return sorted(map(option_id, value))
    if part.spec.kind == "text":
        terms = value if isinstance(value, list) else [value]
        value = [text for term in terms for text in ((term.en, term.zh) if type(term) is Phrase else (term,))]
    if part.spec.kind == "expression":
        value = as_formula(value)
    if part.spec.using and (others := set(map(str, getattr(value, "free_symbols", ()))) - {*part.spec.using}):
        raise ValueError(
            Message(
                f"the answer has the symbol `{min(others)}`; add it to `using`",
                f"答案中含有符号 `{min(others)}`；请把它加到 `using` 中",
            )
        )
    return answers.to_key(part.form, value)


def option_id(option: Any) -> str:
    if isinstance(option, Record):
        return str(option.id)
    return option["en"] if isinstance(option, Phrase) else str(option)


def is_near(part: AskedPart, key: Key, value: Any) -> bool:
    if part.spec.kind in OPTION_KINDS:
        return bool(key.value == value)
    return answers.is_near(part.form, key, value)


def _key_values(solution: Solution, part: AskedPart) -> list[Any]:
    if part.spec.answer is None:
        return [None]
    try:
        values = [solution.value(part.name)]
        if part.spec.also:
            values.append(solution.evaluate(part.spec.also, part.local, on_behalf_of=f"also {part.name}"))
        return [key_value(part, value) for value in values]
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise ExpressionError(part.spec.answer, message_of(error)) from None


def _rounding(template: Template, form_of_steps: Form) -> Rounding:
    forms = {part.node: part.form for part in template.asked}

    def rounded(node: str, value: Any) -> Any:
        if isinstance(value, list):
            return [rounded(node, entry) for entry in value]
        return answers.round_like_student(forms.get(node, form_of_steps), value) if is_float(value) else value

    return rounded


def _slips(mistaken: Mistaken, keys: Mapping[str, tuple[Key, ...]]) -> dict[str, Any]:
    slips = {}
    for part in mistaken.template.asked:
        if name_of(part.name) not in mistaken.reached:
            continue
        try:
            value = _key_values(mistaken, part)[0]
        except ExpressionError:
            continue  # a mistake may leave a later part with no answer, as when shapes no longer fit
        if not any(is_near(part, key, value) for key in keys[part.name]):
            slips[part.name] = value
    return slips

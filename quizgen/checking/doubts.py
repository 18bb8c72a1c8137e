"""Signs that a paper may be wrong, which only its author can settle. `make` shows them, as `check` does."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from quizgen.bank import Template
from quizgen.bank.angles import mix_ups
from quizgen.bank.dependencies import names_behind
from quizgen.bank.floor_division import (
    asks_for_decimals,
    division_behind,
    drops_the_fraction,
    is_about_a_circuit,
)
from quizgen.bank.literals import is_expression
from quizgen.bank.paper_signs import doubted_as_a_given, entries_of
from quizgen.bank.review import Fault, is_in_chinese
from quizgen.bank.series import split_node
from quizgen.bank.sources import sources_of
from quizgen.bank.stated_points import point_doubts
from quizgen.exam.model import Part
from quizgen.language import Language, Message

_ENOUGH_KEYS = 10
"""Fewer may all be whole by chance."""
_TIMES_100 = re.compile(r"\b100 *\*|\* *100\b")
_SYMBOL = re.compile(r"[A-Za-zµΑ-ω]{1,2}")


def doubts_about(template: Template, parts: Sequence[Part], languages: Sequence[Language]) -> Iterator[Fault]:
    """`parts` are those of all its draws."""
    formulas, printed = sources_of(template)
    # An equation among the conditions may settle a hidden number by those that are printed.
    equations = [rule for rule in template.require if "==" in rule and "%" not in rule]
    seen = names_behind([*printed, *equations], formulas)
    for name, part in template.parts.items():
        behind = names_behind(formulas[name], formulas, stop_at=seen)
        for given in (given for given, spec in template.given.items() if spec.value is None):
            if given in behind and given not in seen:
                seen.add(given)
                yield (
                    ("parts", name),
                    Message(
                        f"the answer uses `{given}`, which students never see; print `<<{given}>>`",
                        f"答案用到了 `{given}`，但题目中没有给出；请用 `<<{given}>>` 印出",
                    ),
                )
        keys = [drawn.keys[0].value for drawn in parts if split_node(drawn.name)[0] == name and drawn.keys]
        if part.unit == "%" and _are_shares(keys):
            nodes = {name, *names_behind(formulas[name], formulas)}
            sources = (source for node in nodes for source in formulas[node])
            if not any(map(_TIMES_100.search, sources)):
                yield (
                    ("parts", name, "unit"),
                    Message(
                        "the key is under 1%; if it is a share of 1, multiply it by 100",
                        "答案不足 1%；如果算出的是比例，请乘以 100",
                    ),
                )
        is_sample_enough = len(keys) >= _ENOUGH_KEYS or not template.is_parametrized
        is_whole = asks_for_decimals(part) and is_sample_enough and _are_whole(keys)
        is_suspect = is_whole or is_about_a_circuit(template, part)
        if is_suspect and (division := division_behind(template, name, formulas)):
            yield ("parts", name, "answer"), drops_the_fraction(division)
        if part.kind == "text" and (symbol := _symbol_among(keys)):
            doubt = Message(
                f"text is marked without regard to case, so `{symbol.swapcase()}` passes for `{symbol}`; "
                "if that is wrong, ask it with `kind: choice`",
                f"填空题不区分大小写，`{symbol.swapcase()}` 也会被当作 `{symbol}` 判对；若不应如此，"
                "请改用 `kind: choice`",
            )
            yield ("parts", name, "answer"), doubt
    yield from _doubted_givens(template)
    yield from point_doubts(template)
    yield from ((mix_up.place, mix_up.message) for mix_up in mix_ups(template))
    if "zh" not in languages and is_in_chinese(template):
        yield (
            ("text",),
            Message(
                "this is in Chinese, but its course or paper is in English; set `languages: [zh]`",
                "这道题是中文的，但课程或试卷是英文的；请设置 `languages: [zh]`",
            ),
        )


def _doubted_givens(template: Template) -> Iterator[Fault]:
    for name, given in template.given.items():
        for written in entries_of([given.value, given.one_of, given.between]):
            if (doubt := doubted_as_a_given(written)) and is_expression(
                written, template.given, in_a_list=True
            ):
                yield ("given", name), doubt
                break


def _symbol_among(keys: Sequence[Any]) -> str | None:
    """Such as M or Pa. Two capitals beside a longer term are its initials, as BN is."""
    for terms in keys:
        short = [term for term in terms if _SYMBOL.fullmatch(term)]
        for term in short:
            is_word = len(term) == 2 and (term.islower() or term.isupper()) and len(short) < len(terms)
            if not is_word and term.swapcase() not in terms:
                return str(term)
    return None


def _are_whole(keys: Sequence[object]) -> bool:
    return bool(keys) and all(isinstance(key, int | float) and key % 1 == 0 for key in keys)


def _are_shares(keys: Sequence[object]) -> bool:
    return any(keys) and all(isinstance(key, int | float) and abs(key) <= 1 for key in keys)

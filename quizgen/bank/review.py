"""The faults that can be found in a template without drawing any numbers."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from quizgen.bank.course import Mistake
from quizgen.bank.expressions import RIGHT, ExpressionError, compile_expression
from quizgen.bank.functions import CONSTANTS, SAMPLERS
from quizgen.bank.literals import is_expression
from quizgen.bank.misprints import misprints_in, value_slips
from quizgen.bank.misreadings import calculates_with, in_the_wrong_form, misread_signs, misused_name
from quizgen.bank.option_order import order_faults
from quizgen.bank.paper_signs import entries_of
from quizgen.bank.schema import PartSpec, loop_ends, split_loop
from quizgen.bank.stated_points import point_faults
from quizgen.bank.template import Template
from quizgen.bank.terms import misread_terms
from quizgen.bank.text import prices_as_maths, prose_of, substitutions_in, unclosed_mark
from quizgen.errors import did_you_mean
from quizgen.language import LANGUAGES, Message, Phrase, join_messages, phrase_of
from quizgen.yamlfile import Place

ANSWER = "answer"
"""In a part's solution, the key as it is printed."""
WHEN = "when"
"""In a mistake, the condition under which it can be made."""
_OVERRIDDEN = re.compile(r"(\w+)(\[\d+\])?")
_DOLLAR_SIGN = Message("write `\\$` for a dollar sign", "美元符号请写成 `\\$`")
_ANY_ID = Message("IDs are not printed, so any word will do", "ID 不会印出，换成任何一个词都可以")
_GIVEN, _SYMBOL = Message("a given", "已知量"), Message("a symbol", "符号")
_STEP, _PART = Message("a step", "步骤"), Message("a part", "小题")
_OPTION = Message("an option's ID", "选项 ID")
_SORTS = {"name": "名称", "symbol": "符号", "mistake": "常见错误", "statement": "陈述"}

Fault = tuple[Place, str]


@dataclass(frozen=True)
class Use:
    """An expression, where it stands, and the names it may use."""

    place: Place
    source: str
    known: frozenset[str]


def faults_in(
    template: Template, mistakes: Mapping[str, Mistake], quoted: Collection[Place]
) -> Iterator[Fault]:
    """`quoted` is as its file's `Document` has it."""
    yield from _name_clashes(template)
    yield from _mistake_faults(template, mistakes)
    yield from _pool_faults(template)
    yield from value_slips(template)
    yield from order_faults(template)
    yield from point_faults(template)
    for name, part in template.parts.items():
        for symbol in set(part.using) - template.symbols.keys():
            yield ("parts", name, "using"), _unknown("symbol", symbol, did_you_mean(symbol, template.symbols))
    for place, phrase, known in phrases_in(template):
        values = known - template.symbols.keys() - template.option_ids
        for language in LANGUAGES:
            yield from (((*place, language), fault) for fault in _text_faults(phrase[language], values))
    uses = list(uses_in(template))
    yield from _listed_faults(template, uses)
    for use in uses:
        if misread := _term_fault(template, use, quoted) or misread_signs(template, use.place, use.source):
            yield use.place, misread
            continue
        for message in _expression_faults(use):
            yield use.place, in_the_wrong_form(template, use.place, use.source, use.known) or message


def _term_fault(template: Template, use: Use, quoted: Collection[Place]) -> str | None:
    if use.place[::2] == ("parts", "answer") and template.parts[str(use.place[1])].kind == "text":
        return misread_terms(use.source, use.known - {use.place[1]}, is_quoted=(*use.place, 0) in quoted)
    return None


def _listed_faults(template: Template, uses: Sequence[Use]) -> Iterator[Fault]:
    """In a list, `5%` and `3~5` are words, and may be printed. `10-20` is calculated."""
    for name, given in template.given.items():
        for entry in (*entries_of(given.value), *entries_of(given.one_of)):
            if (fault := misread_signs(template, ("given", name, "value"), entry)) and (
                is_expression(entry, template.given, in_a_list=True)
                or (entry.endswith(("%", "％")) and any(calculates_with(name, use.source) for use in uses))
            ):
                yield ("given", name), fault
                break


def _unknown(sort: str, word: str, mend: str) -> Message:
    return Message(f"unknown {sort} `{word}`", f"{_SORTS[sort]} `{word}` 未定义") + mend


def _text_faults(text: str, values: Collection[str]) -> Iterator[str]:
    if mark := unclosed_mark(text):
        unclosed = Message(f"a `{mark}` is never closed", f"`{mark}` 没有配对")
        yield join_messages([unclosed, _DOLLAR_SIGN], "; ", "；") if mark == "$" else unclosed
    elif prices_as_maths(text):
        yield Message(
            f"what stands between two prices' `$` would be set as maths; {_DOLLAR_SIGN}",
            f"两个价格的 `$` 之间的文字会被排成公式；{phrase_of(_DOLLAR_SIGN).zh}",
        )
    else:
        yield from misprints_in(text, values)


def _expression_faults(use: Use) -> Iterator[str]:
    try:
        compiled = compile_expression(use.source)
    except ExpressionError as error:
        yield misused_name(use.source, use.known) or error.message
        return
    for name in sorted(compiled.names - use.known - CONSTANTS.keys()):
        mend = (
            Message("; write `exp(x)` for e to the power x", "；e 的 x 次方请写成 `exp(x)`")
            if name == "e"
            else did_you_mean(name, use.known)
        )
        yield _unknown("name", name, mend)
    if use.place[-1] != "sample":
        yield from (
            Message(
                f"`{name}` is random, so it belongs in a `sample`",
                f"`{name}` 是随机函数，只能用在 `sample` 中",
            )
            for name in compiled.functions & SAMPLERS
        )
    if RIGHT in compiled.functions and use.place[0] != "mistakes":
        yield Message(f"`{RIGHT}` only has a meaning in a mistake", f"`{RIGHT}` 只能用在 `mistakes` 中")


def _declared(template: Template) -> Iterator[tuple[Place, str]]:
    """Where each name is declared, and as what. Parts may share their options' IDs."""
    yield from ((("given", name), _GIVEN) for name in template.given)
    yield from ((("symbols", name), _SYMBOL) for name in template.symbols)
    yield from ((("steps", name), _STEP) for name in template.steps)
    yield from ((("parts", name), _PART) for name in template.parts)
    owners = {
        option: name
        for name, part in template.parts.items()
        for option in (part.options if isinstance(part.options, dict) else ())
    }
    yield from ((("parts", name, "options", option), _OPTION) for option, name in owners.items())


def _name_clashes(template: Template) -> Iterator[Fault]:
    taken: dict[str, str] = dict.fromkeys(
        [ANSWER, WHEN, "diagram", *CONSTANTS], Message("one of quizgen's own words", "保留字")
    )
    for place, role in _declared(template):
        if (name := str(place[-1])) in taken:
            mend = _ANY_ID if len(place) > 2 else Message("choose another", "请换一个名称")
            yield (
                place,
                Message(
                    f"`{name}` is already in use as {taken[name]}, so it can't also be {role}; {mend}",
                    f"`{name}` 已用作{phrase_of(taken[name]).zh}，不能再用作{phrase_of(role).zh}；"
                    f"{phrase_of(mend).zh}",
                ),
            )
        taken.setdefault(name, role)


def _mistake_faults(template: Template, mistakes: Mapping[str, Mistake]) -> Iterator[Fault]:
    nodes = template.specs
    for mistake, overrides in template.mistakes.items():
        if mistake not in mistakes:
            mend = did_you_mean(mistake, mistakes) or Message(
                "; describe it in a `mistakes.yaml`", "；请在 `mistakes.yaml` 中写出它的说明"
            )
            yield ("mistakes", mistake), _unknown("mistake", mistake, mend)
        else:
            for fault in _description_faults(mistakes[mistake]):
                yield (
                    ("mistakes", mistake),
                    Message(
                        f"where `{mistake}` is described, {fault}",
                        f"在 `{mistake}` 的说明中，{phrase_of(fault).zh}",
                    ),
                )
        for target in overrides.keys() - {WHEN}:
            match = _OVERRIDDEN.fullmatch(target)
            if not match or match[1] not in nodes:
                yield ("mistakes", mistake, target), _unknown("name", target, did_you_mean(target, nodes))
            elif match[2] and not nodes[match[1]].loop:
                yield (
                    ("mistakes", mistake, target),
                    Message(
                        f"`{match[1]}` has no `for`, so it takes no index",
                        f"`{match[1]}` 没有 `for`，不能带下标",
                    ),
                )


def _description_faults(mistake: Mistake) -> Iterator[str]:
    for text in (phrase[language] for phrase in (mistake.did, mistake.why) for language in LANGUAGES):
        yield from _text_faults(text, ())
        for source in substitutions_in(text):
            yield Message(
                f"`<<{source}>>` has no value, since every question shares the description",
                f"错误的说明由各题共用，其中的 `<<{source}>>` 没有值可印",
            )


def _pool_faults(template: Template) -> Iterator[Fault]:
    for name in template.facts.keys() & template.myths.keys():
        yield (
            ("myths", name),
            Message(f"`{name}` names both a fact and a myth", f"`{name}` 同时出现在 `facts` 和 `myths` 中"),
        )
    for name, statement in template.statements.items():
        place = ("facts" if name in template.facts else "myths", name, "contradicts")
        for other in set(statement.contradicts) - template.statements.keys():
            yield place, _unknown("statement", other, did_you_mean(other, template.statements))


def _names(template: Template) -> frozenset[str]:
    declared = [str(place[-1]) for place, _ in _declared(template)]
    return frozenset(declared + ["diagram"] * bool(template.diagram))


def _loop_names(loop: str | None) -> frozenset[str]:
    return frozenset(filter(None, split_loop(loop)[:2])) if loop else frozenset()


def phrases_in(template: Template) -> Iterator[tuple[Place, Phrase, frozenset[str]]]:
    """Every text, with the names that its substitutions may use."""
    names = _names(template)
    yield ("text",), template.text, names
    for name, step in template.steps.items():
        if step.solution:
            yield ("steps", name, "solution"), step.solution, names | _loop_names(step.loop)
    for name, part in template.parts.items():
        yield from _part_phrases(("parts", name), part, names | _loop_names(part.loop))
    if template.about:
        yield ("about",), template.about, frozenset()
    for name, statement in template.statements.items():
        group = "facts" if name in template.facts else "myths"
        yield (group, name, "says"), statement.says, frozenset()
        yield (group, name, "why"), statement.why, frozenset()


def is_in_chinese(template: Template) -> bool:
    """Whether what an English paper would print of it is mostly Chinese."""
    prose = " ".join(prose_of(phrase["en"]) for _, phrase, _ in phrases_in(template))
    return len(re.findall("[\u4e00-\u9fff]", prose)) > 2 * len(re.findall("[A-Za-z]{2,}", prose))


def _part_phrases(
    place: Place, part: PartSpec, names: frozenset[str]
) -> Iterator[tuple[Place, Phrase, frozenset[str]]]:
    yield (*place, "ask"), part.ask, names
    yield (*place, "solution"), part.solution, names | {ANSWER}
    for index, line in enumerate(part.rubric):
        yield (*place, "rubric", index), line.text, names
    for name, option in part.options.items() if isinstance(part.options, dict) else ():
        yield (*place, "options", name), option.text, names
        if option.why:
            yield (*place, "options", name, "why"), option.why, names


def uses_in(template: Template) -> Iterator[Use]:
    names = _names(template)
    yield from _given_uses(template)
    for index, source in enumerate(template.require):
        yield Use(("require", index), source, names)
    for name, step in template.steps.items():
        yield from _uses(("steps", name), step.loop, names, value=step.value, start=step.start)
    for name, part in template.parts.items():
        options = part.options if isinstance(part.options, str) else None
        sources = {"answer": part.answer, "also": part.also, "updates": part.updates, "options": options}
        yield from _uses(("parts", name), part.loop, names, **sources)
    for mistake, overrides in template.mistakes.items():
        for target, source in overrides.items():
            node = template.specs.get(target.partition("[")[0])
            yield Use(("mistakes", mistake, target), source, names | _loop_names(node.loop if node else None))
    for place, phrase, known in phrases_in(template):
        for language in LANGUAGES:
            yield from (
                Use((*place, language), source, known) for source in substitutions_in(phrase[language])
            )


def _given_uses(template: Template) -> Iterator[Use]:
    known = frozenset(["diagram"] * bool(template.diagram))
    for name, given in template.given.items():
        is_computed = is_expression(given.value, known | _loop_names(given.loop), in_a_list=False)
        sources = {
            "value": given.value if is_computed else None,
            "one_of": given.one_of if isinstance(given.one_of, str) else None,
            "between": given.between,
            "sample": given.sample,
            "step": given.step,
            "except": given.excluded,
            "shape": given.shape,
        }
        yield from _uses(("given", name), given.loop, known, **sources)
        known |= {name}


def _uses(place: Place, loop: str | None, known: frozenset[str], **sources: str | None) -> Iterator[Use]:
    for end in loop_ends(loop) if loop else ():
        yield Use((*place, "for"), end, known)
    for key, source in sources.items():
        if source is not None:
            yield Use((*place, key), source, known | _loop_names(loop))

"""Slips in a question's file that are valid YAML and Markdown, but would print what was not meant."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from quizgen.bank.expressions import Context, ExpressionError, compile_expression, evaluate
from quizgen.bank.schema import Given
from quizgen.bank.template import Template
from quizgen.bank.text import formulas_in, prose_of, without_substitutions
from quizgen.language import Message
from quizgen.yamlfile import GROUPED_NUMBER, Place

_CODE = re.compile(r"(`+|~~~+).+?\1", re.DOTALL)
_JINJA = re.compile(r"\{\{ *([A-Za-z][^{}]*?) *\}\}")
_OTHER_BRACKETS = re.compile(r"(?:[《〈＜«]+|< <)([^《〈＜«<]+?)(?:[》〉＞»]+|> >|>>)|<([^<>]+)>>")
_IN_BRACES = re.compile(r"(?<!\\)\{ *(\w+) *\}")
_LATEX = re.compile(r"\\\\|(\\[(\[]|\\[A-Za-z]{2,})")
_TABLE = re.compile(r"^([^|\n]*+\|.*+)\n[|: ]*+-[-|: ]*+((?:\n[^|\n]*+\|.*+)+)", re.MULTILINE)
_FRACTION = re.compile(r"\.\d*[1-9]|\d[eE]-")
_MOST_WITHOUT_A_STEP = 1e9
_WIDE_COMMA = Message(
    "the comma is full-width, so this is one entry; type `,` between entries",
    "这里是全角逗号或顿号，整串会被当作一项；各项之间请用半角的 `,`",
)
_JOINED_NUMBERS = re.compile(r"[-+\d. ]+(?:[，、][-+\d. ]*)+")


def misprints_in(text: str, names: Collection[str]) -> Iterator[str]:
    """`names` are those that the text could substitute."""
    text = _CODE.sub("", without_substitutions(text))
    prose, maths = prose_of(text), " ".join(formulas_in(text))
    # Braces are LaTeX's own, and 《》 are a title's, so those count only around the question's names.
    suspects = [*_JINJA.finditer(maths), *_OTHER_BRACKETS.finditer(f"{prose} {maths}")]
    suspects += _IN_BRACES.finditer(prose)
    meant = [*_JINJA.finditer(prose), *(match for match in suspects if _uses_only(_inside(match), names))]
    for match in meant[:1]:
        yield Message(
            f"`{match[0]}` would be printed as it stands; write `<<{_inside(match)}>>` for its value",
            f"`{match[0]}` 会原样印出；要印出它的值，请写成 `<<{_inside(match)}>>`",
        )
    if command := next(filter(None, _LATEX.findall(prose)), None):
        yield Message(
            f"`{command}` would not be set as maths; put LaTeX between `$` and `$`, and code in backticks",
            f"`{command}` 不会排成公式；LaTeX 请放在两个 `$` 之间，代码请放在反引号中",
        )
    for heading, rows in _TABLE.findall(prose_of(text, "x")):
        if max(map(_cells_in, rows.splitlines())) > _cells_in(heading):
            yield Message(
                "a table's row has more cells than its heading, and would lose the last; "
                "write `\\|` for a bar within a cell",
                "表格中有一行的格数比表头多，多出的格不会印出；单元格内的竖线请写成 `\\|`",
            )


def _cells_in(row: str) -> int:
    return len(re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|")))


def _inside(match: re.Match[str]) -> str:
    return match[match.lastindex or 0].strip()


def _uses_only(source: str, names: Collection[str]) -> bool:
    try:
        used = compile_expression(source).names
    except ExpressionError:
        return False
    return bool(used) and all(name in names for name in used)


def value_slips(template: Template) -> Iterator[tuple[Place, str]]:
    yield from _grouped_numbers(template)
    fractional: set[str] = set()
    for name, given in template.given.items():
        if slip := _range_slip(given, fractional):
            yield ("given", name, "between"), slip
        if _is_joined(given.one_of, alone=True) or _is_joined(given.value, alone=False):
            yield ("given", name), _WIDE_COMMA
        numbers = [given.step, given.value, given.one_of]
        if not given.shape and any(_FRACTION.search(str(each)) for each in numbers if "(" not in str(each)):
            fractional.add(name)


def _grouped_numbers(template: Template) -> Iterator[tuple[Place, str]]:
    """As an expression, `1,200` is a pair."""
    written: list[tuple[Place, Any]] = [
        (("steps", name), step.value) for name, step in template.steps.items()
    ]
    written += (
        (("parts", name, "answer"), p.answer) for name, p in template.parts.items() if p.kind != "shape"
    )
    for name, given in template.given.items():
        entries = given.one_of if isinstance(given.one_of, list) else [given.value]
        written += ((("given", name), entry) for entry in entries)
    for place, number in written:
        if isinstance(number, str) and GROUPED_NUMBER.fullmatch(number):
            joined = number.replace(",", "")
            yield (
                place,
                Message(
                    f"the comma splits `{number}` into several numbers; "
                    f"write `{joined}` for one number, or put several in brackets",
                    f"逗号把 `{number}` 分成了几个数；一个数请写成 `{joined}`，几个数请放在方括号中",
                ),
            )


def _is_joined(written: Any, *, alone: bool) -> bool:
    """With `alone`, a list of one entry is suspect whatever the entry says."""
    if not isinstance(written, list):
        return False
    texts = [entry for entry in written if isinstance(entry, str)]
    if alone and len(written) == len(texts) == 1 and re.search("[，、]", texts[0]):
        return True
    return any(map(_JOINED_NUMBERS.fullmatch, texts)) or any(_is_joined(row, alone=False) for row in written)


def _range_slip(given: Given, fractional: Collection[str]) -> str | None:
    if not given.between:
        return None
    has_step = "step" in given.model_fields_set
    no_step = Message(
        "this range is not of whole numbers, so it needs a `step`, such as `step: 0.01`",
        "这个范围含有小数，需要写明步长，如 `step: 0.01`",
    )
    # What can't be worked out is reported with the other expressions, or when it is drawn.
    with suppress(ExpressionError, TypeError, ValueError, ArithmeticError):
        ends = compile_expression(given.between)
        if ends.names:
            is_rounded = ends.functions or re.search(r"//|\w[.\[]\D", given.between)
            has_fraction = _FRACTION.search(given.between) or not ends.names.isdisjoint(fractional)
            return no_step if has_fraction and not (has_step or is_rounded) else None
        low, high = evaluate(given.between, Context())
        if not has_step and (low % 1 or high % 1):
            return no_step
        if not has_step and isinstance(high - low, float) and high - low > _MOST_WITHOUT_A_STEP:
            return Message(
                f"this would draw any whole number up to {high:g}; give it a `step`",
                f"这样会取到 {high:g} 以内的任意整数；请加上 `step`",
            )
        if not compile_expression(given.step).names and 0 < high - low < 0.999 * evaluate(
            given.step, Context()
        ):
            return Message(
                f"the `step` is wider than the range, so every paper would have {low:g}",
                f"`step` 比整个范围还大，每份试卷都会取到 {low:g}",
            )
    return None

"""What an author meant by something that can't be read as an expression, or would be read wrongly."""

import keyword
import re
import unicodedata
from collections.abc import Collection

from quizgen.bank.expressions import SPELT_OTHERWISE
from quizgen.bank.functions import CONSTANTS, FUNCTIONS
from quizgen.bank.literals import NUMBER
from quizgen.bank.paper_signs import misread_as_a_given, misread_in_a_formula, percentage_as_a_given
from quizgen.bank.schema import PartSpec
from quizgen.bank.template import Template
from quizgen.errors import did_you_mean
from quizgen.language import Message, phrase_of
from quizgen.yamlfile import Place

_WITH_A_UNIT = re.compile(rf"({NUMBER.pattern}) *(?![eE][-+]?\d)(?P<unit>(?:[^\W\d]|[°%])[\w/^*·°() -]*)")
_WORD = re.compile(r"[^\W\d]\w*")
_VERDICT = re.compile(r"[^\W\d]+|[√✓×✗]")


def misread_signs(template: Template, place: Place, source: str) -> str | None:
    if place[0] == "given" and place[-1] in ("value", "between", "one_of"):
        if fault := percentage_as_a_given(str(place[1]), source) or misread_as_a_given(source):
            return fault
    elif place[-1] == "answer" and re.fullmatch(rf"{NUMBER.pattern} *%", source):
        return None  # That is the part's unit.
    texts = [template.text, *(part.ask for part in template.parts.values())] if "%" in source else []
    return misread_in_a_formula(source, " ".join(text.en + text.zh for text in texts))


def calculates_with(name: str, source: str) -> bool:
    return bool(re.search(rf"[-+*/] *{name}\b(?![.\[])|(?<![\w.]){name} *[-+*/]", source))


def in_the_wrong_form(template: Template, place: Place, source: str, known: Collection[str]) -> str | None:
    """Why a faulty expression is at fault, if it was never meant as one."""
    key, source = place[-1], source.strip()
    if key == "options" and source.startswith("[") and not re.search(r"\w\(| for \w+ in ", source):
        return Message(
            "write each option on its own line as `id: text`, with no dash, and the right ID as `answer`",
            "每个选项单独写一行 `ID: 文字`，行首不加短横线；`answer` 写正确选项的 ID",
        )
    part = template.parts[str(place[1])] if place[::2] == ("parts", "answer") else None
    if part and (options := _options_run_together(part, source)):
        listed = f"`[{', '.join(options)}]`"
        if part.kind == "choice" and len(options) > 1:
            return Message(
                f"a choice part has one right option; for several, write `kind: multi` and {listed}",
                f"单选题只有一个正确选项；多选题请写 `kind: multi`，答案写成 {listed}",
            )
        if part.kind == "multi":
            return Message(f"write the right options as a list, {listed}", f"正确选项请写成列表：{listed}")
    is_verdict = part and part.kind == "truefalse"
    if is_verdict and _VERDICT.fullmatch(source) and (len(source) < 4 or not did_you_mean(source, known)):
        return Message(
            f"a truefalse `answer` is `true`, `false` or a condition, not `{source}`",
            f"判断题的 `answer` 应为 `true`、`false` 或一个条件，不能是 `{source}`",
        )
    quantity = _WITH_A_UNIT.fullmatch(source)
    if quantity and key in ("value", "answer"):
        number, unit = quantity[1], quantity["unit"]
        words = set(_WORD.findall(unit))
        if not (words and words <= {*known, *FUNCTIONS, *CONSTANTS}) and words.isdisjoint(keyword.kwlist):
            where = (
                Message("the part's `unit`", "小题的 `unit` 字段")
                if key == "answer"
                else Message("the text", "题干")
            )
            return Message(
                f"`{source}`: write the number alone, `{number}`, and put the unit `{unit}` in {where}",
                f"`{source}`：这里只写数值 `{number}`，单位 `{unit}` 请写在{phrase_of(where).zh}中",
            )
    return None


def _options_run_together(part: PartSpec, source: str) -> list[str]:
    """The IDs in `AC`, `a c` or `A、C`."""
    ids = {name.lower(): name for name in part.options} if isinstance(part.options, dict) else {}
    words = re.findall(r"[a-z0-9_]+", unicodedata.normalize("NFKC", source).lower())
    named = [name for word in words for name in ([word] if word in ids else word)]
    return [ids[name] for name in named] if ids.keys() >= set(named) else []


def misused_name(source: str, known: Collection[str]) -> str | None:
    """Why an expression can't be read, if that lies with one of the question's own names."""
    for name, bracket in re.findall(r"(?<![\w.])(\w+) *([(（]?)", source):
        if name in known and name != "lambda" and keyword.iskeyword(name):
            return Message(
                f"expressions reserve the word `{name}`; choose another name",
                f"`{name}` 是表达式的保留字；请换一个名称",
            )
        if name in known and bracket and name not in FUNCTIONS:
            meant = SPELT_OTHERWISE.get(name)
            return Message(
                f"`{name}` is a value, not a function; write `{name} * (` to multiply by it",
                f"`{name}` 是一个值，不是函数；相乘请写成 `{name} * (`",
            ) + (Message(f", or use `{meant}`", f"，或改用 `{meant}`") if meant else "")
    return None

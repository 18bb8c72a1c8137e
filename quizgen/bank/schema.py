"""The format of a question's file."""

import re
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from quizgen.answers import Domain, KindName
from quizgen.answers.kinds import KINDS, kind_of
from quizgen.bank.course import SectionKind
from quizgen.language import Message, Phrase
from quizgen.yamlfile import Schema

_LOOP = re.compile(r"(?:(\w+) *, *)?(\w+) +in +(.+)")
FIXED_LOOP = re.compile(r"(\w+) +in +(\d\d?) *\.\. *(\d\d?)")
OPTION_KINDS = ("choice", "multi")


def _rejoin(written: Any) -> Any:
    """YAML splits `[1, min(a, b)]` at its commas. Joined up again, it is the expression that was meant."""
    return f"[{', '.join(str(_rejoin(item)) for item in written)}]" if isinstance(written, list) else written


def _short_for(key: str, model: type[Schema]) -> BeforeValidator:
    """Lets `name: X` stand for `name: {key: X}`."""

    def spell_out(written: Any) -> Any:
        is_phrase = isinstance(written, dict) and written.keys() <= {"en", "zh"}
        return {key: written} if isinstance(written, str | list) or is_phrase else written

    return BeforeValidator(spell_out, json_schema_input_type=str | float | list[Any] | Phrase | model)


Expression = Annotated[str, BeforeValidator(_rejoin, json_schema_input_type=str | float | bool | list[Any])]
Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]


def _listed(written: Any) -> Any:
    return [written] if isinstance(written, str) else written


Words = Annotated[tuple[str, ...], BeforeValidator(_listed, json_schema_input_type=str | list[str])]


@lru_cache(maxsize=4096)
def split_loop(loop: str) -> tuple[str | None, str, str]:
    """The counter (if any), the variable and the range of `t in 1..T` or `i, layer in layers`."""
    match = _LOOP.fullmatch(loop)
    if not match:
        raise ValueError(
            Message(
                "write `for` as `t in 1..T`, `layer in layers` or `i, layer in layers`",
                "`for` 应写成 `t in 1..T`、`layer in layers` 或 `i, layer in layers`",
            )
        )
    return match[1], match[2], match[3]


def loop_ends(loop: str) -> list[str]:
    """The expressions of a loop's first and last index, or the one of its list."""
    return split_loop(loop)[2].split("..")


class _Repeatable(Schema):
    loop: str | None = Field(None, alias="for", description="Repeats it: `t in 1..T` or `i, row in rows`.")

    @model_validator(mode="after")
    def _check_loop(self) -> Self:
        if self.loop:
            split_loop(self.loop)
        return self


class Given(_Repeatable):
    value: Any = Field(None, description="A fixed value, or an expression of earlier givens.")
    one_of: list[Any] | str | None = Field(None, description="Values, words or records to pick from.")
    between: Expression | None = Field(None, description="The lowest and highest value, both included.")
    sample: Expression | None = Field(None, description="A call of one of the engine's samplers.")
    step: Expression = Field("1", description="The spacing of the values of `between`.")
    excluded: Expression | None = Field(None, alias="except", description="Values never drawn.")
    shape: Expression | None = Field(None, description="Draws an array of this shape.")
    distinct: bool = Field(False, description="Makes the array's entries all differ.")

    @model_validator(mode="after")
    def _check_one_source(self) -> Self:
        if sum(source is not None for source in (self.value, self.one_of, self.between, self.sample)) != 1:
            raise ValueError(
                Message(
                    "give exactly one of `value`, `one_of`, `between` and `sample`",
                    "`value`、`one_of`、`between` 和 `sample` 必须写且只能写一个",
                )
            )
        return self


class Step(_Repeatable):
    value: Expression
    start: Expression | None = Field(None, description="The value before the first repeat, such as h[0].")
    solution: Phrase | None = Field(None, description="Its line in the worked solution.")


class OptionSpec(Schema):
    text: Phrase
    why: Phrase | None = None


class RubricLine(Schema):
    text: Phrase
    points: float = Field(1, gt=0, le=100, multiple_of=0.5)


class PartSpec(_Repeatable):
    kind: KindName = Field(json_schema_extra={"enum": list(KINDS)})
    ask: Phrase = Phrase()
    answer: Expression | None = None
    also: Expression | None = Field(None, description="A second accepted key.")
    solution: Phrase = Phrase()
    points: float | None = Field(None, gt=0, le=100, multiple_of=0.5)
    places: int | None = Field(None, ge=0, le=8)
    figures: int | None = Field(None, ge=2, le=8)
    unit: str | None = None
    using: Words = Field((), description="The symbols that an expression is to be given in, if not all.")
    formulas: bool = Field(True, description="Whether `3*3*64` may stand for its value.")
    updates: Expression | None = Field(None, description="The value before an update, which earns nothing.")
    asked_as: Literal["choice"] | None = Field(
        None, alias="as", description="Offers the mistakes as options."
    )
    options: dict[Name, Annotated[OptionSpec, _short_for("text", OptionSpec)]] | Expression | None = None
    choices: int | None = Field(None, ge=2, le=5, description="How many options are printed.")
    ordered: bool = Field(False, description="Keeps the options in the order written.")
    rubric: tuple[Annotated[RubricLine, _short_for("text", RubricLine)], ...] = ()
    lines: int | None = Field(None, ge=0, le=30, description="The room to work in.")

    @field_validator("kind")
    @classmethod
    def _check_kind(cls, name: str) -> str:
        kind_of(name)
        return name

    @model_validator(mode="before")
    @classmethod
    def _quote_terms(cls, written: Any) -> Any:
        if (
            isinstance(written, dict)
            and written.get("kind") == "text"
            and type(written.get("answer")) is list
        ):
            return {**written, "answer": repr(written["answer"])}
        return written

    @model_validator(mode="after")
    def _check_fits_kind(self) -> Self:
        is_open, is_rounded = self.kind == "open", self.places is not None or self.figures is not None
        kind, is_count = kind_of(self.kind), isinstance(self.options, str) and self.options.isdecimal()
        faults: dict[str, object] = {
            Message("`answer` is missing", "缺少 `answer`"): self.answer is None and not is_open,
            Message(
                "an open part has a `rubric` and a `solution`, and no `answer`",
                "open 小题要有 `rubric` 和 `solution`，不写 `answer`",
            ): is_open and (not self.rubric or self.answer),
            Message("only an open part has a `rubric`", "只有 open 小题才有 `rubric`"): self.rubric
            and not is_open,
            Message(
                "choice and multi parts, and no others, have `options`",
                "choice 和 multi 小题必须有 `options`，其他小题不能有",
            ): bool(self.options) != (self.kind in OPTION_KINDS),
            Message(
                "`options` lists the options; `choices` says how many are printed",
                "`options` 用来列出选项；印出几个选项请用 `choices`",
            ): is_count,
            Message("give `places` or `figures`, not both", "`places` 和 `figures` 只能写一个"): self.places
            is not None
            and self.figures is not None,
            Message(
                "only number, bytes and matrix parts are rounded",
                "只有 number、bytes 和 matrix 小题才能指定位数",
            ): is_rounded and not kind.is_rounded,
            Message(
                "only a calculated part can be asked `as: choice`", "只有计算类小题才能写 `as: choice`"
            ): self.asked_as and kind.style not in ("calculation", "symbolic"),
            Message(
                "all papers have the same parts, so a part's `for` is fixed, as in `t in 1..3`",
                "各份试卷的小题必须相同，因此小题的 `for` 应是固定范围，如 `t in 1..3`",
            ): self.loop and not FIXED_LOOP.fullmatch(self.loop),
        }
        for message, is_at_fault in faults.items():
            if is_at_fault:
                raise ValueError(message)
        return self


class Statement(Schema):
    says: Phrase
    why: Phrase
    contradicts: Words = Field((), description="Statements that settle this one, and never appear beside it.")


class QuestionFile(Schema):
    """One question of a bank."""

    topic: str
    difficulty: int = Field(2, ge=1, le=3)
    minutes: float | None = Field(None, gt=0, description="The time it takes a prepared student.")
    section: SectionKind | None = Field(None, description="Where it goes on a paper, if its parts mislead.")
    shows: Words | None = Field(None, description="Tags for what its printed text gives away.")
    tests: Words | None = Field(None, description="Tags for what it expects the student to recall.")
    diagram: str | None = Field(None, description="A file in the bank's `diagrams` folder.")
    terms: dict[str, Phrase] = Field(
        default_factory=dict, description="How record fields and words are printed in tables."
    )
    symbols: dict[Name, Domain] = Field(default_factory=dict)
    given: dict[Name, Annotated[Given, _short_for("value", Given)]] = Field(default_factory=dict)
    require: Annotated[tuple[Expression, ...], BeforeValidator(_listed)] = ()
    text: Phrase = Phrase()
    steps: dict[Name, Annotated[Step, _short_for("value", Step)]] = Field(default_factory=dict)
    parts: dict[Name, PartSpec] = Field(default_factory=dict)
    mistakes: dict[str, dict[str, Expression]] = Field(
        default_factory=dict, description="What each mistake computes instead."
    )
    about: Phrase | None = Field(None, description="A pool's subject, to end 'Which statement about ...'.")
    facts: dict[str, Statement] = Field(default_factory=dict)
    myths: dict[str, Statement] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check_parts_or_pool(self) -> Self:
        if self.about or self.facts or self.myths:
            if not (self.about and self.facts and self.myths) or self.parts or self.given or self.text["en"]:
                raise ValueError(
                    Message(
                        "a concept pool has `about`, `facts` and `myths`, and no `text` or `parts`",
                        "概念题要有 `about`、`facts` 和 `myths`，不写 `text` 和 `parts`",
                    )
                )
        elif not self.parts:
            raise ValueError(
                Message(
                    "a question needs `parts`, or `facts` and `myths`",
                    "题目必须有 `parts`，或者有 `facts` 和 `myths`",
                )
            )
        return self

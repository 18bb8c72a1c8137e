"""What an exam is to be made of."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from quizgen.bank import PoolForm, Template
from quizgen.bank.schema import Words
from quizgen.language import Message, Phrase
from quizgen.yamlfile import Schema

MAX_QUESTIONS = 500
_RANGE = re.compile(r"(\d{1,3})(?:[-–~～](\d{1,3}))?")
POOL_FORMS: dict[str, tuple[PoolForm, ...]] = {
    "choice": ("which-true", "which-false"),
    "multi": ("multi",),
    "truefalse": ("truefalse",),
}
USUAL_FORMS: tuple[PoolForm, ...] = ("which-true", "which-false", "multi", "which-true", "truefalse")


def parse_numbers(written: Any) -> tuple[int, ...]:
    """Reads `5,6,8`, `2-9` or a list of such."""
    text = ",".join(map(str, written)) if isinstance(written, list | tuple) else str(written)
    numbers: list[int] = []
    for item in filter(None, re.split(r"[,，、\s]+", re.sub(r"\s*([-–~～])\s*", r"\1", text))):
        match = _RANGE.fullmatch(item)
        if not match or int(match[2] or match[1]) < int(match[1]):
            raise ValueError(
                Message(
                    f"`{item}` is not a number or a range; write it like 5,6,8 or 2-9",
                    f"`{item}` 不是数字或范围；请写成 5,6,8 或 2-9 的形式",
                )
            )
        numbers += range(int(match[1]), int(match[2] or match[1]) + 1)
    return tuple(dict.fromkeys(numbers))


Numbers = Annotated[
    tuple[int, ...], BeforeValidator(parse_numbers, json_schema_input_type=str | int | list[str | int])
]
QuestionKind = Literal["choice", "multi", "truefalse", "calculation", "symbolic", "short", "drawing"]


class SectionPlan(Schema):
    title: Phrase | None = None
    count: int | None = Field(
        default=None, ge=1, le=MAX_QUESTIONS, description="Questions, the fixed ones included."
    )
    points: float | None = Field(default=None, gt=0, le=10_000, multiple_of=0.5)
    chapters: Numbers = ()
    topics: Words = Field(default=(), description="Each narrows its own chapter to the topics named.")
    starred: bool = Field(default=False, description="Takes only starred topics.")
    kinds: Annotated[
        tuple[QuestionKind, ...], BeforeValidator(lambda k: [k] if isinstance(k, str) else k)
    ] = ()
    difficulty: Numbers = ()
    fixed: Words = Field(default=(), description="Templates that are always set.")

    @model_validator(mode="after")
    def _check_count(self) -> Self:
        if not 0 < self.size >= len(self.fixed):
            raise ValueError(
                Message(
                    "a section needs a `count`, no smaller than its list of `fixed` questions",
                    "每个大题都要有 `count`，且不能小于 `fixed` 中的题数",
                )
            )
        return self

    @property
    def size(self) -> int:
        return self.count or len(self.fixed)

    @property
    def pool_forms(self) -> tuple[PoolForm, ...]:
        """The forms that its pools take in turn."""
        return tuple(form for kind in self.kinds for form in POOL_FORMS.get(kind, ())) or USUAL_FORMS

    def takes(self, template: Template) -> bool:
        if template.section_kind == "choice":
            kinds = set(map(str, template.kinds))
        else:
            kinds = {template.section_kind, *template.styles & {"symbolic"}}
        has_kind = not self.kinds or not kinds.isdisjoint(self.kinds)
        return has_kind and (not self.difficulty or template.difficulty in self.difficulty)


class Blueprint(Schema):
    """An exam's heading and sections."""

    title: Phrase | None = None
    course: Phrase | None = None
    date: Phrase | None = None
    duration: int | None = Field(
        default=None, gt=0, description="In minutes. The questions are chosen to fit."
    )
    points: float | None = Field(default=None, gt=0, le=10_000, multiple_of=0.5)
    instructions: Phrase | None = None
    chapters: Numbers = Field(default=(), description="For the sections that name no chapters or topics.")
    sections: tuple[SectionPlan, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _check_total(self) -> Self:
        fixed = sum(section.points or 0 for section in self.sections)
        all_fixed = all(section.points for section in self.sections)
        if self.points and (fixed != self.points if all_fixed else fixed >= self.points):
            raise ValueError(
                Message(
                    f"the sections' points add up to {fixed:g}, which doesn't fit {self.points:g}",
                    f"各大题的分值合计 {fixed:g} 分，与总分 {self.points:g} 分不符",
                )
            )
        return self

    @property
    def scoped_sections(self) -> list[SectionPlan]:
        return [
            plan if plan.chapters or plan.topics else plan.model_copy(update={"chapters": self.chapters})
            for plan in self.sections
        ]

"""An exam as it was handed out. Every text is Markdown with $LaTeX$, in the exam's language."""

import hashlib
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Raw
from pydantic import ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import to_json

from quizgen.answers import Form, Judgement, Key, judge, kind_of
from quizgen.bank import Course, Mistake, PoolForm, SectionKind, Template
from quizgen.diagrams import Scene
from quizgen.exam.sheet import SheetPage
from quizgen.language import Language

FORMAT = 1
LETTERS = "ABCDE"


def content_digest(value: object) -> str:
    """Of any part of an exam or of decisions, or of the JSON text that it is read from."""
    return hashlib.sha256(value if isinstance(value, Raw) else to_json(value)).hexdigest()[:32]


def _read_once(written: object, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
    """A class's papers repeat most figures. Given a dict as context, they share them."""
    if info.context is None:
        return read(written)
    if (digest := content_digest(written)) not in info.context:
        info.context[digest] = read(written)
    return info.context[digest]


@dataclass(frozen=True)
class Option:
    """One lettered option. Its place among the part's options gives its letter."""

    value: Any
    """What it stands for on every paper: a statement's or option's ID, or a value in `Key.value` form."""
    text: str
    why: str = ""


@dataclass(frozen=True)
class RubricItem:
    id: str
    text: str
    points: float


@dataclass(frozen=True)
class Slip:
    """The answer that a named mistake leads to in one part, where that isn't the key."""

    mistake: str
    key: Key
    shown: str
    inherited: bool = False
    """Whether the mistake was made in an earlier part, and is only carried into this one."""


@dataclass(frozen=True)
class Part:
    name: str
    """Its name in the template, the same on every paper."""
    form: Form
    points: float
    ask: str
    solution: str
    keys: tuple[Key, ...]
    """The key, then a second accepted one if there is one."""
    shown: str
    """The key as it is printed. Empty where a rubric and the solution stand for it."""
    label: str = ""
    """As on the paper and in the answer file: `7`, or `7b` in a question with several parts."""
    lines: int = 0
    """The room to work in, in lines of handwriting."""
    slips: tuple[Slip, ...] = ()
    options: tuple[Option, ...] = ()
    rubric: tuple[RubricItem, ...] = ()
    uses: tuple[str, ...] = ()
    """The names of the earlier parts that this one is worked out from, directly or through others."""
    statement: str = ""
    """The ID of the pool's statement that a true-or-false part asks about."""
    is_unanswerable: bool = False
    """Whether a correction has left none of its options right. `keys` are then those that were printed."""

    @property
    def is_free_form(self) -> bool:
        return kind_of(self.form.kind).is_free_form

    @property
    def is_vector(self) -> bool:
        """The paper shows this, by the shape of the answer's box."""
        arrays = (key.value for key in self.keys if isinstance(key.value, list))
        return self.form.kind == "matrix" and any(not isinstance(array[0], list) for array in arrays)

    @property
    def lettered(self) -> dict[str, Option]:
        return dict(zip(LETTERS, self.options, strict=False))

    def judge(self, typed: str, key: Key | None = None) -> Judgement:
        """Against its first key, unless another is given."""
        return judge(self.form, key or self.keys[0], typed, self.ask)

    def credits(self, letter: str) -> bool:
        return not self.is_unanswerable and any(letter in key.value for key in self.keys)


@dataclass(frozen=True)
class Question:
    template: str
    text: str
    parts: tuple[Part, ...]
    givens: dict[str, Any] = field(default_factory=dict)
    """The drawn values, as `quizgen.exam.values.freeze` writes them."""
    figures: tuple[Annotated[Scene, WrapValidator(_read_once)], ...] = ()
    """What `![](figure:N)` stands for, counting from 0. Those named only in a solution are secret."""
    slot: int = 0
    """Its place in `Exam.slots`, the same on every paper however they are shuffled."""
    number: int = 0

    @property
    def points(self) -> float:
        return sum(part.points for part in self.parts)

    @property
    def is_unanswerable(self) -> bool:
        return any(part.is_unanswerable for part in self.parts)

    @cached_property
    def digest(self) -> str:
        """Differs wherever questions do. One read from a file has that of its text there."""
        return content_digest(Raw(to_json(self, exclude={"figures": {"__all__": {"words"}}})))


@dataclass(frozen=True)
class Slot:
    """One question of the exam, before any paper's numbers are drawn."""

    template: str
    section: int
    """Its place in `Exam.sections`."""
    pool_form: PoolForm | None = None
    points: float | None = None
    """The question's points, where a blueprint sets them in place of the template's own."""
    redraws: int = 0
    """How often the question was swapped. It gives the replacement a random stream of its own."""


@dataclass(frozen=True)
class Section:
    kind: SectionKind
    title: str
    ruled_out: tuple[str, ...] = ()
    """The templates that the teacher's options and blueprint kept out of it, and that a swap passes over."""


@dataclass(frozen=True)
class Heading:
    title: str
    course: str = ""
    date: str = ""
    minutes: int | None = None
    instructions: str = ""
    """The teacher's own, printed after the standard ones."""


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""
    details: dict[str, str] = field(default_factory=dict)
    """The roster's other columns, which gradebooks need back."""


@dataclass(frozen=True)
class Paper:
    id: str
    questions: Sequence[Question]
    """In printed order, section by section."""
    student: Student | None = None
    sheet: tuple[SheetPage, ...] = ()
    """Its answer sheet, if it has one."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(part for question in self.questions for part in question.parts)

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)

    def only(self, slots: Container[int]) -> "Paper":
        return replace(self, questions=tuple(one for one in self.questions if one.slot in slots))


@dataclass(frozen=True)
class Exam:
    format: int
    id: str
    seed: str
    language: Language
    heading: Heading
    sections: tuple[Section, ...]
    slots: tuple[Slot, ...]
    course: Course
    templates: dict[str, Template]
    mistakes: dict[str, Mistake]
    papers: tuple[Paper, ...] = ()
    page_size: Literal["a4", "letter"] = "a4"
    page_form: Literal["standard", "large", "compact"] = "standard"
    shuffled: bool = False
    """Whether each paper has its own order of questions within each section."""

    @cached_property
    def images(self) -> dict[str, str]:
        """What `![](image:NAME)` stands for, as a `data:` URL by NAME."""
        return {
            image.name: image.url
            for template in self.templates.values()
            for image in template.images.values()
        }

    @cached_property
    def papers_by_id(self) -> Mapping[str, Paper]:
        return {paper.id: paper for paper in self.papers}

    @cached_property
    def papers_by_student(self) -> Mapping[str, Paper]:
        """By the student's ID. Spares are left out."""
        return {paper.student.id: paper for paper in self.papers if paper.student}

    @cached_property
    def roster(self) -> Mapping[str, Student]:
        """Those who have a paper of their own, by ID and in the papers' order."""
        return {paper.student.id: paper.student for paper in self.papers if paper.student}

    @property
    def has_sheets(self) -> bool:
        return any(paper.sheet for paper in self.papers)

    def papers_except(self, students: Container[str]) -> tuple[Paper, ...]:
        """Those of the rest of the roster."""
        return tuple(paper for student, paper in self.papers_by_student.items() if student not in students)

    def section_of(self, question: Question) -> Section:
        return self.sections[self.slots[question.slot].section]

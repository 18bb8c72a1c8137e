"""An exam as the text of exam.json. Questions are nearly all of it, so a paper's are read when first used."""

import codecs
import gc
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, overload

import msgspec
from msgspec import Raw
from pydantic import TypeAdapter
from pydantic_core import from_json

from quizgen.errors import QuizgenError
from quizgen.exam.model import FORMAT, Exam, Paper, Question, content_digest

_Fields = dict[str, Raw]


def read_exam(path: Path) -> Exam:
    """With every question read, so that any damage is found now."""
    with _uncollected():
        exam = read_outline(path)
        return replace(exam, papers=tuple(replace(p, questions=tuple(p.questions)) for p in exam.papers))


def read_outline(path: Path) -> Exam:
    """For work that needs few papers' questions, or none."""
    content, reader = path.read_bytes().removeprefix(codecs.BOM_UTF8), _QuestionReader(path)
    with _naming_damage(path):
        fields = msgspec.json.decode(content, type=_Fields)
        exam: Exam = _validated(Exam, fields, "papers")
        if exam.format != FORMAT:
            raise ValueError(exam.format)
        papers = (
            replace(_validated(Paper, paper, "questions"), questions=_Unread(paper["questions"], reader))
            for paper in msgspec.json.decode(fields.get("papers", b"[]"), type=list[_Fields])
        )
        return replace(exam, papers=tuple(papers))


def exam_json(exam: Exam) -> bytes:
    """Questions that came from `read_outline` go back as the text that they were."""
    return msgspec.json.encode(_fields(replace(exam, papers=())) | {"papers": list(map(_paper, exam.papers))})


def _paper(paper: Paper) -> _Fields | Raw:
    if isinstance(paper.questions, _Unread):
        return _fields(replace(paper, questions=())) | {"questions": paper.questions.text}
    return Raw(_json(paper))


@cache
def _schema(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _json(value: object) -> bytes:
    kind: type = type(value)
    return _schema(kind).dump_json(value, by_alias=True, exclude_defaults=True)


def _fields(value: object) -> _Fields:
    return msgspec.json.decode(_json(value), type=_Fields)


def _validated(kind: type, fields: _Fields, left_empty: str) -> Any:
    parsed = {name: () if name == left_empty else from_json(bytes(text)) for name, text in fields.items()}
    return _schema(kind).validate_python(parsed)


class _QuestionReader:
    """A class's papers repeat many questions and most figures, and are given the same objects for them."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._questions: dict[str, Question] = {}
        self._figures: dict[str, object] = {}

    def read(self, text: Raw) -> tuple[Question, ...]:
        with _naming_damage(self._path):
            return tuple(map(self._question, msgspec.json.decode(text, type=list[Raw])))

    def _question(self, text: Raw) -> Question:
        if (digest := content_digest(text)) not in self._questions:
            question = _schema(Question).validate_python(from_json(bytes(text)), context=self._figures)
            vars(question)["digest"] = digest
            self._questions[digest] = question
        return self._questions[digest]


class _Unread(Sequence[Question]):
    """Stands for a tuple, which it equals and is pickled as."""

    def __init__(self, text: Raw, reader: _QuestionReader) -> None:
        self.text, self._reader = text, reader

    @cached_property
    def _questions(self) -> tuple[Question, ...]:
        return self._reader.read(self.text)

    @overload
    def __getitem__(self, index: int) -> Question: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Question, ...]: ...
    def __getitem__(self, index: int | slice) -> Question | tuple[Question, ...]:
        return self._questions[index]

    def __iter__(self) -> Iterator[Question]:
        return iter(self._questions)

    def __len__(self) -> int:
        return len(self._questions)

    def __eq__(self, other: object) -> bool:
        return self._questions == other

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self._questions,)


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, RecursionError, msgspec.DecodeError):
        raise QuizgenError(
            f"{path} is damaged, or was made by a newer quizgen; restore a copy, or upgrade"
        ) from None


@contextmanager
def _uncollected() -> Iterator[None]:
    """Loading makes a million objects and no garbage, and the collector would visit each several times."""
    with ExitStack() as stack:
        if gc.isenabled():
            gc.disable()
            stack.callback(gc.enable)
        yield

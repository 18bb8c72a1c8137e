"""Reads the files of one bank's folder."""

import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import ConfigDict, TypeAdapter

from quizgen.bank.course import Course, Mistake
from quizgen.bank.schema import QuestionFile
from quizgen.bank.template import Template
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.resources import shipped
from quizgen.yamlfile import Document, read_yaml

BUILTIN = "builtin"
RESERVED_NAMES = ("course", "mistakes")
_HIDDEN = ".~_"
_Loaded = TypeVar("_Loaded")

_COURSE = TypeAdapter(Course)
_QUESTION = TypeAdapter(QuestionFile)
_MISTAKES = TypeAdapter(dict[str, Mistake], config=ConfigDict(defer_build=True))


def _yaml_files(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if name[0] not in _HIDDEN]
        wanted = (
            name for name in names if name[0] not in _HIDDEN and name.lower().endswith((".yaml", ".yml"))
        )
        yield from map(Path(folder).joinpath, wanted)


@dataclass
class BankFolder:
    """A bank with no `course.yaml` adds to the built-in course, and can use its mistakes and diagrams."""

    root: Path
    files: list[Path]
    problems: list[QuizgenError] = field(default_factory=list)
    """Files that can't be read are noted here, so that one doesn't hide the others."""

    @classmethod
    def open(cls, name: str | Path) -> "BankFolder":
        root = shipped("question_bank") if name == BUILTIN else Path(name)
        if not root.is_dir():
            raise QuizgenError(f"there is no bank folder `{root}`; `quizgen new {root}` starts one")
        return cls(root, sorted(_yaml_files(root)))

    @cached_property
    def is_builtin(self) -> bool:
        return self.root == shipped("question_bank")

    def read(self, path: Path) -> Document:
        if not self.is_builtin and not path.resolve().is_relative_to(self.root.resolve()):
            raise QuizgenError(f"{path}: this is a link to a file outside the bank")
        return read_yaml(path, shipped=self.is_builtin)

    def course(self) -> Course | None:
        path = next((path for path in self.files if path.with_suffix("") == self.root / "course"), None)
        return self.read(path).validate(_COURSE) if path else None

    def named_files(self, subfolder: str) -> dict[str, Path]:
        folder = self.root / subfolder
        return {path.stem: path for path in self.files if path.parts[:-1] == folder.parts}

    def add_mistakes(self, known: dict[str, Mistake]) -> None:
        for path in self.files:
            if path.stem == "mistakes" and (loaded := self._load(path, _MISTAKES)):
                document, mistakes = loaded
                for name, mistake in mistakes.items():
                    if known.setdefault(name, mistake) != mistake:
                        self.problems.append(document.error([name], f"another file describes `{name}` too"))

    @cached_property
    def question_files(self) -> list[Path]:
        others = {*self.named_files("diagrams").values(), *self.named_files("blueprints").values()}
        return [path for path in self.files if path not in others and path.stem not in RESERVED_NAMES]

    def templates(self, course: Course, only: Collection[str]) -> list[tuple[Template, Document]]:
        templates = []
        for path in self.question_files:
            if (only and path.stem not in only) or not (loaded := self._load(path, _QUESTION)):
                continue
            document, question = loaded
            if question.topic in course.topics:
                templates.append(
                    (Template.model_construct(**dict(question), id=path.stem, images={}), document)
                )
            else:
                mend = did_you_mean(question.topic, course.topics) or "; add it to the bank's `course.yaml`"
                self.problems.append(document.error(["topic"], f"unknown topic `{question.topic}`{mend}"))
        return templates

    def _load(self, path: Path, schema: TypeAdapter[_Loaded]) -> tuple[Document, _Loaded] | None:
        try:
            document = self.read(path)
            return document, document.validate(schema)
        except QuizgenError as error:
            self.problems.append(error)
            return None

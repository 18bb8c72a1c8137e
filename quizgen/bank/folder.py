"""Reads the files of one bank's folder."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ConfigDict, TypeAdapter

from quizgen.bank.course import Course, Mistake
from quizgen.bank.schema import QuestionFile
from quizgen.bank.stated_points import with_stated_points
from quizgen.bank.template import Template
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.language import Message
from quizgen.resources import shipped
from quizgen.yamlfile import Document, read_yaml

BUILTIN = "builtin"
RESERVED_NAMES = ("course", "mistakes")
_HIDDEN = ".~_"
_YAML = (".yaml", ".yml")
_MISNAMED = re.compile(r"(.+?)(?:\.ya?ml\.(?:txt|rtf|docx?)|\.(?:ymal|yam|yalm))", re.IGNORECASE)
_Loaded = TypeVar("_Loaded")

_COURSE = TypeAdapter(Course)
_QUESTION = TypeAdapter(QuestionFile)
_MISTAKES = TypeAdapter(dict[str, Mistake], config=ConfigDict(defer_build=True))


def _visible_files(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if name[0] not in _HIDDEN]
        parent = Path(folder)
        yield from (parent / name for name in names if name[0] not in _HIDDEN)


def _misnamed(paths: list[Path]) -> Iterator[QuizgenError]:
    """Notepad adds `.txt` to a name, and Windows hides it."""
    for path in paths:
        match = _MISNAMED.fullmatch(path.name)
        if match or (path.suffix.lower() == ".txt" and _starts_like_a_question(path)):
            name = match[1] if match else path.stem
            yield QuizgenError(
                f"{path}: only .yaml files are read; rename it `{name}.yaml`, or remove it",
                f"{path}: 只有 .yaml 文件才会被读取；请改名为 `{name}.yaml`，或删去它",
            )


def _starts_like_a_question(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return bool(re.search(rb"(?m)^(?:\xef\xbb\xbf)?topic: ", file.read(500)))


def enclosing_bank(path: Path) -> Path | None:
    """The nearest folder above with a `course.yaml`, as a path from here if it was given as one."""
    for folder in path.resolve().parents:
        if (folder / "course.yaml").is_file():
            return folder if path.is_absolute() else Path(os.path.relpath(folder))
    return None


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
        if root.is_file():
            bank = enclosing_bank(root) or root.parent
            raise QuizgenError(
                f"`{root}` is a file, and a bank is a folder; give `--bank {bank}`",
                f"`{root}` 是文件，而题库应是文件夹；请用 `--bank {bank}`",
            )
        if not root.is_dir():
            raise QuizgenError(
                f"there is no bank folder `{root}`; `quizgen new {root}` starts one",
                f"找不到题库文件夹 `{root}`；可用 `quizgen new {root}` 新建",
            )
        files = sorted(_visible_files(root), key=lambda path: path.parts)
        return cls(root, [path for path in files if path.suffix.lower() in _YAML], list(_misnamed(files)))

    @cached_property
    def is_builtin(self) -> bool:
        return self.root == shipped("question_bank")

    @cached_property
    def _inner_folders(self) -> set[Path]:
        return set(filter(self._holds, {path.parent for path in self.files}))

    def _holds(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.root.resolve())

    def _is_inside(self, file: Path) -> bool:
        """Resolving a path is slow, so a plain file goes by its folder."""
        return self._holds(file) if file.is_symlink() else file.parent in self._inner_folders

    def read(self, path: Path) -> Document:
        if not self.is_builtin and not self._is_inside(path):
            raise QuizgenError(
                f"{path}: this is a link to a file outside the bank", f"{path}: 这个链接指向题库之外的文件"
            )
        return read_yaml(path, shipped=self.is_builtin)

    def course(self) -> Course | None:
        path = next((path for path in self.files if path.stem == "course" and path.parent == self.root), None)
        return self.read(path).validate(_COURSE) if path else None

    def named_files(self, subfolder: str) -> dict[str, Path]:
        folder = (self.root / subfolder).parts
        return {path.stem: path for path in self.files if path.parts[:-1] == folder}

    def add_mistakes(self, known: dict[str, Mistake]) -> None:
        for path in self.files:
            if path.stem == "mistakes" and (loaded := self._load(path, _MISTAKES)):
                document, mistakes = loaded
                for name, mistake in mistakes.items():
                    if known.setdefault(name, mistake) != mistake:
                        self.problems.append(
                            document.error(
                                [name],
                                Message(
                                    f"another file describes `{name}` too",
                                    f"另一个文件中也有 `{name}` 的说明",
                                ),
                            )
                        )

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
                parts = {name: with_stated_points(part) for name, part in question.parts.items()}
                fields: dict[str, Any] = vars(question) | {"parts": parts}
                templates.append((Template.model_construct(**fields, id=path.stem, images={}), document))
            else:
                mend = self._mend_for(question.topic, course)
                self.problems.append(
                    document.error(
                        ["topic"],
                        Message(f"unknown topic `{question.topic}`", f"没有知识点 `{question.topic}`") + mend,
                    )
                )
        return templates

    def _mend_for(self, topic: str, course: Course) -> str:
        if self.course() is None and (bank := enclosing_bank(self.root)):
            course_file = bank / "course.yaml"
            return Message(
                f"; the course is in {course_file}, so give `--bank {bank}`",
                f"；课程写在 {course_file} 中，请用 `--bank {bank}`",
            )
        return did_you_mean(topic, course.topics) or Message(
            "; add it to the bank's `course.yaml`", "；请把它加到题库的 `course.yaml` 中"
        )

    def _load(self, path: Path, schema: TypeAdapter[_Loaded]) -> tuple[Document, _Loaded] | None:
        try:
            document = self.read(path)
            return document, document.validate(schema)
        except QuizgenError as error:
            self.problems.append(error)
            return None

"""Starts a bank, or a question in one, from an example that works."""

import os
import re
import shutil
from pathlib import Path

from quizgen.api.arguments import StrPath, language_for
from quizgen.api.reference import json_schema
from quizgen.bank import load_bank
from quizgen.bank.folder import RESERVED_NAMES, BankFolder
from quizgen.decoding import decode
from quizgen.errors import QuizgenError
from quizgen.language import LANGUAGES
from quizgen.resources import shipped

SCHEMA_FILE = "question.schema.json"
_USUAL_EXAMPLE = "batchnorm-matrix"


def new_bank(folder: StrPath, *, lang: str | None = None) -> list[Path]:
    """A course of its own with two questions, in an empty or new folder. Returns the files written."""
    root = Path(folder)
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise QuizgenError(
            f"{root} already exists; to add a question to it, give the question's ID too",
            f"{root} 已存在；要向其中添加题目，请同时给出题目的 ID",
        )
    starter = shipped("templates") / "starter" / language_for(lang, LANGUAGES)
    shutil.copytree(starter, root, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for question in (root / "questions").iterdir():
        _write_question(root, question, question.read_text(encoding="utf-8"))
    return sorted(path for path in root.rglob("*") if path.is_file())


def new_question(folder: StrPath, name: str, *, like: str | None = None) -> Path:
    """A copy of a template, from the bank itself or, where the bank has no course, from the built-in one."""
    root = Path(folder)
    if not re.fullmatch(r"[^\W_][\w-]*", name) or name in RESERVED_NAMES:
        raise QuizgenError(
            f"`{name}` can't be an ID; use letters, digits and hyphens, as in `conv-sizes`",
            f"`{name}` 不能用作 ID；请用文字、数字和连字符，如 `conv-sizes`",
        )
    root.mkdir(parents=True, exist_ok=True)
    has_course = BankFolder.open(root).course() is not None
    bank = load_bank([root] if has_course else ["builtin", root], strict=False)
    parametrized = (template.id for template in bank.templates.values() if template.is_parametrized)
    usual = next(parametrized, next(iter(bank.templates), "")) if has_course else _USUAL_EXAMPLE
    source = bank.sources[bank.find(like or usual).id]
    example = Path(source.document.name)
    path = (root if source.folder.is_builtin else example.parent) / f"{name}.yaml"
    is_taken = any(path.stem == name for path in BankFolder.open(root).question_files)
    if is_taken or name in bank.templates:
        raise QuizgenError(
            f"there is already a template `{name}`; choose another ID", f"已经有题目 `{name}`；请换一个 ID"
        )
    _write_question(root, path, decode(example.read_bytes(), str(example)))
    return path


def _write_question(root: Path, path: Path, text: str) -> None:
    """Its first line leads an editor to the schema, for completion and checking while typing."""
    (root / SCHEMA_FILE).write_text(json_schema(), encoding="utf-8")
    link = Path(os.path.relpath(root / SCHEMA_FILE, path.parent)).as_posix()
    body = "".join(line + "\n" for line in text.splitlines() if "yaml-language-server" not in line)
    path.write_text(f"# yaml-language-server: $schema={link}\n{body}", encoding="utf-8")

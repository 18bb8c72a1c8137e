"""What a teacher asks of a new exam, and the templates that this allows."""

from dataclasses import dataclass
from pathlib import Path

from quizgen.bank import Bank
from quizgen.errors import QuizgenError
from quizgen.exam.selection import topics_in
from quizgen.files.folder import ExamFolder


@dataclass(frozen=True)
class Request:
    chapters: tuple[int, ...] = ()
    topics: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    n: int | None = None
    blueprint: str | None = None
    auto_only: bool = False
    title: str | None = None
    date: str | None = None
    duration: int | None = None


def allowed_templates(bank: Bank, request: Request) -> list[str]:
    topics = set(topics_in(bank, request.chapters, request.topics))
    excluded: set[str] = set()
    for name in request.exclude:
        is_exam = name not in bank.templates and Path(name).is_dir()
        excluded.update(ExamFolder(Path(name)).outline().templates if is_exam else [bank.find(name).id])
    named = [bank.find(name) for name in request.only] or bank.templates.values()
    allowed = [template.id for template in named if template.topic in topics and template.id not in excluded]
    if ruled_out := [name for name in request.only if name not in allowed]:
        raise QuizgenError(
            f"`{ruled_out[0]}` is asked for, but is excluded or outside the chapters and topics",
            f"指定了 `{ruled_out[0]}`，但它已被排除，或不在所选的章节和知识点中",
        )
    if request.auto_only and not any(template.is_automatic for template in named):
        raise QuizgenError(
            "a person must mark each of these questions, so --auto-only leaves none",
            "这些题目都需要人工评分，只选自动评分题就没有题目了",
        )
    return [name for name in allowed if bank.templates[name].is_automatic or not request.auto_only]

"""Reads the corrected version of one of an exam's templates, from a file or from a bank."""

from collections.abc import Sequence
from pathlib import Path

from quizgen.bank import Bank, Mistake, load_bank
from quizgen.bank.course import UNCHANGED
from quizgen.bank.folder import BUILTIN, BankFolder
from quizgen.bank.loading import Source
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.grading.decisions import CorrectTemplate


def correction_from_bank(name: str, banks: Sequence[str]) -> CorrectTemplate:
    return _correction(load_bank(banks), name)


def correction_from_file(exam: Exam, name: str, path: Path) -> CorrectTemplate:
    """The file may stand alone: the exam supplies its course and mistakes. Those beside it come first."""
    if not path.is_file():
        raise QuizgenError(f"there is no file {path}", f"找不到文件 {path}")
    path = path.resolve()
    root = next((folder for folder in path.parents if (folder / "course.yaml").is_file()), path.parent)
    beside = {*path.parent.glob("mistakes.y*ml"), *root.glob("mistakes.y*ml"), *root.glob("diagrams/*.y*ml")}
    builtin, own = BankFolder.open(BUILTIN), BankFolder(root, [path, *sorted(beside)])
    bank = Bank(exam.course)
    own_mistakes: dict[str, Mistake] = {}
    builtin.add_mistakes(bank.mistakes)
    own.add_mistakes(own_mistakes)
    bank.mistakes |= exam.mistakes | own_mistakes
    for folder in (builtin, own):
        bank.diagrams |= {stem: (folder, file) for stem, file in folder.named_files("diagrams").items()}
    for template, document in own.templates(exam.course, only=()):
        bank.templates[name] = template.model_copy(update={"id": name})
        bank.sources[name] = Source(own, document, (exam.language,))
    if own.problems:
        raise QuizgenError("\n".join(map(str, own.problems)))
    return _correction(bank, name)


def _correction(bank: Bank, name: str) -> CorrectTemplate:
    template = bank.prepare(name)
    return CorrectTemplate(
        template, {mistake: bank.mistakes[mistake] for mistake in (*template.mistakes, UNCHANGED)}
    )

"""Corrected templates: reading one from a file or a bank, and taking them on to further papers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from quizgen.bank import Bank, Mistake, load_bank
from quizgen.bank.course import UNCHANGED
from quizgen.bank.folder import BUILTIN, BankFolder
from quizgen.bank.loading import Source
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper, content_digest
from quizgen.files.folder import ExamFolder
from quizgen.files.records import Records
from quizgen.grading.checking import check_correction
from quizgen.grading.decisions import AboutKeys, CorrectTemplate, Entry, template_of
from quizgen.grading.describe import describe
from quizgen.language import Message, join_messages

_CARRIED = Message("These stand in the new exam too", "以下调整在新考试中同样有效")
_LEFT = Message(
    "The bank's template has changed, so check its key. These do not stand in the new exam",
    "题库中的模板已有改动，请核对其答案。以下调整在新考试中不再有效",
)


def correction_from_bank(name: str, banks: Sequence[str], exam: Exam) -> CorrectTemplate:
    return _correction(load_bank(banks), name, exam)


def correction_from_file(exam: Exam, name: str, path: Path) -> CorrectTemplate:
    """The file may stand alone: the exam supplies its course and mistakes. Those beside it come first."""
    if path.is_dir():
        raise QuizgenError(
            f"{path} is a folder; name the corrected file in it, or give a whole bank with --bank",
            f"{path} 是文件夹；请指定其中更正后的文件，或用 --bank 指定整个题库",
        )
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
        raise QuizgenError(join_messages(problem.message for problem in own.problems))
    return _correction(bank, name, exam)


def _correction(bank: Bank, name: str, exam: Exam) -> CorrectTemplate:
    template = bank.prepare(name, in_use=exam.templates.get(name))
    return CorrectTemplate(
        template, {mistake: bank.mistakes[mistake] for mistake in (*template.mistakes, UNCHANGED)}
    )


def check_solvable(folder: ExamFolder, exam: Exam, papers: Sequence[Paper]) -> None:
    """Before they are added, since one paper that a correction fails on would stop all grading."""
    decisions = Records(folder.records).without_submissions().decisions
    latest = {one.template.id: one for one in decisions if isinstance(one, CorrectTemplate)}
    try:
        for correction in latest.values():
            check_correction(replace(exam, papers=(*exam.papers[:1], *papers)), correction)
    except QuizgenError as error:
        raise QuizgenError(
            f"a corrected template fails on a new paper's numbers, so none is made; "
            f"correct it again: {error}",
            f"更正后的模板无法按新试卷的数据求解，因此未生成试卷；请重新更正：{error.phrase.zh}",
        ) from None


def carry_over(source: ExamFolder, before: Exam, folder: ExamFolder, exam: Exam) -> list[str]:
    """Records in `folder` what was decided about the keys of the templates that both exams have alike.

    Returns any notes.
    """
    is_alike = {
        name: content_digest(old) == content_digest(exam.templates[name])
        for name, old in before.templates.items()
        if name in exam.templates
    }
    carried: list[Entry] = []
    left: list[Entry] = []
    for entry in Records(source.records).without_submissions().entries:
        for decision in () if entry.undone else entry.decisions:
            if isinstance(decision, AboutKeys) and (name := template_of(decision)) in is_alike:
                (carried if is_alike[name] else left).append(Entry((decision,), entry.comment))
    if carried:
        Records(folder.records).add_entries(carried)
        check_solvable(folder, exam, exam.papers)
    return [
        join_messages(
            [lead, join_messages([describe(one, about) for one in entries], "; ", "；")], ": ", "："
        )
        for lead, entries, about in ((_CARRIED, carried, exam), (_LEFT, left, before))
        if entries
    ]

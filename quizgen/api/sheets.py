"""Writes papers with answer sheets so that, however the run ends, exam.json can read every sheet on disk."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from quizgen.api import issuing
from quizgen.api.arguments import PRINTING, Progress
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.outdated import first_key
from quizgen.language import Message
from quizgen.render.printing import Printer
from quizgen.render.sheet.plan import kinds_too_long
from quizgen.render.sheet.printing import Printed, print_with_sheets

# Papers wait in memory until exam.json is saved, which takes longer the larger the class is.
_FEWEST_PER_SAVE, _MOST_SAVES = 4, 16


def is_unfinished(folder: ExamFolder, paper: Paper) -> bool:
    """Whether its sheet is in exam.json, but its handout is not yet written."""
    return bool(paper.sheet) and not (folder.handout / f"{paper.id}.pdf").exists()


def issue(
    folder: ExamFolder, exam: Exam, papers: Sequence[Paper], printer: Printer | None, progress: Progress
) -> tuple[Exam, list[str]]:
    """Returns the exam with these papers and their sheets, and any notes. A paper that it lacks is added."""
    if printer is None:
        raise QuizgenError(
            "an answer sheet exists only as a PDF, so it can't be made with --no-pdf; for a draft, leave out "
            "--answer-sheet, and give it to the `swap` or `export` that prints the class; "
            "if the exam has sheets already, leave out --no-pdf",
            "答题卡只有 PDF 形式，不能与 --no-pdf 同用；出草稿时请先不加 --answer-sheet，"
            "到打印全班试卷的 `swap` 或 `export` 时再加；考试已有答题卡时，请去掉 --no-pdf",
        )
    printed = print_with_sheets(exam, papers, folder.layout(exam), printer)
    size = max(_FEWEST_PER_SAVE, len(exam.papers) // _MOST_SAVES, len(papers) // _MOST_SAVES)
    for start in range(0, len(papers), size):
        batch = []
        for one in islice(printed, size):
            batch.append(one)
            progress(PRINTING, start + len(batch), len(papers))
        exam = _recorded(folder, exam, [one.paper for one in batch], progress)
        for one in batch:
            _write(folder, one)
    notes = [
        Message(
            f"A `{kind}` key doesn't fit the cells, so that kind is answered in frames and marked by hand.",
            f"有一个 `{kind}` 类的答案写不进格子，因此这类题改在方框内作答，由人工评分。",
        )
        for kind in sorted({kind for paper in papers for kind in kinds_too_long(paper)})
    ]
    return exam, notes + issuing.boxed_names(folder, exam, papers)


def _recorded(folder: ExamFolder, before: Exam, papers: Sequence[Paper], progress: Progress) -> Exam:
    listed = dict(before.papers_by_id)
    exam = replace(before, papers=tuple((listed | {paper.id: paper for paper in papers}).values()))
    for paper in papers:  # A handout without its sheet must not pass for a finished one.
        (folder.handout / f"{paper.id}.pdf").unlink(missing_ok=True)
    if new := [paper for paper in papers if paper.id not in listed]:
        issuing.issue(folder, exam, new, None, progress)
    else:
        folder.save(exam)
    return exam


def _write(folder: ExamFolder, printed: Printed) -> None:
    """The handout goes last, since it marks the paper as finished."""
    name = printed.paper.id
    write_whole(first_key(folder, f"{name}.pdf"), printed.key)
    write_whole(first_key(folder, f"{name}.sheet.pdf"), printed.key_sheet)
    write_whole(folder.blanks / f"{name}.pdf", printed.sheet)
    write_whole(folder.handout / f"{name}.pdf", printed.handout)

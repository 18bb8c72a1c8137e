"""Makes an exam's folder, adds papers to one, or makes it again with a question swapped.

The printing processes are started first, and the rest is imported while they load.
"""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from quizgen.api.arguments import (
    Banks,
    Chapters,
    Names,
    Progress,
    StrPath,
    banks_in,
    chapters_in,
    language_for,
    names_in,
    no_progress,
    refuse_garbled,
    refuse_too_many_papers,
)
from quizgen.errors import QuizgenError
from quizgen.language import Message, join_messages, phrase_of
from quizgen.render.layout import Layout
from quizgen.render.printing import Printer

if TYPE_CHECKING:
    from quizgen.exam.model import Exam, Paper, Student
    from quizgen.files.folder import ExamFolder

_SPARES, _VARIANTS = Message("spares", "备用卷"), Message("variants", "试卷")
_NOT_SET = Message("--auto-only or the blueprint leaves out: ", "因 --auto-only 或组卷方案的限制，未选用：")
_NO_STYLE = Message(
    "--style has no effect: its folder has no logo, header.html, style.css or fonts/",
    "--style 未起作用：该文件夹中没有 logo、header.html、style.css 或 fonts/",
)


@dataclass(frozen=True)
class Made:
    folder: Path
    exam: "Exam"
    papers: Sequence["Paper"]
    """Those that this call wrote, and the spares of an interrupted call that it went on with."""
    notes: Sequence[str]


@dataclass(frozen=True)
class Swapped(Made):
    replaced: str
    """The ID of the template that was taken out."""


def make(
    *,
    chapters: Chapters = (),
    topics: Names = (),
    only: Names = (),
    exclude: Names = (),
    n: int | None = None,
    blueprint: StrPath | None = None,
    auto_only: bool = False,
    title: str | None = None,
    date: str | None = None,
    duration: int | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    variants: int | None = None,
    roster: StrPath | None = None,
    spares: int = 0,
    shuffle: bool = False,
    bank: Banks = (),
    layout: Layout | None = None,
    answer_sheet: bool = False,
    pdf: bool = True,
    out: StrPath | None = None,
    progress: Progress = no_progress,
) -> Made:
    """Takes the options of `quizgen make`."""
    unnamed = _unnamed_papers(variants, roster, spares)
    with _printer(pdf, None if roster else 2 * unnamed) as printer:
        from quizgen.api import drawing, issuing, vetting
        from quizgen.api.request import Request
        from quizgen.bank import load_bank

        students, notes = _students_on(roster)
        loaded, layout = load_bank(banks_in(bank)), layout or Layout()
        if printer:
            printer.start_all()
        scope = chapters_in(chapters), names_in(topics), names_in(only), names_in(exclude)
        request = Request(*scope, n, str(blueprint or "") or None, auto_only, title, date, duration)
        exam = drawing.plan_exam(loaded, request, language_for(lang, loaded.course.languages), seed)
        exam = replace(exam, shuffled=shuffle, page_size=layout.size, page_form=layout.form)
        with issuing.new_exam_folder(exam, out, layout.style) as (folder, destination):
            with drawing.located(loaded):
                drawn = drawing.with_more_papers(exam, [*students, *[None] * unnamed], progress)
            notes += vetting.vetted(loaded, drawn)
            is_sample = n is not None and n < len(request.only)
            if not is_sample and (unset := [name for name in request.only if name not in exam.templates]):
                notes.append(_NOT_SET + ", ".join(unset))
            if layout.style and not folder.style.is_dir():
                notes.append(_NO_STYLE)
            exam, remarks = issue_papers(folder, exam, drawn.papers, printer, progress, answer_sheet)
    return Made(destination, exam, exam.papers, notes + remarks)


def add_papers(
    folder: StrPath,
    *,
    students: Iterable[tuple[str, str]] = (),
    roster: StrPath | None = None,
    spares: int = 0,
    answer_sheet: bool = False,
    pdf: bool = True,
    progress: Progress = no_progress,
) -> Made:
    """Gives a paper to each student (ID and name) who has none, and adds unnamed ones. No other changes."""
    _check_count(_SPARES, spares, least=0)
    named = list(students)
    # Each worker has WeasyPrint to load, which takes longer than printing a paper and its key.
    with _printer(pdf, None if roster else len(named) + spares) as printer:
        from quizgen.api import adding, corrections, drawing, issuing
        from quizgen.exam.model import Student
        from quizgen.files.folder import ExamFolder
        from quizgen.files.naming import clean_id

        listed, notes = _students_on(roster)
        for student_id, name in named:
            refuse_garbled("a student's ID or name", student_id + name)
            listed.append(Student(clean_id(student_id), name.strip()))
        if not all(student.id for student in listed):
            raise QuizgenError("a student's ID can't be empty", "学号不能为空")
        exam_folder = ExamFolder(Path(folder))
        with exam_folder.locked(), adding.under_way(exam_folder, spares) as (before, begun):
            new, matched = adding.without_papers(before, listed)
            unfinished = adding.unfinished_papers(exam_folder, before, listed, begun)
            if not (new or spares or unfinished):
                left = adding.finish(exam_folder, before, progress, printer)  # By a run that was stopped.
                raise QuizgenError(join_messages([*matched, adding.NOTHING_TO_ADD, *left]))
            drawn = drawing.with_more_papers(before, [*new, *[None] * (spares - len(begun))], progress)
            added, sheets = drawn.papers[len(before.papers) :], answer_sheet or before.has_sheets
            corrections.check_solvable(exam_folder, before, added)
            notes += issuing.keep_paper_list(exam_folder, before)
            adding.outdate_exports(exam_folder, before, [*unfinished, *added])
            with adding.without_strays(exam_folder, added):
                exam, remarks = issue_papers(
                    exam_folder, before, [*unfinished, *added], printer, progress, sheets
                )
            written = {paper.id for paper in (*begun, *unfinished, *added)}
            papers = tuple(paper for paper in exam.papers if paper.id in written)
            remarks += adding.finish(exam_folder, exam, progress, printer)
    return Made(Path(folder), exam, papers, notes + matched + adding.notes_on(begun, spares) + remarks)


def swap(
    folder: StrPath,
    question: int,
    *,
    replacement: str | None = None,
    bank: Banks = (),
    answer_sheet: bool = False,
    pdf: bool = True,
    out: StrPath | None = None,
    progress: Progress = no_progress,
) -> Swapped:
    """A new exam that differs in one question, numbered as on the first paper. The old one is untouched."""
    with _printer(pdf, None) as printer:
        from quizgen.api import corrections, drawing, issuing, rekeying, vetting
        from quizgen.bank import load_bank
        from quizgen.files.folder import ExamFolder

        source, loaded = ExamFolder(Path(folder)), load_bank(banks_in(bank))
        before = source.load()
        exam, notes = drawing.with_question_swapped(before, question, loaded, replacement)
        replaced, sheets = before.papers[0].questions[question - 1], answer_sheet or before.has_sheets
        style = source.style if source.style.is_dir() else None
        with issuing.new_exam_folder(exam, out, style) as (new, destination):
            kept = {slot.template for index, slot in enumerate(exam.slots) if index != replaced.slot}
            notes += vetting.vetted(loaded, exam, kept) + corrections.carry_over(source, before, new, exam)
            exam, remarks = issue_papers(
                new, replace(exam, papers=()), exam.papers, printer, progress, sheets
            )
            upkeep = rekeying.update_keys(new, exam, progress, printer)
    remarks += upkeep.problems + upkeep.notes
    return Swapped(destination, exam, exam.papers, notes + remarks, replaced.template)


def issue_papers(
    folder: "ExamFolder",
    exam: "Exam",
    papers: Sequence["Paper"],
    printer: Printer | None,
    progress: Progress,
    answer_sheet: bool,
) -> tuple["Exam", list[str]]:
    """Adds these papers to the exam, and writes their files."""
    from quizgen.api import issuing

    if answer_sheet:
        from quizgen.api import sheets

        return sheets.issue(folder, exam, papers, printer, progress)
    exam = replace(exam, papers=(*exam.papers, *papers))
    return exam, issuing.issue(folder, exam, papers, printer, progress)


def _printer(pdf: bool, most_workers: int | None) -> AbstractContextManager[Printer | None]:
    if not pdf:
        return nullcontext()
    return Printer() if most_workers is None else Printer(most_workers)


def _students_on(roster: StrPath | None) -> tuple[list["Student"], list[str]]:
    if roster is None:
        return [], []
    from quizgen.files.roster import read_roster

    read = read_roster(Path(roster))
    return list(read.students), list(read.notes)


def _unnamed_papers(variants: int | None, roster: StrPath | None, spares: int) -> int:
    if variants is not None and roster:
        raise QuizgenError(
            "give a roster or a number of variants, but not both; --spares adds unnamed papers",
            "名单和试卷份数只能给出一个；不记名的备用卷请用 --spares 添加",
        )
    _check_count(_SPARES, spares, least=0)
    if variants is not None:
        _check_count(_VARIANTS, variants, least=1)
    return spares if roster else spares + (variants or 1)


def _check_count(what: str, count: int, least: int) -> None:
    if count < least:
        raise QuizgenError(
            f"the number of {what} must be at least {least}, not {count}",
            f"{phrase_of(what).zh}的份数至少为 {least}，不能是 {count}",
        )
    refuse_too_many_papers(count)

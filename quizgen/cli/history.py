"""Lists what an exam's records hold."""

from datetime import datetime

from quizgen.api.adjust import as_listed
from quizgen.cli.terminal import Voice, say, show_table
from quizgen.exam.model import Exam, Student
from quizgen.files.records import History
from quizgen.grading.authors import authors_of
from quizgen.grading.checking import refuse_if_name
from quizgen.grading.describe import describe, origin_of, source_of
from quizgen.grading.scripts import gather, in_force
from quizgen.language import Phrase

_HEADINGS = {
    "en": ("number", "student", "name", "paper", "from", "counts"),
    "zh": ("编号", "学号", "姓名", "试卷", "来源", "计分"),
}


def show_decisions(exam: Exam, history: History) -> None:
    language = exam.language
    authors = authors_of(history.entries, exam, gather(exam, history.submissions, history.decisions))
    for entry in history.entries:
        undone = Phrase("[undone] ", "[已撤销] ")[language] * entry.undone
        source = f" [{origin_of(entry)[language]}]" * bool(entry.source)
        said, time = describe(entry, exam).phrase[language], datetime.fromisoformat(entry.time).astimezone()
        if students := authors[entry.number][language]:
            said += f" [{students}]"
        say(
            f"{entry.number:>4}  {time:%Y-%m-%d %H:%M}  {undone}{said}{source}", "dim" if entry.undone else ""
        )
    if not history.entries:
        Voice(language).say(
            f"No decision has been made about exam {exam.id}.", f"考试 {exam.id} 还没有任何调整。"
        )


def show_submissions(exam: Exam, history: History, student: str) -> None:
    counting = in_force(exam, history.submissions, history.decisions)
    counts = {True: Phrase("yes", "是")[exam.language], False: Phrase("no", "否")[exam.language]}
    held_by = history.submissions | counting
    student = student and as_listed(student, {*exam.roster, *(held.student for held in held_by.values())})
    rows = [
        (str(n), held.student, held.name, held.paper, source_of(held)[exam.language], counts[n in counting])
        for n, held in held_by.items()
        if student in ("", held.student)
    ]
    if rows:
        show_table(_HEADINGS[exam.language], rows)
    else:
        refuse_if_name(student, [Student(held.student, held.name) for held in history.submissions.values()])
        Voice(exam.language).say(
            f"Exam {exam.id} holds no submission{f' from {student}' * bool(student)}.",
            f"考试 {exam.id} 没有{f' {student} 的' * bool(student)}答卷。",
        )

"""The class's totals as a gradebook takes them: final, or blank."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from quizgen.errors import QuizgenError
from quizgen.exam.model import Student
from quizgen.files.exports.job import Job, listing
from quizgen.files.marking.folder import read_back
from quizgen.files.recall import load_recall
from quizgen.grading.marking import mark_class
from quizgen.grading.marks import ClassMarks
from quizgen.language import Message


@dataclass(frozen=True)
class Gradebook:
    title: str
    out_of: float
    grades: Sequence[tuple[Student, str]]
    notes: Sequence[str]
    set_aside: Sequence[str]

    @property
    def meaning(self) -> str:
        given = sum(bool(grade) for _, grade in self.grades)
        return Message(
            f"grades out of {self.out_of:g}, for {given} of {len(self.grades)} in the class",
            f"满分 {self.out_of:g}，全班 {len(self.grades)} 人中 {given} 人有成绩",
        )


def gradebook(job: Job) -> Gradebook:
    """Reads the marking sheets back first, so that no total is older than what a marker has saved."""
    with job.folder.locked():
        sheets, _ = read_back(job.folder, job.exam)
        exam, history = sheets.exam, job.history  # Read only now. It gives the export its edition.
    marks = mark_class(exam, history.submissions, history.decisions, recall=load_recall(job.folder))
    sheets.settle(marks, history)
    if not marks.students:
        raise QuizgenError(
            f"{job.folder.root} has no marks yet; record the answers with `quizgen grade`",
            f"{job.folder.root} 还没有成绩；请先上传答卷，或运行 `quizgen grade`",
        )
    out_of = marks.out_of
    grades = [
        (student, f"{round(one.scaled_to(out_of), 2):g}" if one and not one.pending else "")
        for student, _, one in marks.roll
    ]
    notes = sheets.notes + _notes(marks, out_of)
    if sheets.recorded:
        notes.append(
            Message(
                "New marks in marking/ are included. `quizgen grade` brings results/ up to date.",
                "已计入 marking/ 中新填的分数。运行 `quizgen grade` 可更新 results/。",
            )
        )
    title = f"{exam.heading.title} {exam.id}"
    return Gradebook(title, out_of, grades, notes, sheets.problems)


def _notes(marks: ClassMarks, out_of: float) -> list[str]:
    roster = marks.exam.roster
    listed = {
        Message("Left blank, as some points wait for a person", "尚有答案待评，成绩留空"): [
            one.student for one in marks.students if one.pending
        ],
        Message("Left blank, as nothing was handed in", "未交卷，成绩留空"): [
            paper.student for paper in marks.absent if paper.student
        ],
        Message(
            f"Scaled up to {out_of:g} points, as more was dropped from their papers",
            f"试卷中被取消的分值较多，已折算为满分 {out_of:g}",
        ): [one.student for one in marks.students if one.max != out_of and not one.pending],
        Message(
            "Not on the roster, so check that the platform knows them", "不在名单中，请确认平台上有这些学生"
        ): [one.student for one in marks.students if roster and one.student.id not in roster],
    }
    return [listing(what, _named(students), "; ") for what, students in listed.items() if students]


def _named(students: Iterable[Student]) -> list[str]:
    return [f"{student.id} {student.name}".strip() for student in students]

"""Matches what a file says about its paper and its student to the exam and its roster."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper, Student
from quizgen.files.intake.draft import Draft, quoted
from quizgen.files.naming import clean_id, clean_name, loose_id, lost_digits, squeezed
from quizgen.grading.submission import Submission
from quizgen.language import HAN, Message, Phrase

MAX_ID_LENGTH = 100

_ID = r"(?P<id>[A-Za-z]{0,4}[0-9]{3,}[A-Za-z0-9]*+)"
_CHINESE_NAME = rf"(?P<name>[{HAN}][{HAN}· ]*[{HAN}](?<![班级组系院号]))"
# Capitals alone, as in `CS 2021001`, may be a part of the ID.
_LATIN_NAME = r"(?P<name>(?=[^\d]*[a-z])[^\W\d_]{2,}+(?:[-,.' ]{1,2}[^\W\d_]++)*+)"
_ID_WITH_NAME = [
    re.compile(rf"{first}{gap}{second}\)?")
    for name, gap in ((_CHINESE_NAME, r"[-_+/,;、( ]*"), (_LATIN_NAME, r"[-/,;]?[( ][-( ]*"))
    for first, second in ((_ID, name), (name, _ID))
]


@dataclass(frozen=True)
class Identity:
    paper: Paper
    student: str
    name: str
    notes: tuple[str, ...] = ()
    doubt: Phrase | None = None
    """Why the work may be someone else's, or on another paper."""


def taken_as(typed: str, student: str) -> Message:
    return Message(f"the ID {typed} is taken as {student}", f"学号 {typed} 已按 {student} 处理")


class Register:
    def __init__(self, exam: Exam) -> None:
        self.exam = exam
        self._papers = {squeezed(paper.id): paper for paper in exam.papers}
        self._roster, self._given_to = exam.roster, exam.papers_by_student
        self._names = {squeezed(student.name) for student in self._roster.values()} - {""}
        self._alike: defaultdict[str, list[str]] = defaultdict(list)
        for student in self._roster:
            self._alike[loose_id(student)].append(student)

    def paper(self, typed: str) -> Paper | None:
        """Forgives case, dashes and missing zeros, and takes the paper's number alone."""
        text, exam = squeezed(clean_id(typed)), squeezed(self.exam.id)
        return self._papers.get(text) or self._papers.get(exam + text.removeprefix(exam).zfill(3))

    def listed_as(self, student: str) -> list[str]:
        """The roster's IDs that this may be, with its zeros, case or dashes changed."""
        return [student] if student in self._roster else self._alike.get(loose_id(student), [])

    def identify(self, draft: Draft, *, may_be_nameless: bool) -> Identity:
        """Raises QuizgenError if the paper or the student can't be told."""
        notes: list[str] = []
        draft = self._with_name_apart(draft, notes)
        student = self._student(draft, notes)
        paper = self._named_paper(draft) or self._implied_paper(draft, student)
        if not student and not may_be_nameless:
            student = self._owner_by_name(draft, paper).id
            notes.append(
                Message(
                    f"no student ID; taken as {student}, whose paper and name these are",
                    f"没有学号；根据试卷号和姓名，已按 {student} 处理",
                )
            )
        if student and self._roster and paper.student is None:
            listed = Phrase("is", "在") if student in self._roster else Phrase("is not", "不在")
            notes.append(
                Message(
                    f"{student} {listed.en} on the roster, and sat the spare paper {paper.id}",
                    f"{student} {listed.zh}名单中，使用了备用试卷 {paper.id}",
                )
            )
        doubt = self._doubt(draft, student, paper) if student else None
        name, typed = self._roster.get(student, Student("")).name, clean_name(draft.name)
        # Where the ID may be mistyped, the roster's name for it would hide whose the work is.
        if typed and squeezed(typed) != squeezed(name) and (doubt or squeezed(typed) in self._names):
            name = typed
        return Identity(paper, student, name or typed, tuple(notes), doubt)

    def other_owners(self, submission: Submission) -> list[Student]:
        """Whom its paper and its name point to, where that is not the student whose ID it has."""
        paper, name = self.paper(submission.paper), squeezed(submission.name)
        named = [student for student in self._roster.values() if name and squeezed(student.name) == name]
        found = [paper.student] if paper and paper.student else []
        # A namesake has only the name to go by.
        if any(student.id == submission.student or student in found for student in named):
            named = []
        return list({one.id: one for one in (*found, *named) if one.id != submission.student}.values())

    def _with_name_apart(self, draft: Draft, notes: list[str]) -> Draft:
        """For `学号：2021001 王芳`."""
        typed = clean_id(draft.student)
        if len(typed) <= MAX_ID_LENGTH and not self.listed_as(typed):
            for pattern in _ID_WITH_NAME:
                if both := pattern.fullmatch(typed):
                    notes.append(
                        Message(
                            f"{quoted(draft.student)} is taken as the ID {both['id']} and a name",
                            f"{quoted(draft.student)} 已按学号 {both['id']} 加姓名处理",
                        )
                    )
                    return replace(draft, student=both["id"], name=draft.name or both["name"])
        return draft

    def _student(self, draft: Draft, notes: list[str]) -> str:
        typed = clean_id(draft.student)
        if not squeezed(typed):
            return ""
        if len(typed) > MAX_ID_LENGTH or not typed.isprintable():
            raise QuizgenError(
                f"{quoted(typed)} can't be a student ID", f"{quoted(typed)} 不是有效的学号", at=draft.place
            )
        if problem := lost_digits(typed):
            raise QuizgenError(problem, at=draft.place)
        fitting = self.listed_as(typed) or [typed]
        if len(fitting) > 1:
            raise QuizgenError(
                f"the ID {typed} could be {' or '.join(fitting)}; write it in full",
                f"学号 {typed} 可能是 {' 或 '.join(fitting)}；请写完整",
                at=draft.place,
            )
        if fitting[0] != draft.student.strip():
            notes.append(taken_as(quoted(draft.student), fitting[0]))
        return fitting[0]

    def _named_paper(self, draft: Draft) -> Paper | None:
        if squeezed(draft.paper) in ("", squeezed(self.exam.id)):
            return None
        if paper := self.paper(draft.paper):
            return paper
        first, last = self.exam.papers[0].id, self.exam.papers[-1].id
        known = (
            Phrase(f"only {first}", f"只有试卷 {first}")
            if first == last
            else Phrase(f"{first} to {last}", f"的试卷号为 {first} 至 {last}")
        )
        raise QuizgenError(
            f"the paper {quoted(draft.paper)} is mistyped or from another exam; this one has {known.en}",
            f"试卷号 {quoted(draft.paper)} 有误，或属于另一场考试；本场考试{known.zh}",
            at=draft.place,
        )

    def _implied_paper(self, draft: Draft, student: str) -> Paper:
        if student in self._given_to:
            return self._given_to[student]
        if len(self.exam.papers) == 1:
            return self.exam.papers[0]
        who = Phrase()
        if student and self._roster:
            who = Phrase(f", and {student} is not on the roster", f"，且 {student} 不在名单中")
        raise QuizgenError(
            f"the paper is not named{who.en}; add `paper` with the ID that is printed on it",
            f"没有试卷号{who.zh}；请在 `paper` 一行填写卷面上的编号",
            at=draft.place,
        )

    def _owner_by_name(self, draft: Draft, paper: Paper) -> Student:
        owner = paper.student
        if owner and owner.name and squeezed(owner.name) == squeezed(draft.name):
            return owner
        whose = Phrase()
        if owner:
            whose = Phrase(
                f" (the roster gave {paper.id} to {owner.id})", f"（名单上试卷 {paper.id} 属于 {owner.id}）"
            )
        raise QuizgenError(
            f"the student ID is missing; fill in `student`{whose.en}",
            f"缺少学号，请填写 `student` 一行{whose.zh}",
            at=draft.place,
        )

    def _doubt(self, draft: Draft, student: str, paper: Paper) -> Phrase | None:
        if (owner := paper.student) is None:
            return None
        if owner.id != student:
            return Phrase(
                f"the roster gave paper {paper.id} to {owner.id}, not to {student}",
                f"名单上试卷 {paper.id} 属于 {owner.id}，而不是 {student}",
            )
        name = squeezed(draft.name)
        if not draft.paper.strip() and name in self._names and name != squeezed(owner.name):
            return Phrase(
                f"the ID {student} and the name {quoted(draft.name)} are two different students'",
                f"学号 {student} 与姓名 {quoted(draft.name)} 不属于同一名学生",
            )
        return None

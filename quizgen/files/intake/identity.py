"""Matches what a file says about its paper and its student to the exam and its roster."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper, Student
from quizgen.files.intake.draft import Draft, quoted
from quizgen.files.naming import HAN, clean_id, clean_name, loose_id, lost_digits, squeezed
from quizgen.language import Phrase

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


class Register:
    def __init__(self, exam: Exam) -> None:
        self.exam = exam
        self._papers = {squeezed(paper.id): paper for paper in exam.papers}
        self._roster = {paper.student.id: paper.student for paper in exam.papers if paper.student}
        self._given_to = {paper.student.id: paper for paper in exam.papers if paper.student}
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
            notes.append(f"no student ID; taken as {student}, whose paper and name these are")
        if student and self._roster and paper.student is None:
            listed = "is on the roster" if student in self._roster else "is not on the roster"
            notes.append(f"{student} {listed}, and sat the spare paper {paper.id}")
        name = self._roster[student].name if student in self._roster else ""
        doubt = self._doubt(draft, student, paper) if student else None
        return Identity(paper, student, name or clean_name(draft.name), tuple(notes), doubt)

    def _with_name_apart(self, draft: Draft, notes: list[str]) -> Draft:
        """For `学号：2021001 王芳`."""
        typed = clean_id(draft.student)
        if len(typed) <= MAX_ID_LENGTH and not self.listed_as(typed):
            for pattern in _ID_WITH_NAME:
                if both := pattern.fullmatch(typed):
                    notes.append(f"{quoted(draft.student)} is taken as the ID {both['id']} and a name")
                    return replace(draft, student=both["id"], name=draft.name or both["name"])
        return draft

    def _student(self, draft: Draft, notes: list[str]) -> str:
        typed = clean_id(draft.student)
        if not squeezed(typed):
            return ""
        if len(typed) > MAX_ID_LENGTH or not typed.isprintable():
            raise QuizgenError(f"{draft.place}: {quoted(typed)} can't be a student ID")
        if problem := lost_digits(typed):
            raise QuizgenError(f"{draft.place}: {problem}")
        fitting = self.listed_as(typed) or [typed]
        if len(fitting) > 1:
            raise QuizgenError(
                f"{draft.place}: the ID {typed} could be {' or '.join(fitting)}; write it in full"
            )
        if fitting[0] != draft.student.strip():
            notes.append(f"the ID {quoted(draft.student)} is taken as {fitting[0]}")
        return fitting[0]

    def _named_paper(self, draft: Draft) -> Paper | None:
        if squeezed(draft.paper) in ("", squeezed(self.exam.id)):
            return None
        if paper := self.paper(draft.paper):
            return paper
        first, last = self.exam.papers[0].id, self.exam.papers[-1].id
        known = f"this one has only {first}" if first == last else f"this one has {first} to {last}"
        raise QuizgenError(
            f"{draft.place}: the paper {quoted(draft.paper)} is mistyped or from another exam; {known}"
        )

    def _implied_paper(self, draft: Draft, student: str) -> Paper:
        if student in self._given_to:
            return self._given_to[student]
        if len(self.exam.papers) == 1:
            return self.exam.papers[0]
        who = f", and {student} is not on the roster" if student and self._roster else ""
        raise QuizgenError(
            f"{draft.place}: the paper is not named{who}; add `paper` with the ID that is printed on it"
        )

    def _owner_by_name(self, draft: Draft, paper: Paper) -> Student:
        owner = paper.student
        if owner and owner.name and squeezed(owner.name) == squeezed(draft.name):
            return owner
        whose = f" (the roster gave {paper.id} to {owner.id})" if owner else ""
        raise QuizgenError(f"{draft.place}: the student ID is missing; fill in `student`{whose}")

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

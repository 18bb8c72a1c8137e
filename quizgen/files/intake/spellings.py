"""Without a roster to say how an ID is spelt, finds that `0123` and `123` are one student."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from quizgen.exam.model import Exam
from quizgen.files.intake.identity import taken_as
from quizgen.files.naming import loose_id, squeezed
from quizgen.files.records import History
from quizgen.grading.decisions import SatOnPaper
from quizgen.grading.scripts import counted
from quizgen.grading.submission import Submission
from quizgen.language import Message


class Claim(NamedTuple):
    """Whose some new work says that it is."""

    student: str
    name: str
    place: str


class Spellings:
    """The one rule for answer files, scans and entry sheets. The spelling that the records hold stands."""

    def __init__(self, exam: Exam, history: History) -> None:
        self.notes: list[str] = []
        self._names: defaultdict[str, dict[str, set[str]]] = defaultdict(dict)
        """By what the spellings have in common, then by spelling."""
        for paper in exam.papers:
            if paper.student:
                self._enrol(paper.student.id, paper.student.name)
        for held in counted(history.submissions, history.decisions).values():
            self._enrol(held.student, held.name)
        for sat in history.decisions:
            if isinstance(sat, SatOnPaper):
                self._enrol(sat.student, sat.name)

    def usual(self, claim: Claim) -> str:
        student, spellings = claim.student, self._names[loose_id(claim.student)]
        if student not in spellings and spellings:
            name = squeezed(claim.name)
            fitting = [other for other, known in spellings.items() if not (name and known) or name in known]
            if len(fitting) == 1:
                self.notes.append(Message(taken_as(student, fitting[0]), at=claim.place))
                return fitting[0]
            others = list(islice(spellings, 3))
            self.notes.append(
                Message(
                    f"the ID {student} is much like {' and '.join(others)}, "
                    "and is taken as another student's",
                    f"学号 {student} 与 {'、'.join(others)} 很相近，已按另一名学生处理",
                    at=claim.place,
                )
            )
        self._enrol(student, claim.name)
        return student

    def of_all(self, claims: Sequence[Claim]) -> dict[Claim, str]:
        """Of new spellings that come together, the fullest stands."""
        return {claim: self.usual(claim) for claim in sorted(claims, key=lambda claim: -len(claim.student))}

    def of_files(self, new: Sequence[Submission], earlier: Sequence[Sequence[Submission]]) -> list[str]:
        """`earlier` has, for each, what was recorded from the very same file.

        Under another spelling that would be recorded again, and so escape a decision to void or reassign it.
        """
        claims = [Claim(one.student, one.name, one.source) for one in new]
        settled = {
            claim: recorded.student
            for claim, same_file in zip(claims, earlier, strict=True)
            for recorded in same_file
            if not recorded.enclosure and loose_id(recorded.student) == loose_id(claim.student)
        }
        settled |= self.of_all([claim for claim in claims if claim not in settled])
        return [settled[claim] for claim in claims]

    def _enrol(self, student: str, name: str) -> None:
        self._names[loose_id(student)].setdefault(student, set()).update({squeezed(name)} - {""})

"""Exam + submissions + decisions -> marks."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from quizgen import answers
from quizgen.exam.model import Exam, Paper, Question, Student
from quizgen.grading import notes
from quizgen.grading.decisions import (
    Acceptance,
    Answers,
    CorrectTemplate,
    Decision,
    IdenticalAnswers,
    OneAnswer,
    ReadAs,
    SetMark,
    digest,
)
from quizgen.grading.judging import matches
from quizgen.grading.marks import ClassMarks, Mark, Outcome, StudentMarks
from quizgen.grading.question import QuestionMarker
from quizgen.grading.revision import revise, template_of
from quizgen.grading.scripts import BLANK, Script, gather
from quizgen.grading.submission import Answer, Submission

_Decided = TypeVar("_Decided", ReadAs, SetMark)
Track = Callable[[Sequence[Script]], Iterable[Script]]
"""Wraps the loop over the class, to show progress."""


def mark_class(
    exam: Exam,
    submissions: Mapping[int, Submission],
    decisions: Sequence[Decision] = (),
    track: Track = iter,
) -> ClassMarks:
    """`submissions` are by their numbers in the records, and `decisions` in the order they were made."""
    marker = Marker(exam, decisions)
    students = tuple(map(marker.mark, track(gather(exam, submissions, decisions))))
    present = {marks.student.id for marks in students}
    absent = (paper for paper in marker.exam.papers if paper.student and paper.student.id not in present)
    return ClassMarks(marker.exam, students, tuple(absent))


def mark_submission(exam: Exam, submission: Submission, decisions: Sequence[Decision] = ()) -> StudentMarks:
    student = Student(submission.student, submission.name)
    return Marker(exam, decisions).mark(Script(student, submission.paper, submission.answers))


class Marker:
    def __init__(self, exam: Exam, decisions: Sequence[Decision]) -> None:
        self._revision = revise(exam, decisions)
        self.exam = self._revision.exam
        self._papers = {paper.id: paper for paper in self.exam.papers}
        self._readings = {d.answers: d for d in decisions if isinstance(d, ReadAs)}
        self._set_marks = {d.answers: d for d in decisions if isinstance(d, SetMark)}
        self._printed = {paper.id: paper for paper in exam.papers}
        self._older_than_key = _older_than_key(exam, decisions)

    def mark(self, script: Script) -> StudentMarks:
        paper = self._papers[script.paper]
        marks = tuple(mark for question in paper.questions for mark in self._marks(script, paper, question))
        return StudentMarks(
            script.student, paper, marks, script.submissions, script.in_conflict, script.may_be_anothers
        )

    def _marks(self, script: Script, paper: Paper, question: Question) -> Iterator[Mark]:
        given = {part.name: script.answers.get(part.label, BLANK) for part in question.parts}
        fingerprints = _fingerprints(script.student.id, question, given)
        subjects: dict[str, tuple[Answers, ...]] = {
            name: (
                OneAnswer(script.student.id, paper.id, question.slot, name),
                IdenticalAnswers(fingerprints[name], question.slot, name),
            )
            for name in given
        }
        read = {name: r.typed for name in given if (r := _most_specific(self._readings, subjects[name]))}
        marker = QuestionMarker(self.exam, question, given | {name: Answer(read[name]) for name in read})
        for part in question.parts:
            mark, said = marker.mark(part), []
            set_mark = _most_specific(self._set_marks, subjects[part.name])
            if set_mark and not self._has_lapsed(set_mark, mark, paper):
                mark = self._set_by_teacher(mark, set_mark)
            elif part.name in read:
                said.append(notes.READ_BY_TEACHER)
            marker.settle(mark)
            if (paper.id, question.slot, part.name) in self._revision.changed_keys:
                said.append(notes.CORRECTED)
            if waiver := self._revision.waiver(paper.id, question, part):
                said.append(notes.WAIVED[waiver])
            language = self.exam.language
            yield replace(
                mark,
                score={"dropped": 0.0, "awarded": part.points, None: mark.score}[waiver],
                note=notes.joined([mark.note, *(note[language] for note in said)], language),
                picture=given[part.name].picture,
                fingerprint=fingerprints[part.name],
                waiver=waiver,
            )

    def _has_lapsed(self, decision: SetMark, mark: Mark, paper: Paper) -> bool:
        """Part marks for a near miss must not hold down an answer that a later key has made right."""
        if decision not in self._older_than_key or mark.score < mark.part.points:
            return False
        printed = next(part for part in self._printed[paper.id].parts if part.label == mark.part.label)
        return not any(matches(printed, key, mark.typed) for key in printed.keys)

    def _set_by_teacher(self, mark: Mark, decision: SetMark) -> Mark:
        score = min(float(decision.score), mark.part.points)
        if score == mark.part.points:
            mark = replace(mark, verdict=Outcome.CORRECT, mistake="", diagnosis=None)
        elif score or mark.verdict is not Outcome.BLANK:
            mark = replace(mark, verdict=Outcome.PARTIAL if score else Outcome.WRONG)
        note = notes.BY_TEACHER[self.exam.language]
        return replace(mark, score=score, note=note, comment=decision.comment, by_teacher=True)


def _older_than_key(exam: Exam, decisions: Sequence[Decision]) -> set[SetMark]:
    """The marks that were set before their question's key was last changed."""
    changed: set[str] = set()
    is_older: dict[SetMark, bool] = {}
    for decision in reversed(decisions):
        if isinstance(decision, Acceptance | CorrectTemplate):
            changed.add(template_of(decision))
        elif isinstance(decision, SetMark):
            is_older.setdefault(decision, exam.slots[decision.answers.slot].template in changed)
    return set(filter(is_older.get, is_older))


def _most_specific(decided: Mapping[Answers, _Decided], subjects: Iterable[Answers]) -> _Decided | None:
    return next(filter(None, map(decided.get, subjects)), None) if decided else None


def _fingerprints(student: str, question: Question, given: Mapping[str, Answer]) -> dict[str, str]:
    """Each covers all that a fair mark can depend on, and nothing that a decision changes."""
    drawn = digest(question.template, question.givens)
    fingerprints: dict[str, str] = {}
    carried: dict[str, object] = {}
    for part in question.parts:
        answer = given[part.name]
        asked = part.statement or [drawn, *(option.value for option in part.options)]
        lines = [" ".join(line.split()) for line in answer.typed.strip().splitlines()]
        earlier = [carried[name] for name in part.uses]
        # Text in doubt may not be what was meant, so it is like nobody else's.
        fingerprints[part.name] = digest(asked, lines, answer.picture, answer.doubt and student, earlier)
        if any(part.name in later.uses for later in question.parts):
            is_plain = not (answer.doubt or answer.picture or part.options)
            value = answers.judge(part.form, part.keys[0], answer.typed).value if is_plain else None
            carried[part.name] = fingerprints[part.name] if value is None else repr(value)
    return fingerprints

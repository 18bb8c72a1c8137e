"""Exam + submissions + decisions -> marks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TypeVar

from quizgen.answers import Verdict
from quizgen.exam.model import Exam, Part, Question, Student
from quizgen.grading import lapsing, notes
from quizgen.grading.carrying import DISPUTED
from quizgen.grading.decisions import Decision, IdenticalAnswers, OneAnswer, ReadAs, SetMark
from quizgen.grading.fingerprints import fingerprints, set_apart
from quizgen.grading.judging import best_match
from quizgen.grading.marks import ClassMarks, Mark, Outcome, StudentMarks, total
from quizgen.grading.question import QuestionMarker
from quizgen.grading.recall import Columns, Recall, script_digest
from quizgen.grading.revision import revise, revised_part
from quizgen.grading.scripts import Script, gather
from quizgen.grading.standing import StandingDecisions
from quizgen.grading.submission import BLANK, Answer, Submission
from quizgen.language import Phrase

_Decided = TypeVar("_Decided", ReadAs, SetMark)
Track = Callable[[Sequence[Script]], Iterable[Script]]
"""Wraps the loop over the class, to show progress."""


def mark_class(
    exam: Exam,
    submissions: Mapping[int, Submission],
    decisions: Sequence[Decision] = (),
    track: Track = iter,
    recall: Recall | None = None,
) -> ClassMarks:
    """`submissions` are by their numbers in the records, and `decisions` in the order they were made."""
    marker = Marker(exam, StandingDecisions.of(decisions), recall)
    students = tuple(map(marker.mark, track(gather(exam, submissions, decisions))))
    present = {marks.student.id for marks in students}
    return ClassMarks(marker.exam, students, marker.exam.papers_except(present))


def mark_submission(exam: Exam, submission: Submission, decisions: Sequence[Decision] = ()) -> StudentMarks:
    student = Student(submission.student, submission.name)
    return Marker(exam, StandingDecisions.of(decisions)).mark(
        Script(student, submission.paper, submission.answers)
    )


def ticks_in(decision: SetMark, part: Part) -> tuple[str, ...] | None:
    """None if the marker overtyped the points, or the rubric has been corrected since."""
    if decision.ticked is None or decision.against != lapsing.seal_of(part):
        return None
    earned = total(item.points for item in part.rubric if item.id in decision.ticked)
    return decision.ticked if earned == decision.score else None


class Marker:
    def __init__(
        self,
        exam: Exam,
        standing: StandingDecisions,
        recall: Recall | None = None,
        columns: Columns | None = None,
    ) -> None:
        """`columns` take as long to find as there are decisions, so markers of a few scripts share them."""
        self._standing, self._revision = standing, revise(exam, list(standing.wider.values()))
        self.exam, self._as_printed = self._revision.exam, exam
        self._recall = recall
        self._columns = columns or (Columns(exam, standing.decisions) if recall else None)

    def mark(self, script: Script) -> StudentMarks:
        paper, printed = self.exam.papers_by_id[script.paper], self._as_printed.papers_by_id[script.paper]
        row = script_digest(script, printed) if self._recall else ""
        marks: list[Mark] = []
        for question, as_printed in zip(paper.questions, printed.questions, strict=True):
            mark = partial(self._marks, script, question, as_printed)
            # No digest covers the place of a carried decision among the others.
            if self._recall and self._columns and not script.carried:
                column = self._columns.digest(script.student.id, question.slot)
                marks += self._recall.marks(row, column, question, mark)
            else:
                marks += mark()
        return StudentMarks(
            script.student,
            paper,
            tuple(marks),
            script.submissions,
            script.in_conflict,
            script.may_be_anothers,
        )

    def _marks(self, script: Script, question: Question, printed: Question) -> list[Mark]:
        """Whatever this comes to depend on must go into `script_digest` or `Columns`."""
        given = {part.name: script.answers.get(part.label, BLANK) for part in question.parts}
        prints = fingerprints(script.student.id, script.answers, printed)
        subjects = {
            name: (
                OneAnswer(script.student.id, script.paper, question.slot, name),
                IdenticalAnswers(prints[name], question.slot, name),
            )
            for name in given
        }
        for part in question.parts:
            if (finding := script.carried.get(part.label)) and finding.disputed_as:
                prints[part.name] = finding.disputed_as
                if not finding.decisions:
                    given[part.name] = replace(given[part.name], doubt=DISPUTED)
        readings = {p.name: self._reading(script, p, *subjects[p.name]) for p in question.parts}
        read = {name: Answer(reading.typed) for name, reading in readings.items() if reading}
        marker, marks = QuestionMarker(self.exam, question, given | read), []
        for part in question.parts:
            mark, answer, (own, shared) = marker.mark(part), given[part.name], subjects[part.name]
            if set_marks := [*chain(*self._decided(SetMark, script, part, own, shared))]:
                mark = self._as_set(mark, set_marks, readings[part.name], script.paper)
                if mark.waits_again:
                    mark = replace(mark, waits_alone=set_marks[0].answers != shared)
            if part.name in read and not (mark.by_teacher or mark.waits_again):
                mark = self._noting(mark, notes.READ_BY_TEACHER)
            marker.settle(mark)
            mark = self._revised(mark, script.paper)
            marks.append(
                replace(
                    mark,
                    picture=answer.picture,
                    enclosures=answer.enclosures,
                    fingerprint=prints[part.name],
                    written=answer.written,
                    despite=answer.despite,
                )
            )
        return marks

    def _as_set(self, mark: Mark, set_marks: Sequence[SetMark], reading: ReadAs | None, paper: str) -> Mark:
        """The strongest of `set_marks` comes first."""
        standing, given = self._standing, [self._given(one, mark, paper) for one in set_marks]
        if counting := lapsing.counting(given, lapsing.Seen(mark.part), mark):
            return self._set_by_teacher(mark, counting)
        last = max([*(one.place for one in given), *standing.keys_of(mark.question.template)])
        if reading and standing.place_of(reading) > last and mark.verdict is not Outcome.PENDING:
            return mark  # A person has looked at it again.
        return lapsing.after_lapse(given, mark, self.exam.language)

    def _given(self, decision: SetMark, mark: Mark, paper: str) -> lapsing.Given:
        place, keys = self._standing.place_of(decision), self._standing.keys_of(mark.question.template)
        earlier, part = [key for at, key in keys.items() if at < place], mark.part
        if len(earlier) < len(keys):
            part = revised_part(
                self._as_printed, self._as_printed.papers_by_id[paper], mark.question.slot, part.name, earlier
            )
        return lapsing.Given(decision, lapsing.Seen(part, decision.against), place)

    def _reading(self, script: Script, part: Part, own: OneAnswer, shared: IdenticalAnswers) -> ReadAs | None:
        """The student's own comes first, unless it left the answer waiting and was read again there."""
        mine, theirs = (next(iter(found), None) for found in self._decided(ReadAs, script, part, own, shared))
        if mine and theirs and self._standing.place_of(mine) < self._standing.place_of(theirs):
            verdict = best_match(part, part.keys, mine.typed).judgement.verdict
            return theirs if verdict is Verdict.UNREADABLE else mine
        return mine or theirs

    def _decided(
        self, kind: type[_Decided], script: Script, part: Part, own: OneAnswer, shared: IdenticalAnswers
    ) -> tuple[list[_Decided], list[_Decided]]:
        """As `_found`, without what a later doubt has ended."""
        answer = script.answers.get(part.label, BLANK)
        mine, theirs = self._found(kind, script, part, own, shared)
        marks = self._found(SetMark, script, part, own, shared) if answer.doubt else ()
        lasts = partial(self._standing.outlasts_doubt, answer, list(chain(*marks, mine, theirs)))
        return list(filter(lasts, mine)), list(filter(lasts, theirs))

    def _found(
        self, kind: type[_Decided], script: Script, part: Part, own: OneAnswer, shared: IdenticalAnswers
    ) -> tuple[list[_Decided], list[_Decided]]:
        """For this student's answer, and for all that are identical. In each, the newest is first."""
        answer, finding = script.answers.get(part.label, BLANK), script.carried.get(part.label)
        standing, theirs = self._standing, list[_Decided]()
        if standing.has_groups_in(shared.slot):
            theirs += standing.newest_first(kind, set_apart(shared, own.student), answer)
            # A blank that may have points of its own is not settled along with the other blanks.
            if not (finding and finding.disputed_as):
                theirs += standing.newest_first(kind, shared, answer)
            theirs.sort(key=standing.place_of, reverse=True)
        found = reversed(finding.decisions) if finding else standing.newest_first(kind, own, answer)
        return [one for one in found if isinstance(one, kind)], theirs

    def _revised(self, mark: Mark, paper: str) -> Mark:
        if (paper, mark.question.slot, mark.part.name) in self._revision.changed_keys:
            mark = self._noting(mark, notes.CORRECTED)
        if waiver := self._revision.waiver(mark.question, mark.part):
            score = mark.part.points if waiver == "awarded" else 0.0
            note = notes.NO_RIGHT_OPTION if score and mark.part.is_unanswerable else notes.WAIVED[waiver]
            mark = replace(self._noting(mark, note), score=score, waiver=waiver)
        return mark

    def _noting(self, mark: Mark, note: Phrase) -> Mark:
        language = self.exam.language
        return replace(mark, note=notes.joined([mark.note, note[language]], language))

    def _set_by_teacher(self, mark: Mark, decision: SetMark) -> Mark:
        score = min(float(decision.score), mark.part.points)
        if score == mark.part.points:
            mark = replace(mark, verdict=Outcome.CORRECT, mistake="", diagnosis=None)
        elif score or mark.verdict is not Outcome.BLANK:
            mark = replace(mark, verdict=Outcome.PARTIAL if score else Outcome.WRONG)
        note, ticked = notes.BY_TEACHER[self.exam.language], ticks_in(decision, mark.part)
        return replace(mark, score=score, note=note, comment=decision.comment, by_teacher=True, ticked=ticked)

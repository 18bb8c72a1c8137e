"""From all that was handed in to one script for each student."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from quizgen import answers
from quizgen.answers import Verdict
from quizgen.exam.model import Exam, Paper, Part, Student
from quizgen.grading import notes
from quizgen.grading.decisions import Choose, Decision, Reassign, SatOnPaper, Void
from quizgen.grading.submission import Answer, Submission

BLANK = Answer("")
_CONFLICTS = (notes.DIFFERENT_ANSWERS, notes.DIFFERENT_PAPERS)


@dataclass(frozen=True)
class Script:
    student: Student
    paper: str
    answers: Mapping[str, Answer]
    submissions: tuple[int, ...] = ()

    @property
    def in_conflict(self) -> bool:
        return any(answer.doubt in _CONFLICTS for answer in self.answers.values())


def counted(submissions: Mapping[int, Submission], decisions: Sequence[Decision]) -> dict[int, Submission]:
    """The submissions that still count, each under the student it belongs to."""
    owners = {d.submission: d.student for d in decisions if isinstance(d, Reassign)}
    voided = {d.submission for d in decisions if isinstance(d, Void)}
    kept = {
        number: replace(submission, student=owners[number]) if number in owners else submission
        for number, submission in submissions.items()
        if number not in voided
    }
    # The latest choice stands. One lapses if its submission has since gone, or gone to someone else.
    for choice in reversed([d for d in decisions if isinstance(d, Choose)]):
        if chosen := kept.get(choice.submission):
            for number in choice.over:
                if number in kept and kept[number].student == chosen.student:
                    del kept[number]
    return kept


def gather(exam: Exam, submissions: Mapping[int, Submission], decisions: Sequence[Decision]) -> list[Script]:
    papers = {paper.id: paper for paper in exam.papers}
    own_papers = {paper.student.id: paper for paper in exam.papers if paper.student}
    by_student: defaultdict[str, dict[int, Submission]] = defaultdict(dict)
    for number, submission in counted(submissions, decisions).items():
        by_student[submission.student][number] = submission
    scripts = {
        sat.student: _not_entered(sat, papers[sat.paper]) for sat in decisions if isinstance(sat, SatOnPaper)
    }
    for student, handed_in in by_student.items():
        sat_papers = [papers[submission.paper] for submission in handed_in.values()]
        own = own_papers.get(student)
        scripts[student] = _merged(handed_in, next((p for p in sat_papers if p is own), sat_papers[0]))
    return [
        replace(script, student=own.student) if (own := own_papers.get(name)) and own.student else script
        for name, script in sorted(scripts.items())
    ]


def _not_entered(sat: SatOnPaper, paper: Paper) -> Script:
    waiting = dict.fromkeys((part.label for part in paper.parts), Answer("", notes.NOT_ENTERED))
    return Script(Student(sat.student, sat.name), paper.id, waiting)


def _merged(handed_in: Mapping[int, Submission], paper: Paper) -> Script:
    first, *others = submissions = list(handed_in.values())
    student = Student(first.student, " / ".join(dict.fromkeys(s.name for s in submissions if s.name)))
    if not others:
        merged = first.answers
    elif any(submission.paper != paper.id for submission in submissions):
        ours = next(submission for submission in submissions if submission.paper == paper.id).answers
        merged = {
            p.label: replace(ours.get(p.label, BLANK), doubt=notes.DIFFERENT_PAPERS) for p in paper.parts
        }
    else:
        merged = {
            p.label: _agreed(p, [s.answers.get(p.label, BLANK) for s in submissions]) for p in paper.parts
        }
    return Script(student, paper.id, merged, tuple(handed_in))


def _agreed(part: Part, given: list[Answer]) -> Answer:
    if len({_meaning(part, answer) for answer in given}) == 1:
        return next((answer for answer in given if answer.doubt), given[0])
    typed = " | ".join(dict.fromkeys(answer.typed for answer in given))
    return Answer(typed, notes.DIFFERENT_ANSWERS, next((a.picture for a in given if a.picture), None))


def _meaning(part: Part, answer: Answer) -> tuple[object, ...]:
    """Two spellings of one value don't differ."""
    judgement = answers.judge(part.form, part.keys[0], answer.typed)
    is_understood = judgement.value is not None or judgement.verdict is Verdict.BLANK
    said = repr(judgement.value) if is_understood else answer.typed.strip()
    return judgement.verdict, said, answer.picture

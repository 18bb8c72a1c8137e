"""From all that was handed in to one script for each student."""

import json
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from quizgen.answers import Verdict
from quizgen.answers.working import is_blank
from quizgen.exam.model import Exam, Paper, Part, Student, content_digest
from quizgen.grading import notes
from quizgen.grading.carrying import Carrier, Finding, Former, Work
from quizgen.grading.decisions import (
    AboutAnswers,
    Choose,
    Confirm,
    Decision,
    Reassign,
    SatOnPaper,
    Void,
    new_owners,
)
from quizgen.grading.enclosures import standing_enclosures, unmended, with_enclosures
from quizgen.grading.late_files import State, outlasting
from quizgen.grading.standing import StandingDecisions
from quizgen.grading.submission import BLANK, Answer, Enclosure, Submission
from quizgen.language import Language, Phrase

_MOST_EARLIER_FILES = 30


@dataclass(frozen=True)
class Script:
    student: Student
    paper: str
    answers: Mapping[str, Answer]
    submissions: tuple[int, ...] = ()
    in_conflict: bool = False
    may_be_anothers: bool = False
    carried: Mapping[str, Finding] = field(default_factory=dict)
    """By label, what was decided before a file came or went, or before work was confirmed or reassigned."""
    with_earlier_files: Sequence[Mapping[str, Answer]] = ()
    """The answers as they stood while the student had other files, or none. The latest come first."""

    @cached_property
    def digest(self) -> str:
        """Of who gave what answers."""
        return content_digest(json.dumps([self.student.id, dict(self.answers)], default=vars))


def counted(submissions: Mapping[int, Submission], decisions: Sequence[Decision]) -> dict[int, Submission]:
    """The submissions of answers that still count, each under the student it belongs to."""
    owners = new_owners(decisions)
    voided = {d.submission for d in decisions if isinstance(d, Void)}
    kept = {
        number: _reassigned(submission, owners[number]) if number in owners else submission
        for number, submission in submissions.items()
        if number not in voided and not submission.enclosure
    }
    for number in {d.submission for d in decisions if isinstance(d, Confirm)} & kept.keys():
        kept[number] = _confirmed(kept[number])
    # The latest choice stands. One lapses if its submission has since gone, or gone to someone else.
    for choice in reversed([d for d in decisions if isinstance(d, Choose)]):
        if chosen := kept.get(choice.submission):
            for number in choice.over:
                is_theirs = number in kept and kept[number].student == chosen.student
                if is_theirs and (rest := _not_covered(kept.pop(number), chosen)):
                    kept[number] = rest
    return dict(sorted(kept.items()))


def in_force(
    exam: Exam, submissions: Mapping[int, Submission], decisions: Sequence[Decision]
) -> dict[int, Submission]:
    """As `counted`, with the files that no answer names. One that is nobody's has no student."""
    counting = counted(submissions, decisions)
    return counting | unmended(standing_enclosures(exam, submissions, decisions, counting), counting)


def unowned(
    exam: Exam, submissions: Mapping[int, Submission], decisions: Sequence[Decision]
) -> dict[int, Submission]:
    """The files that name no student, by their numbers. Blank drawings wait while there is one."""
    return {number: one for number, one in in_force(exam, submissions, decisions).items() if not one.student}


def _reassigned(submission: Submission, student: str) -> Submission:
    """Whose it is has been settled. Doubts about single answers stand."""
    given = {
        label: replace(answer, doubt=None) if answer.doubt == submission.doubt else answer
        for label, answer in submission.answers.items()
    }
    return replace(submission, student=student, answers=given, doubt=None)


def _confirmed(submission: Submission) -> Submission:
    """A part with nothing to mark goes on waiting, since its answer may be in what could not be read."""
    given = {
        label: replace(answer, doubt=None)
        if answer.picture or answer.doubt == submission.doubt or not is_blank(answer.typed)
        else answer
        for label, answer in submission.answers.items()
    }
    return replace(submission, answers=given, doubt=None)


def _not_covered(submission: Submission, chosen: Submission) -> Submission | None:
    """Choosing some scanned pages leaves the student's other pages as they are."""
    if not chosen.pages or submission.paper != chosen.paper:
        return None
    pages = {picture: page for picture, page in submission.pages.items() if page not in chosen.pages.values()}
    rest = {label: answer for label, answer in submission.answers.items() if label not in chosen.answers}
    return replace(submission, answers=rest, pages=pages) if pages else None


def gather(exam: Exam, submissions: Mapping[int, Submission], decisions: Sequence[Decision]) -> list[Script]:
    papers, own_papers = exam.papers_by_id, exam.papers_by_student
    by_student: defaultdict[str, dict[int, Submission]] = defaultdict(dict)
    counting = counted(submissions, decisions)
    for number, submission in counting.items():
        by_student[submission.student][number] = submission
    enclosed = standing_enclosures(exam, submissions, decisions, counting)
    files, ever = _by_owner(unmended(enclosed, counting)), _by_owner(enclosed)
    scripts = {
        sat.student: _not_entered(sat, papers[sat.paper]) for sat in decisions if isinstance(sat, SatOnPaper)
    }
    for student, handed_in in by_student.items():
        sat_papers = [papers[submission.paper] for submission in handed_in.values()]
        own = own_papers.get(student)
        scripts[student] = _merged(handed_in, next((p for p in sat_papers if p is own), sat_papers[0]))
    for student in files.keys() - scripts.keys() - {""}:
        scripts[student] = Script(Student(student), own_papers[student].id, {})
    for student in scripts if "" in files else ever.keys() & scripts.keys():
        script, own_files = scripts[student], files.get(student, ())
        given = partial(with_enclosures, script.answers, papers[script.paper], is_any_unowned="" in files)
        earlier = tuple(map(given, _earlier_files(own_files, ever.get(student, ()))))
        scripts[student] = replace(script, answers=given(own_files), with_earlier_files=earlier)
    turning = (Confirm | Reassign | AboutAnswers) if ever else (Confirm | Reassign)
    if any(isinstance(decision, turning) for decision in decisions):
        standing = StandingDecisions.of(decisions)
        scripts |= dict(with_carried(exam, scripts, submissions, standing, range(len(exam.slots))))
    return [
        replace(script, student=exam.roster[name]) if name in exam.roster else script
        for name, script in sorted(scripts.items())
    ]


def _by_owner(files: Mapping[int, Submission]) -> dict[str, tuple[Enclosure, ...]]:
    owned: dict[str, tuple[Enclosure, ...]] = {}
    for one in files.values():
        if one.enclosure:
            owned[one.student] = (*owned.get(one.student, ()), one.enclosure)
    return owned


def _earlier_files(own: tuple[Enclosure, ...], ever: tuple[Enclosure, ...]) -> list[tuple[Enclosure, ...]]:
    """Each set of files that a marker may have seen. `ever` has the answer files that were since mended."""
    counts = range(min(len(ever), _MOST_EARLIER_FILES), -1, -1)
    seen = (one for n in counts for one in (tuple(file for file in ever[:n] if file in own), ever[:n]))
    return [files for files in dict.fromkeys(seen) if files != own]


def with_carried(
    exam: Exam,
    scripts: Mapping[str, Script],
    submissions: Mapping[int, Submission],
    standing: StandingDecisions,
    slots: Container[int],
) -> Iterator[tuple[str, Script]]:
    """Each script whose `carried` is out of date for these questions, brought up to date.

    It can only be one with files, one that was confirmed or reassigned, or one that reassigned work has left.
    """
    turns = [(place, one) for place, one in standing.wider.items() if isinstance(one, Confirm | Reassign)]
    turned = {turn.submission for _, turn in turns}
    moves = [turn for _, turn in turns if isinstance(turn, Reassign) and turn.submission in submissions]
    left = {name for move in moves for name in (submissions[move.submission].student, move.student)}
    carrier = Carrier(standing, partial(counted, submissions))
    for student, script in scripts.items():
        is_turned = script.submissions and (student in left or not turned.isdisjoint(script.submissions))
        if is_turned or script.with_earlier_files:
            paper = exam.papers_by_id[script.paper].only(slots)
            formerly = list(_former_states(script, submissions, turns))
            works = (
                Work(student, paper, given, script.submissions, formerly)
                for given in (script.answers, *script.with_earlier_files)
            )
            states = [
                State(work.answers, dict(carrier.findings(work)) if is_turned else {}) for work in works
            ]
            found = {**states[0].carried, **dict(outlasting(student, paper, states, standing))}
            # A part in conflict with another submission is no longer the answer that was marked.
            torn = {label for label, answer in script.answers.items() if script.in_conflict and answer.doubt}
            asked = {part.label for part in paper.parts}
            carried = {label: old for label, old in script.carried.items() if label not in asked}
            carried |= {label: finding for label, finding in found.items() if label not in torn}
            if carried != script.carried:
                yield student, replace(script, carried=carried)


def _former_states(
    script: Script, submissions: Mapping[int, Submission], turns: Sequence[tuple[int, Confirm | Reassign]]
) -> Iterator[Former]:
    own = {number: submissions[number] for number in script.submissions}
    own_turns = [(place, turn) for place, turn in turns if turn.submission in own]
    for done, (place, turn) in enumerate(own_turns):
        before = counted(own, [earlier for _, earlier in own_turns[:done]])
        student = before[turn.submission].student
        given = (pair for one in before.values() if one.student == student for pair in one.answers.items())
        doubts = {label: answer.doubt for label, answer in given if answer.doubt}
        yield Former(place, student, doubts)


def _not_entered(sat: SatOnPaper, paper: Paper) -> Script:
    waiting = dict.fromkeys((part.label for part in paper.parts), Answer("", notes.NOT_ENTERED))
    return Script(Student(sat.student, sat.name), paper.id, waiting)


def _merged(handed_in: Mapping[int, Submission], paper: Paper) -> Script:
    first, *others = handed_in.values()
    script = Script(Student(first.student, first.name), paper.id, first.answers, tuple(handed_in))
    script = replace(script, may_be_anothers=any(submission.doubt for submission in handed_in.values()))
    if not others and not first.pages:
        return script
    if any(submission.paper != paper.id for submission in handed_in.values()):
        labels = (part.label for part in paper.parts)
        waiting = dict.fromkeys(labels, Answer("", notes.DIFFERENT_PAPERS))
        return replace(script, answers=waiting, in_conflict=True)
    merged, in_conflict = {}, False
    distinct = _without_rescans(handed_in)
    for part in paper.parts:
        given = {
            number: submission.answers.get(part.label, BLANK)
            for number, submission in distinct.items()
            if part.label in submission.answers or not submission.pages
        }
        if not given:
            merged[part.label] = Answer("", notes.PAGE_MISSING)
        elif len(given) == 1 or len({_meaning(part, answer) for answer in given.values()}) == 1:
            merged[part.label] = next(iter(given.values()))
        else:
            merged[part.label], in_conflict = _undecided(given), True
    return replace(script, answers=merged, in_conflict=in_conflict)


def _without_rescans(handed_in: Mapping[int, Submission]) -> dict[int, Submission]:
    """Two scans of one page differ in their pictures and doubts. The first stands, if they don't disagree."""
    distinct: dict[int, Submission] = {}
    for number, submission in handed_in.items():
        for earlier in distinct.values():
            if submission.pages and earlier.pages and not _disagree(earlier, submission):
                new = {label: a for label, a in submission.answers.items() if label not in earlier.answers}
                submission = replace(submission, answers=new)
        distinct[number] = submission
    return distinct


def _disagree(one: Submission, other: Submission) -> bool:
    """Whether some part is read with no doubt in both, and differently."""
    pairs = (
        (one.answers[label], other.answers[label]) for label in one.answers.keys() & other.answers.keys()
    )
    return any(
        not (a.doubt or b.doubt) and (a.typed, bool(a.picture)) != (b.typed, bool(b.picture))
        for a, b in pairs
    )


def _undecided(given: Mapping[int, Answer]) -> Answer:
    """Neither text becomes the student's answer, since one of them may be a classmate's."""

    def said(language: Language) -> str:
        lines = (f"#{n}: {a.typed} {(a.doubt or Phrase())[language]}".strip() for n, a in given.items())
        return "\n".join([notes.DIFFERENT_ANSWERS[language], *lines])

    return Answer("", Phrase(said("en"), said("zh")))


def _meaning(part: Part, answer: Answer) -> tuple[object, ...]:
    """Two spellings of one value don't differ."""
    judgement = part.judge(answer.typed)
    is_understood = judgement.value is not None or judgement.verdict is Verdict.BLANK
    said = (
        repr(judgement.value)
        if is_understood and not (part.rubric and judgement.value)
        else answer.typed.strip()
    )
    return judgement.verdict, said, answer.picture, answer.doubt is None

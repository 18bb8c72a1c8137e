"""The class's marks at one moment, and those of a later one. Only what a change touches is marked again."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import UnionType

from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.recall import load_recall
from quizgen.files.records import History
from quizgen.grading import decisions as d
from quizgen.grading.fingerprints import held_fingerprint
from quizgen.grading.marking import Marker
from quizgen.grading.marks import ClassMarks, StudentMarks, Waiting
from quizgen.grading.queue import Queue
from quizgen.grading.recall import Recall
from quizgen.grading.revision import revise
from quizgen.grading.scripts import Script, gather, in_force, unowned, with_carried
from quizgen.grading.standing import StandingDecisions
from quizgen.grading.submission import Submission

_ABOUT_STUDENTS = d.AboutAnswers | d.SatOnPaper | d.AboutSubmission


@dataclass(frozen=True)
class Snapshot:
    printed: Exam
    """As it was handed out."""
    marks: ClassMarks
    history: History = field(default_factory=History)
    standing: StandingDecisions = field(default_factory=StandingDecisions)
    scripts: Mapping[str, Script] = field(default_factory=dict)
    students: Mapping[str, StudentMarks] = field(default_factory=dict)
    queue: Queue = field(default_factory=Queue)
    """Without what a choice between submissions will settle."""
    marked: Counter[tuple[int, str]] = field(default_factory=Counter)
    """How many marks a person has set, by slot and part."""
    _authors: dict[int, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """`_authors_in` each slot, filled as it is needed, and shared by the snapshots of the same scripts."""

    @classmethod
    def empty(cls, exam: Exam) -> "Snapshot":
        return cls(exam, ClassMarks(exam, (), tuple(exam.papers_by_student.values())))

    @cached_property
    def conflicts(self) -> dict[str, StudentMarks]:
        return {one.student.id: one for one in self.marks.students if _awaits_a_choice(one)}

    @cached_property
    def unowned(self) -> dict[int, Submission]:
        return unowned(self.printed, self.history.submissions, self.standing.decisions)

    @cached_property
    def set_aside(self) -> dict[int, Submission]:
        """The students' files that could not be read as answers, and that still hold some up."""
        counting = in_force(self.printed, self.history.submissions, self.standing.decisions)
        return {
            number: held
            for number, held in counting.items()
            if held.enclosure and held.enclosure.cause and held.student
            if any(held.enclosure in mark.enclosures for mark in self.students[held.student].waiting)
        }

    def reached_by(self, subject: d.Answers) -> Sequence[str]:
        """The students whose marks a decision about these answers may change."""
        if isinstance(subject, d.OneAnswer):
            return [subject.student]
        if subject.slot not in self._authors:
            self._authors[subject.slot] = _authors_in(subject.slot, self.marks.students)
        return self._authors[subject.slot].get(subject.fingerprint, ())


def advanced(old: Snapshot, history: History, folder: ExamFolder) -> Snapshot:
    """`history` is a later state of the records that `old` was made from."""
    standing, changed = _standing_in(history, old)
    exam, scripts = old.printed, _scripts_in(history, standing, changed, old)
    if _all(changed, _ABOUT_STUDENTS):
        revised, stale = old.marks.exam, _changed_scripts(old.scripts, scripts)
    else:
        revised, stale = revise(exam, standing.decisions).exam, old.scripts.keys() | scripts.keys()
    due = [scripts[id] for id in sorted(stale) if id in scripts]
    recall = load_recall(folder) if due and len(due) == len(scripts) else None
    fresh = _marked(exam, due, range(len(exam.slots)), standing, recall)
    fresh |= _touched(old, changed, standing, leaving=stale)
    gone = [old.students[id] for id in {*stale, *fresh} if id in old.students]
    students, absent = {**old.students, **fresh}, old.marks.absent
    if stale or revised is not old.marks.exam:
        students = {id: students[id] for id in scripts}
        absent = revised.papers_except(scripts)
    return Snapshot(
        exam,
        ClassMarks(revised, tuple(students.values()), absent),
        history,
        standing,
        scripts,
        students,
        old.queue.changed(_queued(gone), _queued(fresh.values())),
        old.marked - _set_by_teacher(gone) + _set_by_teacher(fresh.values()),
        old._authors if scripts is old.scripts else {},
    )


def _standing_in(history: History, old: Snapshot) -> tuple[StandingDecisions, list[d.Decision]]:
    """With the decisions that have been made or undone since."""
    known = old.history.entries
    made = History(entries=history.since(old.history.latest)).decisions
    if history.entries[: len(known)] == known:
        return old.standing.followed_by(made), made
    turned = (now for now, then in zip(history.entries, known, strict=False) if now.undone != then.undone)
    return StandingDecisions.of(history.decisions), [
        *(one for entry in turned for one in entry.decisions),
        *made,
    ]


def _scripts_in(
    history: History, standing: StandingDecisions, changed: Sequence[d.Decision], old: Snapshot
) -> Mapping[str, Script]:
    submissions = history.submissions
    if len(submissions) != len(old.history.submissions) or not _all(changed, d.AboutAnswers):
        return {script.student.id: script for script in gather(old.printed, submissions, standing.decisions)}
    slots = {subject.slot for subject in d.subjects_in(changed)}
    carried = dict(with_carried(old.printed, old.scripts, submissions, standing, slots))
    return {**old.scripts, **carried} if carried else old.scripts


def _changed_scripts(old: Mapping[str, Script], new: Mapping[str, Script]) -> set[str]:
    return set() if new is old else {id for id in old.keys() | new.keys() if old.get(id) != new.get(id)}


def _all(decisions: Iterable[d.Decision], kinds: UnionType) -> bool:
    return all(isinstance(decision, kinds) for decision in decisions)


def _touched(
    old: Snapshot, changed: Iterable[d.Decision], standing: StandingDecisions, leaving: Collection[str]
) -> dict[str, StudentMarks]:
    """The marks of those whom these decisions reach. Only the questions touched are marked again."""
    subjects = d.subjects_in(changed)
    reached = {id for subject in subjects for id in old.reached_by(subject)}
    scripts = [old.scripts[id] for id in sorted(reached) if id in old.scripts and id not in leaving]
    touched = {}
    for id, again in _marked(old.printed, scripts, {subject.slot for subject in subjects}, standing).items():
        one, new = old.students[id], {mark.part.label: mark for mark in again.marks}
        touched[id] = replace(one, marks=tuple(new.get(mark.part.label, mark) for mark in one.marks))
    return touched


def _authors_in(slot: int, students: Iterable[StudentMarks]) -> dict[str, list[str]]:
    """By each fingerprint under which a decision about this question may reach them."""
    authors = defaultdict(list)
    for one in students:
        for mark in one.by_slot[slot]:
            authors[mark.fingerprint].append(one.student.id)
            authors[held_fingerprint(mark.fingerprint, one.student.id)].append(one.student.id)
    return authors


def _marked(
    exam: Exam,
    scripts: Sequence[Script],
    slots: Collection[int],
    standing: StandingDecisions,
    recall: Recall | None = None,
) -> dict[str, StudentMarks]:
    """The marker gets these papers and questions alone, since it solves a corrected template on them all."""
    if not scripts:
        return {}
    sat = {script.paper for script in scripts}
    papers = (paper.only(slots) for paper in exam.papers if paper.id in sat)
    marker = Marker(replace(exam, papers=tuple(papers)), standing, recall)
    return {script.student.id: marker.mark(script) for script in scripts}


def _awaits_a_choice(one: StudentMarks) -> bool:
    """Whether some parts wait until one of the student's submissions is chosen."""
    return one.in_conflict and any(mark.doubt for mark in one.waiting)


def _queued(students: Iterable[StudentMarks]) -> list[Waiting]:
    return [
        waiting
        for one in students
        for waiting in one.queue
        if not (
            _awaits_a_choice(one) and any(m.pending and m.doubt for m in (waiting.mark, *waiting.earlier))
        )
    ]


def _set_by_teacher(students: Iterable[StudentMarks]) -> Counter[tuple[int, str]]:
    marks = (mark for one in students for mark in one.marks if mark.by_teacher)
    return Counter((mark.question.slot, mark.part.name) for mark in marks)

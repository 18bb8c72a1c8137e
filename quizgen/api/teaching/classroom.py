"""The class's marks as the records stand. Only what a change touches is marked again."""

import threading
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import UnionType

from quizgen.api.sitting.hall import Watched
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.recall import load_recall
from quizgen.files.records import History, Records
from quizgen.grading import decisions as d
from quizgen.grading.fingerprints import held_fingerprint, may_have_been_held
from quizgen.grading.marking import Marker
from quizgen.grading.marks import Change, ClassMarks, StudentMarks, Waiting
from quizgen.grading.queue import waiting_answers
from quizgen.grading.recall import Recall
from quizgen.grading.revision import revise
from quizgen.grading.scripts import Script, gather, unowned
from quizgen.grading.submission import Submission

_ABOUT_ANSWERS = d.SetMark | d.ReadAs
_ABOUT_STUDENTS = _ABOUT_ANSWERS | d.SatOnPaper | d.AboutSubmission


@dataclass(frozen=True)
class Snapshot:
    printed: Exam
    """As it was handed out."""
    history: History
    scripts: Mapping[str, Script]
    marks: ClassMarks

    @cached_property
    def students(self) -> dict[str, StudentMarks]:
        return {one.student.id: one for one in self.marks.students}

    @cached_property
    def conflicts(self) -> dict[str, StudentMarks]:
        """Those with parts that wait until one of their submissions is chosen."""
        torn = (one for one in self.marks.students if one.in_conflict)
        return {one.student.id: one for one in torn if any(mark.doubt for mark in one.waiting)}

    @cached_property
    def unowned(self) -> dict[int, Submission]:
        return unowned(self.printed, self.history.submissions, self.history.decisions)

    @cached_property
    def queue(self) -> list[Waiting]:
        """Without what a choice between submissions will settle."""
        return [
            waiting
            for waiting in waiting_answers(self.marks)
            if waiting.students[0] not in self.conflicts
            or not any(mark.pending and mark.doubt for mark in (waiting.mark, *waiting.earlier))
        ]


class Classroom:
    """Keep one for as long as the exam is served. Threads may share it, and other processes the folder."""

    def __init__(self, folder: ExamFolder, exam: Callable[[], Exam]) -> None:
        self.folder, self.records, self._exam = folder, Records(folder.records), exam
        self._lock = threading.Lock()
        self._kept: Snapshot | None = None
        self.reread()

    def reread(self) -> None:
        """After a write of our own, which a file system with a coarse clock may not show."""
        self._history = Watched(self.folder.records, self.records.history)

    def now(self) -> Snapshot:
        with self._lock:
            history, exam = self._history.get(), self._exam()
            if self._kept is None or self._kept.printed is not exam:
                empty = Snapshot(exam, History({}, ()), {}, ClassMarks(exam, ()))
                self._kept = _advanced(empty, history, self.folder)
            elif self._kept.history is not history:
                self._kept = _advanced(self._kept, history, self.folder)
            return self._kept

    def effect_of(self, entry: d.Entry) -> list[Change]:
        """What making this entry, or undoing it, does to the totals, all else being as it now stands."""
        now = self.now()
        others = (
            replace(e, undone=not e.undone) if e.number == entry.number else e for e in now.history.entries
        )
        before = _advanced(now, replace(now.history, entries=tuple(others)), self.folder).marks.totals
        after = now.marks.totals
        changes = (Change(id, before.get(id), after.get(id)) for id in sorted(before.keys() | after.keys()))
        return [change for change in changes if change.before != change.after]


def _advanced(old: Snapshot, history: History, folder: ExamFolder) -> Snapshot:
    exam, decisions, changed = old.printed, history.decisions, _changed_decisions(old.history, history)
    scripts = old.scripts
    may_carry = any(isinstance(decision, d.Confirm | d.Reassign) for decision in decisions)
    is_new = history.submissions.keys() != old.history.submissions.keys()
    if is_new or may_carry or not _all(changed, _ABOUT_ANSWERS):
        scripts = {script.student.id: script for script in gather(exam, history.submissions, decisions)}
    if _all(changed, _ABOUT_STUDENTS):
        revised, kept = old.marks.exam, _carried_over(old, scripts, changed, decisions)
    else:
        revised, kept = revise(exam, decisions).exam, {}
    due = [script for id, script in scripts.items() if id not in kept]
    recall = None if kept else load_recall(folder)
    marked = kept | _marked(exam, due, range(len(exam.slots)), decisions, recall)
    students = tuple(marked[id] for id in scripts)
    absent = (paper for paper in revised.papers if paper.student and paper.student.id not in scripts)
    return Snapshot(exam, history, scripts, ClassMarks(revised, students, tuple(absent)))


def _all(decisions: Iterable[d.Decision], kinds: UnionType) -> bool:
    return all(isinstance(decision, kinds) for decision in decisions)


def _changed_decisions(old: History, new: History) -> list[d.Decision]:
    stood = {entry.number for entry in old.entries if not entry.undone}
    changed = (entry for entry in new.entries if (entry.number in stood) == entry.undone)
    return [decision for entry in changed for decision in entry.decisions]


def _carried_over(
    old: Snapshot,
    scripts: Mapping[str, Script],
    changed: Iterable[d.Decision],
    decisions: Sequence[d.Decision],
) -> dict[str, StudentMarks]:
    """The marks of those whose scripts are the same. Only the questions touched are marked again."""
    kept = {
        id: one
        for id, one in old.students.items()
        if scripts is old.scripts or scripts.get(id) == old.scripts[id]
    }
    answers = [decision.answers for decision in changed if isinstance(decision, _ABOUT_ANSWERS)]
    named = {subject.student for subject in answers if isinstance(subject, d.OneAnswer)}
    prints = {subject.fingerprint for subject in answers if isinstance(subject, d.IdenticalAnswers)}
    slots = {subject.slot for subject in answers}
    touched = [
        scripts[id]
        for id, one in kept.items()
        if id in named or (prints and not prints.isdisjoint(_fingerprints(one, slots)))
    ]
    for id, again in _marked(old.printed, touched, slots, decisions).items():
        new = {mark.part.label: mark for mark in again.marks}
        kept[id] = replace(kept[id], marks=tuple(new.get(mark.part.label, mark) for mark in kept[id].marks))
    return kept


def _fingerprints(one: StudentMarks, slots: Iterable[int]) -> Iterator[str]:
    """All under which a decision about these questions may reach this student."""
    for slot in slots:
        for mark in one.by_slot[slot]:
            yield mark.fingerprint
            if may_have_been_held(mark):
                yield held_fingerprint(mark.fingerprint, one.student.id)


def _marked(
    exam: Exam,
    scripts: Sequence[Script],
    slots: Container[int],
    decisions: Sequence[d.Decision],
    recall: Recall | None = None,
) -> dict[str, StudentMarks]:
    """The marker gets these papers and questions alone, since it solves a corrected template on them all."""
    if not scripts:
        return {}
    sat = {script.paper for script in scripts}
    papers = (
        replace(paper, questions=tuple(question for question in paper.questions if question.slot in slots))
        for paper in exam.papers
        if paper.id in sat
    )
    marker = Marker(replace(exam, papers=tuple(papers)), decisions, recall)
    return {script.student.id: marker.mark(script) for script in scripts}

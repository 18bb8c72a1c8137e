"""Which cells of a returned sheet are recorded: those that none of the five rules in `_Case` holds back."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from quizgen.exam.model import Exam
from quizgen.files.marking.cells import (
    Cell,
    Fate,
    Recorded,
    adds_to,
    agree,
    by_subject,
    comment_of,
    differ_in_keys,
    is_for_one_student,
    seal_in,
)
from quizgen.files.marking.sheet import Filled
from quizgen.files.records import History
from quizgen.grading import decisions as d
from quizgen.grading.fingerprints import fingerprints
from quizgen.grading.lapsing import seal_of
from quizgen.grading.notes import NOT_ENTERED, PAGE_MISSING
from quizgen.grading.revision import revise
from quizgen.grading.scripts import gather
from quizgen.grading.submission import BLANK, Answer, gives_nothing


class Known:
    """What the sheets are judged against."""

    def __init__(self, exam: Exam, history: History, cells_read: set[str]) -> None:
        self.exam, self.history, self.cells_read = exam, history, cells_read
        self.about = by_subject(history.entries)

    def add(self, cells: set[str], entries: list[d.Entry]) -> None:
        self.cells_read |= cells
        self.history = replace(self.history, entries=(*self.history.entries, *entries))
        for subject, recorded in by_subject(entries).items():
            self.about[subject] += recorded

    @cached_property
    def seals(self) -> set[tuple[int, str, str]]:
        """Of today's keys, with their slots and parts."""
        papers = revise(self.exam, self.history.decisions).exam.papers
        questions = (question for paper in papers for question in paper.questions)
        return {(one.slot, part.name, seal_of(part)) for one in questions for part in one.parts}

    @cached_property
    def work(self) -> dict[d.Answers, tuple[Answer, d.IdenticalAnswers]]:
        """The answer that a cell is about, as its row leaves it, and the answers that are identical."""
        work: dict[d.Answers, tuple[Answer, d.IdenticalAnswers]] = {}
        for one in gather(self.exam, self.history.submissions, self.history.decisions):
            for q in self.exam.papers_by_id[one.paper].questions:
                prints = fingerprints(one.student.id, one.answers, q)
                for part in q.parts:
                    answer = one.answers.get(part.label, BLANK)
                    entered = answer if one.submissions else replace(answer, doubt=NOT_ENTERED)
                    same = d.IdenticalAnswers(prints[part.name], q.slot, part.name)
                    work[d.OneAnswer(one.student.id, one.paper, q.slot, part.name)] = entered, same
                    work[same] = answer, same
        return work


@dataclass(frozen=True)
class Version:
    """One saved file of a sheet. A sheet's own marks are those that came under its name."""

    name: str
    edition: int
    """The number of the latest decision when quizgen wrote the sheet."""
    first_read: int | None
    """As `Records.first_read` gives it."""

    def digest(self, cell: d.AboutAnswers) -> str:
        """Records hold these, so the way must not change."""
        value = (cell.score, cell.comment) if isinstance(cell, d.SetMark) else cell.typed
        return d.digest(self.edition, vars(cell.answers), value)


def judge(filled: Filled, version: Version, known: Known) -> tuple[list[d.Entry], list[Cell]]:
    """The entries to record, and the other cells."""
    entries, others = [], []
    for place, row in filled.entries.items():
        new = []
        for cell in (one for one in row.decisions if isinstance(one, d.AboutAnswers)):
            case = _Case(cell, version, known)
            if held_back := case.held_back():
                others.append(Cell(place, cell, case.digest, *held_back))
            else:
                new.append(case.as_recorded())
        if new:
            sat = [one for one in row.decisions if isinstance(one, d.SatOnPaper)]
            entries.append(d.Entry((*sat, *new), source=version.name))
    return entries, others


class _Case:
    """Of one cell. Each rule gives the decision that holds it back, if any. Readings go as marks do."""

    def __init__(self, cell: d.AboutAnswers, version: Version, known: Known) -> None:
        self.cell, self.version, self.known = cell, version, known
        self.is_entered = is_for_one_student(cell)
        # A pending sheet lists only what waited, but an entry sheet doesn't show what was marked by hand.
        self.unseen = [
            one
            for one in self._recorded(cell.answers)
            if one.entry.number > version.edition or (self.is_entered and one.is_by_hand)
        ]
        # A pending sheet has new rows for a new key, while an entry sheet keeps its cells.
        self.from_sheets = [
            one
            for one in self.unseen
            if not one.is_by_hand and (self.is_entered or not differ_in_keys(one.says, cell))
        ]
        self.own = [one for one in self.from_sheets if one.entry.source == version.name]
        self.last_own = self.own[-1] if self.own else None

    def held_back(self) -> tuple[Fate, Recorded] | None:
        for fate, rule in (
            (Fate.COUNTED, self.a_cell_counts_once),
            (Fate.UNDONE, self.undone_stays_undone),
            (Fate.OPPOSED, self.the_first_mark_stands),
            (Fate.AGREES, self.agreeing_adds_nothing),
            (Fate.OUTDATED, self.an_earlier_file_changes_nothing),
        ):
            if cause := rule():
                return fate, cause
        return None

    def as_recorded(self) -> d.AboutAnswers:
        """An entry sheet's 0 for a blank that was handed in is for that blank. Other cells mark the paper."""
        work = self.is_entered and gives_nothing(self.cell) and self.known.work.get(self.cell.answers)
        if work and work[0].despite and not (work[0].picture or work[0].doubt in (NOT_ENTERED, PAGE_MISSING)):
            return replace(self.cell, written=work[0].written, despite=work[0].despite)
        return self.cell

    def a_cell_counts_once(self) -> Recorded | None:
        own = self.last_own
        return own if own and self._repeats(own) and not own.entry.undone else None

    def undone_stays_undone(self) -> Recorded | None:
        """Until this sheet has given another mark. A new row without the undone comment is a mended one."""
        if self.last_own and self._repeats(self.last_own):
            return self.last_own
        for one in takewhile(lambda one: one is not self.last_own, self.from_sheets[::-1]):
            is_mended = not self._repeats(one) and self._is_new
            if one.entry.undone and not adds_to(self.cell, one.says) and not is_mended:
                return one
        return None

    def the_first_mark_stands(self) -> Recorded | None:
        """A sheet may change its own, unless another has shared it, and may add a comment to a bare one."""
        if not self._rivals:
            return None
        latest = self._rivals[-1]
        if not agree(self.cell, latest.says):
            sharing = takewhile(lambda one: agree(one.says, latest.says), self._rivals[::-1])
            return next((one for one in sharing if not self._may_change(one)), None)
        if adds_to(self.cell, latest.says) and not (self._may_change(latest) or self._may_comment(latest)):
            return latest
        return None

    def agreeing_adds_nothing(self) -> Recorded | None:
        """But a sheet's change to its own mark is always recorded, even if it only deletes the comment."""
        if not self._rivals or self._may_change(latest := self._rivals[-1]):
            return None
        return None if adds_to(self.cell, latest.says) else latest

    def an_earlier_file_changes_nothing(self) -> Recorded | None:
        """One that was read before the sheet's last mark, or a pending sheet whose name a newer one took."""
        if not (own := self.last_own):
            return None
        first_read = self.version.first_read
        was_read_before = first_read is not None and first_read < own.entry.number
        is_other_edition = not self.is_entered and self.version.digest(own.says) not in self.known.cells_read
        return own if was_read_before or is_other_edition else None

    def _repeats(self, one: Recorded) -> bool:
        """An entry sheet's cell is the same cell, whatever has been handed in since."""
        return self.cell == (replace(one.says, written="", despite="") if self.is_entered else one.says)

    def _may_change(self, mark: Recorded) -> bool:
        is_own = mark in self.own and not differ_in_keys(mark.says, self.cell)
        return is_own and not self.an_earlier_file_changes_nothing()

    def _may_comment(self, mark: Recorded) -> bool:
        """Not if the teacher or another sheet may have taken this very comment away."""
        was_removed = mark.is_by_hand or comment_of(self.cell) in (comment_of(r.says) for r in self._rivals)
        return not (comment_of(mark.says) or was_removed or differ_in_keys(mark.says, self.cell))

    @cached_property
    def _rivals(self) -> list[Recorded]:
        """The marks that stand, and that the marker could not see, oldest first."""
        rivals = self._in_force(self.unseen)
        if rivals or not self.is_entered or self.cell.answers not in self.known.work:
            return rivals
        _, identical = self.known.work[self.cell.answers]
        return self._in_force([one for one in self._recorded(identical) if one.is_by_hand])

    def _in_force(self, marks: list[Recorded]) -> list[Recorded]:
        """An entry sheet shows neither key nor work, so a cell that lay overruled doesn't pass to others."""
        standing = [one for one in marks if not one.entry.undone]
        if self.is_entered and not self._is_new and standing and standing[-1] not in self.own:
            return standing
        ours = [one for at, one in enumerate(standing) if not self._is_for_other_work(*standing[at:])]
        return [one for one in ours if not self._is_for_old_keys(one)]

    def _is_for_other_work(self, mark: Recorded, *later: Recorded) -> bool:
        if not (work := self.known.work.get(self.cell.answers)):
            return self.is_entered and bool(mark.says.written)  # A pending sheet's row names the very work.
        since = (one.says for one in (mark, *later))
        return mark.says.written not in ("", work[0].written) or work[0].reopens(mark.says, since)

    def _is_for_old_keys(self, mark: Recorded) -> bool:
        keys = self.cell.answers.slot, self.cell.answers.part, seal_in(self.cell)
        return differ_in_keys(mark.says, self.cell) and keys in self.known.seals

    @cached_property
    def _is_new(self) -> bool:
        """Whether the cell is read for the first time, in any copy of its sheet."""
        return self.version.first_read is None and self.digest not in self.known.cells_read

    @cached_property
    def digest(self) -> str:
        """A cell that is changed back to an earlier value is a new one."""
        digest, own = self.version.digest(self.cell), self.last_own
        if own and not self._repeats(own) and any(map(self._repeats, self.own)):
            return d.digest(digest, own.entry.number)
        return digest

    def _recorded(self, answers: d.Answers) -> list[Recorded]:
        return [one for one in self.known.about[answers] if type(one.says) is type(self.cell)]

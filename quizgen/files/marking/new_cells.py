"""Finds what is new in a marking sheet that has come back, and where it contradicts other marks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from quizgen.exam.model import Exam
from quizgen.files.marking.clashes import Cell, Said, adds_to, agree, by_subject, comment_of, is_by_hand
from quizgen.files.marking.sheet import Filled
from quizgen.files.records import History
from quizgen.grading import decisions as d
from quizgen.grading.fingerprints import fingerprints
from quizgen.grading.lapsing import seal_of
from quizgen.grading.revision import revise
from quizgen.grading.scripts import gather
from quizgen.grading.submission import BLANK
from quizgen.language import Message


@dataclass
class Reader:
    """Of one sheet. A cell counts once, so that no copy brings back what was undone or marked again."""

    exam: Exam
    history: History
    source: str
    edition: int
    is_file_known: bool
    read: set[str]
    """As `Records.cells_read`. This sheet's are added."""
    cells: list[Cell] = field(default_factory=list)
    """Those that the teacher may have to hear of."""

    def new_entries(self, filled: Filled) -> list[d.Entry]:
        first: dict[object, tuple[d.AboutAnswers, str]] = {}
        entries = []
        for place, entry in filled.entries.items():
            new = []
            for cell in (one for one in entry.decisions if isinstance(one, d.AboutAnswers)):
                said, there = first.setdefault((type(cell), cell.answers), (cell, place))
                if there != place and said != cell:
                    twice = Message(
                        f"{there} settles this answer differently; clear one",
                        f"{there} 对同一答案的评定与此不同；请清除其中一处",
                    )
                    filled.problems.append(Message(twice, at=place))
                if there == place and self._acts(cell, place):
                    new.append(cell)
            if new:
                sat = [one for one in entry.decisions if isinstance(one, d.SatOnPaper)]
                entries.append(d.Entry((*sat, *new), source=self.source))
        return entries

    def _acts(self, cell: d.AboutAnswers, place: str) -> bool:
        in_sheets = [said for said in self._unseen(cell, cell.answers) if _is_same_cell(cell, *said)]
        own = [said for said in in_sheets if said[1].source == self.source]
        is_new, is_copy = self._note_reading(cell, own)
        if own and own[-1][0] == cell:
            self.cells += [Cell(place, cell, is_new, None)] * is_new  # The run that read it broke off.
            return False
        since_own = takewhile(lambda said: said[1].source != self.source, reversed(in_sheets))
        was_undone = any(entry.undone and not adds_to(cell, said) for said, entry in since_own)
        if was_undone and (self.is_file_known or not is_new):
            return False
        source = None if is_copy else self.source  # A copy has no right to change its namesake's mark.
        rivals = self._rivals(cell, cell.answers, source, is_new)
        if _is_entered(cell) and not rivals and cell.answers in self._answers:
            rivals = self._rivals(cell, self._answers[cell.answers][1], source, is_new)
        opponent = _opponent(cell, source, rivals) if rivals else None
        if opponent or is_new:
            self.cells.append(Cell(place, cell, is_new, opponent))
        return not (opponent or is_copy) and (not rivals or _changes(cell, self.source, *rivals[-1]))

    def _note_reading(self, cell: d.AboutAnswers, own: Sequence[Said]) -> tuple[bool, bool]:
        """Whether it is new, and whether an earlier file or pending sheet has brought an old value back."""
        name, values, is_copy = self._digest(cell), [said for said, _ in own], False
        if cell in values and cell != values[-1]:
            is_old_sheet = name in self.read and self._digest(values[-1]) not in self.read
            change_back = d.digest(name, own[-1][1].number)
            is_earlier = self.is_file_known or (is_old_sheet and not _is_entered(cell))
            is_copy = is_earlier and change_back not in self.read
            name = name if is_copy else change_back
        is_new = name not in self.read
        self.read |= {name, self._digest(cell)}
        return is_new, is_copy

    def _rivals(self, cell: d.AboutAnswers, of: d.Answers, source: str | None, is_new: bool) -> list[Said]:
        """A mark for today's answer and keys has no rival in one for others, unless it lay overruled."""
        rivals = [said for said in self._unseen(cell, of) if not said[1].undone]
        if not rivals or (_is_entered(cell) and not is_new and rivals[-1][1].source != source):
            return rivals
        keys = cell.answers.slot, cell.answers.part, _seal(cell)
        written, _ = self._answers.get(of, ("", of))
        rivals = [r for r in rivals if r[0].written in ("", written)]
        return [r for r in rivals if not (_differ_in_keys(r[0], cell) and keys in self._seals)]

    def _unseen(self, cell: d.AboutAnswers, answers: d.Answers) -> list[Said]:
        """A pending sheet lists only what waited, but an entry sheet doesn't show what was marked by hand."""
        alike = (said for said in self._said[answers] if type(said[0]) is type(cell))
        since = self.edition if answers == cell.answers else self.history.latest
        return [(r, e) for r, e in alike if e.number > since or (_is_entered(cell) and is_by_hand(e))]

    @cached_property
    def _said(self) -> dict[d.Answers, list[Said]]:
        return by_subject(self.history.entries)

    def _digest(self, cell: d.AboutAnswers) -> str:
        value = (cell.score, cell.comment) if isinstance(cell, d.SetMark) else cell.typed
        return d.digest(self.edition, vars(cell.answers), value)

    @cached_property
    def _seals(self) -> set[tuple[int, str, str]]:
        papers = revise(self.exam, self.history.decisions).exam.papers
        questions = (question for paper in papers for question in paper.questions)
        return {(one.slot, part.name, seal_of(part)) for one in questions for part in one.parts}

    @cached_property
    def _answers(self) -> dict[d.Answers, tuple[str, d.IdenticalAnswers]]:
        """For each student's answer, its `Answer.written` and the answers that are identical to it."""
        return {
            d.OneAnswer(one.student.id, one.paper, q.slot, part.name): (
                one.answers.get(part.label, BLANK).written,
                d.IdenticalAnswers(same, q.slot, part.name),
            )
            for one in gather(self.exam, self.history.submissions, self.history.decisions)
            for q in self.exam.papers_by_id[one.paper].questions
            for part, same in zip(q.parts, fingerprints(one.student.id, one.answers, q).values(), strict=True)
        }


def _is_entered(cell: d.AboutAnswers) -> bool:
    """Whether it is an entry sheet's."""
    return isinstance(cell.answers, d.OneAnswer)


def _is_same_cell(cell: d.AboutAnswers, said: d.AboutAnswers, entry: d.Entry) -> bool:
    """A pending sheet has new rows for a new key, while an entry sheet keeps its cells."""
    return not is_by_hand(entry) and (_is_entered(cell) or not _differ_in_keys(said, cell))


def _changes(cell: d.AboutAnswers, source: str, latest: d.AboutAnswers, entry: d.Entry) -> bool:
    """Any change of a sheet's own mark is recorded, even back to what an undo has left."""
    return adds_to(cell, latest) or (entry.source == source and not _differ_in_keys(cell, latest))


def _opponent(cell: d.AboutAnswers, source: str | None, rivals: Sequence[Said]) -> Said | None:
    """What the cell may not overrule. A sheet may change its own mark, unless another has shared it."""
    latest, entry = rivals[-1]
    comment, theirs = comment_of(cell), comment_of(latest)
    # A comment may be added to a bare mark, unless the teacher or another sheet may have taken it away.
    was_removed = is_by_hand(entry) or any(comment == comment_of(rival) for rival, _ in rivals)
    is_unheard = comment not in ("", theirs) and bool(theirs or was_removed)

    def opposes(said: Said) -> bool:
        rival, entry = said
        if _differ_in_keys(rival, cell):
            return not agree(rival, cell) or comment != comment_of(rival)
        return entry.source != source and (not agree(rival, cell) or (is_unheard and said is rivals[-1]))

    shared = takewhile(lambda said: agree(said[0], latest), reversed(rivals))
    return next(filter(opposes, shared), None)


def _differ_in_keys(one: d.AboutAnswers, other: d.AboutAnswers) -> bool:
    return len({_seal(one), _seal(other)} - {""}) > 1


def _seal(cell: d.AboutAnswers) -> str:
    return cell.against if isinstance(cell, d.SetMark) else ""

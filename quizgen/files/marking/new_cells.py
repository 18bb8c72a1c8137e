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
                    filled.problems.append(_twice(there, place))
                if there == place and self._acts(cell, place):
                    new.append(cell)
            if new:
                sat = [one for one in entry.decisions if isinstance(one, d.SatOnPaper)]
                entries.append(d.Entry((*sat, *new), source=self.source))
        return entries

    def _acts(self, cell: d.AboutAnswers, place: str) -> bool:
        is_new = self._is_first_reading(self._digest(cell))
        in_sheets = [said for said in self._unseen(cell, cell.answers) if _is_same_cell(cell, *said)]
        own = [said for said, entry in in_sheets if entry.source == self.source]
        if own[-1:] == [cell]:
            self.cells += [Cell(place, cell, is_new, None)] * is_new  # The run that read it broke off.
            return False
        # A copy has none of the rights of the sheet whose name it has.
        source = None if cell in own and self._is_copy(own[-1], is_new) else self.source
        if _was_undone(cell, source, in_sheets) and (self.is_file_known or not is_new):
            return False
        rivals = self._rivals(cell, source, is_new)
        opponent = _opponent(cell, source, rivals) if rivals else None
        if opponent or is_new:
            self.cells.append(Cell(place, cell, is_new, opponent))
        return not opponent and (not rivals or _changes(cell, source, *rivals[-1]))

    def _is_first_reading(self, digest: str) -> bool:
        is_first = digest not in self.read
        self.read.add(digest)
        return is_first

    def _is_copy(self, last: d.AboutAnswers, is_new: bool) -> bool:
        """Whether an earlier value is back in an earlier file or sheet, and so by no change of mind."""
        return self.is_file_known or not (is_new or self._digest(last) in self.read)

    def _rivals(self, cell: d.AboutAnswers, source: str | None, is_new: bool) -> list[Said]:
        """The standing marks that the cell's marker did not see, oldest first."""
        rivals = [said for said in self._unseen(cell, cell.answers) if not said[1].undone]
        if _is_entered(cell) and not rivals:
            shared = self._unseen(cell, self._groups.get(cell.answers, cell.answers))
            rivals = [said for said in shared if is_by_hand(said[1]) and not said[1].undone]
        if _is_entered(cell) and not is_new and rivals and rivals[-1][1].source != source:
            return rivals  # It lay overruled, and so is as old as they are.
        return [said for said in rivals if not self._outdates(cell, said[0])]

    def _outdates(self, cell: d.AboutAnswers, rival: d.AboutAnswers) -> bool:
        """A mark against today's keys has no rival in one against others."""
        keys = cell.answers.slot, cell.answers.part, _seal(cell)
        return _differ_in_keys(rival, cell) and keys in self._seals

    def _unseen(self, cell: d.AboutAnswers, answers: d.Answers) -> list[Said]:
        """A pending sheet lists only what waited, but an entry sheet doesn't show what was marked by hand."""
        alike = (said for said in self._said[answers] if type(said[0]) is type(cell))
        return [(r, e) for r, e in alike if e.number > self.edition or (_is_entered(cell) and is_by_hand(e))]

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
    def _groups(self) -> dict[d.Answers, d.Answers]:
        papers = {paper.id: paper for paper in self.exam.papers}
        return {
            d.OneAnswer(one.student.id, one.paper, q.slot, part): d.IdenticalAnswers(same, q.slot, part)
            for one in gather(self.exam, self.history.submissions, self.history.decisions)
            for q in papers[one.paper].questions
            for part, same in fingerprints(one.student.id, one.answers, q).items()
        }


def _is_entered(cell: d.AboutAnswers) -> bool:
    """Whether it is an entry sheet's."""
    return isinstance(cell.answers, d.OneAnswer)


def _is_same_cell(cell: d.AboutAnswers, said: d.AboutAnswers, entry: d.Entry) -> bool:
    """A pending sheet has new rows for a new key, while an entry sheet keeps its cells."""
    return not is_by_hand(entry) and (_is_entered(cell) or not _differ_in_keys(said, cell))


def _was_undone(cell: d.AboutAnswers, source: str | None, in_sheets: Sequence[Said]) -> bool:
    """Whether what it says was undone, in any sheet, since its own sheet's last mark."""
    since_own = takewhile(lambda said: said[1].source != source, reversed(in_sheets))
    return any(entry.undone and not adds_to(cell, said) for said, entry in since_own)


def _changes(cell: d.AboutAnswers, source: str | None, latest: d.AboutAnswers, entry: d.Entry) -> bool:
    """Only its own sheet may take a comment away."""
    return adds_to(cell, latest) or (entry.source == source and comment_of(cell) != comment_of(latest))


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


def _twice(there: str, place: str) -> Message:
    return Message(
        f"{there} settles this answer differently; clear one",
        f"{there} 对同一答案的评定与此不同；请清除其中一处",
        at=place,
    )


def _differ_in_keys(one: d.AboutAnswers, other: d.AboutAnswers) -> bool:
    return len({_seal(one), _seal(other)} - {""}) > 1


def _seal(cell: d.AboutAnswers) -> str:
    return cell.against if isinstance(cell, d.SetMark) else ""

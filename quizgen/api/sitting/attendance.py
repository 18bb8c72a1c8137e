"""Who has handed in, whether in the browser, as a file or on paper."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from quizgen.api.sitting.timing import Stage, Standing
from quizgen.exam.model import Exam
from quizgen.files.records import History
from quizgen.files.sitting import Bookmark, Seat
from quizgen.grading.decisions import Reassign, SatOnPaper
from quizgen.grading.scripts import in_force

_HANDED_IN, _UNUSED = "handed_in", "unused"
_IN_BROWSER = Stage.WRITING, Stage.SUBMITTED


@dataclass(frozen=True)
class Attendance:
    statuses: Mapping[str, str]
    """By paper: its `Stage`, `handed_in` if the work came some other way, or `unused` if it is nobody's."""
    counts: Counter[str]
    """Students, by `Stage`. All who have handed in count as submitted."""

    @property
    def handed_in_elsewhere(self) -> set[str]:
        return {paper for paper, status in self.statuses.items() if status == _HANDED_IN}


def attendance(
    exam: Exam, standings: Sequence[Standing], history: History, from_browser: Collection[int]
) -> Attendance:
    """`from_browser` has the numbers of the submissions that the sitting made."""
    held, decisions = in_force(exam, history.submissions, history.decisions), history.decisions
    others = [(one.student, one.paper) for n, one in held.items() if one.student and n not in from_browser]
    others += [(sat.student, sat.paper) for sat in decisions if isinstance(sat, SatOnPaper)]
    online = {one.student for number, one in held.items() if number in from_browser}
    online |= {one.seat.student.id for one in standings if one.seat.student and one.stage in _IN_BROWSER}
    students, papers = {student for student, _ in others}, {paper for _, paper in others}
    present, has_roster = students | online, bool(exam.roster)

    def status(standing: Standing) -> str:
        seat, stage = standing.seat, standing.stage
        if stage in _IN_BROWSER:
            return stage
        if seat.student.id in present if seat.student else seat.paper in papers:
            return _HANDED_IN
        return _UNUSED if not seat.student and (has_roster or stage is Stage.MISSED) else stage

    statuses = {standing.seat.paper: status(standing) for standing in standings}
    counts = Counter(status for status in statuses.values() if status not in (_HANDED_IN, _UNUSED))
    counts[Stage.SUBMITTED] += len(students - online)
    return Attendance(statuses, counts)


def given_work_since(bookmark: Bookmark, history: History, seats: Iterable[Seat]) -> set[str]:
    """The papers that work has been put down to, even if it was then voided or moved, or that was undone."""
    later = [one for number, one in history.submissions.items() if number > bookmark.submission]
    decisions = [decision for entry in history.since(bookmark.entry) for decision in entry.decisions]
    students = {one.student for one in later}
    students |= {one.student for one in decisions if isinstance(one, Reassign | SatOnPaper)}
    return {seat.paper for seat in seats if seat.student and seat.student.id in students}

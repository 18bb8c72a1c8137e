"""One student's marks, from the records as they stand."""

import threading

from quizgen.api.sitting.attendance import attendance
from quizgen.api.sitting.collecting import collect
from quizgen.api.sitting.hall import Hall, Watched
from quizgen.api.sitting.timing import Standing
from quizgen.files.records import Records
from quizgen.files.sitting import Seat
from quizgen.grading.marking import Marker
from quizgen.grading.marks import StudentMarks
from quizgen.grading.scripts import Script, gather
from quizgen.grading.standing import StandingDecisions
from quizgen.render.results import Feedback


class Results:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._records = hall, Records(hall.folder.records)
        self._history = Watched(hall.folder.records, self._records.history)
        self._class = Watched(hall.folder.records, self._read)
        self._lock = threading.Lock()  # A Feedback keeps what it has set, for one thread at a time.

    def marks(self, seat: Seat) -> StudentMarks | None:
        collect(self._hall)
        scripts, marker, _ = self._class.get()
        script = self._script(scripts, seat)
        return marker.mark(script) if script else None

    def came_another_way(self, standing: Standing) -> bool:
        return bool(attendance(self._hall.exam, [standing], self._history.get(), ()).handed_in_elsewhere)

    def page(self, marks: StudentMarks) -> str:
        with self._lock:
            return self._class.get()[2].html(marks)

    def _script(self, scripts: list[Script], seat: Seat) -> Script | None:
        """An ID that was typed at the start proves nothing, so it is the work that must be theirs."""
        if owner := self._hall.exam.papers_by_id[seat.paper].student:
            return next((script for script in scripts if script.student.id == owner.id), None)
        with self._hall.store.transaction() as ledger:
            own = set(ledger.submissions().get(seat.paper, ()))
        return next((script for script in scripts if _is_their_work(script, own)), None)

    def _read(self) -> tuple[list[Script], Marker, Feedback]:
        history, exam = self._history.get(), self._hall.exam
        marker = Marker(exam, StandingDecisions.of(history.decisions))
        feedback = Feedback(marker.exam, self._records.file, self._hall.folder.layout(exam))
        return gather(exam, history.submissions, history.decisions), marker, feedback


def _is_their_work(script: Script, own: set[int]) -> bool:
    """Another submission under the ID may be a classmate's, but shows nothing new if the answers agree."""
    is_all_theirs = own.issuperset(script.submissions)
    return not own.isdisjoint(script.submissions) and (is_all_theirs or not script.in_conflict)

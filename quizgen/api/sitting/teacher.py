"""The teacher's side of a sitting."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from quizgen.api.arguments import StrPath
from quizgen.api.refusal import Refusal
from quizgen.api.sitting.attendance import Attendance, attendance, given_work_since
from quizgen.api.sitting.collecting import collect
from quizgen.api.sitting.desk import Desk
from quizgen.api.sitting.hall import Clock, Hall, new_token, seal, settled, wall_clock
from quizgen.api.sitting.results import Results
from quizgen.api.sitting.timing import Stage, Standing, Timing
from quizgen.api.upkeep import Upkeep
from quizgen.exam.model import Exam, Student
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.records import History, Records
from quizgen.files.sitting import Bookmark, Ledger, Schedule, Seat
from quizgen.files.tables import csv_bytes

MOST_MINUTES = 100_000
_PRIVATE = 0o600


class Sitting:
    """Keep one for as long as the exam is served. Threads may share it, and other processes the folder."""

    def __init__(self, folder: StrPath, clock: Clock = wall_clock) -> None:
        self._hall = Hall(ExamFolder(Path(folder)), clock)
        self._results = Results(self._hall)

    @property
    def exam(self) -> Exam:
        """With any papers that were added since."""
        return self._hall.exam

    def desk(self, token: str) -> Desk:
        return Desk(self._hall, self._results, token)

    def standings(self) -> list[Standing]:
        """One for each paper, in the exam's order."""
        with self._visit() as (_, timing, seats):
            return [timing.standing(seat) for seat in seats.values()]

    def attendance(self, standings: Sequence[Standing]) -> Attendance:
        with self._hall.store.transaction() as ledger:
            own = {number for numbers in ledger.submissions().values() for number in numbers}
        return attendance(self.exam, standings, self._history(), own)

    @staticmethod
    def link(seat: Seat, address: str) -> str:
        """`address` is the server's, such as https://quiz.example.edu."""
        return f"{address.rstrip('/')}/exam/{seat.token}"

    def links_csv(self, address: str) -> bytes:
        rows = [("paper", "student", "name", "link")]
        for seat in (standing.seat for standing in self.standings()):
            student = seat.student or Student("")
            rows.append((seat.paper, student.id, student.name, self.link(seat, address)))
        return csv_bytes(rows)

    def write_links(self, address: str, tell: Callable[[str], object] = lambda note: None) -> Path:
        """Outside handout/, since each link is for one student only.
        A list that a person has changed is copied first, and `tell` is given a note of where."""
        path, content = self._hall.folder.links, self.links_csv(address)
        upkeep = Upkeep(self._hall.folder)
        upkeep.written.log({path: content})
        if path.exists():
            if path.read_bytes() == content:
                return path
            path.chmod(_PRIVATE)  # A spreadsheet saves a new file, and the copy takes after that.
        upkeep.keep_if_changed(path)
        for note in upkeep.notes:
            tell(note)
        write_whole(path, content, _PRIVATE)
        return path

    def reissue(self, paper: str) -> Seat:
        """The old link stops working. The work and the clock carry over."""
        with self._visit() as (ledger, _, seats):
            return ledger.put_seat(replace(_seat(seats, paper), token=new_token()))

    def schedule(self) -> Schedule:
        with self._visit() as (_, timing, _):
            return timing.schedule

    def set_schedule(self, schedule: Schedule) -> None:
        """A time with no zone is the server's local time. Anyone cut off who now has time left goes on,
        unless their marks were ever released."""
        opens, closes = (time and time.astimezone() for time in (schedule.opens, schedule.closes))
        if opens and closes and closes < opens:
            raise Refusal("The exam can’t close before it opens.", "结束时间不能早于开始时间。")
        if schedule.minutes is not None:
            _check_minutes(schedule.minutes, least=1)
        with self._visit() as (ledger, timing, seats):
            timing = replace(timing, schedule=Schedule(opens, closes, schedule.minutes))
            ledger.put_schedule(timing.schedule)
            for seat in seats.values():
                _resume_if_due(ledger, timing, seat)

    def open_now(self, times: Schedule | None = None) -> None:
        """With the closing time and the limit of `times`, or else those that are set.
        A closing time that is set and has passed is removed."""
        held, now = self.schedule(), self._hall.clock()
        times = times or held
        closes = times.closes and times.closes.astimezone()
        if closes and closes <= now:
            if closes != held.closes:
                raise Refusal(
                    "That closing time has passed. Change it or clear it.",
                    "结束时间已过，请修改或清空后再开考。",
                )
            closes = None
        self.set_schedule(Schedule(now, closes, times.minutes))

    def close_now(self) -> None:
        """Students with extra time still have it."""
        schedule, now = self.schedule(), self._hall.clock()
        opens = schedule.opens if schedule.opens and schedule.opens <= now else None
        self.set_schedule(replace(schedule, opens=opens, closes=min(now, schedule.closes or now)))

    def set_extra_time(self, paper: str, minutes: int) -> None:
        """In place of any that was given before."""
        _check_minutes(minutes, least=0)
        with self._visit() as (ledger, timing, seats):
            seat = _seat(seats, paper)
            until = seat.reopened_until and seat.reopened_until + timedelta(
                minutes=minutes - seat.extra_minutes
            )
            seat = ledger.put_seat(replace(seat, extra_minutes=minutes, reopened_until=until))
            _resume_if_due(ledger, timing, seat)

    def reopen(self, paper: str, minutes: int | None = None) -> None:
        """Lets one student go on, or start, for at least so many minutes from now, or else in the time they
        have left. What they submit next counts in place of what they submitted before."""
        if minutes is not None:
            _check_minutes(minutes, least=1)
        elsewhere = self._handed_in_elsewhere() if self.is_released() else set()
        with self._visit() as (ledger, timing, seats):
            seat = _seat(seats, paper)
            if timing.is_released and _is_handed_in(timing, seat, elsewhere):
                raise Refusal(
                    "This student can see the solutions. Withdraw the marks first.",
                    "该学生已能看到解答，请先撤回成绩。",
                )
            until = timing.now + timedelta(minutes=minutes) if minutes else None
            seat = replace(seat, receipt=None, reopened_until=until or seat.reopened_until)
            if not timing.has_time(seat) or timing.stage(seat) not in (Stage.READY, Stage.WRITING):
                raise Refusal("Say how many minutes this student gets.", "请填写给该学生的作答分钟数。")
            ledger.put_seat(seat)

    def collect(self) -> list[int]:
        """Adds all that was submitted, or ran out of time, to the exam's records. Gives the new numbers."""
        self._hall.settle()
        return collect(self._hall)

    def is_released(self) -> bool:
        with self._visit() as (_, timing, _):
            return timing.is_released

    def release(self) -> None:
        """Each student's link then shows their marks and solutions, as they stand at each visit."""
        history, elsewhere = self._history(), self._handed_in_elsewhere()
        with self._visit() as (ledger, timing, seats):
            if count := sum(timing.stage(seat) in (Stage.READY, Stage.WRITING) for seat in seats.values()):
                raise Refusal(
                    f"Papers can still be written ({count}). Close the exam, and let any extra time end.",
                    f"还有 {count} 份试卷可以作答。请先结束考试，并等待加时结束。",
                )
            _seal(ledger, timing, seats.values(), elsewhere)
            if not timing.is_released:
                ledger.put_released_at(Bookmark(max(history.submissions, default=0), history.latest))
            ledger.put_released(True)
        self.collect()

    def withdraw(self) -> None:
        """The papers that had marks to show stay closed, whatever the times, until each is reopened."""
        history, elsewhere = self._history(), self._handed_in_elsewhere()
        with self._visit() as (ledger, timing, seats):
            if timing.is_released:  # More may have come in since the release.
                elsewhere |= given_work_since(ledger.released_at(), history, seats.values())
                _seal(ledger, timing, seats.values(), elsewhere)
            ledger.put_released(False)

    def close(self) -> None:
        """Lets go of the database."""
        self._hall.store.close()

    def _history(self) -> History:
        return Records(self._hall.folder.records).history()

    def _handed_in_elsewhere(self) -> set[str]:
        return self.attendance(self.standings()).handed_in_elsewhere

    @contextmanager
    def _visit(self) -> Iterator[tuple[Ledger, Timing, dict[str, Seat]]]:
        papers = self._hall.exam.papers_by_id
        with self._hall.visit() as (ledger, timing):
            seats = {seat.paper: seat for seat in ledger.seats()}
            yield ledger, timing, {paper: settled(ledger, timing, seats[paper]) for paper in papers}


def _seat(seats: dict[str, Seat], paper: str) -> Seat:
    if paper not in seats:
        raise Refusal(f"This exam has no paper {paper}.", f"本场考试没有试卷 {paper}。")
    return seats[paper]


def _check_minutes(minutes: int, least: int) -> None:
    if not least <= minutes <= MOST_MINUTES:
        raise Refusal(
            f"Give a number of minutes from {least} to {MOST_MINUTES}.",
            f"分钟数应在 {least} 到 {MOST_MINUTES} 之间。",
        )


def _is_handed_in(timing: Timing, seat: Seat, elsewhere: set[str]) -> bool:
    return bool(seat.receipt) or (seat.paper in elsewhere and timing.stage(seat) is not Stage.READY)


def _seal(ledger: Ledger, timing: Timing, seats: Iterable[Seat], elsewhere: set[str]) -> None:
    for seat in seats:
        if _is_handed_in(timing, seat, elsewhere):
            seal(ledger, seat)


def _resume_if_due(ledger: Ledger, timing: Timing, seat: Seat) -> None:
    may_know_keys = timing.is_released or seat.is_sealed
    if seat.receipt and seat.receipt.is_timed_out and timing.has_time(seat) and not may_know_keys:
        ledger.put_seat(replace(seat, receipt=None))

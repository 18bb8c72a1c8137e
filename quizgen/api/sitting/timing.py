"""Who may write, and until when."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from quizgen.files.sitting import Schedule, Seat

GRACE = timedelta(seconds=5)
"""What was typed in the last moment is still on its way at the deadline."""


class Stage(StrEnum):
    WAITING = "waiting"
    """The exam has not opened."""
    READY = "ready"
    WRITING = "writing"
    SUBMITTED = "submitted"
    """By the student, or when the time ran out."""
    MISSED = "missed"


@dataclass(frozen=True)
class Standing:
    seat: Seat
    stage: Stage
    deadline: datetime | None
    """For a student who has not started, the deadline if they started now."""


@dataclass(frozen=True)
class Timing:
    """The rules at one moment."""

    schedule: Schedule
    is_released: bool
    now: datetime

    def standing(self, seat: Seat) -> Standing:
        return Standing(seat, self.stage(seat), self.deadline(seat))

    def start(self, seat: Seat) -> datetime:
        """When the student started, or else the soonest that they can."""
        if seat.reopened_until and self.now < seat.reopened_until:
            return seat.started or self.now
        return seat.started or max(self.now, self.schedule.opens or self.now)

    def deadline(self, seat: Seat) -> datetime | None:
        """Extra time moves both the student's time limit and their closing time."""
        start, closes, minutes = self.start(seat), self.schedule.closes, self.schedule.minutes
        ends = [end for end in (closes, minutes and start + timedelta(minutes=minutes)) if end]
        if not ends:  # Reopening only ever adds time.
            return None if self._is_open_to(seat) else seat.reopened_until
        usual = min(ends) + timedelta(minutes=seat.extra_minutes)
        return max(usual, seat.reopened_until or usual)

    def has_time(self, seat: Seat) -> bool:
        deadline = self.deadline(seat)
        return deadline is None or self.now < deadline

    def is_overdue(self, seat: Seat) -> bool:
        deadline = self.deadline(seat)
        return self.stage(seat) is Stage.WRITING and deadline is not None and self.now > deadline + GRACE

    def shows_marks(self, seat: Seat) -> bool:
        return self.is_released and self.stage(seat) in (Stage.SUBMITTED, Stage.MISSED)

    def stage(self, seat: Seat) -> Stage:
        if seat.receipt:
            return Stage.SUBMITTED
        if seat.started:
            return Stage.WRITING
        if seat.reopened_until and self.now < seat.reopened_until:
            return Stage.READY
        if self.is_released or seat.is_sealed or not self.has_time(seat):
            return Stage.MISSED
        return Stage.READY if self._is_open_to(seat) else Stage.WAITING

    def _is_open_to(self, seat: Seat) -> bool:
        opens = self.schedule.opens
        return bool(opens and opens <= self.now) and not (self.is_released or seat.is_sealed)

"""Sitting an exam in the browser. `Sitting` is the teacher's side, and `Desk` is one student's."""

from quizgen.api.sitting.desk import Desk, UnknownLink, View
from quizgen.api.sitting.edits import Edit
from quizgen.api.sitting.teacher import Sitting
from quizgen.api.sitting.timing import Stage, Standing
from quizgen.files.sitting import Receipt, Schedule, Seat

__all__ = [
    "Desk",
    "Edit",
    "Receipt",
    "Schedule",
    "Seat",
    "Sitting",
    "Stage",
    "Standing",
    "UnknownLink",
    "View",
]

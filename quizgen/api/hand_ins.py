"""Brings in what was handed in through the browser, before a command reads the records."""

from contextlib import closing

from quizgen.files.folder import ExamFolder
from quizgen.language import Message


def collect_if_sat(folder: ExamFolder) -> tuple[list[int], list[str]]:
    """The numbers of the new submissions, and any notes. An exam with no sitting loads none of its code."""
    if not folder.sitting.exists():
        return [], []
    from quizgen.api.sitting.collecting import collect
    from quizgen.api.sitting.hall import Hall, wall_clock
    from quizgen.api.sitting.timing import Stage

    hall = Hall(folder, wall_clock)
    with closing(hall.store):
        writing = sum(standing.stage is Stage.WRITING for standing in hall.settle())
        numbers = collect(hall)
    note = Message(
        f"papers still being written in the browser, and left until they are submitted: {writing}",
        f"还有 {writing} 份试卷正在在线作答，交卷后才会计入",
    )
    return numbers, [note] if writing else []

"""Notes which decisions are being undone, so that repeating a killed `undo` takes back no others."""

import re
from collections.abc import Sequence

from quizgen.files.folder import ExamFolder, write_whole

_NAME = ".undoing"


def begin_undoing(folder: ExamFolder, latest: int, numbers: Sequence[int]) -> None:
    write_whole(folder.root / _NAME, " ".join(map(str, [latest, *numbers])).encode())


def end_undoing(folder: ExamFolder) -> None:
    """Once the results show it."""
    (folder.root / _NAME).unlink(missing_ok=True)


def stopped_undoing(folder: ExamFolder, latest: int) -> list[int]:
    """Empty if a decision has been made since."""
    path = folder.root / _NAME
    noted = list(map(int, re.findall(rb"\d+", path.read_bytes()))) if path.exists() else []
    return noted[1:] if noted[:1] == [latest] else []

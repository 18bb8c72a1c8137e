"""Says which of the exam's own files were skipped. One may be a student's, sent before it was saved."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from quizgen.exam.model import Exam, Paper
from quizgen.files.intake.arrivals import Arrival
from quizgen.language import Message, Phrase

_FEW = 10


class Skipped(NamedTuple):
    arrival: Arrival
    blank_of: Paper | None = None
    """None for a key, a page or a report."""


def skipping_notes(skipped: Sequence[Skipped], exam: Exam) -> Iterator[Message]:
    by_folder: defaultdict[str, list[Skipped]] = defaultdict(list)
    for one in skipped:
        by_folder[one.arrival.folder or "."].append(one)
    for folder, files in by_folder.items():
        blanks = sum(one.blank_of is not None for one in files)
        are_handouts = blanks > _FEW or blanks == len(exam.papers)
        others = []
        for arrival, paper in files:
            path = PurePosixPath(arrival.name)
            if paper and not (are_handouts and path.stem == paper.id):
                yield _about_blank(arrival, paper)
            else:
                others.append(path.name)
        if others:
            yield _about_others(others, folder)


def _about_blank(arrival: Arrival, paper: Paper) -> Message:
    whose = f"{paper.student.id} {paper.student.name}".strip() if paper.student else paper.id
    return Message(
        f"skipped, as nothing is typed in this answer file for {whose}; it may have been sent unsaved",
        f"{whose} 的这份答题文件未填写任何内容，已跳过；可能是没有保存就提交了",
        at=arrival.name,
    )


def _about_others(names: Sequence[str], folder: str) -> Message:
    which = Phrase(", such as keys and untouched blanks", "如参考答案、未填写的答题文件")
    if len(names) <= _FEW:
        which = Phrase(f" ({', '.join(names)})", "、".join(names))
    return Message(
        f"skipped {len(names)} of the exam's own files{which.en}; to grade one, name the file itself",
        f"已跳过 {len(names)} 个本场考试自带的文件（{which.zh}）；如要批改其中某个，请直接指定该文件",
        at=folder,
    )

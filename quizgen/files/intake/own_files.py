"""Recognises what quizgen itself wrote, so that sweeping a folder never grades it."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path

from quizgen.exam.model import Exam, Paper
from quizgen.files.answer_file import filled_answer_file
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.intake.draft import Collector, Draft
from quizgen.files.intake.lines import read_answer_file

_COPIED_WHOLE = (".pdf", ".html", ".xlsx", ".json")


class OwnFiles:
    def __init__(self, exam: Exam, folder: ExamFolder) -> None:
        self.exam, self.folder = exam, folder

    @cached_property
    def _by_size(self) -> dict[int, list[Path]]:
        folder, by_size = self.folder, defaultdict(list)
        places = folder.handout, folder.keys, folder.results, folder.exports
        kept = (path for place in places for path in place.rglob("*"))
        for path in (folder.exam_file, *kept):
            if path.suffix in _COPIED_WHOLE and path.is_file():
                by_size[path.stat().st_size].append(path)
        return by_size

    def is_copy(self, arrival: Arrival) -> bool:
        """Whether it is one of the exam's pages or reports, byte for byte."""
        if arrival.suffix not in _COPIED_WHOLE:
            return False
        alike = self._by_size.get(arrival.size, [])
        content = arrival.read(arrival.size) if alike else b""
        return any(path.read_bytes() == content for path in alike)

    def is_untouched(self, draft: Draft, paper: Paper, collected: Collector) -> bool:
        """Whether it is the paper's blank or its key, with nothing typed in, however it was saved."""
        if draft.student != (paper.student.id if paper.student else "") or draft.excerpt is not None:
            return False
        if not draft.is_marked_as_key:
            return (bool(paper.student) or not draft.name) and collected.is_empty
        keys = [filled_answer_file(self.exam, paper)]
        if (issued := self.folder.keys / f"{paper.id}.txt").is_file():  # It may have a corrected key.
            keys.append(issued.read_text(encoding="utf-8-sig", errors="replace"))
        return _answers(draft, paper) in (_answers(read_answer_file(draft.file, key), paper) for key in keys)


def _answers(draft: Draft, paper: Paper) -> dict[str, list[str]]:
    return {label: answer.typed.split() for label, answer in draft.collected(paper).finish().items()}

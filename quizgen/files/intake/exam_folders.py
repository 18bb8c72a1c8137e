"""Passes over what exams' folders hold, when a folder or a zip that is swept for answers has some in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from quizgen.errors import QuizgenError
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.intake.draft import Draft
from quizgen.files.intake.identity import Register
from quizgen.files.naming import squeezed
from quizgen.grading.submission import PICTURE_SUFFIXES
from quizgen.language import Message, Phrase

# Within an exam's folder. A text file in handout/ may have been filled in, so its content decides.
_OUTPUT = re.compile(
    r"exam\.json|(?:papers|links)\.csv|(?:records|sitting)\.sqlite.*|(?:keys|results|marking|server|style|exports?)/.*"
    r"|handout/.*\.(?:pdf|html)|[^/]*\.(?:html|xml)"
)
_PAPERS_FILE = re.compile(r"(?P<paper>(?P<exam>[A-Z0-9]{4})-[0-9]{3,5})(?:\.sheet)?\.(?:txt|pdf|html)")
_MISLAID = re.compile(r"(?:keys|results|marking(?!/pictures/)|exports?)/.*\.(?:txt|text|md|ya?ml|docx?)")
_EXAM_ID = re.compile(rb'"format":\s*\d+,\s*"id":\s*"(\w+)"')
_MOST_NAMED = 10


class ExamFolders:
    def __init__(self, register: Register, draft_of: Callable[[Arrival], Draft | None]) -> None:
        self._register, self._draft_of = register, draft_of
        self._is_anothers: dict[str, bool] = {}
        """By each exam's folder that has been met."""
        self._passed_over: defaultdict[str, list[str]] = defaultdict(list)
        """By each folder of another exam's, the files in it that may be somebody's work."""

    def without_outputs(self, arrivals: Sequence[Arrival]) -> list[Arrival]:
        """Whether they are this exam's, a copy's or another's."""
        for file in (file for file in arrivals if _name(file) == "exam.json"):
            self._is_anothers[file.folder] = _id_in(file) not in ("", self._register.exam.id)
        return [file for file in arrivals if not self._is_output(file)]

    def without_other_exams(self, arrivals: Sequence[Arrival]) -> list[Arrival]:
        """Answers to this exam stay, wherever they were saved, and so does what was saved with them."""
        placed = {file: self._place(file) for file in arrivals}
        inside = {file: place for file, place in placed.items() if place and self._is_anothers[place[0]]}
        ours = {file for file in inside if self._names_this_exam(file)}
        homes, trees = {file.folder for file in ours}, {_tree(*inside[file]) for file in ours} - {""}
        self._passed_over |= {root: [] for root, is_anothers in self._is_anothers.items() if is_anothers}
        kept = []
        for file in arrivals:
            is_with_ours = file in ours or (file.suffix in PICTURE_SUFFIXES and file.folder in homes)
            if file not in inside or is_with_ours or _tree(*inside[file]) in trees:
                kept.append(file)
            elif not self._is_issued(file):
                self._passed_over[inside[file][0]].append(inside[file][1])
        return self._without_handouts(kept)

    def notes(self) -> Iterator[Message]:
        for folder, names in self._passed_over.items():
            listed = ", ".join(names[:_MOST_NAMED]) + ", …" * (len(names) > _MOST_NAMED)
            work = Phrase(
                f", with {len(names)} that may be students' work ({listed}); "
                "to grade one in this exam, name the file itself",
                f"，其中 {len(names)} 个可能是学生的作答（{listed}）；如要计入本场考试，请直接指定该文件",
            )
            work = work if names else Phrase()
            yield Message(
                f"skipped another exam's files{work.en}", f"已跳过另一场考试的文件{work.zh}", at=folder or "."
            )

    def _place(self, file: Arrival) -> tuple[str, str] | None:
        """The nearest exam's folder that it was found in, and its path from there."""
        steps = file.name.split("/") if self._is_anothers and not file.is_named else []
        cuts = (("/".join(steps[:cut]), "/".join(steps[cut:])) for cut in reversed(range(len(steps))))
        return next((cut for cut in cuts if cut[0] in self._is_anothers), None)

    def _is_output(self, file: Arrival) -> bool:
        if not ((place := self._place(file)) and _OUTPUT.fullmatch(place[1])):
            return False
        return not _MISLAID.fullmatch(place[1]) or bool(_PAPERS_FILE.fullmatch(_name(file)))

    def _names_this_exam(self, file: Arrival) -> bool:
        paper = draft.paper if (draft := self._draft_of(file)) else ""
        return squeezed(paper).startswith(squeezed(self._register.exam.id))

    def _is_issued(self, file: Arrival) -> bool:
        """Whether it is a blank or a key, under the name that quizgen gave it."""
        draft = self._draft_of(file) if file.suffix == ".txt" else None
        is_unused = draft and (draft.is_unfilled or draft.is_marked_as_key)
        return bool(draft and is_unused and _name(file) == f"{draft.paper}.txt")

    def _without_handouts(self, arrivals: Sequence[Arrival]) -> list[Arrival]:
        """Another exam's may have been copied out of its folder. One by itself is a student's mistake."""
        papers = {
            file: (file.folder, match["paper"])
            for file in arrivals
            if (match := _PAPERS_FILE.fullmatch(_name(file)))
            and not (file.is_named or match["exam"] == self._register.exam.id)
        }
        issued = {paper for file, paper in papers.items() if self._is_issued(file)}
        counts = Counter(folder for folder, _ in issued)
        gone = {file for file, paper in papers.items() if paper in issued and counts[file.folder] > 1}
        self._passed_over |= {file.folder: [] for file in arrivals if file in gone}
        return [file for file in arrivals if file not in gone]


def _name(file: Arrival) -> str:
    return file.name.rpartition("/")[2]


def _tree(root: str, path: str) -> str:
    """The folder or zip that someone has put into an exam's folder, and that this path lies in."""
    first, slash, _ = path.partition("/")
    return f"{root}/{first}" if slash and first != "handout" else ""


def _id_in(exam_file: Arrival) -> str:
    with suppress(QuizgenError):
        if found := _EXAM_ID.search(exam_file.start(200)):
            return found[1].decode()
    return ""

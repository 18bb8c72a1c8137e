"""Tells whose a file is from its name and its folder, for one that doesn't say so itself."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from quizgen.exam.model import Exam
from quizgen.files.intake.pictures import MISSING, as_sent
from quizgen.files.naming import fold
from quizgen.grading.submission import Submission

_SHORTEST_SURE_ID = 5
"""A shorter number may be a page's, a question's or a camera's count."""
_MOST_LEVELS = 3


class Sender(NamedTuple):
    student: str
    answer_file: str = ""
    """The source of the answers that the file came with."""


class Senders:
    def __init__(self, exam: Exam, new: Mapping[str, set[str]], held: Iterable[Submission]) -> None:
        """`new` gives the students in each answer file that has just come. `held` includes their work."""
        self._spellings: defaultdict[str, set[str]] = defaultdict(set)
        self._awaited: list[tuple[str, Sender]] = []
        self._new: defaultdict[str, set[Sender]] = defaultdict(set)
        """By each folder above an answer file, and by the file's name without its suffix."""
        self._earlier: defaultdict[str, set[Sender]] = defaultdict(set)
        for paper in exam.papers:
            if paper.student:
                self._enrol(paper.student.id, paper.student.name, paper.id)
        # Work under a mistyped ID bears another student's name.
        named = {student.id for student in exam.roster.values() if student.name}
        for one in held:
            sender = Sender(one.student, one.source)
            self._enrol(one.student, "" if one.student in named else one.name)
            self._earlier[as_sent(one.source)[0]].add(sender)
            self._earlier[_stem(one.source)].add(sender)
            self._awaited += [(_plain(a.typed), sender) for a in one.answers.values() if a.doubt == MISSING]
        for file, students in new.items():
            for place in (_stem(file), *_folders(file)):
                self._new[place] |= {Sender(student, file) for student in students or [""]}

    def _enrol(self, student: str, *others: str) -> None:
        for spelling in filter(None, (student, *others)):
            self._spellings[_plain(spelling)].add(student)

    def of(self, file: str) -> Sender | None:
        """None unless the signs point at one student."""
        near, name = self._near(file), file.rpartition("/")[2]
        if student := self.named_in(name):
            return sender_for(student, near)
        awaiting = {sender for typed, sender in self._awaited if _holds(typed, _plain(as_sent(file)[1]))}
        return near or _only(awaiting) or self._by_short_id(name)

    def named_in(self, name: str) -> str:
        """The student whose ID or paper it holds or, failing that, whose name."""
        text = _plain(name)
        found = [s for s in self._spellings if s in text and not _is_short_number(s) and _holds(text, s)]
        whole = [s for s in found if not any(s != other and s in other for other in found)]
        students = {student for s in whole if re.search(r"\d", s) for student in self._spellings[s]}
        students = students or {student for s in whole for student in self._spellings[s]}
        return students.pop() if len(students) == 1 else ""

    def named_by(self, file: str) -> list[str]:
        """Whom its name and its folders name, innermost first. A folder of classmates' work names nobody."""
        found = [self._named(file.rpartition("/")[2])]
        for folder in islice(_folders(file), _MOST_LEVELS + 1):
            student = self._named(folder.rpartition("/")[2])
            if any(other.student not in ("", student) for other in self._new.get(folder, ())):
                break
            found.append(student)
        return list(dict.fromkeys(filter(None, found)))

    def plainly_names(self, file: str, student: str) -> bool:
        """`1.txt` may be anybody's, and `李伟东.txt` is not 李伟's."""
        text = _plain(file)
        own = (
            s for s, students in self._spellings.items() if student in students and not _is_short_number(s)
        )
        return any(_holds(text, s) if re.search(r"\d", s) else _stands_apart(text, s) for s in own)

    def _named(self, name: str) -> str:
        return self.named_in(name) or (self._by_short_id(name) or Sender("")).student

    def _by_short_id(self, name: str) -> Sender | None:
        first = re.split("[^a-z0-9]", _plain(name))[0]
        return Sender(first) if first in self._spellings.get(first, ()) else None

    def _near(self, file: str) -> Sender | None:
        if twin := _only(self._new.get(_stem(file)) or self._earlier.get(_stem(file), ())):
            return twin
        for level, folder in enumerate(_folders(file)):
            earlier = self._earlier.get(folder, ()) if folder and level == 0 else ()
            if sender := _only(self._new.get(folder) or earlier):
                return sender
            if student := self._named(folder.rpartition("/")[2]):
                return Sender(student)
            if folder in self._new or level == _MOST_LEVELS:
                break
        return None


def sender_for(student: str, guess: Sender | None) -> Sender:
    return guess if guess and guess.student == student else Sender(student)


def _only(senders: Iterable[Sender]) -> Sender | None:
    found = sorted(senders)
    return found[0] if len({sender.student for sender in found}) == 1 and found[0].student else None


def _folders(file: str) -> Iterator[str]:
    """Nearest first."""
    folder = as_sent(file)[0]
    yield folder
    while folder:
        folder = folder.rpartition("/")[0]
        yield folder


def _stem(file: str) -> str:
    return re.sub(r"\.[^./]*$", "", file) + "."


def _is_short_number(spelling: str) -> bool:
    return len(spelling) < 2 or (spelling.isdigit() and len(spelling) < _SHORTEST_SURE_ID)


def _holds(text: str, word: str) -> bool:
    """`2021001` is in `王芳2021001.jpg`, and not in `20210012.jpg`."""
    before, after = (
        "0-9" if end.isdigit() else "a-z" if end.isascii() else "/" for end in (word[0], word[-1])
    )
    return bool(re.search(f"(?<![{before}]){re.escape(word)}(?![{after}])", text))


def _stands_apart(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![^\W\d_]){re.escape(name)}(?![^\W\d_])", text))


def _plain(text: str) -> str:
    return fold(text).casefold()

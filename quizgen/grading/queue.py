"""The answers that wait for a person, question by question, with identical ones together."""

from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter

from quizgen.grading.decisions import IdenticalAnswers
from quizgen.grading.marks import ClassMarks, Waiting

_ORDER = attrgetter("order")


@dataclass(frozen=True)
class Queue:
    """A change groups and places only the answers that come and go. The rest are copied as they are."""

    groups: Sequence[Waiting] = ()
    left: Counter[tuple[int, str]] = field(default_factory=Counter)
    """How many students' answers wait, by slot and part."""
    _found: Mapping[IdenticalAnswers, tuple[Waiting, Mapping[str, Waiting]]] = field(default_factory=dict)
    """Each group, with its members by student."""

    def get(self, subject: IdenticalAnswers) -> Waiting | None:
        return self._found[subject][0] if subject in self._found else None

    def after(self, waiting: Waiting) -> Iterator[Waiting]:
        """Once round the queue, from where this group is or was."""
        start, count = bisect_right(self.groups, waiting.order, key=_ORDER), len(self.groups)
        return (self.groups[(start + step) % count] for step in range(count))

    def before(self, waiting: Waiting) -> Iterator[Waiting]:
        """As `after`, going backwards."""
        start = bisect_left(self.groups, waiting.order, key=_ORDER)
        return (self.groups[start - step] for step in range(1, len(self.groups) + 1))

    def changed(self, gone: Sequence[Waiting], come: Sequence[Waiting]) -> "Queue":
        """Each of these is one student's answer."""
        groups, left, found = list(self.groups), self.left.copy(), dict(self._found)
        members: dict[IdenticalAnswers, dict[str, Waiting]] = {one.answers: {} for one in (*gone, *come)}
        for subject in filter(found.__contains__, members):
            group, own = found.pop(subject)
            del groups[bisect_left(groups, group.order, key=_ORDER)]
            members[subject].update(own)
        for one in gone:
            del members[one.answers][one.students[0]]
            left[one.place] -= 1
        for one in come:
            members[one.answers][one.students[0]] = one
            left[one.place] += 1
        for subject, own in members.items():
            if own:
                found[subject] = _together(own), own
                insort(groups, found[subject][0], key=_ORDER)
        return Queue(groups, left, found)


def waiting_answers(marks: ClassMarks) -> Sequence[Waiting]:
    return Queue().changed((), [waiting for one in marks.students for waiting in one.queue]).groups


def _together(members: Mapping[str, Waiting]) -> Waiting:
    first = members[min(members)]
    return replace(first, students=tuple(sorted(members))) if len(members) > 1 else first

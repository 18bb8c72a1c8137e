"""Finds the bad cells of a sheet that no longer matter, since their answers were settled in another way."""

from collections.abc import Iterable, Sequence

from quizgen.grading.decisions import Answers, Entry, IdenticalAnswers, subjects_of
from quizgen.grading.marks import ClassMarks


def overtaken(
    subjects: Iterable[Answers], source: str, since: Sequence[Entry], marks: ClassMarks
) -> set[Answers]:
    """`source` names the sheet, and `since` is what was decided after it was written.

    Where the sheet itself had the last word, the bad cell is an attempt to change that, and still matters.
    """
    twins: dict[Answers, list[Answers]] = {}
    waiting: set[Answers] = set()
    for one in marks.students:
        for mark in one.marks:
            own, shared = one.subjects(mark)
            twins[own] = [shared]
            twins.setdefault(shared, []).append(own)
            waiting.update((own, shared) if mark.pending else ())
    last_word = {
        subject: entry.source
        for entry in since
        if not entry.undone
        for decided in subjects_of(entry)
        for subject in (decided, *twins.get(decided, ()))
    }

    def is_overtaken(subject: Answers) -> bool:
        if subject in last_word:
            return last_word[subject] != source
        # A pending sheet lists only what waited. An entry sheet also has cells for what never did.
        return isinstance(subject, IdenticalAnswers)

    return {subject for subject in subjects if subject not in waiting and is_overtaken(subject)}

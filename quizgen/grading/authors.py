"""Marks for identical answers read alike in a list, until their students are named."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from quizgen.exam.model import Exam
from quizgen.grading.decisions import Answers, Entry, IdenticalAnswers, subjects_of
from quizgen.grading.fingerprints import fingerprints, set_apart
from quizgen.grading.scripts import Script
from quizgen.language import Phrase

_MOST_NAMED = 3


def authors_of(entries: Sequence[Entry], exam: Exam, scripts: Iterable[Script]) -> dict[int, Phrase]:
    """By the entry's number. It marks nothing, so it works whatever was decided."""
    slots = {one.slot for entry in entries for one in subjects_of(entry) if isinstance(one, IdenticalAnswers)}
    wrote = defaultdict[Answers, list[str]](list)
    for script in scripts:
        for question in exam.papers_by_id[script.paper].only(slots).questions:
            for part, fingerprint in fingerprints(script.student.id, script.answers, question).items():
                shared = IdenticalAnswers(fingerprint, question.slot, part)
                for subject in (shared, set_apart(shared, script.student.id)):
                    wrote[subject].append(script.student.id)
    return {
        entry.number: listed(sorted({student for one in subjects_of(entry) for student in wrote[one]}))
        for entry in entries
    }


def listed(students: Sequence[str]) -> Phrase:
    named, more = students[:_MOST_NAMED], len(students) - _MOST_NAMED
    if more > 0:
        return Phrase(f"{', '.join(named)} and {more} more", f"{'、'.join(named)} 等 {len(students)} 人")
    return Phrase(", ".join(named), "、".join(named))

"""Without a roster to say how an ID is spelt, finds that `0123` and `123` are one student."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

from quizgen.files.naming import loose_id, squeezed
from quizgen.grading.submission import Submission


def usual_ids(
    new: Sequence[Submission],
    held: Iterable[Submission],
    earlier: Sequence[Sequence[Submission]],
    notes: list[str],
) -> list[str]:
    """The ID of each new submission: the spelling that the records hold, or else the fullest.

    `earlier` has, for each, what was recorded from the very same file. Under another spelling that would
    be recorded again, and so escape a decision to void or reassign it.
    """
    # By what the spellings have in common, then by spelling.
    names: defaultdict[str, dict[str, set[str]]] = defaultdict(dict)

    def enrol(submission: Submission) -> None:
        spellings = names[loose_id(submission.student)]
        spellings.setdefault(submission.student, set()).update({squeezed(submission.name)} - {""})

    def settle(submission: Submission) -> str:
        student, spellings = submission.student, names[loose_id(submission.student)]
        if student not in spellings and spellings:
            name = squeezed(submission.name)
            fitting = [other for other, known in spellings.items() if not (name and known) or name in known]
            if len(fitting) == 1:
                notes.append(f"{submission.source}: the ID {student} is taken as {fitting[0]}")
                return fitting[0]
            notes.append(
                f"{submission.source}: the ID {student} is much like {' and '.join(islice(spellings, 3))}, "
                "and is taken as another student's"
            )
        enrol(submission)
        return student

    for submission in held:
        enrol(submission)
    settled = {
        index: recorded.student
        for index, submission in enumerate(new)
        for recorded in earlier[index]
        if not recorded.enclosure and loose_id(recorded.student) == loose_id(submission.student)
    }
    fullest_first = sorted(range(len(new)), key=lambda index: -len(new[index].student))
    settled |= {index: settle(new[index]) for index in fullest_first if index not in settled}
    return [settled[index] for index in range(len(new))]

"""A file keeps the reading that was recorded from it, whichever version of quizgen made that."""

from collections.abc import Sequence
from dataclasses import replace

from quizgen.grading.submission import Submission


def as_recorded(new: Submission, same_file: Sequence[Submission]) -> Submission:
    """Read otherwise it would be new work, and so escape its marks and a decision to void or reassign it."""
    own = [old for old in same_file if (old.student, old.paper) == (new.student, new.paper)]
    answers = next((old.answers for old in own if _pictures(old) == _pictures(new)), new.answers)
    return replace(new, name=own[0].name, answers=answers) if own else new


def _pictures(submission: Submission) -> set[str]:
    """They are no part of the file, and one may come late."""
    return {answer.picture for answer in submission.answers.values() if answer.picture}

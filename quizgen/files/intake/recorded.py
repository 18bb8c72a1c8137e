"""A file keeps the reading that was recorded from it, whichever version of quizgen made that."""

import re
from collections.abc import Sequence
from dataclasses import replace

from quizgen.grading.submission import Submission

_NESTED = re.compile(r"\.(?:ya?ml|json)(?P<share>:\d+)?$", re.IGNORECASE)


def as_recorded(new: Submission, same_file: Sequence[Submission]) -> Submission:
    """Read otherwise it would be new work, and so escape its marks and a decision to void or reassign it."""
    own = [old for old in same_file if (old.student, old.paper) == (new.student, new.paper)]
    kept = next((old for old in own if _besides_content(old) == _besides_content(new)), None)
    return replace(new, name=(kept or own[0]).name, answers=(kept or new).answers) if own else new


def _besides_content(one: Submission) -> tuple[object, ...]:
    """Its format, the roster and its pictures may change. A share of a class's YAML omits the nesting."""
    nested, pictures = _NESTED.search(one.source), [a.picture for a in one.answers.values() if a.picture]
    return (one.answers,) if nested and nested["share"] else (not nested, not one.doubt, pictures)

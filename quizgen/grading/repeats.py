"""Finds the entry that already says what a new one would, so that one `undo` takes a decision back."""

from collections.abc import Sequence

from quizgen.exam.model import Exam
from quizgen.grading import decisions as d
from quizgen.grading.pointing import parts_in


def repeated(exam: Exam, entries: Sequence[d.Entry], decisions: Sequence[d.Decision]) -> d.Entry | None:
    """The latest of the standing entries that together leave these decisions nothing to change."""
    standing = [(entry, old) for entry in entries if not entry.undone for old in entry.decisions]
    found = []
    for new in decisions:
        rivals = [(entry, old) for entry, old in standing if _overlap(exam, old, new)]
        if not rivals or not _says_all(exam, rivals[-1][1], new):
            return None
        if rivals[-1][0].source and isinstance(new, d.AboutAnswers):
            return None  # Siding with one marker settles a clash with another.
        if isinstance(old := rivals[-1][1], d.SetMark) and _is_against_other_keys(old, new, standing):
            return None
        found.append(rivals[-1][0])
    return max(found, key=lambda entry: entry.number, default=None)


def _is_against_other_keys(
    old: d.SetMark, new: d.Decision, standing: Sequence[tuple[d.Entry, d.Decision]]
) -> bool:
    """Set again, a mark that may have lapsed counts again."""
    if old.against and isinstance(new, d.SetMark) and new.against:
        return old.against != new.against
    return any(isinstance(one, d.AboutKeys) for _, one in standing)


def _overlap(exam: Exam, old: d.Decision, new: d.Decision) -> bool:
    """Whether the later of the two would have the last word on something."""
    match old, new:
        case (d.Drop() | d.Award(), d.Drop() | d.Award()):
            return any(old.target.covers(*asked) for asked in parts_in(exam.papers, new.target))
        case (d.SetMark(), d.SetMark()):
            return old.answers == new.answers
        case (d.ReadAs(), d.ReadAs()):
            return (old.answers.slot, old.answers.part) == (new.answers.slot, new.answers.part) and (
                old.answers == new.answers or type(old.answers) is not type(new.answers)
            )
        case (d.Reassign(), d.SetMark(d.OneAnswer(student)) | d.ReadAs(d.OneAnswer(student))):
            return old.student == student  # The work brings its marks with it.
        case (d.CorrectTemplate(), d.CorrectTemplate()):
            return old.template.id == new.template.id
        case (d.Reassign(), d.Reassign()):
            return old.submission == new.submission
        case (d.Choose(), d.Choose()):
            return not {old.submission, *old.over}.isdisjoint({new.submission, *new.over})
    return old == new


def _says_all(exam: Exam, old: d.Decision, new: d.Decision) -> bool:
    if isinstance(old, d.Drop | d.Award) and isinstance(new, type(old)):
        return all(old.target.covers(*asked) for asked in parts_in(exam.papers, new.target))
    return old == new

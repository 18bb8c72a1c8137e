"""A file that is graded again raises its doubts again. Only those that still stand are passed on."""

from collections.abc import Iterator, Sequence

from quizgen.files.intake.doubts import AnswersInDoubt, PagesMissing
from quizgen.files.intake.draft import as_sentence, with_outcome
from quizgen.files.records import History
from quizgen.files.submissions import Intake
from quizgen.grading.marks import ClassMarks
from quizgen.grading.scripts import counted


def unsettled(intake: Intake, recorded: Sequence[int], history: History, marks: ClassMarks) -> list[str]:
    """The intake's problems, after the teacher's decisions. `recorded` are the new submissions."""
    now = dict(_reworded(intake, set(recorded), history, marks))
    standing = (problem for problem in intake.set_aside if not _is_made_up_for(problem, marks))
    return [said for problem in standing if (said := now.get(problem, problem))]


def _is_made_up_for(problem: str, marks: ClassMarks) -> bool:
    return isinstance(problem, PagesMissing) and not any(
        mark.part.label in problem.labels
        for one in marks.students
        if one.student.id == problem.student
        for mark in one.waiting
    )


def _reworded(
    intake: Intake, recorded: set[int], history: History, marks: ClassMarks
) -> Iterator[tuple[str, str]]:
    """Each doubt about work that was held already, and what is left to say of it."""
    if not (doubted := [one for one in intake.received if one.problems]):
        return
    numbers = {held.identity: number for number, held in history.submissions.items()}
    counting = counted(history.submissions, history.decisions)
    students = {number: one for one in marks.students for number in one.submissions}
    for received in doubted:
        number = numbers.get(received.submission.identity)
        if number is None or number in recorded:
            continue
        if number not in students:  # It is void, or another was chosen.
            yield from ((problem, "") for problem in received.problems)
            continue
        held, waiting = counting[number], {mark.part.label for mark in students[number].waiting}
        waiting &= {label for label, answer in held.answers.items() if answer.doubt}
        for doubt in received.problems:
            if isinstance(doubt, AnswersInDoubt):
                is_owned = as_sentence(doubt.cause) == received.submission.doubt and not held.doubt
                left = [] if is_owned else [label for label in doubt.labels if label in waiting]
                yield doubt, with_outcome(doubt.cause, left, doubt.place) if left else ""

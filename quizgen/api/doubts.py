"""A file that is graded again raises its doubts again. Only those that still stand are passed on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from quizgen.files.intake.doubts import AnswersInDoubt, Kept, PagesMissing
from quizgen.files.intake.draft import as_sentence, with_outcome
from quizgen.files.records import History
from quizgen.files.submissions import Intake
from quizgen.grading.decisions import SatOnPaper
from quizgen.grading.marks import ClassMarks
from quizgen.grading.scripts import counted, in_force
from quizgen.language import Message


def unsettled(intake: Intake, recorded: Sequence[int], history: History, marks: ClassMarks) -> Intake:
    """With its problems and notes as the decisions leave them. `recorded` are the new submissions."""
    now = dict(_reworded(intake, set(recorded), history, marks))
    now |= _no_longer_kept(intake, set(recorded), history, marks)
    problems = (problem for problem in intake.set_aside if not _is_made_up_for(problem, marks))
    set_aside, notes = (
        [said for one in some if (said := now.get(one, one))] for some in (problems, intake.notes)
    )
    return replace(intake, set_aside=set_aside, notes=notes)


def how_to_void(recorded: Sequence[int], history: History) -> list[str]:
    """The note, if files have come for students whose work was held already."""
    new, held = set(recorded), history.submissions
    earlier = {one.student for number, one in held.items() if number not in new}
    earlier |= {one.student for one in history.decisions if isinstance(one, SatOnPaper)}
    files = (n for n in recorded if held[n].enclosure and not held[n].is_document_of_answers)
    late = " ".join(str(number) for number in files if held[number].student in earlier - {""})
    note = Message(
        "a late file reopens the answers that it may add to; if it holds none, "
        f"`quizgen adjust DIR void {late}` puts the marks back",
        "补交的附件可能涉及的题目会重新待评；如果其中没有作答内容，"
        f"运行 `quizgen adjust DIR void {late}` 即可恢复原来的成绩",
    )
    return [note] if late else []


def _no_longer_kept(
    intake: Intake, recorded: set[int], history: History, marks: ClassMarks
) -> Iterator[tuple[str, str]]:
    """Nothing is said of a file that has been mended, voided or given to its student since it was kept."""
    if not (kept := [one for one in (*intake.set_aside, *intake.notes) if isinstance(one, Kept)]):
        return
    standing = in_force(marks.exam, history.submissions, history.decisions)
    as_kept = {one.identity for one in standing.values() if one.enclosure}
    as_kept |= {history.submissions[number].identity for number in recorded}
    yield from ((one, "") for one in kept if one.identity not in as_kept)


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

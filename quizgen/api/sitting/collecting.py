"""Copies what was handed in to the exam's records. Cut short at any point, it can simply run again."""

from collections.abc import Sequence

from quizgen.api.sitting.hall import Hall
from quizgen.exam.model import Paper
from quizgen.files.records import History, Records
from quizgen.files.sitting import HandIn
from quizgen.files.submissions import Received
from quizgen.grading.decisions import Choose, Decision, Entry, OneAnswer, Reassign, subjects_of
from quizgen.grading.submission import BLANK, Submission

_BATCH = 50
"""Hand-ins at a time, so that a class's photos are never all in memory."""


def collect(hall: Hall) -> list[int]:
    from filelock import FileLock

    with FileLock(hall.folder.root / ".collecting"):
        with hall.store.transaction() as ledger:
            waiting, earlier = ledger.uncollected(), ledger.submissions()
        if not waiting:
            return []
        records, hand_ins, new = Records(hall.folder.records), list(waiting.values()), []
        for at in range(0, len(hand_ins), _BATCH):
            new += records.add_submissions([_received(hall, one) for one in hand_ins[at : at + _BATCH]])
        # The records keep the same work only once, so a hand-in may be an older submission.
        history = records.history()
        numbers = {_content(submission): number for number, submission in history.submissions.items()}
        collected = {key: numbers[_content(_submission(hand_in))] for key, hand_in in waiting.items()}
        for key, hand_in in waiting.items():
            before = earlier.setdefault(hand_in.paper, [])
            if before and before[-1] != collected[key]:
                _supersede(records, hall.papers[hand_in.paper], collected[key], before)
            before.append(collected[key])
        with hall.store.transaction() as ledger:
            for key, number in collected.items():
                ledger.put_collected(key, number)
    return new


def _submission(hand_in: HandIn) -> Submission:
    source = f"the browser, receipt {hand_in.receipt.code}"
    return Submission(hand_in.paper, hand_in.student.id, hand_in.student.name, hand_in.answers, source)


def _content(submission: Submission) -> tuple[object, ...]:
    given = (
        (label, a.typed, not a.doubt, a.picture) for label, a in submission.answers.items() if a != BLANK
    )
    return submission.paper, submission.student, submission.name, frozenset(given)


def _received(hall: Hall, hand_in: HandIn) -> Received:
    submission, receipt = _submission(hand_in), hand_in.receipt
    with hall.store.transaction() as ledger:
        names = filter(None, (answer.picture for answer in hand_in.answers.values()))
        pictures = {name: ledger.picture(hand_in.paper, name) for name in names}
    lines = [
        f"# Receipt {receipt.code}, {receipt.time.isoformat(timespec='seconds')}",
        f"paper: {submission.paper}",
        f"student: {submission.student}",
        f"name: {submission.name}",
        *(f"{label}: {answer.typed}" for label, answer in hand_in.answers.items()),
    ]
    return Received(submission, f"{hand_in.paper}.txt", "\n".join([*lines, ""]).encode(), pictures)


def _supersede(records: Records, paper: Paper, number: int, before: Sequence[int]) -> None:
    history = records.history()
    moves = [d for d in history.decisions if isinstance(d, Reassign) and d.submission in before]
    owner = moves[-1].student if moves else history.submissions[number].student
    decisions: list[Decision] = [Choose(number, tuple(sorted(set(before) - {number})))]
    if moves:
        decisions.append(Reassign(number, owner))
    records.undo(_outdated(history, paper, owner, old=before[-1], new=number))
    records.add_entries([Entry(tuple(decisions), "submitted again after the paper was reopened")])


def _outdated(history: History, paper: Paper, student: str, *, old: int, new: int) -> list[int]:
    """The entries that marked an answer which the student has since changed."""
    was, now = history.submissions[old].answers, history.submissions[new].answers
    changed = {
        OneAnswer(student, paper.id, question.slot, part.name)
        for question in paper.questions
        for part in question.parts
        if was.get(part.label) != now.get(part.label)
    }
    subjects = {entry.number: subjects_of(entry) for entry in history.entries}
    return [number for number, marked in subjects.items() if marked and marked <= changed]

"""Copies what was handed in to the exam's records. Cut short at any point, it can simply run again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from quizgen.api.sitting.hall import Hall
from quizgen.exam.model import Paper
from quizgen.files.intake.spellings import Spellings
from quizgen.files.records import History, Records
from quizgen.files.sitting import HandIn
from quizgen.files.submissions import Received
from quizgen.grading.decisions import AboutAnswers, Choose, Decision, Entry, OneAnswer, Reassign, subjects_of
from quizgen.grading.submission import FROM_BROWSER, Submission
from quizgen.language import Language, Phrase

_BATCH = 50
"""Hand-ins at a time, so that a class's photos are never all in memory."""
_REOPENED = Phrase("submitted again after the paper was reopened", "重新开放后再次提交")


def collect(hall: Hall) -> list[int]:
    from filelock import FileLock

    records, new = Records(hall.folder.records), []
    with FileLock(hall.folder.root / ".collecting"):
        with hall.store.transaction() as ledger:
            waiting, earlier, last = ledger.hand_ins(), ledger.submissions(), ledger.last_collected()
        if last and not _holds(records, *last):  # Another copy of the records has taken their place.
            with hall.store.transaction() as ledger:
                waiting, earlier = ledger.hand_ins(collected_too=True), {}
        if not waiting:
            return []
        made, keys = _with_usual_ids(hall, records, waiting), list(waiting)
        for at in range(0, len(keys), _BATCH):
            batch = keys[at : at + _BATCH]
            new += records.add_submissions([_received(hall, waiting[key], made[key]) for key in batch])
        # The records keep the same work only once, so a hand-in may be an older submission.
        history = records.history()
        numbers = {submission.identity: number for number, submission in history.submissions.items()}
        collected = {key: numbers[submission.identity] for key, submission in made.items()}
        for key, hand_in in waiting.items():
            before = earlier.setdefault(hand_in.paper, [])
            if before and before[-1] != collected[key]:
                paper = hall.exam.papers_by_id[hand_in.paper]
                _supersede(records, paper, collected[key], before, hall.exam.language)
            before.append(collected[key])
        with hall.store.transaction() as ledger:
            for key, number in collected.items():
                ledger.put_collected(key, number)
    return new


def _holds(records: Records, number: int, hand_in: HandIn) -> bool:
    held = records.submission(number)
    return held is not None and held.identity == replace(_submission(hand_in), student=held.student).identity


def _with_usual_ids(hall: Hall, records: Records, waiting: Mapping[int, HandIn]) -> dict[int, Submission]:
    """An ID typed on an unnamed paper is spelt as the records have it, and the same way at every hand-in."""
    typed, history = [_submission(hand_in) for hand_in in waiting.values()], records.history()
    own = [held for held in history.submissions.values() if held.source.startswith(FROM_BROWSER)]
    earlier = [[held for held in own if held.paper == one.paper] for one in typed]
    ids = Spellings(hall.exam, history).of_files(typed, earlier)
    return {key: replace(one, student=id) for key, one, id in zip(waiting, typed, ids, strict=True)}


def _submission(hand_in: HandIn) -> Submission:
    source = FROM_BROWSER + hand_in.receipt.code
    return Submission(hand_in.paper, hand_in.student.id, hand_in.student.name, hand_in.answers, source)


def _received(hall: Hall, hand_in: HandIn, submission: Submission) -> Received:
    receipt = hand_in.receipt
    with hall.store.transaction() as ledger:
        names = filter(None, (answer.picture for answer in hand_in.answers.values()))
        pictures = {name: ledger.picture(hand_in.paper, name) for name in names}
    lines = [
        f"# Receipt {receipt.code}, {receipt.time.isoformat(timespec='seconds')}",
        f"paper: {submission.paper}",
        f"student: {hand_in.student.id}",
        f"name: {submission.name}",
        *(f"{label}: {answer.typed}" for label, answer in hand_in.answers.items()),
    ]
    return Received(submission, f"{hand_in.paper}.txt", "\n".join([*lines, ""]).encode(), pictures)


def _supersede(
    records: Records, paper: Paper, number: int, before: Sequence[int], language: Language
) -> None:
    history, comment = records.history(), _REOPENED[language]
    made = [entry.decisions[0] for entry in history.entries if entry.comment == comment]
    # An earlier run may have done this, and the teacher decided otherwise since. Work may also come back.
    times = sum(isinstance(one, Choose) and one.submission == number for one in made)
    if times > sum(old != new == number for old, new in pairwise(before)):
        return
    moves = [d for d in history.decisions if isinstance(d, Reassign) and d.submission in before]
    owner = moves[-1].student if moves else history.submissions[number].student
    decisions: list[Decision] = [Choose(number, tuple(sorted(set(before) - {number})))]
    if moves:
        decisions.append(Reassign(number, owner))
    _undo_marks(records, history, _changed(history, paper, owner, old=before[-1], new=number))
    records.add_entries([Entry(tuple(decisions), comment)])


def _changed(history: History, paper: Paper, student: str, *, old: int, new: int) -> set[OneAnswer]:
    was, now = history.submissions[old].answers, history.submissions[new].answers
    return {
        OneAnswer(student, paper.id, question.slot, part.name)
        for question in paper.questions
        for part in question.parts
        if was.get(part.label) != now.get(part.label)
    }


def _undo_marks(records: Records, history: History, changed: set[OneAnswer]) -> None:
    """A sheet's row is undone whole, so its other cells are entered again, unless they were overruled."""
    latest = {(type(one), one.answers): one for one in history.decisions if isinstance(one, AboutAnswers)}
    staying = {id(one) for one in latest.values() if one.answers not in changed}
    outdated = [entry for entry in history.entries if subjects_of(entry) & changed]
    for entry in outdated:
        if rest := tuple(one for one in entry.decisions if id(one) in staying):
            records.add_entries([Entry(rest, entry.comment, entry.source)])
    records.undo(entry.number for entry in outdated)

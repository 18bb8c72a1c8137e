"""Records what a marker makes of one answer, without writing the results again."""

from collections.abc import Collection
from dataclasses import dataclass

from quizgen import answers
from quizgen.answers import Verdict
from quizgen.api.refusal import Refusal
from quizgen.api.teaching.classroom import Classroom
from quizgen.api.teaching.snapshot import Snapshot
from quizgen.errors import QuizgenError
from quizgen.files.intake.pictures import names_picture
from quizgen.files.marking.sheet import points_in
from quizgen.grading import decisions as d
from quizgen.grading.checking import check_reading, has_unread_cell
from quizgen.grading.lapsing import seal_of
from quizgen.grading.marks import Mark, StudentMarks
from quizgen.language import Phrase


@dataclass(frozen=True)
class Ruling:
    """What a marker filled in, as text."""

    points: str = ""
    reading: str = ""
    comment: str = ""
    marker: str = ""
    against: str = ""
    """As in `SetMark`, from the page that the marker saw."""
    ticked: Collection[str] = ()


class Overtaken(QuizgenError):
    """The answer was settled while the marker was looking at it: by `entry`, or else by some wider change."""

    def __init__(self, entry: d.Entry | None) -> None:
        super().__init__("this answer has just been settled by someone else")
        self.entry = entry


def first_reading(mark: Mark) -> str:
    """The text that a marker confirms or retypes."""
    return "" if names_picture(mark.typed) else _tidy(mark.typed)


def is_scanned(mark: Mark) -> bool:
    """Whether its text was read from its picture. No drawing is, so text beside one is the student's own."""
    return bool(mark.picture) and not (mark.part.is_free_form or names_picture(mark.typed))


def can_confirm(mark: Mark) -> bool:
    """Whether all that it waits for is a person's word that its text is what the student wrote."""
    if mark.enclosures or (mark.picture and not is_scanned(mark)):
        return False  # The answer may be in those, and confirming would set them aside.
    in_question = bool(mark.pending and (mark.doubt or mark.picture) and first_reading(mark))
    is_illegible = mark.judgement.verdict is Verdict.UNREADABLE or has_unread_cell(mark.part, mark.typed)
    return in_question and not is_illegible and answers.is_automatic(mark.part.form.kind)


def settle_group(room: Classroom, subject: d.IdenticalAnswers, ruling: Ruling, seen: int) -> d.Entry:
    """For all the identical answers. `seen` is the `History.latest` that the marker was looking at."""
    now = room.now()
    waiting = now.queue.get(subject)
    if waiting is None:
        pairs = (one.subjects(mark) for one in now.marks.students for mark in one.marks)
        raise Overtaken(_since(now, seen, [way for pair in pairs if subject in pair for way in pair]))
    return _record(room, subject, waiting.mark, ruling, seen)


def settle_one(room: Classroom, one: StudentMarks, mark: Mark, ruling: Ruling, seen: int) -> d.Entry:
    """For this student alone, whether or not the answer was waiting."""
    own, shared = one.subjects(mark)
    if entry := _since(room.now(), seen, (own, shared)):
        raise Overtaken(entry)
    return _record(room, own, mark, ruling, seen)


def has_only_files(one: StudentMarks) -> bool:
    """Whether parts wait, and only for files. Work on paper that is not entered yet has a doubt."""
    is_for_files = all(mark.enclosures and not mark.doubt for mark in one.waiting)
    return bool(one.waiting) and is_for_files and not one.submissions


def give_zero(room: Classroom, one: StudentMarks, marker: str, seen: int) -> d.Entry:
    """For all that waits, in one entry."""
    zeros = (zero for mark in one.waiting for zero in _decisions(one.subjects(mark)[0], mark, Ruling("0")))
    entry = room.records.add_entries([d.Entry(tuple(zeros), source=d.IN_BROWSER + marker)], seen=seen)[0]
    room.catch_up()
    return entry


def unsettle(room: Classroom, number: int) -> None:
    room.records.undo([number])
    room.reread()


def _record(room: Classroom, subject: d.Answers, mark: Mark, ruling: Ruling, seen: int) -> d.Entry:
    entry = d.Entry(_decisions(subject, mark, ruling), source=d.IN_BROWSER + ruling.marker)
    try:
        return room.records.add_entries([entry], seen=seen)[0]
    except QuizgenError:
        room.reread()
        if first := _since(room.now(), seen, (subject,)):
            raise Overtaken(first) from None
        raise
    finally:
        room.catch_up()


def _since(now: Snapshot, seen: int, ours: Collection[d.Answers]) -> d.Entry | None:
    later = (entry for entry in now.history.since(seen) if not entry.undone)
    return next((entry for entry in later if not d.subjects_of(entry).isdisjoint(ours)), None)


def _decisions(subject: d.Answers, mark: Mark, ruling: Ruling) -> tuple[d.Decision, ...]:
    reading, comment = _tidy(ruling.reading), _tidy(ruling.comment)
    is_retyped = bool(reading) and reading != first_reading(mark)
    if is_retyped or (is_scanned(mark) and not ruling.points.strip()):
        check_reading(mark.part, reading)
    read = d.ReadAs(subject, reading, mark.written, mark.despite)
    if ruling.points.strip():
        points, seal = _points(ruling.points, mark.part.points), ruling.against or seal_of(mark.part)
        rubric = mark.part.rubric
        ticked = tuple(item.id for item in rubric if item.id in ruling.ticked) if rubric else None
        given = d.SetMark(subject, points, comment, mark.written, seal, ticked, mark.despite)
        return (read, given) if is_retyped else (given,)
    if comment:
        raise Refusal("A comment needs points beside it.", "填写评语时请同时给分。")
    if mark.by_teacher or not (is_retyped or (reading and can_confirm(mark))):
        raise Refusal("Give the points first. For none, give 0.", "请先给分；不得分请填 0。")
    judgement = mark.part.judge(reading)
    if judgement.verdict is Verdict.UNREADABLE:
        why = judgement.reason or Phrase()
        raise Refusal(
            f"That reading can’t be marked automatically. {why['en']} Retype it, or give the points.",
            f"该内容无法自动评分。{why['zh']}请重新输入，或直接给分。",
        )
    return (read,)


def _points(typed: str, most: float) -> float:
    try:
        return points_in(typed, most)
    except QuizgenError:
        raise Refusal(
            f"The points must be from 0 to {most:g}, with at most two decimals.",
            f"得分应在 0 到 {most:g} 之间，最多两位小数。",
        ) from None


def _tidy(text: str) -> str:
    return "\n".join(text.splitlines()).strip()

"""A cell that contradicts another marker's or the teacher's mark, and what ends that."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from quizgen.exam.model import Exam, Student
from quizgen.grading.authors import listed
from quizgen.grading.decisions import IN_BROWSER, AboutAnswers, Answers, Decision, Entry, OneAnswer, SetMark
from quizgen.grading.describe import origin_of
from quizgen.grading.marks import ClassMarks, Mark, StudentMarks, column_of
from quizgen.language import Message, Phrase

Said = tuple[AboutAnswers, Entry]


@dataclass(frozen=True)
class Cell:
    place: str
    says: AboutAnswers
    is_new: bool
    """Whether it is read for the first time, in any copy of its sheet."""
    rival: Said | None
    """What kept it from counting."""


def is_by_hand(entry: Entry) -> bool:
    """Whether it was made with the standing mark in view, as no sheet's is."""
    return not entry.source or entry.source.startswith(IN_BROWSER)


def comment_of(decision: Decision) -> str:
    return decision.comment if isinstance(decision, SetMark) else ""


def agree(one: AboutAnswers, other: AboutAnswers) -> bool:
    """On all but the comment."""
    if isinstance(one, SetMark) and isinstance(other, SetMark):
        return one.score == other.score
    return replace(one, answers=other.answers, written=other.written) == other


def adds_to(one: AboutAnswers, other: AboutAnswers) -> bool:
    return not agree(one, other) or comment_of(one) not in ("", comment_of(other))


def by_subject(entries: Sequence[Entry]) -> defaultdict[Answers, list[Said]]:
    found = defaultdict(list)
    for entry in entries:
        for one in entry.decisions:
            if isinstance(one, AboutAnswers):
                found[one.answers].append((one, entry))
    return found


@dataclass(frozen=True)
class Dispute:
    """A cell, as it bears on the class."""

    cell: Cell
    exam: Exam
    unsettled: list[Student]
    """Those who gave the answer, and have no mark by hand or in an entry sheet that settles it."""
    overruled: dict[int, list[Student]]
    """By the number of such a mark that differs from the cell, those it counts for."""

    def problem(self, other: AboutAnswers, entry: Entry) -> Message:
        says, students = self.cell.says, self.unsettled
        what, cell, rival = self._subject(students), _said(says), _said(other)
        origin, number, answers = origin_of(entry), entry.number, says.answers
        if entry.undone:
            return Message(
                f"{what.en}: this row gives {cell.en}, and decision {number} no longer stands in its way. "
                "Unless you clear the row, the next `quizgen grade` reads it again",
                f"{what.zh}：此行{cell.zh}，与之冲突的调整 {number} 已撤销。"
                "若不清空此行，下次运行 `quizgen grade` 时会重新读取",
                at=self.cell.place,
            )
        verb, value = (
            ("mark", Phrase("POINTS", "分数"))
            if isinstance(says, SetMark)
            else ("read", Phrase("ANSWER", "答案"))
        )
        command = f"{verb} {students[0].id} Q{answers.slot + 1}.{answers.part}"
        is_commented = any(map(comment_of, (says, other)))
        options = " --identical" * (len(students) > 1) + " --comment …" * is_commented
        return Message(
            f"{what.en}: this row gives {cell.en}, but decision {number} ({origin.en}) gave {rival.en}. "
            f"Clear the row to keep that, or run `quizgen adjust DIR {command} {value.en}{options}`",
            f"{what.zh}：此行{cell.zh}，但调整 {number}（{origin.zh}）已{rival.zh}。"
            f"清空此行即维持该调整；也可用 `quizgen adjust 文件夹 {command} {value.zh}{options}` 裁定",
            at=self.cell.place,
        )

    def note(self, ruling: int) -> Message:
        what, cell = self._subject(self.overruled[ruling]), _said(self.cell.says)
        return Message(
            f"{what.en}: this row gives {cell.en}. Decision {ruling} counts instead, "
            "and the student sees only its comment",
            f"{what.zh}：此行{cell.zh}，现以调整 {ruling} 为准，学生只会看到该调整的评语",
            at=self.cell.place,
        )

    def _subject(self, students: Sequence[Student]) -> Phrase:
        answers, who = self.cell.says.answers, listed([f"{one.id} {one.name}".strip() for one in students])
        part = f"{column_of(self.exam, answers.slot)}.{answers.part}"
        return Phrase(f"{who.en}, {part}", f"{who.zh} 的 {part}")


def disputes(cells: Sequence[Cell], entries: Sequence[Entry], marks: ClassMarks) -> Iterator[Dispute]:
    if not cells:
        return
    authors = defaultdict[Answers, list[tuple[StudentMarks, Mark]]](list)
    for one in marks.students:
        for mark in one.marks:
            for subject in one.subjects(mark):
                authors[subject].append((one, mark))
    standing = by_subject([entry for entry in entries if not entry.undone])
    for cell in cells:
        dispute = Dispute(cell, marks.exam, [], defaultdict(list))
        for one, mark in authors[cell.says.answers]:
            rulings = [said for way in one.subjects(mark) for said in standing[way][::-1]]
            ruling = next((said for said in rulings if _rules(*said, cell, mark)), None)
            if not ruling:
                dispute.unsettled.append(one.student)
            elif adds_to(cell.says, ruling[0]):
                dispute.overruled[ruling[1].number].append(one.student)
        yield dispute


def _rules(decision: AboutAnswers, entry: Entry, cell: Cell, mark: Mark) -> bool:
    """Whether it is the cell's rival or came after that, or else is what the student has."""
    is_narrower = isinstance(decision.answers, OneAnswer) and decision.answers != cell.says.answers
    if decision.written not in ("", mark.written) or not (is_by_hand(entry) or is_narrower):
        return False
    if cell.rival and entry.number >= cell.rival[1].number:
        return isinstance(decision, SetMark | type(cell.says))
    if isinstance(decision, SetMark):
        is_given = mark.by_teacher and (mark.score, mark.comment) == (decision.score, decision.comment)
        return is_given and isinstance(cell.says, SetMark)
    return decision.typed == mark.typed and not isinstance(cell.says, SetMark)


def _said(decision: AboutAnswers) -> Phrase:
    if not isinstance(decision, SetMark):
        return Phrase(f"the reading `{decision.typed:.200}`", f"辨认为 `{decision.typed:.200}`")
    points, comment = f"{decision.score:g}", " ".join(decision.comment.split())
    return Phrase(
        points + f" (“{comment}”)" * bool(comment), f"给 {points} 分" + f"（评语“{comment}”）" * bool(comment)
    )

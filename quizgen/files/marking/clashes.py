"""A cell that contradicts what was decided since its sheet was written, and what ends that."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quizgen.exam.model import Exam, Student
from quizgen.grading.authors import listed
from quizgen.grading.decisions import IN_BROWSER, AboutAnswers, Answers, Entry, OneAnswer, SetMark
from quizgen.grading.describe import origin_of
from quizgen.grading.marks import ClassMarks, column_of
from quizgen.language import Message, Phrase


@dataclass(frozen=True)
class Clash:
    place: str
    cell: AboutAnswers
    rival: AboutAnswers
    entry: Entry
    """The rival's."""


def is_by_hand(entry: Entry) -> bool:
    """Whether it was made with the standing mark in view, as no sheet's is."""
    return not entry.source or entry.source.startswith(IN_BROWSER)


@dataclass(frozen=True)
class Dispute:
    """A clash, as it bears on the class."""

    clash: Clash
    exam: Exam
    rulings: Sequence[tuple[Student, int]]
    """For each student who gave the answer, the number of the entry that settled the clash, or 0."""

    @property
    def unsettled(self) -> list[Student]:
        return [student for student, ruling in self.rulings if not ruling]

    @property
    def last_ruling(self) -> int:
        return max(ruling for _, ruling in self.rulings)

    @property
    def problem(self) -> Message:
        clash, students = self.clash, self.unsettled
        what, cell, rival = self._subject(students), _said(clash.cell), _said(clash.rival)
        origin, number, answers = origin_of(clash.entry), clash.entry.number, clash.cell.answers
        verb, value = (
            ("mark", Phrase("POINTS", "分数"))
            if isinstance(clash.cell, SetMark)
            else ("read", Phrase("ANSWER", "答案"))
        )
        command = f"{verb} {students[0].id} Q{answers.slot + 1}.{answers.part}"
        is_commented = any(isinstance(one, SetMark) and one.comment for one in (clash.cell, clash.rival))
        options = " --identical" * (len(students) > 1) + " --comment …" * is_commented
        return Message(
            f"{what.en}: this row gives {cell.en}, but decision {number} ({origin.en}) gave {rival.en}. "
            f"Clear the row to keep that, or run `quizgen adjust DIR {command} {value.en}{options}`",
            f"{what.zh}：此行{cell.zh}，但调整 {number}（{origin.zh}）已{rival.zh}。"
            f"清空此行即维持该调整；也可用 `quizgen adjust 文件夹 {command} {value.zh}{options}` 裁定",
            at=clash.place,
        )

    @property
    def overruled(self) -> Message:
        what, cell = self._subject([student for student, _ in self.rulings]), _said(self.clash.cell)
        return Message(
            f"{what.en}: this row gives {cell.en}. Decision {self.last_ruling} counts instead, "
            "and the student sees only its comment",
            f"{what.zh}：此行{cell.zh}，现以调整 {self.last_ruling} 为准，学生只会看到该调整的评语",
            at=self.clash.place,
        )

    def _subject(self, students: Sequence[Student]) -> Phrase:
        answers, who = self.clash.cell.answers, listed([f"{one.id} {one.name}".strip() for one in students])
        part = f"{column_of(self.exam, answers.slot)}.{answers.part}"
        return Phrase(f"{who.en}, {part}", f"{who.zh} 的 {part}")


def disputes(clashes: Sequence[Clash], since: Sequence[Entry], marks: ClassMarks) -> Iterator[Dispute]:
    """`since` is what was decided after the sheet was written."""
    if not clashes:
        return
    authors = defaultdict[Answers, dict[OneAnswer, Student]](dict)
    for one in marks.students:
        for own, shared in map(one.subjects, one.marks):
            authors[own][own] = authors[shared][own] = one.student
    by_hand = [(one, e.number) for e in since if is_by_hand(e) and not e.undone for one in e.decisions]

    def ruling(clash: Clash, own: OneAnswer) -> int:
        numbers = (
            number
            for one, number in by_hand
            if isinstance(one, SetMark | type(clash.cell)) and one.answers in (own, clash.cell.answers)
        )
        return max((number for number in numbers if number > clash.entry.number), default=0)

    for clash in clashes:
        # Work that no longer counts leaves nothing to settle.
        if rulings := [(student, ruling(clash, own)) for own, student in authors[clash.cell.answers].items()]:
            yield Dispute(clash, marks.exam, rulings)


def _said(decision: AboutAnswers) -> Phrase:
    if not isinstance(decision, SetMark):
        return Phrase(f"the reading `{decision.typed:.200}`", f"辨认为 `{decision.typed:.200}`")
    points, comment = f"{decision.score:g}", " ".join(decision.comment.split())
    return Phrase(
        points + f" (“{comment}”)" * bool(comment), f"给 {points} 分" + f"（评语“{comment}”）" * bool(comment)
    )

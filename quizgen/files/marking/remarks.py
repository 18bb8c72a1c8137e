"""What the teacher is told of a cell that doesn't give its students their marks, or that replaced one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from quizgen.files.marking.cells import (
    Cell,
    Fate,
    Recorded,
    adds_to,
    by_subject,
    comment_of,
    differ_in_keys,
    is_for_one_student,
)
from quizgen.files.records import History
from quizgen.grading.authors import listed
from quizgen.grading.decisions import AboutAnswers, Answers, SetMark, digest
from quizgen.grading.describe import origin_of
from quizgen.grading.marks import ClassMarks, Mark, StudentMarks, column_of
from quizgen.language import Message, Phrase


class _Author(NamedTuple):
    """A student who gave the answer that a cell is about."""

    marks: StudentMarks
    mark: Mark


@dataclass
class Remarks:
    """A problem is repeated until it is ended. A note is given once, and is known by a digest."""

    marks: ClassMarks
    history: History

    @cached_property
    def _standing(self) -> dict[Answers, list[Recorded]]:
        return by_subject(entry for entry in self.history.entries if not entry.undone)

    @cached_property
    def _authors(self) -> dict[Answers, list[_Author]]:
        authors = defaultdict[Answers, list[_Author]](list)
        for one in self.marks.students:
            for mark in one.marks:
                for subject in one.subjects(mark):
                    authors[subject].append(_Author(one, mark))
        return authors

    def clashes(self, cells: Iterable[Cell]) -> Iterator[Message]:
        return (self._clash(cell, authors) for cell in cells if (authors := self._unsettled(cell)))

    def notes(self, cells: Iterable[Cell], file: str) -> Iterator[tuple[str, Message]]:
        """`file` is a digest of the sheet. Nothing shows what was typed again, so each save is answered."""
        for cell in cells:
            authors = self._authors[cell.says.answers]
            if cell.fate in (Fate.UNDONE, Fate.OUTDATED) or any(_has_lapsed(cell, x.mark) for x in authors):
                if not (authors and all(_has(one.mark, cell.says) for one in authors)):
                    note = _not_counted(cell, is_absent=is_for_one_student(cell.says) and not authors)
                    yield digest(file, note), note
            elif not self._unsettled(cell):
                yield from self._overruled(cell)
                yield from self._replaced(cell)

    def _unsettled(self, cell: Cell) -> list[_Author]:
        authors = self._authors[cell.says.answers] if cell.fate is Fate.OPPOSED else []
        return [one for one in authors if not self._ruling(cell, one)]

    def _decided(self, author: _Author) -> list[Recorded]:
        """What stands about this student's work, the strongest first."""
        found = (one for way in author.marks.subjects(author.mark) for one in self._standing[way][::-1])
        return [one for one in found if one.says.written in ("", author.mark.written)]

    def _ruling(self, cell: Cell, author: _Author) -> Recorded | None:
        """A mark by hand outranks any cell, and an entry sheet's a pending sheet's."""
        for one in self._decided(author):
            if not (one.is_by_hand or (is_for_one_student(one.says) and not is_for_one_student(cell.says))):
                continue
            is_alike = type(one.says) is type(cell.says)
            # Points end a clash of readings too, and a clash stays ended if they lapse.
            is_since_clash = cell.fate is Fate.OPPOSED and one.entry.number >= cell.cause.entry.number
            if is_since_clash and (is_alike or isinstance(one.says, SetMark)):
                return one
            if is_alike and _has(author.mark, one.says):
                return one
        return None

    def _overruled(self, cell: Cell) -> Iterator[tuple[str, Message]]:
        """Not by a ruling made after the cell had counted: that was made knowingly, or is `_replaced`."""
        by_ruling = defaultdict[int, list[_Author]](list)
        for author in self._authors[cell.says.answers]:
            if (ruling := self._ruling(cell, author)) and adds_to(cell.says, ruling.says):
                by_ruling[ruling.entry.number].append(author)
        for number, authors in by_ruling.items():
            if cell.fate is Fate.COUNTED and number > cell.cause.entry.number:
                continue
            gives = self._gives(cell, authors)
            note = Message(
                f"{gives.en}. Decision {number} counts instead, and the student sees only its comment",
                f"{gives.zh}，现以调整 {number} 为准，学生只会看到该调整的评语",
                at=cell.place,
            )
            yield digest(cell.digest, number), note

    def _replaced(self, cell: Cell) -> Iterator[tuple[str, Message]]:
        """An entry sheet's cell takes the place of a pending sheet's mark, whose row may be long gone."""
        if cell.fate is not Fate.COUNTED or not is_for_one_student(cell.says):
            return
        for author in self._authors[cell.says.answers]:
            shared = (one for one in self._decided(author) if not is_for_one_student(one.says))
            old = next((one for one in shared if type(one.says) is type(cell.says)), None)
            if not old or old.entry.number > cell.cause.entry.number or differ_in_keys(old.says, cell.says):
                continue
            if adds_to(old.says, cell.says) and _has(author.mark, cell.says):
                gives, gave, verb = self._gives(cell, [author]), _gave(old), _verb(cell.says)
                note = Message(
                    f"{gives.en} and now counts, though {gave.en}. "
                    f"To go back, use `quizgen adjust DIR {verb}`",
                    f"{gives.zh}，现以此为准；此前{gave.zh}。如要恢复，请用 `quizgen adjust 文件夹 {verb}`",
                    at=cell.place,
                )
                yield digest(cell.digest, cell.cause.entry.number, old.entry.number), note

    def _clash(self, cell: Cell, authors: Sequence[_Author]) -> Message:
        gives, gave, number = self._gives(cell, authors), _gave(cell.cause), cell.cause.entry.number
        if self.history.since(number - 1)[0].undone:  # By this very command, after the sheet was read.
            return Message(
                f"{gives.en}, and decision {number} no longer stands in its way. "
                "Unless you clear the row, the next `quizgen grade` reads it again",
                f"{gives.zh}，与之冲突的调整 {number} 已撤销。"
                "若不清空此行，下次运行 `quizgen grade` 时会重新读取",
                at=cell.place,
            )
        says, student = cell.says, authors[0].marks.student.id
        value = Phrase("POINTS", "分数") if isinstance(says, SetMark) else Phrase("ANSWER", "答案")
        command = f"{_verb(says)} {student} {_part_named(says)}"
        is_commented = any(map(comment_of, (says, cell.cause.says)))
        options = " --identical" * (len(authors) > 1) + " --comment …" * is_commented
        return Message(
            f"{gives.en}, but {gave.en}. "
            f"Clear the row to keep that, or run `quizgen adjust DIR {command} {value.en}{options}`",
            f"{gives.zh}，但{gave.zh}。"
            f"清空此行即维持该调整；也可用 `quizgen adjust 文件夹 {command} {value.zh}{options}` 裁定",
            at=cell.place,
        )

    def _gives(self, cell: Cell, authors: Sequence[_Author]) -> Phrase:
        students, answers = (one.marks.student for one in authors), cell.says.answers
        who, value = listed([f"{one.id} {one.name}".strip() for one in students]), _value(cell.says)
        part = f"{column_of(self.marks.exam, answers.slot)}.{answers.part}"
        return Phrase(f"{who.en}, {part}: this row gives {value.en}", f"{who.zh} 的 {part}：此行{value.zh}")


def _has(mark: Mark, decision: AboutAnswers) -> bool:
    if isinstance(decision, SetMark):
        return mark.by_teacher and mark.score == decision.score and decision.comment in ("", mark.comment)
    return mark.typed == decision.typed


def _part_named(decision: AboutAnswers) -> str:
    return f"Q{decision.answers.slot + 1}.{decision.answers.part}"


def _has_lapsed(cell: Cell, mark: Mark) -> bool:
    """Whether an entry sheet's 0 was for a blank that is no longer the student's answer."""
    was = cell.cause.says
    is_for_blank = cell.fate is Fate.COUNTED and is_for_one_student(was) and bool(was.despite)
    return is_for_blank and not mark.by_teacher and (was.written, was.despite) != (mark.written, mark.despite)


def _not_counted(cell: Cell, *, is_absent: bool) -> Message:
    number, value, verb = cell.cause.entry.number, _value(cell.says), _verb(cell.says)
    if cell.fate is Fate.UNDONE:
        why = Phrase(
            f"decision {number} was undone, so what this row repeats of it does not count",
            f"调整 {number} 已撤销，此行与之相同的内容不予采用",
        )
    elif cell.fate is Fate.COUNTED:
        part = _part_named(cell.says)
        why = Phrase(
            f"{part}: this row gives {value.en} for a blank, but the work has changed, so it does not count",
            f"{part}：此行{value.zh}，针对的是当时的空白答案；答卷此后已有变动，因此不予采用",
        )
    else:
        why = Phrase(
            f"this row gives {value.en}, but decision {number} came from a later file of this name, "
            "so the row does not count",
            f"此行{value.zh}，但调整 {number} 来自较新的同名文件，因此此行不予采用",
        )
    if is_absent:  # So no pending sheet lists the student, and no command takes their ID.
        how = Phrase(
            "move this sheet out of marking/, and type it in a new one from `quizgen adjust DIR sheet`",
            "把此表移出 marking/，再用 `quizgen adjust 文件夹 sheet` 生成新表并重新录入",
        )
    elif cell.fate is Fate.COUNTED:  # No pending sheet lists the part once the work is void.
        how = Phrase(f"use `quizgen adjust DIR {verb}`", f"用 `quizgen adjust 文件夹 {verb}`")
    else:
        how = Phrase(
            f"use the newest pending.xlsx or `quizgen adjust DIR {verb}`",
            f"填在最新的 pending.xlsx 中，或用 `quizgen adjust 文件夹 {verb}`",
        )
    return Message(
        f"{why.en}. If it should, {how.en}; if not, clear it",
        f"{why.zh}。如需采用，请{how.zh}；否则请将其清空",
        at=cell.place,
    )


def _verb(decision: AboutAnswers) -> str:
    return "mark" if isinstance(decision, SetMark) else "read"


def _gave(one: Recorded) -> Phrase:
    number, origin, value = one.entry.number, origin_of(one.entry), _value(one.says)
    return Phrase(
        f"decision {number} ({origin.en}) gave {value.en}", f"调整 {number}（{origin.zh}）已{value.zh}"
    )


def _value(decision: AboutAnswers) -> Phrase:
    if not isinstance(decision, SetMark):
        return Phrase(f"the reading `{decision.typed:.200}`", f"辨认为 `{decision.typed:.200}`")
    points, comment = f"{decision.score:g}", " ".join(decision.comment.split())
    return Phrase(
        points + f" (“{comment}”)" * bool(comment), f"给 {points} 分" + f"（评语“{comment}”）" * bool(comment)
    )

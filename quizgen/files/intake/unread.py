"""Answer files that were set aside, and the batch that is another exam's."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from quizgen.exam.model import Exam
from quizgen.files.intake.arrivals import Arrival, uploaded
from quizgen.files.intake.draft import Draft
from quizgen.files.intake.identity import Register
from quizgen.files.intake.senders import Senders
from quizgen.files.naming import clean_id, squeezed
from quizgen.language import Message

_PAPER_ID = re.compile(r"([a-z0-9]{4})[0-9]{3,4}")
_FEWEST_FOR_A_CLASS = 5
"""Fewer files of another exam are strays, and hold up nobody else's."""


@dataclass(frozen=True)
class Unread:
    arrival: Arrival
    problem: str = ""
    draft: Draft | None = None
    """Where it could be parsed, but not matched to a student and a paper."""
    is_blank: bool = False

    @property
    def is_key(self) -> bool:
        return bool(self.draft and self.draft.is_marked_as_key)

    @property
    def is_nameless(self) -> bool:
        """Whether it is one student's answers, with no ID."""
        return bool(self.draft and not (squeezed(self.draft.student) or self.draft.excerpt or self.is_key))

    @property
    def own_share(self) -> Arrival:
        """The file or, from one that holds a whole class, this student's row."""
        draft = self.draft
        return uploaded(draft.place, draft.excerpt) if draft and draft.excerpt else self.arrival

    def whose(self, register: Register, senders: Senders) -> str:
        file, draft = self.arrival, self.draft
        listed = register.listed_as(clean_id(draft.student)) if draft else []
        stated = listed[0] if len(listed) == 1 else ""
        if self.is_key:
            return ""
        if draft and draft.excerpt:
            return stated
        if draft and self.is_blank:  # Every handout states its student, and is named after their paper.
            place = f"{file.folder}/" if register.paper(PurePath(file.name).stem) else file.name
            return stated if stated in senders.named_by(place) else ""
        # The outermost name is the platform's, which no student can mistype.
        return [stated, *senders.named_by(file.name)][-1]

    def other_exam(self, exam: Exam) -> str:
        """The ID of the exam that it names, if that is not this one."""
        named = _PAPER_ID.fullmatch(squeezed(clean_id(self.draft.paper))) if self.draft else None
        return named[1].upper() if named and named[1] != squeezed(exam.id) else ""


def taken_from_place(draft: Draft) -> Message:
    return Message(
        f"no student ID; taken as {draft.student}, from the name of the file or its folder",
        f"没有学号；根据文件名或文件夹名，已按 {draft.student} 处理",
        at=draft.file,
    )


def wrong_exam(unread: Sequence[Unread], own: int, exam: Exam) -> Message | None:
    """The refusal of a batch with twice as much of some other exam's work as of this one's `own`."""
    named = Counter(filter(None, (one.other_exam(exam) for one in unread)))
    other, count = next(iter(named.most_common(1)), ("", 0))
    if not count or (own and count < max(2 * own, _FEWEST_FOR_A_CLASS)):
        return None
    return Message(
        f"this looks like work for another exam, so none of it was recorded: {count} of {count + own} "
        f"submissions name exam {other}, and this is {exam.id}. Grade them in that exam's folder, and give "
        "any files for this exam by themselves",
        f"这批文件看来属于另一场考试，因此均未记录：{count + own} 份答卷中有 {count} 份写的是考试 {other}，"
        f"而本场考试是 {exam.id}。请在那场考试的文件夹中批改；如有本场考试的文件，请单独提交",
        at=next(one.arrival.name for one in unread if one.other_exam(exam) == other),
    )

"""What to say of work that was interrupted or failed: why, and what stands all the same."""

import errno
import os
from collections.abc import Iterator
from dataclasses import dataclass

from quizgen.errors import QuizgenError, cause_of
from quizgen.files.additions import Additions
from quizgen.language import Message, join_messages

_INTERRUPTED = Message("interrupted", "已中断")
_CAUSES = {
    errno.EACCES: "没有访问权限",
    errno.EPERM: "没有访问权限",
    errno.EROFS: "磁盘是只读的",
    errno.ENOSPC: "磁盘已满",
}


@dataclass(frozen=True)
class Remedies:
    """What the reader can do, as words that follow "To undo it:" or "如要撤销，请"."""

    void: Message
    undo: Message
    finish: Message


def why_stopped(error: QuizgenError | OSError | KeyboardInterrupt) -> Message:
    if isinstance(error, OSError):
        path = str(error.filename2 or error.filename or "")
        cause = Message(cause_of(error), _CAUSES.get(error.errno or 0, ""), at=path)
        if isinstance(error, PermissionError) and os.access(path, os.W_OK):
            cause += Message(
                "; if it is open in another program, close it", "；如已在其他程序中打开，请先关闭"
            )
    else:
        cause = error.message if isinstance(error, QuizgenError) else _INTERRUPTED
    return join_messages([cause, *getattr(error, "__notes__", ())])


def with_what_stands(cause: str, added: Additions, remedies: Remedies) -> Message:
    return join_messages([cause, *_what_stands(added, remedies)], "\n\n", "\n\n")


def _what_stands(added: Additions, remedies: Remedies) -> Iterator[Message]:
    if new := added.get("submissions"):
        said = f"Submissions recorded, which count: {len(new)}. To take them back:"
        yield Message(said, f"{len(new)} 份答卷已记录，仍然有效。如要作废，请") + remedies.void
    if new := added.get("entries"):
        said = (
            f"Decisions recorded, which stand: {_listed(new)}. To undo them:"
            if new[1:]
            else f"Decision {new[0]} was recorded, and stands. To undo it:"
        )
        yield Message(said, f"调整 {_listed(new)} 已记录，仍然有效。如要撤销，请") + remedies.undo
    if new := added.get("undone"):
        yield Message(
            f"The undoing of decision {_listed(new)} stands. To have a decision back, make it again.",
            f"调整 {_listed(new)} 已撤销。如要恢复，请重新作出该调整。",
        )
    said = "The results and keys may not show this yet. To finish:"
    yield Message(said, "成绩和参考答案可能尚未更新。要完成更新，请") + remedies.finish


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))

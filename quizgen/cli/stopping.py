"""What a command says when it is interrupted or fails: why, and what stands all the same."""

import errno
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from quizgen.api.suggesting import suggestion
from quizgen.cli.messages import errors_about, language_of, worded
from quizgen.errors import QuizgenError, cause_of
from quizgen.files.additions import Additions, watching
from quizgen.language import Message, join_messages

_PARTLY_DONE = 1
_INTERRUPTED = Message("interrupted", "已中断")
_CAUSES = {
    errno.EACCES: "没有访问权限",
    errno.EPERM: "没有访问权限",
    errno.EROFS: "磁盘是只读的",
    errno.ENOSPC: "磁盘已满",
}


@contextmanager
def as_errors() -> Iterator[None]:
    """Gives an interruption, or the system's refusal, words in both languages."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (QuizgenError, OSError, KeyboardInterrupt) as error:
        raise QuizgenError(join_messages([_cause(error), *getattr(error, "__notes__", ())])) from None


def _cause(error: BaseException) -> Message:
    if isinstance(error, OSError):
        path = str(error.filename2 or error.filename or "")
        return Message(cause_of(error), _CAUSES.get(error.errno or 0, ""), at=path)
    return error.message if isinstance(error, QuizgenError) else _INTERRUPTED


@contextmanager
def telling_what_stands(folder: Path) -> Iterator[None]:
    """For a command that adds to the records of the exam there."""
    with watching() as added:
        try:
            with as_errors():
                yield
        except (click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            if not any(added.values()):
                with errors_about(folder):
                    raise
            cause = error.message if isinstance(error, QuizgenError) else traceback.format_exc()
            language = None
            with suppress(KeyboardInterrupt, OSError):  # A large exam gives time for a second Ctrl-C.
                language = language_of(folder)
            said = join_messages([cause, *_what_stands(added, folder)], "\n\n", "\n\n")
            click.echo(f"Error: {worded(said, language)}", err=True)
            raise SystemExit(_PARTLY_DONE) from None


def _what_stands(added: Additions, folder: Path) -> Iterator[Message]:
    if new := added.get("submissions"):
        void = suggestion("adjust", folder, "void", *new)
        yield Message(
            f"Submissions recorded, which count: {len(new)}. To take them back:\n  {void}",
            f"{len(new)} 份答卷已记录，仍然有效。如要作废，请运行：\n  {void}",
        )
    if new := added.get("entries"):
        undo, span = suggestion("adjust", folder, "undo", *new), _listed(new)
        yield Message(
            f"Decisions recorded, which stand: {span}. To undo them:\n  {undo}"
            if new[1:]
            else f"Decision {span} was recorded, and stands. To undo it:\n  {undo}",
            f"调整 {span} 已记录，仍然有效。如要撤销，请运行：\n  {undo}",
        )
    if new := added.get("undone"):
        yield Message(
            f"The undoing of decision {_listed(new)} stands. To have a decision back, make it again.",
            f"调整 {_listed(new)} 已撤销。如要恢复，请重新作出该调整。",
        )
    grade = suggestion("grade", folder)
    yield Message(
        f"The results and keys may not show this yet. To finish:\n  {grade}",
        f"成绩和参考答案可能尚未更新。要完成更新，请运行：\n  {grade}",
    )


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))

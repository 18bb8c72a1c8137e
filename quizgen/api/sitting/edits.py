"""Typing from several tabs and devices. The last text stands, and none is lost to one that never saw it."""

from dataclasses import dataclass, replace

from quizgen.files.sitting import Saved
from quizgen.grading.submission import Answer

_MOST_KEPT = 10
"""Writers, and displaced texts, for each part."""


@dataclass(frozen=True)
class Edit:
    typed: str
    stamp: int
    """As `Saved.stamp`. An edit doesn't stand unless it is later than the text that is held."""
    over: int | None = None
    """The stamp of the saved text that it was typed over. If that has since changed, the loser is kept."""
    writer: int = 0
    """Tells pages apart. A page knows its own earlier text, though it may not know that it was saved."""


def merged(held: Saved, edit: Edit) -> Saved:
    last = held.heard.get(edit.writer, 0)
    if edit.stamp <= last:
        return held
    others = [(writer, stamp) for writer, stamp in held.heard.items() if writer != edit.writer]
    new, loser = replace(held, heard=dict([*others, (edit.writer, edit.stamp)][-_MOST_KEPT:])), edit.typed
    if edit.stamp > held.stamp:
        answer, loser = Answer(edit.typed, picture=held.answer.picture), held.answer.typed
        new = replace(new, answer=answer, stamp=edit.stamp)
    is_unseen = edit.over is not None and held.stamp not in (edit.over, last or None)
    if is_unseen and not new.answer.typed.strip().startswith(loser.strip()):
        earlier = [text for text in held.displaced if not loser.startswith(text)]
        new = replace(new, displaced=(*earlier, loser)[-_MOST_KEPT:])
    return new

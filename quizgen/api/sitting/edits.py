"""Typing from several tabs and devices. The last text stands, and none is lost to one that never saw it."""

from dataclasses import dataclass, field, replace

from quizgen.files.sitting import Saved
from quizgen.grading.submission import Answer

_MOST_WRITERS, _MOST_DISPLACED = 100, 10


@dataclass(frozen=True)
class Edit:
    typed: str
    stamp: int
    """As `Saved.stamp`. An edit doesn't stand unless it is later than the text that is held."""
    over: int | None = None
    """The stamp of the saved text that it was typed over. If that has since changed, the loser is kept."""
    writer: int = 0
    """Tells pages apart. A page knows its own earlier text, though it may not know that it was saved."""
    follows: dict[int, int] = field(default_factory=dict)
    """By writer, the stamp of another page's edit that it was typed on from, saved or not."""

    @property
    def lineage(self) -> dict[int, int]:
        return self.follows | {self.writer: self.stamp}


def merged(held: Saved, edit: Edit) -> Saved:
    if edit.stamp <= held.heard.get(edit.writer, 0):
        return held
    new, loser = replace(held, heard=_heard(held, edit)), edit.typed
    if edit.stamp > held.stamp:
        answer, loser = Answer(edit.typed, picture=held.answer.picture), held.answer.typed
        others = tuple(text for text in held.displaced if text.strip() != edit.typed.strip())
        new = replace(new, answer=answer, stamp=edit.stamp, writer=edit.writer, displaced=others)
    if _has_seen(edit, held) or _goes_on_from(new.answer.typed, loser):
        return new
    earlier = [text for text in new.displaced if not _goes_on_from(loser, text)]
    return replace(new, displaced=(*earlier, loser)[-_MOST_DISPLACED:])


def _heard(held: Saved, edit: Edit) -> dict[int, int]:
    """The edits that it follows count as heard too, so that they change nothing if they arrive later."""
    by_stamp = sorted([*held.heard.items(), *edit.lineage.items()], key=lambda pair: pair[1])
    return dict(by_stamp[-_MOST_WRITERS:])


def _has_seen(edit: Edit, held: Saved) -> bool:
    return edit.over in (None, held.stamp) or held.stamp <= edit.lineage.get(held.writer, 0)


def _goes_on_from(text: str, start: str) -> bool:
    """If so, nothing of `start` is lost, and it need not be kept as well."""
    return text.strip().startswith(start.strip())

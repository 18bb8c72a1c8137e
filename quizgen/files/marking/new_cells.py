"""Finds what is new in a marking sheet that has come back, and where it contradicts other marks."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from quizgen.files.marking.clashes import Clash, is_by_hand
from quizgen.files.marking.sheet import Filled
from quizgen.grading.decisions import AboutAnswers, Decision, Entry, IdenticalAnswers, SatOnPaper, SetMark
from quizgen.language import Message

_Said = tuple[AboutAnswers, Entry]


def new_entries(
    filled: Filled, source: str, since: Sequence[Entry], is_current: Callable[[Decision], bool]
) -> tuple[list[Entry], list[Clash]]:
    """A cell counts once, so a sheet left lying about never brings back what was undone or marked again."""
    already_read = {_cell(one): one for entry in since if entry.source == source for one in entry.decisions}
    standing, clashes = _standing_by_subject(since), []
    first: dict[object, tuple[Decision, str]] = {}

    def is_new(cell: AboutAnswers, place: str) -> bool:
        said, there = first.setdefault(_subject(cell), (cell, place))
        if there != place and said != cell:
            filled.problems.append(_twice(there, place))
        if there != place or already_read.get(_cell(cell)) == cell:
            return False
        # A mark against the keys that stand has no rival in one against others.
        rivals = [
            r for r in standing[_subject(cell)] if not (_differ_in_keys(r[0], cell) and is_current(cell))
        ]
        if not rivals:
            return True
        if opponent := _opponent(cell, source, rivals):
            clashes.append(Clash(place, cell, *opponent))
            return False
        latest, entry = rivals[-1]
        may_comment = _comment(cell) or entry.source == source
        return not _agree(cell, latest) or bool(may_comment and _comment(cell) != _comment(latest))

    entries = []
    for place, entry in filled.entries.items():
        sat = [one for one in entry.decisions if isinstance(one, SatOnPaper)]
        cells = (one for one in entry.decisions if isinstance(one, AboutAnswers))
        if new := [cell for cell in cells if is_new(cell, place)]:
            entries.append(Entry((*sat, *new), source=source))
    return entries, clashes


def _opponent(cell: AboutAnswers, source: str, rivals: Sequence[_Said]) -> _Said | None:
    """What the cell may not overrule. A sheet may change its own mark, unless another has shared it."""
    latest, entry = rivals[-1]
    comment, theirs = _comment(cell), _comment(latest)
    # A comment may be added to a bare mark, unless the teacher or another sheet may have taken it away.
    was_removed = is_by_hand(entry) or any(comment == _comment(rival) for rival, _ in rivals)
    is_unheard = comment not in ("", theirs) and bool(theirs or was_removed)

    def opposes(said: _Said) -> bool:
        rival, entry = said
        if _differ_in_keys(rival, cell):
            return rival != cell
        return entry.source != source and (not _agree(rival, cell) or (is_unheard and said is rivals[-1]))

    if is_by_hand(entry) and any(map(opposes, rivals)):
        # The first of the others, so that a later mark by hand is seen to have settled the matter.
        return next(said for said in rivals if said[1].source != source)
    shared = takewhile(lambda said: _agree(said[0], latest), reversed(rivals))
    return next(filter(opposes, shared), None)


def _agree(one: AboutAnswers, other: AboutAnswers) -> bool:
    """On all but the comment."""
    if isinstance(one, SetMark) and isinstance(other, SetMark):
        return one.score == other.score
    return replace(one, written="") == replace(other, written="")


def _comment(decision: Decision) -> str:
    return decision.comment if isinstance(decision, SetMark) else ""


def _standing_by_subject(entries: Sequence[Entry]) -> defaultdict[object, list[_Said]]:
    found = defaultdict(list)
    for entry in (entry for entry in entries if not entry.undone):
        for one in entry.decisions:
            if isinstance(one, AboutAnswers):
                found[_subject(one)].append((one, entry))
    return found


def _twice(there: str, place: str) -> Message:
    return Message(
        f"{there} settles this answer differently; clear one",
        f"{there} 对同一答案的评定与此不同；请清除其中一处",
        at=place,
    )


def _cell(decision: Decision) -> object:
    """A pending sheet has new rows for a new key, while an entry sheet keeps its cells."""
    if isinstance(decision, SetMark) and isinstance(decision.answers, IdenticalAnswers):
        return _subject(decision), decision.against
    return _subject(decision)


def _subject(decision: Decision) -> object:
    return (type(decision), decision.answers) if isinstance(decision, AboutAnswers) else None


def _differ_in_keys(one: Decision, other: Decision) -> bool:
    seals = {mark.against for mark in (one, other) if isinstance(mark, SetMark) and mark.against}
    return len(seals) > 1

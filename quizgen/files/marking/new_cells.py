"""Finds what is new in a marking sheet that has come back, and where it contradicts other marks."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from quizgen.files.marking.sheet import Filled
from quizgen.grading.decisions import Decision, Entry, IdenticalAnswers, ReadAs, SatOnPaper, SetMark
from quizgen.language import Message


def new_entries(
    filled: Filled, source: str, since: Sequence[Entry], is_current: Callable[[Decision], bool]
) -> list[Entry]:
    """A cell counts once, so a sheet left lying about never brings back what was undone or marked again."""
    already_read = {_cell(one): one for entry in since if entry.source == source for one in entry.decisions}
    standing = _standing_by_subject(since)
    first: dict[object, tuple[Decision, str]] = {}

    def is_new(decision: Decision, place: str) -> bool:
        said, there = first.setdefault(_subject(decision), (decision, place))
        if there != place and said != decision:
            filled.problems.append(_twice(there, place))
        if there != place or already_read.get(_cell(decision)) == decision:
            return False
        # A mark against the keys that stand has no rival in one against others.
        for rival, entry in reversed(standing[_subject(decision)]):
            has_other_keys = _differ_in_keys(rival, decision)
            if has_other_keys and is_current(decision):
                continue
            is_own_cell = entry.source == source and not has_other_keys
            if rival != decision and not is_own_cell:
                filled.problems.append(_settled(entry, place))
            return rival != decision and is_own_cell
        return True

    entries = []
    for place, entry in filled.entries.items():
        sat = [one for one in entry.decisions if isinstance(one, SatOnPaper)]
        if new := [one for one in entry.decisions if one not in sat and is_new(one, place)]:
            entries.append(Entry((*sat, *new), source=source))
    return entries


def _standing_by_subject(entries: Sequence[Entry]) -> defaultdict[object, list[tuple[Decision, Entry]]]:
    found = defaultdict(list)
    for entry in (entry for entry in entries if not entry.undone):
        for one in entry.decisions:
            found[_subject(one)].append((one, entry))
    return found


def _twice(there: str, place: str) -> Message:
    return Message(
        f"{there} settles this answer differently; clear one",
        f"{there} 对同一答案的评定与此不同；请清除其中一处",
        at=place,
    )


def _settled(entry: Entry, place: str) -> Message:
    return Message(
        f"decision {entry.number} has settled this differently since the sheet was written; "
        "undo that one, or clear the cell",
        f"生成此表之后，调整 {entry.number} 已对该答案作出不同的评定；请撤销该调整，或清空此格",
        at=place,
    )


def _cell(decision: Decision) -> object:
    """A pending sheet has new rows for a new key, while an entry sheet keeps its cells."""
    if isinstance(decision, SetMark) and isinstance(decision.answers, IdenticalAnswers):
        return _subject(decision), decision.against
    return _subject(decision)


def _subject(decision: Decision) -> object:
    return (type(decision), decision.answers) if isinstance(decision, SetMark | ReadAs) else None


def _differ_in_keys(one: Decision, other: Decision) -> bool:
    seals = {mark.against for mark in (one, other) if isinstance(mark, SetMark) and mark.against}
    return len(seals) > 1

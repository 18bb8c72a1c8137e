"""Issues the totals, and tells what a decision changed from what had changed before it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from quizgen.api.upkeep import Upkeep
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.outdated import export_edition
from quizgen.files.records import History, Records
from quizgen.grading.installed import CODE
from quizgen.grading.marks import Change, Total

_ISSUED = ".issued"


def is_issued(folder: ExamFolder, history: History) -> bool:
    """Whether the totals last issued are this history's. A stopped run or a marker leaves them behind."""
    with suppress(FileNotFoundError):
        return (folder.results / _ISSUED).read_bytes() == _edition(history)
    return False


def issue_totals(
    folder: ExamFolder,
    history: History,
    totals: Mapping[str, Total],
    midway: Mapping[str, Total] | None,
    upkeep: Upkeep,
) -> tuple[list[Change], list[Change]]:
    """The changes up to `midway`, the totals just before a decision, and the changes from there."""
    changes = Records(folder.records).issue_totals(totals)
    with upkeep.unless_in_use():
        write_whole(folder.results / _ISSUED, _edition(history))
    if midway is None:
        return [], changes
    split = [(change, midway.get(change.student)) for change in changes]
    earlier = [replace(change, after=between) for change, between in split if between != change.before]
    own = [replace(change, before=between) for change, between in split if between != change.after]
    return earlier, own


def _edition(history: History) -> bytes:
    return (CODE + export_edition(history, of_marks=True)).encode()

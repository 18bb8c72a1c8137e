"""Finds whose a document is in a table on its cover, where `学号` has a cell and the ID the next."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from quizgen.files.intake.draft import Stated, settle
from quizgen.files.naming import field_of

_PERSON = ("student", "name")
_LIKE_ID = re.compile(r"\d{3}")


def cover_fields(file: str, tables: Iterable[Sequence[Sequence[str]]]) -> tuple[str, str, str]:
    """Only a table that gives an ID counts, and that shows whether values stand beside or below."""
    for rows in tables:
        for pairs in _layouts(rows):
            stated = [Stated(1, key, value.strip()) for key, value in pairs if field_of(key) in _PERSON]
            stated = [one for one in stated if field_of(one.key) == "name" or _LIKE_ID.search(one.value)]
            if any(field_of(one.key) == "student" for one in stated):
                return settle(file, stated)
    return "", "", ""


def _layouts(rows: Sequence[Sequence[str]]) -> Iterator[Iterable[tuple[str, str]]]:
    yield (pair for row in rows for pair in pairwise(row))
    if len(filled := [row for row in rows if "".join(row).strip()]) == 2:  # More may list a whole group.
        yield zip(*filled, strict=False)

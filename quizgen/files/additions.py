"""Notes what one command adds to the records, so that it can say what stands if it is stopped."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

Table = Literal["submissions", "entries", "undone"]
Additions = dict[Table, list[int]]
"""The numbers of the new rows."""

WATCHED = ContextVar[Additions]("additions")


@contextmanager
def watching() -> Iterator[Additions]:
    token = WATCHED.set({})
    try:
        yield WATCHED.get()
    finally:
        WATCHED.reset(token)

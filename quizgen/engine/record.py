"""Named fields, such as one row of a layer table."""

from collections.abc import Callable
from typing import Any


class Record:
    """Read-only fields, read as attributes. A list of records prints as a table."""

    __slots__ = ("_fields", "_size")

    def __init__(self, /, **fields: Any) -> None:
        self._fields = fields
        self._size: int | None = None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(f"the record has no field `{name}`")
        return self._fields[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._fields == other._fields

    def __repr__(self) -> str:
        return f"Record({', '.join(f'{name}={value!r}' for name, value in self._fields.items())})"


def fields_of(record: Record) -> dict[str, Any]:
    """A function rather than a method, so that any word can name a field."""
    return dict(record._fields)


def measured(record: Record, size_of: Callable[[list[Any]], int]) -> int:
    """The size of its fields, found once, as a large record such as a graph is passed to call after call."""
    if record._size is None:
        record._size = size_of(list(record._fields.values()))
    return record._size

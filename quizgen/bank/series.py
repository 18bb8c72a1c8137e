"""A value that repeats over an index, such as the states h[1], h[2], h[3]."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from quizgen.language import Message


@dataclass(frozen=True)
class Series:
    """Entries are fetched when asked for, so each can be worked out from its neighbours."""

    indices: Sequence[int]
    at: Callable[[int], Any]
    on_whole_use: Callable[[], None] = lambda: None

    @classmethod
    def of(cls, entries: dict[int, Any]) -> "Series":
        def at(index: int) -> Any:
            if index not in entries:
                known = ", ".join(map(str, entries))
                raise IndexError(
                    Message(
                        f"the series has no entry {index}; it has {known}",
                        f"序列没有第 {index} 项；它的下标为 {known}",
                    )
                )
            return entries[index]

        return cls(list(entries), at)

    def __iter__(self) -> Iterator[Any]:
        self.on_whole_use()
        return map(self.at, self.indices)


def inclusive_range(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def node_name(name: str, index: int | None = None) -> str:
    return name if index is None else f"{name}[{index}]"


def name_of(node: str) -> str:
    return node.partition("[")[0]


@lru_cache(maxsize=4096)
def split_node(node: str) -> tuple[str, int | None]:
    name, _, index = node.partition("[")
    return name, int(index[:-1]) if index else None

"""Works out the numbers that Word puts before the paragraphs of a list. The file holds only the rules."""

import re
from collections import defaultdict
from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase
from typing import Any

BULLET = "•"
_FORMATS: dict[str, Sequence[str]] = {
    "decimal": [str(number) for number in range(1, 1000)],
    "lowerLetter": ascii_lowercase,
    "upperLetter": ascii_uppercase,
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
}
_FORMATS |= {"decimalEnclosedCircleChinese": _FORMATS["decimalEnclosedCircle"]}
_LONGEST_PATTERN = 50


def value(element: Any, *path: str, attribute: str = "val") -> str | None:
    """Of the setting at that path. One that is merely present is empty, and one that is absent is None."""
    found = element.find("{*}" + "/{*}".join(path))
    return None if found is None else str(own(found, attribute))


def own(element: Any, attribute: str) -> str:
    return str(element.get(element.tag[: element.tag.index("}") + 1] + attribute, ""))


def by_id(parts: Sequence[Any], tag: str, attribute: str) -> dict[str, Any]:
    return {own(one, attribute): one for part in parts for one in part.iterfind(f"{{*}}{tag}")}


class Lists:
    def __init__(self, numbering: Sequence[Any]) -> None:
        self._lists = by_id(numbering, "num", "numId")
        self._kinds = by_id(numbering, "abstractNum", "abstractNumId")
        self._counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        """By kind of list, and then by level."""
        self._last: dict[str, str] = {}
        """By kind, the list that counted last."""
        self._met: set[str] = set()
        self._unsure: set[str] = set()

    def next(self, name: str, level: int, *, is_sure: bool) -> tuple[str, bool]:
        """What stands before that list's next paragraph, and whether every editor shows just that."""
        if (found := self._rule(name, level)) is None:
            return "", False
        if value(found, "numFmt") == "bullet":
            return BULLET, True
        kind = value(self._lists[name], "abstractNumId") or ""
        counts, restarts = self._counts[kind], name not in self._met and self._restart(name, level)
        # Editors differ on how lists of one kind share a count.
        is_shared = self._last.get(kind, name) != name and not restarts
        if not is_sure or is_shared or value(found, "lvlRestart") or value(found, "isLgl") is not None:
            self._unsure.add(kind)
        self._last[kind] = name
        self._met.add(name)
        start = int(restarts or value(found, "start") or 0)
        count = counts[level] + 1 if level in counts and not restarts else start
        self._counts[kind] = {above: n for above, n in counts.items() if above < level} | {level: count}
        pattern = (value(found, "lvlText") or "")[:_LONGEST_PATTERN]
        text = re.sub("%([1-9])", lambda place: self._number(name, kind, int(place[1]) - 1), pattern)
        return ("", False) if "%" in text else (text, kind not in self._unsure)

    def _number(self, name: str, kind: str, level: int) -> str:
        rule, count = self._rule(name, level), self._counts[kind].get(level, 0)
        numerals = () if rule is None else _FORMATS.get(value(rule, "numFmt") or "decimal", ())
        return numerals[count - 1] if 0 < count <= len(numerals) else "%"

    def _rule(self, name: str, level: int) -> Any:
        if (one := self._lists.get(name)) is None:
            return None
        kind = self._kinds.get(value(one, "abstractNumId") or "")
        rules = (*one.iterfind("{*}lvlOverride/{*}lvl"), *(() if kind is None else kind.iterfind("{*}lvl")))
        return next((rule for rule in rules if own(rule, "ilvl") == str(level)), None)

    def _restart(self, name: str, level: int) -> str | None:
        overrides = self._lists[name].iterfind("{*}lvlOverride")
        return next(
            (value(one, "startOverride") for one in overrides if own(one, "ilvl") == str(level)), None
        )

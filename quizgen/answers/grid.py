"""Cutting a typed matrix into rows and cells."""

import re
from dataclasses import dataclass

from quizgen.answers.reasons import AMBIGUOUS, Unreadable, not_understood
from quizgen.answers.tidy import outside_brackets, unwrapped
from quizgen.language import Phrase

GAPS = Phrase("Some entries are left empty.", "有些元素没有填写。")
_RAGGED = Phrase("The rows are not all the same length.", "各行的长度不一致。")
_TRANSPOSE = re.compile(r"(?<=[)\]}]) ?(?:\^ ?[({]?T[)}]?|\.?T|')$", re.IGNORECASE)
_GROUP = re.compile(r"[(\[{]#*[)\]}]")
_BRACKETED_ROWS = re.compile(rf"(?:{_GROUP.pattern}[,;\s]*)+")
_ROW = re.compile(r"[^;\n]+")
_COMMA_CELL = re.compile(r"(?:^|(?<=[,&]))[^,&]*")
_SPACED_CELL = re.compile(r"(?:\S| (?=[*/×^·])|(?<=[*/×^·]) )+")
_EMPTY_TABLE_CELL = re.compile(r"(?<=\|) (?=\|)")
_LONE_SIGN = re.compile(r"\S [-+] ")
_NAMED_ENTRY = re.compile(
    r"(?:^|(?:[,;\s]|\band\b|和)+)"
    r"(?:(?P<stem>[^\W\d_]+)_?[{(\[]?(?P<index>\d{1,2})[})\]]?|(?P<axis>[xyz])) ?="
)
# Rows, a vector as one entry, or a remark such as `where K = 3`. Working may call a function.
_NO_SINGLE_ENTRY = re.compile(r"[,;\[\n<>!≠]|\d +[-+]?\.?\d[^=]*$|[^\W\d](?![A-Za-z]*\().*=")
_AND = re.compile(r",? ?(?:和|与| and ) ?")
_NUMBERS_IN_WORDS = re.compile(rf"(?:-?[\d./]+(?:, ?|{_AND.pattern}))*-?[\d./]+{_AND.pattern}-?[\d./]+")
_DIAGONAL = re.compile(r"(?:[a-z]+\.)?diag ?([({]\[?[^\[\]]*\]?[)}])", re.IGNORECASE)
_LONGEST_DIAGONAL = 12


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[str, ...], ...]
    flat: bool
    """Whether it is a plain list, in which no rows are marked."""

    def filled(self) -> "Grid":
        """Without empty rows and columns at its end. Any other gap may be a 0, so a person decides."""
        used = [(r, c) for r, row in enumerate(self.rows) for c, cell in enumerate(row) if cell.strip("_")]
        height, width = (1 + max((place[side] for place in used), default=0) for side in (0, 1))
        if len(used) < height * width:
            raise Unreadable(GAPS)
        return Grid(tuple(row[:width] for row in self.rows[:height]), self.flat)


def listed_entries(text: str) -> str | None:
    """`s1=1.5, s2=-0.5` or `x=1, y=2` as a plain list, if the names settle the order. So is `1 and 2`."""
    text = unwrapped(text)
    if _NUMBERS_IN_WORDS.fullmatch(text):
        return _AND.sub(", ", text)
    names = list(_NAMED_ENTRY.finditer(text))
    if len(names) < 2 or names[0].start() > 0 or len({name["stem"] for name in names}) > 1:
        return None
    places = [int(name["index"] or "xyz".index(name["axis"]) + 1) for name in names]
    ends = [*(name.start() for name in names[1:]), len(text)]
    entries = [text[name.end() : end].strip() for name, end in zip(names, ends, strict=True)]
    first = min(*places, 1)
    if sorted(places) != list(range(first, first + len(places))) or any(
        map(_NO_SINGLE_ENTRY.search, entries)
    ):
        return None
    return ", ".join(entry.rpartition("=")[2] for _, entry in sorted(zip(places, entries, strict=True)))


def diagonal(text: str) -> str | None:
    """`diag(1, 2)` in full. `diag(3)` and `diag([1 2], 1)` mean other things in R and MATLAB."""
    if not (call := _DIAGONAL.fullmatch(text)) or unwrapped(call[1]) == call[1]:
        return None
    entries, *others = cut(call[1]).rows
    if others or not 1 < (size := len(entries)) <= _LONGEST_DIAGONAL:
        return None
    return ";".join("0," * n + entry + ",0" * (size - 1 - n) for n, entry in enumerate(entries))


def cut(text: str) -> Grid:
    body = _TRANSPOSE.sub("", text)
    lines = _lines(unwrapped(body))
    rows = tuple(map(_cells, lines))
    if not rows:
        raise not_understood(text)
    if len(set(map(len, rows))) > 1:
        raise Unreadable(_RAGGED)
    if body != text:
        return Grid(tuple(zip(*rows, strict=True)), flat=False)
    return Grid(rows, flat=len(rows) == 1 and not re.match(r"\(?\[ ?\[", body))


def _pieces(pattern: re.Pattern[str], text: str) -> list[str]:
    return [text[match.start() : match.end()].strip() for match in pattern.finditer(outside_brackets(text))]


def _lines(text: str) -> list[str]:
    if _BRACKETED_ROWS.fullmatch(outside_brackets(text)):
        groups = _pieces(_GROUP, text)
        # Round brackets and braces may only be grouping one entry each.
        if all(group[0] == "[" or re.search("[, ]", group) for group in groups):
            return [group.replace("\n", " ") for group in groups]
    return [line for line in _pieces(_ROW, text) if line]


def _cells(line: str) -> tuple[str, ...]:
    if line[0] == line[-1] == "|":
        line = _EMPTY_TABLE_CELL.sub("_", line)[1:-1].replace("|", " ")
    bare = line.strip(", ")
    line = line.strip() if unwrapped(bare) == bare else unwrapped(bare)
    line = line.removesuffix(",")  # As Python allows. Any other comma at an end marks an empty entry.
    masked = outside_brackets(line)
    if "," in masked or "&" in masked:
        cells = _pieces(_COMMA_CELL, line)
    elif _LONE_SIGN.search(masked):
        raise Unreadable(AMBIGUOUS)
    else:
        cells = _pieces(_SPACED_CELL, line)
    if not cells or any(re.search(r"\d \d+(?![\d/])|,", cell) for cell in cells):
        raise not_understood(line)
    return tuple(cells)

"""A document's lines as its author saw them. A line that holds more than plain text ends in `IN_DOCUMENT`.

Only what is known to be harmless is passed over, so an element that nobody thought of goes to a person.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import Any

from quizgen.files.intake.labels import line_of, starts_with_label
from quizgen.files.intake.word.lists import BULLET, Lists, by_id, own, value
from quizgen.files.intake.word.package import Package
from quizgen.files.naming import fold
from quizgen.grading.submission import IN_DOCUMENT
from quizgen.language import Phrase

_PICTURE, _EQUATION = Phrase("a picture or a shape", "图片或图形"), Phrase("an equation", "公式")
_TABLE, _BOX = Phrase("a table", "表格"), Phrase("a text box", "文本框")
_REMOVED = Phrase("struck-out, deleted or hidden text", "划掉、删除或隐藏的文字")
_NUMBERS = Phrase("automatic numbering", "自动编号")
_MARGIN = Phrase("a comment, a note, a header or a footer", "批注、脚注、页眉或页脚")
_SPECIAL = Phrase("a special symbol or format", "特殊符号或格式")

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WRAPPERS = {"r", "ins", "moveTo", "hyperlink", "smartTag", "sdt", "sdtContent", "customXml", "fldSimple"}
_HARMLESS = re.compile(
    r".*Pr|(?:bookmark|perm|.*Range)(?:Start|End)|proofErr|lastRenderedPageBreak|softHyphen|fldChar"
)
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_WINGDINGS = {"F0E0": "→", "F0E8": "→", "F0DF": "←"}
"""What Word makes of `-->`, `==>` and `<--`."""
_PRIVATE = re.compile("[\ue000-\uf8ff]")
_SYMBOL_FONT = re.compile("Symbol|W(?:ing|eb)dings.*|MT Extra")
_LINK = re.compile(r"\s*(?:HYPERLINK.*)?", re.DOTALL)
_RAISED = dict(zip("0123456789+-−–()T", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾ᵀ", strict=True))
_REMOVING = ("strike", "dstrike", "vanish")
_OFF = (None, "0", "false", "off")
_DEEPEST_STYLE = 20


@dataclass
class _Line:
    pieces: list[tuple[str, str]] = field(default_factory=list)
    """Each text after its vertical alignment."""
    removed: str = ""
    is_partial: bool = False

    @property
    def text(self) -> str:
        """What was removed shows where nothing else is left, since it may have held the label."""
        runs = groupby(self.pieces, key=lambda piece: piece[0])
        text = "".join(_aligned("".join(text for _, text in run), place) for place, run in runs)
        return text if text.strip() else self.removed

    def __str__(self) -> str:
        return f"{self.text} {IN_DOCUMENT}".strip() if self.is_partial else self.text


def _aligned(text: str, place: str) -> str:
    if place not in ("superscript", "subscript") or not (core := text.strip()):
        return text
    if place == "subscript":
        return text.replace(core, f"_{core}" if len(core) == 1 else f"_{{{core}}}")
    raised = "".join(map(_RAISED.__getitem__, core)) if {*core} <= {*_RAISED} else f"^({core})"
    return text.replace(core, raised)


def _tag(element: Any) -> str:
    return element.tag.removeprefix(_WORD) if isinstance(element.tag, str) else "proofErr"


def _has_label(text: str) -> bool:
    return starts_with_label(line_of(0, text))


def _paragraphs_in(element: Any) -> list[str]:
    """A tab starts a line too, since a header's title, ID and page number are set apart by tabs."""
    pieces = (one for one in element.iter() if _tag(one) in ("p", "t", "tab", "ptab", "br"))
    return "".join((one.text or "") if _tag(one) == "t" else "\n" for one in pieces).splitlines()


class DocumentText:
    def __init__(self, package: Package) -> None:
        self.unread: dict[Phrase, None] = {}
        """The kinds of thing that the lines leave out."""
        self.is_scattered = False
        """Whether some of that may belong to any answer, and not only to the one that it stands in."""
        self.has_scripts = False
        """Whether any text is raised or lowered, which the lines write with `^` and `_`."""
        self.aside = [line for part in package.linked("header", "footer") for line in _paragraphs_in(part)]
        """The lines of text boxes, headers and footers."""
        self.cover: list[list[list[str]]] = []
        """The rows of each table above the first label."""
        self.pictures: list[tuple[int, str, bytes]] = []
        """Each after its line and its name. The line is 0 for one that floats or stands in a table."""
        self._is_cover, self._lines_read = True, 0
        self._package, self._inherited = package, cache(self._from_style)
        self._styles = cache(lambda: by_id(package.linked("styles"), "style", "styleId"))
        self._lists = cache(lambda: Lists(package.linked("numbering")))
        if any(map(_has_label, self.aside)):
            self._leave_out(_Line(), _MARGIN, is_scattered=True)

    def lines(self) -> Iterator[str]:
        """The attributes are complete once these have been read."""
        for line in self._blocks(self._package.body):
            self.is_scattered |= line.is_partial and fold(line.text).lstrip().startswith("#")
            self._is_cover = self._is_cover and not _has_label(line.text)
            self._lines_read += len(f"{line}\n".splitlines())  # Pasted text may hold U+2028.
            yield str(line)

    def _leave_out(self, line: _Line, what: Phrase, *, is_scattered: bool = False) -> None:
        line.is_partial, self.unread[what] = True, None
        self.is_scattered |= is_scattered

    def _blocks(self, parent: Any) -> Iterator[_Line]:
        for block in parent:
            if (tag := _tag(block)) == "p":
                yield from self._paragraph(block)
            elif tag == "tbl":
                yield from self._table(block)
            elif tag in _WRAPPERS:
                yield from self._blocks(block)
            elif not _HARMLESS.fullmatch(tag):
                self._leave_out(_Line(), _SPECIAL, is_scattered=True)

    def _table(self, table: Any) -> Iterator[_Line]:
        """One cell alone is a frame round the text. In any other, labels and answers may lie either way."""
        cells = list(table.iter(f"{_WORD}tc"))
        if len(cells) == 1:
            yield from self._blocks(cells[0])
            return
        rows = [
            [" ".join(line.text for line in self._blocks(cell)) for cell in row.iterfind("{*}tc")]
            for row in table.iterchildren(f"{_WORD}tr", f"{_WORD}sdt", f"{_WORD}customXml")
        ]
        if self._is_cover:
            self.cover.append(rows)
        for texts in rows:
            self._leave_out(line := _Line([("", " ".join(texts))]), _TABLE, is_scattered=True)
            yield line

    def _paragraph(self, paragraph: Any) -> list[_Line]:
        lines, style = [_Line()], value(paragraph, "pPr", "pStyle")
        self._read(paragraph, lines, style)
        ending = {_tag(one) for one in paragraph.iterfind("{*}pPr/{*}rPr/*")}
        if is_joined := bool(ending & {"del", "moveFrom", "vanish"}):
            self._leave_out(lines[-1], _REMOVED)  # Its end is deleted, so the next paragraph goes on from it.
        if value(paragraph, "pPr", "framePr") is not None:
            self._leave_out(lines[0], _BOX, is_scattered=True)
        if (name := self._setting(paragraph, [style], "pPr", "numPr", "numId")) not in _OFF:
            level = self._setting(paragraph, [style], "pPr", "numPr", "ilvl")
            number, is_sure = self._lists().next(name or "", int(level or 0), is_sure=not is_joined)
            if number and not (number == BULLET and _has_label(lines[0].text)):
                lines[0].pieces.insert(0, ("", f"{number} "))
            if not is_sure:
                self._leave_out(lines[0], _NUMBERS)
        return lines

    def _read(self, parent: Any, lines: list[_Line], style: str | None) -> None:
        for element in parent:
            tag = _tag(element)
            if tag in ("del", "moveFrom"):
                texts = element.iter(f"{_WORD}t", f"{_WORD}delText")
                lines[-1].removed += "".join(text.text or "" for text in texts)
                self._leave_out(lines[-1], _REMOVED)
            elif tag in _WRAPPERS:
                if tag == "fldSimple" or value(element, "sdtPr", "showingPlcHdr") is not None:
                    self._leave_out(lines[-1], _SPECIAL)
                self._read(element, lines, style)
            elif text := (element.text if tag == "t" else _SIGNS.get(tag) or _arrow(element)):
                self._write(text, parent, lines, style)
            elif not (tag == "t" or _HARMLESS.fullmatch(tag) or _is_link(element)):
                self._leave_out_object(element, lines[-1], self._lines_read + len(lines))

    def _write(self, text: str, run: Any, lines: list[_Line], style: str | None) -> None:
        if text == "\n":
            lines.append(_Line())
            return
        styles, line = [value(run, "rPr", "rStyle"), style], lines[-1]
        if text.strip() and any(self._setting(run, styles, "rPr", how) not in _OFF for how in _REMOVING):
            line.removed += text
            self._leave_out(line, _REMOVED)
            return
        is_symbol = _SYMBOL_FONT.fullmatch(value(run, "rPr", "rFonts", attribute="ascii") or "")
        height = self._setting(run, styles, "rPr", "position") or "0"
        if text.strip(" \t→←") and (is_symbol or height != "0" or _PRIVATE.search(text)):
            self._leave_out(line, _SPECIAL)
        moved = "" if height == "0" else "subscript" if height.startswith("-") else "superscript"
        place = moved or self._setting(run, styles, "rPr", "vertAlign") or ""
        self.has_scripts |= place.endswith("script")
        line.pieces.append((place, text.replace("\n", " ")))

    def _leave_out_object(self, element: Any, line: _Line, number: int) -> None:
        tag, inside = _tag(element), {_tag(one).rpartition("}")[2] for one in element.iter()}
        is_placed = (
            "inline" in inside and "anchor" not in inside and "tc" not in map(_tag, element.iterancestors())
        )
        self.pictures += ((number if is_placed else 0, *one) for one in self._package.pictures_in(element))
        if "txbxContent" in inside:
            self.aside += _paragraphs_in(element)
            self._leave_out(_Line(), _BOX, is_scattered=True)
        elif "oMath" in inside or tag == "object":
            self._leave_out(line, _EQUATION)
        elif tag.endswith("Reference"):
            self._leave_out(line, _MARGIN, is_scattered=True)
        elif tag in ("sym", "instrText", "delInstrText", "ruby"):
            self._leave_out(line, _SPECIAL)
        else:  # One that floats may be anchored far from where it shows.
            self._leave_out(line, _PICTURE, is_scattered="inline" not in inside)

    def _setting(self, element: Any, styles: list[str | None], *path: str) -> str | None:
        found = value(element, *path)
        for style in filter(None, styles):
            found = self._inherited(style, path) if found is None else found
        return found

    def _from_style(self, name: str | None, path: tuple[str, ...]) -> str | None:
        for _ in range(_DEEPEST_STYLE):
            if (style := self._styles().get(name or "")) is None:
                break
            if (found := value(style, *path)) is not None:
                return found
            name = value(style, "basedOn")
        return None


def _arrow(element: Any) -> str | None:
    is_wingding = _tag(element) == "sym" and own(element, "font") == "Wingdings"
    return _WINGDINGS.get(own(element, "char").upper()) if is_wingding else None


def _is_link(element: Any) -> bool:
    return _tag(element) == "instrText" and bool(_LINK.fullmatch(element.text or ""))

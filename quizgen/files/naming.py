"""The many ways in which people write a part's label, a student's ID, or the name of a field."""

import re
import unicodedata
from string import ascii_lowercase
from typing import Literal

from quizgen.language import Message

Field = Literal["paper", "student", "name"]

QUESTION = r"(?:(?:q|question|response|problem|no|第|题目?|问题)[ ._]*)?(?P<number>[0-9]{1,3})(?:\s*题)?"
LABEL = QUESTION + r"(?:[-._ ]{0,2}(?:\(\s*(?P<bracketed>[a-z])\s*\)|(?P<letter>[a-z])))?"
"""A pattern for folded text, to be compiled with `re.IGNORECASE`."""
ORDINAL = r"第?(?P<ordinal>\( ?[0-9]{1,2} ?\)|[①-⑳⑴-⒇]|(?<=第)[0-9]{1,2}(?=小?[问题]))(?:小?问|小题)?"
"""A part's place in its question, as Chinese papers give it: `(1)`, `①` or `第1问`."""

_WHOLE_LABEL = re.compile(rf"\(?{LABEL}[.):、]?", re.IGNORECASE)
_WHOLE_NUMBERED = [
    re.compile(rf"{QUESTION}{place}[.:、]?", re.IGNORECASE)
    for place in (rf"[ .、]?{ORDINAL}", r"[-_–—](?P<ordinal>[0-9]{1,2})")
]
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\u00a0\u200b\ufeff。∶﹕【】", "    .::()"
)
_NOT_WORDS = re.compile(r"[\W_]+")
_POLITE = re.compile(r"^(?:请(?:输入|填写)|please(?:enter)?|whatis)?(?:[你您]的|your)?|(?:是|必填|required)$")
_WHOLE_NUMBER = re.compile(r"([0-9]+)[.,]0+")
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?e\+[0-9]+", re.IGNORECASE)

# Best first, since an export may hold several: Canvas's `ID` is its own, and `SIS User ID` the registrar's.
SPELLINGS: dict[Field, tuple[str, ...]] = {
    "paper": ("paper", "paperid", "paperno", "papernumber", "试卷", "试卷编号", "试卷号", "卷号", "试卷id"),
    "student": (
        *("学号", "学号工号", "学工号", "学生学号", "学生编号", "studentid", "studentnumber", "studentno"),
        *("sisuserid", "idnumber", "matriculationnumber", "考号", "准考证号", "sid", "student", "id"),
        *("sisloginid", "username", "用户名", "emailaddress", "email"),
    ),
    "name": ("name", "姓名", "学生姓名", "studentname", "fullname", "真实姓名", "名字"),
}
_FIELDS = {spelling: field for field, spellings in SPELLINGS.items() for spelling in spellings}
_RANKS = {spelling: place for place, spelling in enumerate(_FIELDS)}
_BILINGUAL = re.compile(r"([a-z]+)([^a-z]+)|([^a-z]+)([a-z]+)")


def fold(text: str) -> str:
    """Full-width signs as ASCII, one for one, so that a place in the result is a place in the text."""
    return text if text.isascii() else text.translate(_NARROW)


def label_in(match: re.Match[str]) -> str:
    """What a match of `LABEL` stands for, as it is printed on a paper."""
    return f"{int(match['number'])}{(match['bracketed'] or match['letter'] or '').lower()}"


def label_of(text: str) -> str | None:
    match = _WHOLE_LABEL.fullmatch(_without_point(fold(text).strip()))
    return label_in(match) if match else None


def ordinal_in(match: re.Match[str]) -> int:
    return int(unicodedata.normalize("NFKC", match["ordinal"]).strip("( )"))


def lettered(question: str, ordinal: int) -> str:
    """The label of a question's part, counting from 1. Empty if there can be none."""
    return question.lstrip("0") + ascii_lowercase[ordinal - 1] if 0 < ordinal <= len(ascii_lowercase) else ""


def part_label_of(text: str) -> str | None:
    """As `label_of`, but `26(2)` is 26b too, which only a paper that has a 26b can bear out."""
    for pattern in _WHOLE_NUMBERED:
        if match := pattern.fullmatch(fold(text).strip()):
            return lettered(match["number"], ordinal_in(match)) or None
    return label_of(text)


def bare(heading: str) -> str:
    """A heading without case, spaces, punctuation or courtesies, and in one language if it gave two."""
    words = _POLITE.sub("", _NOT_WORDS.sub("", fold(heading).lower()))
    halves = both.groups() if (both := _BILINGUAL.fullmatch(words)) and words not in _FIELDS else ()
    known = [half for half in halves if half in _FIELDS]
    return max(known, key=lambda half: not half.isascii()) if len(known) == 2 else words


def field_of(heading: str) -> Field | None:
    return _FIELDS.get(bare(heading))


def rank(heading: str) -> int:
    """Of two spellings of one field, such as `student` and `email`, the lower counts."""
    return _RANKS[bare(heading)]


def clean_id(typed: str) -> str:
    """An ID without what keyboards and spreadsheets add to it. Leading zeros stay."""
    visible = "".join(c for c in unicodedata.normalize("NFKC", typed) if unicodedata.category(c) != "Cf")
    return _without_point(" ".join(visible.split()).strip("'\"‘’“” "))


def _without_point(text: str) -> str:
    """A spreadsheet writes `731` as `731.0`."""
    return whole[1] if (whole := _WHOLE_NUMBER.fullmatch(text)) else text


def squeezed(text: str) -> str:
    """Only its letters and digits, without case."""
    return _NOT_WORDS.sub("", clean_name(text)).casefold()


def loose_id(student: str) -> str:
    """What the spellings of one ID have in common."""
    return squeezed(student).lstrip("0")


def clean_name(typed: str) -> str:
    """One line, with accents composed and without control characters."""
    words = unicodedata.normalize("NFC", typed).split()
    return "".join(c for c in " ".join(words) if unicodedata.category(c) != "Cc")


def lost_digits(student: str) -> str | None:
    """The message for an ID that a spreadsheet has rounded."""
    if not _ROUNDED.fullmatch(student):
        return None
    return Message(
        f"a spreadsheet rounded the ID to `{student}`; format the column as text and enter it again",
        f"电子表格把学号舍入成了 `{student}`；请把该列设为文本格式后重新录入",
    )

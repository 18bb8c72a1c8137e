"""Finds what looks like a part's label in a line of an answer file."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from quizgen import answers
from quizgen.exam.model import Part
from quizgen.files.intake.draft import quoted
from quizgen.files.intake.numbering import starts_with_number
from quizgen.files.naming import LABEL, fold, label_in
from quizgen.grading.submission import DOCUMENT_SUFFIXES, PICTURE_SUFFIXES
from quizgen.language import LANGUAGES, Phrase

_WITH_COLON = re.compile(rf"(?:[-*] )?\(?{LABEL}[.)]?\s*:", re.IGNORECASE)
_THEN = r"(?:\s*(?P<mark>\)\.?|[、=]|\.(?!\d)|(?<=[a-z)题])\.)|\s|$|(?=——)|(?<=[)题]))"
# In `1. B` the letter is the answer, so a number alone is tried as well as a number with a letter.
_WITHOUT_COLON = (
    re.compile(rf"\(?{LABEL}{_THEN}", re.IGNORECASE),
    re.compile(rf"(?:q|第|\()?(?P<number>[0-9]{{1,3}})题?(?P<bracketed>)(?P<letter>){_THEN}", re.IGNORECASE),
)
_FURTHER_ON = re.compile(
    rf"(?<=[\s,;、])\(?{LABEL}(?:\)?\s*[:、]|\.(?!\d)|(?<=[a-z])[.)]| ?=(?= ?[a-e]\b))(?=\s*\S)",
    re.IGNORECASE,
)
_FILE_ENDING = "|".join(map(re.escape, (*PICTURE_SUFFIXES, *DOCUMENT_SUFFIXES)))
_LIST_ITEM = re.compile(rf"\(?([0-9]{{1,2}})(?!(?:{_FILE_ENDING})(?![a-z]))[.:)、]", re.IGNORECASE)
_ITEM = re.compile(rf"[-•*①-⑳]|\(?(?-i:[a-z])[.)]|{_LIST_ITEM.pattern}", re.IGNORECASE)
_LIKE_DECIMAL = re.compile(r"([1-9][0-9]{0,2})\.(?=\d)")


class Line(NamedTuple):
    number: int
    text: str
    folded: str
    """The text in ASCII signs, without the spaces around it."""

    def after(self, end: int) -> str:
        """What was typed after that place in `folded`."""
        return self.text[fold(self.text).index(self.folded) + end :].strip()

    def as_item(self) -> str | None:
        """What follows its bullet or number, if it may be an item of a list."""
        return self.folded[mark.end() :] if (mark := _ITEM.match(self.folded)) else None

    def uncommented(self) -> "Line":
        return Line(self.number, rest := self.folded.lstrip("# "), rest)


def line_of(number: int, text: str) -> Line:
    return Line(number, text, fold(text).strip())


class Claim(NamedTuple):
    """A line that starts as if with a label."""

    label: str
    rest: str
    has_colon: bool
    is_bare: bool = False
    """Whether only a space follows the number, as in a row of a matrix."""
    is_numbered: bool = False
    """Whether the part is given by its number, as in `26（1）`."""


def claim_in(line: Line, labels: Container[str]) -> Claim | None:
    if match := _WITH_COLON.match(line.folded):
        return Claim(label_in(match), line.after(match.end()), has_colon=True)
    for pattern in _WITHOUT_COLON if labels else ():
        if (match := pattern.match(line.folded)) and (label := label_in(match)) in labels:
            return Claim(label, line.after(match.end()), False, is_bare=match[0].strip().isdigit())
    return None


def decimal_claim_in(line: Line, labels: Container[str]) -> Claim | None:
    """Where labels end in a dot, `7.16` may be 16 for question 7."""
    match = _LIKE_DECIMAL.match(line.folded)
    return Claim(match[1], line.after(match.end()), False) if match and match[1] in labels else None


def starts_with_label(line: Line) -> bool:
    """Whether it does so plainly, whatever the paper."""
    match = _WITHOUT_COLON[0].match(line.folded)
    is_marked = match and (match["mark"] or "题" in match[0])
    is_plain = is_marked or _WITH_COLON.match(line.folded) or _LIST_ITEM.match(line.folded)
    return bool(is_plain) or starts_with_number(line.folded)


def may_be_answer(line: Line) -> bool:
    """Such as `1 B`."""
    return any((match := one.match(line.folded)) and line.after(match.end()) for one in _WITHOUT_COLON)


def labels_within(typed: str) -> list[str]:
    """Of `B 2: C 3: A`, which follows the label `1`."""
    return [label_in(match) for match in _FURTHER_ON.finditer(fold(typed))]


def reads_as(part: Part, text: str) -> bool:
    """Whether it has the form of an answer to that part. The key has no say, or a doubt would betray it."""
    return answers.preview(part.form, text, "en") is not None


def hints_of(part: Part) -> list[str]:
    """How the blank answer file's line above its label may end. Older files start it in other words."""
    return [fold(" ".join(answers.hint(part.form, one).split("; ")[-1].split())) for one in LANGUAGES]


def value_of(text: str) -> float | None:
    value: float | None = answers.judge(answers.Form("number"), answers.Key(0.0), text).value
    return value


@dataclass
class Block:
    """A label and the lines that belong to it."""

    label: str
    line: int
    texts: list[str] = field(default_factory=list)
    last_item: int = 0
    """The number that the student's own list has reached."""
    is_numbered: bool = False

    def add(self, text: str) -> None:
        self.texts.append(text.rstrip())
        if item := _LIST_ITEM.match(fold(text).strip()):
            self.last_item = int(item[1])


def either(line: Line) -> Phrase:
    return Phrase(
        f"{quoted(line.text)} may start an answer or go on with the one above",
        f"{quoted(line.text)} 可能是另一题的答案，也可能是上一题的续行",
    )

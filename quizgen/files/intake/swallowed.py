"""Finds the unanswered parts whose answers may have been taken into another's, or into a comment.

A student in a sitting sees these doubts, so none may depend on a key.
"""

import re
from bisect import bisect
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import dropwhile, pairwise

from quizgen import answers
from quizgen.exam.model import Part
from quizgen.files.intake.draft import Collector, question_of, quoted
from quizgen.files.intake.labels import Block, Line, claim_in, hints_of, labels_within, reads_as, value_of
from quizgen.files.intake.numbering import picks_for_several, starts_with_number
from quizgen.files.naming import fold
from quizgen.language import Phrase

_WORD = r"question|problem|task|ex(?:ercise)?|ans(?:wer)?|no|[qt第题答]|题目|问题|(?-i:A)(?=\d)"
_HAN = r"第?(?P<han>[一二三四五六七八九十]+)(?![^\W题a-z])"
_NUMBER = rf"(?:(?:(?:{_WORD})[ ._]*)?0*(?P<number>[0-9]{{1,3}})(?!\d|[a-z]\w)|{_HAN})"
_OPENING = re.compile(rf"[\W_]*{_NUMBER}", re.IGNORECASE)
_FURTHER_ON = re.compile(rf"(?<=[\s,;、])[(\[*]{{0,3}}{_NUMBER}(?!$)", re.IGNORECASE)
_SET_APART = re.compile(rf"(?:\s\s|\t|; ?)[(\[*]{{0,3}}{_NUMBER}", re.IGNORECASE)
_LETTER = re.compile(r"(?<![^\s,;、.])\(?([a-z])(?:(?<=\(.)\)|[:、]|(?<=^.)[). =])", re.IGNORECASE)
_LIKE_PROSE = re.compile(r"[-•* (\[$A]*\d+(?:\w|[-+*/^.×]\d|[ %]|$)|第?[一二三四五六七八九十]+[、,]|第\d+章")
_BULLET = r"(?:[-•]|\* )\W*\d+(?!\d|[.:)、]\D)"
_IN_ESSAYS = re.compile(rf"(?:{_BULLET}|(?:task|ex|a(?=\d)|答)\D*\d)(?!.*part ).*[a-z一-鿿]{{3}}", re.I)
_ITEM_NUMBER = re.compile(r"\d[:)、]|\d\.(?!\d)|[①-⑳]")
_UNCIRCLED = {ord("①") + place: f"({place + 1})" for place in range(20)}
_OWN_WORDS = ("open", "text")
_LAST_LINES = 100  # Of one answer. Each is read as an answer to many parts, which takes time.


def report_swallowed(
    lines: Sequence[Line], strays: Container[Line], blocks: Sequence[Block], collector: Collector
) -> None:
    """Call once the blocks are in the collector."""
    search, starts = _Search(collector), {block.line: block for block in blocks}
    under: dict[int, list[Line]] = {}
    for line in lines:
        if line.folded[:1] == "#":
            search.in_comment(line, blocks)
        elif line.number in starts:
            under[line.number] = [line]
        elif line in strays:
            search.in_stray(line)
        elif under and line.folded:
            under[next(reversed(under))].append(line)
    for block in starts.values():
        if block.texts and block.label in collector.parts:
            search.in_answer(block, under[block.line])
    for above, block in pairwise(blocks):
        search.in_label(block, under[block.line][0], above.label)


class _Search:
    def __init__(self, collector: Collector) -> None:
        self.collector, self.parts = collector, collector.parts
        self.absent = self.parts.keys() - collector.mentioned
        """Those with no label. A label that is there and empty says that the part was left blank."""
        self.gaps = _gaps(collector)
        self.searched: set[str] = set()

    def in_comment(self, line: Line, blocks: Sequence[Block]) -> None:
        """`## 3. B` is a heading in Markdown, and `#3. B` may mean "number 3"."""
        claim = claim_in(line.uncommented(), self.parts if self.absent else ())
        if claim and claim.has_colon and claim.rest and self.collector.unanswered([claim.label]):
            said = quoted(line.text)
            cause = Phrase(f"{said} is a comment, but may be an answer", f"{said} 是注释行，但可能是答案")
            self.collector.doubt(line.number, [claim.label], cause)
        if line.folded.startswith("##"):
            named, below = self._opened_by(line), bisect(blocks, line.number, key=lambda block: block.line)
            if below == len(blocks) or blocks[below].label not in named:
                is_title = len(line.folded.split()) > 2 or not line.folded.isascii()
                self._hold(line, [], self._absent_of(named) if is_title else named)
        if not self.absent or (claim and claim.label in self.parts and claim.label not in self.absent):
            return
        named = self._absent_of(self._opened_by(line))
        if not any(hint in line.folded for one in named for hint in hints_of(self.parts[one])):
            self._hold(line, [], named)

    def in_stray(self, line: Line) -> None:
        """Where `3，B` is not understood, the `3、` of an essay's list may have been taken for its label."""
        named, is_weak = self._opened_by(line), _may_be_no_label(line)
        self._hold(line, [], [one for one in named if one in self.absent or not is_weak])
        self._hold(line, [], _named_within(line.folded, "", self._absent_of(self.parts), bool(named)))

    def in_label(self, block: Block, line: Line, above: str) -> None:
        """One that comes twice may be mistyped. A `1)` that doesn't answer 1 may open an essay with none."""
        missing = self._absent_of(self.gaps.get(above, ()))
        part, typed = self.parts.get(block.label), "\n".join(block.texts).strip()
        if part and typed not in ("", self.collector.typed(block.label)):
            self._hold(line, [], missing)
        elif block.label == "1" and (not part or part.form.kind in _OWN_WORDS or not reads_as(part, typed)):
            self._hold(line, [], [one for one in missing if self.parts[one].form.kind in _OWN_WORDS])

    def in_answer(self, block: Block, lines: Sequence[Line]) -> None:
        """`lines` start with that of the label."""
        kind, typed = self.parts[block.label].form.kind, "\n".join(block.texts).strip()
        gap = self.gaps[block.label]
        if gap and answers.is_picked(kind):
            count = picks_for_several(fold(typed), [self.parts[one] for one in (block.label, *gap)])
            self._hold(lines[0], [block.label], gap[: max(count - 1, 0)])
        is_bare_pick = answers.is_picked(kind) and not re.search("[a-z]{3}|[一-鿿]{4}", typed)
        missing = self._absent_of(self.parts if is_bare_pick else gap)  # It has no number of its own.
        if len(lines) == 1 and not missing:
            return
        own = [] if kind == "open" else [block.label]  # A person reads an open answer in any case.
        first, is_garbled = typed.partition("\n")[0].strip(), False
        opening = [(line, self.collector.unanswered(self._opened_by(line))) for line in lines[1:]]
        if missing or any(named for _, named in opening):  # Seldom, and reading the answer takes time.
            is_garbled, is_loose = _garbled_and_loose(self.parts[block.label], typed)
            later = self.absent.intersection(dropwhile(block.label.__ne__, self.parts))
            reached = len(_ITEM_NUMBER.findall(fold(first))) or 1  # As far as a list can have counted.
            for line, named in opening:
                reached += (is_item := line.as_item() is not None) and len(_ITEM_NUMBER.findall(line.folded))
                if starts_with_number(line.folded):
                    self._hold(line, own if is_loose else [], named)
                elif is_loose:
                    is_prose = kind == "open" and _IN_ESSAYS.match(line.folded)
                    is_weak = is_prose or line.text.strip() == first or _may_be_no_label(line)
                    is_unlisted = is_item and any(int(question_of(one)) > reached for one in named)
                    likely = self.absent if is_unlisted and not is_prose else later
                    self._hold(line, own, [one for one in named if one in likely or not is_weak])
            for line in lines if is_loose or not answers.runs_on(kind) else ():
                text = fold(first) if line is lines[0] else line.folded
                self._hold(line, own, _named_within(text, block.label, missing, is_garbled))
        if gap and (kind == "open" or is_garbled or _has_ended(typed)) and block.label not in self.searched:
            self.searched.add(block.label)
            for line, label in self._unlabelled(
                lines[1:][-_LAST_LINES:], first, self._absent_of(gap) if own else gap
            ):
                self._hold(line, own, [label])

    def _unlabelled(self, lines: Sequence[Line], first: str, gap: list[str]) -> Iterator[tuple[Line, str]]:
        """Answers with no labels come in order, a line or more each. One part may have been skipped."""
        further = [one for one in lines if one.text.strip() != first and not starts_with_number(one.folded)]
        texts = [(line, text) for line in lines for text in {line.text, line.as_item() or line.text}]
        used: set[Line] = set()
        found = 0
        for place, label in enumerate(gap[: len(lines) + 1]):
            if self.parts[label].form.kind in _OWN_WORDS:  # Any line reads as these, so more must fit.
                fitting = further if label in self.absent and place == found < len(further) else []
            else:
                fitting = [line for line, text in texts if reads_as(self.parts[label], text)]
            used.update(fitting)
            if fitting and found <= len(used):
                found += 1
                yield fitting[0], label

    def _absent_of(self, labels: Iterable[str]) -> list[str]:
        return [label for label in labels if label in self.absent]

    def _opened_by(self, line: Line) -> list[str]:
        """The parts of the question whose number starts the line, however it is decked out."""
        match = _OPENING.match(line.folded.translate(_UNCIRCLED))
        return self.collector.parts_of(_number_in(match)) if match else []

    def _hold(self, line: Line, own: Sequence[str], others: Sequence[str]) -> None:
        if others and (new := [label for label in (*own, *others) if label not in self.collector.doubts]):
            said = quoted(line.text)
            cause = Phrase(f"{said} may hold another part's answer", f"{said} 可能含有其他小题的答案")
            self.collector.doubt(line.number, new, cause)


def _number_in(match: re.Match[str]) -> str:
    return match["number"] or f"{value_of(match['han']) or 0:.0f}"


def _gaps(collector: Collector) -> dict[str, list[str]]:
    """Under each part, those down to the next answer. In an empty form, all may be typed under the last."""
    gaps, gap = {}, list[str]()
    for label in reversed(collector.parts):
        gaps[label], gap = gap, [] if collector.typed(label) else [label, *gap]
    if (above := collector.mentioned[:-1]) and not any(map(collector.typed, above)):
        last = collector.mentioned[-1]
        gaps[last] = [label for label in collector.parts if label != last]
    return gaps


def _garbled_and_loose(part: Part, typed: str) -> tuple[bool, bool]:
    """Whether an answer can't be read, and whether a number that starts one of its lines may be a label."""
    kind = part.form.kind
    is_read = kind == "open" or reads_as(part, typed) or answers.kind_of(kind).is_blank(None, typed)
    # Several questions' picks may read as one wrong answer.
    pieces = re.split(r"[\s,]+(?=\w)", fold(typed)) if is_read and kind in ("choice", "truefalse") else []
    several = answers.is_picked(kind) and ("=" in fold(typed) or sum(reads_as(part, p) for p in pieces) > 1)
    if several or not is_read:
        return True, True
    # In a matrix that reads well, every number is its own, unless it stands in the working.
    is_worked = bool(re.search("[=>]", fold(typed).partition("\n")[2]))
    return False, is_worked if kind == "matrix" else answers.runs_on(kind)


def _named_within(text: str, label: str, missing: Sequence[str], is_garbled: bool) -> list[str]:
    """In an answer that can't be read, any number may be a label, and any piece its question's next part."""
    named = {question_of(one) for one in labels_within(text)}
    named |= {_number_in(one) for one in (_FURTHER_ON if is_garbled else _SET_APART).finditer(text)}
    lettered = {question_of(label) + letter for letter in _LETTER.findall(text.lower())}
    if is_garbled:
        named.add(question_of(label))
    return [one for one in missing if question_of(one) in named or (one in lettered and one > label)]


def _may_be_no_label(line: Line) -> bool:
    """Whether its number may just start an item, a sentence or a sum."""
    return line.as_item() is not None or bool(_LIKE_PROSE.match(line.folded))


def _has_ended(typed: str) -> bool:
    """Whether a matrix has closed all its brackets before its last line."""
    above = fold(typed).rpartition("\n")[0]
    return 0 < sum(map(above.count, "[(")) == sum(map(above.count, "])"))

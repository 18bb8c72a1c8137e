"""Finds the unanswered parts whose answers may have been taken into another's, or into a comment.

A student in a sitting sees these doubts, so none may depend on a key.
"""

import re
from bisect import bisect
from collections.abc import Container, Iterator, Sequence
from itertools import dropwhile, takewhile
from operator import attrgetter
from string import ascii_lowercase

from quizgen import answers
from quizgen.files.intake.draft import Collector, quoted
from quizgen.files.intake.labels import Block, Line, claim_in, item_number, labels_within, reads_as, value_of
from quizgen.files.intake.numbering import starts_with_number
from quizgen.files.naming import fold
from quizgen.language import LANGUAGES, Phrase

_NUMBER = r"(?:(?:question|problem|no|[qt第题]|题目|问题)[ ._]*)?0*(?P<number>[0-9]{1,3})(?!\d|[a-z]\w)"
_OPENING = re.compile(rf"[\W_]*(?:{_NUMBER}|第?(?P<han>[一二三四五六七八九十]+)(?![^\W题a-z]))", re.I)
_FURTHER_ON = re.compile(rf"(?<=[\s,;、])[(\[*]{{0,3}}{_NUMBER}(?!$)", re.IGNORECASE)
_SET_APART = re.compile(rf"(?:\s\s|\t|; ?)[(\[*]{{0,3}}{_NUMBER}", re.IGNORECASE)
_LETTER = re.compile(r"(?<![^\s,;、.])\(?([a-z])(?:(?<=\(.)\)|[:、]|(?<=^.)[). =])", re.IGNORECASE)
_LIKE_PROSE = re.compile(r"[-•* (\[$]*\d+(?:\w|[-+*/^.×]\d|[ %]|$)|第?[一二三四五六七八九十]+[、,]|第\d+章")
_ITEM = re.compile(r"[-•*①-⑳]|\(?[a-z][.)]")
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
            below = bisect(blocks, line.number, key=attrgetter("line"))
            search.in_comment(line, blocks[below].label if below < len(blocks) else "")
        elif line.number in starts:
            under[line.number] = [line]
        elif line in strays:
            search.in_stray(line)
        elif under and line.folded:
            under[next(reversed(under))].append(line)
    for block in starts.values():
        if block.texts and block.label in collector.parts:
            search.in_answer(block, under[block.line])


class _Search:
    def __init__(self, collector: Collector) -> None:
        self.collector, self.parts = collector, collector.parts
        self.absent = self.parts.keys() - collector.mentioned
        """Those with no label. A label that is there and empty says that the part was left blank."""
        self.held = collector.doubted
        self.searched: set[str] = set()

    def in_comment(self, line: Line, below: str) -> None:
        """`## 3. B` is a heading in Markdown, and `#3. B` may mean "number 3". `below` is the next label."""
        if line.folded.startswith("##") and below not in (named := self._opened_by(line)):
            is_title = len(line.folded.split()) > 2 or not line.folded.isascii()
            self._hold(line, [], [one for one in named if one in self.absent or not is_title])
        if not self.absent:
            return
        rest = line.folded.lstrip("# ")
        claim = claim_in(Line(line.number, rest, rest), self.parts)
        if claim and claim.label in self.parts.keys() - self.absent:
            return
        named = [label for label in self._opened_by(line) if label in self.absent]
        hints = (answers.hint(self.parts[one].form, language) for one in named for language in LANGUAGES)
        if not any(fold(" ".join(hint.split())) in line.folded for hint in hints):
            self._hold(line, [], named)

    def in_stray(self, line: Line) -> None:
        """Where `3，B` is not understood, the `3、` of an essay's list may have been taken for its label."""
        named, is_weak = self._opened_by(line), _may_be_no_label(line)
        self._hold(line, [], [one for one in named if one in self.absent or not is_weak])

    def in_answer(self, block: Block, lines: Sequence[Line]) -> None:
        """`lines` start with that of the label."""
        part, typed = self.parts[block.label], "\n".join(block.texts).strip()
        kind, gap = part.form.kind, self._gap_under(block.label)
        missing = [label for label in gap if label in self.absent]
        if len(lines) == 1 and not missing:  # The usual case. Reading the answer takes time.
            return
        own = [] if kind == "open" else [block.label]  # A person reads an open answer in any case.
        is_garbled = kind != "open" and not (
            reads_as(part, typed) or answers.kind_of(kind).is_blank(None, typed)
        )
        # In a matrix that reads well, every number is its own, unless it stands in the working.
        is_loose = is_garbled or (
            bool(re.search("[=>]", typed.partition("\n")[2])) if kind == "matrix" else answers.runs_on(kind)
        )
        first = typed.partition("\n")[0].strip()
        later = self.absent.intersection(dropwhile(block.label.__ne__, self.parts))
        for line in lines[1:]:
            named = [one for one in self._opened_by(line) if not self.collector.typed(one)]
            if starts_with_number(line.folded):
                self._hold(line, own if is_loose else [], named)
            elif is_loose:
                is_weak = line.text.strip() == first or _may_be_no_label(line)
                self._hold(line, own, [one for one in named if one in later or not is_weak])
        for line in lines if is_loose or not answers.runs_on(kind) else ():
            text = fold(first) if line is lines[0] else line.folded
            self._hold(line, own, _named_within(text, block.label, missing, is_garbled))
        if (kind == "open" or _has_ended(typed)) and block.label not in self.searched:
            self.searched.add(block.label)
            for line, label in self._unlabelled(lines[1:][-_LAST_LINES:], first, missing if own else gap):
                self._hold(line, own, [label])

    def _gap_under(self, label: str) -> list[str]:
        """The parts down to the next answer. In an empty form, all may have been typed under the last."""
        order = list(self.parts)
        *above, last = self.collector.mentioned
        if above and last == label and not any(map(self.collector.typed, above)):
            return [one for one in order if one != label]
        return list(takewhile(lambda one: not self.collector.typed(one), order[order.index(label) + 1 :]))

    def _unlabelled(
        self, lines: Sequence[Line], first: str, gap: Sequence[str]
    ) -> Iterator[tuple[Line, str]]:
        """Answers with no labels come in order, a line or more each. One part may have been skipped."""
        further = [line for line in lines if line.text.strip() != first]
        prose = [line for line in further if not (_is_item(line) or _OPENING.match(line.folded))]
        used: set[Line] = set()
        found = 0
        for place, label in enumerate(gap[: len(lines) + 1]):
            if self.parts[label].form.kind in _OWN_WORDS:  # Any line reads as these, so more must fit.
                fitting = prose if label in self.absent and place == found < len(further) else []
            else:
                fitting = [line for line in lines if reads_as(self.parts[label], line.text)]
            used.update(fitting)
            if fitting and found <= len(used):
                found += 1
                yield fitting[0], label

    def _opened_by(self, line: Line) -> list[str]:
        """The parts of the question whose number starts the line, however it is decked out."""
        if not (match := _OPENING.match(line.folded)):
            return []
        number = match["number"] or f"{value_of(match['han']) or 0:.0f}"
        return [label for label in self.parts if _question(label) == number]

    def _hold(self, line: Line, own: Sequence[str], others: Sequence[str]) -> None:
        if others and (new := [label for label in (*own, *others) if label not in self.held]):
            said = quoted(line.text)
            cause = Phrase(f"{said} may hold another part's answer", f"{said} 可能含有其他小题的答案")
            self.collector.doubt(line.number, new, cause)
            self.held.update(new)


def _named_within(text: str, label: str, missing: Sequence[str], is_garbled: bool) -> list[str]:
    """In an answer that can't be read, any number may be a label, and any piece its question's next part."""
    named = {_question(one) for one in labels_within(text)}
    named |= {one["number"] for one in (_FURTHER_ON if is_garbled else _SET_APART).finditer(text)}
    lettered = {_question(label) + letter for letter in _LETTER.findall(text.lower())}
    if is_garbled:
        named.add(_question(label))
    return [one for one in missing if _question(one) in named or one in lettered]


def _question(label: str) -> str:
    return label.rstrip(ascii_lowercase)


def _is_item(line: Line) -> bool:
    return item_number(line.text) is not None or bool(_ITEM.match(line.folded))


def _may_be_no_label(line: Line) -> bool:
    """Whether its number may just start an item, a sentence or a sum."""
    return _is_item(line) or bool(_LIKE_PROSE.match(line.folded))


def _has_ended(typed: str) -> bool:
    """Whether a matrix has closed all its brackets before its last line."""
    above = fold(typed).rpartition("\n")[0]
    return 0 < sum(map(above.count, "[(")) == sum(map(above.count, "])"))

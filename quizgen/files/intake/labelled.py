"""Decides, line by line, which part of the paper the text of an answer file belongs to."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from quizgen import answers
from quizgen.files.intake.draft import Collector, quoted
from quizgen.files.intake.labels import Claim, Line, claim_in, decimal_claim_in, item_number, labels_within
from quizgen.files.intake.numbering import (
    Run,
    later_parts_in,
    may_be_working,
    numbered_labels,
    part_opening,
    question_numbered,
    run_in,
)
from quizgen.files.naming import fold
from quizgen.language import LANGUAGES, Phrase

_HINT = re.compile(r"# ?([0-9]{1,3}[a-z]?)\. ")
_RULE = re.compile(r"[-=_*~]{3,}|```\w*")
_MATRIX_ROW = re.compile(r"[\d()\[\]\\$]")
_TIGHT_DOT = re.compile(r"[^\s.:、)]+\)?\.(?!\s)")
_FORMULA = re.compile(r"\(?\d+ ?[a-z]?\)? ?[-+*/^×x] ")


@dataclass
class _Block:
    """A label and the lines that belong to it."""

    label: str
    line: int
    texts: list[str] = field(default_factory=list)
    last_item: int = 0
    """The number that the student's own list has reached."""
    is_numbered: bool = False

    def add(self, text: str) -> None:
        self.texts.append(text.rstrip())
        if (number := item_number(text)) is not None:
            self.last_item = number


def collect_lines(lines: Sequence[Line], collector: Collector) -> None:
    _Reader(lines, collector).read()


class _Reader:
    def __init__(self, lines: Sequence[Line], collector: Collector) -> None:
        self.lines, self.collector, self.parts = lines, collector, collector.parts
        said = {line.number: line for line in lines if line.folded[:1] not in ("", "#")}
        numbered, self.headings = numbered_labels({n: line.folded for n, line in said.items()}, self.parts)
        claims = {number: claim_in(line, self.parts) for number, line in said.items()} | {
            number: Claim(one.label, said[number].after(one.end), one.has_colon, is_numbered=True)
            for number, one in numbered.items()
        }
        self.claims = {n: claim for n, claim in claims.items() if claim and n not in self.headings}
        self.going_on = {number for number, one in numbered.items() if one.goes_on}
        self.order = {label: place for place, label in enumerate(self.parts)}
        self.said = said
        self.heading: Line | None = None
        """One that stays in the essay above it, unless a part starts under it."""
        with_colon = [claim.label for claim in self.claims.values() if claim.has_colon]
        self.with_colon = set(with_colon) & self.parts.keys()
        self.uses_colons = 2 * len(self.with_colon) >= len({claim.label for claim in self.claims.values()})
        self.to_come = Counter(
            claim.label for claim in self.claims.values() if claim.has_colon or not self.uses_colons
        )
        self.hints: dict[str, Line] = {}
        self.announced = ""
        """The part whose hint has been passed, and whose label should be next."""
        self.blocks: list[_Block] = []
        self.seen: set[str] = set()
        self.strays: list[tuple[Line, int, str]] = []
        """Each with the number of blocks before it, and the part that was announced."""
        self.buried: list[tuple[Line, Claim]] = []
        """Lines taken as run-on text, though they could be another part's answer."""
        self.run_on: list[Line] = []
        self.unread_runs: list[tuple[Line, Run, bool]] = []
        """Each with whether it may be a line of an essay."""

    def read(self) -> None:
        for line in self.lines:
            self._take(line)
        for block in self.blocks:
            self.collector.put(block.line, block.label, "\n".join(block.texts))
        self._report()

    def _report(self) -> None:
        for block in self.blocks:
            self._report_if_several(block)
        for line, run, in_essay in self.unread_runs:
            self._report_run(line, run, in_essay)
        for line, position, announced in self.strays:
            self._report_stray(line, position, announced)
        for line, claim in self.buried:
            self._report_buried(line, claim)
        for label, line in self.hints.items():
            if not self.collector.typed(label):
                self._report_if_answered_in_hint(label, line)
        for line in self.lines:
            if line.folded[:1] == "#":
                self._report_if_numbered(line)
        for line in self.run_on:
            self._report_if_misnumbered(line)
        self._report_lost_parts()

    @property
    def _kind(self) -> answers.KindName | None:
        """The kind of the answer that is being read, if more of it may follow."""
        part = self.parts.get(self.blocks[-1].label) if self.blocks and not self.announced else None
        return part.form.kind if part else None

    def _take(self, line: Line) -> None:
        if line.folded[:1] == "#":
            self._take_comment(line)
            return
        if self._take_heading(line) or self._take_run(line):
            return
        if claim := self.claims.get(line.number):
            self.to_come[claim.label] -= claim.has_colon or not self.uses_colons
            if self._is_label(line, claim):
                self._start(line, claim)
                return
        elif not self.uses_colons and self._take_decimal(line):
            return
        if not line.folded or _RULE.fullmatch(line.folded):
            if self._kind == "open":
                self.blocks[-1].add(line.text)
        elif self._continues(line):
            self.heading = None
            if line.number not in self.claims:
                self.run_on.append(line)
            self.blocks[-1].add(line.text)
        else:
            self.strays.append((line, len(self.blocks), self.announced))

    def _take_heading(self, line: Line) -> bool:
        if line.number not in self.headings:
            return False
        if self._kind == "open":
            self.heading = line
            self.blocks[-1].texts.append(line.text.rstrip())
        elif line.folded.isdigit() and self._continues(line):
            self.blocks[-1].add(line.text)
            self.collector.doubt(line.number, [self.blocks[-1].label], _either(line))
        return True

    def _start(self, line: Line, claim: Claim) -> None:
        if self.heading and self.blocks:
            texts = self.blocks[-1].texts
            del texts[len(texts) - 1 - texts[::-1].index(self.heading.text.rstrip())]
        self.heading = None
        self.blocks.append(_Block(claim.label, line.number, is_numbered=claim.is_numbered))
        if claim.rest:
            self.blocks[-1].add(claim.rest)
        self.seen.add(claim.label)
        self.announced = ""

    def _take_run(self, line: Line) -> bool:
        if not (run := run_in(line.folded, self.parts)):
            return False
        if self._kind == "open" and all(map(self._has_text, run.labels)):
            return False
        for label, pick in zip(run.labels, run.picks, strict=False):
            self._start(line, Claim(label, pick, has_colon=True))
        if run.picks:
            return True
        self.unread_runs.append((line, run, in_essay := self._kind == "open"))
        return not in_essay

    def _has_text(self, label: str) -> bool:
        return label in self.seen and any(block.texts for block in self.blocks if block.label == label)

    def _take_decimal(self, line: Line) -> bool:
        """`7.16` starts an answer if nothing else answers 7, and the answer above it is whole."""
        claim = decimal_claim_in(line, self.parts)
        if not claim or claim.label in self.seen or self.to_come[claim.label] > 0:
            return False
        is_closed = self._kind == "matrix" and "".join(self.blocks[-1].texts).endswith("]")
        if self._continues(line) and not is_closed:
            self.buried.append((line, claim))
            return False
        is_last = all(self.order.get(label, -1) < self.order[claim.label] for label in self.seen)
        if not is_last or self._may_be_result(claim):
            return False
        self._start(line, claim)
        return True

    def _may_be_result(self, claim: Claim) -> bool:
        """Whether a decimal may be what the answer above it comes to."""
        if not self.blocks or not _TIGHT_DOT.match(self.said[self.blocks[-1].line].folded):
            return True
        is_unfinished = fold("".join(self.blocks[-1].texts)).endswith(("=", "≈"))
        is_a_leap = "." not in claim.rest and not self._is_next(claim)
        return is_unfinished or (is_a_leap and self._kind not in ("choice", "multi", "truefalse"))

    def _is_next(self, claim: Claim) -> bool:
        return self.order[claim.label] - 1 == self.order.get(self.blocks[-1].label)

    def _take_comment(self, line: Line) -> None:
        if (hint := _HINT.match(line.folded)) and hint[1] in self.parts and hint[1] not in self.seen:
            self.announced, self.hints[hint[1]] = hint[1], line
        elif self._kind == "open" and not hint and self.blocks[-1].texts:
            # `# of weights` is part of an essay, and a marker can skip a real comment.
            self.blocks[-1].add(line.text)

    def _continues(self, line: Line) -> bool:
        if (kind := self._kind) is None:
            return False
        if not self.blocks[-1].texts:
            claim = self.claims.get(line.number)
            if claim is None or claim.is_bare or not claim.rest or self._is_working(line, claim):
                return True
            return answers.runs_on(kind) or bool(_FORMULA.match(line.folded))
        return bool(_MATRIX_ROW.search(line.folded)) if kind == "matrix" else answers.runs_on(kind)

    def _is_label(self, line: Line, claim: Claim) -> bool:
        if claim.label == self.announced and (claim.has_colon or claim.label not in self.with_colon):
            return True
        if claim.is_numbered and self._is_out_of_place(line, claim):
            self.buried.append((line, claim))
            return False
        if self._kind in ("open", "diagram"):
            return self._ends_prose(line, claim)
        if claim.has_colon:
            return True
        if claim.label in self.with_colon or (claim.is_bare and self.uses_colons):
            return False
        is_only = claim.label not in self.seen and self.to_come[claim.label] <= 0
        if claim.is_bare and self._kind == "matrix" and is_only and not re.search("[a-z]", claim.rest, re.I):
            self.collector.doubt(line.number, [self.blocks[-1].label, claim.label], _either(line))
        may_continue = self._kind == "matrix" or (self._kind is not None and not self.blocks[-1].texts)
        return is_only or not (claim.is_bare and may_continue)

    def _is_out_of_place(self, line: Line, claim: Claim) -> bool:
        """Whether a numbered label may be working, a point in an essay, or another question's part."""
        if not self.blocks:
            return False
        above = self.blocks[-1].label
        if line.number in self.going_on and above[:-1] != claim.label[:-1]:
            return True
        if self._kind == "open":
            goes_back = claim.label not in self.seen and self.order[claim.label] < self.order[above]
            return goes_back and not self._could_answer(claim, in_list=False)
        return self._is_working(line, claim)

    def _is_working(self, line: Line, claim: Claim) -> bool:
        """Such as `8(2) = 16` under a label that has no answer yet."""
        if not (claim.is_numbered and self._kind) or (above := self.blocks[-1]).texts:
            return False
        return may_be_working(line.folded) and not (
            above.is_numbered and (self._is_next(claim) or not claim.rest)
        )

    def _ends_prose(self, line: Line, claim: Claim) -> bool:
        """Whether a line among a student's own words is a label, and not an item of their own list."""
        in_list = self._kind == "open" and claim.label == str(self.blocks[-1].last_item + 1)
        if claim.label not in self.parts:
            if not in_list:
                self.buried.append((line, claim))
            return False
        in_style = claim.has_colon or not self.uses_colons
        is_only = claim.label not in self.seen and self.to_come[claim.label] <= 0
        if in_style and is_only and not in_list:
            return True
        fits = self._could_answer(claim, in_list)
        if fits and claim.has_colon and (self._kind == "diagram" or self._fills_gap(claim, in_list)):
            return True
        if in_style and is_only and fits:
            self.collector.doubt(line.number, [self.blocks[-1].label, claim.label], _either(line))
            self.blocks[-1].add(line.text)
            return True
        is_drawn = self.parts[claim.label].form.kind in ("open", "diagram")
        if fits or (is_only and not claim.is_bare and (not in_list or (in_style and is_drawn))):
            self.buried.append((line, claim))
        return False

    def _fills_gap(self, claim: Claim, in_list: bool) -> bool:
        """Whether it answers a label left empty above, as when all answers are typed below the blank form."""
        earlier = [block for block in self.blocks if block.label == claim.label]
        is_free_text = self.parts[claim.label].form.kind in ("open", "diagram", "text")
        in_doubt = is_free_text or (in_list and any(self.blocks[-1].texts))
        return bool(earlier) and not in_doubt and not any(text for block in earlier for text in block.texts)

    def _could_answer(self, claim: Claim, in_list: bool) -> bool:
        part = self.parts[claim.label]
        if part.form.kind in ("open", "diagram"):
            return not in_list and not claim.is_bare
        verdict = answers.judge(part.form, part.keys[0], claim.rest).verdict
        if in_list and part.form.kind in ("text", "expression"):  # Almost any words can be read as these.
            return verdict == answers.Verdict.CORRECT
        return verdict in (answers.Verdict.CORRECT, answers.Verdict.WRONG)

    def _report_run(self, line: Line, run: Run, in_essay: bool) -> None:
        said = quoted(line.text)
        cause = Phrase(
            f"{said} does not plainly give one answer to each of its {len(run.labels)} questions",
            f"{said} 无法与这 {len(run.labels)} 道题一一对应",
        )
        unanswered = list(filter(self._is_unanswered, [*run.labels, *labels_within(line.text)]))
        for label in unanswered:
            self.collector.put(line.number, label, line.text)
        if labels := unanswered if in_essay else [*run.labels, *unanswered]:
            self.collector.doubt(line.number, labels, cause)

    def _report_stray(self, line: Line, position: int, announced: str) -> None:
        cause = Phrase(f"{quoted(line.text)} has no label", f"{quoted(line.text)} 没有题号")
        if labels := list(self._near(line, position, announced)):
            self.collector.doubt(line.number, labels, cause)
        else:
            self.collector.pass_over(line.number, cause)

    def _near(self, line: Line, position: int, announced: str) -> Iterator[str]:
        """The part above a stray line, the one it names, and the unanswered ones down to the next label."""
        order = list(self.parts)
        above = [block.label for block in self.blocks[:position] if block.label in self.parts][-1:]
        below = [block.label for block in self.blocks[position:] if block.label in self.parts][:1]
        yield from above
        if announced:
            yield announced
        if (claim := self.claims.get(line.number)) and not claim.is_bare:
            yield claim.label
        start = order.index(above[0]) + 1 if above else 0
        between = order[start : order.index(below[0])] if below else order[start:]
        is_next_to_label = above or not self.hints
        for label in between + (below if is_next_to_label else []):
            if not self.collector.typed(label):
                yield label

    def _report_buried(self, line: Line, claim: Claim) -> None:
        typed = self.collector.typed(claim.label)
        if claim.label not in self.parts:
            self.collector.put(line.number, claim.label, claim.rest)
        elif not typed or (typed != claim.rest and (claim.has_colon or not self.uses_colons)):
            cause = _either(line)
            if typed:
                cause = Phrase(
                    f"{claim.label} may be answered twice: {cause.en}",
                    f"第 {claim.label} 题可能有两个答案：{cause.zh}",
                )
            self.collector.doubt(line.number, [claim.label], cause)

    def _report_if_numbered(self, line: Line) -> None:
        """`#3: B` may be struck out, or may mean "number 3"."""
        rest = line.folded[1:].strip()
        claim = claim_in(Line(line.number, rest, rest), ())
        if claim and claim.rest and self._is_unanswered(claim.label):
            said = quoted(line.text)
            cause = Phrase(f"{said} is a comment, but may be an answer", f"{said} 是注释行，但可能是答案")
            self.collector.doubt(line.number, [claim.label], cause)

    def _report_if_misnumbered(self, line: Line) -> None:
        """`26（9）：3` under an essay must not leave question 26 blank."""
        question = question_numbered(line.folded)
        if question and (labels := self.collector.unanswered_in(question)):
            self.collector.doubt(line.number, labels, _either(line))

    def _report_lost_parts(self) -> None:
        """A `（2）` that was not read as 26b must not leave it blank, or pass for question 2."""
        starts = {block.line: block for block in self.blocks}
        above = ""
        for number, line in self.said.items():
            block = starts.get(number)
            if block and block.is_numbered:
                above = block.label
            elif above and self._is_unanswered(label := part_opening(line.folded, above)) and label > above:
                taken = [block.label] if block and block.label in self.parts else []
                self.collector.doubt(number, [*taken, label], _either(line))
                above = label

    def _report_if_several(self, block: _Block) -> None:
        """`1: B 2: C` must not leave the second part blank."""
        part = self.parts.get(block.label)
        if not (part and block.texts):
            return
        named = [] if answers.runs_on(part.form.kind) else labels_within(block.texts[0])
        if block.is_numbered:
            named += later_parts_in("\n".join(block.texts), block.label)
        if others := list(filter(self._is_unanswered, named)):
            said = quoted(block.texts[0])
            cause = Phrase(
                f"{said} may hold several answers, and each needs a line of its own",
                f"{said} 可能包含多题的答案，而每题应单独占一行",
            )
            self.collector.doubt(block.line, [block.label, *others], cause)

    def _is_unanswered(self, label: str) -> bool:
        return label in self.parts and not self.collector.typed(label)

    def _report_if_answered_in_hint(self, label: str, line: Line) -> None:
        for language in LANGUAGES:
            hint = fold(" ".join(answers.hint(self.parts[label].form, language).split()))
            if added := line.folded.partition(hint)[2].strip(" .:"):
                cause = Phrase(f"{quoted(added)} is typed in a comment", f"{quoted(added)} 写在了注释行里")
                self.collector.doubt(line.number, [label], cause)
                return


def _either(line: Line) -> Phrase:
    return Phrase(
        f"{quoted(line.text)} may start an answer or go on with the one above",
        f"{quoted(line.text)} 可能是另一题的答案，也可能是上一题的续行",
    )

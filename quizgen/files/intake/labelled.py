"""Decides, line by line, which part of the paper the text of an answer file belongs to."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from quizgen import answers
from quizgen.files.intake.dashes import dash_or_minus, without_dashes
from quizgen.files.intake.draft import Collector
from quizgen.files.intake.labels import (
    Block,
    Claim,
    Line,
    claim_in,
    decimal_claim_in,
    either,
    reads_as,
    value_of,
)
from quizgen.files.intake.leftovers import Leftovers
from quizgen.files.intake.numbering import may_be_working, numbered_labels, run_in
from quizgen.files.naming import fold

_HINT = re.compile(r"# ?([0-9]{1,3}[a-z]?)\. ")
_RULE = re.compile(r"[-=_*~]{3,}|```\w*")
_MATRIX_ROW = re.compile(r"[\d()\[\]\\$]")
_TIGHT_DOT = re.compile(r"[^\s.:、)]+\)?\.(?!\s)")
_FORMULA = re.compile(r"\(?\d+ ?[a-z]?\)? ?[-+*/^×x] ")
_OPERATOR = re.compile(r"[*/^×÷√(]|\d ?[-+]|ln|log")
_ROUNDING = 0.05


def collect_lines(lines: Sequence[Line], collector: Collector) -> None:
    _Reader(lines, collector).read()


class _Reader:
    def __init__(self, lines: Sequence[Line], collector: Collector) -> None:
        self.lines, self.collector, self.parts = lines, collector, collector.parts
        self.said = said = {line.number: line for line in lines if line.folded[:1] not in ("", "#")}
        numbered, self.headings = numbered_labels({n: line.folded for n, line in said.items()}, self.parts)
        claims = {number: claim_in(line, self.parts) for number, line in said.items()} | {
            number: Claim(one.label, said[number].after(one.end), one.has_colon, is_numbered=True)
            for number, one in numbered.items()
        }
        self.claims, self.dashed = without_dashes(
            {n: claim for n, claim in claims.items() if claim and n not in self.headings}, said
        )
        self.going_on = {number for number, one in numbered.items() if one.goes_on}
        self.order = {label: place for place, label in enumerate(self.parts)}
        self.heading: Line | None = None
        """One that stays in the essay above it, unless a part starts under it."""
        self.with_colon = self.parts.keys() & {one.label for one in self.claims.values() if one.has_colon}
        self.uses_colons = 2 * len(self.with_colon) >= len({claim.label for claim in self.claims.values()})
        whole = [claim for claim in self.claims.values() if claim.label.isdigit()]
        marked = {claim.label for claim in whole if not claim.is_bare}
        self.uses_marks = 2 * len(marked) >= len({claim.label for claim in whole})
        self.to_come = Counter(claim.label for claim in self.claims.values() if self._is_in_style(claim))
        self.announced = ""
        """The part whose hint has been passed, and whose label should be next."""
        self.blocks: list[Block] = []
        self.seen: set[str] = set()
        self.left = Leftovers(collector, lines, said, self.claims, self.uses_colons, self.blocks)

    def read(self) -> None:
        for line in self.lines:
            self._take(line)
        for block in self.blocks:
            self.collector.put(block.line, block.label, "\n".join(block.texts))
        self.left.report()

    @property
    def _kind(self) -> answers.KindName | None:
        """The kind of the answer that is being read, if more of it may follow."""
        part = self.parts.get(self.blocks[-1].label) if self.blocks and not self.announced else None
        return part.form.kind if part else None

    def _is_in_style(self, claim: Claim) -> bool:
        return claim.has_colon or not self.uses_colons

    def _is_only(self, claim: Claim) -> bool:
        """Whether no other line, above or below, has that label."""
        return claim.label not in self.seen and self.to_come[claim.label] <= 0

    def _take(self, line: Line) -> None:
        if line.folded[:1] == "#":
            self._take_comment(line)
        elif line.number in self.headings:
            self._take_heading(line)
        elif self._take_run(line) or self._take_label(line):
            return
        elif not line.folded or _RULE.fullmatch(line.folded):
            if self._kind == "open":
                self.blocks[-1].add(line.text)
        elif self._continues(line):
            self.heading = None
            self.blocks[-1].add(line.text)
        else:
            self.left.strays.append((line, len(self.blocks), self.announced))

    def _take_label(self, line: Line) -> bool:
        if not (claim := self.claims.get(line.number)):
            return not self.uses_colons and self._take_decimal(line)
        self.to_come[claim.label] -= self._is_in_style(claim)
        if is_label := self._is_label(line, claim):
            self._start(line, claim)
        return is_label

    def _take_heading(self, line: Line) -> None:
        if self._kind == "open":
            self.heading = line
            self.blocks[-1].texts.append(line.text.rstrip())
        elif line.folded.isdigit() and self._continues(line):
            self.blocks[-1].add(line.text)
            self.collector.doubt(line.number, [self.blocks[-1].label], either(line))

    def _start(self, line: Line, claim: Claim) -> None:
        if self.heading:
            texts = self.blocks[-1].texts
            del texts[len(texts) - 1 - texts[::-1].index(self.heading.text.rstrip())]
        self.heading = None
        self.blocks.append(Block(claim.label, line.number, is_numbered=claim.is_numbered))
        if claim.rest:
            self.blocks[-1].add(claim.rest)
        if line.number in self.dashed and answers.kind_of(self.parts[claim.label].form.kind).is_calculated:
            self.collector.doubt(line.number, [claim.label], dash_or_minus(line))
        self.seen.add(claim.label)
        self.announced = ""

    def _take_run(self, line: Line) -> bool:
        run = run_in(line.folded, self.parts)
        if not run or (self._kind == "open" and {*run.labels} <= {b.label for b in self.blocks if b.texts}):
            return False
        for label, pick in zip(run.labels, run.picks, strict=False):
            self._start(line, Claim(label, pick, has_colon=True))
        if run.picks:
            return True
        self.left.unread_runs.append((line, run, in_essay := self._kind == "open"))
        return not in_essay

    def _take_decimal(self, line: Line) -> bool:
        """`7.16` starts an answer if nothing else answers 7, and the answer above it is whole."""
        claim = decimal_claim_in(line, self.parts)
        if not (claim and self._is_only(claim)):
            return False
        is_closed = self._kind == "matrix" and "".join(self.blocks[-1].texts).endswith("]")
        if self._continues(line) and not is_closed:
            self.left.buried.append((line, claim))
            if self._kind == "matrix" and self._is_next(claim):
                self.collector.doubt(line.number, [self.blocks[-1].label], either(line))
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
        above = fold("".join(self.blocks[-1].texts))
        worked_out = value_of(above) if _OPERATOR.search(above) else None
        decimal = value_of(f"{claim.label}.{claim.rest}")
        if worked_out and decimal and math.isclose(worked_out, decimal, rel_tol=_ROUNDING):
            return True
        is_unfinished = above.endswith(("=", "≈"))
        is_a_leap = "." not in claim.rest and not self._is_next(claim)
        return is_unfinished or (is_a_leap and not (self._kind and answers.is_picked(self._kind)))

    def _is_next(self, claim: Claim) -> bool:
        return self.order[claim.label] - 1 == self.order.get(self.blocks[-1].label)

    def _take_comment(self, line: Line) -> None:
        if (hint := _HINT.match(line.folded)) and hint[1] in self.parts and hint[1] not in self.seen:
            self.announced, self.left.hints[hint[1]] = hint[1], line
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
            self.left.buried.append((line, claim))
            return False
        if self._kind in ("open", "diagram"):
            return self._ends_prose(line, claim)
        if claim.has_colon:
            return True
        if claim.label in self.with_colon or (claim.is_bare and self.uses_colons):
            return False
        if self._is_result(line, claim):
            return False
        is_only = self._is_only(claim)
        if claim.is_bare and self._kind == "matrix" and is_only and not re.search("[a-z]", claim.rest, re.I):
            self.collector.doubt(line.number, [self.blocks[-1].label, claim.label], either(line))
        may_continue = self._kind == "matrix" or (self._kind is not None and not self.blocks[-1].texts)
        return is_only or not (claim.is_bare and may_continue)

    def _is_result(self, line: Line, claim: Claim) -> bool:
        """Whether it is a number alone, a sum or a row, where no label would be written so."""
        is_under_stray = self.left.strays and self.left.strays[-1][1] == len(self.blocks)
        if claim.is_bare and self.uses_marks and is_under_stray:
            return True
        is_sum_or_number = claim.is_bare and (not claim.rest or _FORMULA.match(line.folded))
        if not is_sum_or_number or self._kind in (None, "matrix"):
            return False
        above = self.blocks[-1]
        return self.uses_marks or (not above.texts and self.order[claim.label] <= self.order[above.label])

    def _is_out_of_place(self, line: Line, claim: Claim) -> bool:
        """Whether a numbered label may be working, a point in an essay, or another question's part."""
        if line.number in self.going_on and self.blocks and self.blocks[-1].label[:-1] != claim.label[:-1]:
            return True
        if self._kind == "open":
            return self._goes_back(claim) and not self._could_answer(claim, in_list=False)
        return self._is_working(line, claim)

    def _goes_back(self, claim: Claim) -> bool:
        return claim.label not in self.seen and self.order[claim.label] < self.order[self.blocks[-1].label]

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
                self.left.buried.append((line, claim))
            return False
        in_style, is_only = self._is_in_style(claim), self._is_only(claim)
        fits = self._could_answer(claim, in_list)
        is_sentence = not (fits or claim.has_colon) and claim.rest[:1].isalpha() and self._goes_back(claim)
        if in_style and is_only and not (in_list or is_sentence):
            return True
        if fits and claim.has_colon and (self._kind == "diagram" or self._fills_gap(claim, in_list)):
            return True
        if in_style and is_only and (fits or not in_list):
            self.collector.doubt(line.number, [self.blocks[-1].label, claim.label], either(line))
            self.blocks[-1].add(line.text)
            return True
        may_be_label = not (in_list and claim.rest) or (in_style and self.parts[claim.label].is_free_form)
        if fits or (is_only and may_be_label and (in_style or not claim.is_bare)):
            self.left.buried.append((line, claim))
        return False

    def _fills_gap(self, claim: Claim, in_list: bool) -> bool:
        """Whether it answers a label left empty above, as when all answers are typed below the blank form."""
        earlier = [block for block in self.blocks if block.label == claim.label]
        is_free_text = self.parts[claim.label].form.kind in ("open", "diagram", "text")
        in_doubt = is_free_text or (in_list and any(self.blocks[-1].texts))
        return bool(earlier) and not in_doubt and not any(text for block in earlier for text in block.texts)

    def _could_answer(self, claim: Claim, in_list: bool) -> bool:
        part = self.parts[claim.label]
        if part.is_free_form:
            return not in_list and not claim.is_bare
        if in_list and part.form.kind == "text":  # Any words can be read as a term.
            return self._is_only(claim)
        return reads_as(part, claim.rest)

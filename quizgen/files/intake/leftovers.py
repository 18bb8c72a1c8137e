"""Raises a doubt about each line of an answer file that could not be placed for certain."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from quizgen import answers
from quizgen.files.intake.draft import Collector, quoted
from quizgen.files.intake.labels import Block, Claim, Line, either, hints_of, labels_within
from quizgen.files.intake.numbering import Run, later_parts_in, part_opening
from quizgen.files.intake.swallowed import report_swallowed
from quizgen.files.naming import fold
from quizgen.language import Phrase

_BRACKETED_ANSWER = re.compile(r"(\d+) ?: ?(\(.*)")
"""`8: (3)` with nothing after it may be the answer 3, and no label."""
_LETTER_ALONE = re.compile(r"^\(?([a-z]) ?[).:、]")
"""The `b)` of a line under `4. a)`."""


@dataclass
class Leftovers:
    """Filled in while the lines are read. Report once the blocks are in the collector."""

    collector: Collector
    lines: Sequence[Line]
    said: Mapping[int, Line]
    """By number, the lines that are neither empty nor comments."""
    claims: Mapping[int, Claim]
    uses_colons: bool
    blocks: Sequence[Block]
    hints: dict[str, Line] = field(default_factory=dict)
    strays: list[tuple[Line, int, str]] = field(default_factory=list)
    """Each with the number of blocks before it, and the part that was announced."""
    buried: list[tuple[Line, Claim]] = field(default_factory=list)
    """Lines taken as run-on text, though they could be another part's answer."""
    unread_runs: list[tuple[Line, Run, bool]] = field(default_factory=list)
    """Each with whether it may be a line of an essay."""

    def report(self) -> None:
        for block in self.blocks:
            self._report_if_several(block)
            if not block.texts and (alone := _BRACKETED_ANSWER.match(self.said[block.line].folded)):
                self.collector.put(block.line, *alone.groups())
        for line, run, in_essay in self.unread_runs:
            self._report_run(line, run, in_essay)
        for line, position, announced in self.strays:
            self._report_stray(line, position, announced)
        for line, claim in self.buried:
            self._report_buried(line, claim)
        for label in self.collector.unanswered(self.hints):
            self._report_if_answered_in_hint(label, self.hints[label])
        self._report_lost_parts()
        report_swallowed(self.lines, {line for line, _, _ in self.strays}, self.blocks, self.collector)

    def _report_run(self, line: Line, run: Run, in_essay: bool) -> None:
        said = quoted(line.text)
        cause = Phrase(
            f"{said} does not plainly give one answer to each of its {len(run.labels)} questions",
            f"{said} 无法与这 {len(run.labels)} 道题一一对应",
        )
        unanswered = self.collector.unanswered([*run.labels, *labels_within(line.text)])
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
        order = list(self.collector.parts)
        above = [block.label for block in self.blocks[:position] if block.label in self.collector.parts][-1:]
        below = [block.label for block in self.blocks[position:] if block.label in self.collector.parts][:1]
        yield from filter(None, (*above, announced))
        if (claim := self.claims.get(line.number)) and not claim.is_bare:
            yield claim.label
        start = order.index(above[0]) + 1 if above else 0
        between = order[start : order.index(below[0])] if below else order[start:]
        if below and order.index(below[0]) < start:  # The student went back, so the next answer ends the gap.
            between = list(takewhile(lambda label: not self.collector.typed(label), order[start:]))
        yield from self.collector.unanswered(between + (below if above or not self.hints else []))

    def _report_buried(self, line: Line, claim: Claim) -> None:
        typed = self.collector.typed(claim.label)
        if claim.label not in self.collector.parts:
            self.collector.put(line.number, claim.label, claim.rest)
        elif not typed or (typed != claim.rest and (claim.has_colon or not self.uses_colons)):
            cause = either(line)
            if typed:
                cause = Phrase(
                    f"{claim.label} may be answered twice: {cause.en}",
                    f"第 {claim.label} 题可能有两个答案：{cause.zh}",
                )
            self.collector.doubt(line.number, [claim.label], cause)

    def _report_lost_parts(self) -> None:
        """A `（2）` that was not read as 26b must not leave it blank, or pass for question 2."""
        starts = {block.line: block for block in self.blocks}
        above = ""
        for number, line in self.said.items():
            if (block := starts.get(number)) and block.is_numbered:
                above = block.label
            elif (label := part_opening(line.folded, above)) > above and self.collector.unanswered([label]):
                taken = [block.label] if block and block.label in self.collector.parts else []
                self.collector.doubt(number, [*taken, label], either(line))
                above = label

    def _report_if_several(self, block: Block) -> None:
        """`1: B 2: C` must not leave the second part blank."""
        part = self.collector.parts.get(block.label)
        if not (part and block.texts):
            return
        named = [] if answers.runs_on(part.form.kind) else labels_within(block.texts[0])
        if block.is_numbered:
            named += later_parts_in("\n".join(block.texts), block.label)
        for text in block.texts[1:] if block.label[-1].isalpha() else ():
            named += (block.label[:-1] + letter for letter in _LETTER_ALONE.findall(fold(text).strip()))
        if others := self.collector.unanswered(named):
            said = quoted(block.texts[0])
            cause = Phrase(
                f"{said} may hold several answers, and each needs a line of its own",
                f"{said} 可能包含多题的答案，而每题应单独占一行",
            )
            self.collector.doubt(block.line, [block.label, *others], cause)

    def _report_if_answered_in_hint(self, label: str, line: Line) -> None:
        for hint in hints_of(self.collector.parts[label]):
            if added := line.folded.partition(hint)[2].strip(" .:"):
                cause = Phrase(f"{quoted(added)} is typed in a comment", f"{quoted(added)} 写在了注释行里")
                self.collector.doubt(line.number, [label], cause)

"""Finds what a person decided about a script's answers before it was confirmed or reassigned.

Decisions are recorded under a student's ID, or under a fingerprint that depends on the ID and the doubts.
Confirming and reassigning change both, and leave the answers as they were.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from quizgen.exam.model import Paper
from quizgen.grading import decisions as d
from quizgen.grading.fingerprints import fingerprints, held_fingerprint
from quizgen.grading.submission import BLANK, Answer
from quizgen.language import Phrase

Carried = d.SetMark | d.ReadAs


@dataclass(frozen=True)
class Former:
    """How a script stood until one decision."""

    until: int
    """That decision's place among those that stand."""
    student: str
    doubts: Mapping[str, Phrase]
    shared_on: frozenset[str]
    """The papers on which other work came under that ID. Parts in conflict are recorded as blank ones are."""


class Carrier:
    def __init__(self, decisions: Sequence[d.Decision]) -> None:
        self._about: defaultdict[d.Answers, list[tuple[int, Carried]]] = defaultdict(list)
        for place, decision in enumerate(decisions):
            if isinstance(decision, Carried):
                self._about[decision.answers].append((place, decision))

    def carried(
        self, student: str, answers: Mapping[str, Answer], paper: Paper, formerly: Sequence[Former]
    ) -> dict[str, tuple[Carried, ...]]:
        """By label, the weakest first: a decision about one student outranks one about identical answers."""
        ranked = defaultdict(list)
        for former in formerly:
            for label, place, decision in self._reaching(student, answers, paper, former):
                ranked[label].append((isinstance(decision.answers, d.OneAnswer), place, decision))
        return {
            label: tuple(decision for *_, decision in sorted(found, key=lambda one: one[:2]))
            for label, found in ranked.items()
        }

    def _reaching(
        self, student: str, answers: Mapping[str, Answer], paper: Paper, former: Former
    ) -> Iterator[tuple[str, int, Carried]]:
        doubted = {
            label: replace(answers.get(label, BLANK), doubt=why) for label, why in former.doubts.items()
        }
        for question in paper.questions:
            now = fingerprints(student, answers, question)
            then = fingerprints(former.student, {**answers, **doubted}, question)
            for part in question.parts:
                written, asked = answers.get(part.label, BLANK).written, (question.slot, part.name)
                rivals = former.shared_on if written == BLANK.written else frozenset()
                # The work may have been this student's before, so their own decisions take their turn too.
                own = self._about[d.OneAnswer(student, paper.id, *asked)]
                found = [(at, one) for at, one in own if one.written in ("", written)]
                if paper.id not in rivals:
                    own = self._about[d.OneAnswer(former.student, paper.id, *asked)]
                    found += [(at, one) for at, one in own if at < former.until and one.written == written]
                # A marker's sheet may come back at any time, but the old ID may since be someone else's.
                for old in (then[part.name], held_fingerprint(then[part.name], former.student)):
                    if old != now[part.name] and not rivals:
                        found += self._about[d.IdenticalAnswers(old, *asked)]
                yield from ((part.label, place, decision) for place, decision in found)

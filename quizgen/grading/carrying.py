"""Finds what a person decided about a script's answers before work was confirmed or reassigned.

Decisions are recorded under a student's ID, or under a fingerprint that depends on the ID and the doubts.
Confirming and reassigning change both, and leave the answers as they were.

What was written tells whose answer a decision is about, unless it is blank: so are the classmate's blank,
and a part in conflict. Nor do the records say whether a submission came before a decision or after it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from quizgen.exam.model import Paper
from quizgen.grading import decisions as d
from quizgen.grading.fingerprints import fingerprints, held_fingerprint
from quizgen.grading.standing import StandingDecisions
from quizgen.grading.submission import BLANK, Answer, Submission, gives_nothing
from quizgen.language import Phrase

Counted = Callable[[Sequence[d.Decision]], Mapping[int, Submission]]

_ON_PAPER = 0
"""Stands for work that is no submission. Those are numbered from 1."""
DISPUTED = Phrase(
    "This part was marked or read while another student's work had the same ID, and it is not known for "
    "which of them. Mark it again, or undo that decision.",
    "本题曾被评分或辨认，但另一名学生的答卷也用过同一学号，无法确定当时针对的是谁。请重新评分，或撤销该调整。",
)


@dataclass(frozen=True)
class Former:
    """How a script stood until one decision."""

    until: int
    """That decision's place among those that stand."""
    student: str
    doubts: Mapping[str, Phrase]


@dataclass(frozen=True)
class Work:
    student: str
    paper: Paper
    answers: Mapping[str, Answer]
    submissions: tuple[int, ...]
    formerly: Sequence[Former]


@dataclass(frozen=True)
class Finding:
    """About one answer."""

    decisions: tuple[d.AboutAnswers, ...]
    """The last counts most. No other that names this student counts at all."""
    disputed_as: str = ""
    """The fingerprint under which a blank waits, because what was decided may have been for a classmate."""


@dataclass(frozen=True)
class _Lead:
    """A decision that may be about an answer."""

    place: int
    decision: d.AboutAnswers
    student: str
    """The ID that it was made under."""
    when: int
    """Its place, or the last one at which the work had that ID."""


class Carrier:
    def __init__(self, standing: StandingDecisions, counted: Counted) -> None:
        self._about, wider = standing.about, standing.wider
        self._counted_before = cache(lambda end: counted([wider[place] for place in wider if place < end]))
        self._owners = {one.submission: one.student for one in wider.values() if isinstance(one, d.Reassign)}
        self._with_rows = {one.student for one in wider.values() if isinstance(one, d.SatOnPaper)}

    def findings(self, work: Work) -> Iterator[tuple[str, Finding]]:
        """By label."""
        for question in work.paper.questions:
            now = fingerprints(work.student, work.answers, question)
            then = [fingerprints(old.student, _as_it_was(work, old), question) for old in work.formerly]
            for part in question.parts:
                answer = work.answers.get(part.label, BLANK)
                shared = d.IdenticalAnswers(now[part.name], question.slot, part.name)
                leads = list(self._leads(work, answer.written, shared, [old[part.name] for old in then]))
                if answer.written == BLANK.written:
                    finding = self._for_blank(work, part.label, shared, leads)
                else:
                    finding = Finding(_ranked((lead.place, lead.decision) for lead in leads))
                if leads or finding.decisions:
                    yield part.label, finding

    def _leads(
        self, work: Work, written: str, now: d.IdenticalAnswers, then: Sequence[str]
    ) -> Iterator[_Lead]:
        own = d.OneAnswer(work.student, work.paper.id, now.slot, now.part)
        # The work may have been this student's before, so their own decisions take their turn too.
        for place, one in self._about(own):
            if one.written in ("", written):
                yield _Lead(place, one, work.student, place)
        for former, old in zip(work.formerly, then, strict=True):
            for place, one in self._about(replace(own, student=former.student)):
                if place < former.until and one.written == written:
                    yield _Lead(place, one, former.student, place)
            # A marker's sheet may come back at any time, but the old ID may since be someone else's.
            for fingerprint in {old, held_fingerprint(old, former.student)} - {now.fingerprint}:
                for place, one in self._about(replace(now, fingerprint=fingerprint)):
                    yield _Lead(place, one, former.student, min(place, former.until))

    def _for_blank(self, work: Work, label: str, now: d.IdenticalAnswers, leads: Sequence[_Lead]) -> Finding:
        apart = held_fingerprint(now.fingerprint, f"#{min(work.submissions)}")
        own, unsure = list(self._about(replace(now, fingerprint=apart))), []
        for lead in leads:
            ours, rivals = self._claims(work, label, lead)
            # Work that came first, and has kept its ID, was surely there to be marked.
            if not rivals or (lead.student == work.student and min(ours | rivals) in ours):
                own.append((lead.place, lead.decision))
            elif ours:
                unsure.append(lead)
        if not unsure:
            return Finding(_ranked(own))
        last = max(unsure, key=lambda lead: lead.place)
        is_worthless = gives_nothing(last.decision)
        waits_anyway = work.answers.get(label, BLANK).doubt
        since = _ranked(one for one in own if one[0] >= last.when)
        return Finding(since, "" if is_worthless or waits_anyway else apart)

    def _claims(self, work: Work, label: str, lead: _Lead) -> tuple[set[int], set[int]]:
        """The submissions that the decision may have been about: this work's, and the others."""
        is_named = isinstance(lead.decision.answers, d.OneAnswer)
        if is_named and not lead.decision.written:  # From a sheet with a row for each student.
            return set(), set()
        held = {
            number
            for number, one in self._counted_before(lead.when).items()
            if one.student == lead.student
            and (label in one.answers or not one.pages if one.paper == work.paper.id else not is_named)
        }
        rivals = held.difference(work.submissions)
        if lead.student == work.student:
            rivals = {number for number in rivals if self._owners.get(number, work.student) != work.student}
        elif is_named and lead.student in self._with_rows and gives_nothing(lead.decision):
            rivals.add(_ON_PAPER)  # An entry sheet's 0 may have been for that student's own paper.
        return held.intersection(work.submissions), rivals


def _as_it_was(work: Work, former: Former) -> dict[str, Answer]:
    doubted = {
        label: replace(work.answers.get(label, BLANK), doubt=why) for label, why in former.doubts.items()
    }
    return {**work.answers, **doubted}


def _ranked(found: Iterable[tuple[int, d.AboutAnswers]]) -> tuple[d.AboutAnswers, ...]:
    """The weakest first: a decision about one student outranks one about identical answers."""
    ranked = sorted(found, key=lambda one: (isinstance(one[1].answers, d.OneAnswer), one[0]))
    return tuple(decision for _, decision in ranked)

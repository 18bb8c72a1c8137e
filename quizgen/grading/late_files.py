"""Finds what a person decided about an answer while its student had other files, and whether it stands.

A file changes the digests that decisions are recorded under, though it can only add to what was marked.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from quizgen.answers import Verdict
from quizgen.exam.model import Paper, Part, Question
from quizgen.grading import decisions as d
from quizgen.grading.carrying import Finding
from quizgen.grading.enclosures import points_to
from quizgen.grading.fingerprints import fingerprints, set_apart
from quizgen.grading.standing import StandingDecisions
from quizgen.grading.submission import BLANK, Answer


class State(NamedTuple):
    """A script with some of its student's files."""

    answers: Mapping[str, Answer]
    carried: Mapping[str, Finding]


def outlasting(
    student: str, paper: Paper, states: Sequence[State], standing: StandingDecisions
) -> Iterator[tuple[str, Finding]]:
    """By label. The first state is the script as it is, and the others go back in time."""
    for question in paper.questions:
        decided = [dict(_decided(student, paper, question, state, standing)) for state in states]
        for part in question.parts:
            age = next((age for age, found in enumerate(decided) if part.label in found), 0)
            found = decided[age].get(part.label, ())
            if age and _stands(_last_words(found, standing), part, question, states[age], states[0]):
                yield part.label, Finding(found)


def _decided(
    student: str, paper: Paper, question: Question, state: State, standing: StandingDecisions
) -> Iterator[tuple[str, tuple[d.AboutAnswers, ...]]]:
    """By label, in the order of a `Finding`."""
    prints = fingerprints(student, state.answers, question)
    for part in question.parts:
        answer, finding = state.answers.get(part.label, BLANK), state.carried.get(part.label)
        alike = d.IdenticalAnswers(prints[part.name], question.slot, part.name)
        shared = [
            x for one in (alike, set_apart(alike, student)) for x in _oldest_first(standing, one, answer)
        ]
        own = _oldest_first(standing, d.OneAnswer(student, paper.id, question.slot, part.name), answer)
        if finding and finding.disputed_as:
            yield part.label, finding.decisions
        elif found := (*shared, *(finding.decisions if finding else own)):
            yield part.label, found


def _oldest_first(standing: StandingDecisions, subject: d.Answers, answer: Answer) -> list[d.AboutAnswers]:
    marks = standing.newest_first(d.SetMark, subject, answer)
    return [*reversed(standing.newest_first(d.ReadAs, subject, answer)), *reversed(marks)]


def _last_words(decided: Sequence[d.AboutAnswers], standing: StandingDecisions) -> list[d.AboutAnswers]:
    """The one that counts most, and the latest, which counts if that one has lapsed."""
    rivals = [one for one in decided if isinstance(one, d.SetMark)] or decided
    return [rivals[-1], max(rivals, key=standing.place_of)] if rivals else []


def _stands(
    decided: Sequence[d.AboutAnswers], part: Part, question: Question, then: State, now: State
) -> bool:
    """It does unless a file that the person hasn't seen may earn more."""
    sources = [one.label for one in question.parts if one.name in (part.name, *part.uses)]
    unseen = [
        file
        for label in sources
        for file in now.answers.get(label, BLANK).enclosures
        if file not in then.answers.get(label, BLANK).enclosures
    ]
    is_elsewhere = any(points_to(now.answers.get(part.label, BLANK), file) for file in unseen)
    had_no_file = not then.answers.get(part.label, BLANK).enclosures

    def stands(one: d.AboutAnswers) -> bool:
        if is_elsewhere and had_no_file and isinstance(one.answers, d.IdenticalAnswers):
            return False  # A classmate's "see the photo" is no identical answer.
        if isinstance(one, d.SetMark):
            is_full, is_answered = one.score >= part.points, one.score > 0
        else:
            verdict = part.judge(one.typed).verdict
            is_full, is_answered = verdict is Verdict.CORRECT, verdict is not Verdict.BLANK
        # A drawing or an essay may go on over a further page. A short answer that has been found is whole.
        return is_full or not unseen or (is_answered and not part.is_free_form and not is_elsewhere)

    return bool(decided) and all(map(stands, decided))

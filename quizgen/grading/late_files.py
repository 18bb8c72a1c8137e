"""Finds what a person decided about an answer while its student had other files, and whether it stands.

A file changes the digests that decisions are recorded under, though it can only add to what was marked.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from quizgen.answers import Verdict
from quizgen.exam.model import Paper, Part, Question
from quizgen.grading import decisions as d
from quizgen.grading.carrying import Finding
from quizgen.grading.enclosures import is_drawn, points_to, verdict_of
from quizgen.grading.fingerprints import fingerprints, set_apart
from quizgen.grading.standing import Standing
from quizgen.grading.submission import BLANK, Answer

_PAPERWORK = re.compile(
    r"承诺|诚信|保证书|声明|签名|签字|签到|请假|假条|申请[书表]|证明(?:信|材料)|(?:诊断|病假|在读)证明"
    r"|(?:学生|身份|准考)证|证件|(?:校园|学生|一)卡|自拍|(?<![a-z])(?:pledge|hono(?:u?r|esty)|integrity|declaration"
    r"|signature|consent|certificate|passport|selfie|cover.?(?:sheet|page)|(?:id|student|campus).?card)",
    re.IGNORECASE,
)


class State(NamedTuple):
    """A script with some of its student's files."""

    answers: Mapping[str, Answer]
    carried: Mapping[str, Finding]


def outlasting(
    student: str, paper: Paper, states: Sequence[State], standing: Standing
) -> Iterator[tuple[str, Finding]]:
    """By label. The first state is the script as it is, and the others go back in time."""
    for question in paper.questions:
        decided = [dict(_decided(student, paper, question, state, standing)) for state in states]
        for part in question.parts:
            age = next((age for age, found in enumerate(decided) if part.label in found), 0)
            if age and _stands(found := decided[age][part.label], part, question, states[age], states[0]):
                yield part.label, Finding(found)


def _decided(
    student: str, paper: Paper, question: Question, state: State, standing: Standing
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


def _oldest_first(standing: Standing, subject: d.Answers, answer: Answer) -> list[d.AboutAnswers]:
    marks = standing.newest_first(d.SetMark, subject, answer)
    return [*reversed(standing.newest_first(d.ReadAs, subject, answer)), *reversed(marks)]


def _stands(
    decided: Sequence[d.AboutAnswers], part: Part, question: Question, then: State, now: State
) -> bool:
    """It does unless a file that the person hasn't seen may earn more."""
    if not decided:
        return False
    last = next((one for one in reversed(decided) if isinstance(one, d.SetMark)), decided[-1])
    if isinstance(last, d.SetMark):
        is_full, is_answered = last.score >= part.points, last.score > 0
    else:
        verdict = verdict_of(part, last.typed)
        is_full, is_answered = verdict is Verdict.CORRECT, verdict is not Verdict.BLANK
    sources = [one.label for one in question.parts if one.name in (part.name, *part.uses)]
    unseen = [
        file
        for label in sources
        for file in now.answers.get(label, BLANK).enclosures
        if file not in then.answers.get(label, BLANK).enclosures and not _PAPERWORK.search(file.name)
    ]
    # A drawing or an essay may go on over a further page. A short answer that has been found is whole.
    is_whole, answer = is_answered and not is_drawn(part), now.answers.get(part.label, BLANK)
    return is_full or all(is_whole and not points_to(answer, file) for file in unseen)

"""Which answers a file may hold when no answer names it, and whose it is as the decisions stand."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from quizgen.answers import Verdict
from quizgen.exam.model import Exam, Paper, Part
from quizgen.grading import notes
from quizgen.grading.decisions import Decision, SatOnPaper, Void, new_owners
from quizgen.grading.submission import Answer, Enclosure, Submission

_POINTS_ELSEWHERE = re.compile(
    r"附[图件页]|[见如][上下]?图|[见在](?:照片|图片|文档|文件|纸)|\battach(?:ed|ment)"
    r"|\b(?:see|in|on)\b.{0,12}\b(?:picture|photo|image|drawing|figure|scan|file|pdf|document)\b",
    re.IGNORECASE,
)


def _is_named_after(enclosure: Enclosure, part: Part) -> bool:
    return part.is_free_form and enclosure.label in (part.label, re.sub("[a-z]$", "", part.label))


def students_of(exam: Exam, counting: Mapping[int, Submission], decisions: Sequence[Decision]) -> set[str]:
    """Those whose paper is known."""
    sat = {d.student for d in decisions if isinstance(d, SatOnPaper)}
    return exam.roster.keys() | sat | {submission.student for submission in counting.values()}


def standing_enclosures(
    exam: Exam,
    submissions: Mapping[int, Submission],
    decisions: Sequence[Decision],
    counting: Mapping[int, Submission],
) -> dict[int, Submission]:
    """Mended ones too, each under its student, or under "" if it is nobody's. `counting` is `counted`."""
    voided = {d.submission for d in decisions if isinstance(d, Void)}
    found = {n: (s, s.enclosure) for n, s in submissions.items() if s.enclosure and n not in voided}
    if not found:
        return {}
    moved = new_owners(decisions)
    known = students_of(exam, counting, decisions)
    # A file goes wherever the answers that it came with were reassigned.
    follows = {(submissions[n].student, submissions[n].source): now.student for n, now in counting.items()}
    owners = {
        number: moved.get(number) or follows.get((held.student, enclosure.came_with), held.student)
        for number, (held, enclosure) in found.items()
    }
    named = {(s.student, answer.picture) for s in counting.values() for answer in s.answers.values()}
    claimed = {picture for _, picture in named} | {found[n][1].sha256 for n in found if owners[n] in known}
    present = {s.student for s in counting.values()}
    standing = {}
    for number, (held, enclosure) in found.items():
        if held.is_document_of_answers and owners[number] not in present:  # They are void.
            continue
        if owners[number] in known and (owners[number], enclosure.sha256) not in named:
            standing[number] = replace(held, student=owners[number])
        elif not enclosure.sha256 or enclosure.sha256 not in claimed:
            standing[number] = replace(held, student="")
    return standing


def unmended(files: Mapping[int, Submission], counting: Mapping[int, Submission]) -> dict[int, Submission]:
    """Without the answer files that could not be read, and have since been handed in again."""
    read = {(one.student, one.source): number for number, one in counting.items() if not one.pages}
    return {
        number: file
        for number, file in files.items()
        if file.is_document_of_answers or read.get((file.student, file.source), 0) < number
    }


def with_enclosures(
    given: Mapping[str, Answer], paper: Paper, own: Sequence[Enclosure], is_any_unowned: bool
) -> dict[str, Answer]:
    """Puts a student's files beside each answer that they may hold."""
    own = list({enclosure.sha256 or enclosure.name: enclosure for enclosure in own}.values())
    own += dict.fromkeys(picture for document in own for picture in document.pictures)
    placed = [one for one in own if given and any(_is_named_after(one, part) for part in paper.parts)]
    unplaced = [one for one in own if one not in placed]
    changed = dict(given)
    for part in paper.parts:
        answer = given.get(part.label, Answer(""))
        if own and (held := _may_hold(part, answer, own, unplaced)):
            files = tuple(sorted(held, key=lambda one: one.label != part.label))  # A sheet shows the first.
            has_come = answer.doubt == notes.PICTURE_MISSING and any(_names(answer, one) for one in files)
            changed[part.label] = Answer(
                answer.typed, None if has_come else answer.doubt, answer.picture, files
            )
        elif is_any_unowned and part.is_free_form and _is_empty(part, answer):
            changed[part.label] = Answer(answer.typed, notes.NOBODYS_FILE)
    return changed


def _may_hold(
    part: Part, answer: Answer, own: Sequence[Enclosure], unplaced: Sequence[Enclosure]
) -> Sequence[Enclosure]:
    if named := [one for one in own if _is_named_after(one, part) or _names(answer, one)]:
        return [*named, *(one for one in unplaced if one not in named)]
    if _POINTS_ELSEWHERE.search(answer.typed):
        return own
    if part.is_free_form:  # One picture may show two drawings.
        return own if _is_empty(part, answer) else unplaced
    return unplaced if part.judge(answer.typed).verdict in (Verdict.BLANK, Verdict.UNREADABLE) else ()


def points_to(answer: Answer, enclosure: Enclosure) -> bool:
    return _names(answer, enclosure) or bool(_POINTS_ELSEWHERE.search(answer.typed))


def _names(answer: Answer, enclosure: Enclosure) -> bool:
    return enclosure.name.casefold() in answer.typed.casefold()


def _is_empty(part: Part, answer: Answer) -> bool:
    return not (answer.picture or answer.doubt) and part.judge(answer.typed).verdict is Verdict.BLANK

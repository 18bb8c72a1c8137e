"""Decides whose each page is. A page whose ID stays uncertain is kept apart, under an ID of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.intake.draft import Draft
from quizgen.files.intake.identity import Register
from quizgen.grading.submission import Submission
from quizgen.language import Message
from quizgen.scan.page import ReadPage, is_whole

UNKNOWN = "unknown-"


def with_owners(
    pages: Sequence[ReadPage], exam: Exam, held: Collection[Submission], notes: list[str]
) -> Iterator[tuple[str, ReadPage]]:
    by_paper: defaultdict[str, list[ReadPage]] = defaultdict(list)
    for page in pages:
        by_paper[page.paper.id].append(page)
    roster = _Roster(exam)
    for paper, pile in by_paper.items():
        if owner := pile[0].paper.student:
            yield from ((owner.id, page) for page in pile)
            continue
        earlier = [submission for submission in held if submission.paper == paper]
        # With one copy of a paper in the whole exam, an ID on one page serves for all.
        is_lone = not earlier and is_whole(pile) and len({page.student for page in pile if page.student}) <= 1
        shared = next((page.student for page in pile if page.student), None)
        named = (
            [replace(page, student=shared) for page in pile]
            if is_lone
            else _gaps_filled(pile, earlier, notes)
        )
        for page in named:
            stand_in = min(one.picture for one in pile) if is_lone else page.picture
            yield roster.identify(page, notes) or f"{UNKNOWN}{stand_in[:6]}", page


def _gaps_filled(pile: Sequence[ReadPage], earlier: Sequence[Submission], notes: list[str]) -> list[ReadPage]:
    """A guess holds if it names a student who lacks just this page, and no other page or guess could fit."""
    have: defaultdict[str, set[int]] = defaultdict(set)
    for submission in earlier:
        have[submission.student].update(submission.pages.values())
    for page in pile:
        have[page.student or ""].add(page.number)

    def fitting(page: ReadPage) -> list[str]:
        guesses = () if page.student else page.guesses
        return [guess for guess in guesses if have.get(guess) and page.number not in have[guess]]

    claims = Counter((guess, page.number) for page in pile for guess in fitting(page))
    filled = []
    for page in pile:
        if len(fits := fitting(page)) == 1 and claims[fits[0], page.number] == 1:
            notes.append(
                Message(
                    f"the ID is not clear; taken as {fits[0]}, who lacked this page",
                    f"学号不清楚；已归入恰好缺少这一页的 {fits[0]}",
                    at=page.place.name,
                )
            )
            page = replace(page, student=fits[0])
        filled.append(page)
    return filled


class _Roster:
    def __init__(self, exam: Exam) -> None:
        self._register = Register(exam)
        # A sheet has room for an ID's digits, but not for its letters.
        self._by_digits: defaultdict[str, list[str]] = defaultdict(list)
        for student in exam.roster:
            self._by_digits[re.sub(r"\D", "", student)].append(student)

    def identify(self, page: ReadPage, notes: list[str]) -> str | None:
        fitting = self._by_digits.get(page.student, [page.student]) if page.student else []
        if len(fitting) != 1:
            return None
        draft = Draft(page.place.name, lambda _: None, paper=page.paper.id, student=fitting[0])
        try:
            who = self._register.identify(draft, may_be_nameless=False)
        except QuizgenError:
            return None
        notes.extend(note for note in who.notes if note not in notes)
        return who.student

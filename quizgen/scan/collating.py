"""Sorts pages into students' submissions, and says what is missing, repeated or nobody's."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper, Student
from quizgen.files.intake.draft import Draft
from quizgen.files.intake.identity import Register
from quizgen.files.records import History
from quizgen.files.submissions import Intake, Received
from quizgen.grading.scripts import counted
from quizgen.grading.submission import Submission
from quizgen.scan.page import ReadPage
from quizgen.scan.sources import places

UNKNOWN = "unknown-"
"""How the ID starts that work is kept under while it is not known whose it is."""


def collate(pages: Sequence[ReadPage], exam: Exam, history: History) -> Intake:
    intake, held = Intake(), counted(history.submissions, history.decisions)
    recorded = {picture for submission in history.submissions.values() for picture in submission.pages}
    used = _without_unused(pages, intake.notes)
    new = _once_each((page for page in used if page.picture not in recorded), intake.notes)
    if known := sum(page.picture in recorded for page in used):
        intake.notes.append(f"{known} of the scanned pages had been recorded before")
    piles: defaultdict[tuple[str, str], list[ReadPage]] = defaultdict(list)
    roster = _Roster(exam)
    for page in _with_ids_shared(new, held.values()):
        student = roster.owner(page, intake.notes) or f"{UNKNOWN}{page.picture[:6]}"
        piles[student, page.paper.id].append(page)
    before: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    for submission in held.values():
        before[submission.student, submission.paper].update(submission.pages.values())
    for (student, paper), pile in sorted(piles.items()):
        owner = roster.students.get(student, Student(student))
        intake.received.extend(_received(owner, copy) for copy in _copies(pile))
        intake.notes.extend(_repeats(student, pile, before[student, paper]))
        intake.set_aside.extend(_gaps(student, pile, before[student, paper]))
    return intake


class _Roster:
    def __init__(self, exam: Exam) -> None:
        self._register = Register(exam)
        self.students = {paper.student.id: paper.student for paper in exam.papers if paper.student}
        self._by_digits: defaultdict[str, list[str]] = defaultdict(list)
        for student in self.students:
            self._by_digits[re.sub(r"\D", "", student)].append(student)

    def owner(self, page: ReadPage, notes: list[str]) -> str | None:
        if page.paper.student:
            return page.paper.student.id
        if not page.student or page.student.startswith(UNKNOWN):
            return page.student
        # A sheet has room for an ID's digits, but not for its letters.
        typed, *others = self._by_digits.get(page.student, [page.student])
        draft = Draft(str(page.place), lambda _: None, paper=page.paper.id, student=typed)
        try:
            who = self._register.identify(draft, may_be_nameless=False)
        except QuizgenError:
            return None
        if others:
            return None
        notes.extend(note for note in who.notes if note not in notes)
        return who.student


def _without_unused(pages: Sequence[ReadPage], notes: list[str]) -> list[ReadPage]:
    """Leaves out spare sheets, and copies of the handouts that a sweep came upon."""
    in_file: defaultdict[tuple[str, str], list[ReadPage]] = defaultdict(list)
    for page in pages:
        in_file[page.place.file, page.paper.id].append(page)
    used, skipped = [], Counter[str]()
    for (file, paper), pile in in_file.items():
        owner, is_empty = pile[0].paper.student, all(page.is_empty for page in pile)
        if not is_empty or (owner and not _is_whole(pile)):
            used += [page for page in pile if owner or _is_whole(pile) or not page.is_empty]
        elif owner and pile[0].place.is_named:
            notes.append(
                f"{file}: nothing is written on {paper}; if {owner.id} was absent, void that submission"
            )
            used += pile
        else:
            skipped[file] += len(pile)
    notes += [
        f"{file}: skipped {count} of the answer sheets' pages, on which nothing is written"
        for file, count in skipped.items()
    ]
    return used


def _once_each(pages: Iterable[ReadPage], notes: list[str]) -> list[ReadPage]:
    first: dict[str, ReadPage] = {}
    for page in pages:
        if first.setdefault(page.picture, page) is not page:
            notes.append(f"{page.place}: repeats {first[page.picture].place}, and counts once")
    return list(first.values())


def _with_ids_shared(pages: Sequence[ReadPage], held: Iterable[Submission]) -> Iterator[ReadPage]:
    """The pages of an unnamed paper belong together if there is exactly one copy of it, and no rival ID."""
    sat = {submission.paper for submission in held}
    for paper, pile in _by_paper(pages).items():
        given = {page.student for page in pile if page.student}
        if not pile[0].paper.student and paper not in sat and _is_whole(pile) and len(given) <= 1:
            student = given.pop() if given else f"{UNKNOWN}{min(page.picture for page in pile)[:6]}"
            pile = [replace(page, student=student) for page in pile]
        yield from pile


def _by_paper(pages: Iterable[ReadPage]) -> dict[str, list[ReadPage]]:
    piles: defaultdict[str, list[ReadPage]] = defaultdict(list)
    for page in pages:
        piles[page.paper.id].append(page)
    return piles


def _numbers(paper: Paper) -> list[int]:
    return list(range(1, len(paper.sheet) + 1))


def _is_whole(pile: Sequence[ReadPage]) -> bool:
    return sorted(page.number for page in pile) == _numbers(pile[0].paper)


def _copies(pile: Sequence[ReadPage]) -> list[list[ReadPage]]:
    """The clearest scan of each page, and then each repeat by itself, since it may be a classmate's."""
    clearest: dict[int, ReadPage] = {}
    repeats = []
    for page in sorted(
        pile, key=lambda page: (page.number, sum(bool(a.doubt) for a in page.answers.values()))
    ):
        if clearest.setdefault(page.number, page) is not page:
            repeats.append([page])
    return [list(clearest.values()), *repeats]


def _received(student: Student, pages: Sequence[ReadPage]) -> Received:
    answers = {label: answer for page in pages for label, answer in page.answers.items()}
    source = places(page.place for page in pages)
    numbers = {page.picture: page.number for page in pages}
    submission = Submission(pages[0].paper.id, student.id, student.name, answers, source, numbers)
    listing = "".join(f"{page.number} {page.picture} {page.place}\n" for page in pages)
    return Received(submission, source, listing.encode())


def _repeats(student: str, pile: Sequence[ReadPage], held: set[int]) -> Iterator[str]:
    for number in _numbers(pile[0].paper):
        found = [page.place for page in pile if page.number == number]
        if len(found) + (number in held) > 1:
            earlier = "; and an earlier scan" * (number in held)
            yield f"page {number} of {student}'s answer sheet is repeated: {places(found)}{earlier}"


def _gaps(student: str, pile: Sequence[ReadPage], held: set[int]) -> Iterator[str]:
    paper = pile[0].paper
    if student.startswith(UNKNOWN):
        yield (
            f"{places(page.place for page in pile)}: the student ID is missing or can't be read, so this "
            f"is marked as {student}; `quizgen adjust DIR reassign` gives it to its student"
        )
    elif missing := sorted(set(_numbers(paper)) - held - {page.number for page in pile}):
        pages = f"pages {', '.join(map(str, missing))} are" if len(missing) > 1 else f"page {missing[0]} is"
        yield f"{student}, paper {paper.id}: {pages} missing from the answer sheet; those parts are pending"

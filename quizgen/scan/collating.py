"""Sorts pages into students' submissions, and says what is missing, repeated or nobody's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from quizgen.exam.model import Exam, Paper, Student
from quizgen.files.records import History
from quizgen.files.submissions import Intake, Received
from quizgen.grading.scripts import counted
from quizgen.grading.submission import Submission
from quizgen.scan.owners import UNKNOWN, with_owners
from quizgen.scan.page import ReadPage, is_whole
from quizgen.scan.sources import places


def collate(pages: Sequence[ReadPage], exam: Exam, history: History) -> Intake:
    intake, held = Intake(), counted(history.submissions, history.decisions)
    recorded = {picture for submission in history.submissions.values() for picture in submission.pages}
    used = _without_unused(pages, intake.notes)
    new = _once_each((page for page in used if page.picture not in recorded), intake.notes)
    if known := sum(page.picture in recorded for page in used):
        intake.notes.append(f"{known} of the scanned pages had been recorded before")
    piles: defaultdict[tuple[str, str], list[ReadPage]] = defaultdict(list)
    for student, page in with_owners(new, exam, held.values(), intake.notes):
        piles[student, page.paper.id].append(page)
    roster = {paper.student.id: paper.student for paper in exam.papers if paper.student}
    before: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    for submission in held.values():
        before[submission.student, submission.paper].update(submission.pages.values())
    for (student, paper), pile in sorted(piles.items()):
        owner = roster.get(student, Student(student))
        intake.received.extend(_received(owner, copy) for copy in _copies(pile))
        intake.notes.extend(_repeats(student, pile, before[student, paper]))
        intake.set_aside.extend(_gaps(student, pile, before[student, paper]))
    return intake


def _without_unused(pages: Sequence[ReadPage], notes: list[str]) -> list[ReadPage]:
    """Leaves out spare sheets, and copies of the handouts that a sweep came upon."""
    in_file: defaultdict[tuple[str, str], list[ReadPage]] = defaultdict(list)
    for page in pages:
        in_file[page.place.file, page.paper.id].append(page)
    used, skipped = [], Counter[str]()
    for (file, paper), pile in in_file.items():
        owner, is_empty = pile[0].paper.student, all(page.is_empty for page in pile)
        if not is_empty or (owner and not is_whole(pile)):
            used += [page for page in pile if owner or is_whole(pile) or not page.is_empty]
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


def _numbers(paper: Paper) -> list[int]:
    return list(range(1, len(paper.sheet) + 1))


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
        guesses = " or ".join(dict.fromkeys(guess for page in pile for guess in page.guesses))
        yield (
            f"{places(page.place for page in pile)}: the student ID is missing or not certain"
            f"{f' (it may be {guesses})' * bool(guesses)}, so this is marked as {student}. Look up its "
            "number with `quizgen adjust DIR submissions`, and `reassign` it"
        )
    elif missing := sorted(set(_numbers(paper)) - held - {page.number for page in pile}):
        pages = f"pages {', '.join(map(str, missing))} are" if len(missing) > 1 else f"page {missing[0]} is"
        yield f"{student}, paper {paper.id}: {pages} missing from the answer sheet; those parts are pending"

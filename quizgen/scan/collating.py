"""Sorts pages into students' submissions, and says what is missing, repeated or nobody's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from quizgen.exam.model import Exam, Paper, Student
from quizgen.files.intake.doubts import Doubt, PagesMissing
from quizgen.files.intake.spellings import Claim, Spellings
from quizgen.files.records import History
from quizgen.files.submissions import Intake, Received
from quizgen.grading.scripts import counted
from quizgen.grading.submission import Submission
from quizgen.language import Message, Phrase, join_messages
from quizgen.scan.owners import UNKNOWN, with_owners
from quizgen.scan.page import ReadPage, is_whole
from quizgen.scan.sources import places
from quizgen.scan.voided import VoidPages


def collate(pages: Sequence[ReadPage], exam: Exam, history: History) -> Intake:
    intake, held = Intake(), counted(history.submissions, history.decisions)
    recorded = {picture for submission in history.submissions.values() for picture in submission.pages}
    used = _without_unused(pages, intake.notes)
    void = VoidPages(history, used)
    new = _once_each((page for page in used if page.picture not in recorded), intake.notes)
    if known := sum(page.picture in recorded and page not in void for page in used):
        intake.notes.append(
            Message(
                f"{known} of the scanned pages had been recorded before", f"扫描件中有 {known} 页此前已记录"
            )
        )
    owned = list(with_owners([*new, *void.wanted(new)], exam, held.values(), intake.notes))
    piles = _piles(owned, Spellings(exam, history), intake.notes)
    before: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    for submission in held.values():
        before[submission.student, submission.paper].update(submission.pages.values())
    piles = {key: kept for key, pile in piles.items() if (kept := void.completed(pile, before[key]))}
    intake.notes.extend(void.notes({page.picture for pile in piles.values() for page in pile}))
    for (student, paper), pile in sorted(piles.items()):
        owner = exam.roster.get(student, Student(student))
        intake.received.extend(_received(owner, copy) for copy in _copies(pile))
        intake.notes.extend(_repeats(student, pile, before[student, paper]))
    for (student, paper), pile in sorted((_piles_held(used, held.values()) | piles).items()):
        intake.set_aside.extend(_gaps(student, pile, before[student, paper]))
    return intake


def _piles_held(
    pages: Sequence[ReadPage], held: Iterable[Submission]
) -> dict[tuple[str, str], list[ReadPage]]:
    """Those that were recorded before and still count, by student and paper."""
    owners, piles = {picture: one.student for one in held for picture in one.pages}, defaultdict(list)
    for page in pages:
        if page.picture in owners:
            piles[owners[page.picture], page.paper.id].append(page)
    return piles


def _piles(
    owned: Sequence[tuple[str, ReadPage]], spellings: Spellings, notes: list[str]
) -> dict[tuple[str, str], list[ReadPage]]:
    """By student and paper."""
    claims = {student: Claim(student, "", page.place.name) for student, page in reversed(owned)}
    usual, piles = spellings.of_all(list(claims.values())), defaultdict(list)
    notes += spellings.notes
    for student, page in owned:
        piles[usual[claims[student]], page.paper.id].append(page)
    return piles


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
                Message(
                    f"nothing is written on {paper}; if {owner.id} was absent, void that submission",
                    f"{paper} 的答题卡是空白的；如果 {owner.id} 缺考，请作废该答卷",
                    at=file,
                )
            )
            used += pile
        else:
            skipped[file] += len(pile)
    notes += [
        Message(
            f"skipped {count} of the answer sheets' pages, on which nothing is written",
            f"已跳过 {count} 页空白的答题卡",
            at=file,
        )
        for file, count in skipped.items()
    ]
    return used


def _once_each(pages: Iterable[ReadPage], notes: list[str]) -> list[ReadPage]:
    first: dict[str, ReadPage] = {}
    for page in pages:
        if first.setdefault(page.picture, page) is not page:
            other = first[page.picture].place.name.phrase
            notes.append(
                Message(
                    f"repeats {other.en}, and counts once",
                    f"与 {other.zh} 重复，只计一次",
                    at=page.place.name,
                )
            )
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
    source = str(places(page.place for page in pages))
    numbers = {page.picture: page.number for page in pages}
    submission = Submission(pages[0].paper.id, student.id, student.name, answers, source, numbers)
    listing = "".join(f"{page.number} {page.picture} {page.place.name}\n" for page in pages)
    return Received(submission, source, listing.encode())


def _repeats(student: str, pile: Sequence[ReadPage], held: set[int]) -> Iterator[str]:
    for number in _numbers(pile[0].paper):
        found = [page.place for page in pile if page.number == number]
        if len(found) + (number in held) > 1:
            earlier = [Message("and an earlier scan", "以及此前的扫描件")] * (number in held)
            copies = join_messages([places(found), *earlier], "; ", "；").phrase
            yield Message(
                f"page {number} of {student}'s answer sheet is repeated: {copies.en}",
                f"{student} 的答题卡第 {number} 页重复：{copies.zh}",
            )


def _gaps(student: str, pile: Sequence[ReadPage], held: set[int]) -> Iterator[str]:
    paper = pile[0].paper
    if student.startswith(UNKNOWN):
        hint = Phrase()
        if guesses := dict.fromkeys(guess for page in pile for guess in page.guesses):
            hint = Phrase(f" (it may be {' or '.join(guesses)})", f"（可能是 {' 或 '.join(guesses)}）")
        yield Doubt(
            f"the student ID is missing or not certain{hint.en}, so this is marked as {student}. Look up its "
            "number with `quizgen adjust DIR submissions`, and `reassign` it",
            f"学号缺失或无法确定{hint.zh}，暂记为 {student}。请用 `quizgen adjust DIR submissions` "
            "查出答卷编号，再用 `reassign` 指定学号",
            at=places(page.place for page in pile),
        )
    elif missing := sorted(set(_numbers(paper)) - held - {page.number for page in pile}):
        pages = f"pages {', '.join(map(str, missing))} are" if len(missing) > 1 else f"page {missing[0]} is"
        doubt = PagesMissing(
            f"{student}, paper {paper.id}: {pages} missing from the answer sheet; those parts are pending",
            f"{student}（试卷 {paper.id}）的答题卡缺第 {'、'.join(map(str, missing))} 页；相关题目待评",
        )
        doubt.student, doubt.labels = student, [f.label for n in missing for f in paper.sheet[n - 1].fields]
        yield doubt

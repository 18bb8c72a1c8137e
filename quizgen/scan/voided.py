"""Pages of a void submission count again only to complete a sheet that has a new page."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from quizgen.files.records import History
from quizgen.grading.decisions import Void
from quizgen.grading.submission import Submission
from quizgen.language import Message
from quizgen.scan.page import ReadPage, is_whole
from quizgen.scan.sources import places


class VoidPages:
    """Those of the pages handed in that were recorded, but only in submissions that are void."""

    def __init__(self, history: History, pages: Sequence[ReadPage]) -> None:
        self._entries = {
            decision.submission: entry.number
            for entry in history.entries
            for decision in entry.decisions
            if isinstance(decision, Void) and not entry.undone
        }
        submissions = history.submissions
        standing = {
            p for number, one in submissions.items() if number not in self._entries for p in one.pages
        }
        self._submissions = {
            picture: number for number, one in submissions.items() for picture in one.pages.keys() - standing
        }
        self._sizes = {number: len(one.pages) for number, one in submissions.items()}
        self._pages = [page for page in pages if page in self]
        handed_in = {page.picture for page in pages}
        self._mended = {
            number
            for number in self._entries.keys() & submissions.keys()
            for later, other in submissions.items()
            if later > number and later not in self._entries and _mends(other, submissions[number], handed_in)
        }

    def __contains__(self, page: ReadPage) -> bool:
        return page.picture in self._submissions

    def wanted(self, new: Sequence[ReadPage]) -> list[ReadPage]:
        """Those that may complete a sheet. They also help to tell whose its new pages are."""
        by_paper: defaultdict[str, list[ReadPage]] = defaultdict(list)
        for page in new:
            by_paper[page.paper.id].append(page)
        papers = {paper for paper, pile in by_paper.items() if not is_whole(pile)}
        found = (page for page in self._pages if page.paper.id in papers or self._is_mended(page))
        return list({page.picture: page for page in found}.values())

    def completed(self, pile: Sequence[ReadPage], held: Collection[int]) -> list[ReadPage]:
        """One student's new pages, and a void page for each that their sheet still lacks."""
        new = [page for page in pile if page not in self]
        present = {*held, *(page.number for page in new)}
        void = (page for page in pile if page in self and (new or self._is_mended(page)))
        lacking = {page.number: page for page in sorted(void, key=self._rank) if page.number not in present}
        return [*new, *lacking.values()]

    def notes(self, taken: Collection[str]) -> Iterator[Message]:
        """What became of the void pages that were handed in. `taken` has the pictures that count again."""
        groups: defaultdict[tuple[int, bool], list[ReadPage]] = defaultdict(list)
        for page in self._pages:
            groups[self._submissions[page.picture], page.picture in taken].append(page)
        for (number, is_taken), group in groups.items():
            at, undo = (
                places(page.place for page in group),
                f"quizgen adjust DIR undo {self._entries[number]}",
            )
            if is_taken:
                yield Message(
                    f"taken again from void submission {number}, to complete a sheet that has a new page",
                    f"原属已作废的答卷 {number}；现与新的扫描页合为一份，重新计入",
                    at=at,
                )
            else:
                yield Message(
                    f"recorded before in submission {number}, which stays void; `{undo}` restores it",
                    f"此前已记入答卷 {number}，该答卷仍然作废；可用 `{undo}` 恢复",
                    at=at,
                )

    def _rank(self, page: ReadPage) -> tuple[int, int]:
        """A sheet outranks a stray repeat, which may be a classmate's, and then the later one does."""
        number = self._submissions[page.picture]
        return self._sizes[number], number

    def _is_mended(self, page: ReadPage) -> bool:
        return self._submissions[page.picture] in self._mended


def _mends(later: Submission, void: Submission, handed_in: Collection[str]) -> bool:
    """Whether a page that was graded since has taken the place of one of the void pages, among the files."""
    if (later.paper, later.student) != (void.paper, void.student):
        return False
    gone = {number for picture, number in void.pages.items() if picture not in handed_in}
    return any(picture in handed_in and number in gone for picture, number in later.pages.items())

"""Prints many documents on every core. This module is light, so that its workers can be started first."""

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext, suppress
from itertools import chain, islice, repeat
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Self

from quizgen.errors import QuizgenError
from quizgen.render.layout import Layout
from quizgen.render.press import Kit
from quizgen.render.worker import Job
from quizgen.workers import processes

if TYPE_CHECKING:
    from quizgen.exam.model import Exam, Paper

Progress = Callable[[int], None]
"""Is told how many papers or documents are finished so far."""

_BATCH = 32
"""How many documents share one cut of the fonts. It bounds the memory used, and each PDF's size."""
_FIRST_BATCH = 4
"""Few, so that the workers have something to do while the next batch is written."""


class _Worker:
    def __init__(self) -> None:
        self._kits: dict[int, Kit] = {}
        # WeasyPrint keeps fonts in temporary files. With those in a folder of ours, it can be killed.
        self._scratch = TemporaryDirectory(prefix="quizgen-", ignore_cleanup_errors=True)
        self.process = processes.start("quizgen.render.worker", TMPDIR=self._scratch.name)

    def print(self, html: str, series: int, kit: Kit) -> bytes:
        assert self.process.stdin and self.process.stdout
        known = self._kits.pop(series, None)  # After a failure there is no telling which kit it holds.
        try:
            pickle.dump(Job(html, series, None if known is kit else kit), self.process.stdin)
            self.process.stdin.flush()
            answer: bytes | Exception = pickle.load(self.process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise QuizgenError("A printing process stopped unexpectedly. Memory may have run out.") from error
        if isinstance(answer, Exception):
            raise answer
        self._kits[series] = kit
        return answer

    def dismiss(self) -> None:
        with self._scratch, suppress(OSError), self.process:
            self.process.kill()


class Printer:
    """Worker processes, which start loading at once: make it before other slow work, in a `with`.

    `documents` is how many there will be, if that is known, so that no worker is started in vain.
    """

    def __init__(self, documents: int = processes.MOST_WORKERS) -> None:
        self._size = processes.worker_count(documents)
        self._workers: list[_Worker] = []
        self._threads = ThreadPoolExecutor(self._size)
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._start(max(1, self._size - 1))  # One core is left to the caller, who has its own loading to do.

    def start_all(self) -> None:
        """Starts the last worker too. Printing does so anyway, but must then wait for it to load."""
        self._start(self._size)

    def _start(self, count: int) -> None:
        while len(self._workers) < count:
            self._workers.append(_Worker())
            self._idle.put(self._workers[-1])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.dismiss()

    def print_sets(
        self, sets: Iterable[Iterable[str]], layout: Layout, progress: Progress | None = None
    ) -> Iterator[list[bytes]]:
        """Print like sets of documents, such as a paper and its key, and give each set's PDFs in order.

        Fonts are cut apart for each place in the set, so that a paper holds not even a glyph of a key.
        A set that starts with its longest document, and writes each when asked, is printed soonest.
        """
        self.start_all()
        for done, futures in enumerate(self._submitted(iter(sets), layout), start=1):
            pdfs = [future.result() for future in futures]
            if progress:
                progress(done)
            yield pdfs

    def _submitted(self, sets: Iterator[Iterable[str]], layout: Layout) -> Iterator[Sequence[Future[bytes]]]:
        waiting: deque[Sequence[Future[bytes]]] = deque()
        sizes = chain([_FIRST_BATCH], repeat(_BATCH))
        while batch := list(islice(sets, next(sizes))):
            columns = enumerate(zip(*batch, strict=True))
            waiting += zip(*(self._submit(column, series, layout) for series, column in columns), strict=True)
            # Half a batch keeps the workers busy while the next is prepared.
            while len(waiting) > _BATCH // 2:
                yield waiting.popleft()
        yield from waiting

    def _submit(self, documents: Sequence[str], series: int, layout: Layout) -> Iterator[Future[bytes]]:
        """The first starts at once, and each other when it is asked for, so that sets finish in order."""
        from quizgen.render.pdf import prepare

        kit, ready = prepare(documents, layout)
        futures = (self._threads.submit(self._print, html, series, kit) for html in ready)
        return chain([next(futures)], futures)

    def _print(self, html: str, series: int, kit: Kit) -> bytes:
        worker = self._idle.get()
        try:
            return worker.print(html, series, kit)
        finally:
            self._idle.put(worker)


def print_documents(
    documents: Iterable[str], layout: Layout, progress: Progress | None = None, printer: Printer | None = None
) -> Iterator[bytes]:
    """The PDF of each HTML document, in order."""
    with nullcontext(printer) if printer else Printer() as running:
        for (pdf,) in running.print_sets(([html] for html in documents), layout, progress):
            yield pdf


def print_papers(
    exam: "Exam",
    papers: Sequence["Paper"],
    layout: Layout,
    progress: Progress | None = None,
    printer: Printer | None = None,
) -> Iterator[tuple[str, bytes, bytes]]:
    """Each paper's ID, its PDF and its key's PDF, in order."""
    with nullcontext(printer) if printer else Printer(2 * len(papers)) as running:
        from quizgen.render import pages

        def documents(paper: "Paper") -> Iterator[str]:
            yield pages.key_html(exam, paper, layout)
            yield pages.paper_html(exam, paper, layout)

        printed = running.print_sets(map(documents, papers), layout, progress)
        for paper, (key, handout) in zip(papers, printed, strict=True):
            yield paper.id, handout, key

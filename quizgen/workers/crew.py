"""Shares out a list of items among worker processes, and gives the results in order."""

import gc
import os
import pickle
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from io import BytesIO
from typing import Any, Self, TypeVar

from quizgen.workers import processes

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_LARGEST_BATCH = 16
_BATCHES_EACH = 16
"""At least so many, so that the workers finish together however their items or their cores differ."""
_BATCHES_AHEAD = 4
"""For each worker. It bounds the memory that results take while they wait their turn."""
_MOST_REMEMBERED = 5_000_000
"""Bytes of pickled items, after which both sides forget them, so that a worker never holds a whole class."""


class WorkerStopped(Exception):
    """It could not be started or sent its work, the work raised an error, or it was killed."""


class _Worker:
    def __init__(self) -> None:
        self._process, self._thread = processes.start(__name__), ThreadPoolExecutor(1)
        self._packed = BytesIO()
        self._forget()
        self.job: Future[list[Any]] = self._thread.submit(list)

    def _forget(self) -> None:
        self._pickler = pickle.Pickler(self._packed)  # It remembers, so that nothing is sent twice.
        self._sent: list[int] = []

    def begin(self, work: Callable[[_Item], _Result], batch: Sequence[_Item]) -> Future[list[_Result]]:
        """Pickles in the caller's thread, which may go on to fill the items' cached properties."""
        self._packed.seek(0)
        self._packed.truncate()
        is_full = sum(self._sent[1:]) > _MOST_REMEMBERED  # The first holds the work, which may be large.
        self._pickler.dump((work, batch, is_full))
        self._sent.append(self._packed.tell())
        if is_full:
            self._forget()
        self.job = self._thread.submit(self._exchange, self._packed.getvalue())
        return self.job

    def _exchange(self, job: bytes) -> list[Any]:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(job)
        self._process.stdin.flush()
        results: list[Any] = pickle.load(self._process.stdout)
        return results

    def dismiss(self) -> None:
        with suppress(OSError), self._process, self._thread:
            self._process.kill()


class Crew:
    """Workers that start when they are first needed, and stay loaded until the end of the `with`.

    `work` must be picklable, and its result depend on nothing but its item. A worker keeps its copy of it,
    and of any other object, for many items: so it may hold a cache, and nothing may be changed once sent.
    """

    def __init__(self) -> None:
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()

    def _dismiss(self) -> None:
        while self._workers:
            self._workers.pop().dismiss()

    def each(
        self, work: Callable[[_Item], _Result], items: Sequence[_Item], fewest: int
    ) -> Iterator[_Result]:
        """As `map(work, items)`, on every core that would get at least `fewest` items.

        What a worker fails at is done again in this process, so that any error is raised here, whole.
        """
        done = 0
        if processes.worker_count(len(items) // fewest) > 1:
            with suppress(WorkerStopped):
                for result in self.apart(work, items, fewest):
                    yield result
                    done += 1
        yield from map(work, items[done:])

    def apart(
        self, work: Callable[[_Item], _Result], items: Sequence[_Item], fewest: int
    ) -> Iterator[_Result]:
        """As `each`, but none of it is ever done in this process."""
        try:
            while items and len(self._workers) < processes.worker_count(len(items) // fewest):
                self._workers.append(_Worker())
            yield from _shared_out(work, items, tuple(self._workers))
        except Exception as error:
            # Later work gets new ones: one may be dead, or its pickler may remember what it was never sent.
            self._dismiss()
            raise WorkerStopped from error


def _shared_out(
    work: Callable[[_Item], _Result], items: Sequence[_Item], workers: Sequence[_Worker]
) -> Iterator[_Result]:
    size = min(1 + len(items) // (1 + _BATCHES_EACH * len(workers)), _LARGEST_BATCH)
    batches = deque(items[start : start + size] for start in range(0, len(items), size))
    begun = deque[Future[list[_Result]]]()
    while batches or begun:
        busy = []  # Each worker is looked at once, so that one that finishes meanwhile still ends the wait.
        for worker in workers:
            if not worker.job.done():
                busy.append(worker.job)
            elif batches and len(begun) < _BATCHES_AHEAD * len(workers):
                begun.append(worker.begin(work, batches.popleft()))
                busy.append(worker.job)
        if begun and begun[0].done():
            yield from begun.popleft().result()
        else:
            wait(busy, return_when=FIRST_COMPLETED)


def on_every_core(work: Callable[[_Item], _Result], items: Sequence[_Item], fewest: int) -> Iterator[_Result]:
    """`Crew.each`, by a crew of its own."""
    with Crew() as crew:
        yield from crew.each(work, items, fewest)


def main() -> None:
    """A worker."""
    received, answers = processes.pipes()
    jobs = pickle.Unpickler(received)
    gc.set_threshold(100_000)  # Libraries and caches are lasting objects, which each collection would visit.
    with suppress(Exception):  # The parent has gone, or will meet the error again.
        while True:
            work, batch, is_full = jobs.load()
            pickle.dump([work(item) for item in batch], answers)
            answers.flush()
            if is_full:
                jobs = pickle.Unpickler(received)
    os._exit(0)

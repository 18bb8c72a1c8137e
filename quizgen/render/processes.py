"""Worker processes: fresh interpreters that exchange pickles with their parent over pipes.

Unlike multiprocessing's, they neither fork a threaded server nor import the user's script again.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import cycle
from typing import BinaryIO, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

MOST_WORKERS = 8
# A worker stops when its parent closes the pipe, and so tidies up even if their whole group is signalled.
# This runs first, or Ctrl-C during the imports would print a traceback.
_IGNORE_SIGNALS = "from signal import *; " + "; ".join(
    f"signal({name}, SIG_IGN)" for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
)


def worker_count(wanted: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(wanted, cores, MOST_WORKERS))


def start(module: str, **environment: str) -> "subprocess.Popen[bytes]":
    """Runs the module's `main`, which calls `pipes`."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"{_IGNORE_SIGNALS}; from {module} import main; main()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | environment | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )


def pipes() -> tuple[BinaryIO, BinaryIO]:
    """In a worker, where its jobs come from and where its answers go."""
    answers = os.fdopen(os.dup(1), "wb")  # Buffered whatever PYTHONUNBUFFERED says, so no write is cut short.
    os.dup2(2, 1)  # Whatever a library prints must stay out of the answers.
    return sys.stdin.buffer, answers


def on_every_core(
    work: Callable[[Sequence[_Item]], Iterable[_Result]], items: Sequence[_Item], fewest: int
) -> Iterator[_Result]:
    """As `work(items)`, on every core that would get at least `fewest` items.

    `work` gives a result for each item, depends on nothing else, and can be pickled. What a worker fails
    at is done again in this process, so that any error is raised here, whole.
    """
    count, done = worker_count(len(items) // fewest), 0
    with ExitStack() as stack, suppress(EOFError, OSError, pickle.UnpicklingError):
        workers = [stack.enter_context(start(__name__)) for _ in range(count if count > 1 else 0)]
        for worker in workers:
            stack.callback(worker.kill)
        for number, worker in enumerate(workers):
            assert worker.stdin
            with worker.stdin as jobs:
                pickle.dump((work, items[number::count]), jobs)
        for _, worker in zip(items, cycle(workers)):
            assert worker.stdout
            yield pickle.load(worker.stdout)
            done += 1
    if done < len(items):
        yield from work(items[done:])


def main() -> None:
    """A worker of `on_every_core`."""
    jobs, answers = pipes()
    gc.set_threshold(100_000)  # Libraries and caches are lasting objects, which each collection would visit.
    with suppress(Exception):  # The parent meets it again.
        work, items = pickle.loads(jobs.read())  # Whole, so that the parent needn't wait for our imports.
        for result in work(items):
            pickle.dump(result, answers)
            answers.flush()
    os._exit(0)

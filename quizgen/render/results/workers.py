"""Sets a large class's feedback on every core. As in printing, workers are fresh interpreters on pipes."""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import cycle

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.grading.marks import StudentMarks
from quizgen.render.results.feedback import Feedback, Pictures

_MOST_WORKERS = 8
_FEWEST_PAGES = 60
"""For a worker, which takes about as long to start as to set this many."""
_COMMAND = [sys.executable, "-P", "-c", "from quizgen.render.results.workers import main; main()"]


def feedback_pages(exam: Exam, students: Sequence[StudentMarks], pictures: Pictures) -> Iterator[bytes]:
    """Each student's page, in order. `pictures` must be picklable."""
    count = min(len(students) // _FEWEST_PAGES, os.cpu_count() or 1, _MOST_WORKERS)
    if count < 2:
        yield from _pages(exam, students, pictures)
        return
    with ExitStack() as stack:
        workers = [_start(stack) for _ in range(count)]
        try:
            for number, worker in enumerate(workers):
                assert worker.stdin
                with worker.stdin as jobs:
                    pickle.dump((replace(exam, papers=()), students[number::count], pictures), jobs)
            for _, worker in zip(students, cycle(workers)):
                assert worker.stdout
                page: bytes | QuizgenError = pickle.load(worker.stdout)
                if isinstance(page, QuizgenError):
                    raise page
                yield page
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise QuizgenError("a process that writes feedback stopped; memory may have run out") from error


def _start(stack: ExitStack) -> "subprocess.Popen[bytes]":
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipe = subprocess.PIPE
    worker = stack.enter_context(subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, env=environment))
    stack.callback(worker.kill)
    return worker


def _pages(exam: Exam, students: Sequence[StudentMarks], pictures: Pictures) -> Iterator[bytes]:
    feedback = Feedback(exam, pictures)
    return (feedback.html(student).encode(errors="replace") for student in students)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides when to stop.
    gc.set_threshold(100_000)  # Typesetting keeps many small objects, which each collection would visit.
    answers = sys.stdout.buffer
    with suppress(EOFError, BrokenPipeError):
        try:
            for page in _pages(*pickle.load(sys.stdin.buffer)):
                pickle.dump(page, answers)
                answers.flush()
        except QuizgenError as error:
            pickle.dump(error, answers)

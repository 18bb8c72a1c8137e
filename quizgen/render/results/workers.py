"""Sets a large class's feedback on every core."""

import gc
import pickle
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import cycle

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.grading.marks import StudentMarks
from quizgen.render import processes
from quizgen.render.results.feedback import Feedback, Pictures

_FEWEST_PAGES = 60
"""For a worker, which takes about as long to start as to set this many."""


def feedback_pages(exam: Exam, students: Sequence[StudentMarks], pictures: Pictures) -> Iterator[bytes]:
    """Each student's page, in order. `pictures` must be picklable."""
    count = processes.worker_count(len(students) // _FEWEST_PAGES)
    if count < 2:
        yield from _pages(exam, students, pictures)
        return
    with ExitStack() as stack:
        workers = [stack.enter_context(processes.start(__name__)) for _ in range(count)]
        for worker in workers:
            stack.callback(worker.kill)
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


def _pages(exam: Exam, students: Sequence[StudentMarks], pictures: Pictures) -> Iterator[bytes]:
    return map(Feedback(exam, pictures).file, students)


def main() -> None:
    jobs, answers = processes.pipes()
    gc.set_threshold(100_000)  # Typesetting keeps many small objects, which each collection would visit.
    with suppress(EOFError, BrokenPipeError):
        try:
            for page in _pages(*pickle.load(jobs)):
                pickle.dump(page, answers)
                answers.flush()
        except QuizgenError as error:
            pickle.dump(error, answers)
            answers.flush()

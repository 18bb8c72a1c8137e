"""Reads a pile of scans on every core, a few pages at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from threadpoolctl import threadpool_limits

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.records import Records
from quizgen.files.submissions import Intake
from quizgen.render.processes import worker_count
from quizgen.scan.collating import collate
from quizgen.scan.page import PageReader, ReadPage
from quizgen.scan.sources import Grey, Place, ScanFile

_MOST_THREADS = 4

_Progress = Callable[[str, int, int], None]
_Job = Future[tuple[ReadPage, list[bytes]] | None]


def read_scans(arrivals: Sequence[Arrival], exam: Exam, records: Records, progress: _Progress) -> Intake:
    """Pictures go into the records as they are cut out. The submissions are left for the caller to record."""
    pages, problems = _read_pages(arrivals, PageReader(exam), records, progress)
    intake = collate(pages, exam, records.history())
    if not pages and not problems:
        problems.append(
            "the scans hold only questions and blank pages; it is the answer sheets that are read"
        )
    return Intake(intake.received, problems + intake.set_aside, intake.notes)


def _read_pages(
    arrivals: Sequence[Arrival], reader: PageReader, records: Records, progress: _Progress
) -> tuple[list[ReadPage], list[str]]:
    files, problems, pages = [], [], []
    for arrival in arrivals:
        try:
            files.append(ScanFile.open(arrival))
        except QuizgenError as error:
            problems.append(str(error))
    total = sum(file.pages for file in files)
    for done, job in enumerate(_jobs(files, reader), 1):
        try:
            result = job.result()
        except QuizgenError as error:
            problems.append(str(error))
        else:
            if result:
                pages.append(result[0])
                records.add_files(result[1])
        progress("Reading scans", done, total)
    return pages, problems


def _jobs(files: Iterable[ScanFile], reader: PageReader) -> Iterator[_Job]:
    """Pages are decoded on this thread, as PDFium requires, and read on the others."""

    def read(image: Grey | QuizgenError, place: Place) -> tuple[ReadPage, list[bytes]] | None:
        if isinstance(image, QuizgenError):
            raise image
        return reader.read(image, place)

    count = worker_count(_MOST_THREADS)
    waiting: deque[_Job] = deque()
    # On small arrays, the linear algebra library's own threads only spin.
    with threadpool_limits(1), ThreadPoolExecutor(count) as threads:
        for file in files:
            for index, image in enumerate(file.images()):
                waiting.append(threads.submit(read, image, file.place(index)))
                if len(waiting) > count:
                    yield waiting.popleft()
        yield from waiting

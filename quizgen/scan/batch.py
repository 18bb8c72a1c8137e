"""Reads a pile of scans on every core, a few pages at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from threadpoolctl import threadpool_limits

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.records import Records
from quizgen.files.submissions import Intake
from quizgen.language import Message
from quizgen.scan.collating import collate
from quizgen.scan.page import BadSheet, NotRecognised, PageReader, ReadPage
from quizgen.scan.sorting import Page, SortedFile
from quizgen.scan.sources import Grey, Place, ScanFile
from quizgen.workers.processes import worker_count

_MOST_THREADS = 4
_NO_SHEETS = Message(
    "the scans hold only questions and blank pages; it is the answer sheets that are read",
    "扫描件中只有试题页和空白页；需要扫描的是答题卡",
)

_Progress = Callable[[str, int, int], None]
_Job = Future[tuple[ReadPage, list[bytes]] | None]


def read_scans(
    arrivals: Sequence[Arrival], folder: ExamFolder, exam: Exam, progress: _Progress
) -> tuple[Intake, list[SortedFile]]:
    """Pictures go into the records as they are cut out. The submissions are left for the caller to record."""
    files, records = {arrival: SortedFile(arrival) for arrival in arrivals}, Records(folder.records)
    pages, problems = _read_pages(files, PageReader(folder, exam), records, progress)
    if all(file.pages.keys() == {Page.QUESTIONS_OR_BLANK} for file in files.values()):
        problems.append(_NO_SHEETS)
    intake = collate(pages, exam, records.history())
    return replace(intake, set_aside=[*dict.fromkeys(problems), *intake.set_aside]), list(files.values())


def _read_pages(
    files: dict[Arrival, SortedFile], reader: PageReader, records: Records, progress: _Progress
) -> tuple[list[ReadPage], list[str]]:
    """Sorts each file's pages as it goes."""
    opened, pages, problems = [], [], list[str]()
    for arrival, file in files.items():
        try:
            opened.append(ScanFile.open(arrival))
        except QuizgenError as error:
            problems.append(error.message)
            file.pages[Page.OTHER] += 1
    total = sum(scan.pages for scan in opened)
    for done, (arrival, job) in enumerate(_jobs(opened, reader), 1):
        file = files[arrival]
        try:
            result = job.result()
        except QuizgenError as error:
            (file.unrecognised if isinstance(error, NotRecognised) else problems).append(error.message)
            file.pages[Page.SHEET if isinstance(error, BadSheet) else Page.OTHER] += 1
        else:
            file.pages[Page.SHEET if result else Page.QUESTIONS_OR_BLANK] += 1
            if result:
                pages.append(result[0])
                records.add_files(result[1])
        progress(Message("Reading scans", "识别扫描件"), done, total)
    return pages, problems


def _jobs(files: Iterable[ScanFile], reader: PageReader) -> Iterator[tuple[Arrival, _Job]]:
    """Pages are decoded on this thread, and read on the others."""

    def read(image: Grey | QuizgenError, place: Place) -> tuple[ReadPage, list[bytes]] | None:
        if isinstance(image, QuizgenError):
            raise image
        return reader.read(image, place)

    count = worker_count(_MOST_THREADS)
    waiting: deque[tuple[Arrival, _Job]] = deque()
    # On small arrays, the linear algebra library's own threads only spin.
    with threadpool_limits(1), ThreadPoolExecutor(count) as threads:
        for file in files:
            for index, image in enumerate(file.images()):
                waiting.append((file.arrival, threads.submit(read, image, file.place(index))))
                if len(waiting) > count:
                    yield waiting.popleft()
        yield from waiting

"""What becomes of the files that are no answer files: scans are read, and the rest is kept for a marker."""

import sys
import threading
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from quizgen.api.arguments import Progress
from quizgen.exam.model import Exam
from quizgen.files.enclosures import with_loose_files
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.records import Records
from quizgen.files.submissions import Intake

_SCANNING = threading.Lock()
"""PDFium crashes if two threads use it, as for two uploads to a server."""


def with_other_files(intake: Intake, exam: Exam, records: Records, progress: Progress) -> Intake:
    passed_over: list[Arrival] = []
    if intake.scans and not all(map(find_spec, ("cv2", "threadpoolctl", "zxingcpp"))):
        others = f" and {len(intake.scans) - 1} more" * (len(intake.scans) > 1)
        problem = f"{intake.scans[0].name}{others}: {_how_to_scan()}"
        passed_over = intake.scans if intake.answer_files else []
        intake = replace(intake, set_aside=[*intake.set_aside, problem])
    elif intake.scans:
        with _SCANNING:
            intake, passed_over = _with_scans(intake, exam, records, progress)
    if intake.loose or intake.beside or passed_over:
        return with_loose_files(intake, exam, records.history(), passed_over)
    return intake


def _with_scans(
    intake: Intake, exam: Exam, records: Records, progress: Progress
) -> tuple[Intake, list[Arrival]]:
    """Also gives the files that hold only questions or next to nothing, which may still be drawn on."""
    from quizgen.scan.batch import read_scans
    from quizgen.scan.sorting import Page, pages_in

    read = read_scans(intake.scans, exam, records, progress)
    sources, problems = "\n".join(one.submission.source for one in read.received), "\n".join(read.set_aside)
    loose, passed_over = list(intake.loose), []
    for scan in intake.scans:
        if scan.name not in sources or scan.name in problems:
            pages = pages_in(scan)
            if Page.OTHER in pages:
                loose.append(scan)
            elif Page.SHEET not in pages:
                passed_over.append(scan)
    return replace(
        intake,
        received=intake.received + read.received,
        set_aside=intake.set_aside + read.set_aside,
        notes=intake.notes + read.notes,
        loose=loose,
    ), passed_over


def _how_to_scan() -> str:
    """Another project owns the bare name in the package index, so the command names a path."""
    checkout = Path(__file__).parents[2]
    source = checkout if (checkout / "pyproject.toml").is_file() else Path("path", "to", "quizgen")
    return f'reading scans needs the `scan` extra; run: {sys.executable} -m pip install -e "{source}[scan]"'

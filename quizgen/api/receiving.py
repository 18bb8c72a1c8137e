"""What becomes of the files that are no answer files: scans are read, and the rest is kept for a marker."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import requires
from importlib.util import find_spec

from quizgen.api.arguments import Progress
from quizgen.exam.model import Exam
from quizgen.files.enclosures import with_loose_files
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.intake.unread import wrong_exam
from quizgen.files.records import Records
from quizgen.files.submissions import Intake
from quizgen.language import Message
from quizgen.scan.sorting import Page, SortedFile


def with_other_files(intake: Intake, folder: ExamFolder, exam: Exam, progress: Progress) -> Intake:
    if not intake.scans:
        return _with_kept(intake, folder, exam, [])
    if all(map(find_spec, ("cv2", "threadpoolctl", "zxingcpp"))):
        return _with_scans(intake, folder, exam, progress)
    intake = replace(intake, set_aside=[*intake.set_aside, _how_to_scan(intake.scans)])
    return _with_kept(intake, folder, exam, intake.scans if intake.answer_files else [])


def _with_kept(intake: Intake, folder: ExamFolder, exam: Exam, passed_over: list[Arrival]) -> Intake:
    if refusal := wrong_exam(intake.unread, len(intake.received), exam):
        is_one_file = len(intake.unread) == 1 and not (intake.received or intake.loose or intake.scans)
        return Intake(set_aside=intake.set_aside if is_one_file else [refusal])
    if intake.loose or intake.beside or intake.unread or intake.documents or passed_over:
        return with_loose_files(intake, exam, Records(folder.records).history(), passed_over)
    return intake


def _with_scans(intake: Intake, folder: ExamFolder, exam: Exam, progress: Progress) -> Intake:
    from quizgen.scan.batch import read_scans

    read, files = read_scans(intake.scans, folder, exam, progress)
    intake = replace(
        intake,
        received=intake.received + read.received,
        set_aside=intake.set_aside + read.set_aside,
        notes=intake.notes + read.notes,
        loose=intake.loose + [file.arrival for file in files if file.may_be_drawing],
    )
    intake = _with_kept(intake, folder, exam, [file.arrival for file in files if file.is_passed_over])
    unexplained = _unexplained(files, intake) if intake.scans else ()  # A refused batch has none left.
    return replace(intake, set_aside=[*intake.set_aside, *unexplained])


def _unexplained(files: list[SortedFile], intake: Intake) -> Iterator[str]:
    """Pages that were not recognised, but for those kept as a drawing. In a pile, one may be a poor scan."""
    kept = {one.name: one.submission.student for one in intake.received if one.submission.enclosure}
    for file in files:
        name = file.arrival.name
        if name not in kept or (Page.SHEET in file.pages and not kept[name]):
            yield from file.unrecognised


def _how_to_scan(scans: list[Arrival]) -> Message:
    """The command names the extra's libraries, since another project owns `quizgen` in the package index."""
    needs = (need.partition(";") for need in requires("quizgen") or ())
    libraries = " ".join(f'"{library}"' for library, _, when in needs if "scan" in when)
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    command, first = f"{python} -m pip install {libraries}", scans[0].name
    return Message(
        f"reading scans needs the `scan` extra; run: {command}",
        f"读取扫描件需要安装 `scan` 组件；请运行：{command}",
        at=Message(f"{first} and {len(scans) - 1} more", f"{first} 等 {len(scans)} 个文件")
        if scans[1:]
        else first,
    )

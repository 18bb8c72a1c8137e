"""Finds the pictures that answers name, as in `12: drawing.jpg`."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.intake.draft import quoted, with_outcome
from quizgen.grading import notes
from quizgen.grading.submission import Answer
from quizgen.language import Message, Phrase

MAX_PICTURE_BYTES = 30_000_000
MISSING = notes.PICTURE_MISSING

_SHARED = Phrase("Another student names the same picture.", "另一名学生也引用了这张图片。")
_ENDING = re.compile(r"\.(?:jpe?g|png|gif|webp)(?![a-z0-9])", re.IGNORECASE)
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF")
_LONGEST_NAME = 255
_ARCHIVE = re.compile(r"(.*\.zip)/", re.IGNORECASE)
_PLATFORM_PREFIX = re.compile(r"([^\W\d_]+_(?:LATE_)?\d+)_\d+_|(.+_\d+)_assignsubmission_file_")


def names_picture(typed: str) -> bool:
    return bool(_ENDING.search(typed))


class Pictures:
    """Only files that arrived can be attached, so an answer can't name its way to any other."""

    def __init__(self, pictures: Iterable[Arrival], answer_files: Iterable[Arrival]) -> None:
        self.owners: dict[str, str] = {}
        """By a picture's name, the student whose answer named it first."""
        self._contested: set[str] = set()
        """The SHA-256 of each picture that two students name."""
        self._by_home: defaultdict[tuple[str, str], list[Arrival]] = defaultdict(list)
        homes = {as_sent(file.name)[0] for file in answer_files}
        for picture in pictures:
            # It is within reach of the nearest answer files only, as further off are classmates'.
            home, name = as_sent(picture.name)
            while home and home not in homes and not home.lower().endswith(".zip"):
                home = home.rpartition("/")[0]
            self._by_home[home, _plain(name)].append(picture)

    def attach(
        self, answers: dict[str, Answer], student: str, answer_file: Arrival, problems: list[str]
    ) -> dict[str, bytes]:
        """Changes the answers that name a picture, and gives those pictures by SHA-256."""
        pictures = {}
        for label, answer in answers.items():
            if not names_picture(answer.typed):
                continue
            try:
                name, content = self._named_in(answer.typed, answer_file)
            except QuizgenError as error:
                problems.append(with_outcome(error.phrase, [label], answer_file.name))
                answers[label] = replace(answer, doubt=MISSING)
                continue
            digest = hashlib.sha256(content).hexdigest()
            if (first := self.owners.setdefault(name, student)) != student:
                self._contested.add(digest)
                problems.append(
                    Message(
                        f"both {first} and {student} name this picture, so neither gets it; "
                        "put each student's files in a folder of their own",
                        f"{first} 和 {student} 都引用了这张图片，因此均未采用；"
                        "请把每名学生的文件放在各自的文件夹中",
                        at=name,
                    )
                )
            pictures[digest], answers[label] = content, replace(answer, picture=digest)
        return pictures

    def withdraw_contested(self, answers: dict[str, Answer]) -> None:
        """Either student would be marked on, and shown, a picture that may be the other's."""
        for label, answer in answers.items():
            if answer.picture in self._contested:
                answers[label] = Answer(answer.typed, _SHARED)

    def _named_in(self, typed: str, answer_file: Arrival) -> tuple[str, bytes]:
        """Its name and content. Raises QuizgenError unless exactly one picture fits."""
        ending = next(_ENDING.finditer(typed))
        line = typed[: ending.end()].splitlines()[-1]
        before, written = _plain(line)[-_LONGEST_NAME:], quoted(line)
        # A name may hold spaces and follow other words, so the longest ending that is a file's name wins.
        starts = (at for at in range(len(before)) if not (at and re.match("[a-z0-9_-]", before[at - 1])))
        found = next(filter(None, (self._near(before[at:], answer_file) for at in starts)), [])
        if not found:
            raise QuizgenError(f"{written} was not handed in", f"没有收到 {written}")
        if len(found) > 1:
            raise QuizgenError(f"{written} fits several pictures", f"有多张图片都叫 {written}")
        content = found[0].read(MAX_PICTURE_BYTES)
        if not content.startswith(_SIGNATURES):
            raise QuizgenError(
                f"{written} is not a JPEG, PNG, GIF or WebP picture",
                f"{written} 不是 JPEG、PNG、GIF 或 WebP 图片",
            )
        return found[0].name, content

    def _near(self, name: str, answer_file: Arrival) -> list[Arrival]:
        home = as_sent(answer_file.name)[0]
        archive = _ARCHIVE.match(home + "/")
        found = self._by_home.get((home, name)) or (archive and self._by_home.get((archive[1], name))) or []
        return [picture for picture in found if picture.folder == answer_file.folder] or found


def as_sent(file: str) -> tuple[str, str]:
    """Its folder and name. The prefix by which a platform tells students' files apart counts as a folder."""
    folder, _, name = file.rpartition("/")
    if prefix := _PLATFORM_PREFIX.match(name):
        return f"{folder}/{prefix[1] or prefix[2]}", name[prefix.end() :]
    return folder, name


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()

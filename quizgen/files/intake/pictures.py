"""Finds the pictures that answers name, as in `12: drawing.jpg`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from quizgen.errors import QuizgenError
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.intake.draft import quoted

MAX_PICTURE_BYTES = 30_000_000
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".gif", ".webp")

_ENDING = re.compile(r"\.(?:jpe?g|png|gif|webp)(?![a-z0-9])", re.IGNORECASE)
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF")
_LONGEST_NAME = 255


def names_picture(typed: str) -> bool:
    return bool(_ENDING.search(typed))


class Pictures:
    """Only files that arrived can be attached, so an answer can't name its way to any other."""

    def __init__(self, arrivals: Iterable[Arrival]) -> None:
        self.used: set[str] = set()
        self._by_name: defaultdict[tuple[str, str], list[Arrival]] = defaultdict(list)
        for arrival in arrivals:
            if arrival.suffix in PICTURE_SUFFIXES:
                *folders, name = arrival.name.split("/")
                for depth in range(len(folders) + 1):
                    self._by_name["/".join(folders[:depth]), _plain(name)].append(arrival)

    def named_in(self, typed: str, answer_file: Arrival) -> bytes:
        """Raises QuizgenError unless exactly one picture fits."""
        endings = list(_ENDING.finditer(typed))
        before = _plain(typed[: endings[0].end()])[-_LONGEST_NAME:]
        written = quoted(typed[: endings[0].end()].splitlines()[-1])
        # A name may hold spaces and follow other words, so the longest ending that is a file's name wins.
        starts = (at for at in range(len(before)) if not (at and re.match("[a-z0-9_-]", before[at - 1])))
        found = next(filter(None, (self._near(before[at:], answer_file) for at in starts)), [])
        if len(found) != 1:
            raise QuizgenError(
                f"{written} fits several pictures" if found else f"{written} was not handed in"
            )
        content = found[0].read(MAX_PICTURE_BYTES)
        if not content.startswith(_SIGNATURES):
            raise QuizgenError(f"{written} is not a JPEG, PNG, GIF or WebP picture")
        self.used.add(found[0].name)
        return content

    def _near(self, name: str, answer_file: Arrival) -> list[Arrival]:
        """Beside the file or below it. Further away, the same name may be a classmate's picture."""
        below = self._by_name.get((answer_file.folder, name), [])
        return [picture for picture in below if picture.folder == answer_file.folder] or below


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()

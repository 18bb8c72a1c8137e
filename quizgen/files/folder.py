"""The exam's folder: where each thing is kept, and the frozen exam in it."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from quizgen.errors import QuizgenError
from quizgen.exam.model import FORMAT, Exam


@cache
def _exam_schema() -> TypeAdapter[Exam]:
    return TypeAdapter(Exam)


@dataclass(frozen=True)
class ExamFolder:
    root: Path

    @property
    def exam_file(self) -> Path:
        return self.root / "exam.json"

    @property
    def paper_list(self) -> Path:
        return self.root / "papers.csv"

    @property
    def handout(self) -> Path:
        return self.root / "handout"

    @property
    def keys(self) -> Path:
        return self.root / "keys"

    @property
    def style(self) -> Path:
        """A copy of the teacher's style folder, so that a paper added later looks like the rest."""
        return self.root / "style"

    @property
    def records(self) -> Path:
        return self.root / "records.sqlite"

    @property
    def sitting(self) -> Path:
        return self.root / "sitting.sqlite"

    @property
    def links(self) -> Path:
        return self.root / "links.csv"

    @property
    def results(self) -> Path:
        return self.root / "results"

    @property
    def marking(self) -> Path:
        return self.root / "marking"

    @property
    def exports(self) -> Path:
        return self.root / "exports"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Held while exam.json is read and written back, so that two commands don't undo each other."""
        from filelock import FileLock

        self._check_exists()
        with FileLock(self.root / ".lock"):
            yield

    def _check_exists(self) -> None:
        if not self.exam_file.is_file():
            raise QuizgenError(f"{self.root} is not an exam folder: it has no exam.json")

    def load(self) -> Exam:
        self._check_exists()
        content = self.exam_file.read_bytes()
        try:
            exam = _exam_schema().validate_json(content)
        except ValidationError:
            exam = None
        if exam is None or exam.format != FORMAT:
            raise QuizgenError(
                f"{self.exam_file} is damaged, or was made by a newer quizgen; restore a copy, or upgrade"
            )
        return exam

    def save(self, exam: Exam) -> None:
        write_whole(self.exam_file, _exam_schema().dump_json(exam, by_alias=True, exclude_defaults=True))


def write_whole(path: Path, content: bytes) -> None:
    """Replaces a file in one step, so that an interruption leaves the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unfinished-") as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)


@contextmanager
def new_folder(destination: Path) -> Iterator[ExamFolder]:
    """Builds in a hidden folder beside the destination, which appears only once it is whole."""
    if destination.exists() and (not destination.is_dir() or any(destination.iterdir())):
        raise QuizgenError(f"{destination} already exists, and an exam is never overwritten; choose another")
    destination = destination.resolve()
    destination.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(dir=destination.parent, prefix=".unfinished-"))
    try:
        (scratch / "exam").mkdir()
        yield ExamFolder(scratch / "exam")
        if destination == Path.cwd() and not any(destination.iterdir()):
            _move_contents(ExamFolder(scratch / "exam"), destination)
        else:
            if destination.exists():
                destination.rmdir()
            (scratch / "exam").rename(destination)
    finally:
        shutil.rmtree(scratch)


def _move_contents(built: ExamFolder, destination: Path) -> None:
    """Replacing the folder that the shell is in would strand the shell. exam.json goes in last."""
    for path in sorted(built.root.iterdir(), key=lambda path: path == built.exam_file):
        path.rename(destination / path.name)

"""Wall time of `quizgen grade` and `quizgen adjust`, as whole processes, for classes of several sizes.

    python benchmarks/marking.py 1000 10000

The exam is the default one on chapters 5, 6 and 8. Drawing it is not timed. Past 1,000, papers are repeated
under new IDs, with new answers.
A student gets 70% of the parts right, makes a named mistake in 15%, another in 10%, and leaves 5% blank.
"""

import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

import quizgen
from quizgen import answers
from quizgen.answers import Key
from quizgen.exam.model import Exam, Part
from quizgen.files.folder import ExamFolder

DRAWN = 1000
COMMANDS = ("grade exam answers", "adjust exam mark 1 1 0.5", "adjust exam drop Q1")


def typed(part: Part, student: int, rng: random.Random) -> str:
    chance, key = rng.random(), part.keys[0]
    if chance < 0.05:
        return ""
    if not answers.is_automatic(part.form.kind):
        return f"The essay of student {student}."
    if chance < 0.2 and part.slips:
        key = rng.choice(part.slips).key
    elif chance < 0.3 and part.form.kind in ("integer", "number", "bytes", "matrix", "shape"):
        key = Key((np.array(key.value) + rng.randint(1, 9)).tolist())
    return answers.as_typed(part.form, key)


def prepare(drawn: Exam, size: int, root: Path) -> None:
    rng = random.Random(1)
    papers = [replace(drawn.papers[n % DRAWN], id=f"{drawn.id}-{n + 1:03}") for n in range(size)]
    ExamFolder(root / "exam").save(replace(drawn, papers=tuple(papers)))
    (root / "answers").mkdir()
    for student, paper in enumerate(papers, 1):
        lines = [f"paper: {paper.id}", f"student: {student}"]
        lines += [f"{part.label}: {typed(part, student, rng)}" for part in paper.parts]
        (root / "answers" / f"{student}.txt").write_text("\n".join(lines), encoding="utf-8")


def timed(root: Path, *arguments: str) -> tuple[float, float]:
    """Seconds until grades.csv is written, and until all results are."""
    start = time.time()
    subprocess.run([sys.executable, "-m", "quizgen", *arguments], cwd=root, check=True, capture_output=True)
    return (root / "exam" / "results" / "grades.csv").stat().st_mtime - start, time.time() - start


def main(sizes: list[int]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        drawn = quizgen.make(
            chapters="5,6,8", variants=min(DRAWN, max(sizes)), seed=1, pdf=False, out=Path(scratch, "drawn")
        ).exam
        print(f"{len(drawn.slots)} questions, {len(drawn.papers[0].parts)} parts")
        for size in sizes:
            root = Path(scratch, str(size))
            prepare(drawn, size, root)
            for arguments in COMMANDS:
                marked, written = timed(root, *arguments.split())
                said = f"grades.csv in {marked:.1f} s, all results in {written:.1f} s"
                print(f"{size:>6} papers, {arguments}: {said}", flush=True)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [1000])

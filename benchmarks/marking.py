"""CPU time of `quizgen grade`, from answer files on disk to the results, for classes of several sizes.

    python benchmarks/marking.py 1000 10000

The exam is the default one on chapters 5, 6 and 8. Drawing it is not timed. To keep that short, 100 papers
are drawn and then repeated under new IDs; the caches of typed answers are emptied after each hundred.
A student gets 70% of the parts right, makes a named mistake in 15%, another in 10%, and leaves 5% blank.
"""

import random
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

DRAWN = 100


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


def forget_answers() -> None:
    for name, module in list(sys.modules.items()):
        if name.startswith("quizgen.answers") and hasattr(cached := vars(module).get("_read"), "cache_clear"):
            cached.cache_clear()


def timed(root: Path) -> tuple[float, float]:
    """Seconds until the last paper is marked, and until all results are written."""
    start, marked = time.process_time(), []

    def progress(task: str, done: int, total: int) -> None:
        if task == "Marking":
            marked.append(time.process_time() - start)
            if done % DRAWN == 0:
                forget_answers()

    quizgen.grade(root / "exam", root / "answers", progress=progress)
    return marked[-1], time.process_time() - start


def main(sizes: list[int]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        drawn = quizgen.make(
            chapters="5,6,8", variants=DRAWN, seed=1, pdf=False, out=Path(scratch, "drawn")
        ).exam
        print(f"{len(drawn.slots)} questions, {len(drawn.papers[0].parts)} parts")
        for size in sizes:
            root = Path(scratch, str(size))
            prepare(drawn, size, root)
            marked, written = timed(root)
            print(
                f"{size:>6} papers: marked in {marked:.1f} s, with all results in {written:.1f} s", flush=True
            )


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [1000])

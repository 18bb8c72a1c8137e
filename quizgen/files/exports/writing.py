"""Has a format write every variant of every question, on every core if there are many."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from quizgen.exam.model import Question
from quizgen.files.exports.gaps import Losses
from quizgen.files.exports.job import Job
from quizgen.files.exports.pictures import Pictures
from quizgen.files.exports.variants import Source, notes_on, sources, variants_wanted
from quizgen.files.exports.wording import Wording
from quizgen.language import Message
from quizgen.workers.crew import Crew

_Variant = TypeVar("_Variant")
Write = Callable[[Wording, Losses, Question], _Variant]
"""It and its result must be picklable."""

_FEWEST_VARIANTS = 600
"""For a worker, which takes about as long to start as to write this many."""


@dataclass(frozen=True)
class Written(Generic[_Variant]):
    slots: list[list[_Variant]]
    """Each question's variants."""
    wording: Wording
    pictures: dict[str, bytes]
    """By the name that the HTML has for each."""
    notes: list[str]


def write_variants(job: Job, address: str, write: Write[_Variant]) -> Written[_Variant]:
    """`address` is as in `Wording`."""
    wording, losses, work = Wording(job.revision.exam, address), Losses(), partial(_written, address, write)
    found: dict[int, list[_Variant]] = {}
    with Crew() as crew:
        for slots, lost, pictures in crew.each(
            work, sources(job), ceil(_FEWEST_VARIANTS / variants_wanted(job))
        ):
            found |= slots
            losses.update(lost)
            wording.pictures.update(pictures)
            job.progress(Message("Writing questions", "导出题目"), len(found), len(job.exam.slots))
        in_order = [found[slot] for slot in sorted(found)]
        notes = [*losses.notes(), *notes_on(job, list(map(len, in_order)))]
        return Written(in_order, wording, wording.pictures.contents(crew, job.progress), notes)


def _written(
    address: str, write: Write[_Variant], source: Source
) -> tuple[dict[int, list[_Variant]], Losses, Pictures]:
    wording, losses = Wording(source.exam, address), Losses()
    slots = {slot: [write(wording, losses, one) for one in own] for slot, own in source.variants().items()}
    return slots, losses, wording.pictures

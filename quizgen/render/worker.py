"""A printing process. It reads pickled jobs from its parent, and answers each with a PDF or an error."""

import gc
import os
import pickle
import sys
import traceback
from contextlib import suppress
from typing import BinaryIO, NamedTuple

from quizgen.errors import QuizgenError
from quizgen.render import press
from quizgen.workers import processes

_DOCUMENTS_PER_COLLECTION = 2


class Job(NamedTuple):
    html: str
    series: int
    """Papers and keys have kits of their own. The worker keeps the latest kit of each series."""
    kit: press.Kit | None


def serve(jobs: BinaryIO, answers: BinaryIO) -> None:
    presses: dict[int, press.Press] = {}
    printed = 0
    while True:
        html, series, kit = pickle.load(jobs)
        answer: bytes | Exception
        try:
            if kit:
                presses[series] = press.Press(kit)
            answer = presses[series].print(html)
        except (QuizgenError, OSError) as error:  # The fonts go through a folder, whose disk may be full.
            answer = error
        except Exception:
            answer = RuntimeError(traceback.format_exc())
        pickle.dump(answer, answers)
        answers.flush()
        printed += 1
        if printed % _DOCUMENTS_PER_COLLECTION == 0:
            gc.collect()


def _rehearse() -> None:
    """WeasyPrint finishes loading on its first page, which may as well be while the parent is busy."""
    from quizgen.render import fonts
    from quizgen.render.maths.stamps import FIRST, Stamp

    css = fonts.Face(fonts.STAMPS, fonts.FOLDER).rule(press.STAMP_FONT)
    press.Press(press.Kit(css, {}, {Stamp("x", 500): chr(FIRST)}, {})).print(f"<p>{chr(FIRST)} {chr(FIRST)}")


def _load() -> None:
    if sys.platform == "linux":
        # WeasyPrint tries other systems' names for its libraries before Linux's own, and for each miss
        # ctypes would run any compiler and linker on the PATH: a third of the time that loading takes.
        os.environ["PATH"] = ""
    with suppress(Exception):  # Every job will report it.
        _rehearse()


def main() -> None:
    jobs, answers = processes.pipes()
    gc.disable()  # Layout makes many objects and frees few, so collecting during it is wasted.
    _load()
    gc.freeze()
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        serve(jobs, answers)

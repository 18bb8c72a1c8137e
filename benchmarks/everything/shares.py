"""Whose code the time goes to: quizgen's own, or its libraries'."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import quizgen
from benchmarks.everything.measuring import require
from quizgen.resources import shipped

_STACKS = "stacks.txt"
LEGEND = """\
Each cell is one run under py-spy, as the percentages of its samples in imports / libraries / quizgen's own
code, and then the own module with the most. A sample is quizgen's if its innermost Python frame is, even
within a built-in function or a regular expression, unless that frame has called an extension module
(which is not seen while printing). On the web, the server's start and every request count.
"""

_OWN = (Path(quizgen.__file__).parent, shipped("templates"))
_PLACE = re.compile(r"\((.*?)(?::\d+)?\)$")
_INTERPRETER = re.compile(r"/(?:libpython|python|libc|libm|ld)[-.\d][^/]*$")
_IMPORTS, _LIBRARIES = "imports", "libraries"


def profiler(prints: bool) -> list[str]:
    """Put before a command, it samples the stacks of every running thread and worker."""
    py_spy = Path(sys.executable).with_name("py-spy")
    options = f"--output {_STACKS} --format raw --rate 50 --subprocesses --full-filenames"
    # Reading the C frames of a process that prints all but stops it.
    return [str(py_spy), "record", *options.split(), *([] if prints else ["--native"]), "--"]


def owner(stack: str) -> str:
    """`imports`, `libraries`, or one of quizgen's files. The stack's frames come outermost first."""
    if "_find_and_load (<frozen importlib" in stack:
        return _IMPORTS
    for place in (found[1] for frame in stack.split(";")[::-1] if (found := _PLACE.search(frame))):
        if place.endswith((".py", ".html")) or place.startswith("<frozen"):
            own = (Path(place).relative_to(root) for root in _OWN if Path(place).is_relative_to(root))
            return str(next(own, _LIBRARIES))
        if not (place.startswith("<") or _INTERPRETER.search(place)):
            break
    return _LIBRARIES


@dataclass(frozen=True)
class Shares:
    samples: Counter[str]
    """By `owner`."""

    @classmethod
    def of(cls, lines: Iterable[str]) -> "Shares":
        """Each line is a stack, and how often it was seen."""
        samples = Counter[str]()
        for stack, _, count in (line.rpartition(" ") for line in lines):
            samples[owner(stack)] += int(count)
        require(samples, "py-spy took no samples")
        return cls(samples)

    @classmethod
    def reported_in(cls, folder: Path) -> "Shares":
        return cls.of((folder / _STACKS).read_text(encoding="utf-8", errors="replace").splitlines())

    def __str__(self) -> str:
        own, each = self.samples.copy(), 100 / self.samples.total()
        counts = own.pop(_IMPORTS, 0), own.pop(_LIBRARIES, 0), own.total()
        most = "".join(f", {file} {count * each:.0f}" for file, count in own.most_common(1))
        return " / ".join(f"{count * each:.0f}" for count in counts) + most

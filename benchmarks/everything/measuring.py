"""What a fresh process costs."""

import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

_REPORT = "cost.txt"


class Failed(Exception):
    """An operation was refused, or left the wrong result."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    """With that of the workers."""
    megabytes: float
    """The largest process's peak."""

    @classmethod
    def reported_in(cls, folder: Path) -> Self:
        return cls(*map(float, (folder / _REPORT).read_text(encoding="ascii").split()))


def metered(*arguments: str, under: Sequence[str] = ()) -> list[str]:
    """A command that runs Python with these arguments, and reports the cost in its working folder."""
    meter = Path(__file__).with_name("meter.py")
    return [*under, sys.executable, "-IS", str(meter), _REPORT, sys.executable, "-P", "-Xutf8", *arguments]


def run_python(folder: Path, *arguments: str, under: Sequence[str] = ()) -> tuple[Cost, str]:
    """The cost, and what was printed."""
    command = metered(*arguments, under=under)
    ended = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    # py-spy's status is not its command's, and it may fail on finding that the command has ended.
    require(under or ended.returncode == 0, (ended.stderr or ended.stdout)[-1000:])
    return Cost.reported_in(folder), re.sub("(?m)^py-spy> .*\n", "", ended.stdout)
